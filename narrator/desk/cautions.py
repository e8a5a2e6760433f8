"""What is amiss in a day as narrators have left it, and that no player can put right."""

from collections.abc import Iterator

from island.models import Day
from island.rules.inputs import Power
from itineraries import voiding
from itineraries.rehearsal import idle_rulings

_WHY_IDLE: dict[str, str] = {
    Power.LANDING: "is not kidnapped",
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
    return [*_void_orders(day), *_idle_rulings(day)]


def _void_orders(day: Day) -> Iterator[str]:
    if day.status not in Day.RESOLVING:
        return
    for who, trouble in voiding.troubles(day.game):
        if not day.game.notices.filter(character=who, text=trouble, withdrawn=False).exists():
            yield (
                f"{who} has not been told this: “{trouble}” The day cannot reopen, since someone "
                f"has seen part of it. Enter a new decision for {who}, or withdraw the ruling."
            )


def _idle_rulings(day: Day) -> Iterator[str]:
    rows = list(day.rulings.filter(withdrawn=False).select_related("character"))
    for ruling in idle_rulings(day) if rows and not day.failures else ():
        named = f"{ruling.who}: {ruling.power} {ruling.value}".strip()
        why = _WHY_IDLE.get(ruling.power, "has that exemption already")
        yield f"As the day stands, the ruling “{named}” changes nothing. {ruling.who} {why}."
    for row in rows if day.status != Day.Status.SETTLED else ():
        accused = day.accusation_set.filter(character=row.character)
        if row.kind == Power.VERDICT and not accused.exists():
            yield f"{row.character} has not accused. The ruling “{row}” falls on them if they do."
