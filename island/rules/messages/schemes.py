"""Reads the use of one of the murderer's powers, or that it is taken back (P1)."""

from itertools import groupby

from island.rules.decisions import Scheme
from island.rules.inputs import Ploy
from island.rules.messages.page import Clause, Page, Span, UnreadableError
from island.rules.messages.wording import how_to_use
from island.rules.reader import signs, smalltalk, stuff
from island.rules.reader.advice import quoted
from island.rules.reader.sentences import Sentence
from island.rules.reader.tokens import ITEMS, Kind, Token

_USING = signs.any_of("""
    use uses using spend play power powers lay lays laying put set up pitch show make tell ready
    evidence everything
""")
_WITHDRAWING = signs.sign(
    signs.either("withdraw withdrawing cancel drop scrap retract take_back")
    + f" (?:my |the |that )?(?:powers?|{stuff.SCHEMING.pattern})"
)
_NO_POWERS = signs.any_of("power powers")


def read_schemes(page: Page, *, plain_only: bool) -> list[Scheme]:
    """Plain uses are read before any list, and doubtful ones from whatever the lists leave.

    A doubtful one is part of the murderer's reading alone, so that others can confirm a route.
    """
    schemes = []
    for clause in page.clauses() if page.footing.rules.powers else ():
        is_laid = " drop " in clause.words.said and clause.words.spots  # or is it given up?
        if is_laid and clause.words.bears(stuff.SCHEMING):
            words, scheme, is_plain = _words_of(clause), None, False
        elif _WITHDRAWING.search(clause.words.plainly):
            words, scheme = clause.words, Scheme()
            is_plain = not (words.items or _is_hedged(clause) or words.bears(signs.NEGATION))
        elif stuff.means(stuff.SCHEMING, clause.words):
            words, scheme = _words_of(clause), None
            is_plain = _is_plain(words, clause)
        else:
            continue
        is_listed = clause.sentence.is_numbered
        if (is_plain and not is_listed) if plain_only else (is_plain or page.knowledge.guilty):
            schemes.append(scheme or _scheme(page, words))
            page.rub_out(Span(clause.row, words.tokens[0].start, words.tokens[-1].end))
            if not is_plain:
                page.doubts.append(f"{quoted(words.text)} may not be meant as an order.")
    return schemes


def second_thoughts(page: Page, standing: Ploy | None) -> list[Scheme]:
    """Whatever else speaks of the power that stands, or of using none, may be taking it back."""
    for clause in page.clauses() if standing else ():
        words = clause.words
        is_named = any(token.means.lower() == standing for token in words.tokens)
        if is_named or (words.bears(_NO_POWERS) and words.bears(signs.NEGATION)):
            page.doubts.append(f"{quoted(words.text)} may be taking back your power.")
            page.rub_out(clause.span)
            return [Scheme()]
    return []


def _power_in(words: Sentence) -> tuple[int, Ploy]:
    ploys = {ploy.upper(): ploy for ploy in Ploy}
    return next((n, ploys[t.means]) for n, t in enumerate(words.tokens) if t.means in ploys)


def _words_of(clause: Clause) -> Sentence:
    """From any steps before it, to the end of its sentence if that holds just its squares."""
    tokens, sentence = clause.words.tokens, clause.sentence
    at, ploy = _power_in(clause.words)
    first = tokens[max((n + 1 for n in range(at) if tokens[n].kind in ITEMS), default=0)]
    rest = sentence.part(sentence.tokens.index(first))
    if ploy.squares and not rest.actions and len(_spots(rest)) == ploy.squares:
        return rest.part(0, max(n for n, t in enumerate(rest.tokens) if t.kind is Kind.SPOT) + 1)
    return clause.words.part(tokens.index(first))


def _spots(words: Sentence) -> list[Token]:
    """A place that is followed by its own square counts once."""
    spots = (token for token in words.tokens if token.kind is Kind.SPOT)
    return [next(same) for _, same in groupby(spots, lambda spot: spot.squares)]


def _scheme(page: Page, words: Sentence) -> Scheme:
    ploy, spots = _power_in(words)[1], _spots(words)
    is_reversed = bool(spots) and " from " in words.part(words.tokens.index(spots[0])).said
    if words.actions or is_reversed or [len(each.squares) for each in spots] != [1] * ploy.squares:
        example = how_to_use(page.knowledge.setting, ploy)
        raise UnreadableError(
            f"{quoted(words.text)} cannot be read as the use of a power. "
            f"Put it on a line of its own, like “{example}”."
        )
    return Scheme(ploy, *(spot.squares[0] for spot in spots))


def _is_hedged(clause: Clause) -> bool:
    sentence = clause.sentence
    return " ? " in sentence.said or sentence.bears(signs.CONDITION, signs.ANOTHER_DAY)


def _is_plain(words: Sentence, clause: Clause) -> bool:
    """Every other word in it is known, and no square follows that might be its own."""
    known = (_USING, smalltalk.POLITE, smalltalk.DECIDING)
    others = [word.text.casefold() for word in words.strangers if not word.means]
    later = clause.sentence.part(clause.sentence.tokens.index(words.tokens[-1]) + 1)
    runs_on = _power_in(words)[1].squares and later.spots
    return not (runs_on or _is_hedged(clause)) and all(
        any(sign.search(f" {word} ") for sign in known) for word in others
    )
