"""A scenario in the making, to and from its file. It may be unfinished, but not unreadable."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from island.files.complaints import fault_of
from island.files.document import Document, parse_document
from island.files.errors import BrokenFileError, FieldError
from island.files.load import FORMAT, GameFile, ScenarioFile
from island.files.scenario_schema import ScenarioSpec
from island.files.sketch import MISSING, sketch
from island.files.writing import as_yaml

MOST_COMPLAINTS = 20


def read_draft(data: bytes, name: str) -> dict[str, Any]:
    return draft_in(parse_document(data, name))


def draft_in(document: Document) -> dict[str, Any]:
    spec, faults = sketch(scenario_in(document))
    _refuse(document, [fault for fault in faults if fault.code != MISSING])
    return spec.model_dump(mode="json", exclude_unset=True)


def write_draft(scenario: Mapping[str, Any]) -> str:
    known = {key: scenario[key] for key in ScenarioSpec.model_fields if key in scenario}
    return as_yaml({"format": FORMAT, "scenario": known | dict(scenario)})


def scenario_in(document: Document) -> Any:
    """The scenario as it is written in a scenario file or a game file, whose rest must be right."""
    value = document.value
    if value is None:
        raise BrokenFileError(f"{document.name}: the file is empty.")
    if isinstance(value, dict) and "scenario" not in value and value.keys() & {"map", "cast"}:
        cause = f"begin with “format: {FORMAT}” and “scenario:”, and indent the rest below that."
        _refuse(document, [FieldError((), cause)])
    try:
        (GameFile if is_game(document) else ScenarioFile).model_validate(value)
    except ValidationError as error:
        faults = map(fault_of, error.errors())
        _refuse(document, [fault for fault in faults if fault.location[:1] != ("scenario",)])
    return value["scenario"]


def is_game(document: Document) -> bool:
    """A game file's scenario is played as it stands, with no deal."""
    return isinstance(document.value, dict) and "seed" in document.value


def _refuse(document: Document, faults: Sequence[FieldError]) -> None:
    lines = [
        document.complaint(fault.location, f"{fault.cause} {fault.fix}".strip())
        for fault in faults[:MOST_COMPLAINTS]
    ]
    if len(faults) > MOST_COMPLAINTS:
        lines.append(f"{document.name}: there are more faults after these.")
    if lines:
        raise BrokenFileError("\n".join(lines))
