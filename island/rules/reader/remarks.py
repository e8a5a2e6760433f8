"""Judges words that were passed over: could they be an instruction that the steps do not obey?"""

import re
from dataclasses import dataclass

from island.rules.reader import signs
from island.rules.reader import vocabulary as words
from island.rules.reader.lexemes import fold
from island.rules.reader.sentences import Sentence
from island.rules.reader.tokens import STEPS, Kind, Token
from island.rules.squares import Square

_DENIED = signs.sign(f"(?:{signs.NEGATION.pattern}){signs.gap(3)}ACTION", "ACTION [:-] (?:no|none)")
_EAGER = signs.sign(signs.either("cant_wait cannot_wait hardly_wait"))
_FOR_THE_NIGHT = signs.sign(signs.either("there night overnight"))
_CHOICE = signs.sign(signs.either("back fork take choose flee"))
_ONLY_TOWARDS = signs.sign("towards?")
_CONJUNCTIONS = ("but", "and", "then", "so", "because")
_REACH = 200  # characters, which is room for a few words
_STORY = 3  # so many unknown words make a sentence a story


@dataclass(frozen=True, slots=True)
class Outline:
    """What the steps do, for a remark to agree with."""

    squares: frozenset[Square]  # the start too
    end: Square
    kinds: frozenset[Kind]
    last: Kind | None

    @classmethod
    def of(cls, items: list[Token], start: Square) -> "Outline":
        squares = [start, *(square for item in items for square in item.squares)]
        kinds = [item.kind for item in items if item.kind is not Kind.STAY]
        return cls(frozenset(squares), squares[-1], frozenset(kinds), kinds[-1] if kinds else None)


def clauses(sentence: Sentence) -> list[Sentence]:
    return sentence.cut_before(
        lambda last, token: last.text in (",", ";", "|") or fold(token.text) in _CONJUNCTIONS
    )


def guessed(token: Token) -> Token:
    """The action that a word such as "rummage" most likely means."""
    if token.kind is Kind.WORD and (key := fold(token.text)) in words.SEARCHES | words.WAITS:
        return token._replace(kind=Kind.INVESTIGATE if key in words.SEARCHES else Kind.WAIT)
    return token


def uses_stuff(sentence: Sentence) -> bool:
    """Or accuses."""
    verbs = signs.TAILING, signs.ASKING, signs.ACCUSING
    return not is_inventory(sentence) and any(
        means(verb, clause) for clause in clauses(sentence) for verb in verbs
    )


def is_inventory(sentence: Sentence) -> bool:
    said = sentence.said
    return bool(signs.INVENTORY.search(said)) and not (signs.USING.search(said) or "NAME" in said)


def means(verb: re.Pattern[str], clause: Sentence) -> bool:
    """Whether it has that verb, and not as in "saving my tail" or "Sticks: no"."""
    said = clause.plainly
    found = verb.search(said)
    if not found or signs.SPARING.search(said[: found.start()][-_REACH:]):
        return False
    return not signs.SPARED.match(said, found.end())


def is_hedged(remark: Sentence) -> bool:
    said = remark.plainly
    hedges = signs.NEGATION, signs.CONDITION, signs.CANCELLING, signs.EDITING, signs.ANOTHER_DAY
    return said.endswith(" ? ") or any(hedge.search(said) for hedge in hedges)


def is_instruction(remark: Sentence, steps: Outline, after: bool) -> bool:
    """Steps settle what was said before them, but what comes after them may unsettle them."""
    said = remark.plainly
    if signs.SMALL_PRINT.search(said) and not remark.spots:
        return False
    if uses_stuff(remark):
        return True
    if signs.CONDITION.search(said) and _names_a_step(remark, said):
        return True
    if adds_a_step(remark, steps, after):
        return True
    if after:
        return _is_afterthought(said) or any(
            sign.search(said) for sign in (signs.DIRECTION, signs.GOING_ON)
        )
    measured = signs.COUNTED.search(said) or signs.AT_FIRST.search(said)
    return bool(signs.DIRECTION.search(said) and measured and not _is_story(remark))


