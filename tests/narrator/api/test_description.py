"""The API against its own description, and the example that ships with it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import schemathesis
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import checks

from narrator.api import access
from narrator.tokens import keyring
from tests.factories import UserFactory
from tests.narrator.api.calling import Caller
from tests.narrator.delivery.post import TO_THE_FORK

pytestmark = pytest.mark.slow

EXAMPLES = int(os.environ.get("API_EXAMPLES", 15))
EXAMPLE_BOT = Path(__file__).parents[3] / "examples/practice_bot.py"


@pytest.fixture
def described(table, monkeypatch):
    """On day 2, with a fork waiting for Ana. The test's transaction must outlast each request."""
    table.play(1, Ana="A2")
    table.order("Ana", 2, TO_THE_FORK)
    table.on_forum("Dee")
    monkeypatch.setattr(access, "REQUESTS_A_MINUTE", 10**9)
    monkeypatch.setattr(access, "MINUTE", access.MINUTE * 0)
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", get_wsgi_application())
    schema.config.generation.update(modes=list(schemathesis.GenerationMode))
    yield schema
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def test_schemathesis_finds_no_server_error_and_no_undescribed_answer(table, described):
    checks.load_all_checks()
    wanted = ("not_a_server_error", "status_code_conformance", "response_schema_conformance")
    tokens = {"player": Caller.of(table, "Ana").token, "narrator": Caller.narrating(table).token}
    operations, succeeded = [each.ok() for each in described.get_all_operations()], set()

    def try_out(operation, token):
        modes = (operation.as_strategy(generation_mode=m) for m in schemathesis.GenerationMode)

        @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck), deadline=None)
        @given(st.one_of(*modes), st.sampled_from([1, 2, None]))
        def ask(case, day):
            if day:  # or hardly any request would get past a 404
                real = {"game": "islet", "day": day}
                case.path_parameters = {name: real[name] for name in case.path_parameters}
            response = case.call(headers={"Authorization": f"Bearer {token}"})
            case.validate_response(response, checks=checks.CHECKS.get_by_names(wanted))
            if response.status_code in (200, 422):
                succeeded.add(operation.label)

        ask()

    for each in operations:
        try_out(each, tokens["narrator" if "/narrator" in each.path else "player"])
    assert succeeded == {operation.label for operation in operations}


def test_the_example_bot_plays_a_practice_game_to_its_end(live_server):
    user = UserFactory()
    played = subprocess.run(
        [sys.executable, EXAMPLE_BOT, live_server.url],
        env={"NARRATOR_TOKEN": keyring.issue(user, "The example")},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert played.returncode == 0, played.stderr
    assert "investigate" in played.stdout
    assert played.stdout.endswith(
        f"{user.practice_games.get().champion} is Champion Investigator.\n"
    )
