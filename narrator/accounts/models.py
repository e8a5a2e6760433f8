from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    zone = models.CharField("time zone", max_length=64, blank=True)
    # Where this account last reached the site, for links in its mail when NARRATOR_URL is not set.
    origin = models.CharField(max_length=100, blank=True, editable=False)
    # Of an account from before addresses were confirmed: where its password resets used to go.
    reset_address = models.EmailField(blank=True, editable=False)
    # It holds a personal link's seat, and can neither sign in nor be cast anywhere else.
    is_guest = models.BooleanField(default=False, editable=False)
    # Deleted or anonymised. The row stays, under a name that is nobody's, for its games' sake.
    is_erased = models.BooleanField(default=False, editable=False)


class Invitation(models.Model):
    """Lets people sign up where that is by invitation. Only a hash of its code is kept."""

    note = models.CharField("who it is for", max_length=100)
    code_hash = models.CharField(max_length=64, unique=True)
    uses_left = models.PositiveSmallIntegerField()
    expires_at = models.DateTimeField()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.note
