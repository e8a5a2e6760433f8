from django import forms

from itineraries.forms.base import DecisionForm, NameField


class AccusationForm(DecisionForm):
    names = NameField("The murderer is")
    sure = forms.BooleanField(
        label="I understand that this is my only accusation, and that I cannot take it back.",
        error_messages={"required": "Tick this to seal your accusation."},
    )
