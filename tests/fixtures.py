from functools import partial

import pytest


@pytest.fixture
def new_table(db, time_machine, request):
    from tests.table import FormsTable, Table  # only once Django is set up

    return partial(FormsTable if request.node.get_closest_marker("forms") else Table, time_machine)


@pytest.fixture
def table(new_table):
    return new_table()
