from django.db import models

from island.models import Game


class Finale(models.Model):
    """What narrators have made public of a game that is over. With no row, nothing."""

    game = models.OneToOneField(Game, models.CASCADE)
    cut_open = models.BooleanField(null=True)  # empty until narrators have decided
    # Whether its sealed inputs hold private words. Finding out is slow, so it is done once.
    has_private_words = models.BooleanField(null=True)
    # The game file may be downloaded although its sealed inputs hold private words.
    words_released = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"The finale of {self.game}"
