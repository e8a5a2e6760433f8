"""Routes in the making, which a whole team may edit."""

from island.casting import team_of
from island.locking import RefusedError, locked_day
from island.models import Character, Day
from island.rules.routes import plan_text
from island.viewing import knowledge_of
from itineraries.deciding import Sender, check_in_time
from itineraries.models import Draft
from itineraries.orders import place_order, receipts, standing


class DraftConflictError(RefusedError):
    """The draft has changed since the sender's page last saw it."""

    def __init__(self, theirs: Draft) -> None:
        super().__init__(f"{theirs.saved_by} has meanwhile saved this draft: “{theirs.text}”.")
        self.theirs = theirs


def draft_of(character: Character, number: int) -> Draft | None:
    return Draft.objects.filter(character=character, day__number=number).first()


def save_draft(day: Day, sender: Sender, text: str, seen: int, use_if_silent: bool) -> Draft:
    """`seen` is the version that the sender began from. Only a captain's opt-in counts."""
    with locked_day(day) as day:
        check_in_time(sender, day.orders_due, f"orders for day {day.number}")
        if day.status != Day.Status.OPEN:
            raise RefusedError(f"Day {day.number} is not taking orders.")
        draft = draft_of(sender.character, day.number) or Draft(day=day, character=sender.character)
        if draft.version != seen and draft.text != text:
            raise DraftConflictError(draft)
        if team_of(sender.character)[:1] == [sender.user]:
            draft.use_if_silent, draft.fallback = use_if_silent, text if use_if_silent else ""
        if draft.text != text or not draft.pk:
            assert sender.user
            draft.text, draft.saved_at, draft.saved_by = text, sender.at, sender.user
            draft.version += 1
        draft.save()
        return draft


def stand_in_for_silence(day: Day) -> None:
    """At the deadline, enter the drafts of those who asked for it. The caller holds the lock."""
    for draft in day.drafts.exclude(fallback=""):
        knowledge = knowledge_of(draft.character)
        silent = not (knowledge.me.written_out or standing(receipts(draft.character, knowledge)))
        if silent and not plan_text(draft.fallback, knowledge.footing).refusal:
            sender = Sender(draft.character, None, day.orders_due)
            place_order(day, sender, knowledge, draft.fallback, "")
