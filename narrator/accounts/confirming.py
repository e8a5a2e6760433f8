"""The link that confirms an address: sending it again, and following it."""

from typing import Any

from allauth.account.models import EmailAddress
from allauth.account.views import ConfirmEmailView
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from narrator.accounts.addresses import awaiting
from narrator.accounts.models import User


class _OwnersConfirmation(ConfirmEmailView):  # type: ignore[misc]
    """allauth lets whoever has the link confirm, and a mistyped address gives it to a stranger."""

    def get_object(self, queryset: Any = None) -> Any:
        confirmation = super().get_object(queryset)
        if confirmation.email_address.user_id != self.request.user.pk:
            raise Http404
        return confirmation

    def post(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().post(*args, **kwargs)
        except Http404:
            return self.get(*args, **kwargs)  # which says what may be wrong


confirm = never_cache(login_required(_OwnersConfirmation.as_view()))


@login_required
def send_link(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    if request.method == "POST" and settings.SENDS_MAIL and (address := awaiting(user)):
        EmailAddress.objects.add_email(request, user, address).send_confirmation(request)
        messages.success(request, f"A new link is on its way to {address}.")
    return redirect("account_email")
