import pytest

from tests.factories import UserFactory
from tests.table import client_for


@pytest.fixture
def host(db):
    """A client of the site's host, who narrates nothing."""
    return client_for(UserFactory(username="jacob", is_staff=True, is_superuser=True))
