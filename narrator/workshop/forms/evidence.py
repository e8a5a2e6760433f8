"""A piece of evidence, and a prepared scene."""

from island.files.scenario_schema import MOST_SQUARES, EvidenceSpec, SceneSpec
from island.rules.scenario import Occasion
from narrator.workshop.draft import Draft, traits_in
from narrator.workshop.forms.base import PartForm
from narrator.workshop.forms.fields import (
    DEALT,
    MenuField,
    NameField,
    NamesField,
    ProseField,
    SquareField,
    choice,
    flag,
    number,
)

OCCASIONS = {
    Occasion.MURDER: "The murder, as the game begins",
    Occasion.MEETING: "A meeting at a place",
    Occasion.WRITE_OUT: "Someone is written out",
    Occasion.UNMASKED: "The murderer is unmasked",
    Occasion.ESCAPE: "The murderer escapes",
}


class EvidenceForm(PartForm):
    section = EvidenceSpec
    groups = {
        "What is found": ("id", "at", "text"),
        "Either it shows a trait": ("trait", "value", "denies"),
        "Or it names a few suspects": ("among", "names"),
    }

    id = NameField("Name", "For you alone, such as “footprint”.")
    at = SquareField(
        "Square", "Give several, or none, and each game deals one.", several=True, most=MOST_SQUARES
    )
    text = ProseField(
        "What its finder reads",
        "{finding} becomes what follows “The murderer is”, such as “left-handed” or “Ana or Cy”.",
    )
    trait = MenuField("Trait", "None")
    value = MenuField("What it says", DEALT, "Choosing one limits who can be the murderer.")
    denies = flag("It says what the murderer is not")
    among = number("How many", 0, 1000, "The murderer, and innocents whom the deal chooses.")
    names = NamesField("Always these", "One to a line. Nobody else can then be the murderer.")

    def adapt(self, draft: Draft) -> None:
        self["among"].initial = self["among"].initial or None  # type: ignore[misc]
        if not traits_in(draft):
            self["trait"].help_text = "Give traits to the cast first."


class SceneForm(PartForm):
    section = SceneSpec
    groups = {"When it is staged": ("when", "at", "who"), "The scene": ("title", "text")}

    when = choice("Occasion", OCCASIONS)
    at = SquareField("Square", "Only for a meeting.")
    who = MenuField("Only for", "Anyone", "Whose write-out, unmasking or escape it is.")
    title = NameField("Title")
    text = ProseField(
        "Text",
        "It may name {victim}. {who} becomes those who meet, whoever is written out, or the "
        "champion. A meeting has {place}, and an ending has {murderer}.",
        rows=12,
    )
