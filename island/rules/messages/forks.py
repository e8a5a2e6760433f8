"""Reads a choice at a fork, and the route from where it leads."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from island.rules.decisions import Choose
from island.rules.inputs import CARRY_ON
from island.rules.messages.page import Clause, Page, Span, UnreadableError
from island.rules.messages.steps import has_steps, read_steps
from island.rules.prompts import TAKES_NO_ROUTE, ForkPrompt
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
_COST = re.compile(r"[ *]*\(to [^\n]{1,130}?steps?\)")
_MOST_MENTIONS = 100
_COMMON = words.JOINTS.keys() | words.PROSE.keys() | words.ACTION_WORDS.keys() | _CHOOSING


def read_choice(page: Page, prompt: ForkPrompt) -> Choose | None:
    named = [*_by_label(page, prompt)]
    goes_on = any(CARRYING_ON.search(clause.words.plainly) for clause in page.clauses())
    named += islice(_by_words(page, prompt, is_chosen=bool(named)), _MOST_MENTIONS)
    if len(set(named)) > 1:
        raise UnreadableError(f"This speaks of several choices. Name just one: {choices(prompt)}.")
    return (
        Choose(prompt.fork, named[0], _onward(page, prompt, named[0], goes_on)) if named else None
    )


def choices(prompt: ForkPrompt) -> str:
    labels = [offer.label or offer.id for offer in prompt.offers if offer.fits]
    return ", ".join(f"“{label}”" for label in labels) + " or “carry on”"


def _by_label(page: Page, prompt: ForkPrompt) -> Iterator[str]:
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
            start, end = start - len(lead), cost.end() if cost else end
            page.rub_out(Span(span.row, span.start + start, span.start + end))
            yield choice


def _by_words(page: Page, prompt: ForkPrompt, is_chosen: bool) -> Iterator[str]:
    """An option that is turned down is left on the page, and so leaves a doubt."""
    meanings = _distinctive_words(prompt)
    labels = " ".join(f"{offer.label} {offer.id}" for offer in prompt.offers)
    known = frozenset(_words(f"{prompt.title} {prompt.fork} {labels}"))
    for clause in page.clauses():
        span = _before_steps(clause, meanings)
        text = page.text(span)
        said = f" {keys_of(text)} "
        found = [meanings[key] for key in _words(text) if key in meanings]
        goes_on = CARRYING_ON.search(said)
        if goes_on and not (is_chosen and signs.LINK.search(said)):
            found.append(CARRY_ON)
        if (found or goes_on) and not _SHUNNING.search(said):
            if not _is_plain(page, text, known):
                page.doubts.append(f"{quoted(clause.sentence.text)} may not be a choice yet.")
            page.rub_out(span)
            is_chosen = True
            yield from found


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


def _onward(page: Page, prompt: ForkPrompt, choice: str, goes_on: bool) -> str:
    to = next((offer.to for offer in prompt.offers if offer.id == choice), None)
    footing = replace(page.footing, start=to or prompt.at)
    page.drop_link()
    if not has_steps(page, footing):
        if to and goes_on:
            page.doubts.append(
                f"That leads to {to}, where your route ends unless you give another."
            )
        return ""
    route = read_steps(page, footing)
    if not to and route != prompt.rest:
        raise UnreadableError(TAKES_NO_ROUTE)
    return route if to else ""


def _words(text: str) -> list[str]:
    return [lexeme.key for lexeme in cut(text) if lexeme.is_word]
