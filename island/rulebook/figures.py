"""The boards that the page draws, and the moves that it tries on them."""

from functools import cache

from island.rulebook.diagrams import Diagram, moves, reach
from island.rules.board import Board
from island.rules.squares import Square


@cache
def figures() -> dict[str, Diagram]:
    sand = ("bb", "bb")
    ledge, wall = Board(sand, _pairs("A1-B1")), Board(sand, _pairs("A1-B1 A2-B2"))
    coast = Board(
        ("mmm..bo", "mm...bo", "m....bo", "....boo", "....boo", "...broo", "..brooo"),
        _pairs("C3-D3 C4-D4"),
    )
    return {
        "level": moves(Board(("..sb", "..sb")), *_pairs("A1-B2 B2-C2 C2-D1"), priced=True),
        "mountain": moves(Board((".mm.", ".mm.")), *_pairs("A2-B2 B2-C2 C2-D2"), priced=True),
        "shore": moves(Board(("brro", "brro")), *_pairs("A2-B2 B2-C2 C2-D2"), priced=True),
        "river": moves(Board((".w..", ".www")), *_pairs("A1-B1 B1-C1 B1-B2 B1-C2"), priced=True),
        "cliff_side": moves(ledge, *_pairs("A1-B1 A1-A2")),
        "cliff_end": moves(ledge, *_pairs("A1-B2")),
        "cliff_wall": moves(wall, *_pairs("A1-B2")),
        "range": reach(coast, Square("D4")),
    }


def _pairs(text: str) -> tuple[tuple[Square, Square], ...]:
    pairs = (pair.split("-") for pair in text.split())
    return tuple((Square(one), Square(other)) for one, other in pairs)
