"""The readers, with a memory. A long text is slow to read, so that is done before the write lock.

Asking again under the lock then costs nothing, unless the game has changed in between.
"""

from dataclasses import dataclass, field
from functools import lru_cache

from island.rules import messages, prompts, routes
from island.rules.knowledge import Knowledge
from island.rules.messages import LONGEST_MESSAGE, Message, Wanted
from island.rules.refusals import Refusal, Why

# The site's own limit. The engine has none, since a stored game must play as it did.
MOST_LINES = 1000
# More than a narrator can paste at once, each read at both dawns (X6).
_REMEMBERED = 256

plan_text = lru_cache(_REMEMBERED)(routes.plan_text)
plan_choice = lru_cache(_REMEMBERED)(prompts.plan_choice)
stray_route = lru_cache(_REMEMBERED)(prompts.stray_route)


@dataclass(frozen=True, slots=True)
class _Sent:
    """As a key, it is hashed by its text and compared whole."""

    text: str
    knowledge: Knowledge = field(hash=False)
    wanted: Wanted = field(hash=False)


def read_message(text: str, knowledge: Knowledge, wanted: Wanted) -> Message:
    if len(text) > LONGEST_MESSAGE:  # refused at once, and not worth keeping
        return messages.read_message(text, knowledge, wanted)
    if (lines := len(text.splitlines())) > MOST_LINES:
        why = f"That is {lines:,} lines, and a message can have {MOST_LINES:,}."
        return Message(refusal=Refusal(Why.UNREADABLE, why))
    return _read_sent(_Sent(text, knowledge, wanted))


@lru_cache(_REMEMBERED)
def _read_sent(sent: _Sent) -> Message:
    return messages.read_message(sent.text, sent.knowledge, sent.wanted)
