"""A table played through the real routes and the real sweep, on a set clock."""

from dataclasses import replace
from datetime import UTC, datetime

from django.test import Client
from django.urls import reverse

from narrator.accounts.models import User
from parlour.models import Table
from parlour.tasks import sweep
from tests.parlour.hands import ENVELOPE, HANDS, QUIBBLE, THRUPPLE, WAFFLE, placed

EVENING = datetime(2030, 3, 1, 20, tzinfo=UTC)
PEOPLE = {"ana": QUIBBLE, "ben": WAFFLE, "cy": THRUPPLE}


class Club:
    def __init__(self, time_machine=None):
        self.clock, self.clients, self.code = time_machine, {None: Client()}, None
        if time_machine:
            time_machine.move_to(EVENING, tick=False)

    def client(self, who):
        if who not in self.clients:
            self.clients[who] = Client()
            self.clients[who].force_login(User.objects.get_or_create(username=who)[0])
        return self.clients[who]

    @property
    def table(self):
        return Table.objects.get(code=self.code)

    @property
    def game(self):
        return self.table.game

    def url(self, name):
        return reverse(f"parlour:{name}", args=[self.code])

    def open(self, who="ana", **choices):
        data = {"board": "house", "listed": "on", "zone": "UTC", **choices}
        response = self.client(who).post(reverse("parlour:lobby"), data)
        if response.status_code == 302:
            self.code = response.url.split("/")[-2]
        return response

    def seat(self, who, do, character=""):
        return self.client(who).post(self.url("seat"), {"do": do, "character": character})

    def begin(self, *, computer=False, hands=HANDS, envelope=ENVELOPE, **choices):
        """Ana is to move, and is in the Crypt. Cy is a computer if asked for."""
        self.open(**choices)
        self.seat("ben", "sit", WAFFLE)
        self.seat(*(("ana", "strong") if computer else ("cy", "sit")), THRUPPLE)
        assert self.seat("ana", "start").status_code == 200
        game = placed(self.game, {QUIBBLE: "Crypt"})
        game = replace(game, hands=hands, envelope=envelope, turn=replace(game.turn, who=QUIBBLE))
        self.rig(replace(game, log=(replace(game.log[0], who=QUIBBLE),)))
        return self

    def rig(self, game):
        table = self.table
        table.game, table.version = game, table.version + 1
        table.save()

    def send(self, who, do, **fields):
        data = {"do": do, "version": self.table.version, **fields}
        return self.client(who).post(self.url("move"), data)

    def move(self, who, do, **fields):
        response = self.send(who, do, **fields)
        assert response.status_code == 200, response.json()["refused"]
        return response.json()

    def here(self, who):
        return self.client(who).post(self.url("here"))

    def regions(self, who):
        return self.client(who).get(self.url("poll")).json()["regions"]

    def wait(self, seconds):
        """With the site up."""
        while seconds > 0:
            self.clock.shift(min(seconds, 3))
            seconds -= 3
            sweep()
