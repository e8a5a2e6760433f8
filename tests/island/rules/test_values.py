import pickle
from dataclasses import FrozenInstanceError, asdict, replace

import pytest

from island.rules.events import Event, Kind
from island.rules.values import maker, quick


@pytest.mark.parametrize("make", [quick(Event), maker(Event)], ids=["quick", "maker"])
def test_the_released_helpers_make_ordinary_frozen_values(make):
    event = make(Kind.MOVED, "Ana", at="B2")
    assert type(event) is Event
    assert {field: value for field, value in asdict(event).items() if value} == {
        "kind": Kind.MOVED,
        "who": "Ana",
        "at": "B2",
    }
    assert {event, pickle.loads(pickle.dumps(event)), replace(event)} == {event}
    with pytest.raises(FrozenInstanceError):
        event.who = "Ben"
    with pytest.raises(TypeError, match="kind"):
        make(who="Ana")
