import re
import threading
from datetime import timedelta
from itertools import zip_longest

import pytest
from django.core.mail.backends.smtp import EmailBackend
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from island import casting, leases
from island.models import Game, Notice
from narrator.accounts.models import User
from narrator.delivery import handover, sending, tasks
from narrator.delivery.models import Mail, Turn
from narrator.delivery.sorting import sort_notices
from tests.factories import confirm_address
from tests.narrator.delivery.post import EVERYONE, PRIVATE, SITE, deliver, inbox, tell, text
from tests.narrator.steps import send, to_do
from tests.processes.running import PATIENCE, free_port
from tests.table import words


def wait(table, **span):
    table.clock.shift(timedelta(**span))


def test_a_mail_that_is_put_off_is_retried_ever_more_slowly_under_one_id(table, post):
    post.data_reply = "451 Try later"
    tell(table, "Ana")
    tries = []
    for _ in range(8):
        post.collect()
        tries.append(len(post.turned_away))
        wait(table, seconds=30)
    assert tries == [1, 2, 2, 3, 3, 3, 3, 4]
    assert "1 mail has not got through. The server said: 451 Try later" in to_do(table)
    post.data_reply = "250 OK"
    wait(table, minutes=4)
    [message_id] = {mail["Message-ID"] for mail in [post.only("ana"), *post.turned_away]}
    assert re.fullmatch(r"<\w{32}@games\.example\.org>", message_id)
    assert "not got through" not in to_do(table)


def test_retries_end(table, post, monkeypatch):
    monkeypatch.setattr(sending, "MOST_ATTEMPTS", 3)
    post.data_reply = "451 Try later"
    tell(table, "Ana")
    for _ in range(sending.MOST_ATTEMPTS + 2):
        post.collect()
        wait(table, hours=1)
    assert len(post.turned_away) == sending.MOST_ATTEMPTS


def test_a_refused_address_holds_up_nobody_and_waits_for_the_desk(table, post):
    post.refusals["ana"] = "550 No such user <ana@example.org>"
    tell(table)
    assert list(post.collect()) == EVERYONE[1:]
    confirm_address(User.objects.get(username="ana"), "mended@example.org")
    wait(table, hours=5)
    assert post.collect() == {}
    page = words(
        table.clients["narrator"].get(reverse("admin:island_game_mail", args=[table.game.pk]))
    )
    assert "550 No such user (an address)" in page
    assert "example.org" not in page + to_do(table)
    send(table, "game_mail", table.game, do="retry-mail")
    assert "Curtain up." in text(post.only("mended"))


def test_narrators_can_give_up_on_a_mail(table, post):
    post.refusals["ana"] = "451 Later"
    tell(table, "Ana")
    post.collect()
    post.refusals.clear()
    assert "Gave up on 1 mail." in send(table, "game_mail", table.game, do="drop-mail")
    wait(table, hours=1)
    assert post.collect() == {}


def test_a_server_that_is_down_is_tried_once_for_the_whole_outbox(table, post, settings, caplog):
    port, settings.EMAIL_PORT = settings.EMAIL_PORT, free_port()
    tell(table)
    assert post.collect() == {}
    assert caplog.text.count("Cannot use the mail server") == 1
    assert "5 mails have not got through. Cannot use the mail server." in to_do(table)
    settings.EMAIL_PORT = port
    wait(table, seconds=30)
    assert list(post.collect()) == EVERYONE


@pytest.mark.django_db(transaction=True)
def test_mail_is_sent_outside_any_transaction_and_a_second_sender_leaves_it_alone(
    table, post, monkeypatch
):
    real, in_transaction = EmailBackend.send_messages, []

    def overtaken(backend, mails):
        in_transaction.append(connection.in_atomic_block)
        list(sending.send_mail())
        return real(backend, mails)

    monkeypatch.setattr(EmailBackend, "send_messages", overtaken)
    tell(table)
    assert {name: len(mails) for name, mails in post.collect().items()} == dict.fromkeys(
        EVERYONE, 1
    )
    assert in_transaction == [False] * 5


def test_what_a_dead_worker_held_is_sent_once_its_lease_is_up(table, post, monkeypatch):
    def die(*_):
        raise SystemExit

    tell(table, "Ana")
    with monkeypatch.context() as patch:
        patch.setattr(EmailBackend, "send_messages", die)
        with pytest.raises(SystemExit):
            deliver()
    assert post.collect() == {}
    table.clock.shift(sending.LEASE)
    assert post.only("ana")


