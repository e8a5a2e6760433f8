"""Reads the Sticks: whom they are for and the questions, or that the questions are withdrawn."""

import re

from island.rules.decisions import Ask, Withdraw
from island.rules.inputs import Asking, Question
from island.rules.messages.entries import Entry, continues, entries_of
from island.rules.messages.page import Page, Span
from island.rules.messages.targets import find_aims, settle
from island.rules.questions import QUESTIONS
from island.rules.reader import signs, stuff
from island.rules.reader.advice import quoted
from island.rules.reader.sentences import keys_of
from island.rules.reader.tokens import Kind
from island.rules.squares import Square

_SPOT = r"(?:the |square )?SPOT(?: SPOT)?"
_SET = {
    Asking.BEEN: re.compile(
        r"(?:have you (?:ever |already |yet )?(?:been(?: to| at| in| on)?|visited)"
        rf"|did you ever (?:go to|visit)|were you ever (?:at|in|on)) {_SPOT}"
        r"(?: yet| before| so far)?"
    ),
    Asking.CLUE: re.compile(rf"(?:was|is) there (?:a|any) clue (?:at|in|on) {_SPOT}"),
    Asking.STOP: re.compile(
        r"(?:name (?:a|one) (?:place|square) (?:where |that )?"
        r"you (?:plan|intend|are planning) to stop"
        r"|where (?:do you (?:plan|intend) to stop|are you (?:planning|going) to stop"
        r"|will you stop|are you stopping))(?: at)?(?: today)?"
    ),
}
_ASKS = re.compile(
    signs.either("""
        have has had did do does was were is are where what who whom whose why when how which will
        would can could name tell describe explain
    """)
    + r"\b",
    re.IGNORECASE,
)
_LEAD_IN = re.compile(
    r"[^?]{0,60}?\b(?:questions?|ask|asking)\b[^?:]{0,30}(?::|\.?$)", re.IGNORECASE
)
_END = re.compile(r"\?+[\"”’'*_]*|\.(?= )")
_WITHDRAWING = signs.sign(
    signs.either(
        "withdraw withdrawing withdraws cancel drop scrap forget retract take_back never_mind"
    )
    + f"{signs.gap(2)}{signs.either('questions interrogation sticks')}",
    signs.FIRST + r"(?:i )?withdraw(?: them)?(?= (?:\W )?$)",
)
_RUN_TOGETHER = re.compile(r"(?:[,;] (?:and )?| and )(?=(?:have|was|is|where|name) )")
_PLAINLY = signs.sign(r"interr?og\w+|sticks")
_MOST_QUESTIONS = 9


def read_withdrawal(page: Page) -> Withdraw | None:
    for clause in page.clauses():
        said = clause.words.plainly
        if _WITHDRAWING.search(said) and not signs.NEGATION.search(said) and not clause.words.spots:
            if clause.sentence.bears(signs.CONDITION) or " ? " in clause.sentence.said:
                page.doubts.append(f"{quoted(clause.sentence.text)} may not be meant for now.")
            page.rub_out(clause.span)
            return Withdraw()
    return None


def read_questions(page: Page) -> Ask | None:
    aims = find_aims(page, stuff.ASKING, "interrogate")
    if not aims:
        return None
    # A question may itself speak of sticks, or of asking somebody.
    first = aims[0].span
    page.rub_out(first)
    texts = _take_questions(page, first)
    others = find_aims(page, stuff.ASKING, "interrogate")
    target = settle(page, [aims[0], *others], "interrogate")
    if len(texts) == 1 and len(listed := _RUN_TOGETHER.split(texts[0])) == QUESTIONS:
        texts = listed
    if len(texts) != QUESTIONS and not _PLAINLY.search(aims[0].words.said):
        page.doubts.append(f"{quoted(aims[0].words.text)} may not be an interrogation.")
    if len(texts) < QUESTIONS and any("?" in page.lines[row].text for row in page.rows):
        page.doubts.append("Some of the questions may not have been found.")
    return Ask(target, tuple(_question(page, text) for text in texts))


def _take_questions(page: Page, head: Span) -> list[str]:
    waiting = [e for e in entries_of(page) if (e.span.row, e.span.start) >= (head.row, head.end)]
    waiting.reverse()
    texts: list[str] = []
    while waiting and len(texts) < _MOST_QUESTIONS:
        entry = waiting.pop()
        words = entry.words(page).lstrip(' :.,-–—"“')
        lead_in = None if entry.is_listed or texts else _LEAD_IN.match(page.text(entry.span))
        if lead_in and not _ASKS.match(words):
            entry, rest = entry.cut_at(entry.span.start + lead_in.end())
            waiting.append(rest)
        elif _is_question(page, entry, words, len(texts)):
            texts.append(_take_one(page, entry, waiting))
            continue
        elif any(each.items or each.strangers for each in page.scan(words)):
            if texts:
                break
            continue
        page.rub_out(entry.span)
    return texts


def _is_question(page: Page, entry: Entry, words: str, before: int) -> bool:
    asks = "?" in words or (
        _ASKS.match(words) and re.search(r"\byour?\b|\bclue\b", words, re.IGNORECASE)
    )
    if before >= QUESTIONS:
        return bool(asks) and entry.number == before + 1
    if entry.is_listed and entry.number in (0, before + 1) and before:
        return bool(words)
    is_prose = sum(len(sentence.strangers) for sentence in page.scan(words)) > 1
    is_steps = any(sentence.spots or sentence.actions for sentence in page.scan(words))
    return bool(asks or (entry.is_listed and is_prose and not is_steps))


def _take_one(page: Page, entry: Entry, waiting: list[Entry]) -> str:
    """A numbered question runs to its last question mark. Any other ends at its first."""
    text = page.text(Span(entry.span.row, entry.start, entry.span.end))
    ends = [found for found in _END.finditer(text) if text[: found.start()].strip(" :.,")]
    marks = [found for found in ends if found[0] != "."]
    is_order = text.strip(" :.,").casefold().startswith("name ")
    end = ends[0] if ends and is_order else marks[-1 if entry.is_listed else 0] if marks else None
    if end:
        entry, rest = entry.cut_at(entry.start + end.end())
        waiting.append(rest)
    words, taken = entry.words(page), [entry]
    while waiting and not end and continues(page, taken[-1], waiting[-1]):
        taken.append(waiting.pop())
        words += f" {taken[-1].words(page)}"
    for each in taken:
        page.rub_out(each.span)
    return words.lstrip(" :.,-–—").strip(' "“”')


def _question(page: Page, text: str) -> Question:
    keys: list[str] = []
    squares: set[Square] | None = None
    for token in (token for sentence in page.scan(text) for token in sentence.tokens):
        if token.kind is Kind.SPOT:
            squares = set(token.squares) if squares is None else squares.intersection(token.squares)
            keys.append("SPOT")
        elif token.text[0].isalnum() and (keys or token.kind is not Kind.NAME):
            keys.append(keys_of(token.text))
    for kind, pattern in _SET.items():
        if pattern.fullmatch(" ".join(keys)) and (squares is None or len(squares) == 1):
            return Question(kind, min(squares) if squares else None)
    if sum(len(sentence.spots) for sentence in page.scan(text)[1:]) > 1:
        page.doubts.append(f"{quoted(text)} may run on into the route.")
    return Question(Asking.FREE, text=text)
