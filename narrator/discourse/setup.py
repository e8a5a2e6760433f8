"""Trying a bot's account and key, and connecting a game to it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import timedelta

from django.utils import timezone

from island.locking import RefusedError
from island.models import Game
from itineraries.models import ReadMark
from narrator.chat.posts import Page
from narrator.chat.receipts import Receipt
from narrator.delivery.models import Parcel
from narrator.discourse import threads
from narrator.discourse.client import MAP_SCOPE, Account, Forum, RefusedByForumError
from narrator.discourse.models import Bot, Connection
from narrator.discourse.tasks import reading_interval
from narrator.outlets.hosts import AddressError, read_address
from narrator.outlets.wire import PassingError, StoppedError

# Below it, a forum allows ten replies on an account's first day of posting.
TRUST_LEVEL = 2
_SLOW = timedelta(seconds=45)


@dataclass
class Findings:
    """With any fault the bot cannot be used. A caution is worth putting right."""

    faults: list[str] = field(default_factory=list)
    cautions: list[str] = field(default_factory=list)
    account: Account | None = None
    newest: int = 0


def read_forum(typed: str) -> str:
    """The address of any of its pages will do."""
    url = read_address(typed)
    folder = re.split(r"/(?:t|c|u|admin|latest|categories|top|my)(?:/|$)", url.path)[0].rstrip("/")
    if not re.fullmatch(r"(?:/[\w-]{1,50}){0,3}", folder, re.ASCII):
        raise AddressError("That is not a forum’s address, such as https://forum.example.org.")
    return f"{url.scheme}://{url.netloc.decode()}{folder}"


def examine(address: str, username: str, key: str) -> Findings:
    """It posts nothing."""
    found, forum = Findings(), Forum(address, username, key)
    try:
        _examine(forum, username, Forum(address, "", key), found)
    except (PassingError, StoppedError) as error:
        found.faults.append(str(error))
    if reading_interval(address) > _SLOW:
        found.cautions.append(
            "So many bots use this forum that replies wait for a minute or more. Share one."
        )
    return found


def _examine(forum: Forum, username: str, as_its_owner: Forum, found: Findings) -> None:
    lacking = [scope for scope, call in _trials(forum, username).items() if _is_forbidden(call)]
    if len(lacking) == len(_trials(forum, username)):
        found.faults.append(
            f"The forum does not take this key from {username}. It may be mistyped, revoked, or "
            "another user’s."
        )
        return
    if MAP_SCOPE in lacking:
        lacking.remove(MAP_SCOPE)
        found.cautions.append(f"The key lacks the scope “{MAP_SCOPE}”, so results go without maps.")
    if lacking:
        found.faults += [f"The key lacks the scope “{scope}”." for scope in lacking]
        return
    found.account = account = forum.account(username)
    if account is None:
        found.faults.append(f"No forum with a user called {username} is at that address.")
        return
    found.faults += _faults_of(account)
    if _is_forbidden(as_its_owner.messages):
        found.faults.append(
            "This key is for all users, so it could read everybody’s messages. Revoke it, and make "
            "one whose user level is “Single User”."
        )
    if not found.faults:
        page = forum.messages()
        found.newest = page.posts[0].id if page.posts else 0


def _trials(forum: Forum, username: str) -> dict[str, Callable[[], object]]:
    """A call for each scope. Those that write are empty, and are refused for that if allowed."""
    return {
        "posts: list": forum.messages,
        "users: show": lambda: forum.account(username),
        "topics: read": lambda: forum.try_out("GET", "t/0.json"),
        "revisions: read": lambda: forum.try_out("GET", "posts/0/revisions/latest.json"),
        "topics: write": lambda: forum.try_out("POST", "posts.json"),
        MAP_SCOPE: lambda: forum.try_out("POST", "uploads.json"),
    }


def _is_forbidden(call: Callable[[], object]) -> bool:
    try:
        call()
    except RefusedByForumError as error:
        return error.status in (401, 403)
    return False


def _faults_of(account: Account) -> Iterator[str]:
    name = account.username
    if account.admin:
        yield (
            f"{name} is an admin, so this key could read everybody’s messages. Give the bot an "
            "ordinary account of its own."
        )
    elif not account.moderator and (account.trust_level or 0) < TRUST_LEVEL:
        yield (
            f"{name} is at trust level {account.trust_level or 0}, and would soon be stopped from "
            f"writing. Ask the forum’s admin to lock it at level {TRUST_LEVEL}."
        )


def save_bot(address: str, key: str, longest: int, found: Findings) -> Bot:
    """Whoever has a key that works for an account may give it to all that account's games."""
    assert found.account
    account, now = found.account, timezone.now()
    fields = {"username": account.username, "key": key, "longest": longest, "next_read": now}
    fields["is_staff"] = account.moderator
    return Bot.objects.update_or_create(
        forum=address,
        account=account.id,
        defaults=fields,
        create_defaults=fields | {"newest": found.newest},
    )[0]


def connect(game: Game, bot: Bot) -> None:
    """The caller holds the game's lock."""
    if Connection.objects.filter(game=game).exclude(bot=bot).exists():
        raise RefusedError("This game has another bot. Disconnect that one first.")
    if Connection.objects.get_or_create(game=game, bot=bot)[1]:
        ReadMark.objects.create(game=game, read_to=timezone.now())
        for thread in threads.of_game(game).private():  # from an earlier connection
            threads.say(thread, Receipt(("I am reading this thread again.",), Page.STATUS))


def disconnect(game: Game) -> None:
    """The caller holds the game's lock. The threads go on if the same bot is connected again."""
    text = "The forum’s bot no longer reads your thread. Send your decisions on the site."
    told = [thread.seat.character for thread in threads.of_game(game).playing() if thread.seat]
    for thread in threads.of_game(game):
        threads.waiting(thread).update(status=Parcel.Status.CANCELLED, **Parcel.erased())
    Connection.objects.filter(game=game).delete()
    ReadMark.objects.filter(game=game).delete()
    Bot.objects.filter(connections=None).update(key="", down_since=None, last_error="")
    for character in told:
        game.notices.create(character=character, text=text, made_at=timezone.now())
