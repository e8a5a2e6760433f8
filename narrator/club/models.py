from django.db import models


class Club(models.Model):
    """How the site greets people. It is one row, in the database so that a backup has it."""

    welcome = models.TextField(blank=True)
    logo = models.BinaryField(default=b"")  # a PNG of our own making

    def __str__(self) -> str:
        return "The club"
