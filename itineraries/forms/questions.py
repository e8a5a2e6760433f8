from collections.abc import Iterator, Sequence
from typing import Any

from django import forms
from django.utils.html import escape

from island.rules.inputs import Asking, Question, Reply
from island.rules.questions import NO, NOWHERE, QUESTIONS, UNKNOWN, YES, wording
from island.rules.scenario import Setting
from island.rules.squares import square_at
from island.rules.world import Hearing
from island.telling.bulletin import tell_answer
from itineraries.deciding import LONGEST_SENTENCE as LONGEST_SENTENCE
from itineraries.forms.base import DecisionForm, NameField, TypedField

NUMBERS = range(1, QUESTIONS + 1)
_OTHER = "other"
KINDS = {
    Asking.BEEN.value: "Have you been to…?",
    Asking.CLUE.value: "Was there a clue at…?",
    Asking.STOP.value: "Name a place where you plan to stop today.",
    Asking.FREE.value: "A question in my own words",
}


class QuestionsForm(DecisionForm):
    target = NameField("Whom to interrogate")

    def __init__(
        self, setting: Setting, *args: Any, asked: Sequence[Question] = (), target: str = ""
    ) -> None:
        super().__init__(*args, initial={"target": target})
        places = [
            ("", "Choose…"),
            *sorted(((p.at, setting.describe(p.at)) for p in setting.places), key=lambda p: p[1]),
        ]
        for number in NUMBERS:
            self.fields[f"kind{number}"] = forms.ChoiceField(
                label=f"Question {number}", choices=KINDS.items()
            )
            self.fields[f"at{number}"] = forms.ChoiceField(
                label="Which place", choices=places, required=False
            )
            self.fields[f"text{number}"] = TypedField(
                label="Your words", max_length=LONGEST_SENTENCE, required=False
            )
        for number, question in enumerate(asked, 1):
            self.initial[f"kind{number}"] = question.kind.value
            self.initial[f"at{number}"] = question.at
            self.initial[f"text{number}"] = question.text

    def rows(self) -> Iterator[list[forms.BoundField]]:
        for number in NUMBERS:
            yield [self[f"{part}{number}"] for part in ("kind", "at", "text")]

    def clean(self) -> dict[str, Any]:
        for number in NUMBERS:
            kind = self.cleaned_data.get(f"kind{number}")
            if kind == Asking.FREE and self.cleaned_data.get(f"text{number}") == "":
                self.add_error(f"text{number}", "Write your question.")
            if kind in (Asking.BEEN, Asking.CLUE) and self.cleaned_data.get(f"at{number}") == "":
                self.add_error(f"at{number}", "Choose the place to ask about.")
        return self.cleaned_data

    def questions(self) -> Iterator[Question]:
        for number in NUMBERS:
            kind = Asking(self.cleaned_data[f"kind{number}"])
            if kind is Asking.FREE:
                yield Question(kind, text=" ".join(self.cleaned_data[f"text{number}"].split()))
            else:
                yield Question(
                    kind, None if kind is Asking.STOP else self.cleaned_data[f"at{number}"]
                )


class _PlaceField(forms.ChoiceField):
    """Its menu has the likely answers. It takes any square."""

    def __init__(self, setting: Setting, label: str, truths: Sequence[str], said: str) -> None:
        self.terrain = setting.board.terrain
        marked = sorted((place.at for place in setting.places), key=setting.describe)
        groups = {
            "The truth": truths,
            "Marked places": [at for at in marked if at not in truths],
            "Elsewhere": [
                a for a in dict.fromkeys([said, NOWHERE]) if a not in ("", *truths, *marked)
            ],
        }
        menu = {name: _choices(setting, answers) for name, answers in groups.items()}
        menu["Elsewhere"].append((_OTHER, "Another square…"))
        choices = [(name, options) for name, options in menu.items() if options]
        super().__init__(label=label, choices=choices, initial=truths[0])

    def valid_value(self, value: str) -> bool:
        return value in self.terrain or super().valid_value(value)


class AnswersForm(DecisionForm):
    """The truth is shown beside each set question, for the one person who knows it already."""

    def __init__(
        self, setting: Setting, hearing: Hearing, *args: Any, said: Reply | None = None, prefix: str
    ) -> None:
        super().__init__(*args, prefix=prefix)
        self.setting, self.hearing = setting, hearing
        for number, question, truths in zip(
            NUMBERS, hearing.questions, hearing.truths, strict=True
        ):
            name, label = f"answer{number}", f"{number}. {wording(setting, question)}"
            if not truths:
                self.fields[name] = TypedField(label=label, max_length=LONGEST_SENTENCE)
                continue
            if question.kind is Asking.STOP:
                self._ask_for_a_place(number, label, truths, said)
            else:
                possible = [YES, NO] if question.kind is Asking.BEEN else [YES, NO, UNKNOWN]
                self.fields[name] = forms.ChoiceField(
                    label=label, choices=_choices(setting, possible), initial=truths[0]
                )
            truth = " Or: ".join(tell_answer(setting, answer) for answer in truths)
            self.fields[name].help_text = escape(f"The truth: {truth}")  # help is printed as HTML
        if free := [number for number, truths in enumerate(hearing.truths, 1) if not truths]:
            self.fields["lie"] = forms.TypedChoiceField(
                label="Is a written answer your one lie?",
                choices=[("", "No"), *((number, f"Yes, answer {number}") for number in free)],
                coerce=int,
                empty_value=None,
                required=False,
                help_text="Only the narrators see this.",
            )
        if said:
            self.initial = {f"answer{n}": text for n, text in enumerate(said.answers, 1)} | {
                "lie": said.lie
            }

    def _ask_for_a_place(
        self, number: int, label: str, truths: Sequence[str], said: Reply | None
    ) -> None:
        posted = self.data.get(self.add_prefix(f"answer{number}"), "")
        before = said.answers[number - 1] if said else ""
        shown = posted if posted in self.setting.board.terrain else before
        self.fields[f"answer{number}"] = _PlaceField(self.setting, label, truths, shown)
        box = forms.TextInput({"placeholder": self._squares(), "class": "other-square"})
        self.fields[f"square{number}"] = TypedField(
            label="If another square, which?", required=False, widget=box
        )

    def _squares(self) -> str:
        board = self.setting.board
        return f"A1 to {square_at(board.height - 1, board.width - 1)}"

    def clean(self) -> dict[str, Any]:
        for number in NUMBERS:
            answer, box = f"answer{number}", f"square{number}"
            if box not in self.cleaned_data or answer not in self.cleaned_data:
                continue
            chosen, square = self.cleaned_data[answer], self.cleaned_data[box].upper()
            if chosen == _OTHER and square in self.setting.board.terrain:
                self.cleaned_data[answer] = square
            elif chosen == _OTHER:
                self.add_error(box, f"Type a square from {self._squares()}.")
            elif square not in ("", chosen):
                self.add_error(box, "Choose “Another square” above to give this one, or clear it.")
        return self.cleaned_data

    def reply(self) -> Reply:
        answers = tuple(
            " ".join(self.cleaned_data[f"answer{number}"].split()) for number in NUMBERS
        )
        return Reply(self.hearing.target, self.hearing.who, answers, self.cleaned_data.get("lie"))


def _choices(setting: Setting, answers: Sequence[str]) -> list[tuple[str, str]]:
    return [(answer, tell_answer(setting, answer)) for answer in answers]
