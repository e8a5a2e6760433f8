"""Twin games that are played to the end. Their deal and their moves become public, so are alike.

They differ in what stays private for good: words as typed, questions that were never put,
powers that were taken back, drafts, notes, rulings' reasons, private threads, cut scenes and
ballots.
"""

from django.utils import timezone

from island import casting
from tests.secrecy.in_play import OWN_WORDS, another_game, link_for_ana, scenario
from tests.secrecy.routes import theatre as titles

STAGES = ("over", "the director's cut")


def afterwards(w):
    w.create(scenario(first=True))
    another_game(w)
    casting.start_game(w.game, timezone.now(), "one")
    w.recast("Fay", team="heir")
    link_for_ana(w)
    yield "begun"

    _first_day(w)
    _last_day(w)
    w.send("Cy", "ballot", names=w.either("Ana", "Vic"))
    w.send("Dee", "ballot", names=w.either("Vic", "Ana"))
    yield "over"

    w.at_desk("game_finale", w.game, do="open-cut")
    w.at_desk("game_scenes", w.game, do="close-vote")
    w.wait(1)
    yield "the director's cut"


def _first_day(w):
    if w.first:
        w.send("Cy", "private", title=titles.CONFESSION, text="It was me all along, you know.")
        w.send("Dee", "report", title=titles.REPORT, text="Ana and Ben are thick as thieves.")
        w.send("heir", "private", title=titles.FAYS_THREAD, text="Who was Fay before me?")
        w.send("Gus", "draft", 1, route="B1, and curse them all")
        w.use_power("Cy", 1, "move-clue", at="C3", to="E2")
    w.use_power("Cy", 1, "roadblock", at="D3")
    w.order("Cy", 1, w.either("b1 -> Well", "B1, C1"))
    w.send("Dee", "questions", 1, target="Ana", **OWN_WORDS | {"text3": w.either("Eh?", "You?")})
    w.send("heir", "notebook", note=w.either("Ben is shifty", "Cy is shifty"))
    w.tail("heir", 1, "Ben")
    w.order("Ben", 1, "A2")
    w.order("Eve", 1, "A2")
    w.rule(1, "Dee", "give-clue", "Gus")
    w.send("Dee", "open-set", title=titles.GOSSIP, text=w.either("I am no spy.", "Nor I."))
    w.moderate(titles.GOSSIP, "remove", 1)
    w.wait_for(1, "orders_due")
    if w.first:
        w.stage(titles.CUT_SCENE, ["Ana", "Cy"], day=1)
        w.moderate(titles.CUT_SCENE, "hide")
        w.act(1, "narrate", who="Cy", text="Your conscience keeps you up.")
    w.approve(1)
    w.wait_for(1, "results_due")
    w.send("Eve", "accusation", 1, names="Fay", sure="on")
    w.wait_for(1, "closes_at")


def _last_day(w):
    w.wait_for(2, "orders_due")
    w.approve(2)
    w.wait_for(2, "results_due")
    w.send("Ben", "accusation", 2, names="Cy", sure="on")
    w.wait_for(2, "closes_at")
    assert w.game.champion == "Ben"
