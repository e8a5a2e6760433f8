"""Judges the unknown words among steps: a slip, a sign, or only the manner of going."""

from dataclasses import replace
from itertools import groupby

from island.rules.actions import Footing
from island.rules.reader import advice, signs, typos
from island.rules.reader import vocabulary as words
from island.rules.reader.chatter import is_chatter
from island.rules.reader.lexemes import fold
from island.rules.reader.names import Names, names_of
from island.rules.reader.remarks import guessed, uses_stuff
from island.rules.reader.sentences import Sentence, keys_of
from island.rules.reader.tokens import ACTIONS, ITEMS, STEPS, STRANGERS, Gap, Kind, Role, Token

_UNSETTLING = signs.NEGATION, signs.CANCELLING, signs.EDITING, signs.DIRECTION
_DOUBTFUL = signs.CONDITION, signs.ANOTHER_DAY, signs.SEQUENCE, signs.EXAMPLE
_EMPTY_STEP = signs.sign(signs.either("unused none nothing blank"))
_AT_A_STEP = signs.sign(r"(?<!^ )(?:at|on) step [0-9]")
_FIGURE = signs.sign(": [0-9]+")  # as in "HP: 10"
_SMALL = ("or", "if", "up", "but")
_SHORT = 3  # words, in a remark that may be one mistyped step


def bare_steps(sentence: Sentence, footing: Footing) -> tuple[list[Token], str]:
    """Its tokens without unknown words, or with a fault for one, and any doubt that they leave."""
    sentence = _staying_to_act(sentence)
    said = signs.DESCRIBED_MOVE.sub("to", sentence.plainly)
    doubt = ""
    if sentence.spots and (uses_stuff(sentence) or any(sign.search(said) for sign in _DOUBTFUL)):
        doubt = advice.unsure(sentence.text)
    if _is_put_off(sentence, said):
        doubt = advice.OUT_OF_ORDER
    if signs.ASKING_WHETHER.search(said) or (sentence.items and " ? " in said):
        doubt = advice.QUESTION
    if not sentence.strangers:
        return list(sentence.tokens), doubt
    if any(sign.search(said.replace(" no wait ", " ")) for sign in _UNSETTLING):
        return [Token(Kind.FAULT, sentence.text, sentence.line.number, advice=advice.SENTENCE)], ""
    names = names_of(footing.places, footing.passages, footing.cast)
    runs = [list(run) for _, run in groupby(sentence.tokens, key=lambda t: t.kind in STRANGERS)]
    tokens: list[Token] = []
    last: Token | None = None  # the item before
    for run, following in zip(runs, [*runs[1:], []], strict=True):
        if run[0].kind not in STRANGERS:
            tokens += run
            last = next((token for token in reversed(run) if token.kind in ITEMS), last)
        elif slip := _slip_among_steps(run, names):
            tokens.append(slip.fault(advice.UNKNOWN_WORD))
        elif not _is_manner(run, last, following, footing):
            guesses = [token for token in map(guessed, run) if token.kind in ACTIONS][:1]
            tokens += guesses
            text = sentence.line.text[run[0].start : run[-1].end]
            doubt = doubt or (advice.guessed if guesses else advice.passed_over)(text)
    return tokens, doubt


def _staying_to_act(sentence: Sentence) -> Sentence:
    """In "stay at B2 and search", staying only says where."""
    items = sentence.items
    if len(items) < 2 or len(sentence.actions) != 2 or " and " not in sentence.said:
        return sentence
    if items[0].kind is not Kind.STAY or items[-1].kind not in STEPS or len(sentence.spots) > 1:
        return sentence
    where = items[0]._replace(kind=Kind.JOINT, gap=Gap.BREAK, role=Role.HERE)
    return replace(sentence, tokens=tuple(where if t is items[0] else t for t in sentence.tokens))


