"""Works out which squares are moves, and which only say where something happens.

A space or a dash is the difficulty: it joins "investigate C2", but parts "B1 investigate C2 D3".
It is taken to part items when the same clause uses it that way elsewhere.
"""

from collections.abc import Iterator
from itertools import pairwise

from island.rules.reader import advice
from island.rules.reader.tokens import ACTIONS, STEPS, Gap, Kind, Role, Token


def assign_roles(items: list[Token]) -> list[Token]:
    clauses = list(_clauses(_merge_names(items)))
    # Once, "to" may give a passage's destination. More often, it is this player's comma.
    everywhere = {Gap.TO} if sum(item.gap is Gap.TO for item in items) > 1 else set()
    bound: list[Token] = []
    for index, clause in enumerate(clauses):
        is_last = index + 1 == len(clauses)
        fills_line = clause[0].gap is Gap.LINE and (
            is_last or clauses[index + 1][0].gap is Gap.LINE
        )
        separators = everywhere | _separators(clause, fills_line, is_all=len(clauses) == 1)
        for item in clause:
            if bound:
                bound[-1], item = _bind(bound[-1], item, separators)
            bound.append(item)
    return bound


def _merge_names(items: list[Token]) -> list[Token]:
    """A place with its own square beside it is one mention."""
    merged: list[Token] = []
    may_merge = False
    for item in items:
        shared = _shared_square(merged[-1], item) if may_merge else None
        may_merge = shared is None
        if shared:
            merged[-1] = shared
        else:
            merged.append(item)
    return merged


def _shared_square(one: Token, other: Token) -> Token | None:
    if not _name_and_square(one, other) or other.gap > Gap.BRACKET:
        return None
    squares = tuple(square for square in one.squares if square in other.squares)
    return one._replace(squares=squares, named=False) if squares else None


def _name_and_square(one: Token, other: Token) -> bool:
    return one.kind is other.kind is Kind.SPOT and one.named != other.named


def _clauses(items: list[Token]) -> Iterator[list[Token]]:
    """Runs of items with no comma, arrow, numbering or the like between them."""
    starts = [index for index, item in enumerate(items) if not index or item.gap >= Gap.TO]
    for start, end in pairwise([*starts, len(items)]):
        yield items[start:end]


def _separators(clause: list[Token], fills_line: bool, is_all: bool) -> set[Gap]:
    separators = {Gap.BREAK, Gap.LINE}
    dashes = sum(item.gap is Gap.DASH for item in clause)
    if dashes > 1 or (dashes and is_all):
        separators.add(Gap.DASH)
    spaced = [(one, other) for one, other in pairwise(clause) if other.gap is Gap.SPACE]
    parting = [pair for pair in spaced if not (pair[0].kind in ACTIONS and pair[1].squares)]
    is_list = len(spaced) > 1 and parting and (fills_line or clause[0].kind is Kind.SPOT)
    is_short_list = is_all and clause[0].kind in (Kind.SPOT, Kind.WAIT) and clause[-1].squares
    if is_list or (is_short_list and len(clause) == 2):
        separators.add(Gap.SPACE)
    return separators


def _bind(one: Token, other: Token, separators: set[Gap]) -> tuple[Token, Token]:
    joined = other.gap not in separators and (other.gap is not Gap.TO or one.kind is Kind.TAKE)
    if one.kind in ACTIONS and other.kind is Kind.SPOT and other.role is Role.MOVE:
        return one, other._replace(role=_role_after_action(one, other.gap, joined))
    if joined and one.kind is Kind.SPOT and one.role is Role.MOVE and other.kind in ACTIONS:
        return one._replace(role=Role.EITHER), other
    if joined and _disagree(one, other):
        text = f"{one.text} ({other.text})"
        return one._replace(text=text).fault(advice.DISAGREEMENT), other
    return one, other


def _role_after_action(action: Token, gap: Gap, joined: bool) -> Role:
    if action.kind is Kind.TAKE and gap is Gap.TO:
        return Role.HERE if joined else Role.EITHER
    if action.kind is Kind.TAKE and gap in (Gap.SPACE, Gap.DASH):
        return Role.EITHER if joined or gap is Gap.SPACE else Role.MOVE
    if joined:
        return Role.HERE
    return Role.EITHER if gap is Gap.SPACE and action.kind in (*STEPS, Kind.STAY) else Role.MOVE


def _disagree(one: Token, other: Token) -> bool:
    in_brackets = one.kind is other.kind is Kind.SPOT and other.gap is Gap.BRACKET
    return (in_brackets or _name_and_square(one, other)) and one.squares != other.squares
