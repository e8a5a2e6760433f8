"""The story, a character and a place."""

from django import forms

from island.files.scenario_schema import PlaceSpec, RoleSpec, ScenarioSpec
from island.rules.inputs import Fate
from island.rules.phrases import capital
from narrator.workshop.draft import Draft, rules_of
from narrator.workshop.forms.base import PartForm
from narrator.workshop.forms.fields import (
    DEALT,
    MenuField,
    NameField,
    ProseField,
    SquareField,
    SquareMenuField,
    TraitsField,
    flag,
    tip_fields,
)


class StoryForm(PartForm):
    section = ScenarioSpec
    groups = {
        "The story": ("title", "story"),
        "The game": ("days", "victim", "murderer", "lived_in"),
    }

    title = ProseField("Title", rows=1)
    story = ProseField("Opening story", "Everyone reads this. {victim} becomes the name.", rows=12)
    days = forms.IntegerField(label="Days", min_value=1, max_value=1000)
    victim = MenuField("The victim", "Nobody in the cast")
    murderer = MenuField("The murderer", DEALT, "If you name one, it is the same in every game.")
    lived_in = forms.IntegerField(
        label="Lived-in stations",
        min_value=0,
        max_value=10_000,
        required=False,
    )

    def adapt(self, draft: Draft) -> None:
        others = rules_of(draft).danger[Fate.KIDNAP].name
        self["lived_in"].help_text = f"How many marked stations the deal fills with {others}."


class RoleForm(PartForm):
    section = RoleSpec
    groups = {
        "What everyone knows": ("name", "tagline", "dossier", "traits"),
        "What only their player knows": ("secret", "alibi", "guilty"),
        "The clue that clears them": ("clue_text", "clue", "cover"),
        "At the start": ("item", "start"),
    }

    name = NameField("Name")
    tagline = ProseField("Tagline", rows=1)
    dossier = ProseField("Dossier", "{victim} becomes the victim’s name, in any of these.", rows=6)
    traits = TraitsField(
        "Traits",
        "For evidence to show. One to a line, such as “hand: left-handed”, where the value "
        "completes “The murderer is”.",
    )
    secret = ProseField("Secret")
    alibi = ProseField("Alibi", "{place} becomes where their clue lies.")
    guilty = ProseField("How they did it", "Read only if they are the murderer.")
    clue_text = ProseField("What its finder reads")
    clue = SquareMenuField("Where it lies", DEALT, "Choosing a place makes them always innocent.")
    cover = SquareMenuField("Cover", DEALT, "As the murderer, where they say that it lies.")
    item = MenuField("Item", "Their player chooses")
    start = SquareField("Starting square", "Leave it empty to start with the others.")


class PlaceForm(PartForm):
    section = PlaceSpec
    groups = {
        "What everyone knows": ("name", "at", "about", "safe", "sanctuary", "lair"),
        "What an investigator finds": ("text", "someone", "tip", "tip_at"),
        "If it is a station": ("occupied", "occupied_text", "empty_text"),
    }

    name = NameField("Name")
    at = SquareField("Square")
    about = ProseField("In the map’s key", rows=2)
    safe = flag("Safe", "No night dangers.")
    sanctuary = flag("Sanctuary", "No tails or interrogations.")
    lair = flag("Lair")
    text = ProseField("What they read", "It may name {victim} and {someone}.", rows=6)
    someone = MenuField("Who {someone} is", DEALT)
    tip, tip_at = tip_fields()
    occupied = flag("Always lived in")
    occupied_text = ProseField("On finding it lived in", rows=3)
    empty_text = ProseField("On finding it empty", rows=3)

    def adapt(self, draft: Draft) -> None:
        rules, lair = rules_of(draft), self["lair"]
        lair.label = capital(rules.words.lair)
        lair.help_text = f"What {rules.danger[Fate.SMOKIE].name} takes ends up here."
