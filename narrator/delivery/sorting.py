"""From notices to each reader's inbox, and to the outbox for each way that they have chosen."""

from collections import defaultdict
from collections.abc import Generator, Iterator

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from island.models import Game, Notice, Seat
from narrator.delivery import transports
from narrator.delivery.models import Message, Parcel

BATCH = 50  # on SQLite, every other write waits while one is stored


def unswept() -> QuerySet[Notice]:
    return Notice.objects.filter(swept=False).order_by("pk")


def sort_notices() -> Generator[None, None, None]:
    """A batch at each step, in the same few queries however many games and readers it has."""
    while unswept().exists():
        with transaction.atomic():
            notices = list(unswept().select_for_update(skip_locked=True, no_key=True)[:BATCH])
            if not notices:
                return
            _post(Message.objects.bulk_create(_messages(notices)))
            Notice.objects.filter(pk__in=[notice.pk for notice in notices]).update(swept=True)
        yield


def _messages(notices: list[Notice]) -> Iterator[Message]:
    games = Game.objects.filter(pk__in={notice.game_id for notice in notices}, practice_for=None)
    seats, narrators = defaultdict(list), defaultdict(list)
    seated = Seat.objects.filter(character__game__in=games, left_at=None)
    for seat in seated.select_related("character", "user"):
        seats[seat.character.game_id].append(seat)
    for row in Game.narrators.through.objects.filter(game__in=games).select_related("user"):
        narrators[row.game_id].append(row.user)

    for notice in notices:
        if notice.withdrawn:
            continue
        if notice.account:
            yield Message(notice=notice, user=notice.account)
            continue
        for_desk = notice.kind == Notice.Kind.DESK
        for seat in () if for_desk else seats[notice.game_id]:
            if notice.character_id in (None, seat.character_id):
                yield Message(notice=notice, user=seat.user, seat=seat)
        if for_desk or notice.character_id is None:
            yield from (Message(notice=notice, user=user) for user in narrators[notice.game_id])


def _post(messages: list[Message]) -> None:
    now = timezone.now()
    Parcel.objects.bulk_create(
        Parcel(
            transport=transport.name,
            message=message,
            address=address,
            not_before=now,
            can_wait=not message.notice.about,
        )
        for transport in transports.installed()
        for message, address in transport.addresses(messages)
    )
