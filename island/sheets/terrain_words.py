"""What a cell of a map may say."""

from functools import lru_cache

from island.files.errors import suggestion
from island.files.fields import fold
from island.files.scenario_schema import KEY
from island.rules.board import Terrain
from island.sheets.sheet import quoted

WATER = "water"  # which may be ocean or river

_ALSO = {
    Terrain.JUNGLE: ("j", "·", "forest", "woods"),
    Terrain.BEACH: ("beaches", "sand"),
    Terrain.MOUNTAIN: ("mountains", "mtn"),
    Terrain.ROCK: ("rocks", "rocky", "rocky shore"),
    Terrain.OCEAN: ("sea",),
    Terrain.RIVER: ("rivers", "stream"),
    Terrain.STATION: ("stations",),
}
_WORDS = {word: kind for kind in Terrain for word in (kind, kind.name.lower(), *_ALSO[kind])}


@lru_cache(maxsize=256)
def terrain_of(text: str) -> Terrain | None:
    return _WORDS.get(fold(text[:100]))


def why_not(text: str) -> str:
    if fold(text) == WATER:
        return f"{quoted(text)} could be ocean or river. Say which."
    hint = suggestion(text, (word for word in _WORDS if len(word) > 3))
    return f"{quoted(text)} is no terrain.{hint or f' Use a letter or a name: {KEY}.'}"
