import pytest

from island.files.load import load_game
from island.rules.events import Event, Kind, seen_by
from island.rules.game import play
from island.telling.backstage import tell_backstage, tell_meetings
from island.telling.bulletin import tell_bulletin
from island.telling.report import report
from island.telling.story import tell_story
from tests.island.files.samples import GAME
from tests.island.rules.games import NAMES, random_days
from tests.test_cases import CASES

CASE = {path.stem: path for path in CASES}


def played(path, day=1):
    game = load_game(path)
    return game.scenario.setting, list(play(game))[day - 1].events


def story(setting, events, viewer):
    return [beat.headline for beat in tell_story(setting, viewer, seen_by(events, viewer))]


@pytest.fixture
def example(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(GAME, encoding="utf-8")
    return path


def test_a_leader_is_told_the_day_in_order_and_nothing_of_a_tailer(example):
    assert story(*played(example), "Ana") == [
        "The day starts at Beach Camp (A1).",
        "You walk to B2.",
        "You walk to C3.",
        "tunnel",
        "The choice: crawl",
        "You come out at The Wreck (E3).",
        "You investigate The Wreck (E3).",
        "A clue: Ben is innocent.",
        "Your day ends at The Wreck (E3).",
        "The Others carry you off. You wake at C1.",
    ]


def test_the_bulletin_gives_camps_kidnappings_and_the_champion(example):
    assert tell_bulletin(*played(example)).sleepers == [
        ("Ana", "The Wreck (E3), kidnapped to C1"),
        ("Ben", "whereabouts unknown"),
        ("Cy", "Beach Camp (A1)"),
    ]
    assert tell_bulletin(*played(example, day=2)).news == [
        "Ana unmasks Cy as the murderer, and is Champion Investigator."
    ]


@pytest.mark.parametrize(
    ("case", "day", "viewer", "line"),
    [
        ("X2-immunity", 1, "Ana", "Your immunity saves you from the Others."),
        ("X1-heal", 2, "Ben", "The day starts at A1, 2 steps late because of the Sickness."),
        ("X1-clues", 1, "Ben", "The narrators hand you a clue: Ana is innocent."),
        ("X2-extra-item", 2, "Cy", "The narrators take back your Sickness Antidote."),
        ("N4-lair-order", 2, "Cy", "Smokie’s hoard holds a clue: Ed is innocent."),
        ("S5-free-option-after-dusk", 1, "Ana", "It costs you 9 steps."),
        ("S6-passage-chain", 2, "Ben", "You tail Ana."),
        ("T8-one-lie", 1, "Ben", "Ana interrogates you."),
        (
            "T7-unapproved-questions-lapse",
            1,
            "Ana",
            "Your questions for Cy lapsed. You keep your Sticks.",
        ),
    ],
)
def test_a_character_is_told_what_befell_them(case, day, viewer, line):
    assert line in story(*played(CASE[case], day), viewer)


def test_a_clue_taken_on_the_day_it_is_found_is_never_named():
    assert "Ben" not in " ".join(story(*played(CASE["X1-clues"]), "Ana"))


def test_only_narrators_learn_the_lie_and_the_reason_for_a_ruling():
    for case, line in [
        ("T8-one-lie", "Ben lied to Ana about “Have you been to B1?”"),
        ("X2-immunity", "Ruling on Ana: immunity kidnap. Reason: One of them"),
    ]:
        _, events = played(CASE[case])
        assert tell_backstage(events) == [line]
        assert tell_backstage(seen_by(events, "Ana")) == []


def test_the_public_is_not_told_whom_a_false_accusation_named():
    news = tell_bulletin(*played(CASE["A5-no-way-home"])).news
    assert news == [
        "Ben made a false accusation, and is written out of the story.",
        "Cy was the murderer, and got away with it. "
        "The raft sails, and Cy is Champion Investigator.",
    ]


def test_a_group_that_stays_together_is_one_meeting():
    assert tell_meetings(*played(CASE["X1-verdict"])) == [
        "Steps 1, 2, 3, 4, 5, 6, 7, 8: Ana, Ben and Cy at A1"
    ]


def test_every_private_event_of_a_random_game_is_told():
    for day in random_days():
        for name in NAMES:
            seen = seen_by(day.events, name)
            beats = tell_story(day.scenario.setting, name, seen)
            assert [beat.kind for beat in beats] == [e.kind for e in seen if not e.public]
            assert all(beat.headline for beat in beats if beat.kind is not Kind.SECRET)


def test_every_case_has_a_report_with_no_gaps_in_it():
    for path in CASES:
        game = load_game(path)
        text = "\n".join(report(game.scenario.setting, play(game)))
        assert text.startswith("===== Day 1 =====\n--- "), path.name
        assert "None" not in text, path.name


def test_narrators_are_told_of_a_prize_by_its_title():
    claimed = Event(Kind.CLAIMED, "Ana", step=2, about="cabin")
    shown = Event(Kind.SECRET, "Ana", ("Ana",), about="cabin", title="A dark cabin")
    assert tell_backstage([claimed, shown]) == ["Ana is first to “A dark cabin”, on step 2."]


def test_someone_whose_order_was_refused_is_not_told_that_none_came(example):
    setting, events = played(example)
    beats = tell_story(setting, "Cy", seen_by(events, "Cy"))
    [setting_out] = [beat for beat in beats if beat.kind is Kind.SET_OUT]
    assert setting_out.text == "No legal order came from you, so you stay where you are."
