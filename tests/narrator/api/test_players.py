import json

import pytest
from django.urls import reverse
from django.utils import timezone

from island import casting, links
from itineraries.models import Itinerary
from narrator.api.access import REQUESTS_A_MINUTE
from narrator.tokens import keyring
from narrator.tokens.models import Token
from tests.factories import UserFactory
from tests.narrator.api.calling import Caller, outcome, token_from_the_site
from tests.narrator.delivery.post import TO_THE_FORK, deliver
from tests.short_game import PLAYERS, play, short_table

SET_QUESTIONS = [{"kind": "been", "at": "C4"}, {"kind": "clue", "at": "K4"}, {"kind": "stop"}]


class ByTheApi:
    def __init__(self, table):
        self.table, self.until = table, table.wait_until
        self.callers = {who: Caller(token_from_the_site(table, who)) for who in PLAYERS}

    def owed(self, who):
        return self.callers[who].get("owed").json()

    def decide(self, who, day, **decision):
        return json.dumps(self.callers[who].decide(day, **decision).json(), ensure_ascii=False)

    def order(self, who, route):
        return self.decide(who, self.owed(who)["orders_open_for"], kind="route", route=route)

    def ask(self, who, target):
        return self.decide(who, 1, kind="ask", target=target, questions=SET_QUESTIONS)

    def choose(self, who, option, route):
        fork = self.owed(who)["fork"]
        checked = self.callers[who].post("route-check", route=route, option=option).json()
        assert checked["reading"] == route
        return self.decide(
            who, fork["day"], kind="choose", fork=fork["id"], option=option, route=route
        )

    def answer(self, who, asker, *_):
        [hearing] = self.owed(who)["hearings"]
        said = ["yes", *(truths[0] for truths in hearing["truths"][1:])]
        return self.decide(who, hearing["day"], kind="answer", asker=asker, answers=said)

    def accuse(self, who, name):
        day = self.owed(who)["may_accuse_on"]
        asked = self.callers[who].decide(day, kind="accuse", name=name)
        assert outcome(asked) == (409, "unconfirmed")
        return self.decide(who, day, kind="accuse", name=name, confirm=asked.json()["reading"])

    def news(self, who):
        bulletins = Caller(None).get("/games/islet/bulletins").json()
        return json.dumps([self.owed(who), bulletins], ensure_ascii=False)


def test_the_short_scenario_is_played_to_a_champion_through_the_api_alone(new_table):
    table = short_table(new_table, players=PLAYERS)
    road = ByTheApi(table)
    odile = road.callers["Odile"]
    assert outcome(odile.get("knowledge")) == (422, "closed")
    assert odile.post("item", item="repellant").status_code == 200
    casting.start_game(table.game, timezone.now(), "seed")

    play(table, road)

    assert odile.get("results/1").json()["path"] == ["F8", "E7", "D6", "C6", "J5", "K4"]
    assert odile.get("knowledge").json()["cleared"].keys() >= {"Barnaby", "Perpetua"}
    assert odile.post("ballot", name="Inés").status_code == 200
    assert outcome(odile.post("ballot", name="Odile")) == (422, "refused")


def test_the_public_needs_no_token(table):
    table.play(1, Ana="B1, C1")
    get = Caller(None, "/games/islet").get
    assert get("/games").json()["items"][0]["slug"] == "islet"
    assert [day["phase"] for day in get("").json()["days"][:3]] == [
        "published",
        "open",
        "scheduled",
    ]
    assert get("cast").json()["items"][0]["at"] == "C1"
    island = get("map").json()
    assert island["moves"]["F2"]["G2"] == 2
    assert "G1" not in island["moves"]["F1"]
    assert [place["is_safe"] for place in island["places"] if place["at"] == "E2"] == [None]
    assert get("bulletins/1").json()["nights"][0] == {
        "who": "Ana",
        "at": "C1",
        "kidnapped_to": None,
    }
    assert outcome(get("bulletins/2")) == outcome(get("/games/other")) == (404, "not-found")
    assert outcome(get("/nowhere")) == (404, "not-found")


def test_lists_are_paged(table):
    page = Caller(None).get("/games/islet/cast", page=2, page_size=2).json()
    assert ([each["name"] for each in page["items"]], page["count"]) == (["Cy", "Dee"], 5)
    assert outcome(Caller(None).get("/games", page=10**30)) == (400, "invalid")


