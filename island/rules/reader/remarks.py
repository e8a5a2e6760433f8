"""Judges the words round the steps. They leave a doubt unless they are plainly harmless."""

from dataclasses import dataclass

from island.rules.actions import Footing
from island.rules.reader import signs, smalltalk
from island.rules.reader.sentences import Sentence, clauses, keys_of
from island.rules.reader.stuff import spares_stuff, uses_stuff
from island.rules.reader.tokens import Kind, Token
from island.rules.squares import Square

_NO_SEARCH = signs.sign(
    r"(?:no|not|dont|wont|without) (?:search|investigat)\w*",
    "(?:search|investigate) : (?:no|none)",
)
_KEEPING = signs.any_of("use keep stick go_with back stands prefer revert")
_HEARSAY = signs.any_of("tomorrow wonder hear heard towards? greetings")
_HERE = signs.any_of("here camp")
_THIS = signs.any_of("this these following below here_is")
_OF_THE_GAME = signs.any_of("NAME the_search every")
# Chat and stories are full of these, so they count only in other words.
_FAINT_SIGNS = (
    *(signs.NEGATION, signs.MOVEMENT, signs.TO_TERRAIN, signs.PACING, signs.AGAIN),
    *(signs.INTENTION, signs.POINTING, signs.MUSING, signs.ANOTHER_DAY),
)
_DISOWNING = signs.NEGATION, signs.ANOTHER_DAY, signs.MUSING, signs.any_of(r"NAME \?")


@dataclass(frozen=True, slots=True)
class Outline:
    """What the steps do, for a remark to agree with."""

    footing: Footing
    squares: tuple[Square, ...]  # from the start
    kinds: tuple[Kind, ...]

    @classmethod
    def of(cls, items: list[Token], footing: Footing) -> "Outline":
        squares = footing.start, *(square for item in items for square in item.squares)
        return cls(footing, squares, tuple(i.kind for i in items if i.kind is not Kind.STAY))


def matters_before(remark: Sentence, steps: Outline) -> bool:
    """Steps settle most of what was said before them, so only a sign leaves a doubt."""
    if uses_stuff(remark) or remark.bears(signs.TENTATIVE) or _search_differs(remark, steps, False):
        return True
    strays = [spot for spot in remark.spots if set(spot.squares).isdisjoint(steps.squares)]
    if any(not spot.named for spot in strays) or any(each.passages for each in remark.actions):
        return True
    is_pause = remark.bears(signs.WAITING) or Kind.WAIT in _actions(remark)
    if (is_pause or remark.bears(signs.DIRECTION)) and remark.bears(signs.COUNTED):
        return True
    if smalltalk.is_story(remark, steps.footing.who) or remark.bears(smalltalk.STATUS):
        return False
    if remark.bears(_THIS) and remark.bears(*_DISOWNING) and not remark.bears(signs.REPLACING):
        return not remark.bears(smalltalk.GOODWILL, smalltalk.ELSEWHERE)
    if strays and remark.bears(signs.ARRIVAL, signs.ENDING) and not remark.bears(_HEARSAY):
        return True
    is_ordering = remark.bears(signs.STEPS, signs.PACING, signs.CONDITION, signs.DIRECTION)
    return (is_ordering or is_pause or _stays(remark, steps)) and not smalltalk.is_chat(remark)


def disowns(introduction: Sentence, steps: Outline, is_label: bool) -> bool:
    """Whether the words that lead up to the steps may say that they are not today's order."""
    last = clauses(introduction)[-1]
    if not is_label and last.bears(smalltalk.STATUS, smalltalk.TIME):
        return False
    if introduction.bears(signs.CONDITION) and not introduction.bears(smalltalk.ELSEWHERE):
        return True
    if spares_stuff(last):
        return False
    if last.bears(signs.MUSING) or (_names_another(last, steps) and not smalltalk.is_polite(last)):
        return True
    if introduction.bears(signs.REPLACING) or last.bears(signs.CORRECTION):
        return False
    if last.bears(signs.CANCELLING):
        return last.bears(_THIS) or (
            last.said.endswith(" : ") and not last.bears(smalltalk.EARLIER)
        )
    is_pointed = last.is_brief or last.bears(_THIS, smalltalk.LABEL) or last.said.endswith(" : ")
    if is_pointed and last.bears(signs.NEGATION, signs.ANOTHER_DAY):
        return not last.bears(smalltalk.GOODWILL)
    is_story = smalltalk.is_story(introduction, steps.footing.who) and not last.is_brief
    is_known = smalltalk.is_label(last) or smalltalk.is_courtesy(last, is_opening=True)
    return is_label and not (is_known or is_story or smalltalk.is_chat(introduction))


