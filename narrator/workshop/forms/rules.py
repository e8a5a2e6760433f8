"""A scenario's own world and rules. Whatever is left empty stays standard."""

from typing import Any

from django.http import QueryDict

from island.files.rules_build import POWER_NAMES
from island.files.rules_schema import (
    MOST_STEPS,
    DangerSpec,
    ItemSpec,
    PowerSpec,
    TerrainSpec,
    WordsSpec,
)
from island.files.scenario_schema import ScenarioSpec
from island.rules.board import LARGEST_SIDE, STANDARD_GROUNDS, Tiles
from island.rules.clock import STEP
from island.rules.gear import Effect
from island.rules.inputs import Fate, Ploy
from island.rules.ruleset import STANDARD, Briefing, Court
from narrator.workshop.draft import Draft, Entry, rules_of
from narrator.workshop.forms.base import PartForm
from narrator.workshop.forms.fields import (
    ItemIdField,
    MenuField,
    ProseField,
    StepsField,
    WordField,
    YesNoField,
    choice,
    number,
)

DANGERS = {
    Fate.NOTHING: "Nothing happens",
    Fate.SICKNESS: "Takes steps from the next day",
    Fate.SMOKIE: "Copies the latest clue to the lair",
    Fate.KIDNAP: "Carries the sleeper off",
}
EFFECTS = {
    Effect.STEPS: "More steps in a day",
    Effect.TERRAIN: "Crosses a terrain at one step a square",
    Effect.SHELTER: "Keeps off every danger",
    Effect.WARD: "Keeps off one danger",
    Effect.REACH: "Tails and interrogates from further off",
    Effect.TAIL: "Another Tail",
    Effect.STICKS: "Another interrogation",
}
POWERS = {
    Ploy.MOVE_CLUE: "Moves one place’s clues and evidence to another",
    Ploy.FALSE_CAMP: "Shows the murderer somewhere else in one bulletin",
    Ploy.ROADBLOCK: "Slows anyone who enters a square, for one day",
    Ploy.SECOND_LIE: "Allows two lies in one interrogation",
}
_WORDS = tuple(WordsSpec.model_fields)


class _World(ScenarioSpec, WordsSpec):
    """With its words among its own keys, so that each is saved by itself."""


class WorldForm(PartForm):
    section = _World
    groups = {
        "Its look and its words": ("tiles", *_WORDS),
        "A day": ("steps", "reach", "tails", "sticks"),
        "Thin cases": ("strong_case", "best_thin", "first_thin"),
    }

    tiles = choice("Tile set", {tiles: tiles.capitalize() for tiles in Tiles}, required=False)
    world = WordField("The world", "Write each word as it stands in the middle of a sentence.")
    people = WordField("Its people")
    goal = WordField("The goal", "Where accusations are heard.")
    ending = WordField("The end", "What happens after the last day.")
    cliff = WordField("A cliff", "The edge that nobody can cross.")
    lair = WordField("The lair", "Where copied clues turn up.")
    taken = WordField("Being carried off", "It follows “You were”.")
    steps = number("Steps in a day", 1, MOST_STEPS)
    reach = number("Reach", 0, LARGEST_SIDE, "In squares, to tail or interrogate.")
    tails = number("Tails each", 0, 20)
    sticks = number("Sticks each", 0, 20, "One is spent on each interrogation.")
    strong_case = number(
        "A strong case",
        0,
        1000,
        "The most suspects that an accuser may have left. Any other case is thin, and waits for "
        "the last day. With 0, no case is thin.",
    )
    best_thin = number("Best thin cases heard", 0, 1000, "Those with the fewest suspects left.")
    first_thin = number("First thin cases heard", 0, 1000, "Then those who arrived first.")

    def __init__(self, data: QueryDict | None, draft: Draft, entry: Entry, *, new: bool) -> None:
        super().__init__(data, draft, entry | entry.get("words", {}), new=new)

    def adapt(self, draft: Draft) -> None:
        goal_only = {"words": {"goal": draft.get("words", {}).get("goal")}}
        self.standards(STANDARD.words, *_WORDS, ending=rules_of(goal_only).words.ending)
        self.standards(STANDARD, "steps", "reach", "tails", "sticks")
        self.standards(Court(0), "best_thin", "first_thin", strong_case=0)

    def merge_into(self, entry: Entry) -> None:
        entry |= entry.pop("words", {})
        super().merge_into(entry)
        entry["words"] = {key: entry.pop(key) for key in _WORDS if key in entry}


