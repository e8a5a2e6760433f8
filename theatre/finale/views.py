from itertools import chain

from django.http import Http404, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.gzip import gzip_page

from island import charts, store
from island.maps import Mark, draw
from island.models import Game
from island.pages import PlayerVisit, Visit, game_page, player_page
from island.replay.board import board_of, for_the_public
from island.replay.casebook import casebook_of
from island.replay.hindsight import hindsight_of
from island.replay.suspects import before_the_verdicts, suspects_after
from island.rules.events import Event
from island.rules.knowledge import know
from island.rules.ledger import Outcome
from island.rules.scenario import Scenario
from theatre.finale.export import game_file, settled_days
from theatre.finale.opening import cut_is_open, deal_is_out, file_is_held, file_is_out


@gzip_page
@game_page
def cut(visit: Visit, number: int = 1) -> HttpResponse:
    game = visit.game
    settled = settled_days(game) if cut_is_open(game) else []
    if not 1 <= number <= len(settled):
        raise Http404
    scenario = store.scenario_of(game)
    days = [for_the_public(day.outcome.events) for day in settled]
    world = store.outcome_of(settled[number - 1].resolution.pk).world
    terrain = charts.terrain_url(visit.view.terrain)
    return visit.render(
        "finale/cut.html",
        number=number,
        murderer=scenario.murderer,
        race=_race(scenario, days),
        next_day=number < len(days) and reverse("cut-day", args=[game.slug, number + 1]),
        **board_of(scenario, terrain, days[:number], world.hearings, world.traces),
    )


def _race(scenario: Scenario, days: list[tuple[Event, ...]]) -> list[tuple[str, list[int]]]:
    """How many suspects each innocent had left on each night, the best detective first."""
    nights = [
        suspects_after(scenario, chain(*days[:earlier], before_the_verdicts(day)))
        for earlier, day in enumerate(days)
    ]
    innocents = (who for who in scenario.setting.suspects if who != scenario.murderer)
    rows = [(who, [len(night[who]) for night in nights]) for who in innocents]
    return sorted(rows, key=lambda row: row[1][::-1])


@player_page
def finale(visit: PlayerVisit) -> HttpResponse:
    """The casebook is made of what its reader knew. Hindsight waits until the deal is public."""
    game, view, name = visit.game, visit.view, visit.character.name
    if game.status != Game.Status.OVER:
        raise Http404
    scenario = store.scenario_of(game)
    days = [
        Outcome(store.outcome_of(day.resolution.pk).world, day.outcome.events)
        for day in settled_days(game)
    ]
    nights = [know(scenario, day.world, name) for day in days]
    casebook = casebook_of(nights, [day.events for day in view.days_out])
    hindsight = hindsight_of(scenario, days, name) if deal_is_out(game) else None
    drawing = draw(
        view.setting,
        charts.terrain_url(view.terrain),
        trails=[entry.walk for entry in casebook.entries],
        marks=[Mark(m.at, m.kind, m.title) for m in hindsight.misses] if hindsight else [],
        label="Everywhere that you went",
    )
    return visit.render("finale/own.html", casebook=casebook, hindsight=hindsight, map=drawing)


@game_page
def fair_play(visit: Visit) -> HttpResponse:
    return visit.render("finale/fair_play.html", held=file_is_held(visit.game))


@gzip_page
@game_page
def download(visit: Visit) -> HttpResponse:
    if not file_is_out(visit.game):
        raise Http404
    name = content_disposition_header(True, f"{visit.game.slug}.json")
    return JsonResponse(
        game_file(visit.game),
        json_dumps_params={"indent": 1, "ensure_ascii": False},
        headers={"Content-Disposition": name},
    )