@pytest.mark.parametrize("token", [None, "nar_guess", "é"])
def test_without_a_token_that_works_it_is_401_though_signed_in(table, token):
    caller = Caller(token)
    caller.client.cookies = table.clients["Ana"].cookies
    for response in (caller.get("/me"), caller.get("/narrator"), caller.decide(1, kind="withdraw")):
        assert outcome(response) == (401, "no-token")
        assert response["WWW-Authenticate"] == "Bearer"


def test_a_token_is_shown_once_stored_hashed_and_can_be_revoked(table):
    caller, client = Caller(token_from_the_site(table, "Ana")), table.clients["Ana"]
    assert caller.get("/me").json() == {"username": "ana"}
    assert caller.get("/me/games").json()["items"][0]["character"] == "Ana"
    stored = [list(Token.objects.values()), dict(client.session), client.cookies]
    assert caller.token[4:] not in f"{stored} {client.get(reverse('connections')).text}"

    revoke = {"do": "revoke", "key": Token.objects.get().key}
    table.clients["Ben"].post(reverse("connections"), revoke)
    assert caller.get("/me").status_code == 200
    client.post(reverse("connections"), revoke)
    assert caller.get("/me").status_code == 401


def replace_link(table):
    table.link_for("Ana")


def move_to_an_account(table):
    table.clients["Ana"].force_login(UserFactory())
    table.accepted(table.post("Ana", "link-account", move="1"))


def end_link(table):
    links.withdraw(table.character("Ana"), timezone.now())


@pytest.mark.parametrize("end", [replace_link, move_to_an_account, end_link])
def test_a_token_that_was_made_by_a_personal_link_ends_with_it(table, end):
    table.on_link("Ana")
    caller = Caller(token_from_the_site(table, "Ana"))
    assert caller.get("knowledge").json()["character"] == "Ana"
    assert outcome(caller.post("/me/practice")) == (403, "no-account")
    end(table)
    assert caller.get("/me").status_code == 401


def test_whoever_leaves_the_seat_is_shut_out(table, ana):
    casting.cast_player(table.character("Ana"), UserFactory(), timezone.now())
    assert outcome(ana.get("knowledge")) == (403, "no-part")


def test_the_murderers_answers_have_the_same_keys(table, ana):
    mine, theirs = (each.get("knowledge").json() for each in (ana, Caller.of(table, "Cy")))
    assert (mine.keys(), mine["dossier"].keys()) == (theirs.keys(), theirs["dossier"].keys())
    assert (mine["dossier"]["guilt"], theirs["dossier"]["guilt"]) == ("", "Cy used a coconut.")


@pytest.mark.parametrize(
    ("decision", "expected"),
    [
        ({"kind": "route", "route": "H3"}, (422, "not-adjacent")),
        ({"kind": "route", "route": " "}, (400, "invalid")),
        ({"kind": "route", "route": "B1", "tail": "Ben"}, (400, "invalid")),
        ({"kind": "route", "route": "B1\0\ud800"}, (400, "invalid")),
        ({"kind": "tail", "target": "Ana"}, (422, "self")),
        ({"kind": "accuse", "name": "Cy"}, (422, "closed")),
        ({"kind": "choose", "fork": "tunnel", "option": "crawl"}, (422, "overtaken")),
        ({"kind": "fly"}, (400, "invalid")),
    ],
)
def test_a_refusal_has_a_code_and_enters_nothing(ana, decision, expected):
    assert outcome(ana.decide(1, **decision)) == expected
    assert not Itinerary.objects.exists()


@pytest.mark.parametrize("kind", ["application/json", "multipart/form-data; boundary=x"])
def test_a_body_that_is_not_json_is_refused_as_json(ana, kind):
    response = ana.client.generic("POST", ana.url("messages"), "--x\r\n{", kind)
    assert outcome(response) == (400, "invalid")


def test_what_the_site_refuses_before_the_api_sees_it_is_json_too(ana):
    assert outcome(ana.get("/games", page="\0")) == (400, "invalid")
    assert outcome(ana.post("messages", text="x" * 3_000_000)) == (400, "invalid")
    assert outcome(ana.post("messages", text="x" * 9_000_000)) == (413, "invalid")


