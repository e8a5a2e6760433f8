"""Checking a finished game, from its file and whatever the user saved while it was played."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from island.audit import consistency, witness
from island.audit.earlier import as_it_was_read
from island.audit.overrulings import Overruling, overrulings
from island.audit.powers import PowerUsed, powers_used
from island.audit.problems import THE_DEAL, Problem
from island.audit.record import Record, chain, commitment_of
from island.audit.saved import Saved
from island.files.errors import FieldError
from island.files.load import Warn, build_game, reading
from island.rules.game import play
from island.rules.ledger import Outcome
from island.rules.scenario import Setting

Result = Literal["verified", "failed", "unconfirmed"]


@dataclass(frozen=True, slots=True)
class Audit:
    record: Record
    commitment: str
    champion: str | None
    problems: Sequence[Problem]
    matches: Sequence[witness.Match]
    overrulings: Sequence[Overruling]
    powers: Sequence[PowerUsed] = ()
    setting: Setting | None = None  # unless the file cannot be played

    @property
    def result(self) -> Result:
        if self.problems:
            return "failed"
        unconfirmed = any(each.status == "unconfirmed" for each in self.matches)
        return "unconfirmed" if unconfirmed else "verified"


def verify_file(path: Path, saved: Sequence[Saved] = (), warn: Warn = None) -> Audit:
    with reading(path, warn) as value:
        return verify(Record.model_validate(value), saved)


def verify(record: Record, saved: Sequence[Saved] = ()) -> Audit:
    published, commitment = record.published, commitment_of(record)
    links = list(chain(record.seed, commitment, record.days))
    matches = witness.match_saved(record, commitment, links, saved)
    if not published and not matches:
        cause = "it has no “published”, so give something saved to check it against."
        raise FieldError((), cause)
    problems = list(witness.check_matches(matches))
    if published:
        problems += consistency.check_seals(published, commitment, links)
    try:
        game = build_game(record)
    except FieldError as error:
        if not problems:
            raise
        day = int(error.location[1]) + 1 if error.location[:1] == ("days",) else THE_DEAL
        problems.append(Problem(day, "file", f"It cannot be played: {error.cause}"))
        return Audit(record, commitment, None, _by_day(problems), matches, ())

    if published:
        game = as_it_was_read(game, [day.engine for day in published.days])
    setting, days = game.scenario.setting, list(play(game))
    played = [day for day in days if isinstance(day, Outcome)]
    problems += consistency.check_ending(len(game.days), days)
    problems += witness.check_sleepers(setting, played, matches)
    if published:
        problems += consistency.check_results(published, played, setting)
    champion = played[-1].world.champion if played else None
    overruled, powers = list(overrulings(game, played)), list(powers_used(setting, played))
    return Audit(
        record, commitment, champion, _by_day(problems), matches, overruled, powers, setting
    )


def _by_day(problems: Sequence[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: problem.day)