def test_a_sweep_stops_when_its_time_is_up_and_sends_what_is_pressing_first(
    table, post, monkeypatch
):
    monkeypatch.setattr(tasks, "SENDING", 0)
    tell(table)
    table.clock.move_to(table.day(1).orders_due - timedelta(hours=1), tick=False)
    tasks.sweep()
    assert [mail["Subject"] for mail in post.arrived] == [PRIVATE]
    tasks.sweep()
    assert len(post.arrived) == 2


@pytest.mark.parametrize(("under_way", "sent"), [(1, 1), (2, 0)])
def test_two_sweeps_may_run_at_once_and_no_more(table, post, under_way, sent):
    tell(table, "Ana")
    assert len(leases.take(Turn.objects.all(), tasks.LEASE, under_way)) == under_way
    tasks.sweep()
    assert len(post.arrived) == sent


def test_two_sweeps_share_the_outbox_and_send_each_mail_once(table, post, monkeypatch):
    monkeypatch.setattr(sending, "BATCH", 2)
    tell(table)
    list(sort_notices())
    steps = list(zip_longest(sending.send_mail(), sending.send_mail()))
    assert len(steps) == 3
    assert sorted(mail["To"] for mail in post.arrived) == [f"{n}@example.org" for n in EVERYONE]


def test_someone_who_leaves_their_seat_in_mid_batch_is_not_mailed(table, post):
    tell(table)
    list(sort_notices())
    steps = sending.send_mail()
    next(steps)
    casting.cast_team(table.character("Cy"), [], timezone.now())
    list(steps)
    boxes = post.collect()
    assert ["You no longer play Cy." in text(mail) for mail in boxes.pop("cy")] == [True]
    assert list(boxes) == ["ana", "ben", "dee", "narrator"]


def test_the_readers_of_one_notice_share_one_reading_of_their_game(table, post):
    table.play(1)
    list(sort_notices())
    with CaptureQueriesContext(connection) as queries:
        list(sending.send_mail())
    assert len(post.arrived) == 5
    for rows in ("island_ruling", "island_narration", "itineraries_itinerary", "island_day"):
        assert sum(f'FROM "{rows}"' in query["sql"] for query in queries) == 1


def test_an_idle_sweep_only_reads(table):
    with CaptureQueriesContext(connection) as queries:
        tasks.sweep()
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_sorting_takes_no_more_queries_for_more_games(mailed):
    counts = []
    for slugs in ("a", "bcd"):
        for table in [mailed(slug=slug) for slug in slugs]:
            tell(table)
        with CaptureQueriesContext(connection) as queries:
            list(sort_notices())
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_title_cannot_break_out_of_the_subject(table, post):
    Game.objects.update(title="Île\x1b\r\nBcc: cy@example.org")
    tell(table, "Ana", words="Long. " * 400 + "\n.\nÞe end 🥥")
    mail = post.only("ana")
    assert (mail["Subject"], mail["Bcc"]) == ("Île Bcc: cy@example.org: a message for you", None)
    assert "Long.\n\n.\n\nÞe end 🥥" in text(mail)


def test_with_no_mail_server_the_inbox_alone_serves(new_table, mailoutbox):
    table = new_table()
    confirm_address(User.objects.get(username="ana"))
    deliver()
    assert inbox(table, "Ana") == ["The game has begun, and the dossiers are ready."]
    assert (mailoutbox, Mail.objects.count()) == ([], 0)


def test_a_password_reset_goes_through_the_outbox_and_shows_on_no_desk(table, post):
    post.refusals["ana"] = "451 Later"
    Client().post(reverse("account_reset_password"), {"email": "ana@example.org"})
    assert post.collect() == {}
    assert "not got through" not in to_do(table)
    post.refusals.clear()
    wait(table, minutes=1)
    mail = post.only("ana")
    assert Client().get(re.search(r"http://\S+/key/\S+", text(mail))[0]).status_code == 302
    assert mail["List-Unsubscribe"] is None
    assert not Mail.objects.exclude(body="").exists()


def test_one_click_unsubscribes_and_a_scanner_does_not(table, post):
    mail = table.welcome["ana"][0]
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    link = re.search(rb"List-Unsubscribe:\s+<(\S+)>", mail.raw)[1].decode().removeprefix(SITE)
    stranger, click = Client(enforce_csrf_checks=True), {"List-Unsubscribe": "One-Click"}
    assert stranger.get(link).status_code == 200
    assert stranger.post(link[:-3] + "/", click).status_code == 404
    tell(table, "Ana")
    assert post.only("ana")

    tell(table)
    list(sort_notices())  # it stops what is already in the outbox, too
    assert stranger.post(link, click).status_code == 200
    assert list(post.collect()) == EVERYONE[1:]
    assert inbox(table, "Ana").count("Curtain up.") == 2


