"""The places to search between here and the raft, over all the days that are left.

This is the orienteering problem. Places go in one at a time, the best value for its detour first.
"""

from operator import itemgetter
from random import Random

from island.bots.chart import FAR
from island.bots.outlook import MARGIN, Outlook
from island.rules.clock import DAY, STEP
from island.rules.squares import Square

MOST_CONSIDERED = 20
WHIM = 0.25  # how far they misjudge each place's worth, so that they do not all take one tour
# In clues: what a half step of the last day costs, for each rival who may be heard first (A2).
HASTE = 0.008
LAST_DAY = DAY - MARGIN  # in the standard game

# For each place not on the tour: the cost of fitting it in, with its search, and before which stop.
Detours = dict[int, tuple[int, int]]


def plan_tour(outlook: Outlook, dice: Random) -> list[Square]:
    chart, start = outlook.chart, outlook.footing.start
    near = _nearest(outlook)
    worth = [outlook.worth[place] * (1 + WHIM * (2 * dice.random() - 1)) for place in near]
    from_each = itemgetter(*near, start, start)  # no leg leaves the raft, so its column is unread
    planner = _Planner(
        to=[from_each(chart[goal]) for goal in (*near, outlook.raft)],
        worth=worth,
        time=outlook.time,
        haste=HASTE * max(len(outlook.knowledge.whereabouts) - 2, 0),
        last_day=outlook.day - MARGIN,
    )
    return [near[stop] for stop in planner.best_tour()]


def _nearest(outlook: Outlook) -> list[Square]:
    """Of many places, only those round about are measured."""
    chart, start, places = outlook.chart, outlook.footing.start, list(outlook.worth)
    reach = DAY
    while len(places) > 2 * MOST_CONSIDERED and reach < FAR:
        around = chart.around(start, reach)
        if len(close := [place for place in places if place in around]) >= MOST_CONSIDERED:
            return sorted(close, key=around.__getitem__)[:MOST_CONSIDERED]
        reach *= 2
    return sorted(places, key=lambda place: chart[place][start])[:MOST_CONSIDERED]


class _Planner:
    """Squares go by number, for speed: the places, the raft, the start. `to[goal][start]`."""

    def __init__(
        self, to: list[tuple[int, ...]], worth: list[float], time: int, haste: float, last_day: int
    ) -> None:
        self.to, self.worth, self.haste, self.last_day = to, worth, haste, last_day
        self.raft, self.start = len(worth), len(worth) + 1
        self.spare = time - to[self.raft][self.start]
        straight = [self.start, self.raft]
        self.detours = {place: self._cheapest(straight, place) for place in range(len(worth))}

    def best_tour(self) -> list[int]:
        """Near places can crowd out a cluster farther off, so a second try starts from a miss."""
        value, tour = self._grown(self._best_buy(self.detours, self.spare))
        missed = {place: detour for place, detour in self.detours.items() if place not in tour}
        if (first := self._best_buy(missed, self.spare)) is None:
            return tour
        other_value, other = self._grown(first)
        return other if other_value > value else tour

    def _grown(self, place: int | None) -> tuple[float, list[int]]:
        tour, spare, detours = [self.start, self.raft], self.spare, dict(self.detours)
        while place is not None:
            cost, stop = detours.pop(place)
            tour.insert(index := tour.index(stop), place)
            spare -= cost
            detours = self._revised(tour, index, detours, spare)
            place = self._best_buy(detours, spare)
        stops, late = tour[1:-1], max(self.last_day - spare, 0)
        return sum(self.worth[stop] for stop in stops) - self.haste * late, stops

    def _best_buy(self, detours: Detours, spare: int) -> int | None:
        free, worth = max(spare - self.last_day, 0), self.worth
        best, best_rate = None, 0.0
        for place, (cost, _) in detours.items():
            gain = worth[place] - self.haste * (cost - free) if cost > free else worth[place]
            if gain > best_rate * cost and cost <= spare:
                best, best_rate = place, gain / max(cost, STEP)
        return best

    def _cheapest(self, tour: list[int], place: int) -> tuple[int, int]:
        to, to_place, before = self.to, self.to[place], self.start
        least, best = FAR, self.raft
        for stop in tour[1:]:
            to_stop = to[stop]
            if (cost := to_place[before] + to_stop[place] - to_stop[before]) < least:
                least, best = cost, stop
            before = stop
        return least + STEP, best

    def _revised(self, tour: list[int], index: int, detours: Detours, spare: int) -> Detours:
        """One leg has become two. Only those are new, and what no longer fits is dropped."""
        before, added, after = tour[index - 1 : index + 2]
        to, to_added, to_after = self.to, self.to[added], self.to[after]
        first, second = to_added[before] - STEP, to_after[added] - STEP
        revised = {}
        for place, (cost, stop) in detours.items():
            one = to[place][before] + to_added[place] - first
            other = to[place][added] + to_after[place] - second
            new, its_stop = (one, added) if one <= other else (other, after)
            if new <= cost:
                cost, stop = new, its_stop
            elif stop == after:
                cost, stop = self._cheapest(tour, place)
            if cost <= spare:
                revised[place] = cost, stop
        return revised
