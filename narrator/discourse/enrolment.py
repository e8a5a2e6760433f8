"""Giving a player a thread. A narrator vouches for the forum account, or its owner proves it."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from island.locking import RefusedError, locked_game
from island.models import Character, Game, Seat
from narrator.accounts.guests import seat_for_a_bot
from narrator.accounts.models import User
from narrator.discourse import threads
from narrator.discourse.client import Account
from narrator.discourse.models import Bot, Thread
from narrator.limits import allows
from narrator.outlets.wire import PassingError, StoppedError

TRIES_A_DAY = 3  # for one seat, since a forum lets a bot start only twenty threads a day


def look_up(bot: Bot, typed: str) -> Account:
    """It asks the forum, so no lock may be held."""
    name = typed.strip().removeprefix("@")
    try:
        account = threads.forum_of(bot).account(name)
    except (PassingError, StoppedError) as error:
        raise RefusedError(str(error)) from None
    if account is None:
        raise RefusedError(f"The forum has no user called “{name[:60]}”.")
    if not account.can_send_private_message_to_user:
        raise RefusedError(f"{account.username} does not accept messages from the bot.")
    return account


def by_message(games: list[Game]) -> QuerySet[Character]:
    """Those whose messages a narrator still carries."""
    return Character.objects.filter(game__in=games).exclude(forum_player="")


def without_a_thread(game: Game) -> QuerySet[Character]:
    """Those who play by message, and those on a personal link."""
    have = Thread.objects.current().filter(seat__character__game=game).values("seat__character")
    on_a_link = Seat.objects.filter(character__game=game, left_at=None, user__is_guest=True)
    cast = game.characters.exclude(pk__in=have)
    return cast.exclude(forum_player="") | cast.filter(pk__in=on_a_link.values("character"))


def by_the_narrators(bot: Bot, character: Character, account: Account, narrator: User) -> Thread:
    """The caller holds the game's lock."""
    seat = character.seats.filter(left_at=None, user__is_guest=True).first()
    seat = seat or seat_for_a_bot(character, narrator, timezone.now())
    return threads.open_thread(bot, seat, account, by_narrators=True)


def by_the_player(bot: Bot, seat: Seat, typed: str) -> Thread:
    if not allows(f"discourse-names:{seat.pk}", 10 * TRIES_A_DAY, timedelta(days=1)):
        raise RefusedError("You have tried too many names today.")
    account = look_up(bot, typed)
    if not allows(f"discourse-threads:{seat.pk}", TRIES_A_DAY, timedelta(days=1)):
        raise RefusedError(f"You can ask for {TRIES_A_DAY} threads a day.")
    with locked_game(seat.character.game):
        return threads.open_thread(bot, seat, account, by_narrators=False)
