"""Doing what an interaction asks, and putting its answer in the outbox."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta
from functools import partial

from django.db import IntegrityError, transaction
from django.utils import timezone

from island import store
from island.locking import RefusedError
from island.models import Game, Seat
from island.rules.decisions import Choose
from island.sliding import game_time
from itineraries import services
from itineraries.deciding import Sender
from itineraries.duties import debts_in
from narrator.chat import receipts
from narrator.chat.posts import Page, Reader
from narrator.chat.receipts import NOT_ENTERED, Question, Receipt, tidy
from narrator.delivery.models import Parcel
from narrator.discord import buttons, commands, links
from narrator.discord.models import Interaction, Link
from narrator.discord.payloads import Kind, Payload
from narrator.discord.transport import DiscordTransport
from narrator.limits import allows

KEPT_FOR = timedelta(days=14)  # for its Confirm button
MOST_A_MINUTE = 30  # from one Discord user
_NO_SEAT = (
    "You have no part here. If a narrator has offered you one, use /join. If you play on the site, "
    "get a code under Connections there, and use /link."
)

Deed = Callable[[], Receipt]  # what is left to do once any text has been read


def handle(payload: Payload, at: datetime) -> None:
    """What it decides, its record and its answer are stored together, or not at all."""
    row = Interaction(payload.id, payload.user.id, payload.token, at)
    if Interaction.objects.filter(pk=row.pk).exists():
        return
    try:
        if not allows(f"discord:{payload.user.id}", MOST_A_MINUTE, timedelta(minutes=1)):
            raise RefusedError(f"The most is {MOST_A_MINUTE} commands a minute. Wait a little.")
        deed = _command(payload, row) if payload.type == Kind.COMMAND else _press(payload, row)
    except RefusedError as error:
        deed = partial(_refusal, error)
    with transaction.atomic():
        try:
            with transaction.atomic():
                row.save(force_insert=True)
        except IntegrityError:  # it was delivered twice at once
            return
        try:
            receipt = deed()
        except RefusedError as error:
            receipt = _refusal(error)
        row.to_confirm = receipt.to_confirm
        row.text = row.text if receipt.to_confirm else ""
        row.save()
        Parcel.objects.create(
            transport=DiscordTransport.name,
            address=row.pk,
            subject=receipt.page,
            body=receipt.body,
            not_before=timezone.now(),
        )
        Interaction.objects.filter(received_at__lt=at - KEPT_FOR).delete()


def suggestions(payload: Payload) -> list[dict[str, str]]:
    """For the option that is being typed. All of these are public."""
    given, who = payload.data.given, payload.user.id
    focused = next((option for option in payload.data.options if option.focused), None)
    games = [*(seat.character.game for seat in links.seats_of(who)), *links.games_narrated_by(who)]
    if focused and focused.name == "game":
        names = [(game.title, game.slug) for game in games]
    else:
        chosen = _likeliest(games, str(given.get("game", "")))
        names = [
            (each.name, each.name) for game in chosen[:1] for each in store.setting_of(game).cast
        ]
    typed = str(focused.value if focused else "").casefold()
    fitting = ((name, value) for name, value in names if typed in name.casefold())
    return [{"name": name[:50], "value": value} for name, value in fitting][:25]


def _refusal(error: RefusedError) -> Receipt:
    return Receipt(("Nothing was done.", str(error)), "")


def _command(payload: Payload, row: Interaction) -> Deed:
    name, given = payload.data.name, payload.data.given
    if name in _OF_AN_ACCOUNT:
        return partial(_OF_AN_ACCOUNT[name], payload, row)
    wanted = str(given.get("game", ""))
    if name in ("owed", "cast"):
        game = _narrated(payload, wanted)
        return partial(_owed, game) if name == "owed" else partial(_cast, payload, game, row)
    row.seat, row.day = _seat(payload, wanted), given.get("day")
    if name in list(Page):
        return partial(Receipt, page=name)
    if not (text := commands.as_message(name, given)):
        raise RefusedError(f"This site has no command /{name}. Its host must register them again.")
    return _take(row, text)


def _press(payload: Payload, row: Interaction) -> Deed:
    verb, _, rest = payload.data.custom_id.partition(":")
    game_id, _, what = rest.partition(":")
    if verb == "join":
        return partial(_join, payload, row)
    if verb == "owed":
        return partial(_owed, _narrated(payload, game_id, by="pk"))
    row.seat = _seat(payload, game_id, by="pk")
    match verb:
        case "page" if what in list(Page):
            return partial(Receipt, page=what)
        case "show":
            sent = Parcel.objects.filter(message__seat=row.seat, key=what).first()
            row.message = sent.message if sent else None
            return partial(Receipt, page=Page.STATUS)
        case "reply" | "item":
            return _take(row, payload.data.typed or what)
        case "confirm":
            return _confirm(row, what)
        case "offer":
            return _choose(row, what, tidy(payload.data.typed))
    raise RefusedError("That button is from an earlier release. Use /status.")


def _sender(row: Interaction) -> Sender:
    assert row.seat
    return Sender(row.seat.character, row.seat.user, row.received_at)


def _take(row: Interaction, text: str) -> Deed:
    row.text = tidy(text)
    receipts.read_ahead(_sender(row), row.text)
    return partial(receipts.take, _sender(row), row.text)


def _confirm(row: Interaction, asked_in: str) -> Deed:
    own = Interaction.objects.filter(seat=row.seat).exclude(to_confirm="")
    if not (asked := own.filter(pk=asked_in).first()):
        raise RefusedError("That is too old to confirm. Send it again if you mean it.")
    question = Question(asked.text, asked.to_confirm, asked.received_at)
    row.text = asked.text
    receipts.read_ahead(_sender(row), row.text)
    return partial(receipts.confirm, _sender(row), question)


def _choose(row: Interaction, key: str, route: str) -> Deed:
    assert row.seat
    offer = next((each for each in buttons.offers(Reader(row.seat)) if each.key == key), None)
    if not offer:
        return partial(Receipt, (NOT_ENTERED, "That is no longer on offer."), Page.STATUS)
    if route and isinstance(offer.decision, Choose):  # as a message, since it may need confirming
        return _take(row, f"Choose {offer.decision.choice}\n{route}")
    sender, day = _sender(row), row.seat.character.game.days.get(number=offer.day)
    return lambda: receipts.receipt_for(sender, services.decide(sender, day, offer.decision))


def _seat(payload: Payload, wanted: str, by: str = "slug") -> Seat:
    seats = list(links.seats_of(payload.user.id))
    game = _one_of([seat.character.game for seat in seats], wanted, by, _NO_SEAT)
    return next(seat for seat in seats if seat.character.game == game)


def _narrated(payload: Payload, wanted: str, by: str = "slug") -> Game:
    none = "That is for narrators. If you are one, get a code on the desk’s Discord page."
    return _one_of(list(links.games_narrated_by(payload.user.id)), wanted, by, none)


def _one_of(games: Sequence[Game], wanted: str, by: str, none: str) -> Game:
    if not (likeliest := _likeliest(games, wanted, by)):
        raise RefusedError(f"None of your games is “{wanted}”." if games and by == "slug" else none)
    if len(set(likeliest)) < len(likeliest):
        raise RefusedError("You are linked to two parts in one game. Use /unlink, and link one.")
    if len(likeliest) > 1:
        names = ", ".join(game.slug for game in likeliest)
        raise RefusedError(f"You are in several games. Add the “game” option: {names}.")
    return likeliest[0]


def _likeliest(games: Sequence[Game], wanted: str, by: str = "slug") -> list[Game]:
    """The one that is named, or else those under way, or else the last to have ended."""
    if wanted:
        return [game for game in games if str(getattr(game, by)) == wanted]
    live = [game for game in games if game.status != Game.Status.OVER]
    return live or sorted(games, key=lambda game: game.first_date)[-1:]


def _join(payload: Payload, row: Interaction) -> Receipt:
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
        raise RefusedError(_NO_SEAT)
    return Receipt((f"Direct messages are {'on' if on else 'off'}.",), "")


def _owed(game: Game) -> Receipt:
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


def _cast(payload: Payload, game: Game, row: Interaction) -> Receipt:
    given = payload.data.given
    name, player = tidy(str(given.get("who"))), payload.data.users.get(str(given.get("player")))
    if not (character := game.characters.filter(name__iexact=name).first()) or not player:
        raise RefusedError(f"{game} has no part called “{name}”.")
    narrator = links.users_of(payload.user.id).filter(narrated_games=game)[0]
    links.offer(character, player, narrator, row.received_at)
    return Receipt((f"{character} is offered to {player.username}.", "They accept with /join."), "")


_OF_AN_ACCOUNT: dict[str, Callable[[Payload, Interaction], Receipt]] = {
    "join": _join,
    "link": _link,
    "unlink": _unlink,
    "messages": _messages,
}
