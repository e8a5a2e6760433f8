import os
import subprocess
import sys
from xml.etree.ElementTree import fromstring

import pytest

from island.maps import terrain_svg
from island.rules.board import Board, Tiles
from tests.island.maps.charts import ROOT, STANDARD, patchwork

SVG = "{http://www.w3.org/2000/svg}"


def path(board, name):
    return fromstring(terrain_svg(board)).find(f".//*[@id='{name}']")


@pytest.mark.parametrize(("columns", "rows"), [(1, 1), (1, 9), (20, 22), (100, 100)])
def test_every_size_is_a_whole_document_with_a_motif_on_each_square(columns, rows):
    board = patchwork(columns, rows)
    picture = fromstring(terrain_svg(board))
    assert picture.get("viewBox") == f"0 0 {columns * 40 + 60} {rows * 40 + 60}"
    uses = list(picture.iter(f"{SVG}use"))
    assert {use.get("href")[1:] for use in uses} <= {part.get("id") for part in picture.iter()}
    motifs = [use.get("href").strip("#0123456789") for use in uses if use.get("x")]
    assert motifs == [terrain.name.lower() for terrain in board.terrain.values()]


def test_coordinates_are_on_both_edges():
    texts = [text.text for text in fromstring(terrain_svg(patchwork(27, 2))).iter(f"{SVG}text")]
    assert [texts.count(name) for name in ("A", "Z", "AA", "AB", "2", "3")] == [2, 2, 2, 0, 2, 0]


@pytest.mark.parametrize(
    ("cliff", "line"),
    [
        (("A1", "B1"), "M70 30L70 70"),
        (("B1", "A1"), "M70 30L70 70"),
        (("B1", "B2"), "M110 70L70 70"),
    ],
)
def test_a_cliff_lies_on_the_border_between_its_squares(cliff, line):
    assert path(Board(("..", ".."), (cliff,)), "cliffs").get("d") == line


def test_every_cliff_is_drawn_and_no_more():
    assert path(STANDARD.board, "cliffs").get("d").count("M") == len(STANDARD.board.cliffs)
    assert path(Board(("..",)), "cliffs") is None


def test_rivers_join_diagonally():
    assert path(Board(("....", ".w..", "..w.", "....")), "joins").get("d") == "M90 90l40 40"


def test_land_has_a_coast_for_each_island_and_lake():
    board = Board(("ooooooo", "o...o.o", "o.o.ooo", "o...ooo", "ooooooo"))
    assert path(board, "land").get("d").count("Z") == 3


def test_the_standard_map_is_small_and_needs_no_styles():
    picture = terrain_svg(STANDARD.board)
    assert len(picture.encode()) < 120_000
    assert "style" not in picture


@pytest.mark.parametrize("tiles", Tiles)
def test_every_process_draws_the_same_picture(tiles):
    board = Board(patchwork(8, 8).rows, (("A1", "A2"), ("C1", "C2"), ("E4", "F4")), tiles=tiles)
    source = f"Board({board.rows}, {board.cliffs}, tiles=Tiles('{tiles}'))"
    script = f"from island.maps.terrain import *; print(terrain_svg({source}), end='')"
    environment = {**os.environ, "PYTHONHASHSEED": "1"}
    drawn = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment)
    assert drawn.decode().splitlines() == terrain_svg(board).splitlines()
