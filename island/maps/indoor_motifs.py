"""The little pictures of a country house."""

from island.maps.geometry import circle, oblong
from island.maps.motifs import Motif, Shape, placed, turned
from island.rules.board import Terrain

_EDGE, _SHADOW, _GILT = "#43291a", "#2a160c40", "#e2c272"

BOARDS = (
    Shape(oblong(-20, -12, 28, 8) + oblong(-4, 12, 24, 8) + oblong(12, -4, 8, 8), "#ffffff1c"),
    Shape(oblong(-8, -20, 28, 8) + oblong(-20, 4, 18, 8), "#7a4a1a14"),
    Shape(
        "M-20-12h40M-20-4h40M-20 4h40M-20 12h40M-8-20v8M8-12v8M12-4v8M-2 4v8M-4 12v8",
        stroke="#7a4a1a30",
        width=".7",
    ),
    Shape(oblong(-20, -20, 40, 40), stroke="#7a4a1a48", width="1.4"),
)
WEAVE = (
    Shape("M0-20L20 0 0 20-20 0z", "#6a9c86", "#8db8a0", ".8"),
    Shape("M0 0q-4-4 0-8q4 4 0 8q4-4 8 0q-4 4-8 0q4 4 0 8q-4-4 0-8q-4 4-8 0q4-4 8 0z", "#d8d2a0"),
    Shape("".join(circle(x, y, 2.5) for x in (-20, 20) for y in (-20, 20)), "#c9c48f"),
)
TREADS = (
    Shape("".join(oblong(-20, y, 40, 3) for y in range(-20, 20, 8)), "#2a160c38"),
    Shape("".join(f"M-20 {y}h40" for y in range(-20, 21, 8)), stroke="#2a160c90", width=".9"),
    Shape("".join(f"M-20 {y}h40" for y in range(-13, 20, 8)), stroke="#ffffff60", width=".9"),
)
# At the top of a square, drawn up to a table.
CHAIR = (
    Shape("M-6-12.5V-16q6-3 12 0v3.5z", "#a8403a", _EDGE),
    Shape("M-6.5-16.5q6.5-3.5 13 0", stroke=_EDGE, width="2.2"),
    Shape(circle(0, -7.3, 3), "#fff", "#7d93ad", ".9"),
    Shape("M-5-9.5v4M5-9.5v4", stroke="#8a8f98", width=".8"),
)
CANDLE = (
    Shape(circle(0, 0, 4.5), "#ffd45e70"),
    Shape(circle(0, 0, 1.7), "#ffb81f", "#9a6a14", ".6"),
)
WEATHERVANE = (
    Shape(circle(0, 4, 31) + circle(0, 4, 27), stroke="#b9ad8c", width=".8"),
    Shape("M-38 4h11M38 4H27M0 31v11M0-23v-10M-3.5-45v-8l7 8v-8", stroke="#d9c58f", width="1.5"),
    Shape("M0-42l5 11-5-3-5 3z", "#d9c58f"),
    Shape("M3-15A19 19 0 1 0 17 13A16 16 0 0 1 3-15z", "#f3e9c6"),
    Shape("M11-8l1.3 4.2 4.2 1.3-4.2 1.3L11 3 9.7-1.2 5.5-2.5l4.2-1.3z", "#f3e9c6"),
)

