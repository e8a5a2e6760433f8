from datetime import datetime

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.safestring import SafeString

from island.models import Character, Day, Game, Notice, Revision
from island.models.games import new_code
from itineraries.models import Prompt
from theatre.markup import as_html, as_words, cleaned

POSTS_A_PAGE = 25


def _shown(html: str, text: str) -> SafeString:
    """Cleaned again, which is quick, since a row may have come from anyone's backup."""
    return cleaned(html) if html else as_html(text)


class Thread(models.Model):
    """A scene, a talk on the open set, or something private. `readers` says who may see which."""

    class Kind(models.TextChoices):
        SCENE = "scene"
        OPEN = "open", "Open set"
        PRIVATE = "private"  # its cast and the narrators
        REPORT = "report"  # one account and the narrators: a teammate may be what it is about

    PUBLIC = (Kind.SCENE, Kind.OPEN)

    game = models.ForeignKey(Game, models.CASCADE, related_name="threads")
    # Pages use this: ids would count other people's private threads.
    key = models.CharField(max_length=32, unique=True, default=new_code)
    kind = models.CharField(max_length=10, choices=Kind)
    title = models.CharField(max_length=200)
    prompt = models.TextField(blank=True)
    # The prompt as it was rendered when written: for pages, and for messages.
    prompt_html = models.TextField(blank=True)
    prompt_words = models.TextField(blank=True)
    cast = models.ManyToManyField(Character, related_name="threads")
    started_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    started_at = models.DateTimeField()

    cue = models.TextField(blank=True)  # the key of the suggestion that a scene was staged from
    prepared = models.PositiveIntegerField(null=True)  # which of the scenario's scenes, from 0
    # A scene that tells of a day is seen only while the results that it was opened with are out.
    tells_of = models.ForeignKey(Day, models.CASCADE, null=True, related_name="scenes")
    revision = models.ForeignKey(Revision, models.CASCADE, null=True, related_name="+")

    # Posting ends at a set time, with a day's cycle, or when a circle of tails has decided.
    closes_at = models.DateTimeField(null=True)
    closes_with = models.ForeignKey(Day, models.CASCADE, null=True, related_name="+")
    circle = models.OneToOneField(Prompt, models.SET_NULL, null=True, related_name="thread")
    of_a_circle = models.BooleanField(default=False)
    locked = models.BooleanField(default=False)
    hidden = models.BooleanField(default=False)

    length = models.PositiveIntegerField(default=0)
    touched_at = models.DateTimeField()

    class Meta:
        ordering = ["-touched_at", "-pk"]
        indexes = [models.Index(fields=["game", "kind"])]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("thread", args=[self.game.slug, self.key])

    @property
    def body(self) -> SafeString:
        return _shown(self.prompt_html, self.prompt)

    @property
    def words(self) -> str:
        return self.prompt_words or as_words(self.prompt)

    def url_of(self, number: int) -> str:
        return f"{self.get_absolute_url()}?page={(number - 1) // POSTS_A_PAGE + 1}#post-{number}"

    @property
    def notices(self) -> models.QuerySet[Notice]:
        """What players have been told of it. Each names it, so must not outlast their access."""
        players = ~models.Q(character=None) | models.Q(kind=Notice.Kind.SCENE)
        return self.game.notices.filter(players, link__contains=f"/{self.key}/")

    @property
    def is_public(self) -> bool:
        return self.kind in self.PUBLIC

    @property
    def is_waiting(self) -> bool:
        """For its day's results, before which it would give them away."""
        day = self.tells_of
        return bool(day and (day.status not in Day.OUT or day.resolution_id != self.revision_id))

    @property
    def deadline(self) -> datetime | None:
        return self.closes_with.closes_at if self.closes_with else self.closes_at

    def is_open(self, now: datetime) -> bool:
        if self.locked or self.hidden or self.is_waiting:
            return False
        if self.of_a_circle:
            return bool(self.circle and not self.circle.answered_at)
        return not self.has_run_out(now)

    def has_run_out(self, now: datetime) -> bool:
        if self.closes_with and self.closes_with.status in (
            Day.Status.SETTLED,
            Day.Status.UNPLAYED,
        ):
            return True  # narrators can close a cycle early
        return bool(self.deadline and self.deadline <= (self.game.paused_at or now))


class Post(models.Model):
    """Never edited, and kept when removed, so that narrators can judge what was really said."""

    class Voice(models.TextChoices):
        PLAYER = "player"
        REDSHIRT = "redshirt"
        NARRATOR = "narrator"
        STAND_IN = "stand-in", "Voiced by a narrator"

    thread = models.ForeignKey(Thread, models.CASCADE, related_name="posts")
    number = models.PositiveIntegerField()
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    voice = models.CharField(max_length=10, choices=Voice)
    speaker = models.CharField(max_length=150)
    text = models.TextField()
    html = models.TextField(blank=True)  # the text, rendered when it was posted
    made_at = models.DateTimeField()
    flagged = models.BooleanField(default=False)  # sent despite a warning, and not yet looked at
    removed_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["thread", "number"], name="posts_in_turn")]
        indexes = [models.Index(fields=["author", "made_at"])]

    def __str__(self) -> str:
        return f"{self.speaker}’s post {self.number} in “{self.thread}”"

    def get_absolute_url(self) -> str:
        return self.thread.url_of(self.number)

    @property
    def body(self) -> SafeString:
        return _shown(self.html, self.text)


class Bookmark(models.Model):
    """How many of a thread's posts an account has been shown."""

    thread = models.ForeignKey(Thread, models.CASCADE, related_name="bookmarks")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    read = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["thread", "user"], name="one_bookmark_each")]

    def __str__(self) -> str:
        return f"{self.user} has read {self.read} of “{self.thread}”"


class Gag(models.Model):
    """Keeps an account from posting in public. It can still write to the narrators."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="gags")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="gagged_once")]

    def __str__(self) -> str:
        return f"{self.user} is silenced"


class VictimSeat(models.Model):
    """An account's time as the victim (X5). Every `Character` is a suspect, so this is not one."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="victim_seats")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    taken_at = models.DateTimeField()
    left_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["game"], condition=models.Q(left_at=None), name="one_victim"
            )
        ]

    def __str__(self) -> str:
        return f"{self.user} as the victim"


class Curtain(models.Model):
    """Says that a settled day's verdicts have been given their scenes."""

    day = models.OneToOneField(Day, models.CASCADE, primary_key=True)

    def __str__(self) -> str:
        return f"The curtain on {self.day}"


class Poll(models.Model):
    """The vote for Best Actor (X4)."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    finale_at = models.DateTimeField()
    closes_at = models.DateTimeField()
    announced = models.BooleanField(default=False, db_index=True)

    def __str__(self) -> str:
        return f"Best Actor in {self.game}"


class Ballot(models.Model):
    """An account's, or one that a narrator entered for whoever plays a character by message."""

    poll = models.ForeignKey(Poll, models.CASCADE, related_name="ballots")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    names = models.CharField(max_length=100)  # not a `Character`: the victim is eligible

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["poll", "user"], name="one_ballot_each"),
            models.UniqueConstraint(fields=["poll", "character"], name="one_ballot_by_message"),
        ]

    def __str__(self) -> str:
        return f"{self.user or self.character}’s ballot"
