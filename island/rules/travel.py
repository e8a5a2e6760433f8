"""All parties travel at once: the earlier step goes first, then the queue (S4, S7, M10)."""

import heapq
from collections.abc import Iterator, Sequence

from island.rules.clock import step_of
from island.rules.events import Kind
from island.rules.gear import Effect, Gear, used_up
from island.rules.knowledge import Knowledge
from island.rules.ledger import Ledger, extended
from island.rules.squares import Square, coordinates, king_distance
from island.rules.trek import Trek


def travel(treks: Sequence[Trek], circle_undecided: bool) -> None:
    """Take every trek, given in queue order, as far as it can go without an answer."""
    waiting = [(-1, 0)] if circle_undecided else []
    due = [
        (step, place) for place, trek in enumerate(treks) if (step := trek.next_step) is not None
    ]
    heapq.heapify(due)
    while due:
        turn = _, place = heapq.heappop(due)
        trek = treks[place]
        # The answer of a party that waits further ahead might yet beat this one to the prize.
        if waiting and min(waiting) < turn and (secret := trek.next_secret()) and secret.first_only:
            continue
        trek.act()
        if trek.prompt:
            waiting.append((step_of(trek.clock), place))
        if (step := trek.next_step) is not None:
            heapq.heappush(due, (step, place))


def make_camp(ledger: Ledger, trek: Trek) -> None:
    """Put a party where its trek ended, with each member's turn at the raft (A2)."""
    raft = ledger.scenario.setting.raft
    arrival = max([0, *[step for step, square in trek.entered if square == raft]])
    trodden = [trek.footing.start, *[at for _, at in trek.entered]]
    if trek.legs:
        ledger.tell(trek.members, Kind.CUT_SHORT, step=trek.step, at=trek.at)
    for name in trek.members:
        castaway = ledger.cast[name]
        at_least = 0 if name == trek.leader else king_distance(castaway.at, raft)
        ledger.change(
            name,
            at=trek.at,
            ended=trek.at,
            sick=False,
            raft_step=max(arrival, at_least),
            visited=extended(castaway.visited, trodden),
            searched=extended(castaway.searched, trek.searched),
        )


def worn_out(dawn: Knowledge, trek: Trek) -> Iterator[Gear]:
    """The leader's items for one use, without which the day would have gone otherwise (G2)."""
    rules, me, board = dawn.setting.rules, dawn.me, dawn.setting.board
    beyond = trek.step - rules.steps - me.exemptions.extra_steps
    yield from used_up(rules.held(me.stuff, Effect.STEPS), beyond)
    lifted: set[str] = set(me.exemptions.ignored)
    for gear in rules.held(me.stuff, Effect.TERRAIN):
        without = tuple(each for each in trek.footing.ignored if each != gear.against)
        eased = (board.exits(here, without).get(leg.at) != leg.cost for here, leg in trek.moves)
        if gear.once and gear.against not in lifted and any(eased):
            yield gear
        lifted.add(gear.against)


def note_meetings(ledger: Ledger, treks: Sequence[Trek]) -> None:
    trails = sorted(
        (name, trek.trail(ledger.rules.steps))
        for trek in treks
        for name in trek.members
        if not ledger.cast[name].hidden
    )
    for step in range(1, ledger.rules.steps + 1):
        present: dict[Square, tuple[str, ...]] = {}
        for name, trail in trails:
            at = trail[step]
            present[at] = (*present[at], name) if at in present else (name,)
        crowded = [square for square, names in present.items() if len(names) > 1]
        for square in sorted(crowded, key=coordinates):
            ledger.note(Kind.MEETING, step=step, at=square, others=present[square])
