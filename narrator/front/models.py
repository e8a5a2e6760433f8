from django.conf import settings
from django.db import models

from island.models import Game


class HiddenRecord(models.Model):
    """Says that only its owner may see an account's record."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="hidden_record"
    )

    def __str__(self) -> str:
        return f"{self.user}’s record is hidden"


class Prediction(models.Model):
    """Who a redshirt thinks did it. Nobody else may learn of it until the game is over."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="predictions")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="predictions")
    names = models.CharField(max_length=100)
    day = models.PositiveSmallIntegerField()  # the first whose bulletin had yet to come out
    worth = models.PositiveSmallIntegerField()  # in points, if it is right
    sealed_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_prediction_each")]

    def __str__(self) -> str:
        return f"{self.user}’s prediction"
