"""A report, as the figures and charts of its page."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from island.lab.report import Report, Unfound, Wins
from island.lab.words import SIGNIFICANT
from island.maps import draw
from island.rules.scenario import Setting
from island.rules.squares import Square
from island.telling.words import item_name
from narrator.lab.charts import Bars, amount, bars, columns, share
from narrator.lab.heat import bands

BUSIEST_LISTED = 10
FEW_GAMES = 100


def read(report: Report, setting: Setting, heat_url: str) -> dict[str, Any]:
    last = max(day.day for day in report.days if day.ends.value)
    days, travel = report.days[:last], report.travel
    ranked = sorted(travel, key=lambda square: (-travel[square].value, square))
    squares = [(setting.describe(Square(at)), amount(travel[at], 2)) for at in ranked]
    return {
        "report": report,
        "too_few": report.games < FEW_GAMES,
        "murderer_wins": share(report.murderer_wins),
        "earned_wins": report.earned_wins and share(report.earned_wins),
        "last_day": amount(report.last_day),
        "median_cleared": amount(report.median_cleared, 0),
        "unfound": share(report.unfound),
        "cleared": columns([day.cleared for day in days], out_of=report.suspects),
        "certain": columns([day.anyone_certain for day in days]),
        "ends": columns([day.ends for day in days]),
        "characters": _wins(report.characters),
        "characters_uneven": report.characters_p < SIGNIFICANT,
        "items": _wins(replace(each, name=item_name(each.name, setting)) for each in report.items),
        "items_uneven": report.items_p < SIGNIFICANT,
        "by_place": _unfound(report.unfound_by_place),
        "by_character": _unfound(report.unfound_by_character),
        "map": draw(setting, heat_url, label="A heat map of travel. A table follows."),
        "bands": bands(travel),
        "busiest": squares[:BUSIEST_LISTED],
        "other_squares": squares[BUSIEST_LISTED:],
    }


def _wins(groups: Iterable[Wins]) -> Bars:
    return bars((each.name, each.played, each.wins) for each in groups)


def _unfound(groups: Iterable[Unfound]) -> Bars:
    return bars((each.name, each.hidden, each.unfound) for each in groups)
