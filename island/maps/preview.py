"""The picture that stands for a bulletin where its link is shared."""

from collections.abc import Iterator, Sequence
from textwrap import shorten, wrap

from island.maps.drawing import Drawing
from island.maps.emblems import Emblem
from island.maps.lettering import FONT_SIZE, text_width
from island.maps.picture_layers import INK, layers, text
from island.maps.terrain import terrain_svg

WIDTH, HEIGHT = 1200, 630
_EDGE = 24
_LEFT, _COLUMN = 48, 500  # the words' margin and their width; the map has the rest
_HEADLINE_TOP, _HEADLINE_HEIGHT = 178, 300
_SIZES = (76, 66, 56, 48, 40, 32)
_LEADING = 1.1
_MOST_EMBLEMS = 6
_PAPER, _BLOOD = "#f6efdd", "#a3261c"


def preview_svg(
    drawing: Drawing, title: str, dateline: str, headline: str, emblems: Sequence[Emblem]
) -> str:
    title = _cut(title, 60)
    rule = f'<path d="M{_LEFT} {{}}h{_COLUMN}" stroke="{INK}" stroke-width="{{}}"/>'
    return "\n".join(
        (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
            f'font-family="Fraunces" fill="{INK}">',
            f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{_PAPER}"/>',
            text(title, min(34, _COLUMN / _width(title, 1)), f'x="{_LEFT}" y="84"'),
            rule.format(104, 4),
            text(dateline.upper(), 19, f'x="{_LEFT}" y="135" fill="{_BLOOD}" letter-spacing="2"'),
            rule.format(152, 1.5),
            *_headline(headline),
            *(
                f'<g transform="translate({_LEFT + 36 + 82 * place} 548) scale(2.4)">{each.svg}</g>'
                for place, each in enumerate(emblems[:_MOST_EMBLEMS])
            ),
            _map(drawing),
            "</svg>",
        )
    )


def _headline(words: str) -> Iterator[str]:
    """As large as it will go."""
    for size in _SIZES:
        lines = _wrapped(words, size)
        if len(lines) <= (most := int(_HEADLINE_HEIGHT / size / _LEADING)):
            break
    for row, line in enumerate(lines[:most], 1):
        yield text(line, size, f'x="{_LEFT}" y="{_HEADLINE_TOP + row * size * _LEADING:.0f}"')


def _wrapped(words: str, size: float) -> list[str]:
    narrowing = (wrap(words, letters) for letters in range(40, 0, -1))
    return next(each for each in narrowing if all(_width(s, size) <= _COLUMN for s in each))


def _width(words: str, size: float) -> float:
    return 1.08 * size * max(text_width(words), 1) / FONT_SIZE  # Fraunces is a wide face


def _cut(words: str, most: int) -> str:
    return shorten(words, most, placeholder="…") if " " in words[:most] else words[:most]


def _map(drawing: Drawing) -> str:
    width, height = float(drawing.sheet.width), float(drawing.sheet.height)
    left = _LEFT + _COLUMN + _EDGE
    room = WIDTH - left - _EDGE
    scale = min(room / width, (HEIGHT - 2 * _EDGE) / height)
    x, y = left + (room - width * scale) / 2, (HEIGHT - height * scale) / 2
    return (
        f'<g transform="translate({x:.1f} {y:.1f}) scale({scale:.4f})" fill="{drawing.tiles.ink}" '
        f'stroke-linecap="round" stroke-linejoin="round">{terrain_svg(drawing.board)}'
        f"{''.join(layers(drawing))}</g>"
    )
