"""The commands that decide nothing for a character: linking, and a narrator's."""

from collections.abc import Callable, Iterator

from island.locking import RefusedError
from island.models import Game
from island.sliding import game_time
from itineraries.duties import debts_in
from narrator.chat.posts import Page
from narrator.chat.receipts import Receipt, tidy
from narrator.discord import links
from narrator.discord.games import NO_SEAT
from narrator.discord.models import Interaction, Link
from narrator.discord.payloads import Payload


def join(payload: Payload, row: Interaction) -> Receipt:
    row.seat = links.accept(payload.user)
    return Receipt(page=Page.WELCOME)


def _link(payload: Payload, row: Interaction) -> Receipt:
    user = links.redeem(payload.user, tidy(str(payload.data.given.get("code"))), row.received_at)
    return Receipt((f"You are linked to {user}.", "Use /status to see what is wanted."), "")


def _unlink(payload: Payload, row: Interaction) -> Receipt:
    Link.objects.filter(discord_id=payload.user.id).delete()
    return Receipt(("You are unlinked.", "Your parts are still yours on the site."), "")


def _messages(payload: Payload, row: Interaction) -> Receipt:
    on = bool(payload.data.given.get("on"))
    if not Link.objects.filter(discord_id=payload.user.id).update(wants_messages=on):
        raise RefusedError(NO_SEAT)
    return Receipt((f"Direct messages are {'on' if on else 'off'}.",), "")


def owed(game: Game) -> Receipt:
    return Receipt((f"What is owed in {game}", *_debts(game)), "")


def _debts(game: Game) -> Iterator[str]:
    for day in game.days.all():
        if day.status == day.Status.REVIEW and day.wants_review:
            yield f"Day {day.number} waits for your review, on the desk."
    debts = debts_in(game)
    for who, debt in debts:
        yield f"{who}: {debt.what.removeprefix('Your ')}, by {game_time(game, debt.due)}."
    if not debts:
        yield "No player owes anything."


def cast(payload: Payload, game: Game, row: Interaction) -> Receipt:
    given = payload.data.given
    name, player = tidy(str(given.get("who"))), payload.data.users.get(str(given.get("player")))
    if not (character := game.characters.filter(name__iexact=name).first()) or not player:
        raise RefusedError(f"{game} has no part called “{name}”.")
    narrator = links.users_of(payload.user.id).filter(narrated_games=game)[0]
    links.offer(character, player, narrator, row.received_at)
    return Receipt((f"{character} is offered to {player.username}.", "They accept with /join."), "")


OF_AN_ACCOUNT: dict[str, Callable[[Payload, Interaction], Receipt]] = {
    "join": join,
    "link": _link,
    "unlink": _unlink,
    "messages": _messages,
}
