import pytest

from tests.narrator.push.standin import PushService


@pytest.fixture
def service(settings):
    with PushService() as service:
        settings.PUSH_CONTACT, settings.PUSH_HOSTS = "host@example.org", [service.host]
        yield service
