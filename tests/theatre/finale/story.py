"""A short game with a fork, a circle, a tail, a lie, a rollback and overrulings in it."""

from tests.narrator.steps import send

REASON = "Sam rang from hospital."
LETTER = "Hi all!\nB1, Well, search, D1\nLove, Kate (kate@example.org)"
READING = "B1, C1, investigate, D1"
QUESTIONS = {"kind1": "been", "at1": "C1", "kind2": "clue", "at2": "C3", "kind3": "stop"}


def rule(table, number, who, kind, value):
    table.desk(number, do="rule", who=who, kind=kind, value=value, reason=REASON)


def day_one(table):
    """Ben takes the tunnel to Dee's clue. Ana and Dee tail each other, and agree on the Grove."""
    table.accepted(table.post("Ben", "itinerary", 1, route=LETTER, read_back=READING))
    table.post("Ben", "notebook", note="I never trusted Dee")
    table.tail("Ana", 1, "Dee")
    table.tail("Dee", 1, "Ana")
    table.order("Cy", 1, "B2, C2")
    table.post("Ben", "questions", 1, target="Cy", **QUESTIONS)
    table.close(1)
    onward = {"route": "Hello\nTower, search", "read_back": "H3, investigate"}
    table.accepted(table.post("Ben", "choice", 1, fork="tunnel", choice="crawl", **onward))
    table.post("Ana", "choice", 1, route="B2, C3, investigate")
    table.post("Dee", "choice", 1, lead="Ana", agreed_route="B2, C3, investigate")
    table.wait_until(table.day(1).forks_due)
    rule(table, 1, "Cy", "fate", "kidnap")
    rule(table, 1, "Cy", "landing", "B3")
    table.publish(1)
    answers = {"q0-answer1": "yes", "q0-answer2": "unknown", "q0-answer3": "C2"}
    table.accepted(table.post("Cy", "answers", 1, asker="Ben", **answers))


def day_two(table):
    """It is published and rolled back. Returns the digest that was withdrawn."""
    table.order("Cy", 2, "A2")
    table.play(2, Ana="B2, A2", Dee="B2, A2")
    withdrawn = table.day(2).resolution.digest
    table.desk(2, do="roll-back", reason=REASON)
    rule(table, 2, "Ana", "give-clue", "Dee")
    table.publish(2)
    table.accuse("Dee", 2, "Ana")
    return withdrawn


def play(table):
    day_one(table)
    withdrawn = day_two(table)
    table.play(3, Ana="stay")
    table.accuse("Ana", 3, "Cy")
    table.settle(3)
    assert table.game.champion == "Ana"
    return withdrawn


def on_the_desk(table, do):
    return send(table, "game_finale", table.game, do=do)
