"""When what narrators ruled after orders closed reaches players (X6). The caller holds the lock.

That is with the results, unless a player has to plan a route first: nobody plans on a false dawn.
"""

from collections import Counter
from collections.abc import Iterable

from django.db.models import Q

from island import store
from island.models import Day, Game, Ruling
from island.rules.inputs import Power
from island.rules.world import Castaway

ON_ROUTES = (
    Power.WAKE_AT,
    Power.HEAL,
    Power.EXTRA_STEPS,
    Power.IGNORE_TERRAIN,
    Power.END_EXEMPTIONS,
)
ON_ORDERS = (*ON_ROUTES, Power.EXTRA_ITEM)
_UNSEEN = Q(held_back=True) | Q(withdrawn=True)


def day_with_unseen_rulings(game: Game) -> Day | None:
    unseen = Ruling.objects.filter(_UNSEEN, day__game=game, kind__in=ON_ORDERS)
    return game.days.filter(status__in=Day.UNDER_WAY, pk__in=unseen.values("day")).first()


def to_player(day: Day, name: str, kinds: Iterable[Power], target: str = "") -> None:
    """They alone see these kinds of ruling on their own character, and where a target wakes."""
    own = Q(character__name=name, kind__in=kinds) | Q(character__name=target, kind=Power.WAKE_AT)
    for ruling in day.rulings.filter(_UNSEEN, own):
        ruling.told = sorted({*ruling.told, name})
        ruling.save(update_fields=["told"])


def on_reopening(day: Day) -> None:
    """Everyone can order again, so whatever might make a new order illegal must show."""
    days = list(day.game.days.all())
    shown = store.worlds_shown(day.game, days, [None])[None].cast
    ruled = store.present_world(day.game, days).cast
    misled = [name for name in shown if _promises_more(shown[name], ruled[name])]
    rulings = day.rulings.filter(character__name__in=misled, kind__in=ON_ORDERS)
    rulings.filter(withdrawn=True).delete()
    rulings.update(held_back=False)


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
