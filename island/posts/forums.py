"""The kinds of forum: the markup of each, and how much it takes at once."""

from collections.abc import Iterable
from dataclasses import dataclass

from island.posts.blocks import Block
from island.posts.formats import FORMATS
from island.posts.splitting import split


@dataclass(frozen=True, slots=True)
class Forum:
    label: str
    format: str
    longest_post: int | None
    longest_message: int | None

    def __str__(self) -> str:
        markup, post, message = FORMATS[self.format].label, self.longest_post, self.longest_message
        limits = [f"{post:,} characters to a post"] if post else []
        limits += [f"{message:,} to a private message"] if message and message != post else []
        return f"{self.label} ({', '.join([markup, *limits])})"

    def parts(self, post: Iterable[Block], *, private: bool) -> list[str]:
        longest = self.longest_message if private else self.longest_post
        return split(post, FORMATS[self.format], longest)


OTHER = "other"
# The limits are each program's defaults. Until a game names its forum, it has the last of these.
FORUMS = {
    "discord": Forum("Discord", "markdown", 2000, 2000),
    "discourse": Forum("Discourse", "markdown", 32_000, 32_000),
    "phpbb": Forum("phpBB", "bbcode", 60_000, 60_000),
    "vbulletin": Forum("vBulletin", "bbcode", 10_000, 5000),
    "xenforo": Forum("XenForo", "bbcode", 10_000, 10_000),
    "text": Forum("Plain text or mail", "text", None, None),
    OTHER: Forum("Another forum", "bbcode", 10_000, 10_000),
}
