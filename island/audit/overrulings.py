"""Each place where narrators overruled the dice or the rules, and what it changed (X1, X2)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from island.files.results import day_json
from island.rules.day import Pending
from island.rules.game import Game, play
from island.rules.inputs import Inputs, Ruling
from island.rules.ledger import Outcome
from island.rules.rulings import LAST_COUNTS
from island.rules.scenario import Setting
from island.telling.renamed import fate_called
from island.telling.words import item_name

_FACTS = {
    "path": "route",
    "ends": "square at dusk",
    "night": "night",
    "wakes": "square next morning",
    "stuff": "Stuff",
}


@dataclass(frozen=True, slots=True)
class Difference:
    day: int
    what: str
    was: str
    otherwise: str


@dataclass(frozen=True, slots=True)
class Overruling:
    """`differences` are those of the first day that would have gone another way without it."""

    day: int
    who: str
    kind: str
    value: str
    superseded: bool
    differences: tuple[Difference, ...]


def overrulings(game: Game, played: Sequence[Outcome]) -> Iterator[Overruling]:
    for number, day in enumerate(game.days[: len(played)], 1):
        for who, kind, value, without in _undone(day):
            differences = _first_differences(game, played, number, without) if without else ()
            yield Overruling(number, who, kind, value, without is None, differences)


def _undone(day: Inputs) -> Iterator[tuple[str, str, str, Inputs | None]]:
    """Each act, with the day's inputs without it; or with none, if a later act replaced it."""
    if day.calm:
        yield "", "night", "calm", replace(day, calm=False)
    for who, roll in day.night.items():
        others = {name: each for name, each in day.night.items() if name != who}
        yield who, "night", f"{roll.fate} {roll.landing or ''}".strip(), replace(day, night=others)
    for index, ruling in enumerate(day.rulings):
        rest = (*day.rulings[:index], *day.rulings[index + 1 :])
        without = replace(day, rulings=tuple(each for each in rest if not _rivals(each, ruling)))
        superseded = any(_rivals(later, ruling) for later in day.rulings[index + 1 :])
        yield ruling.who, ruling.power, ruling.value, None if superseded else without


def _rivals(one: Ruling, other: Ruling) -> bool:
    return (one.who, one.power) == (other.who, other.power) and one.power in LAST_COUNTS


def _first_differences(
    game: Game, played: Sequence[Outcome], first: int, inputs: Inputs
) -> tuple[Difference, ...]:
    """Everyone's later orders are left as they were, so nothing past that day would be true."""
    other = replace(game, days=(*game.days[: first - 1], inputs, *game.days[first:]))
    days = islice(zip(played, play(other), strict=False), first - 1, None)
    for number, (real, imagined) in enumerate(days, first):
        if isinstance(imagined, Pending):
            waiting = f"waiting for a choice from {imagined.prompts[0].who}"
            return (Difference(number, "The day", "played out", waiting),)
        was, otherwise = (_facts(game.scenario.setting, day) for day in (real, imagined))
        pairs = ((key, was.get(key, "none"), otherwise.get(key, "none")) for key in was | otherwise)
        if found := tuple(Difference(number, *pair) for pair in pairs if pair[1] != pair[2]):
            return found
        if real.world == imagined.world:
            break
    return ()


def _facts(setting: Setting, day: Outcome) -> dict[str, str]:
    told, facts = day_json(0, day), {}
    for name, own in told["characters"].items():
        own["stuff"] = [item_name(item, setting) for item in own["stuff"]]
        own["night"] = fate_called(own["night"], setting)
        for key, label in _FACTS.items():
            value = ", ".join(own[key]) if isinstance(own[key], list) else own[key]
            facts[f"{name}’s {label}"] = str(value or "none")
        facts[f"{name}’s clues"] = ", ".join(day.world.cast[name].clues) or "none"
        facts[f"{name}’s evidence"] = ", ".join(day.world.cast[name].evidence) or "none"
    facts |= {f"The verdict on {each['who']}": str(each["verdict"]) for each in told["verdicts"]}
    return facts | {"The champion": day.world.champion or "nobody yet"}
