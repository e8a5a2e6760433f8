import pytest

from tests.narrator.api.calling import Caller


@pytest.fixture
def ana(table):
    return Caller.of(table, "Ana")
