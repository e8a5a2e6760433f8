"""Mail, all over one connection. It goes to the address that its reader has as it is sent."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from django.conf import settings
from django.core.mail import get_connection
from django.db.models import QuerySet
from django.utils import timezone

from island import leases
from island.models import Sighting
from narrator.delivery.envelopes import Envelopes
from narrator.delivery.handover import hand_over
from narrator.delivery.letters import note_sighting
from narrator.delivery.models import Message, Parcel
from narrator.delivery.preferences import mailed_kinds
from narrator.delivery.refusals import diagnose
from narrator.delivery.transports import NotSentError, ServerDownError, Transport


class MailTransport(Transport):
    name = Parcel.BY_MAIL

    def __init__(self, meanwhile: Callable[[], None] = lambda: None) -> None:
        """`meanwhile` runs while the server is slow."""
        self._server, self._meanwhile = get_connection(), meanwhile

    @classmethod
    def addresses(cls, messages: Sequence[Message]) -> Iterator[tuple[Message, str]]:
        wanted = mailed_kinds({message.user for message in messages})
        return ((each, "") for each in messages if each.notice.kind in wanted[each.user_id])

    def ready(self, due: QuerySet[Parcel]) -> QuerySet[Parcel]:
        return due if settings.SENDS_MAIL else due.none()

    def read_ahead(self, batch: Sequence[Parcel]) -> None:
        self._envelopes = Envelopes(batch)

    def send(self, parcel: Parcel) -> Parcel.Status:
        def while_waiting() -> None:
            leases.renew(parcel, Parcel.IN_HAND)
            self._meanwhile()

        if not (envelope := self._envelopes.address(parcel, timezone.now())):
            return Parcel.Status.CANCELLED
        self._connect()
        try:
            hand_over(envelope, self._server, while_waiting)
        except Exception as error:
            self.close()
            if isinstance(error, OSError):
                raise NotSentError(diagnose(error)) from error
            raise
        return Parcel.Status.SENT

    def note_sent(self, parcel: Parcel) -> None:
        if parcel.message_id:
            note_sighting(self._envelopes.messages[parcel.message_id], Sighting.BY_MAIL)

    def close(self) -> None:
        with suppress(OSError):
            self._server.close()

    def _connect(self) -> None:
        try:
            self._server.open()
        except (OSError, ValueError) as error:
            cause = f"Cannot use the mail server. {diagnose(error).cause}"
            raise ServerDownError(cause) from error
