"""The short scenario, played to a champion by whatever road a test gives its players.

With this seed Inés did it, and the ropeway is at C6. The computer has the other three parts.
"""

from itineraries.deciding import GRACE
from itineraries.models import Interrogation, Itinerary, Prompt
from narrator.scenarios import shipped_scenarios

PLAYERS = ("Odile", "Barnaby", "Inés")
QUESTIONS = ("Have you been to C4?", "Was there a clue at K4?", "Where will you stop today?")


def short_table(new_table, **settings):
    spec = shipped_scenarios()["four-minutes-of-darkness"]
    return new_table(spec, **{"players": (), "autopilot": True, "start": False} | settings)


def play(table, road):
    """`road` makes each decision, and gives the words of its receipt."""
    assert "G7" in road.order("Odile", "G7, G6, investigate")
    assert "C6" in road.order("Odile", "E7, D6, C6, D6")
    assert "not next to" in road.order("Barnaby", "K9")
    assert "Odile" in road.ask("Barnaby", "Odile")
    assert "stay put" in road.order("Inés", "stay put")
    road.until(table.day(1).orders_due + GRACE)

    assert table.day(1).status == "waiting"
    assert "Ride the bucket east" in road.news("Odile")
    assert "Ride the bucket" not in road.news("Barnaby")
    assert "Ride the bucket east" in road.choose("Odile", "bucket", "K4, investigate")
    road.until(table.day(1).results_due)

    news = road.news("Odile")
    assert "Barnaby" in news
    assert "Have you been to Lime Grove (C4)?" in news
    assert "Answers to Barnaby" in road.answer("Odile", "Barnaby", "yes", "I don’t know", "D6")
    assert "K9" in road.order("Barnaby", "G8, H8, I8, J8, K9")
    road.until(table.day(1).closes_at + GRACE)
    road.until(table.day(2).orders_due + GRACE)
    road.until(table.day(2).results_due)

    assert "Accuse Inés" in road.accuse("Barnaby", "Inés")
    road.until(table.day(2).closes_at + GRACE)

    table.game.refresh_from_db()
    assert table.game.champion == "Barnaby"
    assert "Barnaby unmasks Inés" in road.news("Inés")
    odiles = Itinerary.objects.filter(character__name="Odile")
    assert [order.reading for order in odiles] == ["G7, G6, investigate", "E7, D6, C6, D6"]
    assert Prompt.objects.get(asked__name="Odile").answer["route"] == "K4, investigate"
    assert Interrogation.objects.get(target__name="Odile", character__name="Barnaby").testimony
