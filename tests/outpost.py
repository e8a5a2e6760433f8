"""The islet's map as a world of its own, and a game on it that uses every power."""

import copy

from island.files.load import GameFile, build_game
from island.rules.game import play
from tests.factories import islet

ISLAND_WORDS = "(?i)smokie|sickness|kidnap|raft|island|sticks|daylight|camouflage|station"
SCENES = [
    {"when": "murder", "title": "Lights out", "text": "{victim} drifts by. Not {murderer}!"},
    {"when": "meeting", "at": "C1", "title": "Tea at {place}", "text": "{who} share a bulb."},
    {"when": "write-out", "title": "Farewell, {who}", "text": "{who} is locked in."},
    {"when": "write-out", "who": "Ben", "title": "Ben folds", "text": "{who} puts the cards down."},
    {"when": "unmasked", "who": "Dee", "title": "Dee did it", "text": "Never."},
    {"when": "unmasked", "title": "Caught", "text": "{who} points at {murderer}."},
    {"when": "escape", "title": "Clean away", "text": "{murderer} waves."},
]
_RULES = {
    "title": "Murder at the Outpost",
    "days": 4,
    "steps": 6,
    "strong_case": 1,
    "best_thin": 0,
    "first_thin": 0,
    "words": {
        "world": "the outpost",
        "goal": "the shuttle",
        "ending": "the shuttle leaves",
        "lair": "the server",
        "taken": "dragged",
    },
    "terrains": [{"letter": "s", "name": "pod"}],
    "dangers": [
        {"id": "nothing", "odds": 70},
        {"id": "sickness", "name": "the bends", "odds": 10},
        {"id": "smokie", "name": "the drone", "odds": 10},
        {"id": "kidnap", "name": "the robots", "odds": 10},
    ],
    "items": [
        {"id": "sticks", "name": "Polygraph"},
        {"id": "jet", "name": "Jet Pack", "effect": "steps", "once": True},
        {"id": "bolt", "name": "Door Bolt", "effect": "ward", "against": "kidnap", "choice": True},
    ],
    "powers": [
        {"id": "move-clue", "name": "Tidy Up"},
        {"id": "roadblock", "name": "Jammed Door"},
        {"id": "false-camp", "name": "Ghost Signal"},
        {"id": "second-lie", "name": "Cold Blood"},
    ],
    "places": [
        {"at": "A1", "name": "Dock", "safe": True},
        {"at": "A2", "name": "Shuttle", "safe": True},
        {"at": "C1", "name": "Galley", "safe": True, "text": "{someone} was here."}
        | {"someone": "Dee", "tip": "evidence", "tip_at": ["C3"]},
        {"at": "C3", "name": "Garden", "safe": True},
        {"at": "E2", "name": "Lab"},
        {"at": "H3", "name": "Mast", "safe": True},
    ],
    "secrets": [{"id": "locker", "at": "B3", "title": "A locker", "item": "jet"}],
    "evidence": [
        {"id": "grip", "at": "C3", "trait": "hand", "value": "left-handed", "text": "A bent grip."},
        {"id": "log", "at": "E2", "names": ["Ana", "Ben", "Cy"]},
    ],
    "scenes": SCENES,
}
_HANDS = {"Ana": "left-handed", "Ben": "right-handed", "Cy": "left-handed", "Dee": "left-handed"}
_QUESTIONS = [{"kind": "been", "at": at} for at in ("C1", "C3", "H3")]
DAYS = [
    {
        "powers": [{"who": "Cy", "use": "move-clue", "at": "C1", "to": "E2"}],
        "orders": [
            {"who": "Ana", "route": "B1, C1, investigate"},
            {"who": "Ben", "route": "B2, C3, C2, C1"},
            {"who": "Dee", "route": "B2, B3, A2"},
        ],
    },
    {
        "powers": [{"who": "Cy", "use": "roadblock", "at": "D2"}],
        "orders": [
            {"who": "Ana", "route": "D2, E2, investigate"},
            {"who": "Dee", "route": "B2, B1, B2, B1, B2, B1, A1"},
        ],
    },
    {
        "powers": [{"who": "Cy", "use": "false-camp", "at": "C1"}],
        "orders": [
            {"who": "Ana", "route": "D3, C3, investigate, B2"},
            {"who": "Cy", "route": "A2"},
        ],
        "night": {"Ana": "smokie"},
    },
    {
        "powers": [{"who": "Cy", "use": "second-lie"}],
        "orders": [
            {"who": "Ana", "route": "A1"},
            {"who": "Ben", "route": "B2, A2", "interrogate": "Cy", "questions": _QUESTIONS},
        ],
        "answers": [{"who": "Cy", "to": "Ben", "say": ["yes", "yes", "no"]}],
        "accusations": [{"who": "Ben", "names": "Cy"}],
    },
]


def outpost(**changes):
    roles = {name: {"item": "bolt", "traits": {"hand": hand}} for name, hand in _HANDS.items()}
    return islet(roles, **_RULES | changes)


def game_file(change=lambda days: None):
    change(days := copy.deepcopy(DAYS))
    return {"format": 1, "seed": "5eed" * 16, "scenario": outpost().plain(), "days": days}


def played(change=lambda days: None):
    """The scenario, and each day's outcome."""
    game = build_game(GameFile.model_validate(game_file(change)))
    return game.scenario, list(play(game))
