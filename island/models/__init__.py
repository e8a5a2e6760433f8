from island.models.cast import Character, Clue, Entry, Note, PersonalLink, Seat, SignInLink, Stuff
from island.models.days import Day, Narration, Notice, Revision, Ruling, Sighting
from island.models.games import Deal, FormerAddress, Game, LogLine
from island.models.scripts import Script, Terrain

__all__ = [
    "Character",
    "Clue",
    "Day",
    "Deal",
    "Entry",
    "FormerAddress",
    "Game",
    "LogLine",
    "Narration",
    "Note",
    "Notice",
    "PersonalLink",
    "Revision",
    "Ruling",
    "Script",
    "Seat",
    "Sighting",
    "SignInLink",
    "Stuff",
    "Terrain",
]
