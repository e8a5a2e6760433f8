"""Reasons not to trust that a message is one person's, each as a sentence for the narrator."""

import re

from island.pile.headers import Header, is_led_to, lone_stamp
from island.pile.lines import Line
from island.pile.names import SQUARE, US, Names, could_be_order, is_handle
from island.pile.typed import is_question, named

_CITES = re.compile(
    r"(?:quote from:|originally posted by) .*|.{1,160} (?:wrote|said):(?: ?↑.*)?|quote:", re.I
)


def whose(header: Header, owners: set[str]) -> str:
    if not header.author:
        return "No name stands above it."
    if header.doubt:
        return header.doubt
    if not owners:
        return f"Nobody in this game is known as “{header.author}”."
    if len(owners) > 1:
        fits = " or ".join(sorted(who or "a narrator" for who in owners))
        return f"“{header.author}” could be {fits}."
    if header.shaky:
        return f"It may be part of somebody else's message that only names {header.author}."
    return ""


def foreign_words(header: Header, body: list[Line], names: Names) -> str:
    """A doubt, if somebody else's words may lie inside a message."""
    writer = names.owners(header.author)
    ours = writer == {US}  # our own messages are full of names, squares and quotations
    squares = [n for n, line in enumerate(body) if SQUARE.search(line.raw) and not line.quoted]
    first = -1 if SQUARE.search(header.rest) else min(squares, default=len(body))
    last = max(squares, default=-1)
    for n, line in enumerate(body):
        after = next((each for each in body[n + 1 : n + 4] if each.text), Line("", ""))
        if line.text.startswith(">"):
            continue
        if _CITES.fullmatch(line.text):
            if not (ours or line.quoted or after.quoted) and n < last:
                return "It quotes somebody, and the copy does not show where the quotation ends."
            continue
        shape, name, rest = named(line, names)
        owners, words = names.owners(name), rest or after.text
        routed = bool(SQUARE.search(words))
        if not shape or owners == writer != set():
            speaks = False
        elif owners:
            speaks = (routed or not ours) and _may_speak(body, n, name, words, names)
        else:
            speaks = routed and (
                is_handle(name) or (first < n and not (ours or is_question(words)))
            )
        if speaks:
            return f"What follows “{name}” in it may be somebody else's."
        if after.text and _may_be_header(line, writer, names):
            return f"Another message may begin at “{line.text}”."
    return ""


def _may_be_header(line: Line, writer: set[str], names: Names) -> bool:
    """Whether a line is a time alone, or another player's name and what may be a time."""
    if re.search(r"\d", lone_stamp(line)):
        return True
    if not re.search(r"\d:\d\d|\bago\b| — ", line.text) or line.text.lower().startswith("to:"):
        return False
    words = line.text.split()
    starts = [" ".join(words[skip:end]) for skip in (0, 1) for end in range(skip + 1, 4)]
    return any(names.owners(start) - writer - {US} for start in starts)


def _may_speak(body: list[Line], n: int, name: str, words: str, names: Names) -> bool:
    """Whether a known name may be that of a speaker, and not of one spoken to or of."""
    if names.owners(name) == {US}:
        return body[n].text.endswith(":") and bool(SQUARE.search(words))
    if is_question(words):
        return sum(max(x.raw.count("?"), is_question(x.text)) for x in body[n : n + 8]) < 3
    if is_led_to(body, n) and not body[n - 1].text.endswith(",") and names.alone(body[n].text):
        return not names.is_character(name) and bool(SQUARE.search(words))
    return could_be_order(words) or not names.is_character(name)
