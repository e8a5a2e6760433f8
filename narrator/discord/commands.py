"""The slash commands, as they are registered, and the message that each decision stands for.

Everybody has the same commands, so that none tells who the murderer is.
"""

from collections.abc import Mapping
from typing import Any

NO_POWER = "none"

_TEXT, _NUMBER, _FLAG, _USER = 3, 4, 5, 6
_IN_SERVERS_AND_DIRECT_MESSAGES = [0, 1]


def _option(name: str, about: str, kind: int = _TEXT, **more: Any) -> dict[str, Any]:
    return {"name": name, "description": about, "type": kind, "required": True, **more}


def _name(name: str, about: str, **more: Any) -> dict[str, Any]:
    return _option(name, about, autocomplete=True, **more)


def _three(what: str, about: str) -> list[dict[str, Any]]:
    return [_option(f"{what}{number}", about) for number in (1, 2, 3)]


_GAME = _name("game", "Which game, if you are in several", required=False)
_DAY = _option("day", "An earlier day", _NUMBER, required=False, min_value=1, max_value=1000)
_OF_A_GAME = {
    "order": ("Send your route for the day", _option("route", "Such as: C2, D3, investigate")),
    "tail": ("Follow somebody for the day, in place of a route", _name("who", "Whom to tail")),
    "ask": (
        "Put three questions to somebody nearby",
        _name("who", "Whom to interrogate"),
        *_three("question", "Such as: Have you been to C2?"),
    ),
    "answer": (
        "Answer the three questions that you were asked",
        _name("who", "Who asked"),
        *_three("answer", "Yes, no, I don’t know, a place, or your own words"),
        _option("lie", "Which is a lie, if it is in your own words", _NUMBER, required=False)
        | {"min_value": 1, "max_value": 3},
    ),
    "choose": (
        "Choose at a fork",
        _option("option", "Its name, or: carry on"),
        _option("route", "Your route from where it leads", required=False),
    ),
    "accuse": ("Name the murderer. You are asked to confirm", _name("who", "Whom to accuse")),
    "item": ("Choose your item before the game starts", _name("item", "Which")),
    "power": (
        "For the murderer: use a power with today’s order",
        _name("power", "Which, or none to take it back"),
        _option("at", "Its square, or where a clue is moved from", required=False),
        _option("to", "Where a clue is moved to", required=False),
    ),
    "vote": ("Vote for Best Actor, after the game", _name("who", "Whom to vote for")),
    "reply": ("Send any decision in your own words", _option("text", "As you would to a narrator")),
    "status": ("See what is wanted from you, and by when",),
    "results": ("Read your results", _DAY),
    "notebook": ("Read your notebook",),
    "map": ("See your map",),
    "dossier": ("Read your dossier",),
    "help": ("How to play here",),
    "owed": ("For narrators: see who owes what",),
    "cast": (
        "For narrators: offer somebody a part",
        _name("who", "The character"),
        _option("player", "Who is to play it", _USER),
    ),
}
_OF_AN_ACCOUNT = {
    "join": ("Accept the part that a narrator has offered you",),
    "link": ("Link your seat on the site to Discord", _option("code", "From Connections, there")),
    "unlink": ("Unlink Discord from all your games",),
    "messages": ("Turn direct messages on or off", _option("on", "Whether to get them", _FLAG)),
}


def definitions() -> list[dict[str, Any]]:
    of_a_game = {name: (*parts, _GAME) for name, parts in _OF_A_GAME.items()}
    return [
        {
            "name": name,
            "description": about,
            "options": options,
            "contexts": _IN_SERVERS_AND_DIRECT_MESSAGES,
        }
        for name, (about, *options) in (of_a_game | _OF_AN_ACCOUNT).items()
    ]


def as_message(command: str, given: Mapping[str, Any]) -> str:
    """So that one reader reads them all. It is "" for a command that decides nothing."""

    def numbered(what: str) -> str:
        lie = {given.get("lie"): " (lie)"}
        return "".join(f"\n{n}. {given.get(f'{what}{n}', '')}{lie.get(n, '')}" for n in (1, 2, 3))

    who = given.get("who", "")
    messages = {
        "order": given.get("route", ""),
        "tail": f"Tail {who}",
        "ask": f"Interrogate {who}:{numbered('question')}",
        "answer": f"Answers to {who}:{numbered('answer')}",
        "choose": f"{given.get('option', '')}\n{given.get('route', '')}".strip(),
        "accuse": f"I accuse {who}",
        "item": given.get("item", ""),
        "power": _use(given),
        "vote": f"I vote for {who}",
        "reply": given.get("text", ""),
    }
    return str(messages.get(command, ""))


def _use(given: Mapping[str, Any]) -> str:
    power, at, to = (str(given.get(key, "")) for key in ("power", "at", "to"))
    if power.strip().casefold() == NO_POWER:
        return "Withdraw my power"
    return f"Use {power}: {' to '.join(filter(None, [at, to]))}".rstrip(": ")
