import pytest

from island.checking import check
from tests.island.checking.isle import OPEN, PINNED, WALLED_CORNER, changed, summary

CRAWL = "secrets.0.options.0"
WAY_OUT = {"id": "rope", "at": "G1", "options": [{"id": "climb", "to": "F2"}]}
ENCLAVE = {"cliffs": WALLED_CORNER, f"{CRAWL}.to": "G1"}
CONFESSION = "You hit the poor fellow with a coconut and ran."


def test_a_fair_scenario_has_no_findings():
    assert (check(OPEN), check(PINNED), check(PINNED, dealt=True)) == ([], [], [])


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"cast.0.clue": "A3"}, "error clue-on-raft cast.0.clue"),
        ({"cast.2.cover": "A3"}, "error clue-on-raft cast.2.cover"),
        ({"cast.0.clue": "B2"}, "error clue-unmarked cast.0.clue"),
        ({"cast.2.cover": "B2"}, "error clue-unmarked cast.2.cover"),
        ({"cast.0.clue": "A1"}, "warning clue-at-start cast.0.clue"),
        ({"places.2.lair": True}, "warning clue-in-lair cast.0.clue"),
        ({"cast.0.clue": None}, "warning no-clue cast"),
        ({"cast.4.clue": "C1"}, "warning unused cast.4.clue"),
        ({"cast.0.cover": "C1"}, "warning unused cast.0.cover"),
        ({"cast.2.clue": "C1"}, "error murderer-cleared cast.2.clue"),
        ({"secrets.0.reveal": "cy"}, "error murderer-cleared secrets.0.reveal"),
        ({"secrets.0.reveal": "Vic"}, "warning unused secrets.0.reveal"),
        ({"murderer": None}, "warning few-murderers murderer"),
        ({"cast.2.alibi": None}, "error dossier-shape cast.2.alibi"),
        ({"cast.2.alibi": "You were out."}, "error dossier-shape cast.2.alibi"),
        ({"cast.2.tagline": "Shifty"}, "error dossier-shape cast.2.tagline"),
        ({"cast.0.secret": None}, "warning dossier-shape cast.0.secret"),
        ({"cast.2.start": "B1"}, "warning dossier-shape cast.2.start"),
        ({"cast.2.secret": "You snore. " * 20}, "warning dossier-length cast.2.secret"),
        ({"cast.2.guilty": None}, "warning no-confession cast.2.guilty"),
        ({"story": "Cy was seen running."}, "warning points-at-murderer story"),
    ],
)
def test_a_fault_in_a_pinned_scenario_is_the_one_finding(changes, expected):
    assert summary(changed(PINNED, changes)) == [expected]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"cast.1.alibi": None}, "error dossier-shape cast.1.alibi"),
        ({"cast.1.cover": "A3"}, "error clue-on-raft cast.1.cover"),
        (
            {"secrets.0.at": ["C2", "A3"], f"{CRAWL}.reveal": "anyone"},
            "error clue-on-raft secrets.0.at",
        ),
        ({"lived_in": 2}, "error too-few-stations lived_in"),
        ({"places.2.lair": True, "places.4.lair": True}, "warning crowded places"),
        ({f"places.{n}.lair": True for n in (2, 3, 4)}, "error no-hiding-place places"),
        ({f"cast.{n}.clue": "C1" for n in range(4)}, "error no-murderer cast"),
        ({"cast": [{"name": "Ana"}, {"name": "Vic"}]}, "error too-few-suspects cast"),
        ({f"{CRAWL}.to": None}, f"error fork-to-nowhere {CRAWL}"),
        ({f"{CRAWL}.to": "D1"}, f"error fork-to-nowhere {CRAWL}.to"),
        (
            {f"{CRAWL}.to": "B2", f"{CRAWL}.label": "To the hut", "places.2.name": "The Hut"},
            f"warning fork-astray {CRAWL}.to",
        ),
        ({f"{CRAWL}.to": "Z9"}, f"error off-map {CRAWL}.to"),
        ({f"{CRAWL}.steps": 6, "secrets.0.delay": 1.5}, f"error fork-too-long {CRAWL}.steps"),
        ({"secrets.0.options.1": {"id": "hum"}}, "warning fork-to-nowhere secrets.0.options.1"),
        ({"secrets.0.options": None}, "warning idle-secret secrets.0"),
        (ENCLAVE, f"error no-way-home {CRAWL}.to"),
        (ENCLAVE | {"secrets.1": WAY_OUT | {"first_only": True}}, f"error no-way-home {CRAWL}.to"),
        (ENCLAVE | {"secrets.1": WAY_OUT | {"at": ["G1", "B2"]}}, f"error no-way-home {CRAWL}.to"),
        ({"cliffs": WALLED_CORNER}, "warning cut-off map"),
        ({"places.2.name": "the tower"}, "warning same-name places.4.name"),
        ({"places.2.occupied": True}, "warning unused places.2.occupied"),
        ({"places.3.at": "E1"}, "warning bare-station map"),
        ({"story": "{murderer} ran."}, "error placeholder story"),
        ({"cast.0.secret": "It is at {place}."}, "error placeholder cast.0.secret"),
        ({"title": None}, "warning untitled title"),
    ],
)
def test_a_fault_in_any_one_deal_is_the_one_finding(changes, expected):
    assert summary(changed(OPEN, changes)) == [expected]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"places.4.at": "G1"}, "error unreachable places.4.at"),
        ({"secrets.0.at": ["C2", "G1"]}, "error unreachable secrets.0.at"),
        ({"raft": "G1"}, "error no-way-home start"),
        ({"cast.0.start": "G1"}, "error no-way-home cast.0.start"),
    ],
)
def test_whatever_is_walled_off_is_an_error(changes, expected):
    assert expected in summary(changed(OPEN, {"cliffs": WALLED_CORNER} | changes))


