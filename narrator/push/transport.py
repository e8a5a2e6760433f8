"""Notifications. Anyone near a phone can read one, so it says only that something waits."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from island.models import Notice
from narrator.delivery import letters
from narrator.delivery.models import Message, Parcel
from narrator.delivery.refusals import Fault, Refusal
from narrator.delivery.transports import NotSentError, Transport
from narrator.outlets.wire import PassingError, StoppedError
from narrator.push import devices
from narrator.push.models import Device

Kind = Notice.Kind

_FOR_PLAYERS = (Kind.START, Kind.RESULTS, Kind.FORK, Kind.QUESTIONS, Kind.REMINDER)


class PushTransport(Transport):
    name = "push"

    @classmethod
    def addresses(cls, messages: Sequence[Message]) -> Iterator[tuple[Message, str]]:
        if not settings.PUSH_CONTACT:
            return
        keys = defaultdict(list)
        for device in Device.objects.filter(user__in={each.user_id for each in messages}):
            keys[device.user_id].append(device.key)
        for message in messages:
            if message.notice.kind in (_FOR_PLAYERS if message.seat_id else [Kind.DESK]):
                yield from ((message, key) for key in keys[message.user_id])

    def ready(self, due: QuerySet[Parcel]) -> QuerySet[Parcel]:
        return due if settings.PUSH_CONTACT else due.none()

    def send(self, parcel: Parcel) -> Parcel.Status:
        assert parcel.message_id
        message = letters.readable(parcel.message_id)
        device = message and Device.objects.filter(key=parcel.address, user=message.user).first()
        if not (message and device and (title := letters.headline(message, timezone.now()))):
            return Parcel.Status.CANCELLED
        # Not the message's own link, which would say what kind of decision it is.
        path = message.notice.game.get_absolute_url() if message.seat_id else message.link
        try:
            devices.notify(device, title, path, urgent=not parcel.can_wait)
        except PassingError as error:
            raise NotSentError(Refusal(str(error), Fault.PASSING, error.pause)) from None
        except StoppedError as error:
            raise NotSentError(Refusal(str(error), Fault.MAILS)) from None
        return Parcel.Status.SENT
