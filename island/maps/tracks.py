"""A character's camps, day after day, as one line in their colour."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from island.maps.arrows import Arc, leap
from island.maps.emblems import CREAM, Emblem
from island.maps.geometry import Box, centre
from island.rules.squares import Square

_BOW = 14
_DASHES = {"walked": "none", "taken": "8 8", "unseen": "0 9"}


@dataclass(frozen=True, slots=True)
class Stop:
    """A night, or with day 0 the start. It has no square if nobody knows where it was spent."""

    day: int
    at: Square | None
    taken_to: Square | None = None


def legs_svg(stops: Sequence[Stop], emblem: Emblem, within: Box) -> str:
    arcs: dict[str, list[Arc]] = {}
    for arc, how in _legs(stops, within):
        arcs.setdefault(how, []).append(arc)
    return "".join(ways_svg(each, emblem.colour, 4.5, _DASHES[how]) for how, each in arcs.items())


def stops_svg(stops: Sequence[Stop], emblem: Emblem) -> str:
    """The last has the emblem on it, unless that night was spent nobody knows where."""
    nights: dict[Square, list[int]] = {}
    for stop in stops:
        if stop.at:
            nights.setdefault(stop.at, []).extend(filter(None, [stop.day]))
        if stop.taken_to:
            nights.setdefault(stop.taken_to, [])
    now = (stops[-1].taken_to or stops[-1].at) if stops else None
    return "".join(
        f'<g data-square="{at}" transform="translate({centre(at)})"><g class="map-piece">'
        f"{_flag(days, emblem.colour, 0) if at != now else _camp(days, emblem)}</g></g>"
        for at, days in nights.items()
    )


def ways_svg(arcs: Sequence[Arc], colour: str, width: float, dashes: str = "none") -> str:
    """Arrows with a pale edge, which shows on any ground."""
    path, heads = "".join(arc.path for arc in arcs), "".join(arc.end_head for arc in arcs)
    line = f'<path d="{path}" fill="none"'
    return (
        f'{line} stroke="{CREAM}" stroke-width="{width + 3}" stroke-opacity=".85"/>'
        f'{line} stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}"/>'
        f'<path d="{heads}" fill="{colour}" stroke="{CREAM}" stroke-width="2.5" '
        'paint-order="stroke"/>'
    )


def stride(start: Square, end: Square, within: Box) -> Arc:
    """From one camp to the next. It is no route, since the way between them is private."""
    return Arc.between(centre(start), centre(end), _BOW, within).trimmed(4, 22)


def _legs(stops: Sequence[Stop], within: Box) -> Iterator[tuple[Arc, str]]:
    last, how = None, "walked"
    for stop in stops:
        if not stop.at:
            how = "unseen"
            continue
        if last and last != stop.at:
            yield stride(last, stop.at, within), how
        if stop.taken_to and stop.taken_to != stop.at:
            yield leap(centre(stop.at), centre(stop.taken_to), within).trimmed(4, 22), "taken"
        last, how = stop.taken_to or stop.at, "walked"


def _camp(days: Sequence[int], emblem: Emblem) -> str:
    return emblem.svg + (_flag(days, emblem.colour, -25) if days else "")


def _flag(days: Sequence[int], colour: str, y: int) -> str:
    """The days of the nights spent on a square. Where there were none, it is only a dot."""
    words = ", ".join(map(str, days if len(days) <= 3 else [days[0], "…", days[-1]]))
    width, height = (14 + 8 * len(words), 22) if words else (14, 14)
    return (
        f'<rect x="{-width // 2}" y="{y - height // 2}" width="{width}" height="{height}" '
        f'rx="{height // 2}" fill="{colour}"/><text y="{y + 5}">{words}</text>'
    )
