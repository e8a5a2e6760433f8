"""All that leaves the site unasked: mail, posts to outlets, and what narrators paste to a forum."""

import re
from collections import Counter
from hashlib import sha256

from django.urls import reverse
from django.utils import timezone

from narrator.desk import outbox
from narrator.outlets.tasks import sweep
from tests.secrecy.twins import unsealed
from tests.secrecy.viewers import PLAYERS
from tests.secrecy.world import VIEWERS

ADDRESSES = {f"{who.lower()}@example.org": kind for kind, who in VIEWERS.items() if who}
RANDOM = re.compile(r'<[0-9a-f]{32}@|boundary="=+\d+=+"')


class Listener:
    """An observer for `differences`. Each message is kept with the moment at which it arrived.

    It listens for as long as another observer, `play`, plays, and adds to what that one saw.
    """

    def __init__(self, post, services, play):
        self.post, self.services, self.play = post, services, play

    def __call__(self, world):
        self.world, self.heard, self.counts = world, {}, Counter()
        self.outlets = {name: make() for name, make in self.services.items()}
        world.after_each_sweep = self._listen
        seen = self.play(world)
        world.wait(1)
        return seen | self.heard

    def _listen(self):
        if not self.world.game.outlets.exists():
            for service in self.outlets.values():
                self.world.at_desk("game_outlets", self.world.game, with_map="on", **service.form)
        sweep()
        for name, service in self.outlets.items():
            for post in service.posts[self.counts[name] :]:
                self._keep(name, post["text"], f"picture {_fingerprint(post['map'])}")
        while self.post.arrived:
            mail = self.post.arrived.pop(0)
            head = [RANDOM.sub("", f"{name}: {value}") for name, value in mail.items()]
            parts = [part.get_content() for part in mail.walk() if not part.is_multipart()]
            for kind in filter(None, map(ADDRESSES.get, mail.recipients)):
                self._keep(kind, f"recipients {mail.recipients}", *head, *parts)

    def _keep(self, reader, *lines):
        self.counts[reader] += 1
        said = "\n".join([f"sent {timezone.now()}", *lines])
        self.heard[reader, self.counts[reader]] = unsealed(said, self.world.seals())


def pasted(world, stage):
    """The desk's posts for the public and for each viewer, and its picture of the night."""
    narrator, names, seen = world.clients["narrator"], {VIEWERS[kind] for kind in PLAYERS}, {}
    days = world.game.days
    pages = [("day_forum", day) for day in days.exclude(status__in=("scheduled", "settled"))]
    if stage == "day 1 open":
        pages.append(("game_dossiers", world.game))
    if stage == "day 2 open":
        pages.append(("day_forum", world.day(1)))
    for page, row in pages:
        shown = narrator.get(reverse(f"admin:island_{page}", args=[row.pk])).context
        posts = [*shown.get("bulletin", ()), *shown.get("opening", ())]
        posts += [each.post for each in shown["letters"] if each.character.name in names]
        seen["forum", page, row.pk] = unsealed("\n".join(posts), world.seals())
    if stage == "day 1 published":
        drawn = narrator.get(reverse("admin:island_day_picture", args=[world.day(1).pk]))
        assert drawn["Content-Type"] == "image/png"
        seen["forum", "picture"] = _fingerprint(drawn.content)
    return seen | queued(world, stage)


def queued(world, stage):
    """What the queue sends now to the thread, and to each viewer if they played by message."""
    game, now, seen = world.game, timezone.now(), {}
    viewers = game.characters.filter(name__in=[VIEWERS[kind] for kind in PLAYERS], forum_player="")
    readers = game.characters.filter(pk__in=[who.pk for who in viewers])
    readers.update(forum_player="a viewer")
    for slip in outbox.queue_of(game, now):
        if not slip.character or slip.forum_player == "a viewer":
            text = "\n".join(outbox.next_part(slip).parts)
            seen["queue", str(slip.character)] = unsealed(text, world.seals())
            outbox.pass_over([slip], world.narrator, now)
    readers.update(forum_player="")
    return seen


def _fingerprint(picture):
    return picture and sha256(picture).hexdigest()
