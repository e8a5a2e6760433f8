"""Decisions in the plainest words, which read back as the same decisions."""

from collections.abc import Iterable

from island.rules.decisions import (
    Accuse,
    Agree,
    Answer,
    Ask,
    Choose,
    Decision,
    Decline,
    Propose,
    Scheme,
    Tail,
    Travel,
    Withdraw,
)
from island.rules.inputs import CARRY_ON, Ploy
from island.rules.questions import wording
from island.rules.scenario import Setting
from island.rules.squares import Square


def tell_decision(setting: Setting, decision: Decision) -> str:  # noqa: C901, a case for each
    match decision:
        case Travel(route):
            return route or "stay put"
        case Tail(target):
            return f"Tail {target}"
        case Ask(target, questions):
            asked = _numbered(wording(setting, question) for question in questions)
            return f"Interrogate {target}: {asked}" if asked else f"Interrogate {target}"
        case Withdraw():
            return "Withdraw my questions"
        case Answer(reply):
            said = (a + " (lie)" * (n == reply.lie) for n, a in enumerate(reply.answers, 1))
            return f"Answers to {reply.to}: {_numbered(said)}"
        case Choose(_, choice, route):
            if choice == CARRY_ON:
                return "Carry on"
            return f"Choose {choice}, then {route}" if route else f"Choose {choice}"
        case Propose(route):
            return f"Propose {route}"
        case Agree(lead, route):
            return f"Agree to {lead}’s route: {route}"
        case Decline():
            return "Refuse to travel together"
        case Accuse(names):
            return f"Accuse {names}"
        case Scheme():
            return _scheme(setting, decision)


def how_to_use(setting: Setting, ploy: Ploy) -> str:
    return _scheme(setting, Scheme(ploy, *[Square("C2"), Square("F5")][: ploy.squares]))


def _scheme(setting: Setting, scheme: Scheme) -> str:
    if not scheme.ploy:
        return "Withdraw my power"
    briefing = setting.rules.power.get(scheme.ploy)
    name = briefing.name if briefing else scheme.ploy
    where = f" from {scheme.at} to {scheme.to}" if scheme.to else f" at {scheme.at}"
    return f"Use {name}{where if scheme.at else ''}"


def _numbered(texts: Iterable[str]) -> str:
    return " ".join(f"{n}. {' '.join(text.split())}" for n, text in enumerate(texts, 1))
