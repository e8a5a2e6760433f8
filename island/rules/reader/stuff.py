"""Whether a sentence uses the Tail, the Sticks or a power, or accuses, or only speaks of it."""

import re

from island.rules.inputs import Ploy
from island.rules.reader import signs
from island.rules.reader.sentences import Sentence, clauses
from island.rules.reader.signs import FIRST, any_of, either, gap, sign

TAILING = sign(
    either("tail tailing"),
    either("tails follow follows following shadow shadows shadowing trails? stalks?")
    + f"(?={gap(1)}{either('NAME him her them whoever')} )",
    f"(?:{FIRST}|{either('i ill will then and')} ){either('follow shadow')}(?! (?:up|me) )",
)
ASKING = sign(
    either(r"interr?og\w+ (?<!some_)sticks(?!_(?:to_the|with|out|around|close)_) torture"),
    either("question questions questioning ask asking quiz grill") + f"(?={gap(1)}NAME )",
)
ACCUSING = any_of("accuse accuses accusing accusation jaccuse")
SCHEMING = any_of(*(ploy.upper() for ploy in Ploy))

_USING = any_of("use uses using spend spending play playing NAME")
_INVENTORY = sign(FIRST + f"(?:my )?{either('items? stuff inventory holding carrying gear')}")
_SAVING = either("""
    save saves saving keep keeps keeping holding hold unused spent used(?!_:) still_have
    tomorrow_ill tomorrow_i yesterday_i
""")
# Just before one of those verbs, or soon after it, these say that it is not meant for now.
_SPARING = re.compile(
    rf"(?:{signs.NEGATION.pattern}|{signs.CANCELLING.pattern}(?<!change)(?<!switch)| {_SAVING}) "
    r"(?:(?!i |ill )\S+ ){0,4}$"
)
_SPARED = re.compile(
    r"(?: \S+){0,4}? " + either("later tomorrow yesterday another_day unused spent saved") + " "
    r"| (?:[:?-] )?" + either("me no none not nobody no_one used available n_/_a") + " "
)
_REACH = 200  # characters, which is room for a few words


def uses_stuff(sentence: Sentence) -> bool:
    """Or accuses."""
    verbs = (TAILING, ASKING, ACCUSING, SCHEMING)
    return not is_inventory(sentence) and any(
        means(verb, clause) for clause in clauses(sentence) for verb in verbs
    )


def spares_stuff(clause: Sentence) -> bool:
    """As in "saving my tail", "Sticks: no" and "not using any items"."""
    is_named = clause.bears(TAILING, ASKING, SCHEMING) and not uses_stuff(clause)
    return is_named or (clause.bears(signs.NEGATION) and " items " in clause.said)


def is_inventory(sentence: Sentence) -> bool:
    return sentence.bears(_INVENTORY) and not sentence.bears(_USING)


def means(verb: re.Pattern[str], clause: Sentence) -> bool:
    said = clause.plainly
    found = verb.search(said)
    if not found or _SPARING.search(said[: found.start()][-_REACH:]):
        return False
    return not _SPARED.match(said, found.end())