def matters_after(remark: Sentence, steps: Outline, signed: bool, ruled: bool = False) -> bool:
    """Anything among or after the steps may change them, unless it is recognised as harmless."""
    if uses_stuff(remark) or remark.bears(signs.TENTATIVE, signs.DIRECTION):
        return True
    if _leads_elsewhere(remark, steps) or _search_differs(remark, steps, after=True):
        return True
    is_pause = Kind.WAIT in _actions(remark) and not remark.bears(smalltalk.ELSEWHERE)
    if is_pause or _stays(remark, steps):
        return True
    said = [clause for clause in clauses(remark) if not _is_settled(clause)]
    if any(clause.bears(signs.CANCELLING, signs.CORRECTION) for clause in said):
        return True
    if not said or (remark.bears(smalltalk.STATUS) and " use " not in remark.said):
        return False
    if signed and remark.is_dialogue:  # a motto
        return remark.bears(signs.ONWARD, signs.STEPS)
    is_story = ruled or smalltalk.is_story(remark, steps.footing.who)
    if any(_goes_on(clause, is_story) for clause in said):
        return True
    return not (is_story or smalltalk.is_recognised(said[0], remark, signed))


def _is_settled(clause: Sentence) -> bool:
    """Whether it is polite, or only says what is not being done."""
    if clause.bears(smalltalk.EARLIER) and clause.bears(signs.CANCELLING, signs.REPLACING):
        return not clause.bears(_KEEPING, signs.ONWARD)
    return smalltalk.is_polite(clause) or spares_stuff(clause) or clause.bears(_NO_SEARCH)


def _goes_on(clause: Sentence, is_story: bool) -> bool:
    """Whether it bears a sign that nothing in it explains."""
    if clause.bears(smalltalk.ELSEWHERE):
        return clause.bears(signs.STEPS, smalltalk.EARLIER)
    if clause.bears(signs.STEPS, signs.CONDITION):
        return True
    if clause.spots and clause.bears(signs.ENDING):  # and so agrees with where the steps end
        return clause.bears(signs.PACING, signs.NEGATION)
    if clause.bears(signs.ONWARD, signs.WAITING):
        return True
    if smalltalk.is_chat(clause) or clause.bears(smalltalk.REASON):
        return clause.bears(signs.LINK, signs.TO_TERRAIN) and clause.bears(signs.AGAIN)
    if is_story:
        is_qualified = clause.bears(signs.NEGATION, signs.PACING, signs.AGAIN)
        is_named = clause.bears(_OF_THE_GAME) and not clause.is_brief
        return is_named or (is_qualified and clause.bears(signs.MOVEMENT))
    return clause.bears(*_FAINT_SIGNS) or (" NAME " in clause.said and not clause.is_brief)


def _names_another(words: Sentence, steps: Outline) -> bool:
    who = steps.footing.who
    possessives = {f"{keys_of(name)}s" for name in steps.footing.cast if name != who}
    return bool(who) and not {"NAME", *possessives}.isdisjoint(words.said.split())


def _leads_elsewhere(remark: Sentence, steps: Outline) -> bool:
    """Whether it names anywhere but the end, or the start as somewhere that is left behind."""
    if any(action.passages for action in remark.actions):
        return True
    allowed = {steps.squares[-1]}
    if not remark.bears(signs.ARRIVAL, signs.ENDING) and not remark.actions:
        allowed.add(steps.squares[0])
    is_hearsay = remark.bears(_HEARSAY, smalltalk.REASON)
    return any(
        allowed.isdisjoint(spot.squares) and not (spot.named and is_hearsay)
        for spot in remark.spots
    )


def _actions(remark: Sentence) -> set[Kind]:
    """Other than those in a turn of speech."""
    return {each.kind for each in remark.actions if f" {keys_of(each.text)} " in remark.plainly}


def _stays(remark: Sentence, steps: Outline) -> bool:
    return Kind.STAY in _actions(remark) and Kind.SPOT in steps.kinds


def _search_differs(remark: Sentence, steps: Outline, after: bool) -> bool:
    """Whether it may add a search to the steps, move one or take one away."""
    is_searched = Kind.INVESTIGATE in steps.kinds
    if remark.bears(_NO_SEARCH):
        return is_searched
    if Kind.INVESTIGATE not in _actions(remark):
        if not remark.bears(signs.SEARCHING):
            return after and not is_searched and remark.bears(signs.FINDING)
        if not after and smalltalk.is_story(remark, steps.footing.who):
            return False
    if not is_searched or remark.bears(signs.PACING, signs.ADDITION, signs.NEGATION, _HERE):
        return True
    if after:
        return steps.kinds[-1] is not Kind.INVESTIGATE
    return not (remark.spots or remark.strangers or " to " in remark.said)
