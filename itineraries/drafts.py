"""Routes in the making, which a whole team may edit."""

from dataclasses import replace
from typing import Any

from island.casting import team_of
from island.locking import RefusedError, locked_day
from island.models import Character, Day
from island.rules.actions import Footing, route_text
from island.rules.reader import read_route
from island.rules.refusals import Refusal, Why
from island.rules.routes import Plan
from island.viewing import UNUSED_DRAFT, knowledge_of
from itineraries.deciding import Sender, check_in_time
from itineraries.models import Draft
from itineraries.orders import last_receipts, place_order, standing
from itineraries.readings import plan_text


class DraftConflictError(RefusedError):
    """The draft has changed since the sender's page last saw it."""

    def __init__(self, theirs: Draft) -> None:
        did = f"saved this draft: “{theirs.text}”" if theirs.text else "cleared the draft"
        super().__init__(f"{theirs.saved_by} has meanwhile {did}.")
        self.theirs = theirs


def draft_of(character: Character, number: int) -> Draft | None:
    return Draft.objects.filter(character=character, day__number=number).first()


def check_seen(draft: Draft | None, text: str, seen: int) -> None:
    """`text`, begun from version `seen`, must not replace a draft that its writer has not seen."""
    if draft and draft.version != seen and draft.text != text:
        raise DraftConflictError(draft)


def save_draft(day: Day, sender: Sender, text: str, seen: int, use_if_silent: bool) -> Draft:
    """`seen` is the version that the sender began from. Only a captain's opt-in counts."""
    as_read = _read(text, sender.knowledge().footing) if use_if_silent else {}
    with locked_day(day) as day:
        check_in_time(sender, day.orders_due, f"orders for day {day.number}")
        if day.status != Day.Status.OPEN:
            raise RefusedError(f"Day {day.number} is not taking orders.")
        check_seen(earlier := draft_of(sender.character, day.number), text, seen)
        draft = earlier or Draft(day=day, character=sender.character)
        if team_of(sender.character)[:1] == [sender.user]:
            draft.use_if_silent, draft.fallback = use_if_silent, text if use_if_silent else ""
            draft.fallback_as_read = as_read
        if draft.text != text or not draft.pk:
            assert sender.user
            draft.text, draft.saved_at, draft.saved_by = text, sender.at, sender.user
            draft.version += 1
        draft.save()
        return draft


def _read(text: str, footing: Footing) -> dict[str, Any]:
    reading = read_route(text, footing)
    if reading.refusal:
        return {"refusal": reading.refusal.message}
    return {"route": route_text(reading.route), "passed_over": reading.ignored}


def fallback_plan(draft: Draft, footing: Footing) -> Plan:
    """As with an order, what is checked afresh is its reading, and not its text."""
    as_read = draft.fallback_as_read
    if not as_read:
        return plan_text(draft.fallback, footing)
    if "refusal" in as_read:
        return Plan(refusal=Refusal(Why.UNREADABLE, as_read["refusal"]))
    return replace(plan_text(as_read["route"], footing), ignored=tuple(as_read["passed_over"]))


def stand_in_for_silence(day: Day, only: Character | None = None) -> None:
    """At the deadline, enter the drafts of those who asked for it. The caller holds the lock."""
    whose = {"character": only} if only else {}
    if drafts := list(day.drafts.filter(**whose)):
        day.notices.filter(**whose, **UNUSED_DRAFT).delete()  # from an earlier closing
    for draft in (each for each in drafts if each.fallback):
        knowledge = knowledge_of(draft.character)
        if knowledge.me.written_out or standing(last_receipts(draft.character, knowledge)):
            continue
        plan = fallback_plan(draft, knowledge.footing)
        if refusal := plan.refusal:
            text = f"Your draft for day {day.number} could not be used. {refusal.message}"
            fields = {"character": draft.character, "text": text, "made_at": day.orders_due}
            day.notices.create(game=day.game, **fields, **UNUSED_DRAFT)
        else:
            sender = Sender(draft.character, None, day.orders_due)
            route = route_text(plan.route)
            place_order(day, sender, knowledge, route, "", draft.fallback, plan.ignored)
