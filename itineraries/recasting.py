"""Changing who plays a character in a game under way (X3). The character always stays."""

import hashlib
import secrets
from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from island import links
from island.casting import Account, cast_team, team_of
from island.locking import RefusedError, locked_game
from island.models import Character, Day, Game, Notice, PersonalLink, SignInLink
from island.telling.words import listed
from itineraries.cycle import resolve_again
from itineraries.models import Itinerary, Review

LINK_LASTS = timedelta(days=3)


def recast(
    character: Character,
    now: datetime,
    *,
    team: Sequence[Account] = (),
    forum_player: str = "",
    computer: bool = False,
    keep_order: bool = True,
) -> None:
    """With no team, forum player or computer, the character stands still."""
    with locked_game(character.game) as game:
        if game.status != Game.Status.PLAYING:
            raise RefusedError("This game is not under way.")
        before = team_of(character)
        if len(team) > 1 and any(user.is_guest for user in team):
            raise RefusedError("A player on a link must move to an account to be on a team.")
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
        ahead = game.days.filter(status__in=(*Day.UNDER_WAY, Day.Status.SCHEDULED))
        for day in ahead if not keep_order else ():
            day.itinerary_set.filter(character=character).update(dropped=True)
            day.drafts.filter(character=character).update(fallback="", use_if_silent=False)
            day.interrogations.filter(character=character).update(review=Review.WITHDRAWN)
        if (computer or not keep_order) and (today := ahead.first()):
            resolve_again(today, now)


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


def issue_link(character: Character, now: datetime) -> str:
    """A code that gives away this character once. It replaces any earlier one."""
    code = secrets.token_urlsafe(24)
    fields = {"code_hash": _hashed(code), "expires_at": now + LINK_LASTS}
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
