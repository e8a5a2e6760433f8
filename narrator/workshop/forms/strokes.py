"""A stroke of the painter, sent by its script or typed, and a change of size."""

import re
from typing import Any

from django import forms

from island.files.scenario_schema import cliff_ends
from island.locking import RefusedError
from island.rules.board import LARGEST_SIDE, Board, Terrain
from island.rules.phrases import a_or_an, capital
from island.rules.squares import Square, coordinates, square_at
from itineraries.forms.base import TypedField
from narrator.workshop import painting
from narrator.workshop.draft import FLAGS, Draft, board_of, words_of
from narrator.workshop.forms.fields import NameField, flag, read_squares

MOST_BOXES = 50
_BOX = re.compile(r"\b(\w+)\s*:\s*(\w+)")

TERRAINS = {terrain.name.lower(): terrain for terrain in Terrain}
TOOLS = {
    **{name: f"Paint {name}" for name in TERRAINS},
    "cliff": "Draw or remove cliffs",
    "place": "Mark a place",
    "start": "Put the start",
    "raft": "Put the raft",
    "move": "Move what is on a square",
    "erase": "Erase places and cliffs",
}
ANCHORS = {
    "Middle": (0.5, 0.5),
    "Top left": (0, 0),
    "Top right": (0, 1),
    "Bottom left": (1, 0),
    "Bottom right": (1, 1),
}


class StrokeForm(forms.Form):
    tool = forms.ChoiceField(label="Tool", choices=TOOLS.items())
    squares = TypedField(label="Squares", max_length=100_000)
    fill = flag("Fill the whole patch")
    name = NameField("The place’s name", required=False)
    safe, sanctuary, lair = flag("Safe"), flag("Sanctuary"), flag("Lair")

    def use_words(self, draft: Draft) -> None:
        words, ground = words_of(draft), board_of(draft).ground
        tools = TOOLS | {name: f"Paint {ground[each].name}" for name, each in TERRAINS.items()}
        tools["cliff"], tools["raft"] = f"Draw or remove {words.cliff}s", f"Put {words.goal}"
        tools["erase"] = f"Erase places and {words.cliff}s"
        self.fields["tool"].widget.choices = list(tools.items())
        cliff = capital(a_or_an(words.cliff))
        self[
            "squares"
        ].help_text = f"Like B2, C3:E5. {cliff} is C1|D1, and a move is from, then to."
        self["lair"].label = capital(words.lair)

    def apply(self, draft: Draft) -> str:
        try:
            return self._apply(draft, board_of(draft), self.cleaned_data)
        except forms.ValidationError as error:
            raise RefusedError(" ".join(error.messages)) from None

    def _apply(self, draft: Draft, board: Board, data: dict[str, Any]) -> str:
        tool, text = data["tool"], data["squares"]
        if tool == "cliff":
            return painting.toggle_cliffs(draft, _cliffs(board, text))
        squares = _squares(board, text)
        if tool in TERRAINS:
            if data["fill"]:
                squares = list(painting.patch(board, *_exactly(1, squares)))
            return painting.paint(draft, TERRAINS[tool], squares)
        if tool == "erase":
            return painting.erase(draft, squares)
        if tool == "move":
            return painting.move(draft, *_exactly(2, squares))
        [at] = _exactly(1, squares)
        if tool != "place":
            return painting.put(draft, tool, at)
        if not data["name"]:
            raise RefusedError("A place needs a name.")
        return painting.mark_place(draft, at, data["name"], {key: data[key] for key in FLAGS})


class SizeForm(forms.Form):
    columns = forms.IntegerField(label="Columns", min_value=1, max_value=LARGEST_SIDE)
    rows = forms.IntegerField(label="Rows", min_value=1, max_value=LARGEST_SIDE)
    anchor = forms.ChoiceField(label="Keep it at the", choices=[(a, a) for a in ANCHORS])

    def use_words(self, draft: Draft) -> None:
        self["anchor"].label = f"Keep {words_of(draft).world} at the"

    def apply(self, draft: Draft) -> str:
        data = self.cleaned_data
        return painting.resize(draft, data["rows"], data["columns"], ANCHORS[data["anchor"]])


class StrayCliffsForm(forms.Form):
    def apply(self, draft: Draft) -> str:
        return painting.drop_stray_cliffs(draft)


def _exactly(count: int, squares: list[Square]) -> list[Square]:
    if len(squares) != count:
        raise RefusedError(f"That tool takes {'one square' if count == 1 else 'two squares'}.")
    return squares


def _on(board: Board, squares: list[Square]) -> list[Square]:
    if off := [at for at in squares if at not in board]:
        corner = square_at(board.height - 1, board.width - 1)
        raise RefusedError(f"{off[0]} is off the map, which runs from A1 to {corner}.")
    return squares


def _squares(board: Board, text: str) -> list[Square]:
    """`C3:E5` is the box with those corners, as in a spreadsheet."""
    if len(boxes := set(_BOX.findall(text))) > MOST_BOXES:
        raise RefusedError(f"That is {len(boxes):,} boxes. A stroke takes {MOST_BOXES} at most.")
    squares = dict.fromkeys(_on(board, read_squares(_BOX.sub(" ", text))))
    for corners in boxes:
        ends = [coordinates(at) for at in _on(board, read_squares(",".join(corners)))]
        rows, columns = (range(min(line), max(line) + 1) for line in zip(*ends, strict=True))
        squares |= {square_at(row, column): None for row in rows for column in columns}
    return list(squares)


def _cliffs(board: Board, text: str) -> list[painting.Cliff]:
    try:
        cliffs = list(map(cliff_ends, re.findall(r"[^\s,;]+", re.sub(r" ?\| ?", "|", text))))
    except ValueError as error:
        raise RefusedError(str(error)[0].upper() + str(error)[1:]) from None
    _on(board, [at for ends in cliffs for at in ends])
    return cliffs