_ARMCHAIR = (
    Shape(oblong(-6, -5, 16, 15), _SHADOW),
    Shape("M-8 7V-4q0-4 4-4h8q4 0 4 4V7z", "#8f3a34", _EDGE),
    Shape("M-4.5 8V-3.5h9V8z", "#c4655a", _EDGE, ".7"),
)
_SOFA = (
    Shape(oblong(-12, -4, 28, 13), _SHADOW),
    Shape("M-14 6V-3q0-4 4-4h20q4 0 4 4v9z", "#3d5f85", _EDGE),
    Shape("M-10.5 7V-2.5h21V7zM0-2.5V7", "#6c91b8", _EDGE, ".7"),
)
_CRATE = (
    Shape(oblong(-5, -5, 14, 14), _SHADOW),
    Shape(oblong(-7, -7, 14, 14), "#e6c58a", _EDGE),
    Shape(oblong(-4.5, -4.5, 9, 9) + "l9 9m0-9-9 9", stroke="#8a5f2e"),
)
_BARREL = (
    Shape(circle(1.5, 2, 6.5), _SHADOW),
    Shape(circle(0, 0, 6.5), "#c08f55", _EDGE, "1.2"),
    Shape(circle(0, 0, 4.5) + "M-1.5-4v8M1.5-4v8", stroke="#6d4523", width=".7"),
)
_TRUNK = (
    Shape(oblong(-9, -4, 22, 12), _SHADOW),
    Shape(oblong(-11, -6, 22, 12), "#4c6b4f", _EDGE),
    Shape("M-6-5.5v11M6-5.5v11M0 3v2.5", stroke=_GILT, width="1.6"),
)
_LAMP = (
    Shape(circle(1.5, 2, 6), _SHADOW),
    Shape(circle(0, 0, 6), "#6d4026", _EDGE),
    Shape(circle(0, 0, 3.4), "#ffe9a6", "#d9a441"),
)
_BOOKS = (
    Shape(oblong(-14, -4.5, 28, 9), "#54311d", _EDGE),
    Shape("M-11-2v4M-2-2v4M8-2v4", stroke="#d9695a", width="2.2"),
    Shape("M-8-2v4M1-1v3M11-2v4", stroke="#ecd9a4", width="2.2"),
    Shape("M-5-1v3M4.5-2v4", stroke="#7fb0a0", width="2.2"),
)
_FIR = (
    Shape("M-8 12a9 2.4 0 1 0 18 0a9 2.4 0 1 0-18 0", "#2b3c61"),
    Shape("M0 8v4", stroke="#1b2438", width="2.2"),
    Shape("M0-14l6 8H3.5l5 7H5l6 8h-22l6-8h-3.5l5-7H-6z", "#1c3a44", "#162a3b", ".8"),
    Shape(
        "M0-14l4 5.5-3-1-2 2-4 .5zM-3.5-4L1-3-3-1-7 0zM-5 3l6 1-4 2-6 1.5zM4-2l3 2.5-4-1z",
        "#c9d9ef",
    ),
)
_DRIFT = (Shape("M-11 3q6-6 13-2t9 0", stroke="#6f86b3", width="1.3"),)
_FLAKES = (Shape("M-12-10h.1M3-13h.1M12-4h.1M-5 10h.1M10 12h.1", stroke="#b9cae8", width="1.6"),)
_STRONGROOM = (
    Shape(oblong(-19, -19, 38, 38), "#8e2a35", "#4c1119"),
    Shape(
        "M-11-15.5h22q0 4.5 4.5 4.5v22q-4.5 0-4.5 4.5h-22q0-4.5-4.5-4.5v-22q4.5 0 4.5-4.5z",
        stroke=_GILT,
        width="1.2",
    ),
    Shape(circle(0, 0, 9.5), _GILT, "#4c1119"),
    Shape("M-1.5 0a3.3 3.3 0 1 1 3 0L3 6H-3z", "#3a1016"),
)

MOTIFS: dict[Terrain, tuple[Motif, ...]] = {
    Terrain.ROCK: (
        placed(_ARMCHAIR, -6, -5) + placed(_CRATE, 8, 8, 0.9),
        placed(_CRATE, -7, -7) + placed(_BARREL, 9, -4, 0.9) + placed(_CRATE, -1, 9, 0.8),
        placed(_SOFA, 0, -7) + placed(_LAMP, 7, 9, 0.9),
        placed(_BOOKS, 0, -10) + turned(placed(_ARMCHAIR, 0, -6, 0.95), 160),
        placed(_TRUNK, -2, 8) + placed(_BARREL, -7, -8) + placed(_CRATE, 8, -7, 0.8),
        turned(placed(_BOOKS, 0, -10) + placed(_TRUNK, 1, 6), -90),
    ),
    Terrain.OCEAN: (
        _FLAKES + placed(_FIR, 0, 0),
        placed(_FIR, 6, -4, 0.7) + placed(_FIR, -4, 2, 0.9),
        _FLAKES + _DRIFT,
        turned(_FLAKES, 90),
        turned(_FLAKES, 200) + placed(_DRIFT, 0, 4, 0.8, flip=True),
        turned(_FLAKES, 300),
    ),
    Terrain.RIVER: (CANDLE,),
    Terrain.STATION: (_STRONGROOM,),
}
