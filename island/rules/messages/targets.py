"""Finds a verb that is aimed at somebody: to tail, to interrogate or to accuse."""

import re
from dataclasses import dataclass, replace

from island.rules.messages.cast import TITLES
from island.rules.messages.page import Clause, Page, Span, UnreadableError
from island.rules.reader import signs, smalltalk
from island.rules.reader.advice import quoted
from island.rules.reader.sentences import Sentence, keys_of
from island.rules.reader.stuff import is_inventory, means
from island.rules.reader.tokens import ITEMS, Kind

_TO_THE_READER = signs.sign(signs.FIRST + "(?:you can|in place of|under your)")
_USING = signs.any_of(r"us(?:e|es|ed|ing) spend\w* play\w* wish items? stuff instead revised")
_MORE_NAMES = re.compile(r" (?:(?:and|or|on|target|who|[^\w ]) )*NAME (?:(?:please|[^\w ]) )*")
_MOST_AIMS = 8


@dataclass(frozen=True, slots=True)
class Aim:
    target: str
    span: Span  # from the start of its clause to the name. What follows is a remark.
    words: Sentence
    is_plain: bool


def find_aims(page: Page, verb: re.Pattern[str], doing: str) -> list[Aim]:
    """One that names nobody is left where it is, unless it is plainly an order."""
    clauses = page.clauses()
    meant = [
        index
        for index, clause in enumerate(clauses)
        if means(verb, clause.words)
        and not (is_inventory(clause.sentence) or clause.sentence.bears(_TO_THE_READER))
    ]
    if len(meant) > _MOST_AIMS:
        raise UnreadableError(f"This says too many times whom to {doing}. Say it once.")
    aims = (_aim(page, clauses[n], clauses[n + 1 : n + 2], verb, doing) for n in meant)
    return [aim for aim in aims if aim]


def settle(page: Page, aims: list[Aim], doing: str) -> str:
    """Whom they are all aimed at, with a doubt unless one says so plainly. Rubs them out."""
    for aim in aims:
        page.rub_out(aim.span)
    target = _only([aim.target for aim in aims], doing)
    if not any(aim.is_plain for aim in aims):
        page.doubts.append(f"{quoted(aims[0].words.text)} may not be an order to {doing}.")
    return target


def _aim(
    page: Page, clause: Clause, following: list[Clause], verb: re.Pattern[str], doing: str
) -> Aim | None:
    tokens, me = clause.words.tokens, (page.knowledge.me.name,)
    at = _verb_at(clause.words, verb)
    steps = [
        n + 1 for n in range(at) if tokens[n].kind in ITEMS and tokens[n].kind is not Kind.TAKE
    ]
    name = next((n for n in range(at, len(tokens)) if tokens[n].kind is Kind.NAME), len(tokens) - 1)
    words = clause.words.part(max(steps, default=0), name + 1)
    span = Span(clause.row, words.tokens[0].start, words.tokens[-1].end)
    names = _named(page, Span(clause.row, tokens[at].start, span.end))
    for below in following:
        is_beside = not names or (below.sentence is clause.sentence and name == len(tokens) - 1)
        if is_beside and _MORE_NAMES.fullmatch(below.words.said):
            names += [each for each in _named(page, below.span) if not names or (each,) != me]
            page.rub_out(below.span)
    if names:
        is_mine = set(_named(page, replace(span, end=tokens[at].end))) <= set(me)
        return Aim(_only(names, doing), span, words, is_mine and _is_plain(words, clause, verb))
    if len(words.strangers) <= 2 and " ? " not in clause.sentence.said:
        fix = "Give a name from the cast, as it is spelt there."
        raise UnreadableError(f"{quoted(words.text)} does not say whom to {doing}. {fix}")
    return None


def _verb_at(words: Sentence, verb: re.Pattern[str]) -> int:
    found = verb.search(words.said)
    keys = [token.means or keys_of(token.text) for token in words.tokens]
    return next((n for n, key in enumerate(keys) if found and key == found[0].split()[-1]), 0)


def _named(page: Page, span: Span) -> list[str]:
    return [name for each in page.cast.mentions(page.text(span)) for name in each.names]


def _only(names: list[str], doing: str) -> str:
    first, *others = dict.fromkeys(names)
    if others:
        either = " or ".join([first, *others[:4]])
        raise UnreadableError(f"This could mean {either}. Name only the one to {doing}.")
    return first


def _is_plain(words: Sentence, clause: Clause, verb: re.Pattern[str]) -> bool:
    """Whether every other word in it is known, and nothing round it makes it a mere thought."""
    others = verb.sub("", words.plainly).split()
    unknown = {word.text.casefold() for word in words.strangers if word.kind is Kind.WORD}
    is_asked = clause.words.said.endswith(" NAME ? ")
    is_polite = " please " in clause.words.said
    return not is_asked and all(
        any(known.search(f" {word} ") for known in (_USING, smalltalk.POLITE, smalltalk.DECIDING))
        or (is_polite and word in ("can", "could", "may"))
        for word in others
        if word in unknown and word not in TITLES
    )
