"""A draft's map, with everything on it that its author has placed."""

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from island.maps import Counter, Drawing, Mark, Trail, draw, terrain_svg
from island.maps.key import Swatch, swatch
from island.rules.board import Board, Terrain
from island.rules.scenario import Place
from island.rules.squares import column_letters
from narrator.workshop.draft import (
    FLAGS,
    Draft,
    anchors,
    board_of,
    kind_of,
    name_of,
    setting_of,
    squares_of,
    title_of,
    words_of,
)


def chart(draft: Draft) -> Drawing:
    """What lies off the map is left out, for the check to name."""
    setting = setting_of(draft)
    board = setting.board
    places = tuple(
        Place(place["at"], name_of(place), *(place.get(flag, False) for flag in FLAGS))
        for place in draft.get("places", ())
        if place.get("at") in board
    )
    starts = [("Start", draft), *((name_of(role), role) for role in draft.get("cast", ()))]
    return draw(
        replace(setting, places=places),
        terrain_picture(board),
        counters=[
            Counter(name, its["start"]) for name, its in starts if its.get("start", "") in board
        ],
        trails=[way for way in _passages(draft) if way.start in board and way.squares[0] in board],
        marks=[mark for mark in _marks(draft) if mark.at in board],
        label=f"The map of {title_of(draft)}",
    )


@lru_cache(maxsize=16)
def terrain_picture(board: Board) -> str:
    """Inside the page, since a terrain's own address is public."""
    return f"data:image/svg+xml;base64,{b64encode(terrain_svg(board).encode()).decode()}"


def palette(board: Board) -> dict[Terrain, Swatch]:
    """Every terrain as this board has it, whether or not it is on the map yet."""
    return {terrain: swatch(terrain, board) for terrain in Terrain}


def _marks(draft: Draft) -> Iterator[Mark]:
    for secret in draft.get("secrets", ()):
        for at in squares_of(secret.get("at")):
            yield Mark(at, kind_of(secret), name_of(secret))
    for role in draft.get("cast", ()):
        for at in squares_of(role.get("clue")):
            yield Mark(at, "clue", f"{name_of(role)}’s clue")
    for piece in draft.get("evidence", ()):
        for at in squares_of(piece.get("at")):
            yield Mark(at, "evidence", name_of(piece))


def _passages(draft: Draft) -> Iterator[Trail]:
    """Only from a fork with one square: those that are left to the deal would hide the map."""
    for secret in draft.get("secrets", ()):
        if len(squares := squares_of(secret.get("at"))) == 1:
            for option in secret.get("options", ()):
                if option.get("to"):
                    yield Trail(squares[0], (option["to"],))


def grid_of(draft: Draft) -> dict[str, Any]:
    """What a page's script needs to name a square, and to say what is on it."""
    board = board_of(draft)
    return {
        "columns": [column_letters(column) for column in range(board.width)],
        "rows": board.rows,
        "terrains": {terrain.value: each.name for terrain, each in palette(board).items()},
        "cliff": words_of(draft).cliff,
        "cliffs": board.cliffs,
        "things": [
            (at, what) for its, key, what in anchors(draft) for at in squares_of(its.get(key))
        ],
    }
