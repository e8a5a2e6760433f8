from django.conf import settings
from django.db import models
from django.utils import timezone

from island.models.games import new_code


class Device(models.Model):
    """A browser that has asked for notifications. It may have asked for several accounts."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    key = models.CharField(max_length=32, unique=True, default=new_code)  # its parcels' address
    endpoint = models.CharField(max_length=2000)
    public_key = models.CharField(max_length=100)
    secret = models.CharField(max_length=50)
    added_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["user", "endpoint"], name="subscribed_once")]

    def __str__(self) -> str:
        return f"A device of {self.user}’s"
