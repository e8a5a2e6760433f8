"""The game's own names for things."""

from collections.abc import Sequence

from island.rules.inputs import Fate
from island.rules.scenario import Item

ITEMS: dict[str, tuple[str, str]] = {
    Item.STICKS: ("Bamboo Sticks", "Put three questions to someone nearby. They work once."),
    Item.TAIL: ("Tail", "Follow someone nearby for a day, unseen. It works once."),
    Item.ANTIDOTE: ("Sickness Antidote", "You never catch the Sickness."),
    Item.REPELLANT: ("Smokie Repellant", "Smokie never scans you."),
    Item.CAMOUFLAGE: ("Others Camouflage", "The Others never kidnap you."),
    Item.CURE: ("Cure", "Sees off the Sickness, once."),
}

DANGERS: dict[str, str] = {
    Fate.SICKNESS: "the Sickness",
    Fate.SMOKIE: "Smokie",
    Fate.KIDNAP: "the Others",
}


def item_name(item: str) -> str:
    return ITEMS[item][0] if item in ITEMS else item


def item_use(item: str) -> str:
    return ITEMS[item][1] if item in ITEMS else "A keepsake."


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
