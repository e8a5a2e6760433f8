import unicodedata
from datetime import datetime
from typing import Any

from django import forms

from itineraries.forms.base import DecisionForm, TypedField
from theatre.confidences import secrets_quoted
from theatre.readers import Reader
from theatre.speaking import Speech, parts_to_voice
from theatre.staging import LONGEST_TITLE

LONGEST_POST = 10_000
MARKUP = "*italic*, **bold**, > a quotation, lists and links."


class TitleField(TypedField):
    def __init__(self) -> None:
        super().__init__(label="Title", max_length=LONGEST_TITLE)

    def to_python(self, value: Any) -> str:
        return " ".join(super().to_python(value).split())


def text_field(label: str) -> forms.Field:
    return TypedField(
        label=label,
        max_length=LONGEST_POST,
        widget=forms.Textarea({"rows": 6}),
        help_text=MARKUP,
        error_messages={"required": "Write something first."},
    )


def warn_of_secrets(form: forms.Form, reader: Reader, *fields: str) -> bool:
    """Stop a draft that quotes a secret, unless its author insists. Says whether it quotes one."""
    draft = "\n".join(form.cleaned_data.get(field, "") for field in fields)
    quoted = secrets_quoted(reader, draft)
    if quoted:
        told = "" if reader.narrates else ", and tell the narrators that I did"
        form.fields["sure"] = forms.BooleanField(label=f"Post it anyway{told}", required=False)
    if not form.data.get("sure"):
        for source, words in quoted.items():
            form.add_error(None, f"Everyone will read this, and “{words}” comes from {source}.")
    return bool(quoted)


class PostForm(DecisionForm):
    text = text_field("Your post")
    speaker = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, reader: Reader, *args: Any, public: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.reader, self.public, self.quotes_a_secret = reader, public, False
        self.fields["speaker"].initial = reader.part
        if reader.narrates and (parts := parts_to_voice(reader.game)):
            choices = [("", "Yourself, as narrator"), *((name, name) for name in parts)]
            self.fields["voicing"] = forms.ChoiceField(
                label="Speak as", choices=choices, required=False
            )

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"]
        if all(unicodedata.category(sign)[0] in "CZ" for sign in text):
            raise forms.ValidationError(self.fields["text"].error_messages["required"])
        return text

    def clean(self) -> None:
        if (was := self.cleaned_data.get("speaker")) and was != self.reader.part:
            self.rewrite("speaker", "")
            self.add_error(None, f"You no longer play {was}. Send it again to post as yourself.")
        if self.public:
            self.quotes_a_secret = warn_of_secrets(self, self.reader, "title", "text")

    @property
    def preview(self) -> str:
        self.is_valid()
        return self.cleaned_data.get("text", "") if "preview" in self.data else ""

    def speech(self, at: datetime) -> Speech:
        data = self.cleaned_data
        return Speech(data["text"], at, data.get("voicing", ""), self.quotes_a_secret)


class ThreadForm(PostForm):
    title = TitleField()
    field_order = ["title", "text"]


class PrivateThreadForm(ThreadForm):
    def __init__(self, reader: Reader, *args: Any, **kwargs: Any) -> None:
        super().__init__(reader, *args, **kwargs)
        if reader.narrates:
            self.fields["cast"] = cast_field(reader, "With")
            self.fields["cast"].help_text = "Choose several, and they can write to one another."
            self.order_fields(["cast"])


def cast_field(reader: Reader, label: str) -> forms.MultipleChoiceField:
    names = reader.game.characters.values_list("name", "name")
    return forms.MultipleChoiceField(
        label=label,
        choices=list(names),
        widget=forms.CheckboxSelectMultiple({"class": "cast-choice"}),
        error_messages={"required": "Choose at least one character."},
    )


class BallotForm(DecisionForm):
    names = forms.CharField(max_length=100, error_messages={"required": "Choose one of the cast."})
