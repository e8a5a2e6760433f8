"""What happened at each moment, in the third person."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from island.replay.journeys import DAWN, Replay
from island.replay.ploys import Deed, false_camp_in
from island.replay.reasons import why_night, why_won
from island.rules.clock import in_steps
from island.rules.events import Event, Kind, Shield, Source
from island.rules.inputs import CARRY_ON, Fate, Verdict
from island.rules.phrases import counted
from island.rules.powers import TRACE
from island.rules.ruleset import STANDARD
from island.rules.rulings import AT_DAWN
from island.rules.scenario import Scenario, Setting
from island.telling.backstage import tell_backstage
from island.telling.renamed import is_renamed, value_called
from island.telling.story import tell_power, tell_tip
from island.telling.words import danger_name, item_name, listed

# Every member of a party is told of these, but they happen once.
_SHARED = (
    *(Kind.SET_OUT, Kind.SEARCHED, Kind.SECRET, Kind.DELAYED, Kind.CHOSE, Kind.CUT_SHORT),
    *(Kind.TIP, Kind.HEARSAY),
)
_TAGS = {
    Kind.REFUSED: "Refusal",
    Kind.TAILED: "Tail",
    Kind.MEETING: "Meeting",
    Kind.CLAIMED: "Prize",
    Kind.CLUE: "Clue",
    Kind.EVIDENCE: "Evidence",
    Kind.TIP: "Tip",
    Kind.POWER: "Power",
    Kind.SLEPT: "False camp",
    Kind.RULING: "Ruling",
    Kind.WARNING: "Warning",
    Kind.VERDICT: "Accusation",
    Kind.LIED: "Lie",
}
_SOURCES: dict[str, str] = {
    Source.SEARCH: "Found by investigating.",
    Source.LAIR: "From {hoard}.",
    Source.SECRET: "Revealed by a secret.",
    Source.NARRATORS: "Given by a ruling.",
}


@dataclass(frozen=True, slots=True)
class Note:
    moment: int
    who: tuple[str, ...]
    tag: str
    text: str
    reason: str


def notes_of(scenario: Scenario, replay: Replay, deeds: Iterable[Deed] = ()) -> Iterator[Note]:
    effects = {deed.use: deed.effect for deed in deeds}
    for moment, event in timed(replay):
        if _is_told(replay, event) and (text := _text(scenario, event)):
            who = tuple(dict.fromkeys(_concerned(scenario, replay, event)))
            reason = effects.get(event) or _reason(scenario, replay, event)
            yield Note(moment, who, _TAGS.get(event.kind, ""), text, reason)


def _is_told(replay: Replay, event: Event) -> bool:
    match event.kind:
        case Kind.ITEM:
            return event.who in event.others
        case Kind.INTERROGATION:
            return event.who in event.audience
        case Kind.SLEPT:
            return event in (false_camp_in(replay.events) or ())
    return event.kind not in _SHARED or replay.journeys[event.who].leader == event.who


def _concerned(scenario: Scenario, replay: Replay, event: Event) -> tuple[str, ...]:
    match event.kind:
        case Kind.MEETING:
            return event.others
        case Kind.TAILED | Kind.INTERROGATION | Kind.LIED:
            return event.who, event.about
        case Kind.CLAIMED:
            square = scenario.secret[event.about].at
            return event.who, *(e.who for e in replay.events if e.at == square and e.step and e.who)
        case Kind.DELAYED if event.title:
            return *replay.party_of(event.who), scenario.murderer
    return replay.party_of(event.who) if event.kind in _SHARED else (event.who,)


def timed(replay: Replay) -> Iterator[tuple[int, Event]]:
    """An event without a step is placed by what came before it."""
    latest: dict[str, int] = {}
    dark = False
    for event in replay.events:
        dark = dark or event.kind is Kind.ENDED
        latest[event.who] = event.step or latest.get(event.who, DAWN)
        if event.kind is Kind.RULING:
            yield DAWN if event.about in AT_DAWN else replay.night, event
        else:
            yield replay.night if dark else latest[event.who], event


def _text(scenario: Scenario, event: Event) -> str:
    who, about, setting = event.who, event.about, scenario.setting
    where = setting.describe(event.at) if event.at else ""
    match event.kind:
        case Kind.MEETING:
            return f"{listed(event.others)} are together at {where}."
        case Kind.CLAIMED:
            secret = scenario.secret[about]
            return f"{who} is first to “{secret.title or secret.id}” at {secret.at}."
        case Kind.NIGHT:
            return f"{who} {_night(setting, event)}."
        case Kind.WARNING | Kind.LIED:
            return event.text or tell_backstage([event])[0]
        case Kind.SET_OUT if event.amount:
            cause = "because of" if is_renamed(Fate.SICKNESS, setting) else "with"
            sickness = danger_name(Fate.SICKNESS, setting)
            return f"{who} starts {in_steps(event.amount)} late, {cause} {sickness}."
        case Kind.MOVED if event.why:
            return f"{who} takes a passage to {where}."
        case Kind.RULING:
            ruling = f"{about.replace('-', ' ')} {value_called(about, event.title, setting)}"
            return f"{who}: {ruling.rstrip()}."
    return _declared(scenario, event, where) or _plain(setting, event, where)


def _declared(scenario: Scenario, event: Event, where: str) -> str:
    """What happens only under a scenario's own rules."""
    who, about, setting = event.who, event.about, scenario.setting
    match event.kind:
        case Kind.DELAYED if event.title:
            block = f"{scenario.murderer}’s {event.title}"
            return f"{who} runs into {block} at {where}, and loses {in_steps(event.amount)}."
        case Kind.SCANNED if is_renamed(Fate.SMOKIE, setting):
            return f"A copy of {who}’s clue about {about} goes to {setting.rules.words.lair}."
        case Kind.EVIDENCE:
            found = "a trace" if about.startswith(TRACE) else "evidence"
            return f"{who} finds {found}. {event.title}"
        case Kind.TIP:
            return f"{who} gets a sure tip. {tell_tip(setting, event)}"
        case Kind.POWER:
            return f"{who} uses {tell_power(setting, event)}."
        case Kind.VERDICT if event.why == Verdict.THIN:
            return f"{who} accuses {about}: too thin a case to be heard."
    return ""


