"""All that reaches each viewer by a forum's bot, by Discord and by push, asked for or not."""

import re
from collections import Counter
from hashlib import sha256

from django.utils import timezone

from island.casting import team_of
from narrator.discord.models import Link
from narrator.discourse import tasks as forum_tasks
from narrator.discourse import threads
from narrator.discourse.client import Account
from narrator.discourse.models import Bot, Connection
from narrator.push import tasks as push_tasks
from narrator.push.models import Device
from tests.narrator.discord.playing import OnDiscord, standing_in
from tests.narrator.discourse.playing import OnTheForum, username
from tests.narrator.discourse.standin import Forum
from tests.narrator.push.standin import PushService
from tests.secrecy.twins import at_stages, unsealed
from tests.secrecy.viewers import PLAYERS
from tests.secrecy.world import VIEWERS

WAYS = FORUM, DIRECT, COMMAND, PUSH = "forum", "direct message", "command", "push"
HEARERS = {VIEWERS[kind]: kind for kind in (*PLAYERS, "replaced")}
# Each parcel's random key
RANDOM = re.compile(r"<!-- \w{32}|'show:\d+:\w+")


class BotListener:
    """An observer for `differences`. Cy, who is no viewer, has all three too."""

    def __init__(self, stack, settings, script, stages):
        self.stack, self.settings = stack, settings
        self.play = at_stages(script, stages, self._ask)

    def __call__(self, world):
        self.world, self.heard, self.counts, self.phones = world, {}, Counter(), {}
        world.after_each_sweep = self._listen
        self.play(world)
        world.wait(1)
        return self.heard

    def _connect(self):
        """The day does not wait for this forum, so that the twins keep to their script."""
        world, enter = self.world, self.stack.enter_context
        forum, pusher = enter(Forum()), enter(PushService())
        self.discord = OnDiscord(world, enter(standing_in(self.settings)))
        self.forum, forum.limits = OnTheForum(world, forum), False
        self.settings.OUTLET_HOSTS, self.settings.PUSH_HOSTS = [forum.host], [pusher.host]
        self.settings.PUSH_CONTACT = "host@example.org"
        account = {"account": self.forum.bot.id, "username": "narrator_bot", "is_staff": True}
        bot = Bot.objects.create(forum=forum.url, key=self.forum.key, longest=32_000, **account)
        Connection.objects.create(game=world.game, bot=bot)
        for character in world.game.characters.filter(name__in=[*HEARERS, "Cy"]):
            who, [user] = character.name, team_of(character)
            person = forum.add_user(username(who))
            named = Account(id=person.id, username=person.username)
            threads.open_thread(bot, character.seats.get(left_at=None), named, by_narrators=True)
            Link.objects.create(user=user, discord_id=self.discord.user(who).id, is_accepted=True)
            self.phones[who] = phone = pusher.subscribe()
            keys = phone.subscription["keys"]
            keys = {"public_key": keys["p256dh"], "secret": keys["auth"]}
            Device.objects.create(user=user, endpoint=phone.subscription["endpoint"], **keys)

    def _listen(self):
        if not self.phones:
            self._connect()
        self.discord.sweep()
        push_tasks.sweep()
        for _ in range(self.forum._waiting().count()):
            forum_tasks.sweep()
        assert not list(self.forum._waiting().values())
        for who in HEARERS.keys() & self.phones.keys():
            for post in self.forum.posts(who):
                self._keep(who, FORUM, post.topic.title, post.raw)
            for message in self.discord.unopened(who):
                self._keep(who, DIRECT, message.content, message.rows)
                self._keep_answer(who, self.discord.press(who, message, "Show me"))
            while self.phones[who].received:
                self._keep(who, PUSH, self.phones[who].received.pop(0))

    def _ask(self, world, stage):
        if stage == "casting":
            return {}
        self._listen()
        for who in sorted(HEARERS.keys() & self.phones.keys()):
            for command in ("status", "notebook"):
                self._keep_answer(who, self.discord.run(who, command))
            self._keep_answer(who, self.discord.run(who, "order", route="H9"))
            self._keep_answer(who, self.discord.run(who, "power", power="second-lie"))
            self.forum.forum.append(
                self.forum.thread(who), self.forum.forum.user(username(who)), "Status please"
            )
        Bot.objects.update(next_read=timezone.now())
        forum_tasks.sweep()
        self._listen()
        return {}

    def _keep_answer(self, who, interaction):
        for message in interaction.messages:
            pictures = [sha256(png).hexdigest() for png in message.files.values()]
            self._keep(who, COMMAND, message.content, message.rows, pictures)

    def _keep(self, who, way, *said):
        self.counts[reader := (HEARERS[who], way)] += 1
        lines = RANDOM.sub("", "\n".join(map(str, [f"sent {timezone.now()}", *said])))
        self.heard[reader, self.counts[reader]] = unsealed(lines, self.world.seals())
