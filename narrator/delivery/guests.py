"""A guest's inbox, mail and settings. They are pages of its game, since it is nobody elsewhere."""

from datetime import timedelta

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core import signing
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from island.locking import RefusedError
from island.models import PersonalLink
from island.pages import Visit
from narrator.accounts import wallet
from narrator.accounts.guests import still_live
from narrator.accounts.personal import guest_page
from narrator.accounts.views import ZoneForm
from narrator.accounts.wallet import LinkRequest
from narrator.delivery import views
from narrator.delivery.models import Mail, Preferences
from narrator.delivery.writing import one_line
from narrator.limits import allows

CONFIRM_WITHIN = timedelta(days=3)
ADDRESSES_A_DAY = 10


class AddressForm(forms.Form):
    address = forms.EmailField(label="Your mail address", max_length=254)


@guest_page
def inbox(visit: Visit, request: LinkRequest) -> HttpResponse:
    done = views.mark_all_read(request)
    return done or visit.render("delivery/link_inbox.html", **views.read_inbox(request))


@guest_page
def your_link(visit: Visit, request: LinkRequest) -> HttpResponse:
    link, do = request.link, request.POST.get("do")
    assert link.guest
    chosen = views.preferences_of(link.guest)
    address = AddressForm(request.POST if do == "address" else None)
    zone = ZoneForm(request.POST if do == "zone" else None, instance=link.guest)
    kinds = views.PreferencesForm(request.POST if do == "kinds" else None, chosen)
    if do == "close":
        wallet.drop(request, visit.game.pk)
        messages.success(request, "Your link is closed in this browser. It still works.")
        return redirect(visit.game)
    try:
        if address.is_valid():
            _ask_to_confirm(request, typed := address.cleaned_data["address"])
            return _done(request, f"A mail is on its way to {typed}. Follow the link in it.")
    except RefusedError as error:
        address.add_error("address", str(error))
    if do == "remove":
        PersonalLink.objects.filter(pk=link.pk).update(address="", new_address="")
        return _done(request, "Your address is removed, and no more mail will go to it.")
    for form in (zone, kinds):
        if form.is_valid():
            form.save()
            return _done(request, "Saved.")
    return visit.render(
        "delivery/your_link.html",
        422 if request.method == "POST" else 200,
        address_form=address,
        zone_form=zone,
        kinds_form=kinds,
        address=_masked(link.address),
        new_address=_masked(link.new_address),
    )


@guest_page
def confirm(visit: Visit, request: LinkRequest, token: str) -> HttpResponse:
    """It needs the personal link as well, so a mistyped address's owner can do nothing."""
    link = request.link
    works = bool(link.new_address) and _signed_in(token) == _seal(link)
    if works and request.method == "POST":
        asked = {"code_hash": link.code_hash, "new_address": link.new_address}
        PersonalLink.objects.filter(**asked).update(address=link.new_address, new_address="")
        Preferences.objects.filter(user=link.guest).update(unsubscribed=False)
        messages.success(request, "Your address is confirmed. You will be told of forks by mail.")
        return redirect(visit.game)
    address = _masked(link.new_address) if works else ""
    return visit.render("delivery/link_confirm.html", 200 if works else 404, address=address)


def _done(request: LinkRequest, words: str) -> HttpResponse:
    messages.success(request, words)
    return redirect(request.path)


def _ask_to_confirm(request: LinkRequest, address: str) -> None:
    if not settings.SENDS_MAIL:
        raise RefusedError("This site sends no mail.")
    with still_live(request.link) as link:
        if not allows(f"link-addresses:{link.pk}", ADDRESSES_A_DAY, timedelta(days=1)):
            raise RefusedError(f"The most is {ADDRESSES_A_DAY} of these mails a day.")
        link.new_address = address
        link.save(update_fields=["new_address"])
        game = link.character.game
        url = request.build_absolute_uri(reverse("link-confirm", args=[game.slug, token_for(link)]))
        Mail.objects.create(
            address=address,
            subject=one_line(f"{game.title}: confirm your address"),
            body=render_to_string("delivery/link_confirm.txt", {"game": game, "url": url}),
            not_before=timezone.now(),
        )


def token_for(link: PersonalLink) -> str:
    return _signer().sign(_seal(link))


def _signed_in(token: str) -> str:
    try:
        return _signer().unsign(token, CONFIRM_WITHIN)
    except signing.BadSignature:
        return ""


def _signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=__name__, sep=".")


def _seal(link: PersonalLink) -> str:
    """Stands for the address in a URL, which may be logged."""
    return salted_hmac(__name__, f"{link.code_hash} {link.new_address}").hexdigest()[:16]


def _masked(address: str) -> str:
    """Whoever else has seen the link is not to learn the address."""
    name, _, domain = address.rpartition("@")
    return f"{name[0]}…@{domain[0]}…" if address else ""
