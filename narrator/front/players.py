"""Which accounts have a record that others may see."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, QuerySet

from narrator.accounts.models import User


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    has_record: bool = False


def on_show() -> QuerySet[User]:
    """A guest stands for a personal link, and so has no record."""
    return User.objects.filter(is_active=True, is_guest=False, hidden_record=None)


def has_a_public_record() -> Exists:
    """For rows that have a `user`."""
    return Exists(on_show().filter(pk=OuterRef("user")))
