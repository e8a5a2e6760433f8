"""A notepad as text for a terminal, or as JSON."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from parlour.notepad.effort import TooManyWaysError, at_most
from parlour.notepad.facts import ENVELOPE, FACE_UP, Reply
from parlour.notepad.pad import Mark, Notepad
from parlour.notepad.words import claim, listed, percent, plural

KINDS = ("Suspects", "Weapons", "Rooms")
WIDTH = 100
MOST_STEPS_FOR_REASONS = 20_000_000


def as_json(pad: Notepad) -> dict[str, Any]:
    holders = {
        card: {holder: count for holder in pad.facts.sizes if (count := pad.count(card, holder))}
        for card in pad.facts.deck.cards
    }
    return {"deals": pad.deals, "holders": holders}


def report(pad: Notepad, title: str) -> list[str]:
    lines = [f"##### {title} #####", "", *_table(pad), ""]
    lines += [f"Odds are shares of the {plural(pad.deals, 'deal')} that the facts allow.", ""]
    sections = {
        "The envelope": list(_envelope(pad)),
        "Deductions": [str(deduction) for deduction in pad.deductions],
    }
    for heading, items in sections.items():
        if items:
            lines += [heading, *(_wrapped(item, 2) for item in items), ""]
    if reasons := list(_reasons(pad)):
        lines += ["Reasons", *reasons, ""]
    return lines


def _table(pad: Notepad) -> Iterator[str]:
    def cell(card: str, holder: str) -> str:
        mark = pad.mark(card, holder)
        return {Mark.YES: "YES", Mark.NO: "-"}.get(mark) or percent(pad.odds(card, holder))

    first = max(len(name) for name in (*KINDS, *pad.facts.deck.cards))
    widths = [max(len(holder), len("100%")) for holder in pad.holders]
    for heading, cards in zip(KINDS, pad.facts.deck.kinds, strict=True):
        if heading != KINDS[0]:
            yield ""
        yield "  ".join([heading.ljust(first), *map(str.rjust, pad.holders, widths)])
        for card in cards:
            cells = map(str.rjust, [cell(card, holder) for holder in pad.holders], widths)
            note = ["face up"] if card in pad.facts.face_up else []
            yield "  ".join([card.ljust(first), *cells, *note])


def _envelope(pad: Notepad) -> Iterator[str]:
    if pad.solution:
        yield f"Solved: {listed(pad.solution)}."
        return
    for heading, kind in zip(KINDS, pad.facts.deck.kinds, strict=True):
        cards = sorted(pad.candidates(kind), key=lambda card: -pad.count(card, ENVELOPE))
        odds = [f"{card} ({percent(pad.odds(card, ENVELOPE))})" for card in cards]
        yield f"{heading.removesuffix('s')}: {listed(odds, 'or')}."


def _reasons(pad: Notepad) -> Iterator[str]:
    """Marks that share a reason are listed together."""
    marks: dict[tuple[str, ...], dict[tuple[str, bool], list[str]]] = defaultdict(dict)
    is_whole = False
    with suppress(TooManyWaysError), at_most(MOST_STEPS_FOR_REASONS):
        for card, holder in _deduced(pad):
            if reason := pad.why(card, holder):
                holds = pad.holder(card) == holder
                marks[reason.because].setdefault((holder, holds), []).append(card)
        is_whole = True
    for because, alike in marks.items():
        claims = [
            claim(listed(cards, "and" if holds else "or"), holder, holds, pad.facts.me)
            for (holder, holds), cards in alike.items()
        ]
        yield _wrapped(" ".join(claims), 2)
        yield from (_wrapped(f"- {sentence}", 4) for sentence in because)
    if not is_whole:
        yield _wrapped("The other marks are as sure, but would take too long to explain.", 2)


def _deduced(pad: Notepad) -> Iterator[tuple[str, str]]:
    """The cells to explain: not one's own hand, nor the blanks left by a card that is placed."""
    denied = {
        (card, fact.player)
        for fact in pad.facts.seen
        if isinstance(fact, Reply) and not fact.helped
        for card in fact.cards
    }
    for card in pad.facts.deck.cards:
        placed = pad.holder(card)
        for holder in [placed] if placed else pad.holders:
            if holder not in (pad.facts.me, FACE_UP) and (card, holder) not in denied:
                yield card, holder


def _wrapped(text: str, indent: int) -> str:
    first, later = " " * indent, " " * (indent + 2)
    return textwrap.fill(
        text, WIDTH, initial_indent=first, subsequent_indent=later, break_on_hyphens=False
    )
