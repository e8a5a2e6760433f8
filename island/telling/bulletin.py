"""The public's account of a day (N6, A3)."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from island.rules.events import Event, Kind, seen_by
from island.rules.phrases import capital
from island.rules.questions import NO, NOWHERE, UNKNOWN, YES
from island.rules.scenario import Setting
from island.rules.squares import Square
from island.telling.words import listed

NO_ANSWER = "(No answer.)"

_ANSWERS = {
    YES: "Yes.",
    NO: "No.",
    UNKNOWN: "I don’t know.",
    NOWHERE: "I have no plans of my own.",
    "": NO_ANSWER,
}


@dataclass(frozen=True, slots=True)
class Bulletin:
    sleepers: list[tuple[str, str]]
    news: list[str]
    transcripts: dict[str, list[tuple[str, str]]]  # questions and answers, under a heading


def tell_bulletin(setting: Setting, events: Iterable[Event]) -> Bulletin:
    public = seen_by(events, None)
    transcripts: dict[str, list[tuple[str, str]]] = {}
    for event in public:
        if event.kind is Kind.ANSWERED:
            exchange = event.title, tell_answer(setting, event.text)
            transcripts.setdefault(f"{event.about} interrogates {event.who}", []).append(exchange)
    return Bulletin(
        sleepers=[(e.who, tell_camp(setting, e.at, e.to)) for e in public if e.kind is Kind.SLEPT],
        news=list(_news(setting, public)),
        transcripts=transcripts,
    )


def tell_answer(setting: Setting, answer: str) -> str:
    if answer in setting.board.terrain:
        return f"{setting.describe(Square(answer))}."
    return _ANSWERS.get(answer, answer)


def tell_camp(setting: Setting, at: Square | None, taken_to: Square | None) -> str:
    if not at:
        return "whereabouts unknown"
    taken = f", {setting.rules.words.taken} to {setting.describe(taken_to)}" if taken_to else ""
    return setting.describe(at) + taken


def _news(setting: Setting, public: Sequence[Event]) -> Iterator[str]:
    if wrong := [event.who for event in public if event.kind is Kind.WRITTEN_OUT]:
        made = "false accusations, and are" if len(wrong) > 1 else "a false accusation, and is"
        yield f"{listed(wrong)} made {made} written out of the story."
    yield from (_ending(setting, event) for event in public if event.kind is Kind.CHAMPION)


def _ending(setting: Setting, event: Event) -> str:
    if event.who == event.about:
        escape = f"{event.who} was the murderer, and got away with it."
        ending = capital(setting.rules.words.ending)
        return f"{escape} {ending}, and {event.who} is Champion Investigator."
    return f"{event.who} unmasks {event.about} as the murderer, and is Champion Investigator."
