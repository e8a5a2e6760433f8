import re

from tests import outpost
from tests.table import soup
from tests.theatre.finale import story
from theatre.finale.models import Finale


def test_a_finale_waits_for_the_end_and_its_secrets_for_the_deal(table):
    table.play(1, Ana="B2, C3, B2, A2", Ben="A2", Dee="B1, C1, investigate")
    assert table.get("Ana", "finale").status_code == 404
    assert "inale" not in table.read("Ana", "game")
    table.accuse("Ben", 1, "Dee")
    table.play(2)
    table.accuse("Ana", 2, "Cy")
    table.settle(2)
    table.account("red")
    assert table.get("red", "finale").status_code == 403
    assert soup(table.get("Ana", "game")).main.select(f'a[href="{table.url("finale")}"]')

    page = table.read("Ana", "finale")
    assert "You unmasked Cy" in page
    assert "Grove (C3) The clue that clears Ben. You stood on it on day 1" in page
    assert "1 of the 2 other investigators had fewer suspects." in page
    assert "You were wrong, and are written out of the story. Day 1" in table.read("Ben", "finale")
    assert "Named Dee on day 1, and was written out." in table.read("Cy", "finale")

    Finale.objects.update_or_create(game=table.game, defaults={"has_private_words": True})
    held = "".join(table.get(who, "finale").text for who in ("Ana", "Cy"))
    assert "Ana caught you" in held
    assert not re.search("clue that clears|Named Dee|fewer suspects|Your path|map-clue", held)
    story.on_the_desk(table, "open-cut")
    assert "The clue that clears Ben" in table.read("Ana", "finale")


def test_the_show_of_another_world_has_none_of_the_islands_words(new_table):
    table = new_table(outpost.outpost(days=1))
    table.play(1, Ana="B2, C3, investigate, D2, E2, investigate")
    table.settle(1)
    story.on_the_desk(table, "open-cut")
    finale, cut = table.read("Ana", "finale"), soup(table.get(None, "cut"))
    assert "The murderer is Ana, Ben or Cy. That ruled out Dee." in finale
    cut.select_one(".board-terrain").decompose()  # the map's own key
    assert not re.search(outpost.ISLAND_WORDS, finale.split("Key to the map")[0] + cut.main.text)
