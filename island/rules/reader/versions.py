"""Tells a second route from more of the first, so that two are never joined."""

from dataclasses import dataclass, field
from itertools import pairwise

from island.rules.reader import signs, smalltalk
from island.rules.reader.pieces import Piece, Sort, is_rule, steps_of
from island.rules.reader.sentences import Sentence, joined
from island.rules.reader.tokens import Kind
from island.rules.squares import Square

_DAY = signs.sign("day ?(?:[0-9]{1,4}|two|three|four|five|six|seven)")
_NOT_FOR_NOW = signs.CONDITION, signs.NEGATION, signs.ANOTHER_DAY, _DAY, signs.sign("NAME")
_UNDOING = signs.CORRECTION, signs.CANCELLING, signs.any_of("sorry update eta better")
_STAYING_ON = signs.any_of("there night overnight")


@dataclass
class Version:
    preface: str  # what was said between it and the one before
    pieces: list[Piece] = field(default_factory=list)

    @property
    def opening(self) -> Sentence:
        """Its first steps, with the words that lead up to them on their line."""
        first = next(n for n, piece in enumerate(self.pieces) if piece.sort is Sort.STEPS)
        said = [piece.sentence for piece in self.pieces[: first + 1]]
        return joined(each for each in said if each.line is said[-1].line)

    def could_stand(self, start: Square) -> bool:
        """Whether it could be the whole order, in place of those before it."""
        steps = steps_of(self.pieces)
        items = [item for sentence in steps for item in sentence.items]
        is_whole = len(items) > 1 or items[0].kind is Kind.STAY
        is_aside = any(sign.search(self.preface.replace(" no wait ", " ")) for sign in _NOT_FOR_NOW)
        return is_whole and steps[0].could_set_out(start) and not is_aside


def split_versions(pieces: list[Piece], start: Square) -> list[Version]:
    is_spaced = all(_is_apart(*pair) for pair in pairwise(steps_of(pieces)))
    versions: list[Version] = []
    between: list[Piece] = []
    last: Sentence | None = None  # the latest steps, once they do more than say where they start
    has_moved = False
    for piece in pieces:
        if piece.sort is not Sort.STEPS:
            between.append(piece)
            continue
        steps = piece.sentence
        preface = "".join(each.sentence.plainly for each in between) + steps.lead.plainly
        is_turn = any(sign.search(preface) for sign in (*_NOT_FOR_NOW, *_UNDOING))
        is_titled = has_moved and steps.spots and signs.HEADING.search(preface)
        if not versions or (last and (is_turn or is_titled)):
            versions.append(Version(preface))
        elif last and has_moved and steps.could_set_out(start):
            is_set_off = any(map(_interrupts, between)) or (
                _is_apart(last, steps) and not is_spaced
            )
            is_linked = _is_linked(last, steps, preface) and not any(map(_is_aside, between))
            if (is_set_off or last.is_long or steps.is_long) and not is_linked:
                versions.append(Version(preface))
        versions[-1].pieces += [*between, piece]
        between = []
        has_moved = has_moved or any(start not in spot.squares for spot in steps.spots)
        last = steps if has_moved or steps.actions else None
    if versions:
        versions[-1].pieces += between
    return versions


def _is_apart(one: Sentence, other: Sentence) -> bool:
    return other.line.number > one.line.number + 1


def _interrupts(piece: Piece) -> bool:
    return is_rule(piece.sentence) or not smalltalk.is_courtesy(piece.sentence, is_opening=False)


def _is_aside(piece: Piece) -> bool:
    return piece.sort is Sort.REMARK and bool(piece.sentence.strangers)


def _is_linked(last: Sentence, steps: Sentence, preface: str) -> bool:
    if signs.LINK.search(preface) or last.said.endswith((" , ", " → ")):
        return True
    if not steps.spots:
        return steps.bears(_STAYING_ON)
    return bool(signs.ENDING.search(preface)) or " from " in preface
