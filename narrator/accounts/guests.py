"""The account behind a personal link: seating it, and handing its part to a full account.

A guest never signs in. It has no password, and no address that allauth knows, so none can be reset.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count

from django.db import IntegrityError, transaction
from django.db.models import ManyToOneRel
from django.urls import reverse
from django.utils.crypto import salted_hmac

from island import casting, links
from island.locking import RefusedError, locked_game
from island.models import Character, Game, LogLine, PersonalLink, Seat
from narrator.accounts.models import User
from theatre.models import Poll

ENDED = "This link no longer works. Ask your narrators for a new one."


def open_link(link: PersonalLink, now: datetime) -> None:
    """From its first opening, its player no longer plays by message."""
    with still_live(link) as link:
        if not link.opened_at:
            seat = _seat_guest(link, now)
            what = f"Opened the personal link for {link.character}."
            link.character.game.log.create(who=seat.user, when=now, what=what)


def seat_for_a_bot(character: Character, narrator: casting.Account, now: datetime) -> Seat:
    """A forum player becomes a guest, with a link that a bot can work out and send them."""
    link = links.find(links.issue(character, narrator, now, bots_secret()))
    assert link
    return _seat_guest(link, now)


def bots_secret() -> str:
    return salted_hmac(__name__, "links that bots send").hexdigest()


def address_from_a_bot(user: User) -> str:
    """The path of a guest's link. It is "" for an account, and for a link that a narrator sent."""
    link = links.live().filter(guest=user).first()
    code = link and links.code_of(link, bots_secret())
    return f"{reverse('personal-link')}#{code}" if code else ""


def _seat_guest(link: PersonalLink, now: datetime) -> Seat:
    character = link.character
    link.guest = link.guest or _new_guest(link, now)
    link.opened_at = now
    link.save()
    if not character.seats.filter(user=link.guest).update(left_at=None):
        character.seats.create(user=link.guest, taken_at=now)
    Character.objects.filter(pk=character.pk).update(
        forum_player="", forum_alias=link.player, computer=False
    )
    return character.seats.get(user=link.guest)


def admit(link: PersonalLink, account: User) -> None:
    """An account that is signed in beside a link can have no other place in its game (X3)."""
    character = link.character
    if not character.seen_by.filter(pk=account.pk).exists():
        with locked_game(character.game):
            casting.check_seat(character, account)
            character.seen_by.add(account)


def why_not_move(game: Game) -> str:
    """A new account could not vote (X4), and an old one could vote twice."""
    counted = Poll.objects.filter(game=game, announced=True)
    if game.status == Game.Status.OVER and not counted.exists():
        return "You can move to an account once the vote for Best Actor has closed."
    return ""


def move_to_account(link: PersonalLink, account: User, now: datetime) -> None:
    """The link ends, since others may have seen it. Its player keeps the seat and all they did."""
    with still_live(link) as link:
        character = link.character
        if refusal := why_not_move(character.game):
            raise RefusedError(refusal)
        casting.check_seat(character, account)
        assert link.guest
        link.delete()
        links.ended.send(PersonalLink, guest=link.guest)
        _hand_on(link.guest, account)
        what = f"Moved {character} from {link.player}’s personal link to this account."
        character.game.log.create(who=account, when=now, what=what)


@contextmanager
def still_live(link: PersonalLink) -> Iterator[PersonalLink]:
    """The link as it stands under its game's lock."""
    with locked_game(link.character.game):
        if not (fresh := links.live().filter(code_hash=link.code_hash).first()):
            raise RefusedError(ENDED)
        yield fresh


def _new_guest(link: PersonalLink, now: datetime) -> User:
    # Nobody can sign up with a tilde in their name.
    stem = re.sub(r"[^\w.@+-]+", "_", link.player) + "~link"
    for number in count(1):
        with suppress(IntegrityError), transaction.atomic():
            name = f"{stem}{number}" if number > 1 else stem
            return User.objects.create_user(name, is_guest=True, date_joined=now)
    raise AssertionError


def _hand_on(guest: User, account: User) -> None:
    """Every row of the guest's, but for the log, and for those of which the account has its own."""
    for relation in User._meta.get_fields(include_hidden=True):
        # The one-to-one rows are settings, which a link must not change for an account.
        if type(relation) is ManyToOneRel and relation.related_model is not LogLine:
            rows, field = relation.field.model._base_manager, relation.field.name
            for pk in list(rows.filter(**{field: guest}).values_list("pk", flat=True)):
                with suppress(IntegrityError), transaction.atomic():
                    rows.filter(pk=pk).update(**{field: account})
