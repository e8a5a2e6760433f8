"""A character's traits as people type them, in a form or in a cell of a cast list."""

import re
from collections.abc import Collection, Iterator, Mapping

from pydantic import TypeAdapter, ValidationError

from island.files.complaints import fault_of
from island.files.fields import fold
from island.files.rules_schema import Word
from island.files.scenario_schema import MOST_TRAITS

Known = Mapping[str, Collection[str]]  # kinds that the cast has, with their values

_WORD = TypeAdapter[str](Word)
_BETWEEN = re.compile(r";|,(?=[^:;,]+:(?!\d))")  # not the comma of "up, since 9:30"


def read_traits(text: str, known: Known) -> dict[str, str]:
    """Such as "hand: left-handed; feet: in boots", or a line for each. Raises `ValueError`.

    One with no value is left out. What is `known` may have colons and semicolons of its own.
    """
    traits: dict[str, str] = {}
    for pair in filter(None, map(str.strip, _pairs(text, known))):
        kinds = (kind for kind in known if pair.startswith(f"{kind}:"))
        kind = max(kinds, key=len, default=pair.partition(":")[0])
        if not kind or kind == pair:
            raise ValueError(f"Write “{pair[:60]}” like “hand: left-handed”.")
        if held := pair[len(kind) + 1 :].strip():
            if fold(kind) in map(fold, traits):
                raise ValueError(f"“{kind}” is here twice.")
            traits[_word(kind)] = _word(held)
        if len(traits) > MOST_TRAITS:
            raise ValueError(f"A character can have {MOST_TRAITS} traits at most.")
    return traits


def _pairs(text: str, known: Known) -> Iterator[str]:
    whole = {f"{kind}: {held}".strip() for kind in known for held in ("", *known[kind])}
    for line in map(str.strip, text.splitlines()):
        yield from [line] if line in whole else _BETWEEN.split(line)


def _word(text: str) -> str:
    try:
        return _WORD.validate_python(text)
    except ValidationError as error:
        raise ValueError(f"In “{text[:20]}…”, {fault_of(error.errors()[0]).cause}") from None
