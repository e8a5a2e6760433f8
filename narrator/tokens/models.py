from django.conf import settings
from django.db import models
from django.utils import timezone

from island.models import Game
from island.models.games import new_code


class Token(models.Model):
    """It plays as its user or, with a `game`, narrates that one. Only a hash of it is kept."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="+")
    name = models.CharField(max_length=60)
    key = models.CharField(max_length=32, unique=True, default=new_code)  # by which pages name it
    code_hash = models.CharField(max_length=64, unique=True)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class Answer(models.Model):
    """What a request with an idempotency key was told, so that a repeat can be told the same."""

    token = models.ForeignKey(Token, models.CASCADE, related_name="answers")
    key = models.CharField(max_length=200)
    request_hash = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField(null=True)  # none, while it is being worked on
    body = models.TextField(blank=True)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["token", "key"], name="answered_once")]

    def __str__(self) -> str:
        return f"The answer to {self.key}"
