from django.conf import settings
from django.db import models

from island.models import Character, Game
from island.models.games import new_code
from island.posts.forums import FORUMS, Forum


class PlainIds(models.Model):
    """How far one kind of row had got while addresses held ids. Those addresses still work."""

    model = models.CharField(primary_key=True, max_length=100)
    last = models.PositiveBigIntegerField()

    class Meta:
        verbose_name_plural = "plain ids"

    def __str__(self) -> str:
        return f"{self.model}, up to {self.last}"


class ForumChoice(models.Model):
    """Where a game's posts are pasted. Whatever is left empty is as that kind of forum has it."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    kind = models.CharField(max_length=20)  # one of island.posts.forums.FORUMS
    format = models.CharField(max_length=20, blank=True)
    longest_post = models.PositiveIntegerField(null=True)
    longest_message = models.PositiveIntegerField(null=True)

    def __str__(self) -> str:
        return self.forum.label

    @property
    def forum(self) -> Forum:
        usual = FORUMS[self.kind]
        post = self.longest_post or usual.longest_post
        has_one_limit = usual.longest_message == usual.longest_post
        message = self.longest_message or (post if has_one_limit else usual.longest_message)
        return Forum(usual.label, self.format or usual.format, post, message)


class Sent(models.Model):
    """A message that a narrator has carried, or begun to. With no character, it was public."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    # Pages use this: ids would count the forks of other narrators' games.
    key = models.CharField(max_length=32, unique=True, default=new_code)
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    forum_player = models.CharField(max_length=100, blank=True)
    subject = models.TextField()
    topics = models.JSONField()  # the version of each that it told of, by key
    parts = models.JSONField()  # none, if the narrator passed it over
    parts_sent = models.PositiveIntegerField(default=0)
    sent_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    sent_at = models.DateTimeField()
    is_whole = models.BooleanField(default=False)  # so that lists need not load the parts

    class Meta:
        verbose_name_plural = "sent"
        ordering = ["sent_at", "pk"]

    def __str__(self) -> str:
        return f"{self.subject}, to {self.forum_player or 'the game’s thread'}"
