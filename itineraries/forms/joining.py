from collections.abc import Sequence
from typing import Any

from django import forms

from island.rules.ruleset import STANDARD
from island.rules.scenario import Setting
from island.telling.words import item_name, item_use, number_word
from itineraries.forms.base import DecisionForm

RANKS = ("First", "Second", "Third", "Fourth", "Fifth")


class PreferencesForm(DecisionForm):
    def __init__(self, names: Sequence[str], *args: Any, chosen: Sequence[str] = ()) -> None:
        super().__init__(*args, initial={f"choice{n}": name for n, name in enumerate(chosen, 1)})
        choices = [("", "Anyone"), *((name, name) for name in names)]
        for number, rank in enumerate(RANKS[: len(names)], 1):
            self.fields[f"choice{number}"] = forms.ChoiceField(
                label=f"{rank} choice", choices=choices, required=False
            )

    def preferences(self) -> list[str]:
        return list(dict.fromkeys(filter(None, self.cleaned_data.values())))


class ItemForm(DecisionForm):
    def __init__(self, *args: Any, setting: Setting | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        items = (setting.rules if setting else STANDARD).choices
        self.fields["item"] = forms.ChoiceField(
            label="The item that you start with",
            choices=[(i, f"{item_name(i, setting)}. {item_use(i, setting)}") for i in items],
            widget=forms.RadioSelect,
            error_messages={"required": f"Choose one of the {number_word(len(items))}."},
        )
