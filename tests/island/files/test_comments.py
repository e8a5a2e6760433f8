import pytest

from island.checking import check_document
from island.files.document import parse_document
from narrator.cli import main
from narrator.paths import SCENARIOS
from tests.island.files.samples import GAME, SCENARIO, edited


def read(text):
    return parse_document(text.encode(), "file")


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("tagline: The #1 pilot", "#1 pilot"),
        ("tagline: #1 pilot", "#1 pilot"),
        ("tagline: Zoë’s 🛩 #blessed", "#blessed"),
        ("tagline: In room # 5", "# 5"),
        ("tagline: 1984 #2", "#2"),
        ("tagline: She was\r\n  the #1 pilot\r\n", "#1 pilot"),
        ("tagline: She was the\n  #1 pilot", "#1 pilot"),
    ],
)
def test_text_that_is_lost_to_a_comment_is_warned_of(text, lost):
    assert read(f"name: Ana\n{text}").warnings == (
        f"file, line 2, tagline: “{lost}” is left out, since “#” starts a comment. "
        "To keep it, put quotes round the whole text.",
    )


@pytest.mark.parametrize(
    "text",
    [
        "tagline: A pilot # or a sailor?",
        "tagline: A pilot  # 2 more to write",
        "tagline: 'The #1 pilot' #checked",
        "tagline: >\n  The #1 pilot",
        "tagline: Plays in C#",
        "days: 7 #short",
        "days: 7 # 1 week",
        "at: B2 #cave",
        "cast: #everyone\n  - name: Ana\n    #2 is to come\n  #3 as well\n#4",
        '{"tagline": "The #1 pilot"}',
        "# The #1 island",
    ],
)
def test_real_comments_and_quoted_text_are_not(text):
    assert read(text).warnings == ()


def test_the_shipped_scenarios_lose_nothing():
    texts = [path.read_text(encoding="utf-8") for path in SCENARIOS.glob("*.yaml")]
    assert {read(text).warnings for text in texts} == {()}


def test_the_check_counts_it_as_a_warning():
    document = read(edited(SCENARIO, "{name: Cy}", "name: Cy\n      tagline: The #1 pilot"))
    (found,) = [each for each in check_document(document) if each.code == "cut-short"]
    assert (found.level, found.location) == ("warning", ("cast", 2, "tagline"))
    assert found.where == "Cast, number 3, tagline"


@pytest.mark.parametrize(
    ("command", "text"),
    [("resolve", GAME), ("deal", SCENARIO), ("simulate --games 1 --jobs 1", SCENARIO)],
    ids=("resolve", "deal", "simulate"),
)
def test_commands_warn_and_carry_on(saved, capsys, command, text):
    path = saved(edited(text, "  start:", "  title: The #1 isle\n  start:"))
    assert main([*command.split(), str(path)]) == 0
    assert "scenario.title: “#1 isle” is left out" in capsys.readouterr().err
