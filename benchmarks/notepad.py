"""Time the notepad on positions from computer games: `./run bench notepad [GAMES]`.

It is the processor time for every mark and deduction, from nothing, for a seat and for a spectator.
"""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from benchmarks.scratch import verdict
from narrator.paths import RESOURCES
from parlour.boards import read
from parlour.bots import Strength
from parlour.bots.match import match
from parlour.notepad import Facts, Mark, Notepad
from parlour.notepad.seat import facts_of
from parlour.rules.view import view_of

MOST_MILLISECONDS = 10


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=10, help="at each size of table")
    games = parser.parse_args(argv).games
    print("Milliseconds of CPU time, as median / worst. Each table has one strong player.\n")
    print(f"{'':22}{'positions':>10}{'update':>16}{'with odds':>16}{'one reason':>16}")
    everything = []
    wins: Counter[int] = Counter()
    for players in range(2, 7):
        seen = list(_positions(players, games, wins))
        for reader, seated in (("a seat", True), ("spectator", False)):
            times = [_times(facts) for facts in seen if bool(facts.me) == seated]
            _row(f"{players} players, {reader}", times)
            everything += times
    _row("All", everything)
    print(f"\nThe strong player's wins in {games} games, by size of table: {dict(wins)}")
    median = 1000 * statistics.median(update for update, *_ in everything)
    print(verdict(median < MOST_MILLISECONDS, f"a median update under {MOST_MILLISECONDS} ms"))


def _positions(players: int, games: int, wins: Counter[int]) -> Iterator[Facts]:
    """Each different notepad of the strong player and of a spectator."""
    boards = [read(file).board for file in sorted(RESOURCES.glob("fixtures/boards/*.yaml"))]
    for seed in range(games):
        board, strong = boards[seed % len(boards)], seed // len(boards) % players
        seats = [Strength.STRONG if n == strong else Strength.WEAK for n in range(players)]
        states = list(match(board, seats, seed))
        me = states[0].players[strong].name
        wins[players] += states[-1].winner == me
        views = (view_of(board, game, reader) for game in states for reader in (me, None))
        yield from dict.fromkeys(facts_of(view, view.log) for view in views)


def _times(facts: Facts) -> tuple[float, float, float | None]:
    """An update is every mark and deduction, from nothing."""
    began = time.process_time()
    pad = Notepad(facts)
    _ = pad.deductions
    updated = time.process_time()
    _ = pad.deals
    counted = time.process_time()
    cells = [(card, holder) for card in facts.deck.cards for holder in pad.holders]
    if not (marked := [cell for cell in cells if pad.mark(*cell) is not Mark.OPEN]):
        return updated - began, counted - began, None
    cell = Random(len(facts.seen)).choice(marked)
    asked = time.process_time()
    pad.why(*cell)
    return updated - began, counted - began, time.process_time() - asked


def _row(title: str, times: Sequence[tuple[float | None, ...]]) -> None:
    columns = [[1000 * t for t in column if t is not None] for column in zip(*times, strict=True)]
    cells = [f"{statistics.median(column):.1f} / {max(column):.0f}" for column in columns]
    print(f"{title:22}{len(times):>10}" + "".join(f"{cell:>16}" for cell in cells))


if __name__ == "__main__":
    main()
