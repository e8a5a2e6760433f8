"""Reads what is left of a message: as a route if it has one, and otherwise as remarks."""

from island.rules.actions import Footing, route_text
from island.rules.messages.page import Page, UnreadableError
from island.rules.reader import advice, signs
from island.rules.reader.markup import Voice
from island.rules.reader.pieces import Sort, sort_pieces
from island.rules.reader.reading import read_plain, read_sentences
from island.rules.reader.remarks import Outline, adds_a_step, plainly, uses_stuff
from island.rules.reader.sentences import tidy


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
    nothing = Outline.of([], page.footing.start)
    for row, line in enumerate(page.lines):
        if line.voice is Voice.UNCLOSED:
            raise UnreadableError(f"{advice.quoted(line.text)} {advice.UNCLOSED}")
        for span in page.written(row):
            if any(map(str.isalnum, text := tidy(page.text(span)).strip(" ,;.:"))):
                page.ignored.append(text)
    for clause in page.clauses():
        words, said = clause.words, plainly(clause.words)
        takes_back = signs.AFTERTHOUGHT.search(said) and not signs.EARLIER_ORDER.search(said)
        has_a_step = (words.actions or "SQUARE" in said) and adds_a_step(words, nothing, True)
        is_unsure = signs.CONDITION.search(said) and ("NAME" in said or said.endswith(" : "))
        if signs.SMALL_PRINT.search(clause.sentence.said) or signs.DEVICE.search(said):
            continue
        is_later = page.is_later(clause.span)
        if uses_stuff(clause.sentence) or has_a_step or is_unsure or (is_later and takes_back):
            page.doubts.append(advice.passed_over(clause.sentence.text))
