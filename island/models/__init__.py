from island.models.cast import Character, Clue, Entry, Note, Seat, Stuff
from island.models.days import Day, Notice, Revision, Ruling
from island.models.games import Deal, Game
from island.models.scripts import Script, Terrain

__all__ = [
    "Character",
    "Clue",
    "Day",
    "Deal",
    "Entry",
    "Game",
    "Note",
    "Notice",
    "Revision",
    "Ruling",
    "Script",
    "Seat",
    "Stuff",
    "Terrain",
]
