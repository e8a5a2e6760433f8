"""What the rules page says of one setting. Where that is standard, so are its sentences."""

from dataclasses import dataclass
from functools import cached_property

from django.contrib.humanize.templatetags.humanize import apnumber

from island.files.scenario_build import in_a_sentence
from island.rulebook.diagrams import Diagram
from island.rulebook.examples import Example, examples, landmark
from island.rulebook.figures import Figure, figures, ground_figures
from island.rulebook.grounds import grounds_of, is_standard, plainest
from island.rules.board import Board, Ground, Terrain
from island.rules.gear import STANDARD_GEAR, Effect, Gear, Item
from island.rules.inputs import Fate
from island.rules.phrases import one_of
from island.rules.ruleset import STANDARD, Danger, Ruleset
from island.rules.scenario import Place, Setting
from island.rules.squares import Square, square_at
from island.telling.words import spelt_steps

# As much of the standard scenario as the site's own page speaks of.
STANDARD_SETTING = Setting(
    Board(("".join(Terrain),), cliffs=((Square("A1"), Square("B1")),)),
    raft=Square("A1"),
    places=(
        Place(Square("A1"), "Beach Camp", safe=True),
        Place(Square("B1"), "Caves", safe=True),
        Place(Square("C1"), "Banyan Grove", safe=True, sanctuary=True),
    ),
    cast=(),
)


@dataclass(frozen=True, slots=True)
class Peril:
    danger: Danger
    wards: str  # the names of the items that keep it off, and nothing else


@dataclass(frozen=True)
class Book:
    setting: Setting

    @property
    def rules(self) -> Ruleset:
        return self.setting.rules

    # Moving

    @property
    def day(self) -> str:
        return spelt_steps(self.rules.day)

    @property
    def corner(self) -> Square:
        return square_at(self.setting.board.height - 1, self.setting.board.width - 1)

    @property
    def has_standard_ground(self) -> bool:
        return is_standard(self.setting.board)

    @cached_property
    def grounds(self) -> list[Ground]:
        return grounds_of(self.setting.board)

    @property
    def plain(self) -> Ground:
        return plainest(self.setting.board)

    @property
    def cliffs(self) -> str:
        cliff = self.rules.words.cliff
        return cliff + ("es" if cliff.endswith(("s", "x", "ch", "sh")) else "s")

    @property
    def crossings(self) -> str:
        """The terrains that cannot be followed."""
        return one_of([ground.name for ground in self.grounds if not ground.along])

    @property
    def no_landing(self) -> str:
        names = sorted(ground.name for ground in self.grounds if not ground.landing)
        if len(names) == 2:
            return "neither {} nor {}".format(*names)
        return f"not {one_of(names)}" if names else ""

    @property
    def station(self) -> str:
        """Nothing, if the map has none."""
        return next((each.name for each in self.grounds if each.terrain is Terrain.STATION), "")

    @property
    def figures(self) -> dict[str, Diagram]:
        return figures(self.setting)

    @property
    def ground_figures(self) -> tuple[Figure, ...]:
        return ground_figures(self.setting.board)

    @property
    def examples(self) -> tuple[Example, ...]:
        return examples(self.setting)

    @property
    def landmark(self) -> str:
        return landmark(self.setting)

    # Places and people

    @property
    def safe_places(self) -> list[str]:
        return [in_a_sentence(place.name) for place in self.setting.places if place.safe]

    @property
    def sanctuaries(self) -> list[str]:
        return [in_a_sentence(place.name) for place in self.setting.places if place.sanctuary]

    @property
    def traits(self) -> list[str]:
        return sorted({kind for profile in self.setting.cast for kind, _ in profile.traits})

    @property
    def has_traces(self) -> bool:
        return any(briefing.ploy.squares for briefing in self.rules.powers)

    # Stuff

    @property
    def reach(self) -> str:
        return f"{apnumber(self.rules.reach)} square{'s' * (self.rules.reach != 1)}"

    @property
    def tail(self) -> Gear:
        return self.rules.item[Item.TAIL]

    @property
    def sticks(self) -> Gear:
        return self.rules.item[Item.STICKS]

    @property
    def tailing(self) -> str:
        """The order, in a sentence that a scenario's own name for the item might not fit."""
        return "Tail" if self.tail.called == "Tail" else "tail"

    @property
    def asking(self) -> str:
        """Likewise, and always plural."""
        return "Sticks" if self.sticks.called == "Sticks" else "questions"

    @property
    def issue(self) -> list[tuple[Gear, int]]:
        issued = (self.tail, self.rules.tails), (self.sticks, self.rules.sticks)
        return [(gear, number) for gear, number in issued if number]

    @property
    def choices(self) -> list[Gear]:
        return [gear for gear in self.rules.gear if gear.choice]

    @property
    def has_standard_issue(self) -> bool:
        standard = Book(STANDARD_SETTING)
        return (self.issue, self.choices) == (standard.issue, standard.choices)

    @property
    def findable(self) -> list[Gear]:
        """The scenario's own items, other than those that a player starts with."""
        listed = [*STANDARD_GEAR, *self.choices, *(gear for gear, _ in self.issue)]
        return [gear for gear in self.rules.gear if gear not in listed]

    @property
    def has_own_gear(self) -> bool:
        return any(gear not in STANDARD_GEAR for gear in self.rules.gear)

    # The night

    @property
    def has_standard_night(self) -> bool:
        standard = Book(STANDARD_SETTING)
        fates = [(each.name, each.odds) for each in self.rules.dangers]
        return (fates, self.sick_start, self.choices) == (
            [(each.name, each.odds) for each in STANDARD.dangers],
            standard.sick_start,
            standard.choices,
        )

    @property
    def perils(self) -> list[Peril]:
        wards = [gear for gear in self.rules.gear if gear.effect is Effect.WARD]
        return [
            Peril(danger, one_of([gear.name for gear in wards if gear.against == danger.fate]))
            for danger in self.rules.perils
        ]

    @cached_property
    def comes(self) -> dict[str, Danger]:
        """The dangers that can be rolled, by fate."""
        return {danger.fate: danger for danger in self.rules.perils}

    @cached_property
    def usual(self) -> dict[str, bool]:
        """For each fate, whether it comes under its standard name."""
        return {fate: each.name == STANDARD.danger[fate].name for fate, each in self.comes.items()}

    @property
    def sick_start(self) -> str:
        return spelt_steps(self.rules.sick_start)

    @property
    def faces(self) -> str:
        """What each remainder of the night's roll gives (N7)."""
        names = {each.fate: each.name for each in self.rules.dangers}
        names[Fate.NOTHING] = "a quiet night"
        if self.usual.get(Fate.KIDNAP):
            names[Fate.KIDNAP] = "kidnap"
        die, faces = self.rules.die, []
        for fate in dict.fromkeys(die):
            first, more = die.index(fate), die.count(fate) - 1
            faces.append(f"{names[fate]} ({first}{f' to {first + more}' if more else ''})")
        return one_of(faces)
