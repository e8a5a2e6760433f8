"""A finished game's file: the usual inputs, and beside them what the site published."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field, StringConstraints

from island.files.day_schema import DaySpec
from island.files.fields import Section
from island.files.load import GameFile
from island.files.results import day_json
from island.rules.inputs import Power
from island.rules.ledger import Outcome
from island.rules.proof import commitment, digest

Json = dict[str, Any]
Seal = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True)]


class VerdictSpec(Section):
    who: str
    verdict: str


class AnswerSpec(Section):
    who: str
    to: str
    question: str
    answer: str = ""


class Told(Section):
    """What people were told of one day, in the shapes of `narrator resolve --json`."""

    bulletin: dict[str, tuple[str, ...]] = {}
    nights: dict[str, str] = {}
    answers: tuple[AnswerSpec, ...] = ()
    verdicts: tuple[VerdictSpec, ...] = ()


class PublishedDay(Told):
    digests: tuple[Seal, Seal]
    engine: int
    replaced: tuple[DaySpec, ...] = ()  # earlier runs, withdrawn by a rollback


class Published(Section):
    title: str = ""
    commitment: Seal
    champion: str
    days: tuple[PublishedDay, ...]


class Record(GameFile):
    published: Published | None = Field(None)


@dataclass(frozen=True, slots=True)
class Link:
    """One digest of the chain. A day has two: with its results, and after its accusations."""

    day: int
    settled: bool
    previous: str
    digest: str

    @property
    def name(self) -> str:
        return f"day {self.day}’s {'accusations' if self.settled else 'results'}"


def told_of(day: Outcome) -> Told:
    facts = day_json(0, day)
    nights = {name: each["night"] for name, each in facts["characters"].items()}
    public = {key: facts[key] for key in ("bulletin", "answers", "verdicts")}
    return Told.model_validate({**public, "nights": nights})


def joined(travel: Json, closing: Json) -> Json:
    """A day's two stages as one entry of `days`."""
    rulings = [*travel.get("rulings", ()), *closing.get("rulings", ())]
    return travel | closing | ({"rulings": rulings} if rulings else {})


def stages(day: DaySpec) -> tuple[DaySpec, DaySpec]:
    """The reverse of `joined`. Every input is in one stage or the other."""
    verdicts = tuple(each for each in day.rulings if each.kind is Power.VERDICT)
    others = tuple(each for each in day.rulings if each.kind is not Power.VERDICT)
    return (
        day.model_copy(update={"accusations": (), "answers": (), "rulings": others}),
        DaySpec(accusations=day.accusations, answers=day.answers, rulings=verdicts),
    )


def commitment_of(file: GameFile) -> str:
    return commitment(file.seed, file.scenario.plain())


def chain(seed: str, previous: str, days: Iterable[DaySpec]) -> Iterator[Link]:
    for number, day in enumerate(days, 1):
        for settled, inputs in zip((False, True), stages(day), strict=True):
            link = Link(number, settled, previous, digest(seed, previous, inputs.plain()))
            previous = link.digest
            yield link
