"""A dealt scenario: the island, the cast and the solution. Most of it is secret."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from island.rules.actions import Passage
from island.rules.board import Board, Terrain
from island.rules.gear import Item as Item
from island.rules.ruleset import STANDARD, Ruleset
from island.rules.squares import Square

PLAYERS_CHOICE = (Item.ANTIDOTE, Item.REPELLANT, Item.CAMOUFLAGE)


class Trigger(StrEnum):
    ENTER = "enter"
    INVESTIGATE = "investigate"


class Subject(StrEnum):
    """What a tip is about (G4)."""

    CLUE = "clue"
    EVIDENCE = "evidence"
    BARREN = "barren"
    STATION = "station"


class Occasion(StrEnum):
    """When a prepared scene is staged."""

    MURDER = "murder"
    MEETING = "meeting"
    WRITE_OUT = "write-out"
    UNMASKED = "unmasked"
    ESCAPE = "escape"


@dataclass(frozen=True, slots=True)
class Place:
    """What the public map says of a marked square."""

    at: Square
    name: str
    safe: bool = False
    sanctuary: bool = False
    lair: bool = False
    about: str = ""


@dataclass(frozen=True, slots=True)
class Profile:
    """What the public knows of a character."""

    name: str
    tagline: str = ""
    dossier: str = ""
    traits: tuple[tuple[str, str], ...] = ()  # each kind of trait, and theirs


@dataclass(frozen=True)
class Setting:
    """The public part of a scenario, which is the same for every deal."""

    board: Board
    raft: Square
    places: tuple[Place, ...]
    cast: tuple[Profile, ...]
    victim: str | None = None
    days: int = 7
    title: str = ""
    story: str = ""
    rules: Ruleset = STANDARD

    @cached_property
    def place_at(self) -> dict[Square, Place]:
        return {place.at: place for place in self.places}

    @cached_property
    def place_names(self) -> tuple[tuple[str, Square], ...]:
        return tuple((place.name, place.at) for place in self.places)

    @cached_property
    def suspects(self) -> tuple[str, ...]:
        return tuple(profile.name for profile in self.cast if profile.name != self.victim)

    def describe(self, square: Square) -> str:
        place = self.place_at.get(square)
        return f"{place.name} ({square})" if place else square


@dataclass(frozen=True, slots=True)
class Tip:
    subject: Subject
    squares: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Evidence:
    """Something true of the murderer, and every suspect whom it `fits` (E1)."""

    id: str
    at: Square
    claim: str
    fits: tuple[str, ...]
    text: str = ""
    leads_to: Square | None = None  # in the trace of a clue that was moved


@dataclass(frozen=True, slots=True)
class PreparedScene:
    """A prepared scene. Its gaps are filled when it is staged."""

    occasion: Occasion
    title: str
    text: str
    at: Square | None = None  # for a meeting there, and no other
    who: str | None = None  # for that character's write-out, unmasking or escape, and no other's


@dataclass(frozen=True, slots=True)
class Find:
    """What a marked place keeps for those who stop there."""

    at: Square
    occupied: bool = False
    text: str = ""
    shelter_text: str = ""
    someone: str | None = None  # whom its text makes look guilty, for no reason
    tip: Tip | None = None


@dataclass(frozen=True, slots=True)
class Option:
    id: str
    to: Square | None = None
    cost: int = 0
    item: str | None = None
    reveal: str | None = None
    label: str = ""
    text: str = ""
    tip: Tip | None = None


@dataclass(frozen=True, slots=True)
class Secret:
    """A surprise, a roadblock or a fork."""

    id: str
    at: Square
    trigger: Trigger = Trigger.ENTER
    first_only: bool = False
    delay: int = 0
    item: str | None = None
    reveal: str | None = None
    options: tuple[Option, ...] = ()
    title: str = ""
    text: str = ""
    tip: Tip | None = None

    @property
    def passages(self) -> tuple[Passage, ...]:
        """The ways that someone who knows this fork may take later (S6)."""
        return tuple(
            Passage(option.id, self.id, self.at, option.to, option.cost, option.label)
            for option in self.options
            if option.to and not self.first_only
        )


@dataclass(frozen=True, slots=True)
class Landmark:
    """A secret as it is remembered: never whom it reveals, or what an untried option gives."""

    id: str
    at: Square
    title: str
    text: str
    delay: int
    first_only: bool
    passages: tuple[Passage, ...]
    trigger: Trigger = Trigger.ENTER


@dataclass(frozen=True, slots=True)
class Role:
    """A character's confidential dossier.

    The murderer has no `clue`, but a `cover` square that their dossier gives as its place (C3).
    """

    name: str
    start: Square
    item: str | None = None
    clue: Square | None = None
    cover: Square | None = None
    secret: str = ""
    alibi: str = ""
    clue_text: str = ""
    guilty: str = ""


@dataclass(frozen=True)
class Scenario:
    setting: Setting
    roles: tuple[Role, ...]
    murderer: str
    finds: tuple[Find, ...] = ()
    secrets: tuple[Secret, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    scenes: tuple[PreparedScene, ...] = ()

    @cached_property
    def role(self) -> dict[str, Role]:
        return {role.name: role for role in self.roles}

    @cached_property
    def dossier(self) -> dict[str, Role]:
        """As each player gets it: only the murderer's says how it was done."""
        return {
            role.name: role if role.name == self.murderer else replace(role, guilty="")
            for role in self.roles
        }

    @cached_property
    def secret(self) -> dict[str, Secret]:
        return {secret.id: secret for secret in self.secrets}

    @cached_property
    def landmark(self) -> dict[str, Landmark]:
        return {
            s.id: Landmark(
                s.id, s.at, s.title, s.text, s.delay, s.first_only, s.passages, s.trigger
            )
            for s in self.secrets
        }

    @cached_property
    def secret_at(self) -> dict[Square, Secret]:
        return {secret.at: secret for secret in self.secrets}

    @cached_property
    def find_at(self) -> dict[Square, Find]:
        return {find.at: find for find in self.finds}

    def clues_at(self, square: Square) -> tuple[str, ...]:
        """Whom the clues on a square clear, in cast order (C1)."""
        return self._clues.get(square, ())

    @cached_property
    def _clues(self) -> dict[Square, tuple[str, ...]]:
        hidden = [(role.clue, role.name) for role in self.roles if role.clue]
        return {square: tuple(name for at, name in hidden if at == square) for square, _ in hidden}

    def is_lived_in(self, square: Square) -> bool:
        return square in self.find_at and self.find_at[square].occupied

    def is_safe(self, square: Square) -> bool:
        """Whether the night passes a square by (N1)."""
        place = self.setting.place_at.get(square)
        station = self.setting.board.terrain[square] is Terrain.STATION
        return bool(place and place.safe) or (station and not self.is_lived_in(square))
