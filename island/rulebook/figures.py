"""The boards that the page draws, and the moves that it tries on them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import cycle, islice

from island.rulebook.diagrams import Diagram, moves, reach
from island.rulebook.grounds import grounds_of, is_easy, is_standard, plainest
from island.rules.board import Board, Ground
from island.rules.clock import in_steps
from island.rules.phrases import capital
from island.rules.ruleset import STANDARD
from island.rules.scenario import Setting
from island.rules.squares import Square, square_at
from island.telling.words import listed

LONGEST_DRAWN_REACH = 4

_STANDARD_BOARD = Board((".",), cliffs=((Square("A1"), Square("B1")),))
_COAST = ("mmm..bo", "mm...bo", "m....bo", "....boo", "....boo", "...broo", "..brooo")
_ACROSS = "A2-B2 B2-C2 C2-D2"
_FORD = "A1-B1 B1-C1 B1-B2 B1-C2"


@dataclass(frozen=True, slots=True)
class Figure:
    diagram: Diagram
    title: str
    caption: str


def figures(setting: Setting | None = None) -> dict[str, Diagram]:
    """Those whose captions are in the templates."""
    board, rules = (setting.board, setting.rules) if setting else (_STANDARD_BOARD, STANDARD)
    return _figures(board, rules.reach, rules.words.cliff)


@lru_cache(maxsize=16)
def _figures(board: Board, squares: int, cliff: str) -> dict[str, Diagram]:
    drawn = dict(_island_figures(board)) if is_standard(board) else {}
    floor = ["bb" if is_standard(board) else plainest(board).terrain * 2] * 2
    ledge, wall = _scrap(board, floor, "A1-B1"), _scrap(board, floor, "A1-B1 A2-B2")
    drawn["cliff_side"] = moves(ledge, *_pairs("A1-B1 A1-A2"), cliff=cliff)
    drawn["cliff_end"] = moves(ledge, *_pairs("A1-B2"), cliff=cliff)
    drawn["cliff_wall"] = moves(wall, *_pairs("A1-B2"), cliff=cliff)
    if 1 <= squares <= LONGEST_DRAWN_REACH:
        drawn["range"] = _range(board, squares)
    return drawn


def _island_figures(board: Board) -> Iterator[tuple[str, Diagram]]:
    yield "level", _priced(board, ("..sb", "..sb"), "A1-B2 B2-C2 C2-D1")
    yield "mountain", _priced(board, (".mm.", ".mm."), _ACROSS)
    yield "shore", _priced(board, ("brro", "brro"), _ACROSS)
    yield "river", _priced(board, (".w..", ".www"), _FORD)


@lru_cache(maxsize=16)
def ground_figures(board: Board) -> tuple[Figure, ...]:
    """For a world of its own: one of all the easy terrains, and one of each other."""
    grounds = grounds_of(board)
    others = [_ground_figure(board, ground) for ground in grounds if not is_easy(ground)]
    if not (easy := [ground for ground in grounds if is_easy(ground)]):
        return tuple(others)
    row = "".join(ground.terrain for ground in islice(cycle(easy), 3))
    diagram = _priced(board, [row[0] + row] * 2, "A1-B2 B2-C2 C2-D1")
    names = capital(listed([ground.name for ground in easy]))
    caption = f"{names}: one step a square, straight or diagonally."
    return (Figure(diagram, "Easy going.", caption), *others)


def _ground_figure(board: Board, ground: Ground) -> Figure:
    letters = str.maketrans(".x", plainest(board).terrain + ground.terrain)
    rows, tried = ((".xx.", ".xx."), _ACROSS) if ground.along else ((".x..", ".xxx"), _FORD)
    if not ground.along:
        caption = "Cross wherever you like, but never from one such square to another."
    elif ground.cost == ground.onward:
        caption = f"Every square costs {in_steps(ground.cost)}."
    else:
        caption = f"It costs {in_steps(ground.cost)} to enter, then {in_steps(ground.onward)} each."
    diagram = _priced(board, [row.translate(letters) for row in rows], tried)
    return Figure(diagram, f"{capital(ground.name)}.", caption)


def _range(board: Board, squares: int) -> Diagram:
    """The coast, stretched to fit, in whichever of its terrains the map has."""
    side, middle = 2 * squares + 3, squares + 1
    shown, plain = [ground.terrain for ground in grounds_of(board)], plainest(board).terrain
    picks = [each * len(_COAST) // side for each in range(side)]
    rows = [[_COAST[row][column] for column in picks] for row in picks]
    drawn = ["".join(letter if letter in shown else plain for letter in row) for row in rows]
    edges = (
        f"{square_at(row, middle - 1)}-{square_at(row, middle)}" for row in (middle - 1, middle)
    )
    scrap = _scrap(board, drawn, " ".join(edges) if board.cliffs else "")
    return reach(scrap, square_at(middle, middle), squares)


def _priced(board: Board, rows: Iterable[str], tried: str) -> Diagram:
    return moves(_scrap(board, rows), *_pairs(tried), priced=True)


def _scrap(board: Board, rows: Iterable[str], cliffs: str = "") -> Board:
    """With the board's own costs and tiles."""
    return replace(board, rows=tuple(rows), cliffs=_pairs(cliffs))


def _pairs(text: str) -> tuple[tuple[Square, Square], ...]:
    pairs = (pair.split("-") for pair in text.split())
    return tuple((Square(one), Square(other)) for one, other in pairs)
