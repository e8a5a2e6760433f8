"""The deal of evidence and tips, which are true whatever the seed."""

import pytest

from island.files.deal import deal
from island.files.errors import FieldError
from island.files.pins import Pins, pinned
from island.files.scenario_build import build_scenario
from island.files.scenario_schema import ScenarioSpec
from island.files.scenario_sense import check_dealt, check_sense
from tests.island.checking.isle import NAMES, changed
from tests.island.checking.orbit import ORBIT

SEEDS = [str(number) for number in range(100)]


def dealt(changes, seed, pins=None):
    spec = pinned(ScenarioSpec.model_validate(changed(ORBIT, changes)), pins or Pins(), seed)
    check_sense(spec)
    spec = deal(spec, seed)
    check_sense(spec)
    check_dealt(spec)
    return build_scenario(spec)


def test_evidence_always_fits_the_murderer_and_says_what_it_fits():
    games = [dealt({}, seed) for seed in SEEDS]
    assert {game.murderer for game in games} == set(NAMES)
    for game in games:
        traits = {each.name: dict(each.traits) for each in game.setting.cast}
        own, (glove, footprint, rota) = traits[game.murderer], game.evidence
        assert glove.text == f"Its owner is {own['hand']}."
        assert glove.fits == tuple(name for name in NAMES if traits[name]["hand"] == own["hand"])
        assert footprint.claim.startswith("The murderer is not ")
        assert own["feet"] not in footprint.claim
        assert all(game.murderer in piece.fits for piece in game.evidence)
        assert (len(rota.fits), rota.fits) == (3, tuple(sorted(rota.fits)))
        assert footprint.at in ("C1", "G3")
        assert len({piece.at for piece in game.evidence} & {"C1", "E2", "G3", "F2"}) == 3


def test_where_evidence_lies_says_nothing_of_who_did_it():
    for seed in SEEDS[:20]:
        games = [dealt({"murderer": name}, seed) for name in NAMES]
        assert len({tuple(piece.at for piece in game.evidence) for game in games}) == 1


@pytest.mark.parametrize("changes", [{}, {"cast.4.clue": "F2"}, {"cast.0.cover": "F2"}])
def test_a_tip_tells_of_what_it_promises_and_of_somewhere_else(changes):
    barren = 0
    for game in (dealt(changes, seed) for seed in SEEDS):
        evidence = {piece.at for piece in game.evidence}
        [clue], [piece] = game.secrets[0].tip.squares, game.find_at["C1"].tip.squares
        assert game.clues_at(clue)
        assert piece in evidence - {"C1"}
        for square in game.find_at["G3"].tip.squares:
            barren += 1
            assert not game.clues_at(square)
            assert square not in {*evidence, "G3"}
    assert barren


def test_pinned_evidence_chooses_among_those_whom_it_fits():
    pins = {"evidence.0.value": "Left-handed", "evidence.2.names": ["ben", "Cy", "Ana"]}
    assert {dealt(pins, seed).murderer for seed in SEEDS[:20]} == {"Ana", "Ben"}
    among = Pins(("Ben", "Cy"))
    assert {dealt(pins, seed, among).murderer for seed in SEEDS[:20]} == {"Ben"}


@pytest.mark.parametrize(
    ("pins", "cause"),
    [
        (Pins(("Cy",)), "the murderer is left-handed, but Cy did it"),
        (Pins(clues={"Ana": "C1", "Ben": "G3"}), "is ruled out by evidence, so nobody did it"),
    ],
)
def test_a_narrators_pins_cannot_make_evidence_false(pins, cause):
    with pytest.raises(FieldError, match=cause):
        dealt({"evidence.0.value": "left-handed"}, "seed", pins)
