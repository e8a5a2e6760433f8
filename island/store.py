"""Between rows and the engine's values. What is cached here is keyed by something immutable."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet
from pydantic import TypeAdapter

from island.audit.withholding import for_the_record
from island.files.day_build import build_inputs
from island.files.day_schema import DaySpec, RulingSpec
from island.files.scenario_build import build_scenario, build_setting
from island.files.scenario_schema import ScenarioSpec
from island.memory import Memory
from island.models import Clue, Day, Deal, Game, Revision, Ruling, Script, Stuff, Terrain
from island.rules import ENGINE_VERSION
from island.rules.board import Tiles
from island.rules.inputs import Power
from island.rules.ledger import Outcome
from island.rules.proof import digest
from island.rules.rulings import LAST_COUNTS, at_dawn
from island.rules.scenario import Scenario, Setting
from island.rules.world import World, first_dawn

_OUTCOME = TypeAdapter(Outcome)


def keep_script(spec: ScenarioSpec) -> Script:
    ground = {"rows": spec.map, "cliffs": list(spec.cliffs)}
    if spec.tiles != Tiles.ISLAND:  # so that a map that is stored keeps its fingerprint
        ground["tiles"] = spec.tiles
    terrain, _ = Terrain.objects.get_or_create(pk=_fingerprint(ground), defaults=ground)
    plain = spec.plain()
    script = {"terrain": terrain, "spec": plain}
    return Script.objects.get_or_create(pk=_fingerprint(plain), defaults=script)[0]


def _fingerprint(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def _read_scripts(fingerprints: Collection[str]) -> dict[str, tuple[Setting, str]]:
    return {
        script.pk: (build_setting(ScenarioSpec.model_validate(script.spec)), script.terrain_id)
        for script in Script.objects.filter(pk__in=fingerprints)
    }


def _read_deals(keys: Collection[tuple[int, str]]) -> dict[tuple[int, str], tuple[Scenario, str]]:
    commitments = dict(keys)
    rows = Deal.objects.filter(game__in=commitments).values_list("game", "scenario", "seed")
    return {
        (game, commitments[game]): (build_scenario(ScenarioSpec.model_validate(spec)), seed)
        for game, spec, seed in rows
    }


def _read_revisions(ids: Collection[UUID]) -> dict[UUID, tuple[Outcome, str]]:
    rows = Revision.objects.filter(pk__in=ids).values_list("pk", "outcome", "digest")
    return {pk: (_OUTCOME.validate_json(outcome), stamp) for pk, outcome, stamp in rows}


_SCRIPTS = Memory(_read_scripts, spare=32)
_DEALS = Memory(_read_deals, spare=64)
_REVISIONS = Memory(_read_revisions, spare=256)


def read_ahead(games: Collection[Game], whole: Iterable[Game] = ()) -> None:
    """For a page about many games, with their days prefetched: three queries at most.

    It reads the present of `games`, which are under way, and every day of those wanted `whole`.
    """
    _SCRIPTS.get_many(game.script_id for game in games)
    _DEALS.get_many((game.pk, game.commitment) for game in games)
    days = [day for game in games for day in game.days.all() if day.status != Day.Status.SETTLED]
    days += [day for game in whole for day in game.days.all()]
    runs = [run for day in days for run in (day.resolution_id, day.settlement_id)]
    _REVISIONS.get_many(filter(None, [*runs, *(_latest_out(game.days.all()) for game in games)]))


def setting_of(game: Game) -> Setting:
    return _SCRIPTS.get(game.script_id)[0]


def settings_of(games: Collection[Game]) -> dict[Game, Setting]:
    """In one query at most."""
    scripts = _SCRIPTS.get_many(game.script_id for game in games)
    return {game: scripts[game.script_id][0] for game in games}


def terrain_of(game: Game) -> str:
    return _SCRIPTS.get(game.script_id)[1]


def scenario_of(game: Game) -> Scenario:
    """The dealt scenario, with every secret. Pages take `viewing.view_of` instead."""
    return _DEALS.get((game.pk, game.commitment))[0]


def seed_of(game: Game) -> str:
    return _DEALS.get((game.pk, game.commitment))[1]


def outcome_of(revision_id: UUID) -> Outcome:
    return _REVISIONS.get(revision_id)[0]


def digest_of(revision_id: UUID) -> str:
    return _REVISIONS.get(revision_id)[1]


def _latest_out(days: Iterable[Day]) -> UUID | None:
    """The latest revision that has been published."""
    out = [day.settlement_id or day.resolution_id for day in days if day.status in Day.OUT]
    return out[-1] if out else None


def published_world(game: Game, days: Iterable[Day] | None = None) -> World:
    latest = _latest_out(game.days.all() if days is None else days)
    return outcome_of(latest).world if latest else first_dawn(scenario_of(game))


def ruling_specs(day: Day) -> tuple[RulingSpec, ...]:
    """Those that the day is played with."""
    return _specs(_rulings_on([day]).filter(withdrawn=False))


def _rulings_on(days: Iterable[Day]) -> QuerySet[Ruling]:
    return Ruling.objects.filter(day__in=days).select_related("character")


def _specs(rows: Iterable[Ruling]) -> tuple[RulingSpec, ...]:
    """Without any that a later one replaces, or a mistaken square would count as visited."""
    specs: list[RulingSpec] = []
    for row in rows:
        who, kind = row.character.name, Power(row.kind)
        if kind in LAST_COUNTS:
            specs = [spec for spec in specs if (spec.who, spec.kind) != (who, kind)]
        specs.append(RulingSpec(who=who, kind=kind, value=row.value, reason=row.reason))
    return tuple(specs)


def _dawn(game: Game, world: World, rows: Iterable[Ruling]) -> World:
    return at_dawn(world, build_inputs(scenario_of(game), DaySpec(rulings=_specs(rows))).rulings)


def present_world(game: Game, days: Sequence[Day] | None = None) -> World:
    """The published world, with the rulings made for the dawn of the day now being planned.

    Whoever has read the days already passes them, so that both tell of the same moment.
    """
    return present_worlds({game: list(game.days.all()) if days is None else days})[game]


def present_worlds(days: Mapping[Game, Sequence[Day]]) -> dict[Game, World]:
    """`present_world` for each game, given its days."""
    worlds = {game: published_world(game, own) for game, own in days.items()}
    ahead = {game: day for game in days for day in days[game] if day.number == worlds[game].day}
    rulings = defaultdict(list)
    for row in _rulings_on(list(ahead.values())).filter(withdrawn=False):
        rulings[row.day_id].append(row)
    return worlds | {game: _dawn(game, worlds[game], rulings[ahead[game].pk]) for game in ahead}


def worlds_shown(
    game: Game, days: Sequence[Day], names: Iterable[str | None]
) -> dict[str | None, World]:
    """`present_world` for each reader, without what narrators have done in review (X6)."""
    world = published_world(game, days)
    rows = list(_rulings_on([day for day in days if day.number == world.day]))
    told = {None, *(name for row in rows for name in row.told)}
    shown = {name: _dawn(game, world, (row for row in rows if row.shows_to(name))) for name in told}
    return {name: shown.get(name, shown[None]) for name in names}


def add_revision(
    day: Day,
    stage: Revision.Stage,
    inputs: DaySpec,
    outcome: Outcome,
    now: datetime,
    days: Sequence[Day] | None = None,
) -> Revision:
    days = list(day.game.days.all()) if days is None else days
    latest, before = _latest_out(days), published_world(day.game, days)
    plain = for_the_record(scenario_of(day.game), before, outcome.world, inputs).plain()
    previous = digest_of(latest) if latest else day.game.commitment
    return day.revisions.create(
        number=day.revisions.count() + 1,
        stage=stage,
        engine_version=ENGINE_VERSION,
        inputs=plain,
        outcome=_OUTCOME.dump_json(outcome, exclude_defaults=True).decode(),
        digest=digest(seed_of(day.game), previous, plain),
        made_at=now,
    )


def mirror(game: Game, world: World) -> None:
    """Bring the position, Stuff and clue rows into line with the published world."""
    characters = {character.name: character for character in game.characters.all()}
    for name, character in characters.items():
        character.position = world.cast[name].at
        character.written_out = world.cast[name].written_out
    game.characters.bulk_update(characters.values(), ["position", "written_out"])

    Stuff.objects.filter(character__game=game).delete()
    Stuff.objects.bulk_create(
        Stuff(character=character, item=item, count=count)
        for name, character in characters.items()
        for item, count in Counter(world.cast[name].stuff).items()
    )

    clues = dict(Clue.objects.filter(clears__game=game).values_list("clears__name", "pk"))
    holding = Clue.holders.through
    holding.objects.filter(character__game=game).delete()
    holding.objects.bulk_create(
        holding(character=character, clue_id=clues[clears])
        for name, character in characters.items()
        for clears in world.cast[name].clues
        if clears in clues
    )
