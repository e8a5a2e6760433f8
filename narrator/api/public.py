"""What a visitor sees."""

from datetime import datetime

from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from ninja import P, PathEx, Router, Schema
from ninja.pagination import paginate
from pydantic import Field

from island.models import Game
from island.rules.board import Terrain
from island.rules.clock import STEP
from island.rules.events import Kind
from island.rules.inputs import Ploy
from island.rules.scenario import Setting
from island.telling.bulletin import tell_bulletin
from island.telling.words import item_use, power_use
from island.viewing import DayView, Phase, View, view_of
from narrator.api.access import game_for, reader_of
from narrator.api.pages import Pages
from narrator.api.problems import or_a_problem

Slug = PathEx[str, P(description="The last part of the game’s address.")]
Number = PathEx[int, P(ge=1, le=1000, description="The island day.")]

router = Router(tags=["public"])


class GameSummary(Schema):
    slug: str
    title: str
    status: Game.Status
    champion: str = Field(description="Empty until the game is over.")


class Day(Schema):
    number: int
    phase: Phase
    orders_due: datetime
    results_due: datetime
    answers_due: datetime
    closes_at: datetime = Field(description="When accusations close.")


class Item(Schema):
    name: str
    use: str


class Power(Schema):
    name: str
    use: str
    reach: int = Field(description="In squares, from where the murderer wakes.")


class Rules(Schema):
    steps: int
    reach: int = Field(description="In squares, to tail or interrogate.")
    items: dict[str, Item] = Field(description="By id. Any other is a keepsake.")
    choices: list[str] = Field(description="The items from which each player picks one.")
    powers: dict[Ploy, Power] = Field(description="The murderer’s.")
    strong_case: int | None = Field(description="With more suspects left, a case is thin.")


class GameInFull(GameSummary):
    story: str
    zone: str
    is_paused: bool
    commitment: str
    days: list[Day]
    rules: Rules


class Part(Schema):
    name: str
    tagline: str
    dossier: str
    is_victim: bool
    is_in_play: bool
    at: str | None = Field(description="Null for whoever is tailing somebody, or is not in play.")
    traits: dict[str, str]


class Place(Schema):
    at: str
    name: str
    about: str
    is_safe: bool | None = Field(description="At night. Null for a station: that is a secret.")
    is_sanctuary: bool
    is_lair: bool


class Map(Schema):
    rows: list[str] = Field(description="A letter for each square. The first is A1, and then B1.")
    terrain: dict[str, str] = Field(description="What each letter stands for.")
    cliffs: list[tuple[str, str]]
    raft: str
    places: list[Place]
    moves: dict[str, dict[str, float]] = Field(
        description="From each square: where, in how many steps."
    )


class Night(Schema):
    who: str
    at: str | None = Field(description="Null for whoever was tailing somebody.")
    kidnapped_to: str | None


class Exchange(Schema):
    asker: str
    who: str
    question: str
    answer: str


class Bulletin(Schema):
    day: int
    narration: list[str]
    nights: list[Night]
    news: list[str]
    answers: list[Exchange]
    digests: list[str]


@router.get("/games", response=or_a_problem(list[GameSummary]))
@paginate(Pages)
def games(request: HttpRequest) -> QuerySet[Game]:
    return Game.objects.listed_for(reader_of(request))


@router.get("/games/{slug:game}", response=or_a_problem(GameInFull))
def game(request: HttpRequest, game: Slug) -> GameInFull:
    return game_in_full(game_for(request, game))


@router.get("/games/{slug:game}/cast", response=or_a_problem(list[Part]))
@paginate(Pages)
def cast(request: HttpRequest, game: Slug) -> list[Part]:
    view = view_of(game_for(request, game), None)
    return [
        Part(
            name=each.name,
            tagline=each.tagline,
            dossier=each.dossier,
            is_victim=each.name == view.setting.victim,
            is_in_play=each.name in view.whereabouts,
            at=view.whereabouts.get(each.name),
            traits=dict(each.traits),
        )
        for each in view.setting.cast
    ]


@router.get("/games/{slug:game}/map", response=or_a_problem(Map), url_name="map", summary="Map")
def island(request: HttpRequest, game: Slug) -> Map:
    return map_in(view_of(game_for(request, game), None))


@router.get("/games/{slug:game}/bulletins", response=or_a_problem(list[Bulletin]))
@paginate(Pages)
def bulletins(request: HttpRequest, game: Slug) -> list[Bulletin]:
    view = view_of(game_for(request, game), None)
    return [bulletin_of(view, day) for day in view.days_out]


@router.get("/games/{slug:game}/bulletins/{int:day}", response=or_a_problem(Bulletin))
def bulletin(request: HttpRequest, game: Slug, day: Number) -> Bulletin:
    view = view_of(game_for(request, game), None)
    return bulletin_of(view, day_out(view, day))


def day_out(view: View, number: int) -> DayView:
    if (day := view.day(number)) and day.is_out:
        return day
    raise Http404


def game_in_full(game: Game) -> GameInFull:
    view = view_of(game, None)
    return GameInFull(
        **GameSummary.from_orm(game).model_dump(),
        story=view.setting.story,
        zone=game.zone,
        is_paused=bool(game.paused_at),
        commitment=game.commitment,
        days=[Day.from_orm(day) for day in view.days],
        rules=_rules(view.setting),
    )


def _rules(setting: Setting) -> Rules:
    rules = setting.rules
    return Rules(
        steps=rules.steps,
        reach=rules.reach,
        items={
            gear.id: Item(name=gear.name, use=item_use(gear.id, setting)) for gear in rules.gear
        },
        choices=list(rules.choices),
        powers={p.ploy: Power(name=p.name, use=power_use(p), reach=p.reach) for p in rules.powers},
        strong_case=rules.court.strong if rules.court else None,
    )


def map_in(view: View) -> Map:
    setting, board = view.setting, view.setting.board
    places = [
        Place(
            at=each.at,
            name=each.name,
            about=each.about,
            is_safe=None if board.terrain[each.at] is Terrain.STATION else each.safe,
            is_sanctuary=each.sanctuary,
            is_lair=each.lair,
        )
        for each in setting.places
    ]
    return Map(
        rows=list(board.rows),
        terrain={ground.terrain.value: ground.name for ground in board.grounds},
        cliffs=[(one, other) for one, other in board.cliffs],
        raft=setting.raft,
        places=places,
        moves={
            here: {there: cost / STEP for there, cost in board.exits(here, ()).items()}
            for here in board.terrain
        },
    )


def bulletin_of(view: View, day: DayView) -> Bulletin:
    public = [event for event in day.events if event.public]
    told = tell_bulletin(view.setting, public)
    return Bulletin(
        day=day.number,
        narration=list(day.public_narration),
        nights=[
            Night(who=e.who, at=e.at, kidnapped_to=e.to) for e in public if e.kind is Kind.SLEPT
        ],
        news=told.news,
        answers=[
            Exchange(asker=e.about, who=e.who, question=e.title, answer=e.text)
            for e in public
            if e.kind is Kind.ANSWERED
        ],
        digests=list(day.digests),
    )
