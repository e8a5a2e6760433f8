"""A scenario's prepared scenes: which one suits an occasion, and filling its gaps."""

import re
from collections.abc import Iterable

from island.files.scenario_build import in_a_sentence
from island.rules.scenario import Occasion, PreparedScene, Setting
from island.rules.squares import Square

Scenes = Iterable[PreparedScene]


def chosen(
    scenes: Scenes, occasion: Occasion, who: str | None = None, at: Square | None = None
) -> PreparedScene | None:
    """One that is written for this character wins. Otherwise the first does."""
    suited = (s for s in scenes if (s.occasion, s.at) == (occasion, at) and s.who in (who, None))
    return min(suited, key=lambda scene: scene.who is None, default=None)


def filled(text: str, **gaps: str) -> str:
    """A gap that the occasion has no word for stays as it is, so it can give nothing away."""
    return re.sub(r"\{(\w+)\}", lambda gap: gaps.get(gap[1], gap[0]), text)


def place_called(setting: Setting, at: Square) -> str:
    place = setting.place_at.get(at)
    return in_a_sentence(place.name) if place else at
