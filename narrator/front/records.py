"""A player's record. It is worked out from finished games alone, so no game in play can move it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from django.db.models import Q

from island.models import Character, Day, Game, Seat
from itineraries.models import Accusation, Itinerary
from narrator.accounts.models import User
from narrator.front.endings import Ending, endings_of, finished
from narrator.front.predictions import Score, scores_of
from theatre.finale.opening import DEAL_IS_OUT
from theatre.models import VictimSeat


@dataclass(frozen=True, slots=True)
class Part:
    ending: Ending
    name: str
    to_the_end: bool = True  # a part that was handed on earns none of its honours
    in_a_team: bool = False
    written_out: bool = False
    deadlines: Sequence[bool] = ()  # whether each was kept

    @property
    def won(self) -> bool:
        return self.to_the_end and self.name == self.ending.game.champion

    @property
    def is_best_actor(self) -> bool:
        return self.to_the_end and self.name in self.ending.best_actors

    @property
    def kept(self) -> int:
        return sum(self.deadlines)

    @property
    def outcome(self) -> str:
        if not self.to_the_end:
            return "Left before the end"
        if self.name == self.ending.murderer:
            return "The murderer, and got away with it" if self.won else "The murderer, unmasked"
        if self.name == self.ending.victim:
            return "The victim"
        if self.won:
            return f"Unmasked {self.ending.murderer}"
        return "Written out" if self.written_out else "Innocent"


@dataclass(frozen=True, slots=True)
class Record:
    parts: Sequence[Part]
    predictions: Sequence[tuple[Ending, Score]]

    def __bool__(self) -> bool:
        return bool(self.parts or self.predictions)

    @property
    def totals(self) -> dict[str, int]:
        points = [score.points for _, score in self.predictions]
        return {
            "wins": sum(part.won for part in self.parts),
            "awards": sum(part.is_best_actor for part in self.parts),
            "kept": sum(part.kept for part in self.parts),
            "deadlines": sum(len(part.deadlines) for part in self.parts),
            "right": sum(map(bool, points)),
            "points": sum(points),
        }


def record_of(user: User, reader: int | None) -> Record:
    """From the games that are listed for the reader, and for its owner from unlisted ones too."""
    found = Game.objects.open_to(reader) if reader == user.pk else Game.objects.listed_for(reader)
    theirs = (
        Q(pk__in=user.seats.values("character__game"))
        | Q(pk__in=VictimSeat.objects.filter(user=user).values("game"))
        | Q(pk__in=user.predictions.values("game"))
    )
    endings = {each.game.pk: each for each in endings_of(finished(found.filter(theirs)))}
    parts = [*_suspects(user, endings), *_victims(user, endings)]
    scores = {each.game_id: each for each in scores_of(user.predictions.filter(game__in=endings))}
    return Record(
        sorted(parts, key=lambda part: part.ending.at, reverse=True),
        [(ending, scores[pk]) for pk, ending in endings.items() if pk in scores],
    )


def _victims(user: User, endings: Mapping[int, Ending]) -> Iterator[Part]:
    seats = VictimSeat.objects.filter(user=user, game__in=endings)
    for game in {seat.game_id for seat in seats if endings[seat.game_id].found_in(seat)}:
        yield Part(endings[game], endings[game].victim)


def _suspects(user: User, endings: Mapping[int, Ending]) -> Iterator[Part]:
    """One that they left before any of its deadlines, or took after the finale, is left out."""
    played = Character.objects.filter(game__in=endings, pk__in=user.seats.values("character"))
    characters = list(played.prefetch_related("seats"))
    days = _days_in_the_story(characters)
    orders = Itinerary.objects.filter(character__in=characters, dropped=False)
    ordered = set(orders.values_list("character", "day"))
    # Who sent an order is told only by the game's file and the director's cut.
    told = set(Game.objects.filter(DEAL_IS_OUT, pk__in=endings).values_list("pk", flat=True))
    for character in characters:
        ending, seats = endings[character.game_id], character.seats.all()
        own = [seat for seat in seats if seat.user_id == user.pk]
        owed = [day for day in days[character] if any(_answers_for(seat, day) for seat in own)]
        team = {seat.user_id for seat in seats if ending.found_in(seat)}
        if user.pk in team or owed:
            kept = [(character.pk, day.pk) in ordered for day in owed]
            yield Part(
                ending,
                character.name,
                to_the_end=user.pk in team,
                in_a_team=user.pk in team and len(team) > 1,
                written_out=character.written_out,
                deadlines=kept if character.game_id in told else (),
            )


def _days_in_the_story(characters: Collection[Character]) -> dict[Character, list[Day]]:
    """Those on which each owed an order, which ends with a false accusation."""
    days = defaultdict(list)
    games = [character.game_id for character in characters]
    for day in Day.objects.filter(game__in=games, status=Day.Status.SETTLED):
        days[day.game_id].append(day)
    wrong = Accusation.objects.filter(character__in=characters, character__written_out=True)
    last = dict(wrong.values_list("character", "day__number"))
    return {each: days[each.game_id][: last.get(each.pk)] for each in characters}


def _answers_for(seat: Seat, day: Day) -> bool:
    """It was held from the deadline to the results, so no order can be the computer's."""
    assert day.published_at
    return seat.taken_at < day.orders_due and not (seat.left_at and seat.left_at < day.published_at)
