"""The scenes that a day's events suggest. No prompt holds more than the scene must give away."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from island.rules.events import Event, Kind
from island.rules.ledger import Outcome
from island.rules.phrases import capital
from island.rules.questions import wording
from island.rules.ruleset import STANDARD
from island.rules.scenario import Item, Occasion, PreparedScene, Setting
from island.rules.squares import Square
from island.telling.words import listed
from theatre.markup import as_written, literal
from theatre.prepared import chosen, filled, place_called

# On day 1, those who woke together are still one crowd until this step has ended.
FIRST_MORNING = 4
NAMES_IN_A_TITLE = 4
LONGEST_TITLE = 200
OPENING = json.dumps(["opening"])

Company = tuple[str, ...]
Scenes = Sequence[PreparedScene]


@dataclass(frozen=True, slots=True)
class Cue:
    key: str  # the same for the same meeting, however often its day is resolved
    title: str
    prompt: str
    cast: Company
    aside: str = ""  # for narrators only
    prepared: PreparedScene | None = None  # if its words are the scenario's


def opening(setting: Setting, scenes: Scenes = ()) -> Cue:
    victim = setting.victim or "Somebody"
    prompt = (
        f"{literal(victim)} is dead, and the news is going round. Show us how you take it, "
        "and give nothing away."
    )
    cue = Cue(OPENING, "The murder", prompt, setting.suspects)
    return _as_prepared(cue, chosen(scenes, Occasion.MURDER))


def of_a_day(setting: Setting, number: int, outcome: Outcome, scenes: Scenes = ()) -> list[Cue]:
    """From the day's travel, before it is settled."""
    camps = {cue.key: cue for cue in of_a_bulletin(setting, number, outcome.events, scenes)}
    meetings = _meetings(setting, number, outcome.events, scenes)
    return [
        *_interrogations(setting, number, outcome),
        *camps.values(),
        *(_cautioned(cue, outcome) for cue in meetings if cue.key not in camps),
    ]


def of_a_bulletin(
    setting: Setting, number: int, events: Iterable[Event], scenes: Scenes
) -> Iterator[Cue]:
    """Prepared meetings of those whom it shows together, so no tailer or false camp can show."""
    camps: dict[Square, list[str]] = {}
    for event in events:
        if event.kind is Kind.SLEPT and event.at:
            camps.setdefault(event.at, []).append(event.who)
    for at, names in camps.items():
        if len(names) > 1 and chosen(scenes, Occasion.MEETING, at=at):
            aside = f"The bulletin shows them together at {setting.describe(at)}"
            yield _meeting(setting, number, tuple(sorted(names)), at, aside, scenes)


def of_verdicts(
    events: Iterable[Event], setting: Setting | None = None, scenes: Scenes = ()
) -> Iterator[Cue]:
    """From public events alone: whom a false accusation named stays secret (A3).

    So a case that was too thin or too late to be heard has no scene.
    """
    rules = setting.rules if setting else STANDARD
    for event in events:
        who, murderer = event.who, event.about
        if event.kind is Kind.WRITTEN_OUT:
            prompt = (
                f"{literal(who)} has made a false accusation, and leaves the story. "
                "Give us your exit, without saying whom you named or what you know."
            )
            cue = Cue(_key("written-out", who), f"Exit {who}", prompt, (who,))
            yield _as_prepared(cue, chosen(scenes, Occasion.WRITE_OUT, who), who=who)
        elif event.kind is Kind.CHAMPION and who == murderer:
            failed = "made a case against" if rules.court else "named"
            ending = literal(f"{capital(rules.words.ending)}, and nobody has {failed} {who}.")
            prompt = f"{ending} Tell us how you did it."
            cue = Cue(_key("triumph"), f"{who} gets away with it", prompt, (who,))
            yield _as_prepared(cue, chosen(scenes, Occasion.ESCAPE, who), who=who, murderer=who)
        elif event.kind is Kind.CHAMPION:
            prompt = f"{literal(who)}, lay out your case. {literal(murderer)}, the game is up."
            cue = Cue(_key("triumph"), f"{who} unmasks {murderer}", prompt, (who, murderer))
            scene = chosen(scenes, Occasion.UNMASKED, murderer)
            yield _as_prepared(cue, scene, who=who, murderer=murderer)


def _as_prepared(cue: Cue, scene: PreparedScene | None, **gaps: str) -> Cue:
    if scene is None:
        return cue
    title = capital(filled(scene.title, **gaps))[:LONGEST_TITLE]
    return replace(cue, title=title, prompt=as_written(filled(scene.text, **gaps)), prepared=scene)


def _cautioned(meeting: Cue, outcome: Outcome) -> Cue:
    for name in meeting.cast:
        if shown := outcome.world.cast[name].shown:
            caution = f"Take care: it may give away {name}’s false camp at {shown}"
            return replace(meeting, aside=f"{meeting.aside}. {caution}")
    return meeting


def _key(*parts: object) -> str:
    return json.dumps(parts, ensure_ascii=False)


def _interrogations(setting: Setting, number: int, outcome: Outcome) -> Iterator[Cue]:
    sticks = literal(setting.rules.item[Item.STICKS].called)
    for hearing in outcome.world.hearings:
        asker, target = hearing.who, hearing.target
        questions = "".join(f"\n1. {literal(wording(setting, q))}" for q in hearing.questions)
        prompt = (
            f"Early on day {number}, {literal(asker)} gets out the {sticks} and corners "
            f"{literal(target)}.\n{questions}\n\n"
            "The answers that count are those given under **Today**, or sent to the narrators."
        )
        key = _key("interrogation", number, asker, target)
        yield Cue(
            key, f"{asker} interrogates {target}", prompt, (asker, target), "An interrogation"
        )


def _meetings(
    setting: Setting, number: int, events: Sequence[Event], scenes: Scenes
) -> Iterator[Cue]:
    """One for each company, however often it meets. The smaller come first: they play best."""
    woke = {event.who: event.at for event in events if event.kind is Kind.SET_OUT}
    met: dict[Company, list[tuple[int, Square]]] = {}
    for event in events:
        if event.kind is Kind.MEETING and event.at:
            crowd = len({woke.get(name) for name in event.others}) == 1
            if not (number == 1 and event.step <= FIRST_MORNING and crowd):
                met.setdefault(event.others, []).append((event.step, event.at))
    for company in sorted(met, key=len):
        if not _only_part_of_a_gathering(company, met):
            times = met[company]
            at = next((at for _, at in times if at in setting.place_at), times[0][1])
            aside = "Together on " + ", ".join(f"step {step} at {square}" for step, square in times)
            yield _meeting(setting, number, company, at, aside, scenes)


def _only_part_of_a_gathering(
    company: Company, met: dict[Company, list[tuple[int, Square]]]
) -> bool:
    """As when two have arrived where a third is about to join them."""
    larger = {at for other in met if set(company) < set(other) for _, at in met[other]}
    return all(at in larger for _, at in met[company])


def _meeting(
    setting: Setting, number: int, company: Company, at: Square, aside: str, scenes: Scenes
) -> Cue:
    where = setting.describe(at)
    title = f"{listed(company) if len(company) <= NAMES_IN_A_TITLE else 'A gathering'} at {where}"
    prompt = (
        f"On day {number}, {literal(listed(company))} run into one another at {literal(where)}. "
        "Play it out, without saying what you have found."
    )
    cue = Cue(_key("meeting", number, at, *company), title, prompt, company, aside)
    scene = chosen(scenes, Occasion.MEETING, at=at)
    return _as_prepared(cue, scene, who=listed(company), place=place_called(setting, at))
