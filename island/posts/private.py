"""What one character has lived through, and what they have and know."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from island.posts.blocks import Block, Heading, Line, Quote, Title, bullets, paragraphs, section
from island.posts.public import news
from island.rules.clock import STEP, in_steps
from island.rules.events import Event
from island.rules.knowledge import Knowledge, Landmark
from island.telling.story import tell_story
from island.telling.words import DANGERS, item_name, item_use, listed


def dossier_post(me: Knowledge, *, with_stuff: bool = True) -> Iterator[Block]:
    profile = next(profile for profile in me.setting.cast if profile.name == me.me.name)
    yield Title(f"Confidential: {profile.name}")
    yield Line("", profile.tagline)
    yield from section("What everyone knows", paragraphs(profile.dossier))
    yield from section("Your secret", paragraphs(me.dossier.secret))
    yield from section("Your alibi", paragraphs(me.dossier.alibi))
    if at := me.dossier.clue or me.dossier.cover:
        yield Heading(f"Your clue, at {me.setting.describe(at)}")
        yield from paragraphs(me.dossier.clue_text)
    if me.guilty:
        yield Heading("The truth: you are the murderer")
        yield from paragraphs(me.dossier.guilty)
        yield Line("You cannot accuse. You win if nobody names you before the raft sails.")
    if with_stuff:
        yield from _belongings(me)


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
    for beat in tell_story(me.setting, me.me.name, events):
        run.append(Line(beat.headline, f"Step {beat.step}:" if beat.step not in (0, step) else ""))
        step = beat.step
        if beat.text:
            yield from bullets(run)
            yield from (Quote(line) for line in beat.text.splitlines())
            run = []
    yield from bullets(run)


def notebook(me: Knowledge) -> Iterator[Block]:
    describe = me.setting.describe
    searched = [
        f"{describe(at)}, {'which had a clue' if found else 'no clue'}"
        for at, found in me.searches.items()
    ]
    unsearched = [describe(place.at) for place in me.setting.places if place.at not in me.searches]
    entries = {
        f"Suspects left ({len(me.suspects)}):": listed(me.suspects) or "nobody",
        "Crossed off:": listed(me.me.clues),
        "Searched:": "; ".join(searched),
        "Not searched yet:": ", ".join(unsearched),
    }
    lines = [Line(text, lead) for lead, text in entries.items() if text]
    lines += [
        Line("is lived in: not safe" if lived_in else "is empty: safe to sleep in", describe(at))
        for at, lived_in in me.lived_in.items()
    ]
    yield from _belongings(me)
    yield from section("Your notebook", bullets([*lines, *map(_landmark, me.landmarks)]))


def _landmark(landmark: Landmark) -> Line:
    delay = f", costs {in_steps(landmark.delay)}" if landmark.delay else ""
    ways = (
        f"; “take {way.id}” leads to {way.to} in {in_steps(way.cost)}" for way in landmark.passages
    )
    return Line(f"at {landmark.at}{delay}{''.join(ways)}", landmark.title)


def _belongings(me: Knowledge) -> Iterator[Block]:
    stuff = (
        Line(item_use(item), item_name(item) + (f" × {count}:" if count > 1 else ":"))
        for item, count in sorted(Counter(me.me.stuff).items())
    )
    yield from section("Your Stuff", bullets(stuff) or [Line("Your pockets are empty.")])
    given = me.me.exemptions
    allowed = [
        *([f"{in_steps(given.extra_steps * STEP)} more a day"] if given.extra_steps else []),
        *(f"Immunity from {DANGERS[fate]}" for fate in given.immune),
        *(f"To ignore the {rule} rule" for rule in given.ignored),
        *(f"An extra item: {item_name(item)}" for item in given.items),
    ]
    yield from section("The narrators allow you", bullets(map(Line, allowed)))
