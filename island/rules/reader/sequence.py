"""Puts steps in the order in which they are meant, where that is not how they are written."""

from itertools import pairwise

from island.rules.reader import advice
from island.rules.reader.lexemes import fold
from island.rules.reader.tokens import ITEMS, Gap, Kind, Role, Token
from island.rules.squares import Square, king_distance

_VIA = ("via", "through", "by")
_ONWARD = ("then", ".", ";", "")


def in_sequence(tokens: list[Token], start: Square) -> tuple[list[Token], str]:
    """With the doubt that this leaves, if any."""
    numbered, numbers_doubt = _by_number(tokens)
    routed, via_doubt = _by_way_of(numbered, start)
    return routed, numbers_doubt or via_doubt or _first_comes_late(routed)


def _by_number(tokens: list[Token]) -> tuple[list[Token], str]:
    starts = [n for n in range(1, len(tokens) - 1) if _numbers_a_step(tokens, n)]
    numbers = [tokens[n].number for n in starts]
    # Markdown counts for itself, so its lists are often all ones.
    if set(numbers) <= {1} or all(one < other for one, other in pairwise(numbers)):
        return tokens, ""
    steps = [tokens[start:end] for start, end in pairwise([*starts, len(tokens)])]
    steps.sort(key=lambda step: step[0].number)
    line_break = Token(Kind.JOINT, "", gap=Gap.LINE)
    ordered = [token for step in steps for token in (line_break, *step)]
    return tokens[: starts[0]] + ordered, advice.OUT_OF_ORDER


def _numbers_a_step(tokens: list[Token], index: int) -> bool:
    """Not a day, nor a cost in brackets after a square."""
    token, before = tokens[index], tokens[max(index - 2, 0) : index]
    if token.kind not in (Kind.ORDINAL, Kind.NUMBER, Kind.LABEL) or "day" in fold(token.text):
        return False
    if before[-1].kind is Kind.OPEN and before[0].kind in ITEMS:
        return False
    for following in tokens[index + 1 : index + 12]:
        if following.kind is not Kind.CLOSE and (
            following.kind is not Kind.JOINT or following.gap is Gap.LINE
        ):
            return following.kind in ITEMS
    return False


def _by_way_of(tokens: list[Token], start: Square) -> tuple[list[Token], str]:
    """ "To E3 via C2, D3" ends at E3, but "from B2 via C2 to D3" is in order already."""
    items = [n for n, token in enumerate(tokens) if token.kind in ITEMS]
    vias = [n for n, t in enumerate(tokens) if t.kind is Kind.JOINT and fold(t.text) in _VIA]
    vias = [n for n in vias if items and items[0] < n < items[-1]]
    if len(vias) != 1:
        return tokens, advice.OUT_OF_ORDER if "via" in (fold(tokens[n].text) for n in vias) else ""
    [via] = vias
    before = [n for n in items if n < via]
    goal, end = tokens[before[-1]], _end_of_way(tokens, via)
    way = [token for token in tokens[via:end] if token.kind is Kind.SPOT]
    link = [fold(token.text) for token in tokens[before[-1] + 1 : via]]
    goes_on = any(token.gap is Gap.TO for token in tokens[via:end] if token.kind is Kind.JOINT)
    if not way or goes_on or {"then", "and"}.intersection(link) or start in goal.squares:
        return tokens, ""
    if goal.kind is not Kind.SPOT or goal.role is not Role.MOVE:
        return tokens, advice.OUT_OF_ORDER if fold(tokens[via].text) == "via" else ""
    earlier = [tokens[n].squares[0] for n in before[:-1] if tokens[n].kind is Kind.SPOT]
    is_near = king_distance([start, *earlier][-1], goal.squares[0]) <= 1
    arrival = [] if way[-1].squares == goal.squares else [tokens[via], goal]
    ordered = [*tokens[: before[-1]], *tokens[via:end], *arrival, tokens[via], *tokens[end:]]
    return ordered, advice.OUT_OF_ORDER if is_near else ""


def _end_of_way(tokens: list[Token], via: int) -> int:
    end = via + 1
    for index, token in enumerate(tokens[via + 1 :], via + 1):
        if token.kind is Kind.SPOT:
            end = index + 1
        elif token.kind in ITEMS or (fold(token.text) in _ONWARD and end > via + 1):
            break
    return end


def _first_comes_late(tokens: list[Token]) -> str:
    """As in "D3, first C2". Not as in "C2 first, then D3", or "search D3 first, then E3"."""
    seen = False
    for token, following in pairwise(tokens):
        if (
            fold(token.text) == "first"
            and seen
            and fold(following.text) not in (",", "then", "and")
        ):
            return advice.OUT_OF_ORDER
        seen = seen or token.kind in ITEMS
    return ""
