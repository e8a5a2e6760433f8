"""Doing what an interaction asks, and putting its answer in the outbox."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from django.db import IntegrityError, transaction
from django.utils import timezone

from island import store
from island.files.fields import fold
from island.locking import RefusedError
from island.models import Game, Seat
from island.rules.decisions import Choose
from itineraries import prompts, services
from itineraries.deciding import Sender
from narrator.chat import receipts
from narrator.chat.posts import Page, Reader
from narrator.chat.receipts import NOT_ENTERED, Question, Receipt, tidy
from narrator.delivery.models import Parcel
from narrator.discord import buttons, commands, errands, games
from narrator.discord.models import Interaction
from narrator.discord.payloads import Kind, Payload
from narrator.discord.transport import DiscordTransport
from narrator.limits import allows
from theatre import awards

KEPT_FOR = timedelta(days=14)  # for its Confirm button
MOST_A_MINUTE = 30  # from one Discord user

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


def _refusal(error: RefusedError) -> Receipt:
    return Receipt(("Nothing was done.", str(error)), "")


def _command(payload: Payload, row: Interaction) -> Deed:
    name, given = payload.data.name, payload.data.given
    if name in errands.OF_AN_ACCOUNT:
        return partial(errands.OF_AN_ACCOUNT[name], payload, row)
    wanted = str(given.get("game", ""))
    if name in ("owed", "cast"):
        game = games.narrated_by(payload, wanted)
        return (
            partial(errands.owed, game)
            if name == "owed"
            else partial(errands.cast, payload, game, row)
        )
    row.seat, row.day = games.seat_of(payload, wanted), given.get("day")
    if name in list(Page):
        return partial(Receipt, page=name)
    if not (text := commands.as_message(name, given)):
        raise RefusedError(f"This site has no command /{name}. Its host must register them again.")
    _check_occasion(name, row.seat)
    if name == "power" and not _is_a_power(row.seat, str(given.get("power", ""))):
        raise RefusedError("Choose one of the powers that Discord offers as you type.")
    return _take(row, text, may_confirm=name == "reply")


def _press(payload: Payload, row: Interaction) -> Deed:
    verb, _, rest = payload.data.custom_id.partition(":")
    game_id, _, what = rest.partition(":")
    if verb == "join":
        return partial(errands.join, payload, row)
    if verb == "owed":
        return partial(errands.owed, games.narrated_by(payload, game_id, by="pk"))
    row.seat = games.seat_of(payload, game_id, by="pk")
    match verb:
        case "page" if what in list(Page):
            return partial(Receipt, page=what)
        case "show":
            sent = Parcel.objects.filter(message__seat=row.seat, key=what).first()
            row.message = sent.message if sent else None
            return partial(Receipt, page=Page.STATUS)
        case "reply" | "item":
            _check_occasion(verb, row.seat)
            return _take(row, payload.data.typed or what, may_confirm=True)
        case "confirm":
            return _confirm(row, what)
        case "offer":
            return _choose(row, what, tidy(payload.data.typed))
    raise RefusedError("That button is from an earlier release. Use /status.")


def _sender(row: Interaction) -> Sender:
    assert row.seat
    return Sender(row.seat.character, row.seat.user, row.received_at)


def _check_occasion(command: str, seat: Seat) -> None:
    """Out of its time, a command's words could be read as some other decision."""
    game = seat.character.game
    if command == "item" and game.status != Game.Status.CASTING:
        raise RefusedError("Items are chosen before the game starts.")
    if command == "power" and not store.setting_of(game).rules.powers:
        raise RefusedError("This game has no powers.")
    if command == "vote" and not awards.poll_of(game):
        raise RefusedError("The vote for Best Actor comes after the game.")
    if command == "choose" and not prompts.unanswered_by_people(seat.character).exclude(fork=""):
        raise RefusedError("You are not at a fork now.")


def _is_a_power(seat: Seat, typed: str) -> bool:
    """Or else its squares could be read as a route."""
    powers = store.setting_of(seat.character.game).rules.powers
    names = [commands.NO_POWER, *(name for each in powers for name in (each.name, each.ploy))]
    return fold(typed) in map(fold, names)


def _take(row: Interaction, text: str, *, may_confirm: bool = False) -> Deed:
    earlier = Interaction.objects.filter(seat=row.seat).order_by("received_at", "pk")
    last = earlier.last() if may_confirm else None
    question = (
        Question(last.text, last.to_confirm, last.received_at) if last and last.to_confirm else None
    )
    row.text = tidy(text)
    receipts.read_ahead(_sender(row), row.text, question)

    def deed() -> Receipt:
        receipt = receipts.take(_sender(row), row.text, question)
        if question and receipt.is_aside:  # it is asked again
            row.text = question.text
        return receipt

    return deed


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
