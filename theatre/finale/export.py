"""A game as a game file. It is made of stored revisions, so it tells what the site really did."""

from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID

from island import store
from island.audit.record import Json, joined, told_of
from island.audit.withholding import private_words
from island.files.day_schema import DaySpec
from island.files.load import FORMAT
from island.models import Day, Game, Revision
from island.rules.ledger import Outcome
from island.rules.scenario import Scenario
from island.rules.world import first_dawn


@dataclass(frozen=True, slots=True)
class Settled:
    resolution: Revision
    settlement: Revision
    replaced: tuple[Revision, ...]

    @property
    def outcome(self) -> Outcome:
        travel, closing = store.outcome_of(self.resolution.pk), store.outcome_of(self.settlement.pk)
        return Outcome(closing.world, travel.events + closing.events)


def settled_days(game: Game) -> list[Settled]:
    """Runs that never left review are no part of the record (X6)."""
    runs = Revision.objects.filter(day__game=game, day__status=Day.Status.SETTLED)
    issued = set(game.days.values_list("issued", flat=True))
    by_day: dict[int, dict[UUID | None, Revision]] = {}
    for run in runs.defer("outcome").order_by("number"):
        by_day.setdefault(run.day_id, {})[run.pk] = run
    days = []
    for day in game.days.filter(pk__in=by_day):
        own = by_day[day.pk]
        resolution, settlement = own.pop(day.resolution_id), own.pop(day.settlement_id)
        others = {run.digest: run for pk, run in own.items() if pk in issued}
        others.pop(resolution.digest, None)
        days.append(Settled(resolution, settlement, tuple(others.values())))
    return days


def game_file(game: Game) -> Json:
    """It has every secret. `opening.file_is_out` says when it may be shown."""
    days = settled_days(game)
    return {
        "format": FORMAT,
        "seed": game.deal.seed,
        "scenario": game.deal.scenario,
        "days": [joined(day.resolution.inputs, day.settlement.inputs) for day in days],
        "published": {
            "title": game.title,
            "commitment": game.commitment,
            "champion": game.champion,
            "days": list(map(_published, days)),
        },
    }


def _published(day: Settled) -> Json:
    return {
        "digests": [day.resolution.digest, day.settlement.digest],
        "engine": day.resolution.engine_version,
        **told_of(day.outcome).plain(),
        **({"replaced": [run.inputs for run in day.replaced]} if day.replaced else {}),
    }


def private_words_in(game: Game) -> tuple[str, ...]:
    """Revisions from earlier versions of Narrator sealed orders as typed, and rulings' reasons."""
    return tuple(dict.fromkeys(_words_by_day(store.scenario_of(game), settled_days(game))))


def _words_by_day(scenario: Scenario, days: list[Settled]) -> Iterator[str]:
    dawn = first_dawn(scenario)
    for number, day in enumerate(days, 1):
        for run in (*day.replaced, day.resolution, day.settlement):
            after, inputs = store.outcome_of(run.pk).world, DaySpec.model_validate(run.inputs)
            for words in private_words(scenario, dawn, after, inputs):
                yield f"Day {number}. {words}"
        dawn = day.outcome.world
