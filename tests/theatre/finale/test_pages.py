from urllib.parse import quote

from django.urls import reverse

from island import store
from island.replay.suspects import suspects_after
from island.rules.knowledge import know
from tests.narrator.delivery.post import deliver, inbox
from tests.narrator.steps import to_do
from tests.narrator.test_board import notes, squares, texts
from tests.table import soup, words
from tests.theatre.finale import story
from theatre.finale.export import settled_days

PRIVATE = ["hospital", "Kate", "example.org", "Hello", "never trusted"]


def statuses(table, who=None):
    pages = [("cut",), ("cut-day", 1), ("game-file",)]
    return [table.get(who, *page).status_code for page in pages]


def test_the_cut_is_unknown_until_narrators_open_it_after_the_game(table):
    story.day_one(table)
    assert "The game is not over" in story.on_the_desk(table, "open-cut")
    assert statuses(table) == statuses(table, "narrator") == [404, 404, 404]
    table.play(2, Ana="B2, A2")
    table.accuse("Ana", 2, "Cy")
    table.settle(2)

    assert statuses(table) == statuses(table, "Ana") == [404, 404, 200]
    # Signing in leads back to whichever address was asked for.
    asked_for = (quote(url, safe="") for url in ("/games/islet/x/", table.url("cut")))
    nothing = table.clients[None].get("/games/islet/x/").text.replace(*asked_for)
    assert table.get(None, "cut").text == nothing
    assert "irector" not in table.get(None, "game").text
    assert "Show everyone what really happened" in to_do(table)
    url = reverse("admin:island_game_finale", args=[table.game.pk])
    table.clients["Ana"].post(url, {"do": "open-cut"})
    assert statuses(table) == [404, 404, 200]

    story.on_the_desk(table, "open-cut")
    assert "done already" in story.on_the_desk(table, "open-cut")
    assert statuses(table) == [200, 200, 200]
    assert [table.get(None, "cut-day", day).status_code for day in (0, 2, 3)] == [404, 200, 404]
    assert len(soup(table.get(None, "game")).select(f'a[href="{table.url("cut")}"]')) == 2
    assert table.game.log.first().what == "Opened the director’s cut."

    story.on_the_desk(table, "close-cut")
    assert statuses(table) == [404, 404, 200]
    assert "really happened" not in to_do(table)
    story.on_the_desk(table, "open-cut")
    assert table.game.notices.filter(link=table.url("cut")).count() == 1


def test_narrators_can_keep_the_cut_closed_and_be_done(table):
    story.play(table)
    story.on_the_desk(table, "keep-closed")
    assert "really happened" not in to_do(table)
    assert table.get(None, "cut").status_code == 404
    story.on_the_desk(table, "open-cut")
    assert table.get(None, "cut").status_code == 200


def test_the_cut_tells_everything_that_happened_and_no_private_words(table):
    story.play(table)
    story.on_the_desk(table, "open-cut")
    page = soup(table.get(None, "cut"))

    assert "Tail Ana tails Dee." in notes(page, "Dawn")
    assert "Ben chooses “Crawl in”." in notes(page, "Step 4")
    assert squares(page, "seen", 6) == {"Ana": "C3", "Ben": "G3", "Cy": "C2", "Dee": "C3"}
    night = " ".join(notes(page, "Night"))
    assert "Cy is kidnapped to B3. The roll: " in night
    assert "Overruled. The landing was ruled." in night
    assert texts(page, ".board-hearing dd") == [
        "Yes. Lie The truth: No.",
        "I don’t know.",
        "C2.",
    ]
    assert texts(page, '.board-suspects [data-who="Ben"]') == [
        "Ben 3 Ana, Cy, Dee",
        "Ben 2 Cy, Dee",
        "Ben Knows Cy",
    ]
    assert [each["data-first"] for each in page.select('.board-suspects [data-who="Ben"]')] == [
        "0",
        "3",
        "8",
    ]
    race = [texts(row, "th, td") for row in page.select(".cut-race tbody tr")]
    assert race == [["Ben", *"111"], ["Ana Champion", *"211"], ["Dee", *"222"]]

    pages = [("cut-day", 1), ("cut-day", 2), ("cut-day", 3), ("game-file",), ("fair-play",)]
    public = "".join(table.get(None, *page).text for page in pages)
    assert [each for each in PRIVATE if each in public] == []
    board = reverse("admin:island_day_board", args=[table.day(1).pk])
    assert story.REASON in words(table.clients["narrator"].get(board))


def test_suspects_left_are_those_of_the_engine_whatever_narrators_give_or_take(table):
    story.rule(table, 1, "Ben", "know-clue", "Dee")
    story.rule(table, 1, "Dee", "take-clue", "Ana")
    table.play(1, Ben="B1, C1, investigate", Dee="B1, C1, investigate")
    story.rule(table, 2, "Ben", "take-clue", "Ana")
    table.play(2)
    table.settle(2)
    scenario, events, seen = store.scenario_of(table.game), [], []
    for day in settled_days(table.game):
        events += day.outcome.events
        for who, left in suspects_after(scenario, events).items():
            assert list(left) == know(scenario, day.outcome.world, who).suspects
        seen.append(suspects_after(scenario, events)["Ben"])
    assert seen == [("Cy",), ("Ana", "Cy")]


def test_the_commitment_is_shown_before_any_order_and_the_seed_is_not(new_table):
    table = new_table(seed="quince")
    today, proof = table.get(None, "game").text, table.get(None, "fair-play").text
    assert table.game.commitment in proof
    assert table.game.commitment not in today
    assert "Copy the seal now" in today
    assert f'href="{table.url("fair-play")}"' in today
    assert "quince" not in today + proof


def test_before_the_deal_there_is_nothing_to_keep(new_table):
    assert "Nothing is dealt yet" in new_table(start=False).read(None, "fair-play")


def test_no_inbox_links_to_a_cut_that_is_closed_again(table):
    story.play(table)
    told = []
    for do in ("open-cut", "close-cut", "open-cut"):
        story.on_the_desk(table, do)
        deliver()
        told.append(inbox(table, "Ben").count("The narrators have opened the director’s cut."))
    assert told == [1, 0, 1]
