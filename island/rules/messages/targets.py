"""Finds a verb that is aimed at somebody: to tail, to interrogate or to accuse."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from island.rules.messages.cast import Mention
from island.rules.messages.page import Clause, Page, Span, UnreadableError
from island.rules.reader import signs
from island.rules.reader.advice import quoted
from island.rules.reader.remarks import is_inventory, means
from island.rules.reader.tokens import ITEMS, Kind

_MUSING = signs.sign(
    signs.either("""
        can could should might may wonder wondering considering consider thinking thought tempted
        whether how what when probably someone somebody anyone who
    """)
)
_TO_THE_READER = signs.sign(signs.FIRST + "(?:you|your|a tail replaces)")
_PROVISO = re.compile(rf" (?:(?:but|only|[^\w ]) ){{0,3}}{signs.CONDITION.pattern}")
_PRONOUN = signs.sign("him|her|them")
_ONLY_A_NAME = re.compile(r" (?:(?:and|or|on|target|is|who|[^\w ]) )*NAME (?:(?:please|[^\w ]) )*")
_BETWEEN_NAMES = ("or", "and", "/", "&", "+", "")
_MOST_AIMS = 8
_MOST_UNKNOWN = 7  # words, the verb and the name among them


@dataclass(frozen=True, slots=True)
class Aim:
    target: str
    span: Span
    clause: Clause
    is_hedged: bool


def find_aims(page: Page, verb: re.Pattern[str], doing: str) -> list[Aim]:
    """One that names nobody is left where it is, unless it is plainly an order."""
    clauses = page.clauses()
    meant = [
        index
        for index, clause in enumerate(clauses)
        if means(verb, clause.words) and not _TO_THE_READER.search(clause.words.said)
    ]
    if len(meant) > _MOST_AIMS:
        raise UnreadableError(f"This says too many times whom to {doing}. Say it once.")
    aims: list[Aim] = []
    for index in meant:
        clause, following = clauses[index], clauses[index + 1 : index + 4]
        if not is_inventory(clause.sentence) and (
            aim := _aim(page, clause, following, verb, doing)
        ):
            aims += [aim, *_corrections(page, following)]
    return aims


def settle(page: Page, aims: list[Aim], doing: str) -> Aim:
    """The one that is meant, with a doubt if it is hedged or corrects another."""
    aim = next((each for each in reversed(aims) if not each.is_hedged), aims[0])
    if len(targets := list(dict.fromkeys(each.target for each in aims))) > 1:
        page.doubts.append(f"This names {' and '.join(targets)}, but you can {doing} only one.")
    elif aim.is_hedged:
        page.doubts.append(f"{quoted(aim.clause.sentence.text)} may not be an order to {doing}.")
    return aim


def _aim(
    page: Page, clause: Clause, following: list[Clause], verb: re.Pattern[str], doing: str
) -> Aim | None:
    span, me = _without_steps(clause, verb), (page.knowledge.me.name,)
    text, verb_at = page.text(span), _verb_at(clause, verb) - span.start
    mentions = page.cast.mentions(text)
    objects = _first_run([each for each in mentions if each.start >= verb_at], text)
    others = [each for each in mentions if each.names != me and each not in objects]
    is_unsure = bool(others or (objects and _has_a_surname(text[objects[-1].end :], clause)))
    if following and _ONLY_A_NAME.fullmatch(following[0].words.said):
        beside = page.cast.mentions(page.text(following[0].span))
        if not objects:
            objects = beside
            page.rub_out(following[0].span)
        elif following[0].sentence is clause.sentence:
            objects += [each for each in beside if each.names != me]
    if not objects and (others or _PRONOUN.search(clause.words.said)):
        objects, is_unsure = others or _everyone_named(page), True
    names = list(dict.fromkeys(name for each in objects for name in each.names))
    if len(names) > 1:
        either = " or ".join(names[:5])
        raise UnreadableError(f"{quoted(text)} could mean {either}. Name the one to {doing}.")
    if not names and len(clause.words.strangers) <= 2 and " ? " not in clause.sentence.said:
        fix = "Give a name from the cast, as it is spelt there."
        raise UnreadableError(f"{quoted(text)} does not say whom to {doing}. {fix}")
    return Aim(names[0], span, clause, is_unsure or _is_hedged(clause, span)) if names else None


def _first_run(mentions: list[Mention], text: str) -> list[Mention]:
    """Both names in "Ben or Cy", but only the first in "Ben to see if Cy comes"."""
    run = mentions[:1]
    for mention in mentions[1:]:
        if text[run[-1].end : mention.start].strip().casefold() in _BETWEEN_NAMES:
            run.append(mention)
    return run


def _has_a_surname(rest: str, clause: Clause) -> bool:
    """One that the cast does not have."""
    unknown = {token.text for token in clause.words.strangers}
    return any(word.istitle() and word in unknown for word in rest.split()[:1])


def _corrections(page: Page, following: list[Clause]) -> Iterator[Aim]:
    """As in "Tail Ben. I mean Cy." and "Tail Ben, no, Cy"."""
    said = ""
    for clause in following:
        said += clause.words.said
        names = [name for each in page.cast.mentions(page.text(clause.span)) for name in each.names]
        if clause.words.items or " ? " in said:
            return
        is_short = len(clause.words.strangers) <= 3 and names != [page.knowledge.me.name]
        if len(names) == 1 and is_short and signs.SECOND_THOUGHT.search(said):
            yield Aim(names[0], clause.span, clause, is_hedged=False)
            return


def _everyone_named(page: Page) -> list[Mention]:
    me = page.knowledge.me.name
    found = (each for row in page.rows for each in page.cast.mentions(page.lines[row].text))
    return [each for each in found if each.names != (me,)]


def _verb_at(clause: Clause, verb: re.Pattern[str]) -> int:
    found = verb.search(clause.words.said)
    word = found[0].split()[-1] if found else ""
    tokens = clause.words.tokens
    return next(
        (t.start for n, t in enumerate(tokens) if clause.words.part(n, n + 1).said.strip() == word),
        tokens[0].start,
    )


def _without_steps(clause: Clause, verb: re.Pattern[str]) -> Span:
    """And without what it introduces, as the questions in "Sticks on Cy: where were you?"."""
    at, span = _verb_at(clause, verb), clause.span
    start, end, is_named = span.start, span.end, False
    for token in clause.words.tokens:
        if token.start < at:
            start = token.end if token.kind in ITEMS and token.kind is not Kind.TAKE else start
        elif is_named and (
            token.kind in (*ITEMS, Kind.ORDINAL, Kind.NUMBER) or token.text in (":", "-", "–", "—")
        ):
            end = token.start
            break
        is_named = is_named or (token.kind is Kind.NAME and token.start > at)
    return Span(span.row, start, end)


def _is_hedged(clause: Clause, span: Span) -> bool:
    """By its own words, or by a condition before it or straight after it."""
    words = clause.words.part(0, sum(token.start < span.end for token in clause.words.tokens))
    so_far = sum(token.start < span.end for token in clause.sentence.tokens)
    said = words.plainly
    if signs.CONDITION.search(clause.sentence.part(0, so_far).plainly):
        return True
    if _PROVISO.match(clause.sentence.part(so_far).plainly):
        return True
    is_musing = (_MUSING.search(said) or said.endswith(" ? ")) and " please " not in said
    is_denied = signs.NEGATION.search(said) or signs.ANOTHER_DAY.search(said)
    return bool(is_musing or is_denied or len(words.strangers) > _MOST_UNKNOWN)
