"""Characters and who plays them. Positions, Stuff and clues follow from the published results."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from island.models.games import Game, new_code
from island.telling.words import item_name


class Character(models.Model):
    """A suspect. Characters own orders and knowledge; accounts reach them through seats."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="characters")
    name = models.CharField(max_length=100)
    item = models.CharField("player’s choice", max_length=100, blank=True)
    computer = models.BooleanField("computer plays", default=False)
    # Someone who plays by forum message, whose decisions the narrators enter.
    forum_player = models.CharField("forum-only player", max_length=100, blank=True)
    # Their forum name goes here instead once they play on the site, by way of a personal link.
    forum_alias = models.CharField(max_length=100, blank=True, editable=False)
    # Accounts that were signed in where this part's personal link was open. They know its secrets.
    seen_by = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="+", editable=False)
    # Seeds a computer player's choices, which must never come from the game's own seed.
    whim = models.CharField(max_length=32, default=new_code)
    position = models.CharField(max_length=8, blank=True)
    written_out = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["game", "name"], name="one_of_each_name")]

    def __str__(self) -> str:
        return self.name

    def get_item_display(self) -> str:
        """By the standard game's names. `item_name` takes a setting, for any other's."""
        return item_name(self.item)

    @property
    def forum_name(self) -> str:
        """Who its player is on the forum, whether they play by message or have used their link."""
        return self.forum_player or self.forum_alias


class Seat(models.Model):
    """An account's access to a character, for a time. A team's captain makes its decisions."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="seats")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="seats")
    captain = models.BooleanField(default=True)
    taken_at = models.DateTimeField(default=timezone.now)
    left_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-captain", "pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["character", "user"], condition=models.Q(left_at=None), name="seated_once"
            ),
            models.UniqueConstraint(
                fields=["character"],
                condition=models.Q(left_at=None, captain=True),
                name="one_captain",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.user} as {self.character}"


class SignInLink(models.Model):
    """Gives a character to whoever uses it first. Only a hash of its code is kept."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="sign_in_link")
    code_hash = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    # With nobody named here, it ends when any narrator leaves.
    issued_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )

    def __str__(self) -> str:
        return f"A sign-in link for {self.character}"


class PersonalLink(models.Model):
    """A forum player's way into one character, for the whole game. Only a hash of its code is kept.

    Its guest account has the seat from when it is opened until it is withdrawn.
    """

    character = models.OneToOneField(Character, models.CASCADE, related_name="personal_link")
    player = models.CharField(max_length=100)  # the forum name that it was made for
    guest = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    salt = models.CharField(max_length=32)
    code_hash = models.CharField(max_length=64, blank=True, db_index=True)  # "" once withdrawn
    issued_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    issued_at = models.DateTimeField()
    opened_at = models.DateTimeField(null=True)
    # Kept from allauth, which would reset passwords there and let no account have the same.
    address = models.EmailField(blank=True)
    new_address = models.EmailField(blank=True)  # not yet confirmed

    def __str__(self) -> str:
        return f"The personal link for {self.character}"


class Entry(models.Model):
    """A sign-up. Earlier ones are cast first; a teammate's follows the one who started the team."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="entries")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    preferences = models.JSONField(default=list)
    team = models.ForeignKey("self", models.SET_NULL, null=True, related_name="teammates")
    team_code = models.CharField(max_length=32, default=new_code)

    class Meta:
        verbose_name_plural = "entries"
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_entry_each")]

    def __str__(self) -> str:
        return f"{self.user}’s entry"


class Note(models.Model):
    """A line in a character's notebook. Notes are added, not edited, so teammates never collide."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="notes")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    key = models.CharField(
        max_length=32, default=new_code
    )  # pages use this: ids would count others' notes
    text = models.TextField()
    made_at = models.DateTimeField()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.text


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
