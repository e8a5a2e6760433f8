"""The little pictures of a space station."""

from island.maps.geometry import circle, oblong
from island.maps.motifs import Motif, Shape, placed, turned
from island.rules.board import Terrain

_SEAM, _IRON = "#93a3b8", "#3b4152"

PLATING = (
    Shape("M-14-18h28l4 4v28l-4 4h-28l-4-4v-28z", "#c9d4e1", "#a9b7c9", ".8"),
    Shape("M-17 13v-26.5l3.5-3.5H13", stroke="#e4ebf3"),
    Shape("M-13-13h.1M13-13h.1M-13 13h.1M13 13h.1", stroke=_SEAM, width="1.8"),
)
GLAZING = (
    Shape("M-20 4L4-20h9L-20 13zM-20 17L17-20h3L-20 20z", "#ffffff40"),
    Shape("M-20-20h40v40h-40z", stroke="#effff9", width="2.5"),
)
GRATING = (
    Shape(
        "".join(f"M{at}-20v40M-20 {at}h40" for at in range(-16, 20, 8)),
        stroke="#727097",
        width=".8",
    ),
)
BAY = (Shape("M-17-11v-6h6M11-17h6v6M17 11v6h-6M-11 17h-6v-6", stroke="#fff6dc", width="1.4"),)
PLANET = (
    Shape("M-43 14A45 11-18 0 1 43-14", stroke="#b9a893", width="4"),
    Shape(circle(0, 0, 25), "#d99562"),
    *turned(
        (Shape("M-20-15q20 6 40 0l4 8q-24 7-48 0zM-23 10q23 7 46 0l-3 5q-20 6-40 0z", "#f0c596"),),
        -18,
    ),
    Shape("M5-24.5A25 25 0 1 1-13 21.3A29 29 0 0 0 5-24.5z", "#1a144080"),
    Shape("M-43 14A45 11-18 0 0 43-14", stroke="#d9c6a5", width="4"),
    Shape("M-3.5-43v-9l7 9v-9M-5-33l5-5 5 5", stroke="#8fd8f2", width="1.6"),
)

_VENT = (Shape("M-7-5H7M-7-1.7H7M-7 1.7H7M-7 5H7", stroke=_SEAM, width="1.4"),)
_PANEL = (Shape("M-18 5H-3l7-7H18", stroke="#a9b7c9"),)
_LAMP = (Shape("M-6 0H6", stroke=_SEAM, width="5"), Shape("M-6 0H6", stroke="#f2fdff", width="3"))


def _tray(y: int, leaf: str, fruit: str) -> Motif:
    return (
        Shape(oblong(-14, y - 4, 28, 8), "#2f6b58", "#eafff5", "1.2"),
        Shape("".join(circle(x, y - 0.5, 4) for x in (-9, 0, 9)), leaf, "#2b7447", ".7"),
        Shape(f"M-10 {y - 1.5}h.1m9.9 2h.1m.9-3h.1m8.9 2h.1", stroke=fruit, width="1.8"),
    )


_PLANTER = (
    Shape(circle(0, 0, 11.5), "#2f6b58", "#eafff5", "1.2"),
    Shape(
        "M0 0q-7-7 0-14q7 7 0 14q5-9 13-4q-4 8-13 4q10 1 8 11q-9-1-8-11q1 10-8 11q-2-10 8-11"
        "q-9 4-13-4q8-5 13 4z",
        "#6cc56a",
        "#2b7447",
        ".7",
    ),
)
_FAN = (
    Shape(circle(0, 0, 11), _IRON, "#dcdcf0", "2"),
    Shape("M0 0q-6-7 2-9zM0 0q7-6 9 2zM0 0q6 7-2 9zM0 0q-7 6-9-2z", "#b9bad8", "#b9bad8"),
    Shape(circle(0, 0, 2), "#ffc93c"),
)
_TANK = (
    Shape("M-7 0H7", stroke=_IRON, width="14"),
    Shape("M-7 0H7", stroke="#cfd0e6", width="12"),
    Shape("M-5-6V6M5-6V6", stroke="#6c6a92", width="1.4"),
    Shape("M-8-3H8", stroke="#ffffffb0", width="1.3"),
)
_VALVE = (Shape(circle(0, 0, 4.5) + "M-4.5 0h9M0-4.5v9", "#ffe9dc", "#b5382a", "1.6"),)


