"""Reads what is left of a message: as a route if it has one, and otherwise as remarks."""

from itertools import groupby

from island.rules.actions import Footing, route_text
from island.rules.messages.page import Clause, Page, UnreadableError
from island.rules.reader import advice, signs
from island.rules.reader.markup import Voice
from island.rules.reader.pieces import Sort, sort_pieces
from island.rules.reader.reading import read_plain, read_sentences
from island.rules.reader.remarks import Outline, adds_a_step, uses_stuff
from island.rules.reader.sentences import tidy

_CORRECTION = signs.sign("[123] [.):]")


def has_steps(page: Page, footing: Footing, *, unlinked: bool = False) -> bool:
    own = [s for s in page.rest(footing, unlinked=unlinked) if s.line.voice is Voice.PLAIN]
    return any(piece.sort is Sort.STEPS for piece in sort_pieces(own, footing))


def read_steps(page: Page, footing: Footing, *, unlinked: bool = False) -> str:
    """The route in plain form. This uses up the page."""
    sentences = page.rest(footing, unlinked=unlinked)
    is_one_line = len({id(sentence.line) for sentence in sentences}) == 1
    plain = read_plain(sentences[0].line.text, footing) if is_one_line else None
    reading = plain or read_sentences(sentences, footing)
    page.ignored += reading.ignored
    page.lines = []
    if reading.refusal and not reading.doubt:
        raise UnreadableError(reading.refusal.message)
    page.doubts += [reading.doubt] if reading.doubt else []
    return route_text(reading.route)


def pass_over(page: Page) -> None:
    """With no route on the page, what is left must not take back or add to what was read."""
    for row, line in enumerate(page.lines):
        if line.voice is Voice.UNCLOSED:
            raise UnreadableError(f"{advice.quoted(line.text)} {advice.UNCLOSED}")
        for span in page.written(row):
            if any(map(str.isalnum, text := tidy(page.text(span)).strip(" ,;.:"))):
                page.ignored.append(text)
    for sentence, run in groupby(page.clauses(), key=lambda clause: clause.sentence):
        if sentence.bears(signs.SMALL_PRINT) or sentence.bears(signs.DEVICE):
            continue
        if uses_stuff(sentence) or any(_unsettles(page, clause) for clause in run):
            page.doubts.append(advice.passed_over(sentence.text))


def _unsettles(page: Page, clause: Clause) -> bool:
    words, said = clause.words, clause.words.plainly
    if words.bears(signs.CONDITION) and ("NAME" in said or said.endswith(" : ")):
        return True
    nothing = Outline.of([], page.footing.start)
    if (words.actions or "SQUARE" in said) and adds_a_step(words, nothing, after=True):
        return True
    takes_back = words.bears(signs.AFTERTHOUGHT) and not words.bears(signs.EARLIER_ORDER)
    corrects = words.bears(signs.SECOND_THOUGHT) and clause.sentence.bears(_CORRECTION)
    return page.is_later(clause.span) and (takes_back or corrects)
