from datetime import timedelta
from hashlib import sha256
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context as current
from allauth.core.exceptions import ImmediateHttpResponse
from django.conf import settings
from django.contrib import messages
from django.contrib.sites.shortcuts import get_current_site
from django.db import transaction
from django.http import HttpRequest
from django.shortcuts import redirect
from django.utils import timezone

from narrator.accounts import invitations
from narrator.delivery.models import Mail
from narrator.limits import allows

LINKS_A_MINUTE = 5  # to one address, from all accounts together


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return invitations.may_sign_up(request)

    @transaction.atomic
    def save_user(self, request: HttpRequest, user: Any, form: Any, commit: bool = True) -> Any:
        """Signing up through another service comes here too."""
        if not invitations.use(request):
            raise ImmediateHttpResponse(redirect("account_signup"))
        return super().save_user(request, user, form, commit)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """Through the outbox, so that no request waits for the mail server."""
        if not settings.SENDS_MAIL:
            super().send_mail(template_prefix, email, context)  # which prints it for the host
            return
        request = current.request
        usual = {"request": request, "email": email, "current_site": get_current_site(request)}
        mail = self.render_mail(template_prefix, email, usual | context)
        Mail.objects.create(
            address=email, subject=mail.subject, body=mail.body, not_before=timezone.now()
        )

    def send_confirmation_mail(
        self, request: HttpRequest, emailconfirmation: Any, signup: bool
    ) -> None:
        """allauth counts by address, so one account could keep another's link from being sent."""
        given = emailconfirmation.email_address
        key = f"confirm:{sha256(given.email.encode()).hexdigest()}"
        if settings.SENDS_MAIL and not allows(f"{key}:{given.user_id}", 1, timedelta(minutes=3)):
            wait = "A link went to that address in the last three minutes, so no other was sent."
            messages.warning(request, f"{wait} Look in your spam folder, or try again shortly.")
            raise ImmediateHttpResponse(redirect("account_email"))
        # Nothing is said of this limit, which would show that others have given the address.
        if allows(key, LINKS_A_MINUTE, timedelta(minutes=1)):
            super().send_confirmation_mail(request, emailconfirmation, signup)

    def should_send_confirmation_mail(
        self, request: HttpRequest, email_address: Any, signup: bool
    ) -> bool:
        return settings.SENDS_MAIL

    def can_delete_email(self, email_address: Any) -> bool:
        """Nobody signs in by address, so none is needed."""
        return True

    def is_safe_url(self, url: str) -> bool:
        try:
            return bool(super().is_safe_url(url))
        except ValueError:  # as from `http://[`
            return False

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """allauth's includes the Host header, whose every port would get a count of its own."""
        return str(credentials.get("email", credentials.get("username", ""))).lower()
