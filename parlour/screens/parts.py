"""The parts of a table in play. Each is given only what it shows, so that it can be reused."""

from collections.abc import Collection, Mapping

from django.utils.safestring import mark_safe

from parlour.boards import Edition
from parlour.rules import moves
from parlour.rules.state import Phase, Status
from parlour.rules.view import View
from parlour.screens import drawing, pad, pieces, telling
from parlour.screens.region import region

LATEST_LINES = 12


def status(view: View, away: Collection[str] = (), sign_in_to: str = "") -> dict[str, str]:
    """`sign_in_to` is the table's address, for a reader who is signed out."""
    return {
        "go": region("go", who=None if view.over else view.turn.who, mine=view.my_go),
        "buttons": region(
            "buttons",
            my_go=view.my_go,
            press=moves.PressAccuse in view.may,
            accuse=moves.Accuse in view.may,
            end=moves.EndTurn in view.may,
            sign_in_to="" if view.over else sign_in_to,
        ),
        "prompt": region(
            "prompt",
            words=telling.prompt(view),
            absent=view.turn.waiting_on if view.turn.waiting_on in away else None,
            missed=telling.missed(view),
        ),
    }


def areas(edition: Edition, view: View, code: str) -> dict[str, str]:
    latest = reversed(telling.lines(view, LATEST_LINES))
    lines = mark_safe("".join(region("line", edition=edition, line=line) for line in latest))
    shown = dict.fromkeys(("question", "reply", "accusation"), "")
    shown["information"] = lines and region("information", lines=lines, code=code)
    if moves.Ask in view.may:
        others = tuple(player.name for player in view.players if player.name != view.me)
        shown["question"] = region(
            "question", room=view.place, others=others, menus=pad.menus(view)
        )
    if moves.Reply in view.may:
        shown["reply"] = region("reply", turn=view.turn, answers=view.answers)
    if moves.Accuse in view.may:
        shown["accusation"] = region("accusation", room=view.place, menus=pad.menus(view))
    return shown


def board(edition: Edition, view: View) -> dict[str, str]:
    turn, shapes, legs = view.turn, drawing.shapes(edition), pieces.offered_legs(edition, view)
    passage = view.board.passages[str(view.place)] if moves.TakePassage in view.may else None
    counters = (
        region(
            "counter",
            edition=edition,
            player=player,
            at=drawing.spot(edition, player.place, view.players, player.name),
            to_move=player.name == turn.who,
        )
        for player in view.players
    )
    return {
        "passages": region(
            "passages",
            passages=tuple((shapes[room], to) for room, to in view.board.passages.items()),
            open_to=passage,
        ),
        "offers": region(
            "offers",
            trail=tuple(drawing.centre(at) for at in turn.trail if not isinstance(at, str)),
            legs=legs,
        ),
        "counters": mark_safe("".join(counters)),
        "shaker": region(
            "shaker",
            shake=moves.Shake in view.may,
            passage=passage,
            roll=turn.roll if turn.phase is Phase.WALKING else 0,
            legs=legs,
        ),
    }


def people(
    edition: Edition, view: View, played_by: Mapping[str, str], away: Collection[str] = ()
) -> dict[str, str]:
    players = (
        region(
            "player",
            edition=edition,
            player=player,
            played_by="you" if player.name == view.me else played_by[player.name],
            awaited=player.name == view.turn.waiting_on,
            away=player.name in away and player.status is not Status.LEFT,
        )
        for player in view.players
    )
    return {
        "players": mark_safe("".join(players)),
        "leaving": region("leaving", may_leave=moves.Leave in view.may),
        "hand": region("hand", edition=edition, me=view.me, hand=view.hand, face_up=view.face_up),
    }
