"""What a player's token opens."""

from datetime import datetime
from typing import Annotated

from django.db.models import QuerySet
from django.http import Http404, HttpResponse, JsonResponse
from ninja import Router, Schema
from ninja.pagination import paginate
from pydantic import Field, StrictBool

from island import joining, sightings
from island.files.scenario_build import build_setting
from island.locking import RefusedError
from island.models import Day, Game, Notice, Seat
from island.rules.actions import route_text
from island.rules.clock import STEP
from island.rules.knowledge import Knowledge
from island.rules.prompts import ForkPrompt
from island.viewing import View, view_of
from itineraries import prompts, services
from itineraries.arrival import arrived_at
from itineraries.deciding import Sender
from itineraries.duties import duties_of
from itineraries.practice import play_through
from itineraries.readings import plan_text
from itineraries.results import Code
from narrator.api import knowledge, public
from narrator.api.access import PlayersToken, TokenRequest, seat_in
from narrator.api.decisions import Decided, Given, Name, Receipt, Route, Written, response_to
from narrator.api.pages import Pages
from narrator.api.problems import Problem, ProblemError, or_a_problem
from narrator.api.public import Number, Slug
from narrator.api.repeats import Key, once
from narrator.delivery.models import Message
from narrator.paths import STANDARD_SCENARIO
from narrator.practice import start_within_limits
from narrator.scenarios import shipped_scenarios
from theatre import awards

ItemName = Annotated[
    Name, Field(description="One of the game’s `choices`.", examples=["antidote", "camouflage"])
]

router = Router(tags=["player"], auth=PlayersToken())


class Me(Schema):
    username: str


class MyGame(Schema):
    game: public.GameSummary = Field(validation_alias="character.game")
    character: str = Field(validation_alias="character.name")
    is_captain: bool = Field(validation_alias="captain", description="Only a captain decides.")
    is_practice: bool = Field(validation_alias="character.game.is_practice")


class Told(Schema):
    game: str = Field(validation_alias="notice.game.slug")
    kind: Notice.Kind = Field(validation_alias="notice.kind")
    text: str = Field(validation_alias="notice.text")
    at: datetime = Field(validation_alias="notice.made_at")
    link: str = Field(description="A path on the site.")


class Practice(Given):
    scenario: Name = Field(STANDARD_SCENARIO.stem, examples=["four-minutes-of-darkness"])
    character: Name = Field("", description="The first suspect, if it is left out.")
    item: Name = Field("", description="The last of the scenario’s choices, if it is left out.")
    as_the_murderer: StrictBool = False


class Trial(Given):
    route: Route
    option: Name = Field("", description="At a fork: the passage from whose end the route starts.")


class Leg(Schema):
    action: str
    at: str
    steps: float


class Checked(Schema):
    reading: str | None = Field(description="Null, if it is refused.")
    legs: list[Leg] = Field(description="With a refusal, those before the fault.")
    passed_over: list[str]
    doubt: str | None = Field(description="Why it would need confirming.")
    refusal: Problem | None


class Chosen(Given):
    item: ItemName


class Vote(Given):
    name: Name


class Advance(Given):
    close: StrictBool = Field(
        False, description="Close the day too, with no more answers or accusation."
    )


@router.get("/me", response=or_a_problem(Me), url_name="me")
def who_i_am(request: TokenRequest) -> Me:
    return Me(username=request.auth.user.get_username())


@router.get("/me/games", response=or_a_problem(list[MyGame]))
@paginate(Pages)
def my_games(request: TokenRequest) -> QuerySet[Seat]:
    seats = Seat.objects.filter(user=request.auth.user, left_at=None)
    return seats.select_related("character__game").order_by("-taken_at", "-pk")


@router.get("/me/inbox", response=or_a_problem(list[Told]))
@paginate(Pages)
def inbox(request: TokenRequest) -> QuerySet[Message]:
    """The newest first. What came to you as a narrator is left out."""
    own = Message.objects.readable().filter(user=request.auth.user)
    as_a_player = own.exclude(seat=None, notice__account=None)
    return as_a_player.select_related("notice__game", "notice__day")


@router.get("/me/games/{slug:game}", response=or_a_problem(public.GameInFull))
def my_game(request: TokenRequest, game: Slug) -> public.GameInFull:
    """As the public has it, but this finds your practice games too."""
    return public.game_in_full(seat_in(request, game).character.game)


@router.get("/me/games/{slug:game}/map", response=or_a_problem(public.Map))
def my_map(request: TokenRequest, game: Slug) -> public.Map:
    """As the public has it, but this finds your practice games too."""
    return public.map_in(view_of(seat_in(request, game).character.game, None))


@router.get("/me/games/{slug:game}/knowledge", response=or_a_problem(knowledge.Known))
def what_i_know(request: TokenRequest, game: Slug) -> knowledge.Known:
    return knowledge.known(_started(seat_in(request, game))[1])


@router.get("/me/games/{slug:game}/owed", response=or_a_problem(knowledge.Owed))
def what_i_owe(request: TokenRequest, game: Slug) -> knowledge.Owed:
    view, me = _started(seat := seat_in(request, game))
    return knowledge.owed(view, me, duties_of(seat.character, me, view))


@router.get("/me/games/{slug:game}/results/{int:day}", response=or_a_problem(knowledge.Results))
def results(request: TokenRequest, game: Slug, day: Number) -> knowledge.Results:
    view, me = _started(seat := seat_in(request, game))
    shown = public.day_out(view, day)
    sightings.note(seat.character, seat.user, day, "results")
    return knowledge.results(view, me, shown)


