"""Creating a game, seating its players, and starting it."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date, datetime
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.dispatch import Signal
from django.utils import timezone

from island import cast_notices, links, store
from island.files.deal import deal, new_seed
from island.files.errors import FieldError
from island.files.pins import Pins, pinned
from island.files.scenario_schema import ScenarioSpec
from island.files.scenario_sense import check_sense
from island.locking import RefusedError, locked_game
from island.models import Character, Clue, Day, Deal, Game, Notice, PersonalLink, Seat, SignInLink
from island.models.games import new_code
from island.rules.proof import commitment
from island.rules.world import first_dawn

# The account model belongs to a higher package, which this one may not import.
Account = Any

_MOST_YEARS = 10

# Sent with a `game`, and a `user` who is to play in it or narrate it. A higher package that has
# given them another place there raises `RefusedError`.
vetting = Signal()


@transaction.atomic
def create_game(game: Game, spec: ScenarioSpec, narrator: Account | None) -> Game:
    """Save a new game, whose settings are already on it, with a cast to be filled."""
    game.script = store.keep_script(spec)
    game.save()
    game.narrators.set([narrator] if narrator else [])
    names = store.setting_of(game).suspects
    Character.objects.bulk_create(Character(game=game, name=name) for name in names)
    return game


def check_narrator(game: Game, user: Account) -> None:
    if Seat.objects.filter(character__game=game, user=user).exists():
        raise RefusedError(f"{user} has played in this game, and so cannot narrate it.")
    if game.characters.filter(seen_by=user).exists():
        raise RefusedError(f"{user} has opened a player’s link, and so cannot narrate this game.")
    vetting.send(Game, game=game, user=user)


def add_narrator(game: Game, user: Account) -> None:
    with locked_game(game) as game:
        check_narrator(game, user)
        game.narrators.add(user)
        game.former_narrators.remove(user)


def remove_narrator(game: Game, user: Account, *, even_the_last: bool = False) -> None:
    """Somebody who can open the desk must be left. The links that the leaver has seen all end."""
    with locked_game(game) as game:
        if not game.narrators.filter(pk=user.pk).exists():
            raise RefusedError(f"{user} does not narrate this game.")
        others = game.narrators.filter(is_staff=True, is_active=True).exclude(pk=user.pk)
        if not (even_the_last or others.exists()):
            raise RefusedError("A game cannot be left without a narrator. Add another first.")
        game.narrators.remove(user)
        game.former_narrators.add(user)
        for character in game.characters.filter(personal_link__issued_by=user):
            links.withdraw(character, timezone.now())
        theirs = Q(issued_by=user) | Q(issued_by=None)
        SignInLink.objects.filter(theirs, character__game=game).delete()
        Game.objects.filter(pk=game.pk).update(invitation=new_code())


def check_seat(character: Character, user: Account, vacated: Collection[Character] = ()) -> None:
    """Nobody who may know another's secrets can take a seat (X3).

    Before the start, the parts that are being `vacated` have no secrets to know.
    """
    game, free = character.game, [each.pk for each in (character, *vacated)]
    if game.narrators.filter(pk=user.pk).exists():
        raise RefusedError(f"{user} narrates this game, and so cannot play in it.")
    if game.former_narrators.filter(pk=user.pk).exists():
        raise RefusedError(f"{user} has narrated this game, and so cannot play in it.")
    others = Seat.objects.filter(character__game=game, user=user).exclude(character__in=free)
    if seat := others.first():
        raise RefusedError(f"{user} has already been cast as {seat.character} in this game.")
    if seen := game.characters.filter(seen_by=user).exclude(pk__in=free).first():
        raise RefusedError(f"{user} has opened the personal link for {seen} in this game.")
    if user.is_guest and not is_on_link(character, [user]):
        raise RefusedError(f"{user} is not an account, but stands for a personal link.")
    vetting.send(Game, game=game, user=user)


def is_on_link(character: Character, users: Sequence[Account]) -> bool:
    """Whether these are just the guest who now plays the part by its personal link."""
    opened = PersonalLink.objects.filter(character=character).exclude(opened_at=None)
    return len(users) == 1 and users[0].is_guest and opened.filter(guest=users[0]).exists()


def forum_name(character: Character) -> str:
    """Who plays it on the forum, by message or by link, or "". It makes no query."""
    return character.forum_name


def cast_player(character: Character, user: Account, now: datetime) -> None:
    cast_team(character, [user], now)


def cast_team(character: Character, users: Sequence[Account], now: datetime) -> None:
    """Give a role to these accounts, captain first. Anyone else who had it loses all access.

    So does its personal link, which is never one of a team.
    """
    cast_teams(character.game, {character: users}, now)


def cast_teams(
    game: Game,
    teams: Mapping[Character, Sequence[Account]],
    now: datetime,
    items: Mapping[Character, str] | None = None,
) -> None:
    """Change several roles together, so that before the start players can move between them."""
    with locked_game(game) as game:
        before = {character: team_of(character) for character in teams}
        part_of = {user.pk: character for character, users in teams.items() for user in users}
        mates = list(game.entries.filter(user__in=part_of).select_related("team"))
        to_come = list(teams) if game.status == Game.Status.CASTING else []
        for index, (character, users) in enumerate(teams.items()):
            _seat(game, character, users, now, vacated=to_come[index:])
        for mate in mates:  # a team that has moved together is still one
            if mate.team and part_of.get(mate.team.user_id) == part_of[mate.user_id]:
                mate.save(update_fields=["team"])
        for character, item in (items or {}).items():
            game.characters.filter(pk=character.pk).update(item=item)
        cast_notices.tell_changes(game, before, {each: team_of(each) for each in teams}, now)


def _seat(
    game: Game,
    character: Character,
    users: Sequence[Account],
    now: datetime,
    vacated: Collection[Character],
) -> None:
    if is_on_link(character, users):
        return
    users = [user for user in users if not is_on_link(character, [user])]
    if not users or users != team_of(character):
        links.forget(character)
    seats = character.seats.filter(left_at=None)
    if game.status == Game.Status.CASTING:  # whoever leaves has seen nothing yet
        leavers = [seat.user_id for seat in seats.exclude(user__in=users)]
        seats.filter(user__in=leavers).delete()
        character.seen_by.clear()
        if leavers:  # they neither come back by an old team link, nor leave their item behind
            game.entries.filter(user__in=leavers).update(team=None)
            for entry in game.entries.filter(user__in=users):
                game.entries.filter(pk=entry.pk).update(team_code=new_code())
            game.characters.filter(pk=character.pk, seats=None).update(item="")
    else:
        seats.exclude(user__in=users).update(left_at=now)
    seats.update(captain=False)
    for user in users:
        check_seat(character, user, vacated)
        seats.get_or_create(
            character=character, user=user, defaults={"taken_at": now, "captain": False}
        )
    if users:
        seats.filter(user=users[0]).update(captain=True)
        game.characters.filter(pk=character.pk).update(computer=False, forum_player="")


def team_of(character: Character) -> list[Account]:
    """The captain first."""
    return [seat.user for seat in character.seats.filter(left_at=None).select_related("user")]


def check_captain(character: Character, user: Account) -> None:
    team = team_of(character)
    if user not in team:
        raise RefusedError(f"You no longer play {character}.")
    if user != team[0]:
        raise RefusedError(f"Only your captain, {team[0]}, can decide this for the team.")


def why_not_date(first_date: date, now: datetime) -> str:
    if abs(first_date.year - now.year) > _MOST_YEARS:
        return f"The first deadline must be within {_MOST_YEARS} years of now. Check its year."
    return ""


def why_not_start(game: Game, now: datetime) -> str:
    if game.status != Game.Status.CASTING:
        return "This game has already started."
    if refusal := why_not_date(game.first_date, now):
        return refusal
    if game.calendar.milestones(game.first_date, 1)["orders_due"] <= now:
        return "The first deadline has passed. Set a later one, then start."
    return ""


def start_game(
    game: Game, now: datetime, seed: str | None = None, pins: Pins | None = None
) -> None:
    """Deal the solution, commit to it, give empty roles to the computer, and open day 1."""
    with locked_game(game) as game:
        if refusal := why_not_start(game, now):
            raise RefusedError(refusal)
        days = [
            Day(game=game, number=number, **game.calendar.milestones(game.first_date, number))
            for number in range(1, store.setting_of(game).days + 1)
        ]
        days[0].status = Day.Status.OPEN
        Day.objects.bulk_create(days)

        seed = seed or new_seed()
        dealt = _deal(game, seed, pins or Pins()).plain()
        Deal.objects.create(game=game, seed=seed, scenario=dealt)
        game.status, game.commitment = Game.Status.PLAYING, commitment(seed, dealt)
        game.save()

        scenario = store.scenario_of(game)
        for character in game.characters.all():
            role = scenario.role[character.name]
            character.item = role.item or ""
            character.computer = not (character.forum_player or character.seats.exists())
            character.save()
            if role.clue:
                Clue.objects.create(clears=character, at=role.clue, text=role.clue_text)
        store.mirror(game, first_dawn(scenario))
        cast_notices.tell_start(game, now)
        text = "The game has begun, and the dossiers are ready."
        game.notices.create(kind=Notice.Kind.START, text=text, made_at=now)


def _deal(game: Game, seed: str, pins: Pins) -> ScenarioSpec:
    try:
        spec = pinned(_with_chosen_items(game), pins, seed)
        check_sense(spec)
        return deal(spec, seed)
    except FieldError as error:
        raise RefusedError(error.cause) from error


def _with_chosen_items(game: Game) -> ScenarioSpec:
    spec = ScenarioSpec.model_validate(game.script.spec)
    chosen = dict(game.characters.values_list("name", "item"))
    cast = (
        role.model_copy(update={"item": chosen.get(role.name) or role.item}) for role in spec.cast
    )
    return spec.model_copy(update={"cast": tuple(cast)})
