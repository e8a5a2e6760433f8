"""The map: a terrain picture for each board, and a drawing of what one viewer sees on it."""

from island.maps.counters import Counter
from island.maps.drawing import Drawing, draw
from island.maps.marks import Mark
from island.maps.terrain import terrain_svg
from island.maps.trails import Trail

__all__ = ["Counter", "Drawing", "Mark", "Trail", "draw", "terrain_svg"]
