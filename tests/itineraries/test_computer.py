"""Computer players' interrogations, on the site."""

from django.db import connection

from island import bots
from island.bots import questions
from island.rules.inputs import Asking, Question
from island.viewing import knowledge_of
from itineraries import computer
from itineraries.cycle import close_day
from itineraries.deciding import Sender
from itineraries.interrogations import ask
from tests.replay import assert_replays

WELL, GROVE, TOWER = (Question(Asking.CLUE, at) for at in ("C1", "C3", "H3"))


def test_the_computer_tells_its_lie_and_other_players_hear_it(new_table, monkeypatch):
    monkeypatch.setattr(questions, "LYING", 1)
    table = new_table(players=["Ana"])
    day, ana = table.day(1), table.character("Ana")
    ask(day, Sender(ana, None, day.orders_due), "Ben", [WELL, GROVE, TOWER])
    table.play(1)
    assert knowledge_of(table.character("Dee")).statements == ()

    table.settle(1)
    (said,) = knowledge_of(table.character("Dee")).statements
    assert (said.who, said.answers) == ("Ben", ("unknown", "no", "unknown"))  # his clue is at C3
    assert_replays(table.game)


def test_the_computer_puts_its_questions_to_a_person(new_table, monkeypatch):
    def choose_questions(plan, dice):
        return ("Ana", (WELL, GROVE, TOWER)) if plan.outlook.knowledge.me.name == "Ben" else None

    monkeypatch.setattr("island.bots.choose_questions", choose_questions)
    table = new_table(players=["Ana"])
    table.play(1)

    assert "Ben is interrogating you" in table.read("Ana", "game")
    assert "Was there a clue at Grove (C3)?" in table.read("Ana", "answers", 1)


def test_orders_are_planned_before_the_lock_is_taken(new_table, monkeypatch):
    table, depths, choose = new_table(players=["Ana"]), [], bots.choose_order
    outside = len(connection.atomic_blocks)

    def choose_order(knowledge, dice):
        depths.append(len(connection.atomic_blocks))
        return choose(knowledge, dice)

    monkeypatch.setattr(bots, "choose_order", choose_order)
    table.close(1)
    assert depths == [outside] * table.game.characters.filter(computer=True).count()


def test_a_plan_that_a_ruling_has_overtaken_is_made_again(new_table):
    table = new_table(players=["Ana"])
    day = table.day(1)
    plans = computer.plan_orders(day)
    table.rule(1, "Ben", "wake-at", "H3")
    close_day(day, day.orders_due, plans)
    assert (
        day.itinerary_set.get(character__name="Ben").text != plans[table.character("Ben")][1].route
    )
