"""Chooses the pieces of a post to walk, and gathers the doubts about them."""

import re
from collections.abc import Iterator
from itertools import takewhile

from island.rules.actions import Footing
from island.rules.reader import advice, signs
from island.rules.reader.pieces import Piece, Sort, could_set_out, steps_of
from island.rules.reader.placing import continues, placing_doubts
from island.rules.reader.remarks import (
    Outline,
    adds_a_step,
    guessed,
    is_hedged,
    is_instruction,
    rewrites,
    uses_stuff,
)
from island.rules.reader.sentences import Sentence, sentences_of
from island.rules.reader.tokens import Kind, Token
from island.rules.reader.versions import likeliest, split_versions

_COMMENTED_OUT = re.compile(r"(?:#+|//|;)(?![#0-9])|[-*• ]{0,3}\[ \]|\([A-Za-z]{1,2}[0-9]{1,3}\)$")


def choose(
    own: list[Piece], quoted: list[Piece], footing: Footing
) -> tuple[list[Piece], list[str]]:
    """The pieces to walk, and the doubts about them."""
    versions = split_versions(own, footing)
    if len(versions) > 1:
        chosen = _kept(likeliest(versions, footing))
        second = versions[1].steps[0]
        fault = _faulty(second, advice.SECOND_ROUTE)
        return chosen or [Piece(fault, Sort.STEPS)], [advice.two_routes(second.text)]
    if not versions:
        return _from_remarks(own, quoted, footing)
    dropped = _commented_out(own)
    chosen = [piece for piece in _kept(own) if piece not in dropped]
    doubts = [advice.passed_over(piece.sentence.text) for piece in dropped]
    steps = steps_of(chosen)
    if continues(own) or (quoted and not _replaces(own, quoted, footing)):
        return [*quoted, *chosen], [advice.CONTINUES]
    items = [item for sentence in steps for item in sentence.items]
    outline = Outline.of(items, footing.start)
    for remark, after in _remarks(own, footing):
        if is_instruction(remark, outline, after):
            doubts.append(_weigh(remark, after, outline, chosen))
    return chosen, [*doubts, *placing_doubts(own, footing)]


def quoted_route(quoted: list[Piece], footing: Footing) -> list[Piece]:
    """Only one that could be today's: narrators' posts name squares too."""
    routes = [
        version.steps
        for version in split_versions(quoted, footing)
        if any(footing.start not in spot.squares for each in version.steps for spot in each.spots)
        and could_set_out(version.steps[0], footing)
        and not signs.EXAMPLE.search(version.preface + version.steps[0].said)
    ]
    if len(routes) > 1:
        routes = [[_faulty(routes[1][0], advice.SECOND_ROUTE)]]
    return [Piece(sentence, Sort.STEPS) for steps in routes for sentence in steps]


def _weigh(instruction: Sentence, after: bool, outline: Outline, chosen: list[Piece]) -> str:
    """Makes what it can of it in `chosen`, and gives the doubt."""
    guess = _guess(instruction, with_spots=after)
    if after and rewrites(instruction):
        chosen.append(Piece(_faulty(instruction, advice.SENTENCE), Sort.STEPS))
    elif after and " stay" in guess.said and signs.AFTERTHOUGHT.search(instruction.said):
        chosen[:] = [Piece(guess, Sort.STEPS)]
    elif (
        guess.items
        and adds_a_step(instruction, outline, after)
        and not (is_hedged(instruction) or uses_stuff(instruction))
    ):
        is_first = not after and signs.AT_FIRST.search(instruction.said)
        chosen.insert(0 if is_first else len(chosen), Piece(guess, Sort.STEPS))
    else:
        return advice.passed_over(instruction.text)
    return advice.guessed(instruction.text)


def _from_remarks(
    own: list[Piece], quoted: list[Piece], footing: Footing
) -> tuple[list[Piece], list[str]]:
    """With no firm steps, offer what is quoted and what is mentioned, unless words forbid it."""
    remarks = [piece.sentence for piece in own if piece.sort is Sort.REMARK]
    loose = [
        remark
        for remark in remarks
        if any(footing.start not in item.squares for item in _guess(remark).items)
    ]
    forbidden = any(
        uses_stuff(remark) or remark.bears(signs.DIRECTION) or remark.bears(signs.AFTERTHOUGHT)
        for remark in remarks
    )
    if forbidden or any(map(is_hedged, loose)) or not (quoted or loose):
        return [], []
    doubt = advice.ONLY_QUOTED if quoted else advice.guessed(loose[0].text)
    return [*quoted, *(Piece(_guess(each), Sort.STEPS) for each in loose)], [doubt]


def _guess(remark: Sentence, with_spots: bool = True) -> Sentence:
    """Only its items."""
    tokens = remark.tokens if remark.actions else map(guessed, remark.tokens)
    spots = {spot.start for spot in remark.spots if with_spots}
    items = (
        token
        for token in tokens
        if token.kind in (Kind.INVESTIGATE, Kind.WAIT, Kind.STAY, Kind.JOINT)
        or token.passages
        or token.start in spots
    )
    return Sentence(remark.line, tuple(items), remark.board, remark.runs_on)


def _commented_out(own: list[Piece]) -> list[Piece]:
    """A "#" or an empty box before some steps and not others, or a "-" where others have a "+"."""
    lines = [(piece, piece.sentence.line.text) for piece in own if piece.sort is Sort.STEPS]
    is_diff = any(text.startswith("+") for _, text in lines)
    marked = [p for p, text in lines if _COMMENTED_OUT.match(text) or (is_diff and text[0] == "-")]
    return marked if len(marked) < len(lines) else []


def _replaces(own: list[Piece], quoted: list[Piece], footing: Footing) -> bool:
    """Whether steps beside a quoted route are a whole route, and no amendment to it."""
    steps = steps_of(own)
    items = [item for sentence in steps for item in sentence.items]
    before = list(takewhile(lambda piece: piece.sort is not Sort.STEPS, own))
    preface = "".join(piece.sentence.said for piece in before[-1:]) + steps[0].said
    theirs = [spot.squares for sentence in steps_of(quoted) for spot in sentence.spots]
    if signs.CONTINUING.search(preface) or (
        len(theirs) > 1 and items[0].squares == theirs[-1] != (footing.start,)
    ):
        return False
    is_whole = len(items) > 1 or items[0].kind is Kind.STAY
    return is_whole and any(could_set_out(sentence, footing) for sentence in steps[:2])


def _remarks(own: list[Piece], footing: Footing) -> Iterator[tuple[Sentence, bool]]:
    """Each with whether it comes after a step. Notes in brackets are remarks too."""
    places = [n for n, piece in enumerate(own) if piece.sort is Sort.STEPS]
    for index, piece in enumerate(own):
        after = index > places[0]
        if piece.sort in (Sort.REMARK, Sort.ASIDE) or (
            piece.sort is Sort.FILLER and index > places[-1]
        ):
            yield piece.sentence, after
        for note in piece.sentence.tokens:
            if note.kind is Kind.NOTE and note.text[0] in "([{":
                inside = piece.sentence.line._replace(text=note.text[1:-1].replace("(", " "))
                yield from ((each, index >= places[0]) for each in sentences_of(inside, footing))


def _kept(pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if piece.sort in (Sort.STEPS, Sort.FILLER)]


def _faulty(sentence: Sentence, why: str) -> Sentence:
    fault = Token(Kind.FAULT, sentence.text, sentence.line.number, advice=why)
    return Sentence(sentence.line, (fault,), sentence.board)
