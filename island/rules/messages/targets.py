"""Finds a verb that is aimed at somebody: to tail, to interrogate or to accuse."""

import re
from dataclasses import dataclass

from island.rules.messages.cast import Mention
from island.rules.messages.page import Clause, Page, Span, UnreadableError
from island.rules.reader import signs
from island.rules.reader.advice import quoted
from island.rules.reader.remarks import is_inventory, means, plainly
from island.rules.reader.tokens import ITEMS, Kind

_MUSING = signs.sign(
    signs.either("""
        can could should might may wonder wondering considering consider thinking thought tempted
        whether how what when probably someone somebody anyone who wish
    """)
)
_TO_THE_READER = signs.sign(signs.FIRST + "(?:you|your|a tail replaces)")
_PROVISO = re.compile(rf" (?:(?:but|only|[^\w ]) ){{0,3}}{signs.CONDITION.pattern}")
_PRONOUN = signs.sign("him|her|them")
_ONLY_A_NAME = re.compile(r" (?:(?:and|or|on|target|is|who|[^\w ]) )*NAME (?:(?:please|[^\w ]) )*")
_MOST_UNKNOWN = 7  # words, the verb and the name among them


@dataclass(frozen=True, slots=True)
class Aim:
    target: str
    span: Span
    clause: Clause
    is_hedged: bool


def find_aims(page: Page, verb: re.Pattern[str], doing: str) -> list[Aim]:
    """One that names nobody is left where it is, unless it is plainly an order."""
    aims, clauses = [], page.clauses()
    for clause, following in zip(clauses, [*clauses[1:], None], strict=False):
        if not means(verb, clause.words) or is_inventory(clause.sentence):
            continue
        if not _TO_THE_READER.search(clause.words.said) and (
            aim := _aim(page, clause, following, verb, doing)
        ):
            aims.append(aim)
        if len(aims) > 8:
            raise UnreadableError(f"This says too many times whom to {doing}. Say it once.")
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
    page: Page, clause: Clause, following: Clause | None, verb: re.Pattern[str], doing: str
) -> Aim | None:
    span, me = _without_steps(clause, verb), page.knowledge.me.name
    text = page.text(span)
    verb_at = _verb_at(clause, verb) - span.start
    mentions = page.cast.mentions(text)
    after = [each for each in mentions if each.start >= verb_at]
    others = [each for each in mentions if each.names != (me,)]
    is_guess = False
    if following and _ONLY_A_NAME.fullmatch(following.words.said):
        beside = page.cast.mentions(page.text(following.span))
        if not after:
            after = beside
            page.rub_out(following.span)
        elif following.sentence is clause.sentence:
            after += [each for each in beside if each.names != (me,)]
    if (
        not after
        and (others or _PRONOUN.search(clause.words.said))
        and " me " not in clause.words.said
    ):
        after, is_guess = others or _everyone_named(page), True
    if not after:
        if len(clause.words.strangers) <= 2 and not clause.sentence.said.endswith(" ? "):
            raise UnreadableError(
                f"{quoted(text)} does not say whom to {doing}. "
                "Give a name from the cast, as it is spelt there."
            )
        return None
    names = list(dict.fromkeys(name for each in after for name in each.names))
    if len(names) > 1:
        raise UnreadableError(
            f"{quoted(text)} could mean {' or '.join(names[:5])}. Name the one to {doing}."
        )
    is_of_another = any(each.names != (names[0],) for each in others)
    surname = text[after[-1].end :].split()[:1] if after[-1] in mentions else []
    is_stranger = any(
        word.istitle() and word.isalpha() and _is_unknown(word, clause) for word in surname
    )
    return Aim(
        names[0], span, clause, is_guess or is_of_another or is_stranger or _is_hedged(clause, span)
    )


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


def _is_unknown(word: str, clause: Clause) -> bool:
    return any(token.kind is Kind.WORD and token.text == word for token in clause.words.tokens)


def _is_hedged(clause: Clause, span: Span) -> bool:
    """By its own words, or by a condition before it or straight after it."""
    words = clause.words.part(0, sum(token.start < span.end for token in clause.words.tokens))
    so_far = sum(token.start < span.end for token in clause.sentence.tokens)
    said = plainly(words)
    if signs.CONDITION.search(plainly(clause.sentence.part(0, so_far))):
        return True
    if _PROVISO.match(plainly(clause.sentence.part(so_far))):
        return True
    is_musing = (_MUSING.search(said) or said.endswith(" ? ")) and " please " not in said
    is_denied = signs.NEGATION.search(said) or signs.ANOTHER_DAY.search(said)
    return bool(is_musing or is_denied or len(words.strangers) > _MOST_UNKNOWN)
