"""Reads what is left of a message: as a route if it has one, and otherwise as remarks."""

from island.rules.actions import Footing, route_text
from island.rules.messages.page import Page, UnreadableError
from island.rules.reader import advice
from island.rules.reader.doubts import doubts_beside
from island.rules.reader.markup import Voice
from island.rules.reader.pieces import sort_pieces, steps_of
from island.rules.reader.reading import read_plain, read_sentences
from island.rules.reader.sentences import tidy


def has_steps(page: Page, footing: Footing) -> bool:
    own = [each for _, each in page.rest(footing) if each.line.voice is Voice.PLAIN]
    return bool(steps_of(sort_pieces(own, footing)))


def read_steps(page: Page, footing: Footing) -> str:
    """The route in plain form. This uses up the page."""
    sentences = [sentence for _, sentence in page.rest(footing)]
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
    rest = [each for each in page.rest(page.footing) if each[1].line.voice is Voice.PLAIN]
    before = [sentence for span, sentence in rest if not page.is_later(span)]
    after = [sentence for span, sentence in rest if page.is_later(span)]
    page.doubts += doubts_beside(before, after, page.footing)
