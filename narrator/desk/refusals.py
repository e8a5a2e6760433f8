"""What was sent and refused: as evidence for narrators, and as replies for them to carry back."""

from collections.abc import Iterator

from django.db.models import QuerySet

from island.models import Day, Game
from island.posts.blocks import Block, Line
from island.sliding import game_time
from itineraries import pacing
from itineraries.models import Submission
from itineraries.orders import Receipt
from itineraries.results import Code
from itineraries.submissions import addressee, refused_order
from narrator.desk.forum import parts_for


def evidence(game: Game) -> QuerySet[Submission]:
    refused = Submission.objects.filter(day__game=game).exclude(code="")
    return refused.select_related("character", "day", "entered_by").reverse()


def replies(game: Game) -> list[tuple[Submission, list[str]]]:
    """For each player whose latest message was refused, unless an order has since come in."""
    live = (*Day.UNDER_WAY, Day.Status.PUBLISHED)
    relayed = Submission.objects.filter(day__game=game, day__status__in=live, relayed=True)
    latest = {row.character_id: row for row in relayed.select_related("character", "day")}
    refused = [row for row in latest.values() if row.reply_to == addressee(row.character)]
    orders = pacing.roll_call(game) if refused else {}
    found = []
    for row in refused:
        order = orders.get(row.character)
        is_owed = refused_order([row], order.itinerary if order else None)
        if row.for_an_order and not (row.reading or (is_owed and row.day.status in Day.UNDER_WAY)):
            continue
        found.append((row, parts_for(game, _reply(game, row, order))))
    return found


def mark_replied(game: Game, name: str) -> None:
    Submission.objects.filter(day__game=game, character__name=name).update(reply_to="")


def _reply(game: Game, row: Submission, order: Receipt | None) -> Iterator[Block]:
    sent = f"Your message of {game_time(game, row.received_at)}"
    if row.reading:
        yield Line(f"{sent} counts only in part. This is in: {row.reading}.")
    else:
        yield Line(f"{sent} has not been entered.")
    yield Line(row.reason)
    if row.code == Code.UNCONFIRMED:
        yield Line("To confirm that, send just those words. Otherwise send only what you mean.")
    if row.for_an_order and not (row.reading or row.character.written_out):
        if order:
            yield Line(f"Your earlier order stands: {order.itinerary.summary}.")
        else:
            yield Line(f"You have no order in for day {row.day.number}.")
        if row.day.status == Day.Status.OPEN:
            yield Line(game_time(game, row.day.orders_due), "Orders close:")
        else:
            yield Line("Orders have closed, so only the narrators can allow another.")
