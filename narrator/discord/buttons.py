"""The buttons under a message. An id says what is meant, and never who may press it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from island.models import Game
from island.rules.decisions import Agree, Choose, Decision, Decline
from island.rules.inputs import CARRY_ON
from island.rules.prompts import ForkPrompt
from itineraries import prompts
from narrator.chat.posts import Page, Reader

_MOST_OFFERS = 20
_BLUE, _GREY, _LINK = 1, 2, 5
_PAGES = (Page.STATUS, Page.RESULTS, Page.NOTEBOOK, Page.MAP)

Component = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Offer:
    label: str
    day: int
    decision: Decision
    takes_a_route: bool = False

    @property
    def key(self) -> str:
        """So that an old button can never make another fork's choice."""
        return sha256(repr((self.day, self.decision)).encode()).hexdigest()[:24]


def offers(reader: Reader) -> Iterator[Offer]:
    if not (reader.duties and (prompt := reader.duties.prompt)):
        return
    question, day = prompts.question_of(prompt), prompt.day.number
    if isinstance(question, ForkPrompt):
        yield Offer("Carry on", day, Choose(question.fork, CARRY_ON))
        for way in (way for way in question.offers if way.fits):
            yield Offer(way.label or way.id, day, Choose(question.fork, way.id), bool(way.to))
    else:
        yield Offer("Refuse to travel together", day, Decline())
        for lead, route in prompts.proposals(prompt):
            yield Offer(f"Agree to {lead}’s route: {route}", day, Agree(lead, route))


def button(label: str, verb: str, game: Game, what: str = "", *, plain: bool = False) -> Component:
    label = label if len(label) <= 40 else f"{label[:39]}…"  # 80 units, even if all are emoji
    custom_id = f"{verb}:{game.pk}:{what}"
    return {"type": 2, "style": _GREY if plain else _BLUE, "label": label, "custom_id": custom_id}


def link(label: str, url: str) -> Component:
    return {"type": 2, "style": _LINK, "label": label, "url": url}


def rows(*groups: Iterable[Component]) -> list[Component]:
    lists = [list(group) for group in groups]
    fives = [each[start : start + 5] for each in lists for start in range(0, len(each), 5)]
    return [{"type": 1, "components": five} for five in fives]


def under_an_answer(reader: Reader, to_confirm: str) -> list[Component]:
    """`to_confirm` is the id of the interaction whose reading this shows, if it shows one."""
    game = reader.game
    if to_confirm:
        choices = [button("Yes, enter it", "confirm", game, to_confirm)]
    elif not (reader.view.knowledge or reader.character.item):
        rules = reader.view.setting.rules
        choices = [button(rules.item[item].name, "item", game, item) for item in rules.choices]
    else:
        choices = [
            button(each.label, "route" if each.takes_a_route else "offer", game, each.key)
            for each in offers(reader)
        ]
    pages = [button(page.capitalize(), "page", game, page, plain=True) for page in _PAGES]
    return rows(
        choices[:_MOST_OFFERS], [button("Reply", "write", game, plain=bool(choices)), *pages]
    )


def form_for(custom_id: str) -> Component | None:
    """The form that a button opens. It must be the first reply, and so reads nothing."""
    verb, _, rest = custom_id.partition(":")
    if verb == "write":
        return _form(f"reply:{rest}", "Your reply", "Write it as you would to a narrator", True)
    if verb == "route":
        return _form(
            f"offer:{rest}", "Take this way", "Your route from there, or none to stop", False
        )
    return None


def _form(custom_id: str, title: str, label: str, required: bool) -> Component:
    box = {"type": 4, "custom_id": "text", "style": 2, "required": required}
    parts = [{"type": 18, "label": label, "component": box}]
    return {"custom_id": custom_id, "title": title, "components": parts}
