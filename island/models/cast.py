"""Characters and who plays them. Positions, Stuff and clues follow from the published results."""

import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

from island.models.games import Game
from island.rules.scenario import PLAYERS_CHOICE
from island.telling.words import item_name


def new_whim() -> str:
    return secrets.token_hex(16)


class Character(models.Model):
    """A suspect. Characters own orders and knowledge; accounts reach them through seats."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="characters")
    name = models.CharField(max_length=100)
    item = models.CharField(
        "player’s choice",
        max_length=20,
        blank=True,
        choices=[(item.value, item_name(item)) for item in PLAYERS_CHOICE],
    )
    computer = models.BooleanField("computer plays", default=False)
    # Seeds a computer player's choices, which must never come from the game's own seed.
    whim = models.CharField(max_length=32, default=new_whim)
    position = models.CharField(max_length=8, blank=True)
    written_out = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["game", "name"], name="one_of_each_name")]

    def __str__(self) -> str:
        return self.name


class Seat(models.Model):
    """An account's access to a character, for a time."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="seats")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="seats")
    taken_at = models.DateTimeField(default=timezone.now)
    left_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["character", "user"], condition=models.Q(left_at=None), name="seated_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.user} as {self.character}"


class Stuff(models.Model):
    character = models.ForeignKey(Character, models.CASCADE, related_name="stuff")
    item = models.CharField(max_length=100)
    count = models.PositiveIntegerField()

    class Meta:
        verbose_name_plural = "stuff"
        ordering = ["character", "item"]
        constraints = [models.UniqueConstraint(fields=["character", "item"], name="items_stack")]

    def __str__(self) -> str:
        return item_name(self.item)


class Clue(models.Model):
    clears = models.OneToOneField(Character, models.CASCADE, related_name="clue")
    at = models.CharField("square", max_length=8)
    text = models.TextField(blank=True)
    holders = models.ManyToManyField(Character, related_name="clues_held")

    class Meta:
        ordering = ["clears"]

    def __str__(self) -> str:
        return f"The clue that clears {self.clears}"
