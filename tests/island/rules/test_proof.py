import hashlib
import hmac

import yaml

from island.rules.proof import commitment, digest
from tests.island.files.samples import GAME

FILE = yaml.safe_load(GAME)


def tampered(value):
    """Every copy with one value changed, one entry dropped or one list reversed."""
    if isinstance(value, dict):
        for key in value:
            yield {other: item for other, item in value.items() if other != key}
            yield from (value | {key: changed} for changed in tampered(value[key]))
    elif isinstance(value, list):
        if len(value) > 1:
            yield value[::-1]
        for n, item in enumerate(value):
            yield value[:n] + value[n + 1 :]
            yield from ([*value[:n], changed, *value[n + 1 :]] for changed in tampered(item))
    else:
        yield f"{value}!"


def test_the_commitment_changes_with_the_seed_or_any_part_of_the_scenario():
    scenario = FILE["scenario"]
    others = [commitment("seed", changed) for changed in tampered(scenario)]
    assert len(others) > 50
    assert commitment("seed", scenario) not in [*others, commitment("Seed", scenario)]


def test_the_digest_changes_with_the_seed_the_past_or_any_input():
    day = FILE["days"][0]
    others = [digest("seed", "past", changed) for changed in tampered(day)]
    others += [digest("Seed", "past", day), digest("seed", "Past", day)]
    assert digest("seed", "past", day) not in others


def test_both_can_be_checked_from_sorted_compact_json():
    value = {"b": [1], "a": "é"}
    written = b'{"a":"\\u00e9","b":[1]}'
    committed = hashlib.sha256(b'{"scenario":%b,"seed":"s"}' % written)
    chained = hmac.new(b"s", b'{"inputs":%b,"previous":"p"}' % written, "sha256")
    assert commitment("s", value) == committed.hexdigest()
    assert digest("s", "p", value) == chained.hexdigest()[:16]
