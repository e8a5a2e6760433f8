from contextlib import ExitStack
from functools import partial

import pytest

from narrator.discourse.transport import DiscourseTransport
from tests.narrator.delivery.conftest import post  # noqa: F401
from tests.narrator.outlets.standins import Discord, Discourse
from tests.secrecy.bots import BotListener
from tests.secrecy.messages import Listener
from tests.secrecy.twins import differences


@pytest.fixture
def compare(db, time_machine):
    return partial(differences, time_machine)


@pytest.fixture
def listener(post, settings):  # noqa: F811
    """Each twin gets a Discord and a Discourse of its own, since they remember their posts."""
    with ExitStack() as stack:

        def start(kind):
            service = stack.enter_context(kind())
            settings.OUTLET_HOSTS = [*settings.OUTLET_HOSTS, service.host]
            return service

        services = {kind.__name__: partial(start, kind) for kind in (Discord, Discourse)}
        yield partial(Listener, post, services)


@pytest.fixture
def bots(settings, monkeypatch):
    """With no pause between a forum's posts, whose timing is known to show."""
    monkeypatch.setattr(DiscourseTransport, "_pause", lambda *_: None)
    with ExitStack() as stack:
        yield partial(BotListener, stack, settings)
