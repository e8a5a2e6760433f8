from island.models.cast import Character, Clue, Seat, Stuff
from island.models.days import Day, Notice, Revision, Ruling
from island.models.games import Deal, Game
from island.models.scripts import Script, Terrain

__all__ = [
    "Character",
    "Clue",
    "Day",
    "Deal",
    "Game",
    "Notice",
    "Revision",
    "Ruling",
    "Script",
    "Seat",
    "Stuff",
    "Terrain",
]
