"""What a narrator's token opens: enough for a bot to carry one game's messages to and fro."""

from datetime import datetime, timedelta
from typing import Literal

from django.http import HttpResponse, JsonResponse
from django.utils import timezone
from ninja import Router, Schema
from ninja.pagination import paginate
from pydantic import AwareDatetime, Field

from island.locking import RefusedError, locked_game
from island.models import Day, Game
from itineraries import pacing, services
from itineraries.deciding import Sender
from itineraries.duties import debts_in
from itineraries.results import Accepted, Code, NeedsConfirming
from narrator.api import knowledge, public
from narrator.api.access import NarratorsToken, TokenRequest, narrated
from narrator.api.decisions import Given, Name, Written
from narrator.api.pages import Pages
from narrator.api.problems import or_a_problem
from narrator.api.repeats import Key, once
from narrator.chat.posts import lines_of
from narrator.chat.receipts import receipt_for
from narrator.desk import forum, outbox, refusals
from narrator.desk.entering import check_received, tell_entry

_FAST_CLOCK = timedelta(minutes=1)  # by so much, a forum's may be ahead of ours

router = Router(tags=["narrator"], auth=NarratorsToken())


class Player(Schema):
    character: str
    forum_player: str = Field(description="Their name on the forum.")


class Desk(Schema):
    game: public.GameInFull
    players: list[Player] = Field(description="Those who play by message.")
    waits_for_messages_to: datetime | None = Field(
        description="A deadline that is not acted on until you say that you have read past it."
    )
    wants_review: bool = Field(description="A narrator must approve the day, on the desk.")


class Owing(knowledge.Debt):
    character: str


class Relayed(Written):
    character: Name
    sent_at: AwareDatetime = Field(description="By the forum’s clock.")


class Outcome(Schema):
    outcome: Literal["accepted", "unconfirmed", "refused"]
    code: str | None = Field(description="Why some or all of it was not entered.")
    reading: str | None
    reply: list[str] = Field(description="What to send back, in the game’s forum’s markup.")


class Waiting(Schema):
    character: str | None = Field(description="Null for the game’s public thread.")
    forum_player: str | None
    subject: str
    is_urgent: bool
    text: str
    part: int
    parts: int
    token: str = Field(description="Names these very words, for saying that they are sent.")


class Posted(Given):
    character: Name | None
    token: Name


class Read(Given):
    to: AwareDatetime = Field(description="Every message sent before this has been entered.")


@router.get("/narrator", response=or_a_problem(Desk))
def desk(request: TokenRequest) -> Desk:
    return _desk(narrated(request))


@router.get("/narrator/owed", response=or_a_problem(list[Owing]))
@paginate(Pages)
def who_owes_what(request: TokenRequest) -> list[Owing]:
    return [
        Owing(character=who.name, **knowledge.Debt.from_orm(debt).model_dump())
        for who, debt in debts_in(narrated(request))
    ]


@router.post("/narrator/messages", response=or_a_problem(Outcome))
def enter_a_message(request: TokenRequest, relayed: Relayed, key: Key = None) -> HttpResponse:
    """A message that was read and refused gets 200 too, since it has a reply to carry back."""
    game, now = narrated(request), timezone.now()
    if not (who := game.characters.filter(name=relayed.character, computer=False).first()):
        raise RefusedError(f"No person plays “{relayed.character}” in this game.", "no-part")
    if game.status == Game.Status.CASTING:
        raise RefusedError("The game has not started.", Code.CLOSED)
    at = now if timedelta(0) < relayed.sent_at - now <= _FAST_CLOCK else relayed.sent_at
    check_received(at)
    sender = Sender(who, request.auth.user, at, by_narrator=True, relayed=True)
    return once(request, key, lambda: JsonResponse(_enter(sender, relayed).model_dump()))


@router.post("/narrator/read", response=or_a_problem(Desk))
def say_how_far_messages_are_read(request: TokenRequest, read: Read) -> Desk:
    """A day with players by message waits for this at each deadline, or for a narrator."""
    now = timezone.now()
    with locked_game(narrated(request)) as game:
        if (held := _held(game)) and held[1] <= read.to:
            day = held[0]
            (pacing.release if day.status == Day.Status.HELD else pacing.hear_now)(day, now)
            what = f"Day {day.number}: All messages are in, says the token “{request.auth}”."
            game.log.create(who=request.auth.user, what=what)
    return _desk(Game.objects.get(pk=game.pk))


@router.get("/narrator/queue", response=or_a_problem(list[Waiting]))
@paginate(Pages)
def queue(request: TokenRequest) -> list[Waiting]:
    """The next part of each message, forks first. Send one, say so, and ask again."""
    parts = map(outbox.next_part, outbox.queue_of(narrated(request), timezone.now()))
    return [
        Waiting(
            character=part.slip.character.name if part.slip.character else None,
            forum_player=part.slip.forum_player or None,
            subject=part.slip.subject,
            is_urgent=part.slip.is_urgent,
            text=part.text,
            part=part.number,
            parts=len(part.parts),
            token=part.token,
        )
        for part in parts
    ]


@router.post("/narrator/queue/sent", response=or_a_problem(Posted))
def mark_as_sent(request: TokenRequest, posted: Posted) -> Posted:
    """It is refused as `overtaken` if it is marked already, or its words have changed."""
    game, narrator = narrated(request), request.auth.user
    try:
        outbox.mark_sent(game, posted.character or "", posted.token, narrator, timezone.now())
    except RefusedError as error:
        raise RefusedError(str(error), Code.OVERTAKEN) from error
    return posted


def _held(game: Game) -> tuple[Day, datetime] | None:
    for day in game.days.all():
        if day.status == Day.Status.HELD:
            return day, day.orders_due
        if day.status == Day.Status.PUBLISHED and day.held_until:
            return day, day.closes_at
    return None


def _desk(game: Game) -> Desk:
    held = _held(game)
    return Desk(
        game=public.game_in_full(game),
        players=[
            Player(character=who.name, forum_player=who.forum_player)
            for who in game.characters.exclude(forum_player="")
        ],
        waits_for_messages_to=held[1] if held else None,
        wants_review=any(day.wants_review for day in game.days.filter(status=Day.Status.REVIEW)),
    )


def _enter(sender: Sender, relayed: Relayed) -> Outcome:
    assert sender.user
    services.read_ahead(sender, relayed.text)
    with locked_game(sender.character.game) as game:
        result = services.decide_message(sender, relayed.text, confirmed=relayed.confirm)
        if isinstance(result, Accepted):
            game.log.create(who=sender.user, what=tell_entry(sender, result))
        refusals.mark_replied(game, sender.character.name)
    reply = forum.parts_for(game, lines_of(receipt_for(sender, result).body))
    if isinstance(result, Accepted):
        code = result.refused[0].code if result.refused else None
        return Outcome(outcome="accepted", code=code, reading=result.reading, reply=reply)
    if isinstance(result, NeedsConfirming):
        return Outcome(
            outcome="unconfirmed", code=Code.UNCONFIRMED, reading=result.reading, reply=reply
        )
    return Outcome(outcome="refused", code=result.code, reading=None, reply=reply)
