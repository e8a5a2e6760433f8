"""A form for one part of a draft, which saves only the fields that were changed on it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict
from pydantic import TypeAdapter

from island.checking.places import place_key
from island.files.fields import Section
from island.files.scenario_schema import ANYONE, OptionSpec
from island.rules.board import Obstacle
from island.rules.phrases import capital
from island.rules.squares import Square
from narrator.workshop.draft import Draft, Entry, board_of, name_of, names_in, rules_of, traits_in
from narrator.workshop.editing import StaleError
from narrator.workshop.forms.fields import MenuField, NamesField, SquareField, TraitsField


@dataclass(frozen=True)
class _Shown:
    entry: Entry


_SHOWN = TypeAdapter[_Shown | None](_Shown | None)
_DAMAGED = "This page is damaged. Copy your text, and open it again."


def tidy(section: type[Section], entry: Entry) -> Entry:
    """Without what goes without saying, so that two entries that mean the same are equal."""
    tidied = {}
    for key, field in section.model_fields.items():
        value = entry.get(key)
        if isinstance(value, str):
            value = value.strip()
        elif key == "options" and value:
            value = [tidy(OptionSpec, option) for option in value]
        elif key in ("at", "tip_at") and value and len(value) == 1:
            value = value[0]
        if value not in (None, "", [], field.default):
            tidied[key] = value
    return tidied


class DraftForm(forms.Form):
    """Its menus offer the draft's own names and places."""

    def __init__(self, data: Any = None, *, draft: Draft, **kwargs: Any) -> None:
        super().__init__(data, label_suffix="", **kwargs)
        for key, field in self.fields.items():
            if isinstance(field, MenuField):
                field.offer(_menu(draft, key), self[key].value())
            elif isinstance(field, SquareField):
                field.places = _squares_by_name(draft)
            elif isinstance(field, TraitsField):
                field.kinds = traits_in(draft)
            elif isinstance(field, NamesField):
                field.cast = names_in(draft)
            elif isinstance(field.widget, forms.TextInput) and "\n" in str(self[key].value()):
                field.widget = forms.Textarea({"rows": 2})  # a one-line box would drop the break


class PartForm(DraftForm):
    section: type[Section]
    groups: dict[str, tuple[str, ...]]

    # The entry as the page first showed it, and so what tells this tab's changes from another's.
    shown = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: QueryDict | None, draft: Draft, entry: Entry, *, new: bool) -> None:
        own = {key: entry[key] for keys in self.groups.values() for key in keys if key in entry}
        defaults = {
            key: field.default
            for key, field in self.section.model_fields.items()
            if not field.is_required()
        }
        shown = _as_shown(None if new else tidy(self.section, own))
        super().__init__(
            data.copy() if data else None, draft=draft, initial=defaults | own | {"shown": shown}
        )
        self.adapt(draft)

    def adapt(self, draft: Draft) -> None:
        """Fit the fields to this draft, and to this entry."""

    def standards(self, source: object, *keys: str, **values: object) -> None:
        """Say what each field means if it is left empty."""
        for key, value in ({key: getattr(source, key) for key in keys} | values).items():
            field = self[key]
            field.help_text = f"{field.help_text} Standard: {_in_words(value)}".strip()
            field.help_text += "" if str(value).endswith(".") else "."

    def settled(self, key: str) -> str:
        """Which of the standard things this is. Once that is known, it is not asked."""
        field, value = self.fields[key], self[key].value() or ""
        if not isinstance(field, forms.ChoiceField) or field.valid_value(value):
            field.widget = forms.HiddenInput()
        return str(value)

    def keep_if(self, applies: bool, *keys: str) -> None:
        """A field that does not apply is shown only while it has a value to be cleared."""
        for key in keys:
            if not applies and self[key].value() in (None, ""):
                del self.fields[key]

    def clean_shown(self) -> Entry | None:
        try:
            shown = _SHOWN.validate_json(self.cleaned_data["shown"] or "null")
        except ValueError:
            raise forms.ValidationError(_DAMAGED) from None
        return shown.entry if shown else None

    def fieldsets(self) -> Iterator[tuple[str, list[forms.BoundField]]]:
        for legend, keys in self.groups.items():
            yield legend, [self[key] for key in keys if key in self.fields]

    def typed(self) -> Entry:
        return tidy(self.section, self.cleaned_data)

    def merge_into(self, entry: Entry) -> None:
        """A field that another tab has changed too is refused once, showing what it says there."""
        shown, mine = self.cleaned_data["shown"] or {}, self.typed()
        theirs = tidy(self.section, entry)
        keys = (key for keys in self.groups.values() for key in keys)
        changed = [key for key in keys if mine.get(key) != shown.get(key)]
        if clashes := [k for k in changed if theirs.get(k) not in (shown.get(k), mine.get(k))]:
            for key in clashes:
                said = f"Another tab has changed this to {_in_words(theirs.get(key))}"
                self.add_error(key if key in self.fields else None, said)
            self.remember(shown | {key: theirs.get(key) for key in clashes})
            raise StaleError("Another tab has changed the same thing. Save again to replace it.")
        for key in changed:
            if key in mine:
                entry[key] = mine[key]
            else:
                entry.pop(key, None)

    def remember(self, shown: Entry | None) -> None:
        self.data["shown"] = _as_shown(shown)  # type: ignore[index]


def _as_shown(entry: Entry | None) -> str:
    return _SHOWN.dump_json(None if entry is None else _Shown(entry)).decode()


def _menu(draft: Draft, key: str) -> list[tuple[str, str]]:
    if key in ("clue", "cover"):
        places = (place for place in draft.get("places", ()) if place.get("at"))
        return [(place["at"], f"{name_of(place)} ({place['at']})") for place in places]
    if key == "item":
        return [(gear.id, gear.name) for gear in rules_of(draft).gear]
    if key == "against":
        rules, grounds = rules_of(draft), board_of(draft).grounds
        names = {ground.terrain.value: ground.name for ground in grounds}
        names[Obstacle.CLIFF.value] = rules.words.cliff
        names |= {danger.fate.value: danger.name for danger in rules.perils}
        return [(value, capital(name)) for value, name in names.items()]
    if key == "trait":
        return [(kind, kind) for kind in traits_in(draft)]
    if key == "value":
        kinds = traits_in(draft).items()
        return [(value, f"{value} ({kind})") for kind, values in kinds for value in values]
    anyone = [(ANYONE, "An innocent, chosen by the deal")] if key == "reveal" else []
    return anyone + [(name, name) for name in names_in(draft)]


def _squares_by_name(draft: Draft) -> dict[str, Square]:
    places = [(place_key(name_of(place)), place.get("at")) for place in draft.get("places", ())]
    sharing = Counter(name for name, _ in places)
    return {name: at for name, at in places if at and sharing[name] == 1}


def _in_words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_in_words(item)}" for key, item in value.items())
    if isinstance(value, list):
        return "; ".join(map(_in_words, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{value:g}"
    return "nothing" if value is None else f"“{value}”"
