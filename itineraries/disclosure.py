"""When what narrators ruled after orders closed reaches players (X6). The caller holds the lock.

That is with the results, unless a player has to plan a route first: nobody plans on a false dawn.
"""

from collections import Counter
from collections.abc import Iterable

from django.db.models import Q

from island.models import Character, Day
from island.rules.inputs import Power
from island.rules.world import Castaway
from island.viewing import knowledge_of_each

ON_ROUTES = (
    Power.WAKE_AT,
    Power.HEAL,
    Power.EXTRA_STEPS,
    Power.IGNORE_TERRAIN,
    Power.END_EXEMPTIONS,
)
ON_ORDERS = (*ON_ROUTES, Power.EXTRA_ITEM)


def to_players(day: Day, cast: Iterable[Character], kinds: Iterable[Power]) -> None:
    """Each sees these kinds of ruling on their own character, and nobody else does."""
    unseen = Q(held_back=True) | Q(withdrawn=True)
    day.rulings.filter(unseen, character__in=cast, kind__in=kinds).update(told=True)


def on_reopening(day: Day) -> None:
    """Everyone can order again, so whatever might make a new order illegal must show."""
    cast = list(day.game.characters.all())
    shown, ruled = (knowledge_of_each(day.game, cast, as_ruled=each) for each in (False, True))
    misled = [who for who in cast if _promises_more(shown[who].me, ruled[who].me)]
    rulings = day.rulings.filter(Q(character__in=misled) | Q(told=True), kind__in=ON_ORDERS)
    rulings.filter(withdrawn=True).delete()
    rulings.update(held_back=False, told=False)


def on_publishing(day: Day) -> None:
    """What was held back stays so, and a rollback hides it again with the results."""
    day.rulings.filter(withdrawn=True).delete()


def _promises_more(shown: Castaway, ruled: Castaway) -> bool:
    return (
        shown.at != ruled.at
        or shown.sick < ruled.sick
        or shown.exemptions.extra_steps > ruled.exemptions.extra_steps
        or not set(shown.exemptions.ignored) <= set(ruled.exemptions.ignored)
        or not Counter(shown.stuff) <= Counter(ruled.stuff)
    )
