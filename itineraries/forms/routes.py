from typing import Any, NoReturn

from django import forms

from island.locking import RefusedError
from island.rules.actions import Route, route_text
from island.rules.clock import in_steps
from island.rules.inputs import CARRY_ON
from island.rules.prompts import ForkPrompt
from island.rules.scenario import Setting
from itineraries.forms.base import DecisionForm, NameField, TypedField
from itineraries.results import Accepted, Code, NeedsConfirming

LONGEST_ROUTE = 5000
ROUTE_HELP = (
    "List each square in turn, and add “investigate” or “wait” where you stop. "
    "Pasting a forum post is fine."
)


class RouteField(TypedField):
    def __init__(self, label: str, **kwargs: Any) -> None:
        super().__init__(
            label=label,
            max_length=LONGEST_ROUTE,
            widget=forms.Textarea({"rows": 3, "spellcheck": "false", "autocapitalize": "none"}),
            error_messages={
                "required": "Type your route, or “stay put” to stay where you are.",
                "max_length": "That is %(show_value)d characters, and a route can have at most "
                "%(limit_value)d. Paste only the route.",
            },
            **{"help_text": ROUTE_HELP, **kwargs},
        )


class RouteForm(DecisionForm):
    route = RouteField("Your route")
    read_back = forms.CharField(required=False, widget=forms.HiddenInput)
    confirming: NeedsConfirming | None = None

    def ask_to_confirm(self, asked: NeedsConfirming) -> NoReturn:
        self.rewrite("read_back", asked.reading)
        self.confirming = asked
        raise RefusedError(
            f"This reads as “{asked.reading}”, and is not sent yet.", Code.UNCONFIRMED
        )

    def check_read_back(self, route: Route, ignored: tuple[str, ...]) -> None:
        """A released name. The site's pages leave this to `services.decide`."""
        reading, data = route_text(route), self.cleaned_data
        if (ignored or "\n" in data["route"]) and data["read_back"] != reading:
            self.ask_to_confirm(NeedsConfirming(reading, "", Accepted(reading, ())))


class ItineraryForm(RouteForm):
    use_draft = forms.BooleanField(label="Use my draft if I submit nothing", required=False)
    draft_version = forms.IntegerField(required=False, widget=forms.HiddenInput)
    is_over_an_edit = False  # it was held back, to show a teammate's newer draft

    def __init__(self, *args: Any, is_captain: bool, is_draft: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["route"].required = not is_draft
        if not is_captain:
            del self.fields["use_draft"]


class TailForm(DecisionForm):
    tail = NameField("Whom to tail")


class ForkForm(RouteForm):
    fork = forms.CharField(widget=forms.HiddenInput)
    choice = forms.ChoiceField()
    route = RouteField(
        "Your route from where you come out",
        required=False,
        help_text="Only for a choice that leads somewhere. Leave it empty to stop there.",
    )
    field_order = ["choice", "route"]

    def __init__(self, prompt: ForkPrompt, setting: Setting, *args: Any) -> None:
        super().__init__(*args, initial={"fork": prompt.fork})
        choices = [
            (
                o.id,
                f"{o.label} (to {setting.describe(o.to)}, {in_steps(o.cost)})" if o.to else o.label,
            )
            for o in prompt.offers
            if o.fits
        ]
        choices.append((CARRY_ON, f"Carry on as planned: {prompt.rest}"))
        self.fields["choice"] = forms.ChoiceField(
            label="What do you do?",
            choices=choices,
            widget=forms.RadioSelect,
            error_messages={"required": "Choose what you do."},
        )
