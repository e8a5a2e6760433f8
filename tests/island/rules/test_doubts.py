"""Sure, in doubt or refused: the posts in posts.yaml, and the advice that a refusal gives."""

import re
from pathlib import Path

import pytest
import yaml

from island.rules.actions import Footing, route_text
from island.rules.board import Board
from island.rules.reader import Reading, read_route
from island.rules.refusals import Why
from island.rules.routes import plan_text

FOOTING = Footing(
    Board(("." * 8,) * 5),
    "B2",
    places=(("Base Camp", "B2"), ("The Mill", "E3"), ("The Jetty", "E1")),
    cast=("Ana", "Ben", "Cy"),
    who="Ana",
)
POSTS = yaml.safe_load(Path(__file__).with_name("posts.yaml").read_bytes())


def labelled(group):
    cases = [(text, route) for route, texts in POSTS[group].items() for text in texts]
    return pytest.mark.parametrize(("text", "route"), cases)


@labelled("sure")
def test_an_ordinary_post_is_read_for_sure(text, route):
    plan = plan_text(text, FOOTING)
    assert (route_text(plan.route), plan.refusal) == (route, None)


@labelled("offered")
def test_a_doubt_offers_a_reading_that_can_be_sent_back(text, route):
    plan = plan_text(text, FOOTING)
    assert route_text(plan.route) == route
    assert plan.refusal.why is Why.UNREADABLE
    assert plan.doubt
    assert plan.refusal.message.startswith(plan.doubt)
    [offered] = re.findall(r"likeliest reading is (“.*?”)", plan.refusal.message)
    assert read_route(offered, FOOTING) == Reading(plan.route, (), None)


@pytest.mark.parametrize("text", POSTS["unsure"])
def test_nothing_is_walked_unasked_and_no_advice_hides_words(text):
    message = plan_text(text, FOOTING).refusal.message
    assert not re.search("brackets|own line|move it|take it out", message)
    # Nor is anything walked if the refusal is quoted back with a word of reply.
    assert plan_text(f"> {message}\nWhy not?", FOOTING).refusal


@pytest.mark.parametrize(
    "post", ["C2, D3, {}", "C2, D3 ({})", "C2, D3\n{}", "C2\n{}\nD3", "C2, D3\nThanks\nP.S. {}"]
)
@pytest.mark.parametrize(
    "instruction",
    [
        *("follow Ben", "sticks on Cy", "accuse Cy", "two east", "then back", "have a rummage"),
        *("scrap that", "not D3", "or C3", "stop early if it is dark", "do it twice"),
    ],
)
def test_an_instruction_is_heard_wherever_it_is_put(post, instruction):
    assert plan_text(post.format(instruction), FOOTING).refusal


@pytest.mark.parametrize(
    ("text", "advice", "mended", "route"),
    [
        ("C2, Dl", "Check the spelling", "C2, D1", "C2, D1"),
        ("C2, 3", "add its letter", "C2, C3", "C2, C3"),
        ("wait 2", "once for each step", "wait, wait", "wait, wait"),
        ("C2, stay, C3", "write “wait”", "C2, wait, C3", "C2, wait, C3"),
        ("Sleep at C3, C2", "moves in order", "C2, sleep at C3", "C2, C3"),
        ("C2 (C3)", "comma between two moves", "C2, (C3)", "C2, C3"),
        ("C2, C2", "then the action", "C2, search", "C2, investigate"),
        ("C2, search C3", "item of its own", "C2, C3, search C3", "C2, C3, investigate"),
        ("[s]C2, D2\nC3", "Close it", "[s]C2, D2[/s]\nC3", "C3"),
        ("C2\n> C3", "on one line", "C2, C3", "C2, C3"),
    ],
)
def test_following_advice_gives_what_was_meant(text, advice, mended, route):
    assert advice in plan_text(text, FOOTING).refusal.message
    plan = plan_text(mended, FOOTING)
    assert (route_text(plan.route), plan.refusal) == (route, None)


@pytest.mark.parametrize(
    "text", ["C2, D3\nthen two east", "C2, D3, E3\nEDIT: drop the last step", "> C2\nCancel that"]
)
def test_nothing_is_offered_that_the_words_rule_out(text):
    reading = read_route(text, FOOTING)
    assert (bool(reading.refusal), reading.doubt) == (True, "")


@pytest.mark.parametrize(
    "between",
    ["\n", "\n\n", ". ", "; ", " / ", " or ", " hmm ", "\nAnd a wilder idea: ", ", new route "],
)
def test_two_routes_are_never_offered_as_one(between):
    reading = read_route(f"C2, D3{between}C3, D4", FOOTING)
    assert reading.refusal
    assert not reading.doubt or route_text(reading.route) == "C3, D4"


def test_an_illegal_reading_is_not_offered():
    plan = plan_text("C2, D3, H5\nand have a rummage", FOOTING)
    assert (plan.refusal.why, plan.doubt) == (Why.UNREADABLE, "")
    assert "not next to D3" in plan.refusal.message


def test_words_beside_the_steps_are_listed():
    text = "Hi! Ana decides on C2, D3, wish me luck\n\nOn Monday, Cy wrote:\nC3"
    ignored = "Hi! Ana decides on", "wish me luck", "On Monday, Cy wrote:", "C3"
    assert read_route(text, FOOTING).ignored == ignored
