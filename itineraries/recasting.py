"""Changing who plays a character in a game under way (X3). The character always stays."""

import hashlib
import secrets
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta

from island import links
from island.casting import Account, cast_team, team_of
from island.locking import RefusedError, locked_game
from island.models import Character, Day, Game, Notice, PersonalLink, Ruling, SignInLink
from island.rules.inputs import Power
from island.telling.words import listed
from itineraries.cycle import resolve_again
from itineraries.models import Accusation, Draft, Itinerary
from itineraries.unheard import Unheard, strike, unheard_on

LINK_LASTS = timedelta(days=3)


def recast(
    character: Character,
    now: datetime,
    *,
    team: Sequence[Account] = (),
    forum_player: str = "",
    computer: bool = False,
    keep_order: bool = True,
    keep: Mapping[str, bool] | None = None,
) -> None:
    """With no team, forum player or computer, the character stands still.

    `keep` goes by `Unheard.key`. A decision that it leaves out goes with the order (X6).
    """
    with locked_game(character.game) as game:
        if game.status != Game.Status.PLAYING:
            raise RefusedError("This game is not under way.")
        before = team_of(character)
        if len(team) > 1 and any(user.is_guest for user in team):
            raise RefusedError("A player on a link must move to an account to be on a team.")
        if clash := links.name_clash(character, forum_player):
            raise RefusedError(clash)
        if forum_player and not team and _has_link(character, forum_player):
            if before:  # the same person, going back to messages
                links.withdraw(character, now)
        else:
            cast_team(character, team, now)
        if newcomers := [str(user) for user in team if user not in before]:
            text = f"The narrators have cast {listed(newcomers)} as {character}."
            game.notices.create(kind=Notice.Kind.START, character=character, text=text, made_at=now)
        game.characters.filter(pk=character.pk).update(forum_player=forum_player, computer=computer)
        SignInLink.objects.filter(character=character).delete()
        dropped = _drop(character, keep or {}, keep_order)
        if not computer:
            _forget_waiting_verdicts(character)
        if (computer or dropped) and (today := game.days.filter(status__in=Day.UNDER_WAY).first()):
            resolve_again(today, now)


def _drop(character: Character, keep: Mapping[str, bool], keep_order: bool) -> bool:
    """Says whether any decision went."""
    rows = [each.row for each in unheard_of(character) if not keep.get(each.key, keep_order)]
    for row in rows:
        strike(row)
    if not keep_order:
        drafts = Draft.objects.filter(character=character).exclude(day__status__in=Day.OUT)
        drafts.update(fallback="", fallback_as_read={}, use_if_silent=False)
    return bool(rows)


def unheard_of(character: Character) -> list[Unheard]:
    """Two days at most take decisions, or keep them through a rollback."""
    days = character.game.days.exclude(status__in=(Day.Status.SETTLED, Day.Status.UNPLAYED))[:2]
    return [each for day in days for each in unheard_on(day) if each.who == character.name]


def _forget_waiting_verdicts(character: Character) -> None:
    """One that was set for the computer must not fall on a person's accusation."""
    accused_on = Accusation.objects.filter(character=character).values("day")
    verdicts = Ruling.objects.filter(character=character, kind=Power.VERDICT)
    verdicts.exclude(day__in=accused_on).exclude(day__status=Day.Status.SETTLED).delete()


def _has_link(character: Character, player: str) -> bool:
    return PersonalLink.objects.filter(character=character, player=player).exists()


def missed_two_days(game: Game) -> list[Character]:
    return absentees([game])


def absentees(games: Collection[Game]) -> list[Character]:
    """Those whose people sent no order on either of their game's last two days."""
    out = defaultdict(list)
    for day in Day.objects.filter(game__in=games, status__in=Day.OUT):
        out[day.game_id].append(day)
    since = {game: days[-2].orders_due for game, days in out.items() if len(days) > 1}
    ordered = Itinerary.objects.filter(day__in=[day for game in since for day in out[game][-2:]])
    people = Character.objects.filter(game__in=list(since), written_out=False, computer=False)
    return [
        who
        for who in people.exclude(pk__in=ordered.values("character")).prefetch_related("seats")
        if who.forum_player
        or any(not seat.left_at and seat.taken_at < since[who.game_id] for seat in who.seats.all())
    ]


def issue_link(character: Character, now: datetime, narrator: Account | None = None) -> str:
    """A code that gives away this character once. It replaces any earlier one."""
    code = secrets.token_urlsafe(24)
    fields = {"code_hash": _hashed(code), "expires_at": now + LINK_LASTS, "issued_by": narrator}
    with locked_game(character.game):
        SignInLink.objects.update_or_create(character=character, defaults=fields)
    return code


def link_for(code: str, now: datetime) -> SignInLink | None:
    return SignInLink.objects.filter(code_hash=_hashed(code), expires_at__gt=now).first()


def use_link(link: SignInLink, user: Account, now: datetime) -> None:
    """The user becomes the character's captain, and any teammates stay."""
    character = link.character
    with locked_game(character.game):
        if not SignInLink.objects.filter(code_hash=link.code_hash).delete()[0]:
            raise RefusedError("This link has already been used.")
        cast_team(character, list(dict.fromkeys([user, *team_of(character)])), now)
        character.game.log.create(
            who=user, when=now, what=f"Used the sign-in link for {character}."
        )


def _hashed(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()
