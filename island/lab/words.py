"""A report as plain text."""

import math
from collections.abc import Iterable, Iterator, Sequence

from island.lab.estimates import Estimate
from island.lab.report import EARNED, Report, Unfound, Wins
from island.rules.board import Board, Terrain
from island.rules.squares import column_letters, square_at

SIGNIFICANT = 0.05
BUSIEST = 9


def report_lines(report: Report, board: Board) -> Iterator[str]:
    games = f"{report.games:,} game{'s' * (report.games != 1)}"
    yield f"{report.title or 'Untitled'}: {games}, seed {report.seed}"
    yield f"In brackets are {report.confidence:.0%} confidence intervals."
    yield ""
    yield f"The murderer wins {percent(report.murderer_wins)} of games."
    if report.earned_wins and report.murderer_wins.value < 1:
        earned = percent(report.earned_wins)
        yield f"Of investigators’ wins, {earned} are earned, with {EARNED} suspects left or fewer."
    yield f"The average game ends on day {number(report.last_day)}."
    cleared = number(report.median_cleared, 0)
    yield f"The median investigator clears {cleared} of {report.suspects} suspects."
    yield f"No investigator finds {percent(report.unfound)} of the clues."
    yield from _days(report)
    yield from _wins("Character", report.characters, report.characters_p)
    yield from _wins("Item", report.items, report.items_p)
    yield from _unfound("Clues at", report.unfound_by_place)
    yield from _unfound("Clues for", report.unfound_by_character)
    yield from _heat_map(report, board)


def percent(share: Estimate) -> str:
    return f"{share.value:.1%} ({share.low * 100:.1f} to {share.high * 100:.1f})"


def number(mean: Estimate, places: int = 2) -> str:
    return f"{mean.value:.{places}f} ({mean.low:.{places}f} to {mean.high:.{places}f})"


def _days(report: Report) -> Iterator[str]:
    return _table(
        ("Day", "Mean cleared", "Median", "Games with someone certain", "Games that end"),
        (
            (
                str(day.day),
                number(day.cleared),
                number(day.median_cleared, 0),
                percent(day.anyone_certain),
                percent(day.ends),
            )
            for day in report.days
        ),
    )


def _wins(heading: str, groups: Sequence[Wins], chance: float) -> Iterator[str]:
    rows = ((each.name, f"{each.played:,}", percent(each.wins)) for each in groups)
    yield from _table((heading, "Investigators", "Win"), rows)
    verdict = "too wide to put down to" if chance < SIGNIFICANT else "no wider than could come of"
    yield f"These gaps are {verdict} luck (p = {chance:.3f})."


def _unfound(heading: str, groups: Sequence[Unfound]) -> Iterator[str]:
    rows = ((each.name, f"{each.hidden:,}", percent(each.unfound)) for each in groups)
    return _table((heading, "Hidden", "Found by no investigator"), rows)


def _table(headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Iterator[str]:
    lines = [headings, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    yield ""
    for line in lines:
        yield "  ".join(map(str.ljust, line, widths)).rstrip()


def _heat_map(report: Report, board: Board) -> Iterator[str]:
    most = max((times.value for times in report.travel.values()), default=0)

    def heat(row: int, column: int) -> str:
        square = square_at(row, column)
        if (times := report.travel.get(square)) and (level := round(BUSIEST * _root(times, most))):
            return str(level)
        return "~" if board.terrain[square] is Terrain.OCEAN else "."

    yield ""
    yield f"Travel, from . or ~ (hardly ever entered) to {BUSIEST} ({most:.1f} times a game)"
    columns, width = range(board.width), len(column_letters(board.width - 1)) + 1
    yield "   " + "".join(column_letters(column).rjust(width) for column in columns)
    for row in range(board.height):
        yield f"{row + 1:>3}" + "".join(heat(row, column).rjust(width) for column in columns)


def _root(times: Estimate, most: float) -> float:
    """On an even scale, the start and the raft would drown out everywhere else."""
    return math.sqrt(times.value / most) if most else 0
