"""A surprise, a roadblock or a fork. A delay makes a roadblock, and options make a fork."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import slugify

from island.files.fields import fold
from island.files.scenario_schema import OptionSpec, SecretSpec
from island.rules.inputs import CARRY_ON
from island.rules.scenario import Trigger
from narrator.workshop.draft import Draft, Entry
from narrator.workshop.forms.base import DraftForm, PartForm, tidy
from narrator.workshop.forms.fields import (
    ItemField,
    MenuField,
    NameField,
    ProseField,
    SquareField,
    StepsField,
    flag,
    tip_fields,
)

_ID = "Its name in a game file. Leave it empty to have one made."


class OptionForm(DraftForm):
    label = ProseField("What the player is offered", rows=1)
    text = ProseField("What they read on taking it", rows=3)
    to = SquareField("Leads to", "Leave it empty to stay put.")
    steps = StepsField("Steps that the way takes", "One, if left empty.")
    item = ItemField()
    reveal = MenuField("Clue revealed", "None")
    tip, tip_at = tip_fields()
    id = NameField("Id", _ID, required=False)


# More than a fork may have, so that a draft with too many can still be mended.
Options = forms.formset_factory(
    OptionForm, extra=1, max_num=100, absolute_max=100, can_delete=True, can_delete_extra=False
)


class SecretForm(PartForm):
    section = SecretSpec
    groups = {
        "What happens": ("title", "text", "at", "trigger", "first_only"),
        "What it does": ("delay", "item", "reveal", "tip", "tip_at", "id"),
        "": ("options",),
    }

    title = ProseField("Title", rows=1)
    text = ProseField("What the player reads", rows=5)
    at = SquareField("Square", "Give several, and each game deals one of them.", several=True)
    trigger = forms.ChoiceField(
        label="Set off by",
        choices=[(Trigger.ENTER, "Entering the square"), (Trigger.INVESTIGATE, "Investigating it")],
    )
    first_only = flag("Only for the first to get there")
    delay = StepsField("Steps lost")
    item = ItemField()
    reveal = MenuField("Clue revealed", "None")
    tip, tip_at = tip_fields()
    id = NameField("Id", _ID, required=False)

    def __init__(self, data: QueryDict | None, draft: Draft, entry: Entry, *, new: bool) -> None:
        super().__init__(data, draft, entry, new=new)
        self.secrets = draft.get("secrets", ())
        # When bound it has no initial values, which might be those of another tab's secret.
        initial = None if data else entry.get("options")
        self.options = Options(
            data, initial=initial, prefix="options", form_kwargs={"draft": draft}
        )

    def clean(self) -> dict[str, Any]:
        if not self.options.is_valid():
            causes = [
                f"Option {number}, {field.label}: {field.errors[0]}"
                for number, option in enumerate(self.options, 1)
                for field in option
                if field.errors and not option.cleaned_data.get("DELETE")
            ]
            self.add_error(None, [*self.options.non_form_errors(), *causes])
        return self.cleaned_data

    def typed(self) -> Entry:
        kept = (form.cleaned_data for form in self.options if not form.cleaned_data.get("DELETE"))
        options = [option for data in kept if (option := tidy(OptionSpec, data))]
        others = [option for secret in self.secrets for option in secret.get("options", ())]
        for option in options:
            taken = [*others, *options, {"id": CARRY_ON}]
            option.setdefault("id", _new_id(option.get("label") or "option", taken))
        secret = super().typed()
        secret.setdefault("id", _new_id(secret.get("title") or "secret", self.secrets))
        return tidy(SecretSpec, secret | {"options": options})


def _new_id(words: str, others: Iterable[Entry]) -> str:
    taken = {fold(other.get("id", "")) for other in others}
    stem = slugify(words, allow_unicode=True)[:40].strip("-") or "secret"
    return next(new for n in count(1) if (new := f"{stem}-{n}" if n > 1 else stem) not in taken)
