"""Best Actor (X4)."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from django.db.models import Count, Q, QuerySet
from django.urls import reverse

from island import store
from island.calendar import STANDARD_PACE
from island.casting import Account
from island.locking import RefusedError, locked_game
from island.models import Character, Game, Notice, Seat
from island.sliding import game_time
from island.telling.words import listed
from theatre.models import Ballot, Poll


@dataclass(frozen=True, slots=True)
class Tally:
    votes: list[tuple[str, int]]  # most first

    @property
    def winners(self) -> list[str]:
        return [name for name, votes in self.votes if votes == self.votes[0][1]]

    def __str__(self) -> str:
        if not self.winners:
            return "Nobody voted for Best Actor."
        verb = "share the award for" if len(self.winners) > 1 else "is"
        return f"{listed(self.winners)} {verb} Best Actor."


def poll_of(game: Game) -> Poll | None:
    return Poll.objects.filter(game=game).first() if game.status == Game.Status.OVER else None


def open_poll(game: Game, finale_at: datetime, now: datetime) -> None:
    """For three working days, whatever the game's pace. Narrators can close it sooner."""
    closes_at = replace(game.calendar, pace=STANDARD_PACE).after(now, STANDARD_PACE)
    with locked_game(game) as game:
        dates = {"finale_at": finale_at, "closes_at": closes_at}
        if Poll.objects.get_or_create(game=game, defaults=dates)[1]:
            _tell(game, f"Voting for Best Actor is open until {game_time(game, closes_at)}.", now)


def own_parts(game: Game, user: Account) -> set[str]:
    """A part that they have left is still theirs."""
    parts = set(game.characters.filter(seats__user=user).values_list("name", flat=True))
    if (victim := store.setting_of(game).victim) and game.victim_seats.filter(user=user).exists():
        parts.add(victim)
    return parts


def why_not_vote(poll: Poll, user: Account | None, now: datetime) -> str:
    if closed := _closed(poll, now):
        return closed
    if not user:
        return "Sign in to vote."
    if user.date_joined >= poll.finale_at and not _came_from_the_forum(poll, user):
        return "Only accounts made before the finale can vote."
    if poll.game.characters.filter(seen_by=user).exclude(seats__user=user).exists():
        return "You have played this game by a personal link, and have your one ballot there."
    return ""


def vote(game: Game, user: Account, names: str, now: datetime) -> None:
    """A later ballot replaces an earlier one."""
    with locked_game(game) as game:
        poll = Poll.objects.get(game=game)
        if refusal := why_not_vote(poll, user, now):
            raise RefusedError(refusal)
        _check_nominee(game, names, own_parts(game, user))
        poll.ballots.update_or_create(user=user, defaults={"names": names})
        _superseded(poll).delete()


def enter_ballot(character: Character, names: str, now: datetime) -> None:
    """For whoever plays this character by message. A later ballot replaces an earlier one."""
    with locked_game(character.game) as game:
        poll = poll_of(game)
        if poll is None:
            raise RefusedError("No vote is open.")
        if closed := _closed(poll, now):
            raise RefusedError(closed)
        if not game.characters.get(pk=character.pk).forum_player:
            raise RefusedError(f"{character} is not played by message.")
        _check_nominee(game, names, {character.name})
        # They may have voted by a personal link that has since been withdrawn.
        seats = _seats_since_the_finale(poll).filter(character=character)
        poll.ballots.filter(user__in=seats.values("user")).delete()
        poll.ballots.update_or_create(character=character, defaults={"names": names})


def ballot_of(poll: Poll, user: Account) -> Ballot | None:
    """Their own, or else the one that was entered while they played by message."""
    entered = Q(character__seats__user=user, character__seats__left_at=None)
    return poll.ballots.filter(user=user).first() or poll.ballots.filter(entered).first()


def close_poll(game: Game, now: datetime) -> None:
    with locked_game(game) as game:
        poll = Poll.objects.get(game=game)
        if not poll.announced:
            _superseded(poll).delete()
            poll.closes_at, poll.announced = min(poll.closes_at, now), True
            poll.save()
            _tell(game, str(tally(poll)), now)


def tally(poll: Poll) -> Tally | None:
    """Nobody sees it before the close, not even narrators, who vote too."""
    if not poll.announced:
        return None
    return _tally(poll.ballots.values_list("names").annotate(votes=Count("pk")))


def best_actors(games: Collection[Game]) -> dict[int, list[str]]:
    """By each game's id, in one query. There are none until its vote is announced."""
    counted: dict[int, list[tuple[str, int]]] = {game.pk: [] for game in games}
    ballots = Ballot.objects.filter(poll__in=list(counted), poll__announced=True)
    for game, names, votes in ballots.values_list("poll", "names").annotate(votes=Count("pk")):
        counted[game].append((names, votes))
    return {game: _tally(votes).winners for game, votes in counted.items()}


def _tally(counted: Iterable[tuple[str, int]]) -> Tally:
    return Tally(sorted(counted, key=lambda row: (-row[1], row[0])))


def _closed(poll: Poll, now: datetime) -> str:
    is_closed = poll.announced or now >= poll.closes_at
    return f"Voting closed at {game_time(poll.game, poll.closes_at)}." if is_closed else ""


def _check_nominee(game: Game, names: str, own: set[str]) -> None:
    if names not in [profile.name for profile in store.setting_of(game).cast]:
        raise RefusedError("Choose one of the cast.")
    if names in own:
        raise RefusedError("You cannot vote for your own character.")


def _seats_since_the_finale(poll: Poll) -> QuerySet[Seat]:
    held = Q(left_at=None) | Q(left_at__gt=poll.finale_at)
    return Seat.objects.filter(held, character__game=poll.game)


def _came_from_the_forum(poll: Poll, user: Account) -> bool:
    """They are the first on the site to hold a part that was played by message to the end."""
    seats = _seats_since_the_finale(poll)
    own = seats.filter(user=user, left_at=None, character__computer=False).first()
    return bool(own and not seats.filter(character=own.character).exclude(user=user).exists())


def _superseded(poll: Poll) -> QuerySet[Ballot]:
    """Those entered for players who have since moved to the site, and have a ballot there."""
    moved = _seats_since_the_finale(poll).filter(user__in=poll.ballots.values("user"))
    return poll.ballots.filter(character__in=moved.values("character"))


def _tell(game: Game, text: str, now: datetime) -> None:
    link = reverse("ballot", args=[game.slug])
    game.notices.create(kind=Notice.Kind.VERDICT, text=text, link=link, made_at=now)
