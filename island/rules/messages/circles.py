"""Reads a word in a circle of tails: a proposal, an agreement or a refusal."""

import re
from dataclasses import replace

from island.rules.decisions import Agree, Decline, Propose
from island.rules.messages.page import Clause, Page, UnreadableError
from island.rules.messages.steps import has_steps, read_steps
from island.rules.reader import signs
from island.rules.reader.advice import quoted

AGREEING = signs.sign(
    signs.either("agree agreed agrees accept accepted i_back backing i_second go_with go_along")
)
REFUSING = signs.sign(signs.either("refuse refuses refusing decline declines declining"))
PROPOSING = signs.sign(
    signs.either("propose(?!_to_) proposes proposing proposal suggest how_about")
)
_POSSESSIVE = re.compile(r"['’]s\b")


def read_vote(
    page: Page, proposals: tuple[tuple[str, str], ...]
) -> Agree | Decline | Propose | None:
    clauses = page.clauses()
    agreeing, refusing = (_meant(clauses, verb) for verb in (AGREEING, REFUSING))
    if refusing and (agreeing or has_steps(page, page.footing)):
        raise UnreadableError("This both refuses and backs a route. Send only the one you mean.")
    if agreeing:
        return _agreement(page, agreeing, proposals)
    if has_steps(page, page.footing):
        _drop(page, PROPOSING)
        return Propose(read_steps(page, page.footing))
    if refusing:
        _take(
            page,
            refusing,
            is_plain=len(refusing.sentence.strangers) <= 3 and "NAME" not in refusing.words.said,
        )
        return Decline()
    return None


def _meant(clauses: list[Clause], verb: re.Pattern[str]) -> Clause | None:
    said = ((clause, clause.words.plainly) for clause in clauses)
    return next(
        (c for c, words in said if verb.search(words) and not signs.NEGATION.search(words)), None
    )


def _drop(page: Page, verb: re.Pattern[str]) -> None:
    """So that the verb is not reported as passed over."""
    for clause in page.clauses():
        for index, token in enumerate(clause.words.tokens[:4], 1):
            if verb.search(clause.words.part(0, index).said):
                page.rub_out(replace(clause.span, end=token.end))
                return


def _take(page: Page, clause: Clause, *, is_plain: bool = True) -> None:
    said = clause.sentence.plainly
    if not is_plain or signs.CONDITION.search(said) or said.endswith(" ? "):
        page.doubts.append(f"{quoted(clause.sentence.text)} may not be your last word.")
    steps = [*clause.words.spots, *clause.words.actions]
    page.rub_out(replace(clause.span, end=min([clause.span.end, *(step.start for step in steps)])))


def _agreement(page: Page, clause: Clause, proposals: tuple[tuple[str, str], ...]) -> Agree:
    if not proposals:
        raise UnreadableError("No route is on offer yet. Propose one, or refuse.")
    mentions = page.cast.mentions(_POSSESSIVE.sub("", clause.sentence.text))
    named = {name for each in mentions for name in each.names}
    named = named - {page.knowledge.me.name} or named.intersection(lead for lead, _ in proposals)
    meant = [(lead, route) for lead, route in proposals if lead in named or not named]
    _take(page, clause)
    start = page.knowledge.whereabouts.get(meant[0][0]) if meant else None
    footing = replace(page.footing, start=start or page.footing.start)
    left = " ".join(page.text(span) for row in page.rows for span in page.written(row))
    if copied := [each for each in meant if each[1] == left.strip(" .:")]:
        meant, page.lines = copied, []
    elif has_steps(page, footing):
        route = read_steps(page, footing)
        meant = [each for each in meant if each[1] == route]
    if len(meant) != 1:
        offers = "; ".join(f"“Agree to {lead}’s route: {route}”" for lead, route in proposals)
        raise UnreadableError(
            f"It is unclear which route on offer you back. Send one of: {offers}."
        )
    return Agree(*meant[0])
