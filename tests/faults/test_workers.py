"""Workers that die, workers that race, and games that get in their way."""

from datetime import timedelta
from unittest.mock import patch

from django.db import transaction
from django.utils import timezone

from island.models import Day, Game, Notice
from itineraries.models import Heartbeat
from tests.faults.games import Played, backlog, bring
from tests.faults.sites import GAMES_LOCK, stuck
from tests.processes.running import wait_until

Status = Day.Status


def test_a_worker_is_killed_in_mid_resolution(site):
    game = Played(site, autopilot=False).with_orders()
    with site.stuck_announcing(lambda: bring("orders_due", game)):
        site.parts["worker"].kill()
    assert (game.day().status, game.day().revisions.count()) == (Status.CLOSED, 0)

    site.let_leases_end()
    site.bring_up()
    assert game.publisher()().status == 302
    game.comes_through()
    assert game.row.notices.filter(about=Notice.About.REVIEW).count() == 1


def test_a_worker_is_killed_in_mid_publication(site):
    game = Played(site).with_orders()
    with site.stuck_announcing(lambda: bring("results_due", game)):
        site.parts["worker"].kill()
    assert (game.day().status, game.day(2).status) == (Status.REVIEW, Status.SCHEDULED)
    assert set(game.row.characters.values_list("position", flat=True)) == {"A1"}
    assert game.client("Ana").get(f"/games/{game.slug}/days/1/results/").status == 404

    site.let_leases_end()
    site.bring_up()
    game.comes_through()


def test_two_beats_and_three_workers_all_take_up_one_day(site):
    def all_have_taken_it_up():
        game.row.days.update(leased_until=None)  # again and again: a busy worker may reserve a job
        return stuck(GAMES_LOCK) >= 3

    # At a real site's pace. Two hurried beats can keep the last free process from any day's job.
    with patch.dict(site.host.env, DJANGO_SETTINGS_MODULE="narrator.settings"):
        beat = site.start("beat")
    workers = site.host.start("worker", "-c", "2", "-l", "INFO")
    try:
        game = Played(site).with_orders()
        workers.wait_for("succeeded")
        with site.holding_game(game.row):
            bring("results_due", game)
            wait_until(all_have_taken_it_up, "three workers to want the game")
        game.comes_through()
        assert beat.is_running
    finally:
        beat.stop()
        workers.stop()


def test_a_broken_game_holds_up_no_other_and_recovers_once_the_cause_has_gone(site):
    broken, sound = Played(site).with_orders(), Played(site).with_orders()
    games = Game.objects.filter(pk=broken.row.pk)
    site.wait_for_the_mail()
    games.update(zone="Mars/Olympus")  # which stops even its deadlines from being moved
    with transaction.atomic():
        bring("results_due", broken, sound)
        Heartbeat.objects.update(at=timezone.now() - timedelta(minutes=3))
    sound.comes_through()
    assert "Mars/Olympus" in broken.day().last_error
    assert broken.row.notices.filter(about=Notice.About.REPAIR).count() == 1

    games.update(zone="America/New_York")
    site.let_leases_end()
    broken.comes_through()


def test_a_day_that_a_frozen_worker_has_locked_holds_up_no_other(site):
    frozen, sound = Played(site, quiet=True).with_orders("Ana"), Played(site).with_orders()
    games = Game.objects.filter(pk=frozen.row.pk)
    games.update(paused_at=timezone.now())
    bring("results_due", frozen)
    with site.holding(f"SELECT FROM island_day WHERE id = {frozen.day().pk} FOR NO KEY UPDATE"):
        games.update(paused_at=None)
        bring("results_due", sound)
        sound.comes_through()
    frozen.comes_through()


def test_a_backlog_of_days_holds_up_neither_the_tick_nor_a_fast_game(site):
    fast = Played(site, quiet=True, pace=timedelta(hours=12)).with_orders("Ana")
    with backlog(site, 20) as waiting:
        bring("orders_due", fast)
        wait_until(lambda: site.queued("itineraries.tasks.tick"), "a tick behind the backlog")
    resolved = fast.wait_for(Status.REVIEW).resolution.made_at
    published = [game.wait_for(Status.PUBLISHED).published_at for game in waiting]
    assert resolved < max(published)
    assert [game.news() for game in waiting] == [[]] * 20
    bring("results_due", fast, ago=timedelta(0))
    fast.comes_through()
