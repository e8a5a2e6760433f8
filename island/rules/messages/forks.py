"""Reads a choice at a fork, and the route from where it leads."""

import re
from collections import Counter
from dataclasses import replace

from island.rules.decisions import Choose
from island.rules.inputs import CARRY_ON
from island.rules.messages.page import Clause, Page, Span, UnreadableError
from island.rules.messages.steps import has_steps, read_steps
from island.rules.prompts import ForkPrompt
from island.rules.reader import signs
from island.rules.reader import vocabulary as words
from island.rules.reader.advice import quoted
from island.rules.reader.lexemes import cut
from island.rules.reader.sentences import keys_of
from island.rules.reader.tokens import Kind

CARRYING_ON = signs.sign(
    signs.either("""
        (?:carry|carries|carrying|press|pressing)_(?:-_)?on as_planned keep_going keep_walking
        (?:stick|sticking|keep)_(?:to|with)_(?:my|the)_(?:original_)?(?:route|plan|itinerary)
        continue(?!_(?:on_)?to_)
    """)
)
_CHOOSING = frozenset(
    keys_of("""
        choose chooses choice pick option take takes taking try use risk yes ok okay sure right
        definitely fork way one carry carries carrying press pressing planned keep stick sticking
        original instead thanks let do for hi hello
    """).split()
)
_SHUNNING = signs.sign(
    signs.NEGATION.pattern, signs.CANCELLING.pattern, "leave|leaving|pass on|instead of|rather than"
)
_NUMBERED = re.compile(
    r" (?:(?:i|ill|option|choice|the|choose|take|#) ){0,4}(1|2|3|first|second|third) "
    r"(?:(?:one|option|please|[.,)]) ){0,3}"
)
_YES = re.compile(" (?:yes|yeah|sure|go in) ")
_NO = re.compile(" (?:no|nope|neither|(?:i |ill )?pass) ")
_COST = re.compile(r"[ *]*\(to [^\n]{1,130}?steps?\)")
_MOST_MENTIONS = 100
_COMMON = words.JOINTS.keys() | words.PROSE.keys() | words.ACTION_WORDS.keys() | _CHOOSING


def read_choice(page: Page, prompt: ForkPrompt) -> Choose | None:
    votes: Counter[str] = Counter()
    _by_label(page, prompt, votes)
    shunned = _by_words(page, prompt, votes)
    choice = max(reversed(votes), key=votes.__getitem__) if votes else _guess(page, prompt, shunned)
    if not choice:
        return None
    if len(votes) > 1:
        page.doubts.append("This speaks of more than one choice.")
    return Choose(prompt.fork, choice, _onward(page, prompt, choice))


def choices(prompt: ForkPrompt) -> str:
    labels = [offer.label or offer.id for offer in prompt.offers if offer.fits]
    return ", ".join(f"“{label}”" for label in labels) + " or “carry on”"


def _by_label(page: Page, prompt: ForkPrompt, votes: Counter[str]) -> None:
    """A whole label comes first, since it may hold a "not", a square, or another option's word."""
    labels = [(_words(offer.label), offer.id) for offer in prompt.offers]
    labels += [(["choose", *_words(offer.id)], offer.id) for offer in prompt.offers]
    for label, choice in sorted(labels, key=lambda each: -len(each[0])):
        for span in [span for row in page.rows for span in page.written(row) if len(label) > 1]:
            text = page.text(span)
            lexemes = [lexeme for lexeme in cut(text) if lexeme.is_word]
            keys = [lexeme.key for lexeme in lexemes]
            at = next((n for n in range(len(keys)) if keys[n : n + len(label)] == label), None)
            if at is None:
                continue
            start, end = lexemes[at].start, lexemes[at + len(label) - 1].end
            lead = re.split(r"[.!,;]", text[:start])[-1]
            tail = re.split(r"[.!,;:(]|\b(?:then|and|to)\b", text[end:])[0]
            if _SHUNNING.search(f" {keys_of(lead)} "):
                continue
            if not _is_plain(page, f"{lead} {tail}", frozenset()):
                page.doubts.append(f"{quoted(text)} may not be a choice yet.")
            cost = _COST.match(text, end)
            votes[choice] += len(label)
            page.rub_out(
                Span(
                    span.row,
                    span.start + start - len(lead),
                    span.start + (cost.end() if cost else end),
                )
            )


