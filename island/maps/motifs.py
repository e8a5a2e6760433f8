"""The colour of each of the island's terrains, and little pictures to tell it without colour."""

from dataclasses import dataclass, replace

from island.maps.geometry import circle
from island.rules.board import Terrain

COLOURS = {
    Terrain.JUNGLE: "#8ab56c",
    Terrain.BEACH: "#f3dc8c",
    Terrain.MOUNTAIN: "#cfa574",
    Terrain.ROCK: "#a4a7a4",
    Terrain.OCEAN: "#17486b",
    Terrain.RIVER: "#9bd7ee",
    Terrain.STATION: "#c23a2b",
}


@dataclass(frozen=True, slots=True)
class Shape:
    path: str
    fill: str = "none"
    stroke: str = "none"
    width: str = "1"
    transform: str = "scale(1)"

    @property
    def svg(self) -> str:
        return (
            f'<path d="{self.path}" fill="{self.fill}" stroke="{self.stroke}" '
            f'stroke-width="{self.width}" transform="{self.transform}"/>'
        )


Motif = tuple[Shape, ...]


def placed(motif: Motif, x: int, y: int, size: float = 1, *, flip: bool = False) -> Motif:
    transform = f"matrix({-size if flip else size} 0 0 {size} {x} {y})"
    return tuple(replace(shape, transform=transform) for shape in motif)


def turned(motif: Motif, angle: int) -> Motif:
    return tuple(replace(each, transform=f"rotate({angle}) {each.transform}") for each in motif)


_TREE = (
    Shape("M-6 10a7 2 0 1 0 14 0a7 2 0 1 0-14 0", "#79a55e"),
    Shape("M0 3v7", stroke="#44683a", width="1.8"),
    Shape(
        "M-5 5a4.4 4.4 0 0 1-1.5-8.5a6.6 6.6 0 0 1 13 0a4.4 4.4 0 0 1-1.5 8.5z",
        "#679d56",
        "#4b7d45",
    ),
    Shape("M-3.5-3a3.6 3.6 0 0 1 4-3.2", stroke="#a9cf86", width="1.3"),
)
_PALM = (
    Shape("M-7 11a6 1.8 0 1 0 12 0a6 1.8 0 1 0-12 0", "#79a55e"),
    Shape("M-2 11q0-9 3-15", stroke="#56663a", width="1.8"),
    Shape(
        "M1-4q-8-5-12 3q6-3 12-3q-3-9-10-6q6 1 10 6q2-9 9-7q-6 2-9 7q8-5 11 3q-5-3-11-3"
        "q7 2 6 9q-2-6-6-9q-8 2-7 9q2-6 7-9z",
        "#58914d",
        "#4b7d45",
        ".8",
    ),
)
_FERN = (Shape("M0 3q-1-4-4-5M0 3v-7M0 3q1-4 4-5", stroke="#558a49", width="1.2"),)
_PEAK = (
    Shape("M-15 10L-7-3l2 1L0-12l6 11 2-1 7 12z", "#e8cda0"),
    Shape("M0-12l6 11 2-1 7 12H3l-3-6 2-5-3-4z", "#a67a4c"),
    Shape("M-15 10L-7-3l2 1L0-12l6 11 2-1 7 12M-7 4l-2 4", stroke="#6f4d2c", width="1.3"),
)
_BOULDER = (
    Shape("M-8 5l1-7 5-4 6 1 4 5v5z", "#cdcfca"),
    Shape("M4-5l4 5v5H0l3-4z", "#868b8b"),
    Shape("M-8 5l1-7 5-4 6 1 4 5v5z", stroke="#555c5d", width="1.2"),
)
_WAVE = (Shape("M-10 1q3.5 0 5-4q1.5 4 5 4t5-4q1.5 4 5 4", stroke="#5c93b3", width="1.3"),)
_RIPPLE = (Shape("M-7 0q2.3-3 4.7 0t4.6 0 4.7 0", stroke="#4a9cc4", width="1.4"),)
_SAND = (
    Shape(
        "M-12-9h.1M-3-12h.1M9-10h.1M-7-2h.1M3-4h.1M13 0h.1M-13 6h.1M-2 5h.1M7 8h.1M-6 12h.1",
        stroke="#bf9a42",
        width="1.9",
    ),
)
_SHELL = (Shape("M0 4l-5-5a5.5 5.5 0 0 1 10 0zM0 4l-2-8M0 4l2-8", "#fdf3d2", "#bf9a42"),)
_HATCH = (
    Shape("M-5-12H5l7 7V5l-7 7H-5l-7-7V-5z", "#8f2118", "#fbe3d2", "1.6"),
    Shape(circle(0, 0, 5) + "M-8 0H8M0-8V8", stroke="#fbe3d2", width="1.5"),
)

MOTIFS: dict[Terrain, tuple[Motif, ...]] = {
    Terrain.JUNGLE: (
        placed(_TREE, -6, -4, 0.9) + placed(_TREE, 6, 3),
        placed(_TREE, 6, -5, 0.8) + placed(_TREE, -5, 2, 1.05),
        placed(_PALM, 1, 0, 1.15) + placed(_FERN, -11, 9),
        placed(_TREE, 7, -4, 0.8) + placed(_PALM, -4, 2, flip=True),
        placed(_TREE, -2, -1, 1.2) + placed(_FERN, 11, 9),
        placed(_TREE, -5, -2, 0.85) + placed(_FERN, 8, 8) + placed(_FERN, 10, -6, 0.8),
        placed(_FERN, -9, -7) + placed(_TREE, 4, 1),
        placed(_PALM, -5, -2, 0.9) + placed(_PALM, 6, 4, 0.85, flip=True),
    ),
    Terrain.BEACH: (
        _SAND,
        placed(_SAND, 0, 0, flip=True),
        placed(_SAND, 0, 0, -1),
        _SAND + placed(_SHELL, 4, 2, 0.8),
    ),
    Terrain.MOUNTAIN: (
        placed(_PEAK, 0, 0, 1.05),
        placed(_PEAK, 6, -4, 0.7) + placed(_PEAK, -3, 3, 0.85),
        placed(_PEAK, -6, -3, 0.7) + placed(_PEAK, 3, 3, 0.9),
    ),
    Terrain.ROCK: (
        placed(_BOULDER, -4, -5) + placed(_BOULDER, 6, 7, 0.75),
        placed(_BOULDER, 5, -6, 0.7) + placed(_BOULDER, -3, 5, 1.1),
        placed(_BOULDER, 0, -7, 0.75) + placed(_BOULDER, -8, 6, 0.6) + placed(_BOULDER, 6, 5, 0.85),
    ),
    Terrain.OCEAN: (
        placed(_WAVE, -3, -4) + placed(_WAVE, 4, 6, 0.8),
        placed(_WAVE, 0, 1),
        placed(_WAVE, 2, -3, 0.8),
        placed(_WAVE, -2, 5, 0.9),
    ),
    Terrain.RIVER: (
        placed(_RIPPLE, -2, -4) + placed(_RIPPLE, 2, 4),
        placed(_RIPPLE, 2, -4) + placed(_RIPPLE, -2, 4),
    ),
    Terrain.STATION: (_HATCH,),
}
