from collections.abc import Iterable
from typing import Any

from crispy_forms.helper import FormHelper
from django import forms


class TypedField(forms.CharField):
    """Says when its limit is passed: a `maxlength` would cut a long paste short without a word."""

    default_error_messages = {
        "max_length": "That is %(show_value)d characters, and the most is %(limit_value)d."
    }

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {}

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class NameField(forms.CharField):
    """Offers some names but takes any, so that a stale page gets the engine's own reason."""

    def __init__(self, label: str) -> None:
        messages = {"required": "Choose somebody."}
        super().__init__(label=label, max_length=100, widget=forms.Select, error_messages=messages)


class DecisionForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.helper = FormHelper()
        self.helper.form_tag = False
        self.helper.disable_csrf = True

    def offer(self, field: str, names: Iterable[str]) -> None:
        self.fields[field].widget.choices = [("", "Choose…"), *((name, name) for name in names)]

    def rewrite(self, field: str, value: object) -> None:
        """Change what a hidden field will hold when this bound form is shown again."""
        self.data = {**dict(self.data.items()), field: value}
