"""A game to arrange and play, with the real tick and a set clock."""

from datetime import UTC, datetime

from bs4 import BeautifulSoup
from django.db.models import F
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from island import casting, links
from itineraries import accusations, orders, review
from itineraries.deciding import GRACE, Sender
from itineraries.models import Heartbeat
from itineraries.tasks import tick
from tests.factories import GameFactory, UserFactory, islet
from theatre.tasks import sweep

BEFORE_THE_GAME = datetime(2027, 1, 29, 15, tzinfo=UTC)


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def words(response):
    """What a reader sees on a page."""
    page = soup(response)
    return " ".join((page.main or page.body).get_text().split())


def steps_received(response):
    """Where each step on the page's receipt leads, without its number."""
    steps = soup(response).select(".receipt > ol > li")
    return [step.get_text(" ", strip=True).split(" ", 2)[2] for step in steps]


def client_for(user):
    client = Client()
    if user:
        client.force_login(user)
    return client


def open_link(code, client=None):
    """Press the button on a personal link's page, in a new browser unless one is given."""
    client = client or Client()
    return client.post(reverse("personal-link"), {"code": code, "open": "1"}, follow=True)


def filled_in(response):
    """What a browser would send for the game's form as it stands."""
    data = {}
    for field in soup(response).select("#game_form :is(input, select)[name]"):
        if field.name == "select":
            data[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
        elif field["type"] != "submit" and (
            field["type"] != "checkbox" or field.has_attr("checked")
        ):
            data[field["name"]] = field.get("value", "on" if field["type"] == "checkbox" else "")
    return data


def edit_game(client, game, **changes):
    url = reverse("admin:island_game_change", args=[game.pk])
    changes = {key.replace("__", "-"): value for key, value in changes.items()}
    return client.post(url, filled_in(client.get(url)) | changes, follow=True)


class Table:
    """Each of `players` is played by an account of the same name in lower case.

    Orders, accusations and approvals go straight to the write functions.
    """

    def __init__(self, clock, spec=None, players=None, seed="seed", start=True, **settings):
        self.clock = clock
        clock.move_to(BEFORE_THE_GAME, tick=False)
        self.narrator = UserFactory(username=settings.pop("narrator", "narrator"), is_staff=True)
        self.game = casting.create_game(
            GameFactory.build(**settings), spec or islet(), self.narrator
        )
        self.game.characters.update(whim=F("name"))  # so that computer players repeat themselves
        self.clients = {None: Client(), "narrator": client_for(self.narrator)}
        for character in self.game.characters.all():
            if players is None or character.name in players:
                user = UserFactory(username=character.name.lower())
                casting.cast_player(character, user, timezone.now())
                self.clients[character.name] = client_for(user)
        if start:
            casting.start_game(self.game, timezone.now(), seed)
        self.game.refresh_from_db()

    def day(self, number):
        return self.game.days.get(number=number)

    def character(self, name):
        return self.game.characters.get(name=name)

    def account(self, username):
        """The client of an account that may not exist yet. It then goes by that name."""
        return self.clients.setdefault(username, client_for(UserFactory(username=username)))

    def add_teammate(self, name, username):
        self.account(username)
        team = [*casting.team_of(self.character(name)), UserFactory(username=username)]
        casting.cast_team(self.character(name), team, timezone.now())

    def on_forum(self, name):
        """Give the part to a forum player, such as `ana-on-the-forum`, who plays by message."""
        casting.cast_team(self.character(name), [], timezone.now())
        forum_player = f"{name.lower()}-on-the-forum"
        self.game.characters.filter(name=name).update(forum_player=forum_player, computer=False)

    def link_for(self, name):
        """The code of a new personal link, whose address is `/play/#CODE`."""
        if not self.character(name).forum_name:
            self.on_forum(name)
        return links.issue(self.character(name), self.narrator, timezone.now())

    def on_link(self, name):
        """The part is played by personal link, and its client has opened it. Gives the code."""
        code = self.link_for(name)
        self.clients[name] = self.accepted(open_link(code)).client
        return code

    def url(self, page, *args):
        return reverse(page, args=[self.game.slug, *args])

    def get(self, who, page, *args):
        return self.clients[who].get(self.url(page, *args))

    def read(self, who, page, *args):
        return words(self.get(who, page, *args))

    def post(self, who, page, *args, **data):
        return self.clients[who].post(self.url(page, *args), data, follow=True)

    def captain(self, who):
        character = self.character(who)
        return Sender(character, casting.team_of(character)[0], timezone.now())

    def order(self, who, number, route):
        orders.submit_order(self.day(number), self.captain(who), route)

    def tail(self, who, number, target):
        orders.submit_order(self.day(number), self.captain(who), tail=target)

    def accuse(self, who, number, names):
        accusations.accuse(self.day(number), self.captain(who), names)

    def approve(self, number):
        day = self.day(number)
        review.approve(day, str(day.resolution_id), timezone.now(), at_once=False)

    def accepted(self, response):
        assert response.redirect_chain, words(response)
        assert response.status_code == 200
        return response

    def desk(self, number, **data):
        """Open a day's review page, or send one of its forms."""
        client = self.clients["narrator"]
        url = reverse("admin:island_day_change", args=[self.day(number).pk])
        return client.post(url, data, follow=True) if data else client.get(url)

    def rule(self, number, who, kind, value=""):
        return self.desk(number, do="rule", who=who, kind=kind, value=value, reason="Because.")

    def wait_until(self, moment):
        """Time passes with the site up, so that the tick sees no outage."""
        self.clock.move_to(max(moment, timezone.now()), tick=False)
        Heartbeat.objects.update(at=timezone.now())
        tick()
        sweep()
        self.game.refresh_from_db()

    def close(self, number):
        if number > 1:
            self.settle(number - 1)
        self.wait_until(self.day(number).orders_due + GRACE)

    def publish(self, number):
        self.approve(number)
        self.wait_until(self.day(number).results_due)

    def settle(self, number):
        self.wait_until(self.day(number).closes_at + GRACE)

    def play(self, number, **routes):
        for who, route in routes.items():
            self.order(who, number, route)
        self.close(number)
        self.publish(number)


class FormsTable(Table):
    """Played as people play it, through the site's forms. Each gives the page that follows."""

    def order(self, who, number, route):
        return self.accepted(self.post(who, "itinerary", number, route=route))

    def tail(self, who, number, target):
        return self.accepted(self.post(who, "itinerary", number, tail=target))

    def accuse(self, who, number, names):
        return self.accepted(self.post(who, "accusation", number, names=names, sure="on"))

    def approve(self, number):
        revision = soup(self.desk(number)).select_one("[name=revision]")["value"]
        return self.desk(number, do="approve", revision=revision)
