"""Reading a scenario that may be unfinished, value by value, so that no slip hides another.

A sketch is a `ScenarioSpec` in which whatever is required, but missing or unreadable, is blank.
Lists keep their positions. It is for checking and tidying, never for play.
"""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, TypeVar, cast

from pydantic import ConfigDict, TypeAdapter, ValidationError

from island.files.complaints import fault_of, shown
from island.files.errors import FieldError, Location, suggestion
from island.files.fields import Section
from island.files.limits import MOST_ENTRIES as MOST_ENTRIES
from island.files.limits import too_many
from island.files.rules_schema import DangerSpec, ItemSpec, PowerSpec, TerrainSpec, WordsSpec
from island.files.scenario_schema import (
    EvidenceSpec,
    OptionSpec,
    PlaceSpec,
    RoleSpec,
    ScenarioSpec,
    SceneSpec,
    SecretSpec,
)

MISSING = "missing"
MOST_FAULTS = 200

S = TypeVar("S", bound=Section)

ENTRIES: dict[str, type[Section]] = {
    "cast": RoleSpec,
    "places": PlaceSpec,
    "secrets": SecretSpec,
    "options": OptionSpec,
    "evidence": EvidenceSpec,
    "scenes": SceneSpec,
    "terrains": TerrainSpec,
    "dangers": DangerSpec,
    "items": ItemSpec,
    "powers": PowerSpec,
}


def sketch(scenario: object) -> tuple[ScenarioSpec, list[FieldError]]:
    reader = _Reader()
    return reader.section(ScenarioSpec, scenario, ("scenario",)), reader.faults


def read_value(model: type[Section], key: str, value: object) -> Any:
    """One value, as its section would hold it. Raises `ValidationError`."""
    return _adapter(model, key).validate_python(value)


@cache
def _adapter(model: type[Section], key: str) -> TypeAdapter[Any]:
    field = model.model_fields[key]
    kind: Any = Annotated[(field.annotation, None, *field.metadata)]
    return TypeAdapter(kind, config=ConfigDict(coerce_numbers_to_str=True))


class _Reader:
    def __init__(self) -> None:
        self.faults: list[FieldError] = []

    def section(self, model: type[S], written: object, where: Location) -> S:
        values: dict[str, Any] = {}
        required = [key for key, field in model.model_fields.items() if field.is_required()]
        if isinstance(written, Mapping):
            for key, value in written.items():
                if key not in model.model_fields:
                    self.unknown(model, str(key), value, where)
                elif value is not None and not (value == "" and key in required):
                    values[key] = self.value(model, key, value, (*where, key))
            for key in required:
                if key not in values:
                    self.faults.append(FieldError((*where, key), f"“{key}” is missing.", MISSING))
        else:
            cause = f"expected keys with values, not {shown(written)}."
            self.faults.append(FieldError(where, cause))
        read = {key: value for key, value in values.items() if value is not None}
        blanks = {key: () if (model, key) in _LISTS else "" for key in required}
        return cast(S, model.model_construct(set(read), **(blanks | read)))

    def unknown(self, model: type[Section], key: str, value: object, where: Location) -> None:
        if len(self.faults) >= MOST_FAULTS:
            return
        hint = suggestion(key, model.model_fields).strip()
        if not hint and value is None and len(where) > 1:
            hint = "Put quotes round text that has commas in it."
        fix = hint or f"The keys here are {', '.join(model.model_fields)}."
        self.faults.append(FieldError((*where, key), f"unknown key “{key}”.", "unknown-key", fix))

    def value(self, model: type[Section], key: str, value: object, where: Location) -> Any:
        if key == "words":
            return self.section(WordsSpec, value, where)
        if key not in MOST_ENTRIES or not isinstance(value, list | tuple):
            return self.leaf(model, key, value, where)
        if len(value) > (most := MOST_ENTRIES[key]):
            self.faults.append(too_many(where, len(value), most))
            return None
        if entry := ENTRIES.get(key):
            return tuple(self.section(entry, each, (*where, n)) for n, each in enumerate(value))
        cliffs = (self.leaf(model, key, [each], (*where, n)) for n, each in enumerate(value))
        return tuple(cliff[0] if cliff else "" for cliff in cliffs)

    def leaf(self, model: type[Section], key: str, value: object, where: Location) -> Any:
        if key in ENTRIES:
            self.faults.append(FieldError(where, f"expected a list, not {shown(value)}."))
            return None
        try:
            return read_value(model, key, value)
        except ValidationError as error:
            self.faults.append(fault_of(error.errors()[0] | {"loc": ()}, where))
            return None


_LISTS = {(ScenarioSpec, "cast"), (SecretSpec, "at")}
