"""Signing up, forming teams, and the choices that come before day 1."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from django.db.models import QuerySet
from django.utils.crypto import constant_time_compare

from island import store
from island.casting import Account, cast_team, check_captain, team_of
from island.locking import RefusedError, locked_game
from island.models import Character, Entry, Game, Seat
from island.telling.words import item_name

LARGEST_TEAM = 5


def is_invited(game: Game, code: str) -> bool:
    by_link = game.sign_ups == Game.SignUps.INVITATION
    return game.sign_ups == Game.SignUps.OPEN or (
        by_link and constant_time_compare(code, game.invitation)
    )


def team_with(game: Game, code: str) -> Entry | None:
    """The entry whose team link has this code."""
    return game.entries.filter(team=None, team_code=code).first() if code.isalnum() else None


def sign_up(game: Game, user: Account, preferences: Sequence[str], code: str = "") -> None:
    """Changing one's preferences keeps one's place."""
    with _before_the_start(game, user) as game:
        if not (is_invited(game, code) or game.entries.filter(user=user).exists()):
            raise RefusedError("Sign-ups for this game are not open to you.")
        game.entries.update_or_create(user=user, defaults={"preferences": list(preferences)})


def join_team(game: Game, user: Account, code: str, now: datetime) -> None:
    with _before_the_start(game, user) as game:
        team = team_with(game, code)
        if team is None or game.sign_ups == Game.SignUps.CLOSED:
            raise RefusedError("That team link no longer works.")
        if team.user == user or team.teammates.filter(user=user).exists():
            return
        if _role_of(game, user) or game.entries.filter(team__user=user).exists():
            raise RefusedError("You already have a part or a team of your own in this game.")
        if team.teammates.count() + 1 >= LARGEST_TEAM:
            raise RefusedError(f"That team is full: it can have {LARGEST_TEAM} players.")
        game.entries.update_or_create(user=user, defaults={"team": team})
        if character := _role_of(game, team.user):
            cast_team(character, [*team_of(character), user], now)


def withdraw(game: Game, user: Account, now: datetime) -> None:
    """A team goes on without its leaver, and keeps its place and its part."""
    with _before_the_start(game, user) as game:
        if character := _role_of(game, user):
            cast_team(character, [player for player in team_of(character) if player != user], now)
        entry = game.entries.filter(user=user).first()
        if entry and (heir := entry.teammates.first()):
            heir.delete()
            entry.user = heir.user
            entry.save()
        elif entry:
            entry.delete()


def uncast(game: Game) -> QuerySet[Entry]:
    """Sign-ups that have no part."""
    return game.entries.exclude(user__in=Seat.objects.filter(character__game=game).values("user"))


def cast_from_entries(game: Game, now: datetime) -> list[Entry]:
    """Fill empty roles, first come first served. Returns the teams for whom none was left."""
    with locked_game(game) as game:
        free = {role.name: role for role in game.characters.filter(seats=None, forum_player="")}
        barred = {*game.narrators.values_list("pk", flat=True)}
        barred |= {*game.former_narrators.values_list("pk", flat=True)}
        barred |= {*game.characters.exclude(seen_by=None).values_list("seen_by", flat=True)}
        waiting = list(uncast(game).filter(team=None).exclude(user__in=barred))
        chosen: dict[Entry, Character | None] = dict.fromkeys(waiting[: len(free)])
        for entry in chosen:
            wanted = [name for name in entry.preferences if name in free]
            chosen[entry] = free.pop(wanted[0]) if wanted else None
        for entry, character in chosen.items():  # the easy-going take what nobody asked for
            mates = [mate.user for mate in entry.teammates.exclude(user__in=barred)]
            team = [entry.user, *(mate for mate in mates if not _role_of(game, mate))]
            cast_team(character or free.pop(next(iter(free))), team, now)
        return waiting[len(chosen) :]


def choose_item(character: Character, user: Account, item: str) -> None:
    with locked_game(character.game) as game:
        check_captain(character, user)
        character = game.characters.get(pk=character.pk)
        setting = store.setting_of(game)
        if item not in setting.rules.choices:
            raise RefusedError(
                f"The items to choose from: {', '.join(setting.rules.choices) or 'none'}."
            )
        if character.item and character.item != item:
            held = item_name(character.item, setting)
            raise RefusedError(f"You have the {held}, and cannot trade it.")
        character.item = item
        character.save(update_fields=["item"])


def hand_over(character: Character, user: Account, to: str, now: datetime) -> None:
    with locked_game(character.game):
        check_captain(character, user)
        team = sorted(team_of(character), key=lambda player: player.get_username() != to)
        if team[0].get_username() != to:
            raise RefusedError(f"{to} is not on your team.")
        cast_team(character, team, now)


@contextmanager
def _before_the_start(game: Game, user: Account) -> Iterator[Game]:
    with locked_game(game) as game:
        if game.status != Game.Status.CASTING:
            raise RefusedError("This game has started, so only its narrators can change the cast.")
        if game.narrators.filter(pk=user.pk).exists():
            raise RefusedError("You narrate this game, and so cannot play in it.")
        if game.former_narrators.filter(pk=user.pk).exists():
            raise RefusedError("You have narrated this game, and so cannot play in it.")
        if user.is_guest or game.characters.filter(seen_by=user).exclude(seats__user=user).exists():
            raise RefusedError("You play by a personal link, so ask the narrators for any change.")
        yield game


def _role_of(game: Game, user: Account) -> Character | None:
    return game.characters.filter(seats__user=user).first()
