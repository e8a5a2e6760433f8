import re
from dataclasses import replace
from xml.etree.ElementTree import fromstring

from island.files.limits import MOST_ENTRIES
from island.maps import Counter, draw
from island.maps.emblems import CREAM, emblems_of
from island.maps.picture import picture_svg
from island.rules.scenario import Profile
from tests.island.maps.charts import STANDARD, html, key, words

LARGEST = replace(STANDARD, cast=tuple(Profile(f"P{n}") for n in range(5 * MOST_ENTRIES["cast"])))


def luminance(colour):
    parts = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def test_the_largest_cast_is_told_apart_without_colour():
    grey = {re.sub("#[0-9a-f]{6}", "", each.svg) for each in emblems_of(LARGEST).values()}
    assert len(grey) == len(LARGEST.cast)


def test_every_figure_stands_out_from_its_colour():
    for emblem in emblems_of(LARGEST).values():
        assert (luminance(CREAM) + 0.05) / (luminance(emblem.colour) + 0.05) >= 4.5
        assert fromstring(emblem.icon).get("aria-hidden") == "true"


def test_the_page_its_key_and_the_picture_show_the_same_emblems():
    placed = [Counter("Kate", "C5"), Counter("Jin", "H12"), Counter("Sun", "H12", mine=True)]
    drawing, emblems = draw(STANDARD, "", counters=placed, label=""), emblems_of(STANDARD)
    for drawn in (html(drawing), html(drawing, "map_key"), picture_svg(drawing, "Day 1")):
        assert {name for name, each in emblems.items() if each.svg in drawn} == {
            "Kate",
            "Jin",
            "Sun",
        }
    assert "Sun (you) H12 Jin H12" in words(key(drawing))
