"""Frozen copies of what games are played on. Each is named by its hash, and shared."""

from django.db import models

from island.files.scenario_schema import cliff_ends
from island.rules.board import Board, Tiles


class Terrain(models.Model):
    """A map's squares and cliffs, which are public."""

    fingerprint = models.CharField(primary_key=True, max_length=64)
    rows = models.TextField()
    cliffs = models.JSONField(default=list)
    tiles = models.CharField(max_length=20, default=Tiles.ISLAND.value)

    def __str__(self) -> str:
        return f"Terrain {self.fingerprint[:8]}"

    @property
    def board(self) -> Board:
        """Enough to draw it. What its terrains cost is in the script."""
        cliffs = tuple(map(cliff_ends, self.cliffs))
        return Board(tuple(self.rows.split()), cliffs, tiles=Tiles(self.tiles))


class Script(models.Model):
    """A scenario as it read when a game was created from it, before any deal."""

    fingerprint = models.CharField(primary_key=True, max_length=64)
    terrain = models.ForeignKey(Terrain, models.PROTECT)
    spec = models.JSONField()

    def __str__(self) -> str:
        return str(self.spec.get("title", "Untitled"))
