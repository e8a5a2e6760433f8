from django.conf import settings
from django.db import models

from island.models import Seat
from narrator.delivery.models import Message


class Link(models.Model):
    """The Discord user who acts for one of our accounts. One of them may have several guests."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="discord")
    discord_id = models.CharField(max_length=20, blank=True, db_index=True)
    name = models.CharField(max_length=100, blank=True)
    # Until the Discord user has taken a step of their own, the link opens nothing.
    is_accepted = models.BooleanField(default=False)
    code = models.CharField(max_length=20, blank=True, db_index=True)  # shown to its owner
    code_until = models.DateTimeField(null=True)

    wants_messages = models.BooleanField(default=True)
    channel = models.CharField(max_length=20, blank=True)  # for those
    is_unreachable = models.BooleanField(default=False)  # the last of them was refused

    def __str__(self) -> str:
        return f"{self.user} on Discord"


class Interaction(models.Model):
    """A command, or the press of a button. Its id keeps a second delivery from counting."""

    id = models.CharField(primary_key=True, max_length=20)
    discord_id = models.CharField(max_length=20)
    token = models.TextField()  # with which it is answered, for fifteen minutes
    received_at = models.DateTimeField(db_index=True)

    # What the answer is about. The answer itself is a parcel, with this id for its address.
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+")
    message = models.ForeignKey(Message, models.CASCADE, null=True, related_name="+")
    day = models.PositiveSmallIntegerField(null=True)
    text = models.TextField(blank=True)
    to_confirm = models.TextField(blank=True)  # the reading that was offered for the text

    def __str__(self) -> str:
        return f"Interaction {self.id}"
