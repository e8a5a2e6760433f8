import json

import pytest
import yaml

from island.files.document import parse_document
from island.files.errors import BrokenFileError
from island.files.load import load_game
from island.rules.events import Kind
from island.rules.game import play
from tests.island.files.samples import GAME, edited


def refusal(text):
    with pytest.raises(BrokenFileError) as caught:
        parse_document(text.encode(), "file")
    return str(caught.value)


@pytest.mark.parametrize("anchored", ["{}", "[{}]", "{{key: {}}}", "{{? {} : x}}"])
def test_aliases_cannot_say_more_than_a_file_could(anchored):
    def repeated(times):
        return f"a: &a {anchored.format('x' * 100_000)}\nb:\n" + "- *a\n" * times

    assert len(parse_document(repeated(48).encode(), "file").value["b"]) == 48
    assert "line 52, column 3: its aliases expand to more than the limit of 5,000,000" in refusal(
        repeated(60).replace("x" * 100_000, "x" * 99_000)
    )


def test_aliases_cannot_nest_past_the_limit_or_without_end():
    chain = "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(30))
    assert "line 21, column 12: nested deeper" in refusal("a0: &a0 x\n" + chain)
    assert "line 1, column 8: “*a” is inside what it repeats" in refusal("a: &a [*a]")


TAGS = "map seq set omap pairs str int null binary timestamp merge value python/name:x"
SHAPES = {"x": "str int timestamp", "[x]": "seq", "{x: y}": "map"}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_tag_that_does_not_fit_is_named_with_its_line(shape):
    for tag in TAGS.split():
        text = f"format: 1\ncast: !!{tag} {shape}"
        if tag in SHAPES[shape].split():
            assert parse_document(text.encode(), "file").value["cast"] == yaml.safe_load(shape)
        else:
            assert refusal(text).startswith("file, line 2, column 7: ")


@pytest.mark.parametrize("line", ["<<: x", "<<: [x]", "[a]: b", "{a: b}: c", "a: <<", "a: !b c"])
def test_a_key_or_merge_that_cannot_be_made_is_named_with_its_line(line):
    assert refusal(f"format: 1\n{line}").startswith("file, line 2, ")


ORDER = {"who": "Ana", "route": "B1"}
REPLY = {"who": "Ana", "to": "Cy", "say": ["no"] * 101}


@pytest.mark.parametrize(
    ("days", "cause"),
    [
        ([{}] * 1001, "days: there are 1,001 entries, and the limit is 1,000."),
        ([{"orders": [{}] * 10_001}], "days[1].orders: there are 10,001 entries"),
        ([{}, {"rulings": [{}] * 1001}], "days[2].rulings: there are 1,001 entries"),
        ([{"answers": [REPLY]}], "days[1].answers[1].say: there are 101 entries"),
        ([{"orders": [ORDER | {"route": "x" * 600_000}]}] * 2, "days[2]: the routes and messages"),
        ([{"joint": [{"lead": "Cy", "route": ["x" * 600_000] * 2}]}], "limit is 1,000,000."),
    ],
)
def test_a_game_that_lists_too_much_is_refused(saved, days, cause):
    with pytest.raises(BrokenFileError) as caught:
        load_game(saved(json.dumps(yaml.safe_load(GAME) | {"days": days})))
    assert cause in str(caught.value)


def test_a_cast_may_be_larger_in_play_than_in_the_check(saved):
    def game(extras):
        cast = "".join(f"    - {{name: Extra {n}}}\n" for n in range(extras))
        return saved(edited(GAME, "  murderer:", f"{cast}  murderer:"))

    assert len(load_game(game(997)).scenario.roles) == 1000
    with pytest.raises(BrokenFileError, match=r"scenario\.cast: there are 1,001 entries"):
        load_game(game(998))


def test_a_route_past_the_limit_is_refused_unread(saved):
    def refused(length):
        day = next(play(load_game(saved(edited(GAME, "B1, D1", "B1".ljust(length))))))
        return [event.text for event in day.events if event.kind is Kind.REFUSED]

    assert refused(20_000) == []
    assert refused(20_001) == ["That is 20,001 characters, and a route can have 20,000."]
