"""A game whose people have only Discord."""

import re
from contextlib import contextmanager

from django.test import Client
from django.urls import reverse

from narrator.discord import setup, tasks
from tests.narrator.delivery.post import SITE, deliver
from tests.narrator.discord.standin import Discord
from tests.narrator.discourse.playing import plain
from tests.short_game import QUESTIONS


def to_the_site(body, headers):
    client = Client(enforce_csrf_checks=True)
    response = client.post(reverse("discord"), body, "application/json", headers=headers)
    return response.status_code, response.content


@contextmanager
def standing_in(settings, registered=True):
    with Discord(to_the_site) as discord:
        app = {"ID": discord.application_id, "KEY": discord.public_key, "TOKEN": discord.token}
        settings.DISCORD, settings.DISCORD_API, settings.SITE_URL = app, discord.api, SITE
        discord.per_second = 10**6  # since the clock stands still
        if registered:
            assert setup.register() == []
        yield discord


class OnDiscord:
    def __init__(self, table, discord):
        self.table, self.discord, self.users, self.opened = table, discord, {}, set()
        deliver()

    def user(self, who):
        if who not in self.users:
            self.users[who] = self.discord.add_user(f"{who}_d")
        return self.users[who]

    def sweep(self):
        deliver()
        tasks.sweep()

    def answered(self, interaction):
        self.sweep()
        assert all(message.ephemeral and not message.pings for message in interaction.messages)
        interaction.words = plain(interaction.text)
        return interaction

    def run(self, person, command, /, **options):
        return self.answered(self.discord.command(self.user(person), command, **options))

    def press(self, who, message, label):
        return self.answered(self.discord.press(self.user(who), message, label))

    def fill_in(self, who, message, label, text):
        form = self.discord.press(self.user(who), message, label)
        return self.answered(self.discord.submit(self.user(who), form, text))

    def code_for(self, who, url=None):
        client = self.table.clients[who]
        if who == "narrator":
            url = reverse("admin:island_game_discord", args=[self.table.game.pk])
        form = {"do": "code" if who == "narrator" else "discord"}
        page = client.post(url or reverse("connections"), form, follow=True)
        return re.search(r"/link code:(\w+)", page.text)[1]

    def link(self, who, url=None):
        assert "You are linked" in self.run(who, "link", code=self.code_for(who, url)).words

    def unopened(self, who):
        new = [message for message in self.user(who).dms if message not in self.opened]
        self.opened |= set(new)
        return new

    # The short game's road

    def until(self, moment):
        self.table.wait_until(moment)
        self.sweep()

    def news(self, who):
        return "\n".join(self.press(who, each, "Show me").words for each in self.unopened(who))

    def order(self, who, route):
        return self.run(who, "order", route=route).words

    def ask(self, who, target):
        asked = {f"question{n}": question for n, question in enumerate(QUESTIONS, 1)}
        return self.run(who, "ask", who=target, **asked).words

    def choose(self, who, option, route):
        shown = self.run(who, "status").messages[-1]
        [label] = [label for label in shown.buttons if label.startswith(f"Ride the {option}")]
        return self.fill_in(who, shown, label, route).words

    def answer(self, who, asker, *answers):
        said = {f"answer{n}": answer for n, answer in enumerate(answers, 1)}
        return self.run(who, "answer", who=asker, **said).words

    def accuse(self, who, name):
        return self.press(who, self.run(who, "accuse", who=name).original, "Yes, enter it").words