def _pipe(path: str, colour: str) -> Motif:
    return Shape(path, stroke=_IRON, width="5.5"), Shape(path, stroke=colour, width="3.5")


_PIPES = (
    *_pipe("M-14-9H4q5 0 5 5V14", "#e9a45c"),
    *_pipe("M-14 0h9q5 0 5 5v9", "#dcdcf0"),
    Shape("M-9-12v6M6 8h6M-10-3v6", stroke=_IRON, width="1.6"),
)


def _container(colour: str) -> Motif:
    return (
        Shape(oblong(-11, -4, 26, 12), "#5a431f50"),
        Shape(oblong(-13, -6, 26, 12), colour, _IRON),
        Shape("M-9-4v8m4.5-8v8M0-4v8m4.5-8v8M9-4v8", stroke="#00000045", width="1.2"),
    )


_BOX = (
    Shape(oblong(-4, -4, 12, 12), "#5a431f50"),
    Shape(oblong(-6, -6, 12, 12), "#eef1f4", _IRON),
    Shape("M0-6V6M-6 0H6", stroke="#d9772f", width="1.5"),
)
_ORANGE, _BLUE, _OLIVE = map(_container, ("#e2823a", "#4f8fc0", "#7fa06b"))
_STARS = (
    Shape("M-12-9h.1M9 11h.1", stroke="#e8efff", width="1.7"),
    Shape("M6-13h.1M-5 6h.1M14-2h.1", stroke="#8496cc", width="1.1"),
)
_GLINT = (Shape("M0-5Q.6-.6 5 0Q.6 .6 0 5Q-.6 .6-5 0Q-.6-.6 0-5z", "#fff3cf"),)
_BUBBLES = (
    Shape(circle(-3, 2, 3) + circle(4, -4, 1.8) + circle(5, 5, 1.2), "#b8f7ff", "#f4feff", ".8"),
)
_AIRLOCK = (
    Shape(oblong(-18, -18, 36, 36), "#ffc93c", "#20243a", "1.2"),
    Shape(
        "M-18-18h6l-6 6zM-6-18h6l-18 18v-6zM6-18h6l-30 30v-6zM18-18v6l-30 30h-6z"
        "M18-6v6L0 18h-6zM18 6v6l-6 6H6z",
        "#20243a",
    ),
    Shape(oblong(-14, -14, 28, 28), "#c23a2b", "#20243a"),
    Shape(
        circle(0, 0, 9.5) + circle(0, 0, 3) + "M0-9.5V-3M-8.2 4.7l5.6-3.2M8.2 4.7 2.6 1.5",
        "#8f2118",
        "#fbe3d2",
        "1.5",
    ),
)

MOTIFS: dict[Terrain, tuple[Motif, ...]] = {
    Terrain.JUNGLE: (_VENT, _PANEL, turned(_PANEL, 90), _LAMP, (), (), (), (), ()),
    Terrain.BEACH: (
        _tray(-7, "#6cc56a", "#d8f5a2") + _tray(7, "#4fb061", "#ff8a70"),
        _tray(-7, "#4fb061", "#ffe27a") + _tray(7, "#86d06f", "#e9ffd0"),
        _PLANTER,
    ),
    Terrain.MOUNTAIN: (
        _pipe("M-15 12H15", "#e9a45c") + placed(_FAN, 0, -3),
        _PIPES + placed(_VALVE, -9, 10),
        placed(_PIPES, 0, 0, flip=True) + placed(_FAN, 10, 10, 0.5),
        _pipe("M-15 10H8V-6", "#e9a45c") + placed(_TANK, 0, -7) + placed(_VALVE, -4, 10),
    ),
    Terrain.ROCK: (
        placed(_ORANGE, -1, -7) + placed(_BLUE, 1, 7),
        turned(placed(_BLUE, 0, -7) + placed(_BOX, -7, 7) + placed(_BOX, 7, 7, 0.8), -90),
        placed(_BOX, -6, -7) + placed(_OLIVE, 0, 7),
        turned(placed(_OLIVE, 1, -7) + placed(_ORANGE, -1, 7), -90),
    ),
    Terrain.OCEAN: (
        _STARS + placed(_GLINT, 2, -3),
        *(turned(_STARS, angle) for angle in range(0, 360, 50)),
        placed(_GLINT, -4, 5, 0.55),
    ),
    Terrain.RIVER: (_BUBBLES, turned(_BUBBLES, 120), turned(_BUBBLES, 240)),
    Terrain.STATION: (_AIRLOCK,),
}
