from functools import partial

import pytest


@pytest.fixture
def new_table(db, time_machine):
    from tests.table import Table  # only once Django is set up

    return partial(Table, time_machine)


@pytest.fixture
def table(new_table):
    return new_table()