@router.post("/me/games/{slug:game}/route-check", response=or_a_problem(Checked))
def check_a_route(request: TokenRequest, game: Slug, trial: Trial) -> Checked:
    """It stores nothing."""
    footing = _started(seat := seat_in(request, game))[1].footing
    if trial.option:
        prompt = prompts.open_prompt(seat.character)
        fork = prompts.question_of(prompt) if prompt else None
        ways = fork.onward(footing) if isinstance(fork, ForkPrompt) else {}
        if trial.option not in ways:
            raise RefusedError("You are at no fork with that passage.", Code.OVERTAKEN)
        footing = ways[trial.option]
    plan = plan_text(trial.route, footing)
    fault = None if plan.doubt else plan.refusal
    return Checked(
        reading=None if fault else route_text(plan.route),
        legs=[Leg(action=str(leg.action), at=leg.at, steps=leg.cost / STEP) for leg in plan.legs],
        passed_over=list(plan.ignored),
        doubt=plan.doubt or None,
        refusal=Problem(code=fault.why, message=fault.message) if fault else None,
    )


@router.post("/me/games/{slug:game}/days/{int:day}/decisions", response=or_a_problem(Receipt))
def decide(
    request: TokenRequest, game: Slug, day: Number, decided: Decided, key: Key = None
) -> HttpResponse:
    """Answers and an accusation belong to the day whose results are out, not to the next."""
    seat = seat_in(request, game)
    row, decision = _day(seat, day), decided.decision.meaning(seat.character.name)

    def work() -> HttpResponse:
        sender = _sender(request, seat)
        return response_to(services.decide(sender, row, decision, confirmed=decided.confirm))

    return once(request, key, work)


@router.post("/me/games/{slug:game}/messages", response=or_a_problem(Receipt))
def write(request: TokenRequest, game: Slug, written: Written, key: Key = None) -> HttpResponse:
    """Any decisions at all, as you would write them to a narrator."""
    _started(seat := seat_in(request, game))

    def work() -> HttpResponse:
        sender = _sender(request, seat)
        return response_to(services.decide_message(sender, written.text, confirmed=written.confirm))

    return once(request, key, work)


@router.post("/me/games/{slug:game}/item", response=or_a_problem(Chosen))
def choose_an_item(request: TokenRequest, game: Slug, chosen: Chosen) -> Chosen:
    """Before the game starts. It is final."""
    seat = seat_in(request, game)
    joining.choose_item(seat.character, seat.user, chosen.item)
    return chosen


@router.post("/me/games/{slug:game}/ballot", response=or_a_problem(Vote))
def vote(request: TokenRequest, game: Slug, vote: Vote) -> Vote:
    """For Best Actor, after the game. A later ballot replaces an earlier one."""
    seat = seat_in(request, game)
    if not awards.poll_of(seat.character.game):
        raise RefusedError("No vote is open.", Code.CLOSED)
    awards.vote(seat.character.game, seat.user, vote.name, arrived_at(request))
    return vote


@router.post("/me/practice", response=or_a_problem(public.GameSummary), tags=["practice"])
def start_practice(request: TokenRequest, wanted: Practice, key: Key = None) -> HttpResponse:
    """A private game against computer players, with no deadlines. Delete it on the site."""
    user, scenarios = request.auth.user, shipped_scenarios()
    if user.is_guest:
        raise ProblemError(403, "no-account", "Practice needs an account, and not a personal link.")
    if not (spec := scenarios.get(wanted.scenario)):
        raise ProblemError(422, "invalid", f"The scenarios are {', '.join(scenarios)}.")
    suspects, choices = (setting := build_setting(spec)).suspects, setting.rules.choices
    if (item := wanted.item or choices[-1]) not in choices:
        raise ProblemError(422, "invalid", f"The items are {', '.join(choices)}.")
    if (name := wanted.character or suspects[0]) not in suspects:
        raise ProblemError(422, "invalid", f"The parts are {', '.join(suspects)}.")

    def work() -> HttpResponse:
        game = start_within_limits(user, spec, name, item, wanted.as_the_murderer)
        return JsonResponse(public.GameSummary.from_orm(game).model_dump())

    return once(request, key, work)


@router.post(
    "/me/games/{slug:game}/days/{int:day}/advance",
    response=or_a_problem(public.GameInFull),
    tags=["practice"],
)
def advance(request: TokenRequest, game: Slug, day: Number, how: Advance) -> public.GameInFull:
    """Brings on a practice game's deadlines, until that day needs you or is over."""
    seat = seat_in(request, game)
    if not seat.character.game.is_practice:
        raise RefusedError("Only a practice game can be hurried.", Code.CLOSED)
    play_through(seat.character, _day(seat, day).number, to_its_close=how.close)
    return public.game_in_full(Game.objects.get(pk=seat.character.game_id))


def _started(seat: Seat) -> tuple[View, Knowledge]:
    view = view_of(seat.character.game, seat.character)
    if not view.knowledge:
        raise RefusedError("The game has not started.", Code.CLOSED)
    return view, view.knowledge


def _day(seat: Seat, number: int) -> Day:
    days = seat.character.game.days.exclude(status=Day.Status.UNPLAYED)
    if day := days.filter(number=number).first():
        return day
    raise Http404


def _sender(request: TokenRequest, seat: Seat) -> Sender:
    return Sender(seat.character, seat.user, arrived_at(request))
