"""What the lab finds. `dataclasses.asdict` of a `Report` is what `--json` prints."""

from dataclasses import dataclass

from island.lab.estimates import Estimate

FORMAT = 1
EARNED = 2  # the most suspects that a winner can have left, for the win to count as earned


@dataclass(frozen=True, slots=True)
class DayFigures:
    """A game that is already over counts as it ended."""

    day: int
    cleared: Estimate  # the mean number of suspects that an investigator has cleared
    median_cleared: Estimate
    certain: Estimate  # the share of investigators with one suspect left
    anyone_certain: Estimate  # the share of games with such an investigator
    ends: Estimate  # the share of games that end on this day


@dataclass(frozen=True, slots=True)
class Wins:
    """How investigators fare who play one character, or who start with one item."""

    name: str
    played: int
    won: int
    wins: Estimate


@dataclass(frozen=True, slots=True)
class Unfound:
    """Of the clues hidden at one place, or for one character: those no investigator finds."""

    name: str
    at: str | None
    hidden: int
    unfound: Estimate


@dataclass(frozen=True, slots=True)
class Report:
    format: int
    title: str
    seed: str
    games: int
    confidence: float
    suspects: int  # that each investigator starts with
    murderer_wins: Estimate
    last_day: Estimate
    median_cleared: Estimate
    days: tuple[DayFigures, ...]
    characters: tuple[Wins, ...]
    characters_p: float  # how often luck alone would spread their wins as unevenly
    items: tuple[Wins, ...]
    items_p: float
    unfound: Estimate
    unfound_by_place: tuple[Unfound, ...]
    unfound_by_character: tuple[Unfound, ...]
    travel: dict[str, Estimate]  # how many times a game each square is entered; none if never
    earned_wins: Estimate | None = None  # of investigators' wins. An older report has none.
