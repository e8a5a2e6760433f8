"""The forms only collect. Whether a decision is legal is for the engine to say."""

from collections.abc import Iterable
from typing import Any

from crispy_forms.helper import FormHelper
from django import forms

from island.rules.clock import in_steps
from island.rules.inputs import CARRY_ON
from island.rules.prompts import ForkPrompt
from island.rules.scenario import Setting

LONGEST_ROUTE = 5000
ROUTE_HELP = (
    "List each square in turn, and add “investigate” or “wait” where you stop. "
    "Pasting a forum post is fine."
)


class RouteField(forms.CharField):
    def __init__(self, label: str, **kwargs: Any) -> None:
        super().__init__(
            label=label,
            max_length=LONGEST_ROUTE,
            widget=forms.Textarea({"rows": 4, "spellcheck": "false", "autocapitalize": "none"}),
            error_messages={
                "required": "Type your route, or “stay put” to stay where you are.",
                "max_length": "That is %(show_value)d characters, and a route can have at most "
                "%(limit_value)d. Paste only the route.",
            },
            **{"help_text": ROUTE_HELP, **kwargs},
        )

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {}  # no maxlength: a browser would cut a long paste short without a word


class NameField(forms.CharField):
    """Offers some names but takes any, so that a stale page gets the engine's own reason."""

    def __init__(self, label: str) -> None:
        super().__init__(label=label, max_length=100, widget=forms.Select)


class DecisionForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.helper = FormHelper()
        self.helper.form_tag = False
        self.helper.disable_csrf = True

    def offer(self, field: str, names: Iterable[str]) -> None:
        self.fields[field].widget.choices = [("", "Choose…"), *((name, name) for name in names)]


class RouteForm(DecisionForm):
    route = RouteField("Your route")


class TailForm(DecisionForm):
    tail = NameField("Whom to tail")


class ForkForm(DecisionForm):
    fork = forms.CharField(widget=forms.HiddenInput)
    choice = forms.ChoiceField()
    route = RouteField(
        "Your route from where you come out",
        required=False,
        help_text="Only for a choice that leads somewhere. Leave it empty to stop there.",
    )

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
            label="What do you do?", choices=choices, widget=forms.RadioSelect
        )


class AccusationForm(DecisionForm):
    names = NameField("The murderer is")
    sure = forms.BooleanField(
        label="I understand that this is my only accusation, and that I cannot take it back.",
        error_messages={"required": "Tick this to seal your accusation."},
    )
