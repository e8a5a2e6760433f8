from zoneinfo import available_timezones

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from narrator.accounts.models import User

ZONES = [(zone, zone.replace("_", " ")) for zone in sorted(available_timezones())]


class ZoneForm(forms.ModelForm[User]):
    zone = forms.ChoiceField(
        label="Your time zone",
        choices=[("", "Whatever my browser says"), *ZONES],
        required=False,
        help_text="Deadlines are shown in this zone, beside the game’s.",
    )

    class Meta:
        model = User
        fields = ("zone",)


@login_required
def account(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form = ZoneForm(request.POST if request.method == "POST" else None, instance=request.user)
    if form.is_valid():
        form.save()
        messages.success(request, "Saved.")
        return redirect(request.path)
    return render(request, "account/zone.html", {"form": form})
