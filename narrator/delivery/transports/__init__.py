"""The ways to reach a person. Each sends one parcel to one address; `sending` does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import ClassVar

from django.conf import settings
from django.db.models import QuerySet
from django.utils.module_loading import import_string

from narrator.delivery.models import Message, Parcel
from narrator.delivery.refusals import Refusal


class NotSentError(Exception):
    """This parcel was not taken. The refusal says whether to try again."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.cause)
        self.refusal = refusal


class ServerDownError(Exception):
    """Nothing at all can be sent this way for now."""

    def __init__(self, cause: str = "", pause: float = 0) -> None:
        super().__init__(cause)
        self.pause = pause  # in seconds, if the server asked for one


class Transport(ABC):
    """One is made for each sweep. It never sends inside a transaction."""

    name: ClassVar[str]
    at_once: ClassVar[int | None] = None  # parcels in a batch, if fewer than the outbox's usual
    first_retry: ClassVar[timedelta | None] = None  # likewise

    @classmethod
    @abstractmethod
    def addresses(cls, messages: Sequence[Message]) -> Iterator[tuple[Message, str]]:
        """Where each goes, for those whose readers have chosen this way. In few queries."""

    @abstractmethod
    def send(self, parcel: Parcel) -> Parcel.Status:
        """Word it and send it. It is cancelled if no longer wanted, and may be left waiting."""

    def ready(self, due: QuerySet[Parcel]) -> QuerySet[Parcel]:
        """Those that can go now, in the order that they should."""
        return due

    def read_ahead(self, batch: Sequence[Parcel]) -> None:  # noqa: B027
        """These are about to be sent."""

    def note_sent(self, parcel: Parcel) -> None:  # noqa: B027
        """Whatever this writes is stored with the parcel's own status."""

    def close(self) -> None:  # noqa: B027
        """The sweep is over."""


def installed() -> list[type[Transport]]:
    return [import_string(path) for path in settings.TRANSPORTS]
