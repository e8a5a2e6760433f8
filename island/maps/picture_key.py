"""The key under a picture, which has no tooltips to say who or what anything is."""

from collections.abc import Iterator
from textwrap import wrap

from island.maps.drawing import Drawing
from island.maps.geometry import MARGIN
from island.maps.picture_layers import arrow, badge, counter, mark, text
from island.maps.pieces import shows_everyone

_COLUMN = 250
_LETTERS = 26  # to a line
_LINE = 17
_ARROW = arrow("M-14 0H4", "M16 0L3 7 6 0 3-7z")


def key(drawing: Drawing, width: float) -> tuple[str, float]:
    """Its SVG, and its height."""
    entries = [(icon, wrap(words, _LETTERS)) for icon, words in _entries(drawing)]
    columns = max(int((width - 2 * MARGIN) // _COLUMN), 1)
    pitch, top, parts = (width - 2 * MARGIN) / columns, 12, []
    for first in range(0, len(entries), columns):
        row = entries[first : first + columns]
        for column, (icon, lines) in enumerate(row):
            parts.append(f'<g transform="translate({MARGIN + 16 + column * pitch} {top + 16})">')
            rise = 5 if len(lines) == 1 else -3
            parts += [text(s, 14, f'x="24" y="{rise + i * _LINE}"') for i, s in enumerate(lines)]
            parts.append(f"{icon}</g>")
        top += max(2, *(len(lines) for _, lines in row)) * _LINE + 8
    return "".join(parts), top + 12


def _entries(drawing: Drawing) -> Iterator[tuple[str, str]]:
    for stack in drawing.stacks:
        if shows_everyone(stack):
            yield from ((p.emblem.svg, f"{p.name}: {stack.at}") for p in stack.pieces if p.emblem)
        else:
            yield counter(stack), f"{stack.names}: {stack.at}"
    for kidnap in drawing.kidnaps:
        yield _ARROW, kidnap.story
    for site in drawing.sites:
        if not site.label:
            yield badge(site), f"{site.place.name} ({site.place.at})"
    signs = {site.symbol: site for site in drawing.sites if site.label}
    for symbol in drawing.place_symbols:
        if symbol in signs:
            yield badge(signs[symbol]), symbol.meaning
    for symbol in drawing.mark_symbols:
        yield mark(symbol), symbol.meaning