def _is_put_off(sentence: Sentence, said: str) -> bool:
    """Like "search when I get to C2", and "search at step 2"."""
    if not sentence.actions:
        return False
    if not sentence.spots:
        return bool(_AT_A_STEP.search(said))
    between = [
        t for t in sentence.tokens if sentence.actions[0].end <= t.start < sentence.spots[-1].start
    ]
    return any(fold(token.text) in ("when", "once", "upon") for token in between)


def is_slip(remark: Sentence, footing: Footing, signed: bool) -> Token | None:
    """The word to blame, if a remark looks like a step with a mistake in it."""
    names = names_of(footing.places, footing.passages, footing.cast)
    unknown = [token for token in remark.strangers if guessed(token) is token]
    if not unknown or signs.SIGN_OFF.search(remark.said) or _EMPTY_STEP.search(remark.said):
        return None
    for token in unknown:
        is_handle = signed and any(map(str.isdigit, token.text))
        if typos.has_plain_slip(typos.unknown_words([token])) and not is_handle:
            return token
    if signed or _FIGURE.search(remark.said):
        return None
    first = remark.tokens[0]
    if first.kind is Kind.ORDINAL or (first.kind is Kind.LABEL and "day" not in remark.said):
        return unknown[0]
    if (
        not _is_short(remark)
        or remark.spots
        or remark.actions
        or signs.FRIENDLY.search(remark.said)
    ):
        return None
    text = remark.line.text[first.start :].lstrip("•-*+ ") if ":" in remark.said else remark.text
    has_sign = signs.NEGATION.search(remark.said) or signs.CONDITION.search(remark.said)
    if len(unknown) < len(remark.strangers) or has_sign:
        return None
    return None if is_chatter(text, list(remark.tokens), names) else unknown[0]


def is_mistyped(clause: Sentence, footing: Footing) -> bool:
    """Whether it is one item of a list, with a mistake in it."""
    if not clause.strangers or clause.spots or clause.actions:
        return False
    names = names_of(footing.places, footing.passages, footing.cast)
    return _is_short(clause) and _slip_among_steps(clause.strangers, names) is not None


def _is_short(sentence: Sentence) -> bool:
    return sum(map(str.isalnum, sentence.said.split())) <= _SHORT


def _slip_among_steps(run: list[Token], names: Names) -> Token | None:
    for token in run:
        key = fold(token.text)
        is_mark = not key[0].isalnum() and key != "∗" and guessed(token) is token
        if is_mark or typos.has_plain_slip(typos.unknown_words([token])):
            return None if guessed(token) is not token else token
    said = _said(run)
    is_known = signs.FRIENDLY.search(said) or signs.SECOND_THOUGHT.search(said)
    if is_known or any(guessed(token) is not token for token in run) or said.strip() in _SMALL:
        return None
    return run[0] if typos.is_short_slip(typos.unknown_words(run), names) else None


def _is_manner(
    run: list[Token], last: Token | None, following: list[Token], footing: Footing
) -> bool:
    """Like "sneak" in "sneak into E3", and "hard" in "search hard"."""
    said = _said(run)
    if any(token.kind is Kind.NAME for token in run):
        return not footing.who and last is None
    is_verb = any(guessed(t) is not t or fold(t.text) in words.NEAR_ACTIONS - {"back"} for t in run)
    if is_verb or signs.QUANTITY.search(said):
        return False
    ahead = [token for token in following if fold(token.text) != "the"]
    if ahead and ahead[0].kind is Kind.SPOT:
        return last is None or bool(signs.FRIENDLY.search(said))
    for token in ahead:
        if token.kind in ITEMS:
            return True
        if token.kind is Kind.JOINT and token.gap is Gap.BREAK and not token.text[0].isalpha():
            break
    return last is None or last.kind in ACTIONS or bool(signs.FRIENDLY.search(said))


def _said(run: list[Token]) -> str:
    return f" {' '.join(keys_of(token.text) for token in run)} "
