"""Which news still holds. It follows from the public calendar, and what its reader has sent."""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from datetime import datetime

from island.models import Day, Game, Notice
from island.sliding import game_time

Cause = Notice.Cause

# The deadlines that a day has ahead of it, under the names that notices give them.
_DEADLINES: dict[str, dict[str, str]] = {
    Day.Status.OPEN: {"orders_due": "Orders"},
    Day.Status.PUBLISHED: {"answers_due": "Answers", "closes_at": "Accusations"},
    **{status: {"results_due": "Results"} for status in Day.RESOLVING},
}


def resumption(game: Game, days: Sequence[Day], now: datetime) -> str:
    dates = (
        f"{what} for day {number} {'are due' if what == 'Results' else 'now close at'} {when}."
        for what, number, when in _ahead(game, days, now)
    )
    return " ".join(["The game has resumed.", *dates])


def current(game: Game, days: Sequence[Day], news: Iterable[Notice], now: datetime) -> list[Notice]:
    """In the order made, and each text once. A resumption gives the dates as they now stand."""
    held = {}
    for notice in sorted(news, key=lambda notice: notice.pk):
        if _holds(notice, game, days, now):
            if notice.cause == Cause.RESUMED:
                notice = copy(notice)
                notice.text = resumption(game, days, now)
            held[notice.text] = notice
    return sorted(held.values(), key=lambda notice: notice.pk)


def is_answered(notice: Notice, ordered_at: datetime | None) -> bool:
    """Whether it tells of a voided order, and its reader has sent another since."""
    return notice.cause == Cause.VOIDED and ordered_at is not None and ordered_at >= notice.made_at


def _holds(notice: Notice, game: Game, days: Sequence[Day], now: datetime) -> bool:
    if notice.cause and game.status in Game.ENDED:
        return False
    if notice.cause == Cause.PAUSED:
        return notice.made_at == game.paused_at
    if notice.cause == Cause.RESUMED:
        results_since = any(day.published_at and day.published_at > notice.made_at for day in days)
        return not (game.paused_at or results_since)
    if notice.cause == Cause.MOVED:
        return not game.paused_at and any(
            what in notice.text and when in notice.text and re.search(rf"[Dd]ay {n}\b", notice.text)
            for what, n, when in _ahead(game, days, now)
        )
    return True


def _ahead(game: Game, days: Sequence[Day], now: datetime) -> Iterator[tuple[str, int, str]]:
    for day in days:
        for milestone, what in _DEADLINES.get(day.status, {}).items():
            if (due := getattr(day, milestone)) > now:
                yield what, day.number, game_time(game, due)
