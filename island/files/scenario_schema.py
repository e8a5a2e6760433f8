"""The shape of a scenario, before or after it is dealt."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer

from island.files.fields import (
    AnyCase,
    ItemName,
    Name,
    Section,
    SquareName,
    Steps,
    read_square,
    spelt_as,
)
from island.rules.board import LARGEST_SIDE, Terrain
from island.rules.scenario import Trigger
from island.rules.squares import Square, coordinates, square_at

ANYONE = "anyone"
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


Revealed = Annotated[Name, AfterValidator(lambda name: spelt_as(name, [ANYONE]))]
Cliff = Annotated[str, AfterValidator(lambda text: "|".join(cliff_ends(text)))]
Candidates = Annotated[
    tuple[SquareName, ...],
    BeforeValidator(_listed),
    Field(min_length=1),
    PlainSerializer(lambda squares: squares[0] if len(squares) == 1 else list(squares)),
]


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


class OptionSpec(Section):
    id: Name
    to: SquareName | None = None
    steps: Steps = 1
    item: ItemName | None = None
    reveal: Revealed | None = None
    label: str = ""
    text: str = ""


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
