"""A game whose narrator has only the desk, and whose players have only the forum."""

import re
from datetime import timedelta

from django.db.models import Min
from django.urls import reverse
from django.utils import timezone

from narrator.delivery.models import Parcel
from narrator.discourse import tasks
from narrator.discourse.client import MAP_SCOPE, SCOPES
from narrator.discourse.models import Bot
from tests.narrator.delivery.post import deliver
from tests.short_game import QUESTIONS
from tests.table import soup

NARROW = [scope.replace(" ", "") for scope in (*SCOPES, MAP_SCOPE)]
SECOND = timedelta(seconds=1)


def plain(markdown):
    return re.sub(r"[\\\u2060*]|<!--.*-->", "", markdown).strip()


def username(who):
    return f"{who.lower().replace('é', 'e')}_x"


class OnTheForum:
    def __init__(self, table, forum):
        self.table, self.forum, self.read, self.welcome = table, forum, set(), {}
        self.bot = forum.find("narrator_bot") or forum.add_user("narrator_bot", trust_level=2)
        self.key = forum.add_key("narrator_bot", NARROW)

    def desk(self, **data):
        client = self.table.clients["narrator"]
        url = reverse("admin:island_game_discourse", args=[self.table.game.pk])
        return client.post(url, data, follow=True) if data else client.get(url)

    def connect(self, **changes):
        form = {"address": self.forum.url, "username": "narrator_bot", "key": self.key}
        return self.desk(do="connect", **form | {"longest": 32_000} | changes)

    def write_to(self, *names):
        seen = soup(self.desk(do="look-up")).select_one("[name=seen]")["value"]
        return self.desk(do="write", seen=seen, parts=names)

    def hand_over(self, *names):
        deliver()
        for who in names:
            self.forum.find(username(who)) or self.forum.add_user(username(who))
            self.table.on_forum(who)
            self.table.game.characters.filter(name=who).update(forum_player=username(who))
        self.table.accepted(self.write_to(*names))
        self.settle()
        self.welcome |= {who: self.news(who) for who in names}

    def sweep(self, moment=None):
        self.table.wait_until(moment or timezone.now())
        deliver()
        tasks.sweep()

    def run(self, seconds):
        """Every sweep at which the bot could do anything."""
        end = timezone.now() + seconds * SECOND
        while (moment := self._next_moment()) <= end:
            self.sweep(moment)
        self.sweep(end)

    def settle(self):
        """One reading, and then until nothing more can be sent."""
        self.sweep(Bot.objects.aggregate(at=Min("next_read"))["at"])
        self.sweep()
        for _ in range(60):
            if not self._waiting().filter(not_before__lte=timezone.now()).exists():
                return
            self.sweep(self._next_moment())

    def until(self, moment):
        self.sweep(moment)
        self.settle()

    def _waiting(self):
        return Parcel.objects.filter(transport="discourse", status="waiting")

    def _next_moment(self):
        bots, now = Bot.objects.all(), timezone.now()
        times = [bot.next_read for bot in bots]
        if self._waiting().exists():
            times += [at for bot in bots for at in (bot.next_post, bot.next_thread) if at > now]
            times += [parcel.not_before for parcel in self._waiting() if parcel.not_before > now]
        return max(min(times), now + 2 * SECOND)

    def thread(self, who):
        return self.forum.threads_of(username(who))[-1]

    def posts(self, who):
        """The bot's, which they have not read before."""
        topics = self.forum.threads_of(username(who))
        new = [p for t in topics for p in t.posts if p.user is self.bot and p not in self.read]
        self.read |= set(new)
        return new

    def news(self, who):
        return "\n\n".join(plain(post.raw) for post in self.posts(who))

    def write(self, who, text):
        return self.forum.reply(username(who), self.thread(who), text)

    def say(self, who, text):
        """What comes back, which it must within a minute."""
        self.posts(who)
        sent = self.write(who, text)
        self.settle()
        answers = self.posts(who)
        assert answers[0].created_at - sent.created_at < 60 * SECOND
        return "\n\n".join(plain(post.raw) for post in answers)

    # The short game's road

    def order(self, who, route):
        return self.say(who, f"Hello! {route}\n\nThanks!")

    def ask(self, who, target):
        asked = "".join(f"\n{n}. {question}" for n, question in enumerate(QUESTIONS, 1))
        return self.say(who, f"I stay put.\n\nSticks on {target}:{asked}")

    def choose(self, who, option, route):
        return self.say(who, f"I take the {option}\n{route}")

    def answer(self, who, asker, *answers):
        return self.say(who, "\n".join(f"{n}. {said}" for n, said in enumerate(answers, 1)))

    def accuse(self, who, name):
        assert "is this what you mean?" in self.say(who, f"I accuse {name}")
        return self.say(who, "Yes, confirm")
