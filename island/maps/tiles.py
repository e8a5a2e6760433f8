"""The tile sets that a scenario can pick from."""

from island.maps.compass import compass
from island.maps.ground import ground
from island.maps.indoor import INDOOR
from island.maps.motifs import COLOURS, MOTIFS
from island.maps.space import SPACE
from island.maps.tile_set import TileSet
from island.rules.board import Terrain, Tiles

_ISLAND = TileSet(
    colours=COLOURS,
    ground=ground,
    motifs=MOTIFS,
    play={terrain: 2 for terrain in Terrain if terrain is not Terrain.STATION},
    compass=compass,
    samples={terrain: motifs[0] for terrain, motifs in MOTIFS.items()},
)

TILE_SETS = {Tiles.ISLAND: _ISLAND, Tiles.SPACE: SPACE, Tiles.INDOOR: INDOOR}
