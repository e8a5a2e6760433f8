"""Who is mailed what, and the token that lets them stop it without signing in."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.core import signing
from django.db.models import Exists, OuterRef, QuerySet, Subquery

from island import links
from island.models import Notice
from narrator.accounts.addresses import confirmed
from narrator.accounts.models import User
from narrator.delivery.models import Preferences

KINDS = {
    Notice.Kind.START: "A game begins, or my part in it changes",
    Notice.Kind.RESULTS: "Results, with my own story",
    Notice.Kind.FORK: "Forks and circles of tails",
    Notice.Kind.QUESTIONS: "Questions put to me, and anything sent back",
    Notice.Kind.VERDICT: "Verdicts and published answers",
    Notice.Kind.REMINDER: "Reminders, when I still owe something",
    Notice.Kind.NEWS: "Moved deadlines and corrections",
    Notice.Kind.SCENE: "Scenes",
    Notice.Kind.MESSAGE: "Private messages",
    Notice.Kind.DESK: "Work for me as a narrator",
}

_SALT = "narrator.delivery.unsubscribe"


@dataclass(frozen=True, slots=True)
class Mailbox:
    address: str
    kinds: set[str]  # of notice, which its owner wants by mail


def mailboxes(users: Iterable[User]) -> dict[int, Mailbox]:
    """By account id, for those who can be mailed now. One query for accounts and one for guests."""
    if not settings.SENDS_MAIL:
        return {}
    users = [user for user in users if user.is_active]
    of_guests = links.live().filter(guest__in=[user for user in users if user.is_guest])
    rows = [
        *_with_choices(confirmed(user for user in users if not user.is_guest), "user", "email"),
        *_with_choices(of_guests.exclude(address=""), "guest", "address"),
    ]
    found: dict[int, Mailbox] = {}
    for user_id, address, unsubscribed, muted in rows:
        kinds = set() if unsubscribed else set(Notice.Kind.values) - set(muted or ())
        found.setdefault(user_id, Mailbox(address, kinds))
    return found


def _with_choices(rows: QuerySet[Any], user: str, address: str) -> Iterable[Any]:
    chosen = Preferences.objects.filter(user=OuterRef(user))
    unsubscribed, muted = Exists(chosen.filter(unsubscribed=True)), Subquery(chosen.values("muted"))
    return rows.values_list(user, address, unsubscribed, muted)


def mailed_kinds(users: Iterable[User]) -> dict[int, set[str]]:
    """By account id: the kinds of notice that would be mailed to each now."""
    boxes = mailboxes(users := list(users))
    return {user.pk: boxes[user.pk].kinds if user.pk in boxes else set() for user in users}


def can_be_mailed(user: User) -> bool:
    return bool(mailboxes([user]))


def is_mailed(user: User, kind: str) -> bool:
    return kind in mailed_kinds([user])[user.pk]


def token_for(user: User) -> str:
    return signing.Signer(salt=_SALT, sep=".").sign(str(user.pk))


def owner_of(token: str) -> User | None:
    try:
        return User.objects.filter(pk=signing.Signer(salt=_SALT, sep=".").unsign(token)).first()
    except signing.BadSignature:
        return None