def test_a_place_reached_and_left_by_passages_is_fair_unless_one_is_for_the_first_comer():
    scenario = changed(OPEN, ENCLAVE | {"secrets.1": WAY_OUT, "places.4.at": "G1"})
    assert summary(scenario) == []
    assert summary(changed(scenario, {"secrets.0.first_only": True})) == [
        "error unreachable places.4.at"
    ]


def test_two_rivers_side_by_side_bar_the_way():
    found = summary(changed(OPEN, {"map": "bb...ww\nb...sww\nb....ww\n"}))
    assert found == ["error unreachable places.4.at"]


@pytest.mark.parametrize(
    ("column", "expected"),
    [
        ("D", []),
        ("E", ["warning far-from-home"]),
        ("H", ["warning far-from-home"]),
        ("I", ["error too-far"]),
    ],
)
def test_a_clue_must_be_within_the_steps_that_the_game_has(column, expected):
    places = [{"at": "B1", "name": "Near"}, {"at": f"{column}1", "name": "Far"}]
    scenario = OPEN | {"days": 1, "map": "b" * 9, "raft": "A1", "secrets": [], "places": places}
    assert summary(scenario) == [f"{finding} places.1.at" for finding in expected]


def test_a_move_cannot_be_split_between_two_days():
    places = [{"at": "B1", "name": "Near"}, {"at": "F1", "name": "Far"}]
    scenario = OPEN | {"days": 2, "map": "booooo", "raft": "A1", "secrets": [], "places": places}
    assert summary(scenario) == ["error too-far places.1.at"]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("cast.2.secret", "You are the murderer."),
        ("cast.2.secret", "Secretly, you killed {victim}."),
        ("cast.2.alibi", "You did it. See {place}."),
        ("cast.0.secret", "You snore. CY is the real killer!"),
        ("places.2.text", "A note reads: the murderer is Cy."),
        ("secrets.0.text", "Vic was murdered by Cy."),
        ("places.2.about", f"A well. {CONFESSION}"),
    ],
)
def test_text_that_says_who_did_it_is_an_error(path, text):
    scenario = changed(PINNED, {"cast.2.guilty": CONFESSION, path: text})
    assert summary(scenario) == [f"error gives-away {path}"]


@pytest.mark.parametrize(
    "text",
    [
        "You are not the murderer.",
        "People say that Cy is the killer.",
        "Is it true that Cy killed Vic?",
        "You killed {victim}'s goldfish.",
        "You are guilty of fraud.",
        "Cy did it for a bet.",
        "Lucy is the murderer.",
    ],
)
def test_gossip_and_denials_give_nothing_away(text):
    assert summary(changed(PINNED, {"cast.2.secret": text})) == []


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"cast.0.clue": None}, "error no-clue cast.0.clue"),
        ({"cast.2.cover": None}, "error no-cover cast.2.cover"),
        ({"secrets.0.at": ["C2", "D1"]}, "error undealt secrets.0.at"),
    ],
)
def test_nothing_is_filled_in_for_a_scenario_that_is_dealt_already(changes, expected):
    assert summary(changed(PINNED, changes), dealt=True) == [expected]


def test_a_confession_may_repeat_a_motive():
    motive = "You owe Vic four thousand pounds and cannot pay."
    changes = {"cast.2.secret": motive, "cast.2.guilty": f"{motive} {CONFESSION}"}
    assert summary(changed(PINNED, changes)) == ["warning gives-away cast.2.secret"]


def test_a_start_or_a_secret_in_the_open_sea_is_a_warning_unless_it_is_marked():
    flooded = changed(OPEN, {"map": "oo.o...\nb...s..\nb......\n"})
    assert summary(flooded) == ["warning at-sea secrets.0.at"]
    assert summary(flooded | {"start": "B1"})[0] == "warning at-sea start"
    assert summary(changed(flooded, {"places.2.at": "D1"})) == []


def test_a_blank_scenario_is_told_what_it_needs():
    needs = [f"error missing {key}" for key in ("map", "start", "raft", "cast")]
    assert summary({}) == [*needs, "warning untitled title"]


def test_slips_of_every_kind_come_at_once_with_errors_first():
    changes = {
        "title": None,
        "dayz": 3,
        "cliffs": ["A1|C1", "A9|B9"],
        "places.0.at": None,
        "cast.0.item": "antidot",
        "cast.1.clue": "A3",
        "cast.4.name": "Viv",
    }
    assert summary(changed(PINNED, changes))[:8] == [
        "error missing places.0.at",
        "error invalid cast.0.item",
        "error unknown-key dayz",
        "error invalid cliffs.0",
        "error off-map cliffs.1",
        "error off-map cliffs.1",
        "error not-in-cast victim",
        "error clue-on-raft cast.1.clue",
    ]


def test_a_finding_names_its_place_in_words_and_on_the_map():
    (finding,) = check(changed(OPEN, ENCLAVE))
    assert (finding.part, finding.squares) == ("secrets", ("G1",))
    assert finding.where == "Secrets, tunnel, options, crawl, destination"
