"""Tells a second route from more of the first, and picks the one that is most likely meant."""

from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from island.rules.actions import Footing
from island.rules.reader import signs
from island.rules.reader.pieces import Piece, Sort, could_set_out, is_rule, steps_of
from island.rules.reader.sentences import Sentence
from island.rules.reader.tokens import ITEMS, Kind, Token

_DAY = signs.sign("day ?(?:[0-9]{1,4}|one|two|three|four|five|six|seven)")
_NUMBER_ONE = signs.sign(signs.FIRST + "(?:step |step|move )?1(?:st)?")
_UNDOING = signs.SECOND_THOUGHT, signs.CANCELLING, signs.EDITING
_ASIDE = signs.CONDITION, signs.ANOTHER_DAY


@dataclass
class Version:
    preface: str  # what was said between it and the one before
    pieces: list[Piece] = field(default_factory=list)

    @property
    def steps(self) -> list[Sentence]:
        return steps_of(self.pieces)


def split_versions(pieces: list[Piece], footing: Footing) -> list[Version]:
    lines = steps_of(pieces)
    spaced = all(_is_apart(*pair) for pair in pairwise(lines))
    versions: list[Version] = []
    between: list[Piece] = []
    seen = _Seen(footing, double_spaced=spaced)
    for piece in pieces:
        if piece.sort is not Sort.STEPS:
            between.append(piece)
            continue
        preface = "".join(each.sentence.plainly for each in between if each.sort is not Sort.ASIDE)
        preface += lead_of(piece.sentence)
        if not versions or seen.is_broken_by(piece.sentence, preface, between):
            versions.append(Version(preface))
        versions[-1].pieces += [*between, piece]
        seen.add(piece.sentence, preface)
        between = []
    if versions:
        versions[-1].pieces += between
    return versions


def likeliest(versions: list[Version], footing: Footing) -> list[Piece]:
    """The revision, but not the alternative. Nothing, if there is no telling."""
    chosen = list(versions[0].pieces)
    days = set(_DAY.findall(versions[0].preface))
    for later in versions[1:]:
        steps = later.steps
        is_undoing = any(sign.search(later.preface) for sign in _UNDOING)
        is_whole = sum(len(each.items) for each in steps) > 1 or not steps[0].spots
        if any(sign.search(later.preface) for sign in _ASIDE) and not is_undoing:
            if steps[0].runs_on and not could_set_out(steps[0], footing):
                return []
        elif days and set(_DAY.findall(later.preface)) - days:
            continue
        elif could_set_out(steps[0], footing) and (is_whole or not is_undoing):
            chosen = list(later.pieces)
        elif not steps[0].spots or signs.ADDITION.search(later.preface):
            chosen += later.pieces
        elif is_undoing and len(versions) == 2:
            chosen = _corrected(chosen, later.pieces)
        else:
            return []
    return chosen


def lead_of(sentence: Sentence) -> str:
    """What it says before its first step."""
    count = len(list(takewhile(lambda token: token.kind not in ITEMS, sentence.tokens)))
    return sentence.part(0, count).plainly


def _corrected(pieces: list[Piece], correction: list[Piece]) -> list[Piece]:
    """With the correction in place of the last square."""
    for index in reversed(range(len(pieces))):
        sentence = pieces[index].sentence
        if pieces[index].sort is Sort.STEPS and sentence.spots:
            at = sentence.tokens.index(sentence.spots[-1])
            before, after = (
                Piece(s, Sort.STEPS) for s in (sentence.part(0, at), sentence.part(at + 1))
            )
            has_actions = any(piece.sentence.actions for piece in correction)
            rest = [] if has_actions else [after, *pieces[index + 1 :]]
            return [p for p in (*pieces[:index], before, *correction, *rest) if p.sentence.tokens]
    return []


def _is_apart(one: Sentence, other: Sentence) -> bool:
    return other.line.number > one.line.number + 1


@dataclass
class _Seen:
    footing: Footing
    double_spaced: bool
    last: Sentence | None = None
    spot: Token | None = None  # the latest, other than the start
    days: set[str] = field(default_factory=set)
    numbers: set[bool] = field(default_factory=set)  # whether each was a one

    def add(self, sentence: Sentence, preface: str) -> None:
        self.last = sentence
        if sentence.spots and (self.spot or self.footing.start not in sentence.spots[-1].squares):
            self.spot = sentence.spots[-1]
        self.days.update(_DAY.findall(preface))
        if any(token.number for token in sentence.tokens[:2]):
            self.numbers.add(bool(_NUMBER_ONE.search(sentence.said)))

    def is_broken_by(self, sentence: Sentence, preface: str, between: list[Piece]) -> bool:
        assert self.last
        stays = any(action.kind is Kind.STAY for action in self.last.actions)
        if not self.spot and not self.last.actions:
            return False  # so far, it has only said where it starts
        if any(sign.search(preface) for sign in (*_UNDOING, *_ASIDE)):
            return True
        if self.days and set(_DAY.findall(preface)) - self.days:
            return True
        if len(self.numbers) > 1 and _NUMBER_ONE.search(sentence.said):
            return True
        if not self.spot:
            return stays and _is_apart(self.last, sentence)
        if sentence.spots and signs.HEADING.search(preface):
            return True
        return could_set_out(sentence, self.footing) and self._stands_alone(sentence, between)

    def _stands_alone(self, sentence: Sentence, between: list[Piece]) -> bool:
        assert self.last
        assert self.spot
        leads_on = any(signs.LINK.search(piece.sentence.said) for piece in between[-1:])
        if leads_on or signs.LINK.search(sentence.said) or self.last.said.endswith((" , ", " → ")):
            return False
        if sentence.spots and sentence.spots[0].squares == self.spot.squares:
            return len(sentence.spots) > 1 and " from " not in sentence.said and _is_long(self.last)
        if signs.ENDING.search(lead_of(sentence)) or " there " in sentence.said:
            return False
        if sentence.spots and sentence.items[0] is not sentence.spots[0]:
            return _is_long(sentence)
        return (
            any(piece.sort is Sort.REMARK or is_rule(piece.sentence) for piece in between)
            or (_is_apart(self.last, sentence) and not self.double_spaced)
            or _is_long(self.last)
            or _is_long(sentence)
        )


def _is_long(sentence: Sentence) -> bool:
    return len({spot.squares for spot in sentence.spots}) > 1
