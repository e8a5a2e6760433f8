import logging
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone
from django.utils.http import http_date

from narrator.outlets import sending, tasks
from narrator.outlets.models import Outlet, Post
from tests.narrator.outlets.standins import HANG_UP, KEY, TOKEN, Discord
from tests.narrator.outlets.steps import connect, desk, run
from tests.narrator.outlets.test_posting import SAGA, narrate
from tests.narrator.steps import act, to_do


def queue_test(table, service, **changes):
    outlet = connect(table, service, **changes)
    desk(table, do=f"test-{outlet.pk}")
    return outlet


@pytest.mark.parametrize(
    ("status", "body", "header"),
    [
        (429, {"retry_after": 59.5}, None),
        (429, {"extras": {"wait_seconds": 60}}, None),
        (429, "Slow down", "60"),
        (429, "Slow down", "date"),
        (429, {"retry_after": "NaN"}, "soon"),
        (503, "", "60"),
    ],
)
def test_a_wait_is_honoured_even_if_a_narrator_is_impatient(table, discord, status, body, header):
    outlet = queue_test(table, discord)
    header = http_date(timezone.now().timestamp() + 60) if header == "date" else header
    discord.script = [(status, body, {"Retry-After": header} if header else {})]
    run(table, 30, step=10)
    desk(table, do=f"retry-{outlet.pk}")
    run(table, 30, step=10)
    assert len(discord.requests) == 1
    run(table, 2)
    assert discord.titles == ["Test post 1"]


def test_an_empty_bucket_is_left_to_refill(table, discord):
    discord.bucket, discord.window = 1, 9
    connect(table, discord)
    narrate(table, SAGA)
    table.play(1)
    run(table, 30)
    assert (len(discord.posts), discord.limited) == (3, 0)


def test_an_outage_is_retried_ever_more_slowly_and_then_shown(table, discord):
    queue_test(table, discord)
    discord.script = [(502, "", {})] * 3
    tried = []
    for _ in range(7):
        run(table, 10, step=10)
        tried.append(len(discord.requests))
    assert tried == [1, 2, 2, 3, 3, 3, 3]
    assert "webhook 42 are held up. 127.0.0.1 is in trouble (HTTP 502)." in to_do(table)
    run(table, 2)
    assert discord.titles == ["Test post 1"]
    assert "held up" not in to_do(table)


def test_a_refusal_stops_the_outlet_until_a_narrator_retries(table, service):
    outlet = queue_test(table, service)
    service.script = [(403, {"message": f"No entry for {outlet.secret}"}, {})]
    run(table, 7200, step=3600)
    assert len(service.requests) == 1
    assert "have stopped. 127.0.0.1 refused it (HTTP 403): “No entry for …”" in to_do(table)
    desk(table, do=f"retry-{outlet.pk}")
    run(table)
    assert service.titles == ["Test post 1"]
    assert "stopped" not in to_do(table)


def test_a_wrong_key_can_be_put_right_without_losing_the_bulletin(table, discourse):
    outlet = connect(table, discourse, key="f" * 64)
    table.play(1)
    run(table)
    assert "The API username or key is invalid”. Check the key" in desk(table)
    assert "Changed" in desk(table, **discourse.form | {"do": f"change-{outlet.pk}"})
    run(table)
    assert len(discourse.posts) == 1


def test_a_lower_limit_splits_a_post_that_was_too_long(table, discourse):
    outlet = connect(table, discourse, with_map="on")
    discourse.longest = 1000
    narrate(table, SAGA)
    table.play(1)
    run(table)
    assert "Body is limited to 1000 characters" in to_do(table)
    desk(table, **discourse.form | {"do": f"change-{outlet.pk}", "with_map": "on"})
    run(table, 60)
    assert "".join(discourse.texts).count("Verse") == 82
    assert discourse.posts[-1]["map"]


def test_cancelling_a_refused_post_lets_the_next_one_go(table, discord):
    connect(table, discord)
    table.play(1)
    discord.script = [(400, {"message": "Blocked by automatic moderation", "code": 200000}, {})]
    run(table)
    act(table, 1, "correct", who="", text="It was raining.")
    run(table)
    assert not discord.posts
    desk(table, do=f"give-up-{Post.objects.first().pk}")
    run(table)
    assert discord.titles == ["A correction to day 1"]


@pytest.mark.parametrize("seconds", [10, 150])
def test_a_forum_that_took_a_post_without_answering_does_not_get_it_twice(
    table, discourse, seconds
):
    queue_test(table, discourse, with_map="on")
    discourse.script = [None, HANG_UP]
    run(table, 2 * seconds, step=seconds)
    assert (len(discourse.requests), len(discourse.uploads), len(discourse.posts)) == (3, 1, 1)
    assert Post.objects.get().status == "sent"


