"""A map as a PNG, for forums, which take no SVG."""

from pathlib import Path

from resvg_py import svg_to_bytes

from island.maps.drawing import Drawing
from island.maps.picture_key import key
from island.maps.picture_layers import layers, text
from island.maps.terrain import terrain_svg

_FAMILY = "Fraunces"
_NARROWEST = 560
_TITLE = 52
_BORDER = 10
_ZOOM, _MOST_PIXELS = 1.5, 3000


def picture(drawing: Drawing, title: str, font: Path, imprint: str = "") -> bytes:
    """`font` is a TrueType copy of the site's own. No other is used, so every host draws alike.

    The `imprint` is set small, in a corner.
    """
    return rasterised(picture_svg(drawing, title, imprint), font)


def rasterised(svg: str, font: Path) -> bytes:
    return svg_to_bytes(
        svg_string=svg,
        skip_system_fonts=True,
        font_files=[str(font)],
        serif_family=_FAMILY,
    )


def picture_svg(drawing: Drawing, title: str, imprint: str = "") -> str:
    map_width, map_height = float(drawing.sheet.width), float(drawing.sheet.height)
    width = max(map_width + 2 * _BORDER, _NARROWEST)
    legend, legend_height = key(drawing, width)
    height = _TITLE + map_height + legend_height
    tiles = drawing.tiles
    zoom = min(_ZOOM, _MOST_PIXELS / max(width, height))
    return "\n".join(
        (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            f'width="{round(width * zoom)}" height="{round(height * zoom)}" fill="{tiles.ink}" '
            f'font-family="{_FAMILY}" stroke-linecap="round" stroke-linejoin="round">',
            f'<rect x="-2" y="-2" width="{width + 4}" height="{height + 4}" fill="{tiles.paper}"/>',
            text(
                title,
                min(26, 1.5 * width / len(title)),
                f'x="{width / 2}" y="38" text-anchor="middle"',
            ),
            text(imprint, 7, f'x="4" y="{height - 4}" opacity=".4"') if imprint else "",
            f'<g transform="translate({(width - map_width) / 2} {_TITLE})">',
            terrain_svg(drawing.board),
            *layers(drawing),
            f'</g><g transform="translate(0 {_TITLE + map_height})">{legend}</g></svg>',
        )
    )
