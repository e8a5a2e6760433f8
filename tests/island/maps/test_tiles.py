import re
from dataclasses import replace
from hashlib import sha256
from xml.etree.ElementTree import fromstring

import pytest

from island.maps import Counter, draw, symbols, terrain_svg
from island.maps.picture import picture, picture_svg
from island.maps.walls import doorways
from island.rules.board import STANDARD_GROUNDS, Board, Terrain, Tiles
from island.rules.ruleset import Ruleset, Words
from island.rules.scenario import Place, Setting
from tests.island.maps.charts import STANDARD, classed, html, key, patchwork, sheet, words
from tests.island.maps.test_picture import FONT

BUILT = [Tiles.SPACE, Tiles.INDOOR]
ISLAND_WORDS = "island|jungle|beach|mountain|rock|ocean|river|raft|smokie|kidnapped"
NAMES = ("deck", "garden", "crawlway", "cargo", "vacuum", "coolant", "sealed module")


def world(tiles):
    grounds = tuple(
        replace(ground, name=name) for ground, name in zip(STANDARD_GROUNDS, NAMES, strict=True)
    )
    board = Board((".bmrows", "......."), (("A1", "A2"),), grounds, tiles)
    said = Words(goal="the shuttle", cliff="bulkhead", lair="the core", taken="hauled off")
    places = (Place("G1", "Vault"), Place("A2", "Reactor", lair=True))
    setting = Setting(board, "D2", places, (), rules=Ruleset(words=said))
    return draw(setting, "", counters=[Counter("Jo", "B2", taken_from="F2")], label="")


def test_the_island_is_drawn_as_it_always_was():
    assert sha256(terrain_svg(STANDARD.board).encode()).hexdigest()[:16] == "2ebcca72ef48d720"


@pytest.mark.parametrize("tiles", BUILT)
@pytest.mark.parametrize("rows", [("o",), (".",), ("w", "m"), STANDARD.board.rows])
def test_every_map_is_a_whole_document_with_no_island_in_it(tiles, rows):
    svg = terrain_svg(Board(rows, tiles=tiles))
    ids = [part.get("id") for part in fromstring(svg).iter() if part.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#(\w+)', svg)) <= set(ids)
    assert not re.findall(f"{ISLAND_WORDS}|style", svg.lower())


@pytest.mark.parametrize("tiles", BUILT)
def test_each_terrain_has_a_look_of_its_own_whatever_it_is_called(tiles):
    assert len({terrain_svg(Board((terrain,), tiles=tiles)) for terrain in Terrain}) == len(Terrain)
    board = world(tiles).board
    assert terrain_svg(board) == terrain_svg(Board(board.rows, board.cliffs, tiles=tiles))


@pytest.mark.parametrize("tiles", BUILT)
def test_a_large_map_is_no_heavier_than_the_islands(tiles):
    board = patchwork(50, 50)
    assert len(terrain_svg(replace(board, tiles=tiles))) < len(terrain_svg(board))


@pytest.mark.parametrize("tiles", BUILT)
def test_a_wall_lies_on_the_border_between_its_squares(tiles):
    board = Board(("..", ".."), (("B1", "A1"), ("B1", "B2")), tiles=tiles)
    line = fromstring(terrain_svg(board)).find(".//*[@id='cliffs']")
    assert line.get("d") == "M70 30v40M70 70h40"


@pytest.mark.parametrize(
    ("walls", "doors"),
    [
        ("A2|A3 B2|B3 D2|D3 E2|E3", [((2, 2), (2, 3))]),
        ("A2|A3 B2|B3 C2|C3 D2|D3", [((2, 4), (2, 5))]),
        ("A2|A3 B2|B3 E2|E3", []),  # too wide for a door
        ("A2|A3 B2|B3 C2|C3 D2|D3 E2|E3", []),
        # A corridor between four rooms.
        ("A2|A3 A3|A4 B2|B3 C2|C3 B2|C2 B1|C1 B3|B4 C3|C4 B4|C4 B5|C5", []),
    ],
)
def test_a_doorway_is_a_gap_of_one_square(walls, doors):
    cliffs = tuple(tuple(wall.split("|")) for wall in walls.split())
    assert doorways(Board((".....",) * 5, cliffs)) == doors


@pytest.mark.parametrize(
    ("taken", "rows"), [(("A2", "C2"), {"1"}), (("A1", "B1", "C1", "A2", "C2"), {"3"})]
)
def test_a_name_leaves_its_room_only_when_counters_fill_it(taken, rows):
    walls = tuple((f"{column}2", f"{column}3") for column in "ABC")
    board = Board(("...",) * 4, walls, tiles=Tiles.INDOOR)
    setting = Setting(board, "B2", (Place("B2", "The Long Gallery"),), ())
    (site,) = draw(setting, "", counters=[Counter(at, at) for at in taken], label="").sites
    assert " ".join(line.text for line in site.label.lines) == "Long Gallery"
    assert {at[1:] for at in site.label.covers} == rows


@pytest.mark.parametrize("tiles", Tiles)
def test_every_word_is_the_worlds_own(tiles):
    drawing = world(tiles)
    terrains, signs, *_ = ([words(entry) for entry in part] for part in key(drawing))
    assert terrains[2] == "Crawlway 2 steps to enter, then 1 step"
    assert terrains[-1] == "Bulkhead cannot be crossed"
    assert signs == ["Shuttle", "Core", "Sealed module", "Hauled off"]
    flags = [words(flag) for flag in classed(key(drawing), "map-key-flag")]
    assert flags == ["sealed module", "core", "shuttle"]
    assert "Jo was hauled off from F2 to B2" in words(sheet(drawing))
    printed = words(fromstring(picture_svg(drawing, "Day 1")))
    shown = html(drawing) + html(drawing, "map_key") + printed
    assert not re.findall(ISLAND_WORDS, shown.lower())
    assert symbols.RAFT.glyph not in shown


def test_each_tile_set_makes_its_own_picture_and_key():
    drawings = [world(tiles) for tiles in Tiles]
    assert len({picture(drawing, "Day 1", FONT) for drawing in drawings}) == len(Tiles)
    assert len({drawing.swatches[0] for drawing in drawings}) == len(Tiles)
    assert len({drawing.place_symbols[0].glyph for drawing in drawings}) == len(Tiles)
