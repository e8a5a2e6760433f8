"""From a message to its decisions."""

from island.rules.actions import route_text
from island.rules.decisions import Tail, Travel
from island.rules.knowledge import Knowledge
from island.rules.messages.message import Message, Wanted
from island.rules.reader import read_route
from island.rules.refusals import Refusal, Why


def read_message(text: str, knowledge: Knowledge, wanted: Wanted) -> Message:
    if not wanted.order or not text.strip():
        return Message(refusal=Refusal(Why.UNREADABLE, "This holds nothing that is wanted now."))
    for name in knowledge.setting.suspects:
        if text.casefold().split() == f"tail {name}".casefold().split():
            return Message((Tail(name),))
    reading = read_route(text, knowledge.footing)
    whole = reading.doubt or not reading.refusal
    decisions = (Travel(route_text(reading.route)),) if whole else ()
    return Message(decisions, reading.ignored, reading.refusal, reading.doubt)
