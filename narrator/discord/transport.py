"""Private answers to interactions, and direct messages that say only that something waits."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import F, QuerySet
from django.utils import timezone

from island.models import Notice, Sighting
from island.posts.blocks import Block, Heading, Line, bullets
from island.posts.escaping import as_markdown
from island.posts.formats import FORMATS
from island.posts.splitting import split
from narrator.accounts.origin import origin_for
from narrator.chat.posts import Post, Reader, lines_of
from narrator.delivery import letters
from narrator.delivery.models import Message, Parcel
from narrator.delivery.refusals import Fault, Refusal
from narrator.delivery.transports import NotSentError, ServerDownError, Transport
from narrator.discord import buttons, client, links
from narrator.discord.client import RefusedByDiscordError
from narrator.discord.models import Interaction, Link
from narrator.outlets.discord import LONGEST, message_form
from narrator.outlets.wire import PassingError, PauseError, StoppedError

ANSWERABLE_FOR = timedelta(minutes=15)
_CANNOT_WRITE_TO_THEM = (50007, 50278, 50033)
_ROOM_FOR_A_LINK = 300

_HOW_TO_REPLY: list[Block] = [
    Heading("How to play here"),
    Line("Only you see your commands and their answers, in any channel."),
    *bullets(
        [
            Line("/order, or /tail. Send another to change it.", "Each day:"),
            Line("/ask, /answer, /choose and /accuse, or the buttons.", "When they apply:"),
            Line("press Reply. What you type into a direct message is not read.", "In your words:"),
            Line("/status, /results, /notebook, /map and /dossier.", "At any time:"),
        ]
    ),
]


class DiscordTransport(Transport):
    name = "discord"
    at_once = 1  # so that an answer never waits behind a batch of announcements
    first_retry = timedelta(seconds=2)

    @classmethod
    def addresses(cls, messages: Sequence[Message]) -> Iterator[tuple[Message, str]]:
        if not settings.DISCORD:
            return
        wanting = _wanting_messages().filter(user__in={each.user_id for each in messages})
        linked = {link.user_id: link for link in wanting}
        for message in messages:
            link, kind = linked.get(message.user_id), message.notice.kind
            is_theirs = message.seat_id or kind == Notice.Kind.DESK
            if link and is_theirs and (link.is_accepted or kind == Notice.Kind.START):
                yield message, link.discord_id

    def ready(self, due: QuerySet[Parcel]) -> QuerySet[Parcel]:
        due = due if settings.DISCORD else due.none()
        return due.order_by(F("message").asc(nulls_first=True), "pk")

    def send(self, parcel: Parcel) -> Parcel.Status:
        try:
            return _announce(parcel) if parcel.message_id else _answer(parcel)
        except PauseError as error:
            raise ServerDownError(str(error), error.pause) from None
        except PassingError as error:
            raise ServerDownError(str(error), max(error.pause, 1)) from None
        except StoppedError as error:
            raise NotSentError(Refusal(str(error), _fault_of(parcel, error))) from None


def _wanting_messages() -> QuerySet[Link]:
    return Link.objects.filter(wants_messages=True).exclude(discord_id="")


def _fault_of(parcel: Parcel, error: StoppedError) -> Fault:
    if not isinstance(error, RefusedByDiscordError):
        return Fault.PASSING
    if error.code in _CANNOT_WRITE_TO_THEM:
        Link.objects.filter(discord_id=parcel.address).update(is_unreachable=True)
        return Fault.MAILS
    return Fault.HOSTS if error.status == 401 and parcel.message_id else Fault.PASSING


def _announce(parcel: Parcel) -> Parcel.Status:
    assert parcel.message_id
    if not (message := letters.readable(parcel.message_id)):
        return Parcel.Status.CANCELLED
    own = _wanting_messages().filter(discord_id=parcel.address, user=message.user)
    if not ((link := own.first()) and (said := letters.headline(message, timezone.now()))):
        return Parcel.Status.CANCELLED
    game = message.notice.game
    if not link.is_accepted:
        said, row = f"{game}: you are offered a part", [buttons.button("Accept it", "join", game)]
    elif message.seat_id:
        row = [buttons.button("Show me", "show", game, parcel.key)]
    else:
        desk = buttons.link("Open the desk", origin_for(message.user) + message.link)
        row = [desk, buttons.button("What is owed", "owed", game, plain=True)]
    if not link.channel:
        opened = client.as_the_bot(
            "POST", "users/@me/channels", json={"recipient_id": link.discord_id}
        )
        link.channel = str(int(opened["id"]))
        own.update(channel=link.channel)
    once: dict[str, Any] = {"nonce": parcel.key[:25], "enforce_nonce": True}
    form = message_form(as_markdown(said), None, components=buttons.rows(row), **once)
    client.as_the_bot("POST", f"channels/{link.channel}/messages", **form)
    own.filter(is_unreachable=True).update(is_unreachable=False)
    return Parcel.Status.SENT


def _answer(parcel: Parcel) -> Parcel.Status:
    """What it decided stands even if this never arrives, and /status shows it."""
    fresh = Interaction.objects.filter(received_at__gt=timezone.now() - ANSWERABLE_FOR)
    if not (asked := fresh.filter(pk=parcel.address).first()):
        return Parcel.Status.CANCELLED
    post, rows = _word(parcel, asked)
    if parcel.parts and asked.seat_id and not rows:  # they have left since it was begun
        return Parcel.Status.CANCELLED
    parts = parcel.parts or _parts(post)
    row = Parcel.objects.filter(pk=parcel.pk)
    for number in range(parcel.parts_sent, len(parts)):
        is_last = number + 1 == len(parts)
        picture, components = (post.picture, rows) if is_last else (None, [])
        flags = client.PRIVATE if number else 0  # the first is private already
        client.answer(
            asked.token,
            number,
            **message_form(parts[number], picture, flags, components=components),
        )
        row.update(parts=parts, parts_sent=number + 1)
    return Parcel.Status.SENT


def _word(parcel: Parcel, asked: Interaction) -> tuple[Post, list[dict[str, Any]]]:
    if not asked.seat_id:
        return Post(lines_of(parcel.body)), []
    if not (seat := links.seats_of(asked.discord_id).filter(pk=asked.seat_id).first()):
        return Post([Line("You no longer play that part.")]), []
    reader = Reader(seat)
    message = letters.readable(asked.message_id) if asked.message_id else None
    if message and (post := reader.message(message, timezone.now())):
        letters.note_sighting(message, Sighting.BY_BOT)
    else:
        post = reader.answer(parcel.body, parcel.subject, _HOW_TO_REPLY, asked.day)
    return post, buttons.under_an_answer(reader, asked.pk if asked.to_confirm else "")


def _parts(post: Post) -> list[str]:
    parts = split(post.blocks, FORMATS["markdown"], LONGEST - _ROOM_FOR_A_LINK * bool(post.link))
    if post.link:
        parts[-1] += f" <{post.link}>"
    return parts
