"""What one character has lived through, and what they have and know."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from island.posts.blocks import Block, Heading, Line, Quote, Title, bullets, paragraphs, section
from island.posts.public import news, traits
from island.rules.clock import STEP, in_steps
from island.rules.events import Event, Kind
from island.rules.knowledge import Knowledge, Landmark
from island.telling import deductions
from island.telling.story import Beat, tell_story
from island.telling.words import danger_name, item_name, item_use, listed, obstacle_name, power_use


def dossier_post(me: Knowledge) -> Iterator[Block]:
    profile = next(profile for profile in me.setting.cast if profile.name == me.me.name)
    yield Title(f"Confidential: {profile.name}")
    yield Line("", profile.tagline)
    yield from section("What everyone knows", [*paragraphs(profile.dossier), *traits(profile)])
    yield from section("Your secret", paragraphs(me.dossier.secret))
    yield from section("Your alibi", paragraphs(me.dossier.alibi))
    if at := me.dossier.clue or me.dossier.cover:
        yield Heading(f"Your clue, at {me.setting.describe(at)}")
        yield from paragraphs(me.dossier.clue_text)
    if me.guilty:
        yield Heading("The truth: you are the murderer")
        yield from paragraphs(me.dossier.guilty)
        ending = me.setting.rules.words.ending
        yield Line(f"You cannot accuse. You win if nobody names you before {ending}.")
        yield from _briefing(me)
    yield from _belongings(me)


def _briefing(me: Knowledge) -> Iterator[Block]:
    powers = (
        Line(f"{each.text} {power_use(each)}".strip(), f"{each.name}:")
        for each in me.setting.rules.powers
    )
    yield from section("Your powers: each works once, and one a day", bullets(powers))
    against = (Line(each.claim, f"{me.setting.describe(each.at)}:") for each in me.incriminating)
    yield from section("The evidence against you", bullets(against))


def results_post(
    me: Knowledge,
    number: int,
    events: Sequence[Event],
    narration: Iterable[str],
    *,
    again: bool = False,
) -> Iterator[Block]:
    yield Title(f"{me.me.name}: your day {number}")
    if again:
        yield Line("", f"This replaces the results for day {number} that you were sent before.")
    yield from list(story(me, events)) or [Line("You had been written out of the story by now.")]
    yield from section("From the narrators", paragraphs("\n".join(narration)))
    yield from news(me.setting, events)


def story(me: Knowledge, events: Iterable[Event]) -> Iterator[Block]:
    run: list[Line] = []
    step = 0
    for first, beat in _with_walks_joined(tell_story(me.setting, me.me.name, events)):
        lead = f"Step {first}:" if first == beat.step else f"Steps {first}–{beat.step}:"
        run.append(Line(beat.headline, lead if beat.step not in (0, step) else ""))
        step = beat.step
        if beat.text:
            yield from bullets(run)
            yield from (Quote(line) for line in beat.text.splitlines())
            run = []
    yield from bullets(run)


def _with_walks_joined(beats: Iterable[Beat]) -> Iterator[tuple[int, Beat]]:
    """Moves of one kind with nothing between them make one beat. Each has its first step."""
    for verb, run in groupby(beats, _verb_of_a_move):
        alike = list(run)
        if verb:
            squares = listed([beat.headline[len(verb) :].removesuffix(".") for beat in alike])
            yield alike[0].step, replace(alike[-1], headline=f"{verb}{squares}.")
        else:
            yield from ((beat.step, beat) for beat in alike)


def _verb_of_a_move(beat: Beat) -> str:
    found = re.match(r"You [\w ]+? to ", beat.headline)
    return found[0] if found and beat.kind is Kind.MOVED and not beat.text else ""


def brief_notebook(me: Knowledge) -> Iterator[Block]:
    """Without what the opening post, the dossier and the results have explained already."""
    stuff = ", ".join(item_name(item, me.setting) for item in sorted(me.me.stuff))
    lines = [
        Line(stuff or "none", "Your Stuff:"),
        Line(listed(me.suspects) or "nobody", f"Suspects left ({len(me.suspects)}):"),
    ]
    if me.searches:
        lines.append(Line(", ".join(me.searches), "Searched:"))
    lines += _leads(me)
    useful = (each for each in me.landmarks if each.passages or each.delay)
    yield from section("Your notebook", bullets([*lines, *_stations(me), *map(_landmark, useful)]))
    yield from _allowances(me)


def notebook(me: Knowledge) -> Iterator[Block]:
    describe = me.setting.describe
    searched = [
        f"{describe(at)}, {'which had a clue' if found else 'no clue'}"
        for at, found in me.searches.items()
    ]
    unsearched = [describe(place.at) for place in me.setting.places if place.at not in me.searches]
    entries = {
        f"Suspects left ({len(me.suspects)}):": listed(me.suspects) or "nobody",
        "Crossed off:": listed([*me.me.clues, *deductions.false_accusers(me)]),
        "Searched:": "; ".join(searched),
        "Not searched yet:": ", ".join(unsearched),
    }
    lines = [Line(text, lead) for lead, text in entries.items() if text]
    lines += [*_evidence(me), *_leads(me), *_stations(me)]
    yield from _belongings(me)
    yield from section("Your notebook", bullets([*lines, *map(_landmark, me.landmarks)]))
    yield from section("What the others have said", bullets(_testimonies(me)))


def _evidence(me: Knowledge) -> Iterator[Line]:
    for each in deductions.inferences(me):
        ruled_out = listed(each.rules_out) or "nobody new"
        yield Line(f"{each.piece.claim} That rules out {ruled_out}.", "Evidence:")
    if case := deductions.tell_case(me):
        yield Line(case)


def _leads(me: Knowledge) -> Iterator[Line]:
    for lead, squares in (("Leads:", me.me.leads), ("Nothing is hidden at:", me.me.barren)):
        if squares:
            yield Line(", ".join(map(me.setting.describe, squares)), lead)


def _testimonies(me: Knowledge) -> Iterator[Line]:
    fitting = {True: "That fits.", False: "That does not fit.", None: ""}
    for said in deductions.testimonies(me):
        for each in said.answers:
            words = (each.question, each.answer, fitting[each.holds], each.because)
            yield Line(" ".join(filter(None, words)), f"{said.who}:")
        if said.remark:
            yield Line(said.remark, f"{said.who}:")


def _stations(me: Knowledge) -> Iterator[Line]:
    for at, lived_in in me.lived_in.items():
        found = "is lived in: not safe" if lived_in else "is empty: safe to sleep in"
        yield Line(found, me.setting.describe(at))


def _landmark(landmark: Landmark) -> Line:
    delay = f", costs {in_steps(landmark.delay)}" if landmark.delay else ""
    ways = (
        f"; “take {way.id}” leads to {way.to} in {in_steps(way.cost)}" for way in landmark.passages
    )
    return Line(f"at {landmark.at}{delay}{''.join(ways)}", landmark.title)


def _belongings(me: Knowledge) -> Iterator[Block]:
    stuff = (
        Line(
            item_use(item, me.setting),
            item_name(item, me.setting) + (f" × {count}:" if count > 1 else ":"),
        )
        for item, count in sorted(Counter(me.me.stuff).items())
    )
    yield from section("Your Stuff", bullets(stuff) or [Line("Your pockets are empty.")])
    yield from _allowances(me)


def _allowances(me: Knowledge) -> Iterator[Block]:
    given = me.me.exemptions
    allowed = [
        *([f"{in_steps(given.extra_steps * STEP)} more a day"] if given.extra_steps else []),
        *(f"Immunity from {danger_name(fate, me.setting)}" for fate in given.immune),
        *(f"To ignore the {obstacle_name(rule, me.setting)} rule" for rule in given.ignored),
        *(f"An extra item: {item_name(item, me.setting)}" for item in given.items),
    ]
    yield from section("The narrators allow you", bullets(map(Line, allowed)))