def test_a_late_order_and_a_teammates_are_refused(table, ana):
    table.add_teammate("Ana", "mate")
    mate = Caller(keyring.issue(UserFactory(username="mate"), "A bot"))
    assert outcome(mate.decide(1, kind="route", route="B1")) == (422, "not-captain")
    table.clock.move_to(table.day(1).orders_due)
    assert outcome(ana.decide(1, kind="route", route="B1")) == (422, "late")


def test_checking_a_route_stores_nothing(ana):
    checked = ana.post("route-check", route="b1 then c1, search, H3").json()
    assert [leg["at"] for leg in checked["legs"]] == ["B1", "C1", "C1"]
    assert (checked["reading"], checked["refusal"]["code"]) == (None, "not-adjacent")
    assert ana.post("route-check", route="b1 then c1").json()["reading"] == "B1, C1"
    assert not Itinerary.objects.exists()


def test_a_doubtful_message_needs_its_reading_sent_back(ana):
    text = "B1, C1, investigate\nor maybe not, if Ben goes there"
    asked = ana.post("messages", text=text)
    assert outcome(asked) == (409, "unconfirmed")
    assert outcome(ana.post("messages", text=text, confirm="B1")) == (409, "unconfirmed")
    assert ana.post("messages", text=text, confirm=asked.json()["reading"]).status_code == 200
    assert ana.get("owed").json()["order"] == "B1, C1, investigate"


def test_a_repeat_is_answered_as_before_and_undoes_nothing(table, ana):
    first = ana.decide(1, "one", kind="route", route="B1")
    ana.decide(1, "two", kind="route", route=TO_THE_FORK)
    assert ana.decide(1, "one", kind="route", route="B1").json() == first.json()
    assert outcome(ana.decide(1, "one", kind="route", route="A2")) == (422, "key-reused")
    ana.decide(1, kind="route", route=TO_THE_FORK)
    assert [order.reading for order in Itinerary.objects.all()] == ["B1", TO_THE_FORK]

    table.close(1)
    choice = {"kind": "choose", "fork": "tunnel", "option": "crawl"}
    assert [ana.decide(1, "three", **choice).status_code for _ in range(2)] == [200, 200]
    assert outcome(ana.decide(1, **choice)) == (422, "overtaken")


def test_a_circle_agrees_on_a_route(table, ana):
    ben = Caller.of(table, "Ben")
    ana.decide(1, kind="tail", target="Ben")
    ben.decide(1, kind="tail", target="Ana")
    table.close(1)
    ana.decide(1, kind="propose", route="B1, C1")
    [offered] = ben.get("owed").json()["circle"]["proposals"]
    ben.decide(1, kind="agree", lead=offered["lead"], route=offered["route"])
    table.wait_until(timezone.now())
    table.publish(1)
    assert ben.get("results/1").json()["path"][-1] == "C1"


def test_the_inbox_leaves_out_what_came_to_a_narrator(table, new_table, ana):
    new_table(slug="other", players=(), narrator="ana").close(1)
    deliver()
    assert {each["game"] for each in ana.get("/me/inbox").json()["items"]} == {"islet"}


def test_rates_are_limited_for_each_account_and_each_address(table, ana):
    visitor = Caller(None)
    for caller, path in ((ana, "/me"), (visitor, "/games")):
        assert {caller.get(path).status_code for _ in range(REQUESTS_A_MINUTE)} == {200}
    refused = Caller.of(table, "Ana").get("/me")
    assert (outcome(refused), refused["Retry-After"]) == ((429, "too-fast"), "60")
    assert visitor.client.get("/api/v1/games", headers={"X-Forwarded-For": "x"}).status_code == 429
    assert Caller.of(table, "Ben").get("/me").status_code == 200
    table.clock.shift(61)
    assert ana.get("/me").status_code == 200


def test_only_a_practice_game_can_be_hurried_and_only_its_owner_finds_it(table, ana):
    assert outcome(ana.post("days/1/advance")) == (422, "closed")
    slug = ana.post("/me/practice", scenario="four-minutes-of-darkness").json()["slug"]
    assert ana.get(f"/me/games/{slug}/knowledge").json()["character"] == "Odile"
    assert outcome(Caller.of(table, "Ben").get(f"/me/games/{slug}")) == (404, "not-found")
    assert outcome(ana.get(f"/games/{slug}")) == (404, "not-found")
