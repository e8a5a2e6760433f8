"""A character's camps, day after day, as one line in their colour."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from island.maps.arrows import Arc, leap
from island.maps.emblems import CREAM
from island.maps.geometry import Box, centre, number
from island.rules.squares import Square

_BOW = 14
_DASHES = {"walked": "none", "taken": "8 8", "unseen": "0 9"}


@dataclass(frozen=True, slots=True)
class Stop:
    """A night, or with day 0 the start. It has no square if nobody knows where it was spent."""

    day: int
    at: Square | None
    taken_to: Square | None = None


def track_svg(stops: Sequence[Stop], colour: str, within: Box) -> str:
    lines = [way_svg(arc, colour, 4.5, _DASHES[how]) for arc, how in _legs(stops, within)]
    days: dict[Square, list[int]] = {}
    for stop in stops:
        if stop.at:
            days.setdefault(stop.at, []).append(stop.day)
        if stop.taken_to:
            days.setdefault(stop.taken_to, [])
    return "".join([*lines, *(_flag(at, nights, colour) for at, nights in days.items())])


def way_svg(arc: Arc, colour: str, width: float, dashes: str = "none") -> str:
    """An arrow with a pale edge, which shows on any ground."""
    line = f'<path d="{arc.path}" fill="none"'
    return (
        f'{line} stroke="{CREAM}" stroke-width="{width + 3}" stroke-opacity=".85"/>'
        f'{line} stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}"/>'
        f'<path d="{arc.end_head}" fill="{colour}" stroke="{CREAM}" stroke-width="2.5" '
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


def _flag(at: Square, days: Sequence[int], colour: str) -> str:
    """The days of the nights spent on a square. Where there were none, it is only a dot."""
    nights = [str(day) for day in days if day]
    words = ", ".join(nights if len(nights) <= 3 else [nights[0], "…", nights[-1]])
    width, height = (14 + 8 * len(words), 22) if words else (12, 12)
    return (
        f'<g class="map-flag" data-square="{at}" transform="translate({centre(at)})"><g>'
        f'<rect x="{number(-width / 2)}" y="{-height // 2}" width="{width}" height="{height}" '
        f'rx="{height // 2}" fill="{CREAM}" stroke="{colour}" stroke-width="3"/>'
        f'<text dy=".35em" fill="{colour}">{words}</text></g></g>'
    )
