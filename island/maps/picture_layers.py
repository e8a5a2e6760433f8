"""What lies on the terrain, as in `island/map.html`, whose CSS a rasteriser cannot follow."""

from collections.abc import Iterator
from html import escape

from island.maps.counters import Stack
from island.maps.drawing import Drawing
from island.maps.lettering import FONT_SIZE
from island.maps.pieces import stack_svg
from island.maps.places import Site
from island.maps.symbols import Symbol
from island.maps.trails import Route

INK = "#1f2a24"
_PAPER = "#fffaf0"
_SEA = "#12384a"
_KIDNAP = "#43205f"
_BLOOD = "#a3261c"
_SIGNS = {  # a sign's colour, and its badge's
    "landmark": ("#5d4520", _PAPER),
    "raft": (_SEA, "#ffd45e"),
    "goal": (_SEA, "#ffd45e"),
    "safe": ("#1d5a36", _PAPER),
    "sanctuary": ("#1d5a36", "#e3f5cf"),
    "lair": ("#2b2233", "#ddd2e6"),
    "station": ("#7d1a12", _PAPER),
}
_CENTRED = 'dy=".35em" text-anchor="middle"'


def layers(drawing: Drawing) -> Iterator[str]:
    yield drawing.strides
    for kidnap in drawing.kidnaps:
        yield arrow(kidnap.path, kidnap.head)
        yield f'<path d="{kidnap.start}" fill="{_PAPER}" stroke="{_KIDNAP}" stroke-width="3"/>'
    yield from map(trail, drawing.routes)
    for line in drawing.names:
        yield text(
            line.text,
            FONT_SIZE * drawing.tiles.lettering,
            f'x="{line.x}" y="{line.y}" textLength="{line.width}" lengthAdjust="spacingAndGlyphs" '
            f'stroke="{drawing.tiles.halo}" stroke-width="4.5" paint-order="stroke"',
        )
    for stack in drawing.stacks:
        yield f'<g transform="translate({stack.position})">{counter(stack)}</g>'
    for site in drawing.sites:
        scale = 0.68 if site.crowded else 1
        yield f'<g transform="translate({site.position}) scale({scale})">{badge(site)}</g>'
    for pin in drawing.pins:
        scale = 0.85 if pin.crowded else 1.15
        yield f'<g transform="translate({pin.position}) scale({scale})">{mark(pin.symbol)}</g>'


def text(words: str, size: float, attributes: str) -> str:
    printable = "".join(filter(str.isprintable, words))  # XML has no way to write a control
    return f'<text font-size="{size}" {attributes}>{escape(printable)}</text>'


def arrow(path: str, head: str) -> str:
    line = f'<path d="{path}" fill="none"'
    return (
        f'{line} stroke="{_PAPER}" stroke-width="6" stroke-opacity=".75"/>'
        f'{line} stroke="{_KIDNAP}" stroke-width="2.8" stroke-dasharray="8 7"/>'
        f'<path d="{head}" fill="{_KIDNAP}" stroke="{_PAPER}" stroke-width="3" '
        'paint-order="stroke"/>'
    )


def trail(route: Route) -> str:
    def line(colour: str, width: float) -> str:
        stroke = f'fill="none" stroke="{colour}" stroke-width="{width}"'
        dotted = f'<path d="{route.passages}" {stroke} stroke-dasharray="0 10"/>'
        return f'<path d="{route.walked}" {stroke}/>{dotted}'

    return (
        f'{line(_PAPER, 8)}<path d="{route.heads}{route.stops}" fill="{_BLOOD}"/>{line(_BLOOD, 4)}'
        f'<path d="{route.start}" fill="{_PAPER}" stroke="{_BLOOD}" stroke-width="3"/>'
    )


def mark(symbol: Symbol) -> str:
    return (
        f'<path d="{symbol.badge}" fill="{_PAPER}" stroke="{INK}" stroke-width="1.5"/>'
        f'<path d="{symbol.glyph}" fill="none" stroke="{INK}" stroke-width="2.2"/>'
    )


def counter(stack: Stack) -> str:
    return stack_svg(stack)


def badge(site: Site) -> str:
    """A number stands in for the sign where the map has no room for the name."""
    sign, ground = _SIGNS[site.symbol.kind]
    shape = f'<path d="{site.symbol.badge}" fill="{ground}" stroke="{sign}" stroke-width="1.8"/>'
    if site.label:
        return f'{shape}<path d="{site.symbol.glyph}" fill="{sign}" fill-rule="evenodd"/>'
    return shape + text(site.number, 17, f'fill="{sign}" {_CENTRED}')
