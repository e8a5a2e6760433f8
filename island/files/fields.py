"""The small values that files are made of, read as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    StringConstraints,
    model_validator,
)
from pydantic_core import PydanticCustomError

from island.files.errors import suggestion
from island.rules.scenario import Item
from island.rules.squares import Square


class Section(BaseModel):
    """A mapping in a file. A key left blank counts as left out; an unknown one is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        for key in value:
            if key not in cls.model_fields:
                hint = suggestion(str(key), cls.model_fields)
                if value[key] is None and "route" in value:
                    hint = " Put quotes round a route that has commas in it."
                details = {"key": str(key), "hint": hint}
                raise PydanticCustomError("unknown_key", "unknown key “{key}”.{hint}", details)
        return {key: item for key, item in value.items() if item is not None}

    def plain(self) -> dict[str, Any]:
        """As JSON values, without what goes without saying."""
        return self.model_dump(mode="json", exclude_defaults=True)


def fold(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def spelt_as(name: str, known: Iterable[str]) -> str:
    """The known spelling of a name typed in any letter case, or the name itself."""
    names = tuple(known)
    return name if name in names else _by_fold(names).get(fold(name), name)


@lru_cache(maxsize=32)
def _by_fold(names: tuple[str, ...]) -> dict[str, str]:
    return {fold(name): name for name in reversed(names)}


def read_square(text: str) -> Square:
    match = re.fullmatch(r"([A-Z]{1,3})[ -]?0*([0-9]{1,4})", fold(text).upper())
    if not match:
        raise ValueError(f"“{text}” is not a square. Write one like B2.")
    return Square(match[1] + match[2])


def _one_spelling(name: str) -> str:
    """Dice are rolled on names, so two that look the same must be the same (N7)."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def _item(text: str) -> str:
    name = fold(text).replace("repellent", Item.REPELLANT)
    if name in list(Item):
        return name
    if close := difflib.get_close_matches(name, list(Item), n=1, cutoff=0.85):
        raise ValueError(f"there is no item “{text}”. Did you mean “{close[0]}”?")
    return text


def _lower(value: Any) -> Any:
    return fold(value) if isinstance(value, str) else value


def _joined(value: Any) -> Any:
    is_list = isinstance(value, list) and all(isinstance(item, str) for item in value)
    return ", ".join(value) if is_list else value


Filled = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Name = Annotated[Filled, StringConstraints(max_length=100), AfterValidator(_one_spelling)]
SquareName = Annotated[Square, AfterValidator(read_square)]
ItemName = Annotated[Name, AfterValidator(_item)]
RouteText = Annotated[str, BeforeValidator(_joined)]
AnyCase = BeforeValidator(_lower)
Steps = Annotated[
    float,
    Field(ge=0, le=1000, multiple_of=0.5),
    PlainSerializer(lambda steps: int(steps) if steps == int(steps) else steps),
]
