import pytest

from itineraries.models import Itinerary
from itineraries.views.reading import STALE


def read(table, route, who="Ana", day=1, status=200, **fields):
    response = table.post(who, "reading", day, route=route, **fields)
    assert response.status_code == status
    return response.json()


@pytest.fixture
def at_fork(table):
    table.order("Ana", 1, "B1, C1, D1, C1")
    table.close(1)
    return table


def test_a_pasted_post_is_read_back_and_not_stored(table):
    assert read(table, "Hi all!\n1. b1\n2. investigate") == {
        "legs": [
            {"action": "B1", "at": "B1", "cost": 2, "enters": True},
            {"action": "investigate", "at": "B1", "cost": 2, "enters": False},
        ],
        "ignored": ["Hi all!"],
        "refusal": None,
        "route_text": "B1, investigate",
    }
    assert not Itinerary.objects.exists()


@pytest.mark.parametrize("text", ["", "stay put"])
def test_no_actions_is_staying_put(table, text):
    assert read(table, text)["route_text"] == "stay put"


def test_a_refusal_comes_with_the_legs_before_it(table):
    answer = read(table, "B1, D1")
    assert answer["refusal"].startswith("Step 2 (D1): that square is not next to B1.")
    assert [leg["at"] for leg in answer["legs"]] == ["B1"]
    assert answer["route_text"] is None


def test_a_huge_paste_gets_the_forms_message(table):
    answer = read(table, "x" * 100_000)
    assert answer["refusal"].startswith("That is 100000 characters")
    assert answer["legs"] == []


def test_an_unknown_passage_reads_the_same_whether_or_not_it_exists(table):
    real, made_up = (read(table, f"B1, C1, D1, take {name}") for name in ("crawl", "climb"))
    assert real["refusal"].replace("crawl", "climb") == made_up["refusal"]


def test_at_a_fork_the_route_starts_where_the_passage_comes_out(at_fork):
    assert read(at_fork, "h3", choice="crawl", fork="tunnel")["route_text"] == "H3"
    assert "Step 9 (C3)" in read(at_fork, "F3, E3, D3, C3", choice="crawl")["refusal"]


@pytest.mark.parametrize(
    "fields", [{}, {"choice": "carry-on"}, {"choice": "crawl", "fork": "another"}]
)
def test_a_fork_reads_only_for_one_of_its_passages(at_fork, fields):
    assert read(at_fork, "H3", status=409, **fields)["refusal"] == STALE


def test_nobody_else_can_read_from_that_fork(at_fork):
    assert read(at_fork, "H3", who="Ben", status=409, choice="crawl")["refusal"] == STALE


def test_a_circle_reads_from_the_members_own_square(table):
    table.tail("Ana", 1, "Ben")
    table.tail("Ben", 1, "Ana")
    table.close(1)
    assert read(table, "b1")["route_text"] == "B1"
    assert read(table, "b1", who="Cy", status=409)["refusal"] == STALE


def test_only_the_open_day_is_read(table):
    table.play(1, Ana="B1, C1")
    assert read(table, "B1", day=1, status=409)["refusal"] == STALE
    assert read(table, "D1", day=2)["route_text"] == "D1"


def test_only_players_may_ask_and_only_by_posting(table):
    assert table.get("Ana", "reading", 1).status_code == 405
    assert table.post("narrator", "reading", 1, route="B1").status_code == 403
    assert table.clients[None].post(table.url("reading", 1)).status_code == 302