def test_a_missing_thread_is_not_blamed_on_the_webhook(table, discord):
    queue_test(table, discord, webhook=discord.form["webhook"] + "?thread_id=7")
    discord.script = [(404, {"message": "Unknown Channel", "code": 10003}, {})]
    run(table)
    said = to_do(table)
    assert "Posts to Discord webhook 42, thread 7 have stopped." in said
    assert "Check the thread’s number" in said


def test_a_post_held_for_approval_is_not_sent_again(table, discourse):
    queue_test(table, discourse)
    discourse.script = [(200, {"action": "enqueued", "success": True}, {})]
    run(table)
    assert len(discourse.requests) == 1
    assert "holding it for a moderator’s approval" in desk(table)


def test_a_site_that_is_not_the_service_is_not_taken_for_it(table, service):
    queue_test(table, service)
    service.script = [(200, "<h1>Welcome</h1>", {})]
    run(table)
    assert "did not answer as Disco" in to_do(table)


def test_one_outlet_being_down_holds_up_no_other(table, discord, discourse):
    connect(table, discourse)
    connect(table, discord)
    discourse.__exit__()
    table.play(1)
    run(table, 2)
    assert len(discord.posts) == 1
    assert "127.0.0.1 could not be reached" in desk(table)


def test_a_redirect_is_not_followed_and_no_proxy_is_used(table, service, settings, monkeypatch):
    with Discord() as other:
        settings.OUTLET_HOSTS.append(other.host)
        for name in ("http_proxy", "all_proxy", "HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, f"http://{other.host}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        queue_test(table, service)
        service.script = [(307, "", {"Location": f"http://{other.host}/"})]
        run(table)
        assert (len(service.requests), other.requests) == (1, [])
    assert "answered with a redirect" in to_do(table)


def test_the_host_is_checked_again_at_sending(table, service, settings):
    queue_test(table, service)
    settings.OUTLET_HOSTS = []
    run(table)
    assert not service.requests
    assert f"may not post to {service.host}" in to_do(table)


def test_no_secret_reaches_a_page_or_a_log(table, service, caplog, monkeypatch):
    caplog.set_level(logging.DEBUG)
    outlet = queue_test(table, service)
    service.script = [HANG_UP, (400, {"errors": [outlet.secret]}, {})]
    run(table, 20)
    client, url = table.clients["narrator"], f"/desk/island/game/{table.game.pk}/outlets/"
    pages = [client.get(url), client.post(url, service.form)]
    assert all(b"Stopped." in page.content for page in pages)
    desk(table, do=f"retry-{outlet.pk}")
    monkeypatch.setattr(sending, "fitting", lambda *_: int(outlet.secret))
    run(table, 2)
    assert "HTTP Request: POST" in caplog.text
    assert "ValueError" in caplog.text
    seen = [caplog.text, desk(table), *(page.text for page in pages)]
    seen += [line.what for line in table.game.log.all()]
    assert not [text for text in seen if TOKEN in text or KEY in text]


def test_a_job_that_comes_late_or_twice_sends_nothing(table, discord, monkeypatch):
    connect(table, discord)
    narrate(table, SAGA)
    table.play(1)
    queued = []
    monkeypatch.setattr(tasks.attend, "delay", lambda *job: queued.append(job))
    run(table)
    assert len(queued) == 1
    table.clock.shift(tasks.LEASE)
    run(table)
    lost, fresh = queued
    for job in (lost, fresh, fresh, lost):
        tasks.attend(*job)
    assert len(discord.requests) == 1


@pytest.mark.django_db(transaction=True)
def test_while_a_post_is_on_its_way_nothing_is_locked_and_no_other_worker_sends(table, discord):
    queue_test(table, discord)
    sender, seen = connection.connection, []

    def meanwhile():
        seen.append(sender.in_transaction)
        table.clock.shift(timedelta(seconds=30))
        tasks.sweep()
        seen.append(Outlet.objects.get().lease is not None)
        connection.close()

    discord.script = [meanwhile]
    run(table)
    assert seen == [False, True]
    assert len(discord.requests) == 1


@pytest.mark.parametrize("script", [[], [(502, "", {})]])
def test_a_wait_that_a_fast_clock_began_ends_once_the_clock_is_right(table, discord, script):
    outlet = queue_test(table, discord)
    discord.script = list(script)
    table.clock.shift(timedelta(hours=5))
    tasks.sweep()
    table.clock.shift(timedelta(hours=-5))
    if not script:
        desk(table, do=f"test-{outlet.pk}")
    run(table)
    assert len(discord.requests) == 2
