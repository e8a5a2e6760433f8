from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from island.models import Notice
from narrator.accounts.models import User
from narrator.delivery.models import Message, Preferences
from narrator.delivery.preferences import KINDS, owner_of

MESSAGES_A_PAGE = 30


@never_cache
@login_required
def inbox(request: HttpRequest) -> HttpResponse:
    return mark_all_read(request) or render(request, "delivery/inbox.html", read_inbox(request))


def mark_all_read(request: HttpRequest) -> HttpResponse | None:
    if request.method != "POST":
        return None
    _own(request).filter(is_read=False).update(is_read=True)
    return redirect(request.path)


def read_inbox(request: HttpRequest) -> dict[str, Any]:
    """Showing a message marks it read. None has an address of its own, whose id would count."""
    mine = _own(request)
    rows = mine.select_related("notice__game", "notice__day", "seat__character")
    page = Paginator(rows, MESSAGES_A_PAGE).get_page(request.GET.get("page"))
    if new := [message.pk for message in page if not message.is_read]:
        Message.objects.filter(pk__in=new).update(is_read=True)
    return {"page": page, "more_unread": mine.filter(is_read=False).exists()}


def _own(request: HttpRequest) -> QuerySet[Message]:
    assert isinstance(request.user, User)
    return Message.objects.readable().filter(user=request.user)


def preferences_of(user: User) -> Preferences:
    return Preferences.objects.filter(user=user).first() or Preferences(user=user)


class PreferencesForm(forms.Form):
    subscribed = forms.BooleanField(label="Send me mail about my games", required=False)
    kinds = forms.MultipleChoiceField(
        label="What to send", widget=forms.CheckboxSelectMultiple, required=False
    )

    def __init__(self, data: Any, chosen: Preferences) -> None:
        self.user = chosen.user
        self.offered = [k for k in KINDS if k != Notice.Kind.DESK or chosen.user.is_staff]
        wanted = [kind for kind in self.offered if kind not in chosen.muted]
        super().__init__(data, initial={"subscribed": not chosen.unsubscribed, "kinds": wanted})
        field = self.fields["kinds"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(kind.value, KINDS[kind]) for kind in self.offered]

    def save(self) -> None:
        fields = {
            "unsubscribed": not self.cleaned_data["subscribed"],
            "muted": [kind for kind in self.offered if kind not in self.cleaned_data["kinds"]],
        }
        Preferences.objects.update_or_create(user=self.user, defaults=fields)


@never_cache
@login_required
def preferences(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    form = PreferencesForm(request.POST if request.method == "POST" else None, preferences_of(user))
    if form.is_valid():
        form.save()
        messages.success(request, "Saved.")
        return redirect(request.path)
    return render(request, "delivery/preferences.html", {"form": form})


@never_cache
@csrf_exempt
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """As RFC 8058 has it: a POST with no cookies and no redirect. Scanners GET every link."""
    owner, done = owner_of(token), request.method == "POST"
    if owner and done:
        Preferences.objects.update_or_create(user=owner, defaults={"unsubscribed": True})
    context = {"works": bool(owner), "done": done}
    return render(request, "delivery/unsubscribe.html", context, status=200 if owner else 404)
