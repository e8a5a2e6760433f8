"""What the tests do to a real site's database, each in a process of its own: see `Host.script`."""

import json
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from narrator.embedded import load_django

load_django()

from django.contrib.auth import get_user_model  # noqa: E402
from django.db import connection  # noqa: E402
from django.db.models import F  # noqa: E402
from django.utils import timezone  # noqa: E402

from island import casting, links  # noqa: E402
from island.calendar import MILESTONES  # noqa: E402
from island.models import Day, Game  # noqa: E402
from itineraries.cycle import advance  # noqa: E402
from itineraries.deciding import Sender  # noqa: E402
from itineraries.orders import submit_order  # noqa: E402
from itineraries.pacing import pause  # noqa: E402
from narrator.discord.models import Link  # noqa: E402
from narrator.discourse import enrolment, setup  # noqa: E402
from narrator.paths import STANDARD_SCENARIO  # noqa: E402
from narrator.scenarios import shipped_scenarios  # noqa: E402
from tests.processes.running import PASSWORD, PATIENCE  # noqa: E402

PACE = timedelta(hours=3)  # results an hour after orders close; accusations an hour after that


def start_game(slug, player=None):
    """A game on autopilot, taking orders for day 1. The player, if there is one, is Hurley."""
    now, accounts = timezone.now(), get_user_model().objects
    due = now + timedelta(hours=1)
    game = Game(
        title=slug,
        slug=slug,
        zone="UTC",
        first_date=due.date(),
        hour=due.time(),
        pace=PACE,
        autopilot=True,
    )
    narrator = accounts.create_user(f"{slug}-narrator", is_staff=True)
    casting.create_game(game, shipped_scenarios()[STANDARD_SCENARIO.stem], narrator)
    if player:
        user = accounts.create_user(player, password=PASSWORD)
        casting.cast_player(game.characters.get(name="Hurley"), user, now)
    casting.start_game(game, now, seed="processes")


def narrate_every_game(name):
    user = get_user_model().objects.create_user(name, password=PASSWORD, is_staff=True)
    user.narrated_games.set(Game.objects.all())


def make_link(slug, name):
    game = Game.objects.get(slug=slug)
    game.characters.filter(name=name).update(forum_player="Fan", computer=False)
    return links.issue(game.characters.get(name=name), game.narrators.get(), timezone.now())


def link_to_discord(username, discord_id):
    user = get_user_model().objects.get(username=username)
    Link.objects.create(user=user, discord_id=discord_id, is_accepted=True)


def hand_to_a_bot(slug, forum, key, username):
    """The player is Hurley."""
    start_game(slug)
    game = Game.objects.get(slug=slug)
    game.characters.filter(name="Hurley").update(forum_player=username, computer=False)
    bot = setup.save_bot(forum, key, 32_000, setup.examine(forum, "bot", key))
    setup.connect(game, bot)
    account, hurley = enrolment.look_up(bot, username), game.characters.get(name="Hurley")
    enrolment.by_the_narrators(bot, hurley, account, game.narrators.get())


def pause_game(slug):
    pause(Game.objects.get(slug=slug), timezone.now())


def let_time_pass(slug):
    """Move the whole calendar back, until day 1's results are due. Nothing is resolved here."""
    by = _day(slug).results_due - timezone.now()
    Day.objects.filter(game__slug=slug).update(**{name: F(name) - by for name in MILESTONES})


def summary(slug):
    day = _day(slug)
    return {
        "statuses": list(day.game.days.values_list("status", flat=True)[:3]),
        "revisions": day.revisions.count(),
        "error": day.last_error,
        "people's orders": list(
            day.itinerary_set.exclude(entered_by=None).values_list("sequence", "text")
        ),
        "orders": day.itinerary_set.count(),
    }


def submit_at_once(slug, versions):
    """Every character sends one order after another, all at the same time."""
    start_game(slug)
    day = _day(slug)
    senders = []
    for character in day.game.characters.all():
        user = get_user_model().objects.create_user(f"{slug}-{character.pk}")
        casting.cast_player(character, user, timezone.now())
        senders.append(Sender(character, user, timezone.now()))

    def send(sender):
        for count in range(1, versions + 1):
            submit_order(day, sender, ", ".join(["wait"] * count))

    _at_once(send, senders)
    return [[row.sequence, row.character.name] for row in day.itinerary_set.all()]


def advance_at_once(slug, workers):
    """Every worker finds the day an hour overdue, so publishing it also writes a notice."""
    start_game(slug)
    day = _day(slug)
    _at_once(lambda _: advance(day, day.results_due + timedelta(hours=1)), range(workers))
    return summary(slug) | {
        "notices": day.game.notices.filter(text__contains="were late").count(),
        "hours slid": (_day(slug).closes_at - day.closes_at) / timedelta(hours=1),
    }


def _day(slug):
    return Day.objects.select_related("game").get(game__slug=slug, number=1)


def _at_once(function, arguments):
    barrier = threading.Barrier(len(arguments), timeout=PATIENCE)

    def call(argument):
        try:
            connection.ensure_connection()
            barrier.wait()
            return function(argument)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(arguments)) as pool:
        return list(pool.map(call, arguments))


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*json.loads(sys.argv[2]))))
