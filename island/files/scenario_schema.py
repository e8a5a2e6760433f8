"""The shape of a scenario, before or after it is dealt."""

import re
from collections import Counter
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer

from island.files.fields import (
    AnyCase,
    Filled,
    ItemName,
    Name,
    Section,
    SquareName,
    Steps,
    fold,
    read_square,
    spelt_as,
)
from island.files.rules_schema import (
    MOST_STEPS,
    DangerSpec,
    ItemSpec,
    PowerSpec,
    TerrainSpec,
    Word,
    WordsSpec,
)
from island.rules.board import LARGEST_SIDE, Terrain, Tiles
from island.rules.ruleset import STANDARD
from island.rules.scenario import Occasion, Subject, Trigger
from island.rules.squares import Square, coordinates, square_at

ANYONE = "anyone"
MOST_SQUARES = 100  # for a tip to tell of, or a piece of evidence to lie on
MOST_TRAITS = 20
NAMING = ("someone", "reveal")  # keys by which a place, a secret or an option names a character
KEY = ", ".join(f"{terrain} {terrain.name.lower()}" for terrain in Terrain)


def _map(text: str) -> str:
    rows = ["".join(line.lower().split()) for line in text.strip().splitlines() if line.strip()]
    if not rows:
        raise ValueError("the map is empty.")
    if max(len(rows), len(rows[0])) > LARGEST_SIDE:
        raise ValueError(f"a map can be at most {LARGEST_SIDE} squares each way.")
    if len(rows) == 1 and re.search(r"\S\S\s+\S", text):
        raise ValueError("the rows have run together. Write “map: |”, then a row on each line.")
    for number, row in enumerate(rows):
        if stray := re.search(f"[^{''.join(Terrain)}]", row):
            square = square_at(number, stray.start())
            raise ValueError(
                f"“{stray[0]}” at {square} (row {number + 1}) is no terrain. Use {KEY}."
            )
        if len(row) != len(rows[0]):
            raise ValueError(
                f"row {number + 1} has {len(row)} squares, but row 1 has {len(rows[0])}."
            )
    return "\n".join(rows) + "\n"


def cliff_ends(text: str) -> tuple[Square, Square]:
    if text.count("|") != 1:
        raise ValueError(f"“{text}” is not a cliff. Write one like C1|D1.")
    one, other = map(read_square, text.split("|"))
    if sum(abs(a - b) for a, b in zip(coordinates(one), coordinates(other), strict=True)) != 1:
        raise ValueError(
            f"a cliff lies between side-by-side squares, and {one} and {other} are not."
        )
    return one, other


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _traits(value: Any) -> Any:
    """As in a section, a blank counts as left out. A kind is the same in any letter case."""
    if not isinstance(value, dict):
        return value
    given = {kind: held for kind, held in value.items() if held is not None}
    for kind, count in Counter(fold(str(kind)) for kind in given).items():
        if count > 1:
            raise ValueError(f"“{kind}” is here twice. Remove one.")
    return given


Revealed = Annotated[Name, AfterValidator(lambda name: spelt_as(name, [ANYONE]))]
Cliff = Annotated[str, AfterValidator(lambda text: "|".join(cliff_ends(text)))]
Candidates = Annotated[
    tuple[SquareName, ...],
    BeforeValidator(_listed),
    Field(min_length=1),
    PlainSerializer(lambda squares: squares[0] if len(squares) == 1 else list(squares)),
]
Squares = Annotated[
    tuple[SquareName, ...], BeforeValidator(_listed), Field(max_length=MOST_SQUARES)
]
TipSubject = Annotated[Subject, AnyCase]


class PlaceSpec(Section):
    at: SquareName
    name: Name
    safe: bool = False
    sanctuary: bool = False
    occupied: bool = False
    lair: bool = False
    about: str = ""
    text: str = ""
    someone: Name | None = None
    occupied_text: str = ""
    empty_text: str = ""
    tip: TipSubject | None = None
    tip_at: Squares = ()


class OptionSpec(Section):
    id: Name
    to: SquareName | None = None
    steps: Steps = 1
    item: ItemName | None = None
    reveal: Revealed | None = None
    label: str = ""
    text: str = ""
    tip: TipSubject | None = None
    tip_at: Squares = ()


class SecretSpec(Section):
    id: Name
    at: Candidates
    trigger: Annotated[Trigger, AnyCase] = Trigger.ENTER
    first_only: bool = False
    delay: Steps = 0
    item: ItemName | None = None
    reveal: Revealed | None = None
    options: tuple[OptionSpec, ...] = ()
    title: str = ""
    text: str = ""
    tip: TipSubject | None = None
    tip_at: Squares = ()


class EvidenceSpec(Section):
    """A trait that the murderer has or, if it `denies`, lacks; or `among` so many suspects."""

    id: Name
    at: Squares = ()
    trait: Word | None = None
    denies: bool = False
    value: Word | None = None
    among: int = Field(0, ge=0, le=1000)
    names: Annotated[tuple[Name, ...], Field(max_length=1000)] = ()
    text: str = ""


class SceneSpec(Section):
    when: Annotated[Occasion, AnyCase]
    at: SquareName | None = None
    who: Name | None = None
    title: Name
    text: Filled


class RoleSpec(Section):
    name: Name
    item: ItemName | None = None
    clue: SquareName | None = None
    cover: SquareName | None = None
    start: SquareName | None = None
    tagline: str = ""
    dossier: str = ""
    secret: str = ""
    alibi: str = ""
    clue_text: str = ""
    guilty: str = ""
    traits: Annotated[
        dict[Word, Word], Field(max_length=MOST_TRAITS), BeforeValidator(_traits)
    ] = {}


class ScenarioSpec(Section):
    title: str = ""
    story: str = ""
    days: int = Field(7, ge=1, le=1000)
    map: Annotated[str, AfterValidator(_map)]
    cliffs: tuple[Cliff, ...] = ()
    start: SquareName
    raft: SquareName
    lived_in: int = Field(0, ge=0)
    places: tuple[PlaceSpec, ...] = ()
    secrets: tuple[SecretSpec, ...] = ()
    cast: tuple[RoleSpec, ...]
    murderer: Name | None = None
    victim: Name | None = None
    evidence: tuple[EvidenceSpec, ...] = ()
    scenes: tuple[SceneSpec, ...] = ()
    tiles: Annotated[Tiles, AnyCase] = Tiles.ISLAND
    words: WordsSpec = WordsSpec()
    steps: int = Field(STANDARD.steps, ge=1, le=MOST_STEPS)
    reach: int = Field(STANDARD.reach, ge=0, le=LARGEST_SIDE)
    tails: int = Field(STANDARD.tails, ge=0, le=20)
    sticks: int = Field(STANDARD.sticks, ge=0, le=20)
    terrains: tuple[TerrainSpec, ...] = ()
    dangers: tuple[DangerSpec, ...] = ()
    items: tuple[ItemSpec, ...] = ()
    powers: tuple[PowerSpec, ...] = ()
    strong_case: int = Field(0, ge=0, le=1000)
    best_thin: int = Field(1, ge=0, le=1000)
    first_thin: int = Field(1, ge=0, le=1000)