def _plain(setting: Setting, event: Event, where: str) -> str:
    who, about, title = event.who, event.about, event.title
    lead = f"{about} leads" if about else "No route was agreed, so all stay put"
    thing = item_name(about, setting) if event.why == "item" else f"clue about {about}"
    choice = "carries on" if about == CARRY_ON else f"chooses “{title or about}”"
    light = "daylight" if setting.rules.words.world == STANDARD.words.world else "time"
    return {
        Kind.REFUSED: f"{who}’s {about} is refused.",
        Kind.TAILED: f"{who} tails {about}.",
        Kind.CIRCLE: f"{who} is in a circle with {listed(event.others)}. {lead}.",
        Kind.SEARCHED: f"{who} investigates {where}.",
        Kind.CLUE: f"{who} gains the clue that clears {about}.",
        Kind.SECRET: f"{who} comes upon “{title or about}” at {where}.",
        Kind.DELAYED: f"{who} loses {in_steps(event.amount)} at {where}.",
        Kind.ITEM: f"{who} gains Stuff: {item_name(about, setting)}.",
        Kind.USED_UP: f"{who} uses up Stuff: {item_name(about, setting)}.",
        Kind.HEARSAY: f"{who} comes upon hearsay about {about}, which proves nothing.",
        Kind.SLEPT: f"The bulletin shows {who} at {where}, which is not true.",
        Kind.CHOSE: f"{who} {choice}.",
        Kind.CUT_SHORT: f"{who} runs out of {light} at {where}.",
        Kind.SCANNED: f"Smokie copies {who}’s clue about {about}.",
        Kind.INTERROGATION: f"{who} interrogates {about}.",
        Kind.LAPSED: f"{who}’s questions for {about} lapse, as they were not approved.",
        Kind.CONFISCATED: f"The narrators take back {who}’s {thing}.",
        Kind.VERDICT: f"{who} accuses {about}: {event.why.replace('-', ' ')}.",
        Kind.WRITTEN_OUT: f"{who} is written out.",
        Kind.CHAMPION: f"{who} is Champion Investigator.",
    }.get(event.kind, "")


def _night(setting: Setting, event: Event) -> str:
    if event.to:
        return f"is {setting.rules.words.taken} to {setting.describe(event.to)}"
    if event.why == Shield.SHELTER:
        return "sleeps in safety"
    harms: dict[str, str] = {
        Fate.SICKNESS: "catches the Sickness",
        Fate.SMOKIE: "is scanned by Smokie",
    }
    if event.about in harms and is_renamed(event.about, setting):
        return f"falls foul of {danger_name(event.about, setting)}"
    return harms.get(event.about, "comes to no harm")


def _reason(scenario: Scenario, replay: Replay, event: Event) -> str:
    match event.kind:
        case Kind.REFUSED | Kind.RULING:
            return event.text
        case Kind.CLUE:
            return _SOURCES[event.why].format(hoard=scenario.setting.rules.words.hoard)
        case Kind.EVIDENCE:
            return f"That fits {listed(event.others)}."
        case Kind.VERDICT if event.why == Verdict.THIN and (court := scenario.setting.rules.court):
            others = " Other thin cases came first." * bool(court.best_thin + court.first_thin)
            return f"A strong case leaves at most {counted(court.strong, 'suspect')}.{others}"
        case Kind.CLAIMED:
            return why_won(replay, scenario.secret[event.about], event)
        case Kind.NIGHT:
            return why_night(replay, event, scenario.setting)
    return ""
