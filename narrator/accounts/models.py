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
