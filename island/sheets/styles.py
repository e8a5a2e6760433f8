"""What a workbook's styles say of a cell: its colour, its borders and its number format."""

import colorsys
import re
from xml.etree.ElementTree import Element, fromstring

from openpyxl.styles.colors import COLOR_INDEX, Color
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.xml.constants import ARC_STYLE, ARC_THEME

from island.sheets.archive import Archive
from island.sheets.sheet import PLAIN, Look

THIN, MEDIUM, THICK = 1, 2, 3
GENERAL = "General"

_NEEDED = ("fills", "borders", "cellXfs", "colors")
_THEME = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)), "hlink", "folHlink")
_BY_COUNTRY = (14, 22)  # dates that each computer shows in its own way


class Styles:
    def __init__(self, archive: Archive) -> None:
        root = _tree(archive, ARC_STYLE)
        formats = {n: code for n, code in BUILTIN_FORMATS.items() if n not in _BY_COUNTRY}
        for each in root.iterfind("{*}numFmts/{*}numFmt"):
            formats[int(each.attrib["numFmtId"])] = each.attrib["formatCode"]
        root[:] = [part for part in root if part.tag.rpartition("}")[2] in _NEEDED]
        archive.count_objects(sum(1 for _ in root.iter()))
        self._sheet = Stylesheet.from_tree(root)  # type: ignore[arg-type]
        self._theme = _theme(_tree(archive, ARC_THEME))
        self._palette = (self._sheet.colors and self._sheet.colors.index) or COLOR_INDEX
        self._styles = dict(enumerate(self._sheet.cellXfs.xf))
        self._formats = {n: formats.get(xf.numFmtId, "") for n, xf in self._styles.items()}
        self._looks: dict[int, Look] = {}

    def is_local_date(self, style: int) -> bool:
        return style in self._styles and self._styles[style].numFmtId in _BY_COUNTRY

    def number_format(self, style: int) -> str:
        """Empty if the workbook does not say."""
        return self._formats.get(style, GENERAL)

    def look(self, style: int) -> Look:
        if style not in self._looks:
            self._looks[style] = self._look(style) if style in self._styles else PLAIN
        return self._looks[style]

    def _look(self, style: int) -> Look:
        fills, borders, chosen = self._sheet.fills, self._sheet.borders, self._styles[style]
        fill = fills[chosen.fillId] if chosen.fillId < len(fills) else None
        border = borders[chosen.borderId] if chosen.borderId < len(borders) else None
        colour = ""
        if stops := getattr(fill, "stop", None):  # a gradient
            colour = self._colour(stops[0].color)
        elif fill and fill.fill_type:
            colour = self._colour(fill.fgColor if fill.fill_type == "solid" else fill.bgColor)
        sides = (getattr(border, side, None) for side in Look._fields[1:])
        look = Look(colour, *(_weight(side and side.style) for side in sides))
        return PLAIN if look == PLAIN else look

    def _colour(self, colour: Color) -> str:
        """White is no colour, since it looks the same."""
        if colour.type == "rgb":
            rgb = str(colour.rgb)
        else:
            table = {"theme": self._theme, "indexed": self._palette}.get(colour.type, ())
            if not 0 <= (index := int(colour.value)) < len(table):
                return ""
            rgb = table[index]
        shade = _tinted(rgb[-6:], colour.tint)
        return "" if shade == "#ffffff" else shade


def _tree(archive: Archive, name: str) -> Element:
    return fromstring(archive.weighed(name)[0]) if name in archive.NameToInfo else Element("none")


def _theme(root: Element) -> list[str]:
    found = {
        slot.tag.rpartition("}")[2]: slot[0].get("lastClr") or slot[0].get("val", "")
        for slot in root.iterfind("{*}themeElements/{*}clrScheme/*")
        if len(slot)
    }
    colours = (found.get(slot, "") for slot in _THEME)
    return [rgb if re.fullmatch("[0-9A-Fa-f]{6}", rgb) else "FFFFFF" for rgb in colours]


def _tinted(rgb: str, tint: float) -> str:
    hue, light, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(rgb)))
    light += tint * (light if tint < 0 else 1 - light)
    parts = colorsys.hls_to_rgb(hue, light, saturation)
    return "#" + bytes(round(part * 255) for part in parts).hex()


def _weight(style: str | None) -> int:
    if not style:
        return 0
    if style == "thick":
        return THICK
    return MEDIUM if style.startswith(("medium", "double")) else THIN
