"""The evidence of what was sent: each message, and whatever was refused or partly passed over."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from django.db.models import OuterRef, QuerySet, Subquery

from island.models import Character, Day
from island.rules.decisions import Decision, Tail, Travel
from itineraries.deciding import Sender
from itineraries.models import Itinerary, Submission
from itineraries.results import Accepted, Code, NeedsConfirming, Result

MOST_A_DAY = 100  # for one character. After that, the oldest go.
LONGEST_KEPT = 20_000

R = TypeVar("R", bound=Result)


def keep(sender: Sender, day: Day, decisions: Sequence[Decision], text: str, result: R) -> R:
    """Sending the same text again replaces the record of its refusal."""
    own = Submission.objects.filter(day=day, character=sender.character)
    text = text[:LONGEST_KEPT]
    same = own.filter(text=text)
    row = Submission(
        day=day,
        character=sender.character,
        text=text,
        received_at=sender.at,
        entered_by=sender.user,
        relayed=sender.by_narrator,
        for_an_order=_is_for_an_order(day, sender, decisions),
    )
    if isinstance(result, Accepted):
        row.reading, row.passed_over = result.reading, list(result.passed_over)
        row.code = result.refused[0].code if result.refused else ""
        row.reason = " ".join(part.message for part in result.refused)
    else:
        row.code = Code.UNCONFIRMED if isinstance(result, NeedsConfirming) else result.code
        row.reason = result.message
    if row.code and row.relayed:
        told = same.filter(received_at=sender.at, code=row.code, reply_to="").exists()
        row.reply_to = "" if told else addressee(sender.character)
    (same.filter(code=Code.UNCONFIRMED) | same.filter(received_at=sender.at)).delete()
    row.save()
    own.filter(pk__in=list(own.order_by("-pk").values_list("pk", flat=True)[MOST_A_DAY:])).delete()
    return result


def addressee(character: Character) -> str:
    return character.forum_name or character.name


def last_refused_orders() -> QuerySet[Submission]:
    """The one row of each character's day that `refused_order` may give, without its words."""
    refused = Submission.objects.filter(for_an_order=True).exclude(code="")
    latest = refused.filter(day=OuterRef("day"), character=OuterRef("character")).reverse()
    return refused.filter(pk=Subquery(latest.values("pk")[:1])).defer("text", "passed_over")


def refused_order(rows: Iterable[Submission], standing: Itinerary | None) -> Submission | None:
    """Of one character's rows for a day, a refused order that no accepted one has followed."""
    refused = [row for row in rows if row.for_an_order and row.code and not _ordered(row, standing)]
    return refused[-1] if refused else None


def _ordered(row: Submission, standing: Itinerary | None) -> bool:
    return standing is not None and standing.received_at >= row.received_at


def _is_for_an_order(day: Day, sender: Sender, decisions: Sequence[Decision]) -> bool:
    """What cannot be read at all is taken for an order, if it came while they were open."""
    if decisions:
        return any(isinstance(decision, Travel | Tail) for decision in decisions)
    return day.status in Day.UNDER_WAY and sender.at < day.orders_due