def _by_words(page: Page, prompt: ForkPrompt, votes: Counter[str]) -> bool:
    """Says whether any option was turned down."""
    meanings, shunned = _distinctive_words(prompt), False
    known = frozenset(
        _words(" ".join([prompt.title, prompt.fork, *(f"{o.label} {o.id}" for o in prompt.offers)]))
    )
    for clause in page.clauses():
        span = _before_steps(clause, meanings)
        text = page.text(span)
        found = [meanings[key] for key in _words(text) if key in meanings]
        said = f" {keys_of(text)} "
        if CARRYING_ON.search(said) and not (votes and signs.LINK.search(said)):
            found = [CARRY_ON] if " past " in said else [*found, CARRY_ON]
        if not found:
            continue
        if votes.total() + len(page.ignored) > _MOST_MENTIONS:
            raise UnreadableError("This speaks of the choices too often. Name just the one.")
        if _SHUNNING.search(said):
            shunned = shunned or CARRY_ON not in found
            page.ignored.append(text.strip(" ,"))
        else:
            votes.update(found)
            if not _is_plain(page, text, known) or clause.sentence.bears(signs.CONDITION):
                page.doubts.append(f"{quoted(clause.sentence.text)} may not be a choice yet.")
        page.rub_out(span)
    return shunned


def _distinctive_words(prompt: ForkPrompt) -> dict[str, str]:
    """A word that is in one option's label alone, or that is its id."""
    own = {offer.id: set(_words(f"{offer.label} {offer.id}")) for offer in prompt.offers}
    if len(own) == 1:
        own[prompt.offers[0].id].update(_words(f"{prompt.title} {prompt.fork}"))
    counts = Counter(word for each in own.values() for word in each)
    meanings = {
        word: choice
        for choice, each in own.items()
        for word in each
        if counts[word] == 1 and len(word) > 2 and word not in _COMMON
    }
    ids = {" ".join(_words(choice)): choice for choice in own}
    return meanings | {key: choice for key, choice in ids.items() if key not in words.ACTION_WORDS}


def _before_steps(clause: Clause, meanings: dict[str, str]) -> Span:
    for token in clause.words.tokens:
        is_step = token.kind in (Kind.SPOT, Kind.INVESTIGATE, Kind.WAIT, Kind.STAY)
        if is_step and meanings.keys().isdisjoint(_words(token.text)):
            return replace(clause.span, end=token.start)
    return clause.span


def _is_plain(page: Page, text: str, known: frozenset[str]) -> bool:
    is_known = _COMMON | known | {"-", *_words(page.knowledge.me.name)}
    return "?" not in text and all(key in is_known or key.isdigit() for key in _words(text))


def _guess(page: Page, prompt: ForkPrompt, shunned: bool) -> str:
    fitting = [*(offer.id for offer in prompt.offers if offer.fits), CARRY_ON]
    for clause in page.clauses():
        if found := _NUMBERED.fullmatch(clause.words.said):
            index = ["1", "2", "3", "first", "second", "third"].index(found[1]) % 3
            if index < len(fitting):
                page.doubts.append("The choices have no numbers, so this one was counted off.")
                page.rub_out(clause.span)
                return fitting[index]
    said = "".join(clause.words.said for clause in page.clauses())
    if len(fitting) == 2 and _YES.match(said):
        page.doubts.append("This does not name a choice.")
        return fitting[0]
    shunned = shunned or bool(_NO.match(said))
    if shunned:
        page.doubts.append("This says what you do not choose, but not what you do.")
    return CARRY_ON if shunned else ""


def _onward(page: Page, prompt: ForkPrompt, choice: str) -> str:
    to = next((offer.to for offer in prompt.offers if offer.id == choice), None)
    footing = replace(page.footing, start=to or prompt.at)
    if not has_steps(page, footing, unlinked=True):
        return ""
    route = read_steps(page, footing, unlinked=True)
    if not to and route != prompt.rest:
        raise UnreadableError(
            "That choice leads nowhere new, so the rest of your route cannot be changed. "
            "Send the choice alone."
        )
    return route if to else ""


def _words(text: str) -> list[str]:
    return [lexeme.key for lexeme in cut(text) if lexeme.is_word]