class TerrainForm(PartForm):
    section = TerrainSpec
    groups = {
        "What it is called": ("letter", "name", "verb"),
        "How it plays": ("steps", "onward", "along", "landing"),
    }

    letter = choice("In place of", {each.terrain: each.name for each in STANDARD_GROUNDS})
    name = WordField("Name", "As it stands in the middle of a sentence.")
    verb = WordField("How one crosses it", "Renaming the terrain makes this “walk”.")
    steps = StepsField("Steps to enter it")
    onward = StepsField("Steps within it", "Setting the steps to enter it sets these too.")
    along = YesNoField("Can be followed", "From one square of it to the next.")
    landing = YesNoField("People can wake on it", "After being carried off in the night.")

    def adapt(self, draft: Draft) -> None:
        for ground in STANDARD_GROUNDS:
            if ground.terrain == self.settled("letter"):
                costs = {"steps": ground.cost / STEP, "onward": ground.onward / STEP}
                self.standards(ground, "name", "verb", "along", "landing", **costs)


class DangerForm(PartForm):
    section = DangerSpec
    groups = {"What the night brings": ("id", "name", "odds", "steps", "story")}

    id = choice("What it does", DANGERS)
    name = WordField("Name", "Renaming it takes its standard items out, until you edit them.")
    odds = number("Odds", 0, 100, "Nights in a hundred. All four must add up to 100.")
    steps = StepsField("Steps lost", "In the story, {steps} becomes this.")
    story = ProseField("What the sleeper reads", rows=3)

    def adapt(self, draft: Draft) -> None:
        if danger := STANDARD.danger.get(self.settled("id")):
            self.standards(danger, "name", "odds", "story", steps=STANDARD.sick_start / STEP)
            self.keep_if(danger.fate is Fate.SICKNESS, "steps")
            others = sum(each.odds for each in rules_of(draft).dangers if each.fate != danger.fate)
            self["odds"].help_text += f" The other three now come to {others}."


class ItemForm(PartForm):
    section = ItemSpec
    groups = {
        "What it is": ("id", "name", "short", "text"),
        "What it does": ("effect", "against", "amount", "once", "choice"),
    }

    id = ItemIdField("Id", "The word by which a secret gives it, such as “canoe”.")
    name = WordField("Name")
    short = WordField("Short name", "For orders, if its name is long.")
    text = ProseField("Description", "What it does is added for you.", rows=2)
    effect = choice("Effect", {"": "Choose one", **EFFECTS}, required=False)
    against = MenuField("Against", "Nothing", "The terrain that it crosses, or the danger.")
    amount = number("Amount", 1, MOST_STEPS, "How many more steps, or squares of reach.")
    once = YesNoField("Used up", "Only on a day when it makes a difference.")
    choice = YesNoField("On offer at the start", "Each player picks one of those on offer.")

    def adapt(self, draft: Draft) -> None:
        if gear := STANDARD.item.get(self["id"].value()):
            self.settled("id")
            self.standards(gear, "name", "once", "choice")
            self.keep_if(False, "effect", "against", "amount")
        else:
            self.standards(None, amount=1, once=False, choice=False)


class PowerForm(PartForm):
    section = PowerSpec
    groups = {
        "What everyone knows": ("id", "name", "text", "reach", "steps"),
        "Its trace": ("trace",),
    }

    id = choice("What it does", POWERS)
    name = WordField("Name")
    text = ProseField("Briefing", "What it does is added for you. It may name {victim}.", rows=3)
    reach = number("Reach", 0, 100, "In squares, from where the murderer wakes.")
    steps = StepsField("Steps that it costs")
    trace = ProseField("What its finder reads", "They also learn who was within reach.", rows=3)

    def adapt(self, draft: Draft) -> None:
        ploy: Any = self.settled("id")
        if ploy in POWER_NAMES:
            standard = Briefing(ploy, POWER_NAMES[ploy])
            self.standards(standard, "name", "reach", steps=standard.delay / STEP)
            self.keep_if(ploy == Ploy.ROADBLOCK, "steps")
            self.keep_if(ploy != Ploy.SECOND_LIE, "reach", "trace")