def rewrites(instruction: Sentence) -> bool:
    """Whether it so plainly changes the steps that they are not worth offering without it."""
    said = instruction.plainly
    if _is_long(instruction) or signs.CONDITION.search(said) or uses_stuff(instruction):
        return False
    goes_on = signs.DIRECTION.search(said) or (
        " back " in said and signs.GOING_ON.search(said) and not instruction.spots
    )
    swaps = len(instruction.spots) > 1 and signs.NEGATION.search(said)
    is_replaced = any(action.kind is Kind.STAY for action in instruction.actions)
    edits = signs.CANCELLING.search(said) or signs.EDITING.search(said)
    return bool((edits and not is_replaced) or goes_on or swaps)


def adds_a_step(remark: Sentence, steps: Outline, after: bool) -> bool:
    """Or takes one away: whether its actions or its squares differ from those of the steps."""
    said = remark.plainly
    if remark.bears(signs.ANOTHER_DAY) and not (after and (remark.actions or "SQUARE" in said)):
        return False
    return _spots_differ(remark, said, steps, after) or _actions_differ(remark, said, steps, after)


def _names_a_step(remark: Sentence, said: str) -> bool:
    verbs = signs.MOVEMENT.search(said) or signs.ENDING.search(said) or _CHOICE.search(said)
    return bool(remark.actions or "SQUARE" in said or (verbs and not _is_long(remark)))


def _is_afterthought(said: str) -> bool:
    if signs.EARLIER_ORDER.search(said):
        return bool(signs.KEEPING.search(said))
    return bool(signs.AFTERTHOUGHT.search(said))


def _is_story(remark: Sentence) -> bool:
    return len(remark.strangers) > _STORY or remark.is_dialogue


def _is_long(remark: Sentence) -> bool:
    return len(remark.strangers) > 2 * _STORY


def _spots_differ(remark: Sentence, said: str, steps: Outline, after: bool) -> bool:
    if not remark.spots or (said.endswith(" PLACE : ") and signs.HEADING.search(said)):
        return False
    moves = bool(signs.MOVEMENT.search(said) and not _ONLY_TOWARDS.search(said))
    if signs.NEGATION.search(said) and (after or moves) and not _is_story(remark):
        return any(steps.squares.intersection(spot.squares) for spot in remark.spots)
    arrives = after and (signs.ARRIVAL.search(said) or (moves and "SQUARE" in said))
    ends = signs.ENDING.search(said) and (after or len(remark.strangers) < 2)
    if (arrives or ends) and steps.end not in remark.spots[-1].squares:
        return True
    strays = [spot for spot in remark.spots if steps.squares.isdisjoint(spot.squares)]
    means_it = (after or not (_is_story(remark) or " went " in said)) and (
        moves or remark.actions or ":" in said
    )
    return any(means_it or not spot.named for spot in strays)


def _actions_differ(remark: Sentence, said: str, steps: Outline, after: bool) -> bool:
    if _EAGER.search(said):
        return False
    if Kind.TAKE not in steps.kinds and any(action.passages for action in remark.actions):
        return True
    first = not after and signs.AT_FIRST.search(said)
    more = bool(signs.QUANTITY.search(said) or signs.ADDITION.search(said) or first)
    tokens = map(guessed, remark.tokens) if after or not _is_story(remark) else remark.tokens
    verbs = {fold(t.text).split()[0]: t.kind for t in tokens if t.kind in (*STEPS, Kind.STAY)}
    for verb, kind in verbs.items():
        if _DENIED.search(said.replace(f" {verb} ", " ACTION ")):
            if after and kind in steps.kinds and remark.actions:
                return True
        elif f" {verb} " in said and _action_differs(kind, remark, steps, after, more):
            return True
    is_after_clues = after and signs.FINDING.search(said) and not signs.NEGATION.search(said)
    return bool(is_after_clues) and Kind.INVESTIGATE not in steps.kinds


def _action_differs(kind: Kind, remark: Sentence, steps: Outline, after: bool, more: bool) -> bool:
    if kind is Kind.INVESTIGATE:
        return more or (steps.last is not kind if after else kind not in steps.kinds)
    if _is_story(remark) and not after:
        return kind is Kind.WAIT and bool(signs.COUNTED.search(remark.said))
    if kind is Kind.STAY:
        return Kind.SPOT in steps.kinds and not (after and _FOR_THE_NIGHT.search(remark.said))
    # A wait at the very end changes nothing, so only one among steps, or with a place, matters.
    return more or remark.runs_on or bool(remark.spots) or (not after and kind not in steps.kinds)
