from datetime import timedelta
from typing import Any

from django import forms
from django.utils.html import format_html

from island.models import Game
from itineraries.forms.base import TypedField
from narrator.accounts import invitations
from narrator.accounts.models import User
from narrator.club import logo, membership
from narrator.club.models import Club
from narrator.limits import allows


class WelcomeForm(forms.Form):
    welcome = TypedField(
        label="Welcome text",
        required=False,
        max_length=2000,
        widget=forms.Textarea({"rows": 4}),
        help_text="Everyone reads this on the front page, visitors too. It can have **bold**, "
        "*italics*, lists and links.",
    )
    logo = forms.FileField(
        required=False,
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp,image/gif"}),
        help_text=f"A PNG, JPEG, WebP or GIF of up to {logo.MOST_BYTES // 1_000_000} MB. "
        "It is shown small, on a dark ground, so a square one is best. It takes up to five "
        "minutes to reach every page.",
    )
    no_logo = forms.BooleanField(label="Remove the logo", required=False)

    def clean_logo(self) -> bytes:
        upload = self.cleaned_data["logo"]
        return logo.as_png(upload) if upload else b""

    def save(self) -> None:
        data = self.cleaned_data
        changed = ("welcome", "logo") if data["logo"] or data["no_logo"] else ("welcome",)
        Club.objects.update_or_create(pk=1, defaults={name: data[name] for name in changed})


class InvitationForm(forms.Form):
    note = forms.CharField(label="Who it is for", max_length=100, help_text="Only hosts see this.")
    uses = forms.IntegerField(
        label="How many can join by it", initial=1, min_value=1, max_value=invitations.MOST_USES
    )


class HandOverForm(forms.Form):
    game = forms.ModelChoiceField(Game.objects.none(), empty_label=None)
    narrator = forms.ModelChoiceField(
        User.objects.filter(is_staff=True, is_active=True).order_by("username"),
        to_field_name="username",
        empty_label="Choose…",
    )

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        field: Any = self.fields["game"]
        field.queryset = membership.without_a_narrator()


class NameAgainForm(forms.Form):
    """Before what cannot be undone."""

    name = forms.CharField(widget=forms.TextInput({"autocomplete": "off"}))

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        self.username = user.username
        self.fields["name"].label = format_html("To confirm, type “{}”", user.username)

    def clean_name(self) -> None:
        if self.cleaned_data["name"].casefold() != self.username.casefold():
            raise forms.ValidationError("That is not the account’s name, so nothing was done.")


class LeavingForm(NameAgainForm):
    """With the password, if there is one, since a session lasts for weeks on any device."""

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(user, *args)
        self.user = user
        if user.password and user.has_usable_password():
            box = forms.PasswordInput({"autocomplete": "current-password"})
            self.fields["password"] = forms.CharField(
                label="Your password", strip=False, widget=box
            )

    def clean_password(self) -> None:
        if not allows(f"leaving:{self.user.pk}", 5, timedelta(minutes=5)):
            raise forms.ValidationError("That is too many tries. Wait five minutes.")
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password, so nothing was done.")
