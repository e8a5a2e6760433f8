"""A scenario's own words, each with the standard word that the reader takes it for (W4)."""

from functools import lru_cache

from island.rules.board import STANDARD_GROUNDS, Ground
from island.rules.gear import Effect
from island.rules.inputs import Ploy
from island.rules.ruleset import STANDARD, Ruleset

Terms = tuple[tuple[str, str], ...]

_MOVING_A_CLUE = ("move a clue", "move clues", "move evidence")


@lru_cache(maxsize=64)
def terms_of(grounds: tuple[Ground, ...], rules: Ruleset) -> Terms:
    """A power stands for its `Ploy` in capitals, which no typed word can be."""
    terms = []
    for briefing in rules.powers:
        others = _MOVING_A_CLUE if briefing.ploy is Ploy.MOVE_CLUE else ()
        terms += [(name, briefing.ploy.upper()) for name in (briefing.name, briefing.ploy, *others)]
    for gear in rules.gear:
        if gear.effect in (Effect.TAIL, Effect.STICKS) and gear not in STANDARD.gear:
            noun = gear.name.rpartition(" ")[2]
            terms += [(name, gear.effect.value) for name in (gear.name, gear.called, noun)]
    for ground in (each for each in grounds if each not in STANDARD_GROUNDS):
        terms += [(ground.name, "jungle"), (ground.verb, "walks"), (f"{ground.verb}s", "walks")]
    if rules.words.goal != STANDARD.words.goal:
        terms.append((rules.words.goal, "raft"))
    return tuple(terms)
