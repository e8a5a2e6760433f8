"""The shape of the rules that a scenario may declare. Whatever is left out stays standard."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from island.files.fields import AnyCase, ItemName, Name, Section, Steps, fold
from island.rules.board import STANDARD_GROUNDS, Terrain
from island.rules.gear import Effect
from island.rules.inputs import Fate, Ploy

MOST_STEPS = 20
LONGEST_WORD = 60

_LETTERS = {ground.name: ground.terrain for ground in STANDARD_GROUNDS}


def _letter(value: Any) -> Any:
    return _LETTERS.get(fold(value), fold(value)) if isinstance(value, str) else value


def _short(word: str) -> str:
    if len(word) > LONGEST_WORD:
        raise ValueError(f"this can have at most {LONGEST_WORD} characters, and has {len(word)}.")
    return word


Word = Annotated[Name, AfterValidator(_short)]


class TerrainSpec(Section):
    letter: Annotated[Terrain, BeforeValidator(_letter)]
    name: Word | None = None
    steps: Steps | None = None
    onward: Steps | None = None
    along: bool | None = None
    landing: bool | None = None
    verb: Word | None = None


class DangerSpec(Section):
    id: Annotated[Fate, AnyCase]
    name: Word | None = None
    odds: int | None = Field(None, ge=0, le=100)
    steps: Steps | None = None
    story: str = ""


class ItemSpec(Section):
    id: ItemName
    name: Word | None = None
    short: Word | None = None
    effect: Annotated[Effect, AnyCase] | None = None
    against: Word | None = None
    amount: int | None = Field(None, ge=1, le=MOST_STEPS)
    once: bool | None = None
    choice: bool | None = None
    text: str = ""


class PowerSpec(Section):
    id: Annotated[Ploy, AnyCase]
    name: Word | None = None
    reach: int | None = Field(None, ge=0, le=100)
    steps: Steps | None = None
    text: str = ""
    trace: str = ""


class WordsSpec(Section):
    world: Word | None = None
    people: Word | None = None
    goal: Word | None = None
    ending: Word | None = None
    cliff: Word | None = None
    lair: Word | None = None
    taken: Word | None = None
