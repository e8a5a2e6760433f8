"""A game's events in words, and what its reader should do next."""

from dataclasses import dataclass

from parlour.rules import moves
from parlour.rules.board import Trio
from parlour.rules.state import IDLE_TURNS, Event, Kind, Phase, Status
from parlour.rules.view import View

_SENTENCES = {
    Kind.SHOOK: "{who} threw a {roll}.",
    Kind.WALKED: "{who} went into the {room}.",
    Kind.STUCK: "{who} could go no further.",
    Kind.PASSAGE: "{who} took the secret passage to the {room}.",
    Kind.ASKED: "{who} asked {to}: was it {cards}?",
    Kind.HELPED: "{who} showed {to} {shown}.",
    Kind.COULD_NOT_HELP: "{who} could not help {to}.",
    Kind.TIMED_OUT: "{who} ran out of time.",
    Kind.WRONG: "{who} accused {cards}. Wrong, and eliminated!",
    Kind.WON: "{who} accused {cards}, and won!",
    Kind.LEFT: "{who} left the table.",
    Kind.MOVED_ASIDE: "{who} stepped into the {room}, to clear its door.",
    Kind.MADE_WAY: "{who} stepped into the {room}, to clear the corridor.",
    Kind.UNSOLVED: "Nobody is left to solve it. The murderer goes free.",
}
_IDLED_AWAY = f"{{who}} missed {IDLE_TURNS} turns in a row, which counts as leaving."
_CALLED_OFF = "The game has gone on as long as a game can. The murderer goes free."


@dataclass(frozen=True)
class Line:
    who: str
    kind: Kind
    text: str


def lines(view: View, latest: int | None = None) -> list[Line]:
    told = [event for event in view.log if _is_news(event)]
    return [Line(e.who, e.kind, _sentence(e, view)) for e in (told[-latest:] if latest else told)]


def charge(cards: Trio) -> str:
    return "{}, with the {}, in the {}".format(*cards)


def prompt(view: View) -> str:
    turn = view.turn
    if turn.phase is Phase.OVER:
        return f"{_name(view.winner, view, 'You')} solved it!" if view.winner else "Nobody won."
    if turn.phase is Phase.ASKED and turn.question:
        if turn.question.to == view.me:
            return f"{turn.who} has a question for you."
        return f"Waiting for {turn.question.to} to reply.{_if_out(view)}"
    if turn.who == view.me:
        return _my_go(view)
    doing = {
        Phase.START: "to move",
        Phase.WALKING: f"threw a {turn.roll}",
        Phase.ACCUSING: "is thinking of an accusation",
    }
    return f"{turn.who} {doing.get(turn.phase, 'is thinking')}.{_if_out(view)}"


def missed(view: View) -> str:
    """What the timers have done in the reader's place, for when they come back."""
    me = next((player for player in view.players if player.name == view.me), None)
    if not me or view.over:
        return ""
    mine = [event for event in view.log if event.who == me.name]
    if me.status is Status.LEFT:
        return "".join(_sentence(e, view) for e in mine if e.kind is Kind.LEFT and e.by_timer)
    last = next((event for event in reversed(mine) if event.kind is not Kind.TIMED_OUT), None)
    told = [_sentence(last, view)] if last and last.by_timer else []
    if me.idle_turns:
        turns = f"{me.idle_turns} turn{'s' * (me.idle_turns > 1)}"
        told.append(f"You have missed {turns}: {IDLE_TURNS} in a row count as leaving.")
    return " ".join(told)


def _if_out(view: View) -> str:
    asides = {
        Status.ELIMINATED: " You are eliminated, but stay to answer questions.",
        Status.LEFT: " You have left, and are only watching.",
    }
    return next((asides.get(p.status, "") for p in view.players if p.name == view.me), "")


def _my_go(view: View) -> str:
    turn = view.turn
    if turn.phase is Phase.WALKING:
        return f"Choose a lit square or room: {turn.steps_left} of {turn.roll} to go."
    if turn.phase is Phase.ANSWERED:
        return f"{_sentence(view.replies[-1], view)} Accuse, or end your turn."
    if turn.phase is Phase.ACCUSING:
        return "Make your accusation, or end your turn."
    ways = {
        moves.Ask: "ask a question",
        moves.TakePassage: "take the secret passage",
        moves.Shake: "shake the dice",
    }
    return (
        f"{', or '.join(words for move, words in ways.items() if move in view.may)}.".capitalize()
    )


def _is_news(event: Event) -> bool:
    if event.kind is Kind.WALKED:
        return isinstance(event.path[-1], str)
    return event.kind in _SENTENCES


def _sentence(event: Event, view: View) -> str:
    # A suspect's bare name would run on from the asker's.
    shown = f"the {event.shown}" + (" card" if event.shown in view.board.suspects else "")
    return _wording(event, view).format(
        who=_name(event.who, view, "You"),
        to=_name(event.to, view, "you"),
        roll=event.roll,
        room=event.path[-1] if event.path else "",
        cards=charge(event.cards) if event.cards else "",
        shown=shown if event.shown else "a card",
    )


def _wording(event: Event, view: View) -> str:
    if not event.by_timer:
        return _SENTENCES[event.kind]
    if event.kind is Kind.LEFT:
        return _IDLED_AWAY
    if event.kind is Kind.UNSOLVED:
        return _CALLED_OFF
    whom = "you" if event.who == view.me else "them"
    return f"{_SENTENCES[event.kind]} The timer replied for {whom}."


def _name(name: str | None, view: View, you: str) -> str | None:
    return you if name == view.me else name
