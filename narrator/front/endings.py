"""How finished games ended, and who was playing then. It reads any number of games together."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.fields.json import KeyTextTransform

from island import store
from island.models import Character, Day, Game, Seat
from island.rules.scenario import Setting
from narrator.front.players import Player, has_a_public_record
from theatre import awards
from theatre.models import VictimSeat


@dataclass(frozen=True, slots=True)
class Ending:
    """Nothing here is more than the game's own pages tell a visitor."""

    game: Game
    setting: Setting
    at: datetime
    terrain: str
    murderer: str
    has_replay: bool
    best_actors: Sequence[str]  # none until the vote is announced

    @property
    def date(self) -> date:
        return self.at.astimezone(ZoneInfo(self.game.zone)).date()

    @property
    def victim(self) -> str:
        return self.setting.victim or ""

    @property
    def got_away(self) -> bool:
        return self.murderer == self.game.champion

    def found_in(self, seat: Seat | VictimSeat) -> bool:
        """Whether the seat was held at the finale, which is what earns its part's honours."""
        return seat.taken_at <= self.at and (seat.left_at is None or seat.left_at >= self.at)


@dataclass(frozen=True, slots=True)
class Credit:
    part: str
    players: Sequence[Player]


@dataclass(frozen=True, slots=True)
class Bill:
    """An ending, with the players of each part."""

    ending: Ending
    parts: dict[str, Credit]

    @property
    def champion(self) -> Credit:
        return self.parts[self.ending.game.champion]

    @property
    def murderer(self) -> Credit:
        return self.parts[self.ending.murderer]

    @property
    def best_actors(self) -> list[Credit]:
        return [self.parts[name] for name in self.ending.best_actors]

    @property
    def cast(self) -> list[Credit]:
        return list(self.parts.values())


def finished(games: QuerySet[Game]) -> QuerySet[Game]:
    """The latest to end comes first. A game that was abandoned has no ending."""
    over = games.filter(status=Game.Status.OVER, practice_for=None)
    return over.order_by(_ended_at().desc(), "slug")


def _ended_at() -> Subquery:
    settled = Day.objects.filter(game=OuterRef("pk"), status=Day.Status.SETTLED)
    return Subquery(settled.order_by("-number").values("settlement__made_at")[:1])


def endings_of(games: Iterable[Game]) -> list[Ending]:
    """Of those that are `finished`, in its order."""
    by_id = {game.pk: game for game in games}
    settings, best_actors = store.settings_of(by_id.values()), awards.best_actors(by_id.values())
    rows = finished(Game.objects.filter(pk__in=by_id)).values_list(
        "pk", _ended_at(), "script__terrain", murderer_in("deal"), "finale__cut_open"
    )
    return [
        Ending(by_id[pk], settings[by_id[pk]], at, terrain, murderer, bool(cut), best_actors[pk])
        for pk, at, terrain, murderer, cut in rows
    ]


def murderer_in(deal: str) -> KeyTextTransform:
    """For a query of games that are over. It spares reading the whole of each deal."""
    return KeyTextTransform("murderer", f"{deal}__scenario")


def bills_of(games: Iterable[Game]) -> list[Bill]:
    """An account with no record on show is not named, or these would add up to one."""
    endings = {ending.game.pk: ending for ending in endings_of(games)}
    held: dict[tuple[int, str], list[Player]] = defaultdict(list)

    def note(seat: Seat | VictimSeat, game: int, part: str, is_on_show: bool) -> None:
        if endings[game].found_in(seat):
            held[game, part] += [Player(seat.user.username, True)] if is_on_show else []

    seats = Seat.objects.filter(character__game__in=endings, user__is_guest=False)
    for seat in seats.select_related("character", "user").annotate(shown=has_a_public_record()):
        note(seat, seat.character.game_id, seat.character.name, seat.shown)
    victims = VictimSeat.objects.filter(game__in=endings).select_related("user")
    for victim in victims.annotate(shown=has_a_public_record()):
        note(victim, victim.game_id, endings[victim.game_id].victim, victim.shown)

    bills = {pk: Bill(ending, {}) for pk, ending in endings.items()}
    for part in Character.objects.filter(game__in=endings):
        other = "the computer" if part.computer else part.forum_name
        players = held.get((part.game_id, part.name), [Player(other)] if other else [])
        bills[part.game_id].parts[part.name] = Credit(part.name, players)
    for pk, bill in bills.items():
        if name := bill.ending.victim:
            bill.parts[name] = Credit(name, held[pk, name])
    return list(bills.values())
