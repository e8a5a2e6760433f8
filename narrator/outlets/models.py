from django.db import models
from django.utils import timezone

from island.leases import Leased
from island.models import Game, Narration, Revision


class Outlet(Leased):
    """A topic or channel that gets one game's bulletins."""

    class Service(models.TextChoices):
        DISCOURSE = "discourse"
        DISCORD = "discord"

    game = models.ForeignKey(Game, models.CASCADE, related_name="outlets")
    service = models.CharField(max_length=10, choices=Service)
    address = models.CharField(max_length=400)  # never with the secret in it
    username = models.CharField(max_length=60, blank=True)
    secret = models.CharField(max_length=200)
    longest = models.PositiveIntegerField()  # characters in one post
    with_map = models.BooleanField(default=True)
    is_new_user = models.BooleanField(default=False)  # at Discourse's trust level 0, when last told

    # Whoever holds the lease is alone in queueing and sending this outlet's posts.
    leased_until = models.DateTimeField(null=True)
    quiet_from = models.DateTimeField(null=True)
    quiet_until = models.DateTimeField(null=True)  # the service's wish, which a retry respects
    retry_at = models.DateTimeField(null=True)
    failures = models.PositiveIntegerField(default=0)
    last_error = models.TextField(blank=True)
    stopped = models.BooleanField(default=False)  # until a narrator puts it right

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["game", "address"], name="one_outlet_at_an_address")
        ]

    def __str__(self) -> str:
        kind = "topic" if self.service == self.Service.DISCOURSE else "webhook"
        number = self.address.rpartition("/")[2].replace("?thread_id=", ", thread ")
        return f"{self.get_service_display()} {kind} {number}"


class Post(models.Model):
    """Stored whole before any of it is sent. It goes out in as many parts as it needs."""

    class Kind(models.TextChoices):
        BULLETIN = "bulletin"
        VERDICTS = "verdicts"
        CORRECTION = "correction"
        WITHDRAWAL = "withdrawal"
        TEST = "test"

    class Status(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        CANCELLED = "cancelled"
        NEEDLESS = "needless"  # older than the outlet, told in another post, or with nothing to say

    outlet = models.ForeignKey(Outlet, models.CASCADE, related_name="posts")
    kind = models.CharField(max_length=10, choices=Kind)
    revision = models.ForeignKey(Revision, models.CASCADE, null=True, related_name="+")
    correction = models.ForeignKey(Narration, models.CASCADE, null=True, related_name="+")
    title = models.CharField(max_length=100, blank=True)
    pieces = models.JSONField(default=list)  # see island.posts.splitting
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING, db_index=True)
    made_at = models.DateTimeField(default=timezone.now)

    pieces_sent = models.PositiveIntegerField(default=0)
    parts_sent = models.PositiveIntegerField(default=0)
    upload = models.CharField(max_length=100, blank=True)  # Discourse's name for the map
    unsure = models.BooleanField(default=False)  # the next part went out, and got no answer
    note = models.CharField(max_length=200, blank=True)
    sent_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["outlet", "kind", "revision"],
                condition=models.Q(correction=None),
                name="one_post_of_a_revision",
            ),
            models.UniqueConstraint(
                fields=["outlet", "correction"], name="one_post_of_a_correction"
            ),
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def text(self) -> str:
        return "".join(self.pieces).strip()
