"""Fields that read what is typed just as a file's reader would."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from pydantic import TypeAdapter, ValidationError

from island.checking.places import place_key
from island.files.fields import ItemName, Name, fold, read_square
from island.files.rules_schema import LONGEST_WORD, Word
from island.files.scenario_schema import MOST_SQUARES
from island.files.traits import Known, read_traits
from island.rules.scenario import Subject
from island.rules.squares import Square
from itineraries.forms.base import TypedField

LONGEST_TEXT = 20_000
DEALT = "Leave it to the deal"
TIPS = {
    Subject.CLUE: "Where a clue lies",
    Subject.EVIDENCE: "Where evidence lies",
    Subject.BARREN: "Places that hold neither",
    Subject.STATION: "Whether a station is lived in",
}

_NAME, _ITEM = TypeAdapter[str](Name), TypeAdapter[str](ItemName)
_SQUARE = re.compile(r"[^\W\d_]+[ -]?\d+\b|[^\s,;]+")


def read_squares(text: str) -> list[Square]:
    try:
        return list(dict.fromkeys(map(read_square, _SQUARE.findall(text))))
    except ValueError as error:
        raise forms.ValidationError(str(error)) from None


def _listed(text: str) -> list[str]:
    return list(filter(None, map(str.strip, re.split("[,;]", text))))


class ProseField(TypedField):
    def __init__(self, label: str, help_text: str = "", rows: int = 4) -> None:
        super().__init__(
            label=label,
            help_text=help_text,
            required=False,
            max_length=LONGEST_TEXT,
            widget=forms.Textarea({"rows": rows}) if rows > 1 else None,
        )


class NameField(TypedField):
    adapter = _NAME

    def __init__(self, label: str, help_text: str = "", **kwargs: Any) -> None:
        super().__init__(label=label, help_text=help_text, max_length=100, **kwargs)

    def clean(self, value: Any) -> str:
        try:
            return (text := super().clean(value)) and self.adapter.validate_python(text)
        except ValidationError as error:
            cause = error.errors()[0]["msg"].removeprefix("Value error, ")
            raise forms.ValidationError(cause[0].upper() + cause[1:]) from None


class WordField(NameField):
    adapter = TypeAdapter[str](Word)

    def __init__(self, label: str, help_text: str = "") -> None:
        super().__init__(label, help_text, required=False)
        self.widget.attrs |= {"maxlength": LONGEST_WORD, "class": "workshop-word"}


class ItemIdField(NameField):
    adapter = _ITEM


class ItemField(ItemIdField):
    def __init__(self) -> None:
        hint = "Anything that is not on the list is a keepsake."
        super().__init__("Item found", hint, required=False)
        self.widget.attrs["list"] = "workshop-items"


class NamesField(ProseField):
    """A line for each, or several of the cast on one line."""

    cast: Iterable[str] = ()

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list | tuple) else value

    def clean(self, value: Any) -> list[str]:
        lines = filter(str.strip, super().clean(value).splitlines())
        return [NameField("").clean(name) for line in lines for name in self._names_in(line)]

    def _names_in(self, line: str) -> list[str]:
        cast, names = set(map(fold, self.cast)), _listed(line)
        return names if fold(line) not in cast and cast & set(map(fold, names)) else [line]


class TraitsField(ProseField):
    """A line for each, such as "hand: left-handed". One with no value is left out."""

    kinds: Known = {}

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        lacking = {kind: "" for kind in self.kinds if fold(kind) not in map(fold, value)}
        return "\n".join(f"{kind}: {held}" for kind, held in (value | lacking).items())

    def clean(self, value: Any) -> dict[str, str]:
        try:
            return read_traits(super().clean(value), self.kinds)
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


class SquareField(TypedField):
    """The page's map fills it in, by `data-pick`."""

    def __init__(
        self, label: str, help_text: str = "", *, several: bool = False, most: int = 1000
    ) -> None:
        super().__init__(label=label, help_text=help_text, required=False, max_length=2000)
        self.several, self.most = several, most
        self.places: dict[str, Square] = {}  # by `place_key`, so that a name may be typed instead
        self.widget.attrs |= {"data-pick": "several" if several else "one", "autocomplete": "off"}

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list | tuple) else value

    def clean(self, value: Any) -> Square | list[Square] | None:
        squares = list(dict.fromkeys(self._read(super().clean(value))))
        if len(squares) > 1 and not self.several:
            raise forms.ValidationError("Give one square.")
        if len(squares) > self.most:
            raise forms.ValidationError(f"Give {self.most} squares at most.")
        return squares if len(squares) > 1 else next(iter(squares), None)

    def _read(self, text: str) -> list[Square]:
        try:
            return read_squares(text)
        except forms.ValidationError:
            if place_key(text) in self.places:
                return [self.places[place_key(text)]]
            if len(parts := _listed(text)) > 1:
                return [square for part in parts for square in self._read(part)]
            if re.search(r"\d", text):
                raise
            cause = f"No one place is called “{text}”. Write a square, like B2."
            raise forms.ValidationError(cause) from None


class MenuField(forms.CharField):
    """Offers some values but keeps any. Whether it still names something is for the check."""

    def __init__(self, label: str, nothing: str, help_text: str = "") -> None:
        super().__init__(
            label=label, help_text=help_text, required=False, max_length=100, widget=forms.Select
        )
        self.nothing = nothing

    def offer(self, choices: Iterable[tuple[str, str]], held: str | None) -> None:
        menu = {"": self.nothing, **dict(choices)}
        menu.setdefault(held or "", held or "")
        self.widget.choices = list(menu.items())


class SquareMenuField(MenuField):
    def clean(self, value: Any) -> Square | None:
        return next(iter(read_squares(super().clean(value))), None)


class StepsField(forms.FloatField):
    def __init__(self, label: str, help_text: str = "") -> None:
        limits: dict[str, Any] = {"min_value": 0, "max_value": 1000, "step_size": 0.5}
        super().__init__(label=label, help_text=help_text, required=False, **limits)

    def clean(self, value: Any) -> float | None:
        steps: float | None = super().clean(value)
        return int(steps) if steps is not None and steps.is_integer() else steps


class YesNoField(forms.NullBooleanField):
    def __init__(self, label: str, help_text: str = "") -> None:
        super().__init__(label=label, help_text=help_text, required=False)
        self.widget.choices = [("unknown", "As standard"), ("true", "Yes"), ("false", "No")]


def choice(label: str, choices: Mapping[Any, str], **kwargs: Any) -> forms.ChoiceField:
    menu = [(str(key), words) for key, words in choices.items()]
    return forms.ChoiceField(label=label, choices=menu, **kwargs)


def number(label: str, least: int, most: int, help_text: str = "") -> forms.IntegerField:
    return forms.IntegerField(
        label=label, help_text=help_text, min_value=least, max_value=most, required=False
    )


def tip_fields() -> tuple[forms.ChoiceField, SquareField]:
    hint = "Leave it empty, and the deal chooses."
    return (
        choice("Tip", {"": "None", **TIPS}, required=False, help_text="A tip is always true."),
        SquareField("Squares that it tells of", hint, several=True, most=MOST_SQUARES),
    )


def flag(label: str, help_text: str = "") -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)
