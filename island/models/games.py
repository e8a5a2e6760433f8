import secrets
from datetime import date, time, timedelta
from typing import Any, NoReturn
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib.auth import get_user_model
from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils import timezone

from island.calendar import STANDARD_PACE, Calendar
from island.models.scripts import Script


def new_code() -> str:
    return secrets.token_hex(16)


class _Games(models.QuerySet["Game"]):
    """Who can find a game. `reader` is an account's id, or None for a visitor."""

    def open_to(self, reader: int | None) -> "_Games":
        """Those whose address leads anywhere. A guest is a member only of its own link's game."""
        anybodys = ~Q(visibility=Game.Visibility.MEMBERS) & Q(practice_for=None)
        if reader is None:
            return self.filter(anybodys)
        seated = Game.objects.filter(
            pk=OuterRef("pk"), characters__seats__user=reader, characters__seats__left_at=None
        )
        members = Q(_is_member(reader) | Exists(seated), practice_for=None)
        return self.filter(anybodys | members | Q(practice_for=reader))

    def listed_for(self, reader: int | None) -> "_Games":
        """Those that a list may name. An unlisted game is in none but its own people's."""
        listed = Q(visibility=Game.Visibility.PUBLIC)
        if reader is not None:
            listed |= Q(_is_member(reader), visibility=Game.Visibility.MEMBERS)
        return self.filter(listed, practice_for=None)


def _is_member(reader: int) -> Exists:
    return Exists(get_user_model().objects.filter(pk=reader, is_guest=False, is_active=True))


class Game(models.Model):
    """A game's public face and its settings. Its secrets are in its `Deal`."""

    class Status(models.TextChoices):
        CASTING = "casting"
        PLAYING = "playing"
        OVER = "over"
        ABANDONED = "abandoned"  # it has no ending, and its secrets stay shut

    class Visibility(models.TextChoices):
        PUBLIC = "public", "Everyone"
        UNLISTED = "unlisted", "Anyone who has its address"
        MEMBERS = "members", "Members only"

    ENDED = (Status.OVER, Status.ABANDONED)

    class SignUps(models.TextChoices):
        OPEN = "open", "Open to anyone"
        INVITATION = "invitation", "By invitation link"
        CLOSED = "closed"

    title = models.CharField(max_length=100)
    slug = models.SlugField("address", unique=True, help_text="The last part of the game’s link.")
    script = models.ForeignKey(Script, models.PROTECT)
    narrators = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="narrated_games")
    # They have no access, but know the secrets.
    former_narrators = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="+")
    status = models.CharField(max_length=10, choices=Status, default=Status.CASTING)
    first_date = models.DateField(
        "first deadline", help_text="Orders for day 1 close on this date, or the next working day."
    )
    zone = models.CharField("time zone", max_length=64, default="America/New_York")
    hour = models.TimeField(default=time(17), help_text="When orders close, in that zone.")
    pace = models.DurationField(default=STANDARD_PACE, help_text="How long an island day takes.")
    weekends = models.BooleanField(
        "weekends count", default=False, help_text="Deadlines fall on Saturdays and Sundays too."
    )
    holidays = models.JSONField(default=list, blank=True)
    autopilot = models.BooleanField(
        default=False,
        help_text="Publish each day on time, without waiting for a narrator’s review.",
    )
    sign_ups = models.CharField("sign-ups", max_length=10, choices=SignUps, default=SignUps.OPEN)
    visibility = models.CharField(
        "who can see it", max_length=10, choices=Visibility, default=Visibility.PUBLIC
    )
    invitation = models.CharField(max_length=32, default=new_code)
    # A practice game is this account's alone. It has no narrators, and no deadlines.
    practice_for = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="practice_games"
    )
    paused_at = models.DateTimeField(null=True)
    commitment = models.CharField(max_length=64, blank=True)
    champion = models.CharField(max_length=100, blank=True)

    objects = _Games.as_manager()

    class Meta:
        ordering = ["-first_date", "slug"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(pace__gt=timedelta(0)), name="pace_is_positive"
            )
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.slug])

    @property
    def is_practice(self) -> bool:
        return self.practice_for_id is not None

    @property
    def calendar(self) -> Calendar:
        holidays = frozenset(map(date.fromisoformat, self.holidays))
        return Calendar(ZoneInfo(self.zone), self.hour, self.pace, holidays, self.weekends)


class FormerAddress(models.Model):
    """An address that a game once had. It still leads there, so no other game can have it."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="former_addresses")
    slug = models.SlugField(unique=True)

    class Meta:
        verbose_name_plural = "former addresses"

    def __str__(self) -> str:
        return self.slug


class Deal(models.Model):
    """The seed, and the scenario as dealt from it. Neither changes once the game has started."""

    game = models.OneToOneField(Game, models.CASCADE)
    seed = models.CharField(max_length=200)
    scenario = models.JSONField()

    def __str__(self) -> str:
        return f"The deal for {self.game}"


class _AppendOnly(models.QuerySet["LogLine"]):
    def update(self, **kwargs: Any) -> NoReturn:
        raise TypeError("The log is never changed.")

    def delete(self) -> NoReturn:
        raise TypeError("The log is never changed.")


class LogLine(models.Model):
    """Something that a narrator did. Lines are only ever added."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="log")
    who = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    when = models.DateTimeField(default=timezone.now)
    what = models.TextField()
    why = models.TextField(blank=True)

    objects = _AppendOnly.as_manager()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.what

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("The log is never changed.")
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("The log is never changed.")
