"""What is amiss in a day as narrators have left it, and that no player can put right."""

from collections.abc import Iterator, Sequence

from island import store
from island.models import Day, Ruling
from island.rules.events import Kind
from island.rules.inputs import Power, Verdict
from island.rules.rulings import LAST_COUNTS
from itineraries import voiding
from itineraries.rehearsal import dry_hearing, idle_rulings

_WHY_IDLE: dict[str, str] = {
    Power.LANDING: "is not {taken}",
    Power.FATE: "has that night anyway, or no night at all",
    Power.HEAL: "is not sick",
    Power.TAKE_CLUE: "does not hold that clue",
    Power.TAKE_ITEM: "does not have that item",
    Power.GIVE_CLUE: "knows that clue already",
    Power.KNOW_CLUE: "knows that clue already",
    Power.POSITION: "ends the day there anyway",
    Power.WAKE_AT: "wakes there anyway",
    Power.END_EXEMPTIONS: "has no exemptions",
}


def cautions(day: Day) -> list[str]:
    if day.status == Day.Status.SETTLED:
        return []
    rows = list(day.rulings.filter(withdrawn=False).select_related("character"))
    return [*_void_orders(day), *_idle_rulings(day, rows), *_idle_verdicts(day, rows)]


def _void_orders(day: Day) -> Iterator[str]:
    if day.status not in Day.RESOLVING:
        return
    for who, trouble in voiding.troubles(day.game):
        if not day.game.notices.filter(character=who, text=trouble, withdrawn=False).exists():
            yield (
                f"{who} has not been told this: “{trouble}” The day cannot reopen, since someone "
                f"has seen part of it. Enter a new decision for {who}, or withdraw the ruling."
            )


def _idle_rulings(day: Day, rows: Sequence[Ruling]) -> Iterator[str]:
    kinds = [(row.character.name, row.kind) for row in rows]
    replacing = {kind for kind in kinds if kind[1] in LAST_COUNTS and kinds.count(kind) > 1}
    for index, row in enumerate(rows):
        if kinds[index] in replacing and kinds[index] in kinds[index + 1 :]:
            yield f"The ruling “{row}” changes nothing, since a later one replaces it."
    for ruling in idle_rulings(day) if rows and not day.failures else ():
        if (ruling.who, ruling.power) not in replacing:
            named = f"{ruling.who}: {ruling.power} {ruling.value}".strip()
            why = _WHY_IDLE.get(ruling.power, "has that exemption already")
            why = why.format(taken=store.setting_of(day.game).rules.words.taken)
            yield f"As the day stands, the ruling “{named}” changes nothing. {ruling.who} {why}."


def _idle_verdicts(day: Day, rows: Sequence[Ruling]) -> Iterator[str]:
    ruled = [row for row in rows if row.kind == Power.VERDICT]
    events = dry_hearing(day) if ruled and day.status == Day.Status.PUBLISHED else ()
    verdicts = {event.who: event.why for event in events if event.kind is Kind.VERDICT}
    for row in ruled:
        if row.character.name not in verdicts:
            yield f"{row.character} has not accused. The ruling “{row}” falls on them if they do."
        elif verdicts[row.character.name] == Verdict.UNHEARD:
            yield f"The ruling “{row}” changes nothing, since the game ends before they are heard."
