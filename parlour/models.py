import secrets
from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache
from typing import Self

from django.conf import settings
from django.db import connection, models
from django.db.models import Q
from django.urls import reverse
from pydantic import TypeAdapter

from parlour.boards import Edition, editions
from parlour.rules.state import Game

_GAME = TypeAdapter(Game)
_read_game = lru_cache(maxsize=64)(_GAME.validate_json)


def new_code() -> str:
    return secrets.token_hex(8)


def new_seed() -> str:
    return secrets.token_hex(16)


def version_of(code: str) -> int | None:
    """In SQL, since every open page asks each second, and the ORM takes longer than the query."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT version FROM parlour_table WHERE code = %s", [code])
        row = cursor.fetchone()
    return int(row[0]) if row else None


class TableQuerySet(models.QuerySet["Table"]):
    def unfinished_for(self, user_id: int) -> Self:
        return self.exclude(stage=Table.Stage.OVER).filter(seats__user=user_id, seats__left=False)


class Table(models.Model):
    class Stage(models.TextChoices):
        GATHERING = "gathering", "Waiting for players"
        PLAYING = "playing", "In play"
        OVER = "over", "Over"

    code = models.CharField(max_length=16, unique=True, default=new_code)
    version = models.PositiveIntegerField(default=1, help_text="Goes up with each change.")
    turn_version = models.PositiveIntegerField(
        default=1, help_text="A move sent from a page older than this version is stale."
    )
    stage = models.CharField(max_length=9, choices=Stage, default=Stage.GATHERING, db_index=True)
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, "+", null=True)
    board = models.SlugField()
    listed = models.BooleanField(default=True)
    relaxed = models.BooleanField(default=False)
    odds = models.BooleanField(default=False)
    opened_at = models.DateTimeField()
    starts_at = models.DateTimeField(null=True, blank=True)
    due_at = models.DateTimeField(null=True, db_index=True, help_text="When it next needs a sweep.")
    watched_at = models.DateTimeField(null=True, help_text="When the site was last seen to be up.")
    clock_from = models.DateTimeField(null=True, help_text="The start, put on by any downtime.")
    ended_at = models.DateTimeField(null=True)
    seed = models.CharField(max_length=32, default=new_seed)
    state = models.TextField(blank=True)
    away = models.JSONField(default=list, help_text="The ids of seats whose pages are silent.")

    objects = TableQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.edition.title} ({self.code})"

    def get_absolute_url(self) -> str:
        return reverse("parlour:table", args=[self.code])

    @property
    def edition(self) -> Edition:
        return editions()[self.board]

    @property
    def game(self) -> Game:
        """With every hand in it. Pages take `rules.view.view_of` it, and nothing more."""
        return _read_game(self.state)

    @game.setter
    def game(self, game: Game) -> None:
        self.state = _GAME.dump_json(game, exclude_defaults=True).decode()

    def seconds_played(self, now: datetime) -> float:
        return ((self.ended_at or now) - self.clock_from).total_seconds() if self.clock_from else 0


class Seat(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, "seats")
    character = models.CharField(max_length=64)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, "+", null=True)
    computer = models.CharField(max_length=8, blank=True, help_text="Its strength.")
    left = models.BooleanField(default=False)
    here_until = models.DateTimeField(null=True, help_text="When its silence will count as away.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "character"], name="parlour_character_once"),
            models.UniqueConstraint(fields=["table", "user"], name="parlour_one_seat_each"),
            models.CheckConstraint(
                condition=Q(user=None) | Q(computer=""), name="parlour_person_or_computer"
            ),
        ]

    def __str__(self) -> str:
        return self.character

    @property
    def played_by(self) -> str:
        if self.computer:
            return f"{self.computer} computer"
        return self.user.get_username() if self.user else "a closed account"


def seats_of(table: Table) -> Mapping[str, Seat]:
    """By character. Nobody changes seats after the deal, so from then on they are read once."""
    dealt = table.stage != Table.Stage.GATHERING
    return seats_as_dealt(table.code) if dealt else _seats(table.code)


def _seats(code: str) -> Mapping[str, Seat]:
    seats = Seat.objects.filter(table__code=code).select_related("user")
    return {seat.character: seat for seat in seats.only("character", "computer", "user__username")}


seats_as_dealt = lru_cache(maxsize=128)(_seats)


class Win(models.Model):
    """A person's win. The five fields from `board` to `odds` are its class."""

    table = models.OneToOneField(Table, models.CASCADE)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+")
    character = models.CharField(max_length=64)
    board = models.SlugField()
    players = models.PositiveSmallIntegerField()
    computers = models.BooleanField()
    relaxed = models.BooleanField()
    odds = models.BooleanField()
    seconds = models.FloatField()
    won_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.user} as {self.character}"
