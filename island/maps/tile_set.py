"""What it takes to draw one kind of world."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from island.maps.motifs import Motif
from island.rules.board import Board, Terrain
from island.rules.squares import Square

Layer = Callable[[Board], Iterable[str]]


@dataclass(frozen=True)
class TileSet:
    """It holds no words, since a scenario may call each terrain what it likes."""

    colours: Mapping[Terrain, str]
    ground: Layer
    motifs: Mapping[Terrain, tuple[Motif, ...]]  # each square gets one of its terrain's
    play: Mapping[Terrain, int]  # how far a motif may stray from the middle of its square
    compass: Callable[[list[Square]], Iterable[str]]
    samples: Mapping[Terrain, Motif]  # for the key
    shell: Layer | None = None  # the outside of a building, over the motifs
    wall: Motif = ()  # a sample of what stands in for cliffs
    glyphs: Mapping[str, str] = field(default_factory=dict)  # by a place's kind of symbol
    lettering: float = 1  # smaller names hide fewer walls; map.css must agree
    paper: str = "#f0e4c4"
    ink: str = "#1f2a24"
    halo: str = "#fffaf0"
    font: str = "Times New Roman,Times,serif"
