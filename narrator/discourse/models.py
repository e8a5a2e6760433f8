from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from island.leases import Leased
from island.models import Game, Seat
from island.models.games import new_code


class Bot(Leased):
    """One account on one forum. All the games that use it share its reading of its messages."""

    # Whoever holds the lease is alone in reading and writing as this account.
    leased_until = models.DateTimeField(null=True)

    forum = models.CharField(max_length=400)
    account = models.BigIntegerField()  # the forum's id for it
    username = models.CharField(max_length=60)
    key = models.CharField(max_length=200, blank=True)  # forgotten while no game uses it
    longest = models.PositiveIntegerField()  # characters in one post
    is_staff = models.BooleanField(default=False)  # and so is not made to wait between posts

    # Every post up to `newest` is stored. Older pages are read over and over, for edits: a round
    # began at `round_began`, when `round_top` was the latest post, and has come to `round_before`.
    newest = models.BigIntegerField(default=0)
    round_began = models.DateTimeField(null=True)
    round_top = models.BigIntegerField(default=0)
    round_before = models.BigIntegerField(default=0)

    read_at = models.DateTimeField(default=timezone.now)  # the last time that it worked
    next_read = models.DateTimeField(default=timezone.now)
    next_post = models.DateTimeField(default=timezone.now)
    next_thread = models.DateTimeField(default=timezone.now)
    down_since = models.DateTimeField(null=True)
    last_error = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["forum", "account"], name="one_of_each_bot")]

    def __str__(self) -> str:
        return f"{self.username} at {self.forum}"


class Connection(models.Model):
    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    bot = models.ForeignKey(Bot, models.CASCADE, related_name="connections")

    def __str__(self) -> str:
        return f"{self.game}, by {self.bot}"


class ThreadQuerySet(models.QuerySet["Thread"]):
    def current(self) -> "ThreadQuerySet":
        """Those of somebody who has a seat in a game that their bot serves."""
        served = Connection.objects.filter(
            bot=OuterRef("bot"), game=OuterRef("seat__character__game")
        )
        return self.filter(Exists(served), is_closed=False, seat__left_at=None)

    def playing(self) -> "ThreadQuerySet":
        """Those whose replies are a player's, whether or not secrets may go to them."""
        return self.current().filter(proof="", seat__user__is_active=True)

    def private(self) -> "ThreadQuerySet":
        return self.playing().filter(trouble="")


class Thread(models.Model):
    """The bot's topic with one forum user. With no seat, nothing in it reaches a game."""

    bot = models.ForeignKey(Bot, models.CASCADE, related_name="threads")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    key = models.CharField(max_length=32, unique=True, default=new_code)  # its parcels' address
    account = models.BigIntegerField()  # the forum's id for its player
    username = models.CharField(max_length=60)
    topic = models.BigIntegerField(null=True)  # once the first post is made
    made_at = models.DateTimeField(default=timezone.now)
    # A player who names their own forum account must first send this code from it.
    proof = models.CharField(max_length=20, blank=True)
    by_narrators = models.BooleanField(default=False)  # they named the account
    is_closed = models.BooleanField(default=False)  # until it is opened again on purpose
    trouble = models.CharField(max_length=200, blank=True)  # why no secret goes to it any more
    wants_checking = models.BooleanField(default=False)  # somebody may have joined it

    objects = ThreadQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["bot", "topic"], name="one_thread_of_a_topic"),
            models.UniqueConstraint(
                fields=["seat"], condition=Q(is_closed=False), name="one_thread_of_a_seat"
            ),
        ]

    def __str__(self) -> str:
        return f"The thread with {self.username}"

    @property
    def url(self) -> str:
        return f"{self.bot.forum}/t/{self.topic}" if self.topic else ""


class Reply(models.Model):
    """A player's post as it was first seen. An edit is another row, with the same `post`."""

    thread = models.ForeignKey(Thread, models.CASCADE, related_name="replies")
    post = models.BigIntegerField(db_index=True)
    version = models.PositiveIntegerField()
    digest = models.CharField(max_length=64)  # of the whole text, as the forum has it
    text = models.TextField()
    sent_at = models.DateTimeField()  # by the forum's clock, less any error in it
    editor = models.CharField(max_length=60, blank=True)  # if these are somebody else's words
    is_answered = models.BooleanField(default=False)
    is_aside = models.BooleanField(default=False)  # it tried to decide nothing
    to_confirm = models.TextField(blank=True)  # the reading that was offered for it

    class Meta:
        verbose_name_plural = "replies"
        ordering = ["sent_at", "pk"]
        indexes = [models.Index(fields=["id"], condition=Q(is_answered=False), name="unanswered")]

    def __str__(self) -> str:
        return f"Post {self.post}"
