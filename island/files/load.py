"""Reading a scenario file or a game file, whole."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from island.files.complaints import fault_of
from island.files.day_build import build_inputs
from island.files.day_schema import DaySpec
from island.files.deal import deal
from island.files.document import read_document
from island.files.errors import BrokenFileError, FieldError
from island.files.fields import Section
from island.files.limits import check_lengths
from island.files.scenario_build import build_scenario
from island.files.scenario_schema import ScenarioSpec
from island.files.scenario_sense import check_dealt, check_sense
from island.rules.game import Game

FORMAT = 1
MOST_COMPLAINTS = 5

Warn = Callable[[str], None] | None


def _known_format(number: int) -> int:
    if number != FORMAT:
        raise ValueError(f"this version of Narrator reads format {FORMAT}, not {number}.")
    return number


class ScenarioFile(Section):
    format: Annotated[int, AfterValidator(_known_format)]
    scenario: ScenarioSpec


class GameFile(ScenarioFile):
    seed: str
    days: tuple[Annotated[DaySpec, BeforeValidator(lambda day: day or {})], ...] = ()
    expect: Any = Field(None, exclude=True)
    published: Any = Field(None, exclude=True)  # for `narrator verify` alone


def load_scenario(path: Path, warn: Warn = None) -> ScenarioSpec:
    with reading(path, warn) as value:
        return _sensible(value)


def deal_file(path: Path, seed: str, warn: Warn = None) -> ScenarioSpec:
    with reading(path, warn) as value:
        return deal(_sensible(value), seed)


def load_game(path: Path, warn: Warn = None) -> Game:
    with reading(path, warn) as value:
        return build_game(GameFile.model_validate(value))


def build_game(file: GameFile) -> Game:
    check_sense(file.scenario)
    check_dealt(file.scenario)
    scenario = build_scenario(file.scenario)
    days = tuple(build_inputs(scenario, day, ("days", n)) for n, day in enumerate(file.days))
    return Game(file.seed, scenario, days)


def _sensible(value: Any) -> ScenarioSpec:
    spec = ScenarioFile.model_validate(value).scenario
    check_sense(spec)
    return spec


@contextmanager
def reading(path: Path, warn: Warn = None) -> Iterator[Any]:
    """Yields the file's value, and turns any complaint about it into one that names the line."""
    document = read_document(path)
    if document.value is None:
        raise BrokenFileError(f"{path}: the file is empty.")
    if warn:
        for warning in document.warnings:
            warn(warning)
    try:
        check_lengths(document.value)
        yield document.value
    except FieldError as error:
        raise BrokenFileError(document.complaint(error.location, error.cause)) from error
    except ValidationError as error:
        faults = map(fault_of, error.errors()[:MOST_COMPLAINTS])
        complaints = [document.complaint(fault.location, fault.cause) for fault in faults]
        raise BrokenFileError("\n".join(complaints)) from error