def test_preferences_choose_what_is_mailed(table, post):
    table.clients["Ana"].post(reverse("mail-preferences"), {"subscribed": "on", "kinds": "message"})
    tell(table, "Ana", "scene")
    tell(table, "Ana", "message", "Psst.")
    assert "Psst." in text(post.only("ana"))
    page = table.clients["narrator"].get(reverse("admin:island_game_mail", args=[table.game.pk]))
    assert "Ana (ana) Mail, but not about forks" in words(page)


def test_with_no_site_address_links_lead_where_each_reader_last_came(table, post, settings):
    settings.SITE_URL = ""
    table.clients["Ana"].get(table.url("game"), headers={"Host": "localhost:8007"})
    tell(table)
    boxes = post.collect()
    assert "http://localhost:8007/games/islet/" in text(boxes["ana"][0])
    assert "http://127.0.0.1:8000/games/islet/" in text(boxes["ben"][0])


@pytest.mark.django_db(transaction=True)
def test_notices_from_before_the_upgrade_are_not_mailed(table, post):
    tell(table)
    executor = MigrationExecutor(connection)
    latest = executor.loader.graph.leaf_nodes()
    executor.migrate([("island", "0002_notice_kinds")])
    MigrationExecutor(connection).migrate(latest)
    assert Notice.objects.count() == 6  # four were cast, the game began, and that one
    assert post.collect() == {}


def test_mail_that_a_fast_clock_queued_goes_once_the_clock_is_right(table, post):
    wait(table, hours=5)
    tell(table, "Ana")
    list(sort_notices())
    leases.take(Turn.objects.all(), tasks.LEASE, tasks.AT_ONCE)
    wait(table, hours=-5)
    assert post.only("ana")


def test_a_reset_outlasts_a_quota_that_is_spent_for_two_days(table, post):
    post.refusals["ana"] = "550 5.4.5 Daily sending quota exceeded"
    Client().post(reverse("account_reset_password"), {"email": "ana@example.org"})
    for _ in range(55):
        deliver()
        wait(table, hours=1)
    page = table.clients["narrator"].get(reverse("admin:island_game_mail", args=[table.game.pk]))
    assert "Password resets and links to confirm an address are held up." in words(page)
    post.refusals.clear()
    assert "/key/" in text(post.only("ana"))


@pytest.fixture
def slowly(monkeypatch):
    """The server answers nothing until the sweep has waited once for each of these steps."""

    def arrange(*steps):
        left, done = list(steps), threading.Event()
        real_send, real_keep_up = EmailBackend.send_messages, tasks._keep_up

        def keep_up(turn):
            real_keep_up(turn)
            left.pop(0)() if left else done.set()

        def send_late(backend, mails):
            monkeypatch.setattr(EmailBackend, "send_messages", real_send)
            assert done.wait(PATIENCE)
            return real_send(backend, mails)

        monkeypatch.setattr(handover, "MEANWHILE_EVERY", 0.01)
        monkeypatch.setattr(tasks, "_keep_up", keep_up)
        monkeypatch.setattr(EmailBackend, "send_messages", send_late)

    return arrange


def test_nobody_else_sends_a_mail_that_a_slow_server_has_or_repeats_those_behind_it(
    table, post, slowly
):
    def ten_minutes_and_another_sender():
        wait(table, minutes=10)
        list(sending.send_mail())

    tell(table)
    slowly(ten_minutes_and_another_sender, ten_minutes_and_another_sender)
    counts = {name: len(mails) for name, mails in post.collect().items()}
    assert counts == dict.fromkeys(EVERYONE, 1)


def test_an_impatient_narrator_does_not_repeat_a_mail_that_is_on_its_way(table, post, slowly):
    def try_again():
        send(table, "game_mail", table.game, do="retry-mail")
        list(sending.send_mail())

    post.refusals["ana"] = "451 Later"
    tell(table, "Ana")
    post.collect()
    post.refusals.clear()
    wait(table, minutes=1)
    slowly(try_again)
    assert post.only("ana")


def test_inboxes_do_not_wait_for_a_slow_server(table, post, slowly):
    seen = []
    tell(table, "Ana")
    slowly(lambda: tell(table, "Ben", words="A fork."), lambda: seen.extend(inbox(table, "Ben")))
    deliver()
    assert "A fork." in seen
