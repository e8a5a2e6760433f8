"""Doubts steps that may be out of order or unfinished, though every word among them is known."""

from collections.abc import Iterator
from itertools import pairwise

from island.rules.reader import advice, signs
from island.rules.reader.lexemes import fold
from island.rules.reader.sentences import Sentence, joined
from island.rules.reader.tokens import ITEMS, Gap, Kind, Role, Token
from island.rules.squares import Square, king_distance

_STEP = "(?:SQUARE|PLACE|search|investigate|wait)"
_OUT_OF_TURN = signs.sign(
    f"{_STEP}{signs.gap(40)}first(?! (?:, )?(?:then|and) )",
    f"{_STEP}{signs.gap(3)}(?:at|on) step [0-9]",
    f"{_STEP} (?:with|at the end){signs.gap(4)}SQUARE",
)
_NEARLY = signs.any_of("towards? next_to SQUARE_heading_for")
_QUESTION = signs.sign(
    signs.FIRST + signs.either("is are would_(?!like)\\w+ do_you"),
    f"SQUARE {signs.either('is has')}(?! (?:my|our|the) )",
    r"\?",
)
_TRAILING_OFF = signs.sign(
    signs.MOVEMENT.pattern,
    signs.TO_TERRAIN.pattern,
    signs.either("and then to via next also → \\._\\._\\.") + r"(?= (?:[,.:] )*$)",
)


def wording_doubts(steps: list[Sentence]) -> Iterator[str]:
    whole = joined(steps)
    said = whole.said
    if _QUESTION.search(said) and " please " not in said:
        yield advice.QUESTION
    if _OUT_OF_TURN.search(said):
        yield advice.OUT_OF_ORDER
    for each in steps:
        if each.bears(signs.EXAMPLE, _NEARLY):
            yield advice.unsure(each.text)
    if whole.part(whole.tokens.index(whole.items[-1]) + 1).bears(_TRAILING_OFF):
        yield advice.UNFINISHED


def in_sequence(tokens: list[Token], start: Square) -> tuple[list[Token], str]:
    """With the doubt that this leaves, if any."""
    numbered, doubt = _by_number(tokens)
    return (numbered, doubt) if doubt else _by_way_of(tokens, start)


def _by_number(tokens: list[Token]) -> tuple[list[Token], str]:
    starts = [n for n in range(1, len(tokens)) if _numbers_a_step(tokens, n)]
    entries = [tokens[start:end] for start, end in pairwise([*starts, len(tokens)])]
    steps = [entry for entry in entries if any(token.kind in ITEMS for token in entry)]
    numbers = [step[0].number for step in steps]
    # Markdown counts for itself, so its lists are often all ones.
    if set(numbers) <= {1} or numbers == sorted(set(numbers)):
        empty = {entry[0].number for entry in entries if entry[0].kind is Kind.ORDINAL} - {*numbers}
        is_gap = any(numbers[0] < number < numbers[-1] for number in empty if numbers)
        return tokens, advice.EMPTY_STEP if is_gap else ""
    if len(set(numbers)) < len(numbers):
        return [steps[-1][0].fault(advice.NUMBERED_TWICE)], advice.OUT_OF_ORDER
    line_break = Token(Kind.JOINT, "", gap=Gap.LINE)
    steps.sort(key=lambda step: step[0].number)
    ordered = [token for step in steps for token in (line_break, *step)]
    return tokens[: starts[0]] + ordered, advice.OUT_OF_ORDER


def _numbers_a_step(tokens: list[Token], index: int) -> bool:
    """Not a day, nor a cost in brackets after a square."""
    token, before = tokens[index], tokens[max(index - 2, 0) : index]
    if token.kind not in (Kind.ORDINAL, Kind.NUMBER, Kind.LABEL) or "day" in fold(token.text):
        return False
    return not (before[-1].kind is Kind.OPEN and before[0].kind in ITEMS)


def _by_way_of(tokens: list[Token], start: Square) -> tuple[list[Token], str]:
    """ "To E3 via C2, D3" ends at E3, but "from B2 via C2 to D3" is in order already."""
    items = [n for n, t in enumerate(tokens) if t.kind in ITEMS and start not in t.squares]
    vias = [n for n, token in enumerate(tokens) if fold(token.text) in ("via", "through", "by")]
    vias = [n for n in vias if items and items[0] < n < items[-1]]
    vias = [n for n in vias if not {"then", "and"} & {fold(t.text) for t in tokens[n - 2 : n]}]
    if not vias:
        return tokens, ""
    goal, via = tokens[items[0]], vias[0]
    if len(vias) > 1 or items[1] < via or goal.kind is not Kind.SPOT or goal.role is not Role.MOVE:
        return tokens, advice.OUT_OF_ORDER
    end = next((n for n in items[1:] if tokens[n].kind is not Kind.SPOT), len(tokens))
    way = [token for token in tokens[via:end] if token.kind is Kind.SPOT]
    arrival = [] if way and way[-1].squares == goal.squares else [tokens[via], goal]
    is_near = king_distance(start, goal.squares[0]) <= 1
    is_plain = not is_near and "to" not in (fold(token.text) for token in tokens[via:end])
    ordered = [*tokens[: items[0]], *tokens[via:end], *arrival, tokens[via], *tokens[end:]]
    return ordered, "" if is_plain else advice.OUT_OF_ORDER
