"""Removes separators and connectives, noting on each remaining token what stood before it."""

from island.rules.reader.tokens import Gap, Kind, Role, Token

_BRACKETS = {Kind.OPEN: Gap.BRACKET, Kind.CLOSE: Gap.BREAK}


def close_gaps(tokens: list[Token]) -> list[Token]:
    kept = []
    gap, role = Gap.SPACE, Role.MOVE
    for token in tokens:
        if token.kind is Kind.JOINT or token.kind in _BRACKETS:
            width = _BRACKETS.get(token.kind, token.gap)
            gap = max(gap, width)
            role = _role_after(token, width, role)
        else:
            kept.append(token._replace(gap=gap, role=role))
            gap, role = Gap.SPACE, Role.MOVE
    return kept


def _role_after(joint: Token, width: Gap, role: Role) -> Role:
    """A marker speaks of the next square in "start at A1", but not in "start, B1"."""
    if joint.role is not Role.MOVE:
        return joint.role
    return role if width in (Gap.SPACE, Gap.TIE, Gap.BRACKET) else Role.MOVE
