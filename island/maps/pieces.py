"""A counter as SVG, the same on a page, on the replay's board and in a picture."""

from collections.abc import Callable
from dataclasses import replace
from html import escape
from operator import attrgetter

from island.maps.counters import Stack
from island.maps.emblems import CREAM, RADIUS, Emblem
from island.maps.geometry import Box, centre

_INK, _SEA, _GOLD = "#1f2a24", "#12384a", "#ffd45e"
# Where each of a few stands on their square, and how large. Its upper corners are left for signs.
_HUDDLES = {
    1: ("scale(1)",),
    2: ("translate(10.5 3) scale(.78)", "translate(-10.5 3) scale(.78)"),
    3: ("translate(0 -9) scale(.7)", "translate(-10.5 9) scale(.7)", "translate(10.5 9) scale(.7)"),
}
HALO = f'<circle class="map-halo" r="19.5" fill="{_GOLD}" stroke="{_INK}" stroke-width="1.2"/>'


def shows_everyone(stack: Stack) -> bool:
    """Whether each on the square has an emblem in sight. A crowd is only counted."""
    return len(stack.pieces) in _HUDDLES and all(piece.emblem for piece in stack.pieces)


def footprint(stack: Stack) -> Box:
    """All that `stack_svg` draws on."""
    size = 45 if stack.several else 40 if stack.mine else 32
    box = Box.around(centre(stack.at), size, size)
    return replace(box, right=box.right + 7.5) if stack.tally and not shows_everyone(stack) else box


def stack_svg(stack: Stack, drawn: Callable[[Emblem], str] = attrgetter("svg")) -> str:
    """`drawn` gives an emblem's SVG, which a page with thousands of them holds only once."""
    if not shows_everyone(stack):
        return _pile(stack, drawn)
    placed = zip(stack.pieces, _HUDDLES[len(stack.pieces)], strict=True)
    return "".join(
        f'<g data-cast="{piece.emblem.serial}" transform="{place}">'
        f"{HALO * piece.mine}{drawn(piece.emblem)}</g>"
        for piece, place in reversed(list(placed))
        if piece.emblem
    )


def _pile(stack: Stack, drawn: Callable[[Emblem], str]) -> str:
    colours = [piece.emblem.colour if piece.emblem else _SEA for piece in stack.pieces[1:3]]
    under = [_disc(colour, 3.5 * depth) for depth, colour in enumerate(colours, 1)]
    emblem = stack.pieces[0].emblem if stack.mine else None
    top = drawn(emblem) if emblem else _disc(_SEA, 0) + _text("map-face", stack.face, 0, 0, 14)
    tally = (
        f'<rect x="2" y="5" width="27" height="15" rx="7.5" fill="{_SEA}" stroke="{CREAM}" '
        f'stroke-width="2"/>{_text("map-more", stack.tally, 15.5, 12.5, 11.5)}'
    )
    return "".join((HALO * stack.mine, *reversed(under), top, tally if stack.tally else ""))


def _disc(colour: str, drop: float) -> str:
    return f'<circle r="{RADIUS}" cy="{drop}" fill="{colour}" stroke="{CREAM}" stroke-width="2"/>'


def _text(kind: str, words: str, x: float, y: float, size: float) -> str:
    return (
        f'<text class="{kind}" x="{x}" y="{y}" dy=".35em" font-size="{size}" fill="#fff" '
        f'text-anchor="middle">{escape(words)}</text>'
    )
