import struct
from dataclasses import replace
from xml.etree.ElementTree import fromstring

from island.maps import Counter, draw
from island.maps.picture import picture, picture_svg
from tests.island.maps.charts import ROOT, STANDARD, patchwork

FONT = ROOT / "narrator/static/vendor/fraunces/fraunces-latin-600-normal.ttf"


def drawing(*counters, setting=STANDARD):
    return draw(setting, "", counters=counters, label="")


def texts(drawn):
    root = fromstring(picture_svg(drawn, "Day 1"))
    return " ".join(text.text for text in root.findall(".//{*}text"))


def size(png):
    assert png.startswith(b"\x89PNG\r\n\x1a\n")
    return struct.unpack(">II", png[16:24])


def test_it_names_every_place_counter_and_kidnapping():
    drawn = drawing(Counter("Ana", "C3"), Counter("Ben", "C3"), Counter("Cy", "H8", False, "E5"))
    words = texts(drawn)
    assert "Ana, Ben: C3" in words
    assert "Cy was kidnapped from E5 to H8" in words
    assert [place.name for place in STANDARD.places if place.name not in words] == []


def test_a_name_is_only_ever_text():
    assert "<image/> & co: C3" in texts(drawing(Counter("<image/> & c\x00o", "C3")))


def test_words_are_drawn_with_no_system_font():
    drawn = drawing(setting=replace(STANDARD, board=patchwork(4, 4), places=(), raft="A1"))
    first, second = (picture(drawn, title, FONT) for title in ("Day 1", "Day 2"))
    assert size(first) == size(second)
    assert size(first)[0] == 840
    assert first != second


def test_a_huge_map_is_scaled_down():
    drawn = drawing(setting=replace(STANDARD, board=patchwork(60, 6), places=(), raft="A1"))
    assert size(picture(drawn, "Day 1", FONT))[0] == 3000
