from django.conf import settings
from django.db import models

from island.models import Character, Day, Game


class Decision(models.Model):
    """Something that a character decided. Rows are added under the game's lock.

    `sequence` is the order of arrival within the day. It tells of others' decisions, so it is
    never shown to a player. With no `entered_by`, the site or the computer decided.
    """

    day = models.ForeignKey(Day, models.CASCADE, related_name="%(class)s_set")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    sequence = models.PositiveIntegerField()
    received_at = models.DateTimeField()
    entered_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )

    class Meta:
        abstract = True
        ordering = ["day_id", "sequence"]
        constraints = [
            models.UniqueConstraint(fields=["day", "sequence"], name="%(class)s_in_turn")
        ]


class Itinerary(Decision):
    """One version of an order that was legal when it came in: a route or a tail.

    The route is its `reading`. The text is evidence, and is never read again.
    """

    text = models.TextField("as typed", blank=True)
    reading = models.TextField("as read", blank=True)
    passed_over = models.JSONField(default=list)
    tail = models.CharField(max_length=100, blank=True)
    dropped = models.BooleanField(default=False)  # by the narrators, when its player left (X3)

    class Meta(Decision.Meta):
        verbose_name_plural = "itineraries"

    def __str__(self) -> str:
        return f"{self.character}’s itinerary for day {self.day.number}"

    @property
    def summary(self) -> str:
        return f"Tail {self.tail}" if self.tail else self.reading


class Submission(models.Model):
    """Something that was sent, and what came of it. With a `code`, some or all was refused."""

    day = models.ForeignKey(Day, models.CASCADE, related_name="submissions")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    text = models.TextField(blank=True)
    received_at = models.DateTimeField()
    entered_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    relayed = models.BooleanField()  # a narrator entered it
    reply_to = models.CharField(max_length=100, blank=True)  # who is yet to hear of its refusal
    for_an_order = models.BooleanField()
    reading = models.TextField(blank=True)  # of what was accepted
    passed_over = models.JSONField(default=list)
    code = models.CharField(max_length=30, blank=True)
    reason = models.TextField(blank=True)

    class Meta:
        ordering = ["received_at", "pk"]

    def __str__(self) -> str:
        return f"What {self.character} sent"


class JointVote(Decision):
    """A member of a circle of tails backs a route, which its `lead` proposed (T5)."""

    lead = models.CharField(max_length=100)
    route = models.TextField()

    def __str__(self) -> str:
        return f"{self.character} backs {self.lead}’s route"


class Accusation(Decision):
    names = models.CharField(max_length=100)

    class Meta(Decision.Meta):
        constraints = [
            *Decision.Meta.constraints,
            models.UniqueConstraint(fields=["character"], name="one_accusation_each"),
        ]

    def __str__(self) -> str:
        return f"{self.character}’s accusation"


class PowerUse(Decision):
    """The murderer's latest stands (P1). With no `ploy`, it takes back those before it."""

    ploy = models.CharField(max_length=20, blank=True)
    at = models.CharField(max_length=8, blank=True)
    to = models.CharField(max_length=8, blank=True)

    def __str__(self) -> str:
        return f"{self.character}’s power"


class Draft(models.Model):
    """A route in the making, which a team shares. It is no order unless the captain has said so."""

    day = models.ForeignKey(Day, models.CASCADE, related_name="drafts")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    text = models.TextField(blank=True)
    # The text that a captain asked to have used if no order comes. Teammates cannot alter it.
    fallback = models.TextField(blank=True)
    # Its `route` and what it `passed_over`, or its `refusal`. Earlier releases kept no reading.
    fallback_as_read = models.JSONField(default=dict)
    use_if_silent = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=0)
    saved_at = models.DateTimeField()
    saved_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")

    class Meta:
        ordering = ["saved_at", "pk"]
        constraints = [models.UniqueConstraint(fields=["day", "character"], name="one_draft_a_day")]

    def __str__(self) -> str:
        return f"{self.character}’s draft"

    @property
    def is_edited_since(self) -> bool:
        """Whether a teammate has changed it since the captain asked to have it used."""
        return self.use_if_silent and self.text != self.fallback


class Review(models.TextChoices):
    """Where some words stand with the narrators. Templates are approved from the start."""

    WAITING = "waiting", "With the narrators"
    APPROVED = "approved"
    RETURNED = "returned", "Sent back"
    WITHDRAWN = "withdrawn"


class Amendable(models.Model):
    """A decision that is changed in place. A narrator's change to it can be withdrawn."""

    # Its fields before each narrator's change since its player's last, or null where it was new.
    earlier = models.JSONField(default=list)

    class Meta:
        abstract = True


class Interrogation(Amendable):
    """Three questions, which go with whichever of the asker's orders stands (T7)."""

    day = models.ForeignKey(Day, models.CASCADE, related_name="interrogations")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    target = models.ForeignKey(Character, models.CASCADE, related_name="+")
    questions = models.JSONField()  # as in a game file
    review = models.CharField(max_length=10, choices=Review)
    feedback = models.TextField(blank=True)
    received_at = models.DateTimeField()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["day", "character"], name="one_interrogation_a_day")
        ]

    def __str__(self) -> str:
        return f"{self.character} interrogates {self.target}"


class Testimony(Amendable):
    """The target's three answers (T8)."""

    interrogation = models.OneToOneField(Interrogation, models.CASCADE)
    answers = models.JSONField()
    lie = models.PositiveSmallIntegerField(null=True)  # the number of an untrue free-text answer
    review = models.CharField(max_length=10, choices=Review)
    feedback = models.TextField(blank=True)
    received_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"The answers, as {self.interrogation}"


class Prompt(models.Model):
    """A fork or a joint route that a day waits for, and in time its answer (S7)."""

    day = models.ForeignKey(Day, models.CASCADE, related_name="prompts")
    key = models.TextField()
    asked = models.ManyToManyField(Character, related_name="prompts")
    fork = models.CharField(max_length=100, blank=True)  # blank for a circle
    question = models.JSONField()
    story = models.JSONField()  # the leader's day so far
    due_at = models.DateTimeField()
    answer = models.JSONField(null=True)  # as in a game file
    answered_at = models.DateTimeField(null=True)
    answered_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["day", "key"], name="asked_once")]

    def __str__(self) -> str:
        return f"The fork “{self.fork}”" if self.fork else "A circle of tails"


class Heartbeat(models.Model):
    """One row: when the tick last ran, and when pages were last on offer. A gap is an outage (K5).

    Either is null until it is first heard from, and is not missed until then.
    """

    at = models.DateTimeField(null=True)
    served_at = models.DateTimeField(null=True)
    down_since = models.DateTimeField(null=True)  # set until both are back

    def __str__(self) -> str:
        return f"Last tick at {self.at}"


class Outage(models.Model):
    """Time that one game has yet to be given back."""

    # With a constraint, one game that was locked would keep the rest from being told.
    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_constraint=False)
    down = models.DateTimeField()
    up = models.DateTimeField()
    of_the_forum = models.BooleanField(default=False)

    class Meta:
        ordering = ["up"]

    def __str__(self) -> str:
        return f"Down from {self.down} to {self.up}"


class ReadMark(models.Model):
    """For a game whose messages wait on a forum until the site fetches them.

    All that were sent before `read_to` have been taken, and no later deadline is acted on (K3).
    """

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="read_mark")
    read_to = models.DateTimeField()

    def __str__(self) -> str:
        return f"Read to {self.read_to}"
