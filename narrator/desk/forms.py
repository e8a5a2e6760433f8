import re
import secrets
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from django import forms
from django.urls import reverse
from django.utils import timezone
from django.utils.duration import duration_string
from django.utils.html import format_html

from island import casting, links, store
from island.addresses import game_at
from island.calendar import STANDARD_PACE, WEEKLY
from island.checking import check, errors
from island.files.scenario_schema import ScenarioSpec
from island.locking import RefusedError
from island.models import Character, Game
from island.rules.ruleset import STANDARD
from narrator.accounts.models import User
from narrator.accounts.views import ZONES
from narrator.limits import DamagedRequestError
from narrator.scenarios import scenario_menu, scenarios_for, shipped_scenarios

PACES = {
    STANDARD_PACE: "Three working days, as in the rulebook",
    WEEKLY: "One week, on the first deadline’s weekday",
    timedelta(days=1): "One working day",
    timedelta(hours=3): "Three hours",
    timedelta(hours=1): "One hour",
    timedelta(minutes=30): "Thirty minutes",
    timedelta(minutes=15): "Fifteen minutes",
    timedelta(minutes=6): "Six minutes",
}
_MOST_HOLIDAYS = 1000


class AccountField(forms.CharField):
    """An account, by its typed name: a menu would list everyone on the site."""

    def clean(self, value: Any) -> User | None:
        if not (name := super().clean(value)):
            return None
        if user := User.objects.filter(username__iexact=name).first():
            if not user.is_active:
                raise forms.ValidationError(f"{user} has been banned, or has left the site.")
            return user
        raise forms.ValidationError(f"No account is called “{name}”. They need to sign up first.")


class TeamField(forms.CharField):
    def clean(self, value: Any) -> list[User]:
        names = dict.fromkeys(re.findall(r"[^\s,;]+", super().clean(value)))
        return list(dict.fromkeys(filter(None, map(AccountField().clean, names))))


class HolidaysField(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list) else value

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(self.prepare_value(initial), data)

    def clean(self, value: Any) -> list[str]:
        days = set()
        for text in re.findall(r"[^\s,;]+", super().clean(value)):
            try:
                days.add(date.fromisoformat(text).isoformat())
            except ValueError:
                raise forms.ValidationError(f"“{text}” is not a date like 2027-01-31.") from None
        if len(days) > _MOST_HOLIDAYS:
            raise forms.ValidationError(f"A game can skip {_MOST_HOLIDAYS:,} dates at most.")
        return sorted(days)


