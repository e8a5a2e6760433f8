from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from itineraries.abandonment import abandon
from itineraries.practice import play_through, start_practice
from itineraries.recasting import recast
from narrator.accounts.models import User
from tests.factories import UserFactory, islet
from tests.narrator.front.steps import solve, texts, visit, vote
from tests.narrator.steps import enter
from tests.table import client_for, words
from theatre import awards, victims
from theatre.finale.models import Finale


def parts(client, username):
    """Without the line that names the game."""
    page = visit(client, "record", username)
    return texts(page, "#parts h3, #parts p:not(.quiet)")


def test_a_record_follows_the_seat_and_the_orders(new_table, client):
    table = new_table()
    table.add_teammate("Ana", "mate")
    victims.cast_victim(table.game, UserFactory(username="ghost"), timezone.now())
    recast(table.character("Ben"), timezone.now(), team=[UserFactory(username="heir")])
    table.clients["Ben"] = table.account("heir")
    table.post("Cy", "draft", 1, route="B1", use_draft="on")
    table.play(1, Ben="B1", Dee="A2")
    table.accuse("Dee", 1, "Ana")
    assert "Entered for Cy" in enter(table, 2, "Cy", route="A1")
    table.play(2)
    table.order("Ana", 3, "A2")
    table.close(3)
    recast(table.character("Ben"), timezone.now(), computer=True)  # which then gives an order
    table.publish(3)
    table.accuse("Ana", 3, "Cy")
    table.settle(3)
    vote(table, ana="Vic", cy="Ben")
    assert parts(client, "ghost") == ["Vic", "The victim"]
    awards.close_poll(table.game, timezone.now())

    assert parts(client, "ghost") == ["Vic Best Actor", "The victim"]
    champion = ["Ana Champion", "Unmasked Cy · in a team", "1 of 3 deadlines kept"]
    assert parts(client, "ana") == parts(client, "mate") == champion
    assert parts(client, "cy") == ["Cy", "The murderer, unmasked", "2 of 3 deadlines kept"]
    assert parts(client, "dee") == ["Dee", "Written out", "1 of 1 deadline kept"]
    assert parts(client, "heir") == ["Ben", "Left before the end", "1 of 2 deadlines kept"]
    assert visit(client, "record", "ben").status_code == 404
    totals = texts(visit(client, "record", "ana"), ".totals div")
    assert totals == ["Parts 1", "Wins 1", "Best Actor 0", "Deadlines kept 1 of 3"]

    Finale.objects.update(has_private_words=True)  # so nobody can yet tell who sent an order
    assert parts(client, "ana") == champion[:2]


def test_a_murderer_who_gets_away_has_won(new_table, client):
    table = new_table(islet(days=1))
    table.play(1)
    table.settle(1)
    assert parts(client, "cy")[:2] == ["Cy Champion", "The murderer, and got away with it"]


def test_no_game_but_a_finished_one_moves_a_record(new_table):
    done = solve(new_table(slug="done"))
    ana, reader = UserFactory(username="ana"), done.clients["Ana"]
    before = words(visit(reader, "own-record"))
    table = new_table()
    table.play(1, Ana="A2")
    assert words(visit(reader, "own-record")) == before
    abandon(table.game, timezone.now())
    practice = start_practice(ana, islet(days=1), "Ana", "antidote", False, timezone.now())
    practice.refresh_from_db()
    play_through(practice.characters.get(name="Ana"), 1, to_its_close=True)
    practice.refresh_from_db()
    assert practice.champion
    assert words(visit(reader, "own-record")) == before


def test_each_reader_sees_the_games_that_are_listed_for_them(new_table, client):
    for visibility in ("public", "members", "unlisted"):
        table = solve(new_table(slug=visibility, title=visibility, visibility=visibility))

    def games(reader):
        lines = texts(visit(reader, "record", "ana"), "#parts .quiet")
        return {line.replace(" · February 2027", "") for line in lines}

    assert games(client) == {"public"}
    assert games(table.clients["Ben"]) == {"public", "members Members only"}
    assert games(table.clients["Ana"]) == {"public", "members Members only", "unlisted Unlisted"}


def test_whatever_is_refused_is_refused_alike(new_table, client):
    solve(new_table(slug="club", players=["Dee"], visibility="members"), who="Dee")
    table = new_table(players=["Ana", "Ben", "Cy"])
    table.on_link("Cy")
    solve(table)
    table.clients["Ana"].post(reverse("own-record"), {"record": "hide"})
    User.objects.filter(username="ben").update(is_active=False)
    member, guest = client_for(UserFactory()), User.objects.get(is_guest=True).username

    def answers(reader, *names):
        pages = [visit(reader, "record", name) for name in names]
        return {(page.status_code, words(page), *sorted(page.headers)) for page in pages}

    [(status, *_)] = answers(client, "nobody", "no/body", "ana", "ben", guest, "dee", "narrator")
    assert status == 404
    [(status, *_)] = answers(member, "nobody", "ana", "ben", guest)
    assert status == 404
    assert parts(member, "dee")[0] == "Dee Champion"
    assert "narrator has no finished game" in words(visit(member, "record", "narrator"))


def test_hiding_takes_a_name_off_the_lists_until_it_is_shown_again(table, client):
    owner = solve(table).clients["Ana"]

    def is_named():
        return {"/players/ana/" in visit(client, route).text for route in ("games", "archive")}

    assert client.post(reverse("own-record"), {"record": "hide"}).url.startswith("/accounts/login/")
    for _ in range(2):
        page = owner.post(reverse("own-record"), {"record": "hide"}, follow=True)
    assert texts(page, "h1, main button") == ["ana Hidden", "Show my record"]
    assert parts(owner, "ana")[0] == "Ana Champion"
    assert is_named() == {False}
    assert texts(visit(client, "archive"), ".honours div")[0] == "Champion Ana"
    owner.post(reverse("own-record"), {"record": "show"})
    assert is_named() == {True}
    assert texts(visit(table.clients["Ben"], "record", "ana"), "main button") == []


def test_a_seat_taken_after_the_finale_earns_nothing(table, client):
    solve(table).wait_until(timezone.now() + timedelta(minutes=1))
    table.add_teammate("Ana", "late")
    assert visit(client, "record", "late").status_code == 404
    assert parts(client, "ana")[1] == "Unmasked Cy"
