import uuid
from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone

from island.leases import Leased
from island.models.cast import Character
from island.models.games import Game
from island.rules.inputs import Power


class Day(Leased):
    """One island day's cycle. Only narrators may tell the `RESOLVING` statuses apart."""

    class Status(models.TextChoices):
        SCHEDULED = "scheduled"
        OPEN = "open", "Taking orders"
        CLOSED = "closed", "Being resolved"
        HELD = "held", "Waiting for forum messages"
        WAITING = "waiting", "Waiting on forks"
        REVIEW = "review", "In review"
        PUBLISHED = "published"
        SETTLED = "settled"
        UNPLAYED = "unplayed"

    RESOLVING = (Status.HELD, Status.CLOSED, Status.WAITING, Status.REVIEW)
    UNDER_WAY = (Status.OPEN, *RESOLVING)
    OUT = (Status.PUBLISHED, Status.SETTLED)

    game = models.ForeignKey(Game, models.CASCADE, related_name="days")
    number = models.PositiveSmallIntegerField()
    status = models.CharField(
        max_length=10, choices=Status, default=Status.SCHEDULED, db_index=True
    )
    orders_due = models.DateTimeField()
    forks_due = models.DateTimeField()
    results_due = models.DateTimeField()
    answers_due = models.DateTimeField()
    closes_at = models.DateTimeField()

    resolution = models.OneToOneField("Revision", models.RESTRICT, null=True, related_name="+")
    settlement = models.OneToOneField("Revision", models.RESTRICT, null=True, related_name="+")
    # Every resolution that has been published. Any other was only ever seen by narrators (X6).
    issued: "models.ManyToManyField[Revision, Any]" = models.ManyToManyField(
        "Revision", related_name="+"
    )
    # Set when the cycle has closed but forum messages may still have to be entered.
    held_until = models.DateTimeField(null=True)
    approved = models.BooleanField(default=False)
    published_at = models.DateTimeField(null=True)  # it stays set through a rollback

    # No job is queued for this day before `leased_until`: one is under way, or has just failed.
    leased_until = models.DateTimeField(null=True)
    failures = models.PositiveIntegerField(default=0)
    last_error = models.TextField(blank=True)

    class Meta:
        ordering = ["game_id", "number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_of_each_day")]

    def __str__(self) -> str:
        return f"{self.game}, day {self.number}"

    @property
    def wants_review(self) -> bool:
        """Its results will not go out until a narrator approves them."""
        by_itself = self.approved or (self.game.autopilot and not self.published_at)
        return self.status in self.RESOLVING and not by_itself


class Revision(models.Model):
    """One run of the engine. Pages read these and never replay, so none is ever changed."""

    class Stage(models.TextChoices):
        RESOLVED = "resolved"
        SETTLED = "settled"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    day = models.ForeignKey(Day, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    stage = models.CharField(max_length=10, choices=Stage)
    engine_version = models.PositiveSmallIntegerField()
    inputs = models.JSONField()
    outcome = models.TextField()  # JSON, as text because PostgreSQL would reorder the cast
    digest = models.CharField(max_length=64)
    made_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["day", "number"], name="one_of_each_revision")
        ]

    def __str__(self) -> str:
        return f"{self.day}, revision {self.number}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("A revision is never changed. Make a new one.")
        super().save(*args, **kwargs)


class Ruling(models.Model):
    """A narrator's exemption or overruling (X1, X2).

    While a day is being resolved, players go on seeing its dawn as it was (X6). So a ruling that
    is made then is `held_back`, and one that they have seen stays, `withdrawn`, until the results.
    """

    day = models.ForeignKey(Day, models.CASCADE, related_name="rulings")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=20, choices=[(power.value, power.value) for power in Power])
    value = models.CharField(max_length=100, blank=True)
    reason = models.TextField(max_length=2000)
    made_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)
    held_back = models.BooleanField(default=False)
    withdrawn = models.BooleanField(default=False)
    # Those whose decisions have had to allow for it since, and so see it as it will be played.
    told = models.JSONField(default=list)
    # People's answers at forks and in circles that it outdated, in Django's JSON, to be put back.
    outdated = models.TextField(blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.character}: {self.kind} {self.value}".strip()

    def shows_to(self, name: str | None) -> bool:
        return not (self.withdrawn if name in self.told else self.held_back)


class Narration(models.Model):
    """The narrators' own words, added to one character's results or, with none, to the bulletin."""

    day = models.ForeignKey(Day, models.CASCADE, related_name="narrations")
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    text = models.TextField()
    is_correction = models.BooleanField(default=False)  # added after the results went out
    fixes = models.ManyToManyField(Ruling, related_name="+")  # what a correction does at next dawn

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Correction: {self.text}" if self.is_correction else self.text


class Sighting(models.Model):
    """When a player first opened a page of one revision's results, or was sent them."""

    BY_MAIL, BY_BOT = "mail", "bot"

    revision = models.ForeignKey(Revision, models.CASCADE, related_name="sightings")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    page = models.CharField(max_length=20)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["at", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["revision", "user", "page"], name="first_seen_once")
        ]

    def __str__(self) -> str:
        sent = {self.BY_MAIL: "was mailed the results", self.BY_BOT: "was sent the results"}
        saw = sent.get(self.page, f"read the {self.page}")
        return f"{self.user} ({self.character}) {saw}"


class Notice(models.Model):
    """Something that one character must be told, or with no character, everyone."""

    class Kind(models.TextChoices):
        NEWS = "news"  # the only kind that is also shown on Today
        START = "start"
        RESULTS = "results"
        FORK = "fork"
        QUESTIONS = "questions"
        VERDICT = "verdict"
        SCENE = "scene"
        MESSAGE = "message"
        REMINDER = "reminder"
        DESK = "desk"  # for the game's narrators, and nobody else

    class About(models.TextChoices):
        """What a notice asks for. Once that is no longer wanted, the notice is not mailed."""

        # Of a character. Each value names the page of the day on which it is given.
        ORDERS = "itinerary"
        CHOICE = "choice"
        QUESTIONS = "questions"
        ANSWERS = "answers"
        # Of the narrators
        REVIEW = "review"
        REPAIR = "repair"

    class Cause(models.TextChoices):
        """For news that later events can outdate."""

        MOVED = "moved"  # a deadline, which its text names
        WITHDRAWN = "withdrawn"
        PAUSED = "paused"
        RESUMED = "resumed"
        VOIDED = "voided"  # an order
        CAST = "cast"  # its account's place in the cast

    game = models.ForeignKey(Game, models.CASCADE, related_name="notices")
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.NEWS)
    link = models.CharField(max_length=300, blank=True)  # a path on this site
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    # With this it is for that account alone, whether or not it has a part.
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+"
    )
    text = models.TextField()
    made_at = models.DateTimeField()
    day = models.ForeignKey(Day, models.CASCADE, null=True, related_name="notices")
    about = models.CharField(max_length=10, choices=About, blank=True)
    cause = models.CharField(max_length=10, choices=Cause, blank=True)
    withdrawn = models.BooleanField(default=False)  # it leaves every inbox, and is not mailed
    swept = models.BooleanField(default=False)  # it has been put in its readers' inboxes

    class Meta:
        ordering = ["-pk"]
        indexes = [models.Index(fields=["id"], condition=models.Q(swept=False), name="unswept")]

    def __str__(self) -> str:
        return self.text