class GameForm(forms.ModelForm[Game]):
    narrator: Any = None  # whose own scenarios are offered, besides the shipped ones

    scenario = forms.ChoiceField(
        help_text="The game keeps it as it reads now. Later edits do not reach the game."
    )
    holidays = HolidaysField(
        required=False, help_text="Dates to skip, like 2027-01-01, 2027-01-18."
    )
    co_narrator = AccountField(
        label="Add a co-narrator", required=False, help_text="The username of another narrator."
    )

    why = forms.CharField(label="Note for the log", required=False, max_length=2000)

    class Meta:
        model = Game
        fields = (
            "title",
            "slug",
            "first_date",
            "zone",
            "hour",
            "pace",
            "weekends",
            "holidays",
            "sign_ups",
            "visibility",
            "autopilot",
        )
        help_texts = {
            "visibility": "Members are all who have an account here. Only a public game is listed "
            "for visitors. A new unlisted game gets an address that cannot be guessed. To hide "
            "one whose address is known, change that: its earlier addresses then stop working."
        }
        widgets = {
            "first_date": forms.DateInput({"type": "date"}, "%Y-%m-%d"),
            "hour": forms.TimeInput({"type": "time"}, "%H:%M"),
            "pace": forms.Select(
                choices=[(duration_string(pace), name) for pace, name in PACES.items()]
            ),
            "zone": forms.Select(choices=ZONES),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            del self.fields["scenario"]
        else:
            self.drafts = scenarios_for(self.narrator)
            field: Any = self.fields["scenario"]
            field.choices = scenario_menu(self.narrator)
        if "visibility" in self.fields:  # a form from before it had one leaves it as it is
            self.fields["visibility"].required = False
        if self.instance.status != Game.Status.CASTING:
            self.fields.pop("holidays", None)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        is_unlisted = data.get("visibility") == Game.Visibility.UNLISTED
        if is_unlisted and "slug" in data and not self.instance.pk:
            data["slug"] = f"{data['slug'][:37]}-{secrets.token_hex(6)}"
        return super().clean() or data

    def clean_visibility(self) -> str:
        return str(self.cleaned_data["visibility"] or self.instance.visibility)

    def clean_scenario(self) -> ScenarioSpec:
        draft = self.drafts[key := self.cleaned_data["scenario"]]
        if faults := errors(check(draft)):
            advice = "This scenario fails its check."
            if key not in shipped_scenarios():
                url = reverse("admin:workshop_manuscript_check", args=[key])
                advice = format_html('{} <a href="{}">Mend it</a> first.', advice, url)
            first = (f"{fault.where}: {fault.cause}" for fault in faults[:3])
            raise forms.ValidationError([advice, *first])
        return ScenarioSpec.model_validate(draft)

    def clean_slug(self) -> str:
        slug: str = self.cleaned_data["slug"]
        if game_at(slug) not in (None, self.instance):
            raise self.instance.unique_error_message(Game, ["slug"])
        return slug

    def clean_first_date(self) -> date:
        first_date: date = self.cleaned_data["first_date"]
        if refusal := casting.why_not_date(first_date, timezone.now()):
            raise forms.ValidationError(refusal)
        return first_date

    def clean_zone(self) -> str:
        zone: str = self.cleaned_data["zone"]
        if zone not in dict(ZONES):
            raise forms.ValidationError(f"“{zone}” is not a time zone.")
        return zone

    def clean_pace(self) -> timedelta:
        pace: timedelta = self.cleaned_data["pace"]
        if pace not in PACES:
            raise forms.ValidationError("Choose one of the paces offered.")
        return pace

    def clean_co_narrator(self) -> User | None:
        user: User | None = self.cleaned_data["co_narrator"]
        if user and not user.is_staff:
            raise forms.ValidationError(
                f"{user} is not a narrator. The site’s host can make them one."
            )
        if user and self.instance.pk:
            try:
                casting.check_narrator(self.instance, user)
            except RefusedError as error:
                raise forms.ValidationError(str(error)) from error
        return user


class RoleForm(forms.ModelForm[Character]):
    vacated: Sequence[Character] = ()  # the roles whose players change in the same save

    player = TeamField(label="Players (captain first)", required=False)

    class Meta:
        model = Character
        fields = ("forum_player", "item")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        team = casting.team_of(self.instance) if self.instance.pk else []
        rules = store.setting_of(self.instance.game).rules if self.instance.pk else STANDARD
        items = [("", "---------"), *((item, rules.item[item].name) for item in rules.choices)]
        self.fields["item"] = forms.ChoiceField(
            label="Player’s choice", choices=items, required=False
        )
        self.initial["player"] = ", ".join(map(str, team))
        # A stale page then changes only what was edited on it, and undoes no player's own choice.
        for field in self.fields.values():
            field.show_hidden_initial = True
            field.widget.attrs["aria-label"] = f"{self.instance}’s {str(field.label).lower()}"

    def clean_player(self) -> list[User]:
        team: list[User] = self.cleaned_data["player"]
        for user in team:
            try:
                casting.check_seat(self.instance, user, self.vacated)
            except RefusedError as error:
                raise forms.ValidationError(str(error)) from error
        return team

    @property
    def forum_name(self) -> str:
        """As it will be once this row is saved."""
        edited = self.cleaned_data if "forum_player" in self.changed_data else self.initial
        alias = "" if "player" in self.changed_data else self.instance.forum_alias
        return edited.get("forum_player") or alias

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("player") and self.cleaned_data.get("forum_player"):
            raise forms.ValidationError("A role has accounts or a forum-only player, not both.")
        return self.cleaned_data


class CastFormSet(forms.BaseInlineFormSet[Character, Game, Any]):
    """The cast is checked as it will be once every row is saved, so that players can swap."""

    def full_clean(self) -> None:
        if self.is_bound and not self._is_intact():
            raise DamagedRequestError("The page’s list of the cast is damaged.")
        vacated = [form.instance for form in self.forms if "player" in form.changed_data]
        for form in self.forms:
            form.vacated = vacated
        super().full_clean()

    def _is_intact(self) -> bool:
        """Django trusts the hidden fields that say which character each row is."""
        count = self.total_form_count()
        rows = {self.data.get(f"{self.add_prefix(row)}-id") for row in range(count)}
        cast = {str(character.pk) for character in self.get_queryset()}
        return rows <= cast and len(rows) == count == self.initial_form_count()

    def clean(self) -> None:
        cast = [user for form in self.forms for user in form.cleaned_data.get("player", ())]
        names = {form.instance: form.forum_name for form in self.forms}
        for form in self.forms:
            if clash := links.name_clash(form.instance, names[form.instance], names):
                form.add_error("forum_player", clash)
        for player in cast:
            if cast.count(player) > 1:
                raise forms.ValidationError(f"{player} cannot play two characters.")
            if player.username.lower() == self.data.get("co_narrator", "").strip().lower():
                raise forms.ValidationError(f"{player} cannot both play and narrate.")
