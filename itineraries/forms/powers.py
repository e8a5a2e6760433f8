from typing import Any

from django import forms

from island.files.fields import read_square
from island.rules.decisions import Scheme
from island.rules.inputs import Ploy
from island.rules.knowledge import Knowledge
from island.rules.powers import hiding_places
from island.rules.ruleset import Briefing
from island.rules.squares import Square, king_distance
from island.sheets.cast_cells import Places
from itineraries.forms.base import DecisionForm, TypedField


class SquareField(TypedField):
    """It may offer a menu but takes any square, so that a stale page gets the engine's reason."""

    places = Places(())  # whose names it takes as well

    def clean(self, value: Any) -> Square | None:
        text = super().clean(value)
        try:
            return read_square(self.places.square(text) or text) if text else None
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error


class PowerForm(DecisionForm):
    def __init__(self, me: Knowledge, briefing: Briefing, *args: Any) -> None:
        super().__init__(*args, prefix=briefing.ploy)
        self.briefing, setting = briefing, me.setting
        camps = [me.me.at, *filter(None, [me.me.shown])]
        if briefing.ploy is Ploy.MOVE_CLUE:
            places, against = hiding_places(setting), [each.at for each in me.incriminating]
            names = {
                at: setting.describe(at) + ", with evidence" * (at in against) for at in places
            }
            near = [
                at for at in places if all(king_distance(at, c) <= briefing.reach for c in camps)
            ]
            for key, label, squares in (("at", "From", near), ("to", "To", places)):
                menu = forms.Select(choices=[("", "Choose…"), *((at, names[at]) for at in squares)])
                self.fields[key] = SquareField(label=label, max_length=20, widget=menu)
        elif briefing.ploy.squares:
            also = f", and from your false camp at {me.me.shown}" if me.me.shown else ""
            self.fields["at"] = field = SquareField(
                label="On which square",
                max_length=100,
                help_text=f"No more than {briefing.reach} from {me.me.at}, where you wake{also}.",
            )
            field.places = Places({"name": each.name, "at": each.at} for each in setting.places)

    def scheme(self) -> Scheme:
        return Scheme(self.briefing.ploy, self.cleaned_data.get("at"), self.cleaned_data.get("to"))
