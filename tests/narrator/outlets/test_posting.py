import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from narrator.outlets.models import Post
from narrator.outlets.tasks import sweep
from tests.itineraries.test_interrogations import OWN_WORDS, answer, ask, judge
from tests.narrator.outlets.standins import HANG_UP, PNG
from tests.narrator.outlets.steps import connect, desk, run
from tests.narrator.steps import act
from tests.table import soup

DAY_1, DAY_2 = (f"The nightly bulletin: day {number} of 7" for number in (1, 2))
WITHDRAWN = "Day 1’s bulletin is withdrawn"
SAGA = "\n".join(f"Verse {number} of the saga, which 🌴 goes on and on." for number in range(82))


def narrate(table, text, who=""):
    act(table, 1, "narrate", who=who, text=text)


def test_a_bulletin_goes_out_once_with_its_map_and_only_when_published(table, service):
    connect(table, service, with_map="on")
    narrate(table, "A storm blows in.")
    narrate(table, "You hear a twig snap.", who="Ben")
    table.order("Ben", 1, "B1, C1, investigate")
    table.close(1)
    run(table)
    assert not service.requests
    table.publish(1)
    run(table)
    (post,) = service.posts
    client, day = table.clients["narrator"], table.day(1).pk
    page = client.get(reverse("admin:island_day_forum", args=[day]), {"format": "markdown"})
    assert post["text"].startswith(soup(page).select_one("#post-bulletin").text)
    assert "A storm blows in." in post["text"]
    assert "twig" not in post["text"]
    assert "earplugs" not in post["text"]
    assert post["map"].startswith(PNG)
    assert post["map"] == client.get(reverse("admin:island_day_picture", args=[day])).content
    assert "Day 1’s bulletin: sent" in desk(table)


def test_a_test_post_tries_the_map_too_and_can_be_repeated(table, service, settings):
    settings.SITE_URL = "https://games.example.org"
    outlet = connect(table, service, with_map="on")
    desk(table, do=f"test-{outlet.pk}")
    assert "already waiting" in desk(table, do=f"test-{outlet.pk}")
    assert not service.requests
    run(table)
    desk(table, do=f"test-{outlet.pk}")
    run(table)
    assert service.titles == ["Test post 1", "Test post 2"]
    assert service.posts[0]["map"].startswith(PNG)
    assert f"<https://games.example.org{table.game.get_absolute_url()}>" in service.texts[0]


def test_verdicts_and_public_corrections_follow_and_a_quiet_evening_does_not(table, discord):
    connect(table, discord)
    table.play(1)
    run(table)
    act(table, 1, "correct", who="", text="It was raining.")
    act(table, 1, "correct", who="Ben", text="You lost a shoe.")
    run(table)
    table.play(2, Ana="A2")
    run(table)
    table.accuse("Ana", 2, "Cy")
    run(table)
    assert len(discord.posts) == 3
    table.settle(2)
    run(table)
    verdicts = "Answers and verdicts: day 2 of 7"
    assert discord.titles == [DAY_1, "A correction to day 1", DAY_2, verdicts]
    assert "Ana unmasks Cy" in discord.texts[-1]
    assert "**The seed was:** seed" in discord.texts[-1]
    assert "shoe" not in "".join(discord.texts)


def test_a_bulletin_found_late_carries_its_verdicts_and_corrections_itself(table, discord):
    connect(table, discord)
    table.play(1, Ana="A2")
    act(table, 1, "correct", who="", text="It was raining.")
    table.accuse("Ana", 1, "Ben")
    table.settle(1)
    run(table)
    (text,) = discord.texts
    assert "Ana made a false accusation" in text
    assert "It was raining." in text


@pytest.mark.parametrize(("with_latest", "titles"), [("", []), ("on", [DAY_2])])
def test_joining_mid_game_posts_no_old_days(table, discord, with_latest, titles):
    table.play(1, Ana="A2")
    act(table, 1, "correct", who="", text="It was raining.")
    table.accuse("Ana", 1, "Ben")
    table.play(2)
    connect(table, discord, with_latest=with_latest)
    run(table)
    assert discord.titles == titles
    table.play(3)
    run(table)
    assert discord.titles == [*titles, "The nightly bulletin: day 3 of 7"]


def test_a_rollback_withdraws_what_was_posted_and_the_new_bulletin_follows(table, service):
    connect(table, service)
    table.play(1)
    run(table)
    act(table, 1, "roll-back")
    run(table)
    assert service.titles == [DAY_1, WITHDRAWN]
    narrate(table, "Second thoughts.")
    table.publish(1)
    run(table)
    assert service.titles == [DAY_1, WITHDRAWN, DAY_1]
    assert "Second thoughts." in service.texts[-1]


def test_a_bulletin_that_comes_back_unchanged_is_not_taken_for_a_repeat(table, discourse):
    connect(table, discourse)
    table.play(1)
    run(table)
    act(table, 1, "roll-back")
    table.publish(1)
    run(table, 30)
    assert discourse.titles == [DAY_1, WITHDRAWN, DAY_1]
    assert ["This replaces" in text for text in discourse.texts] == [False, False, True]


def test_a_rollback_cancels_what_was_not_posted_without_a_word(table, discord):
    connect(table, discord)
    table.play(1)
    discord.script = [(429, {"retry_after": 30}, {})]
    run(table)
    act(table, 1, "correct", who="", text="It was raining.")
    run(table, 2)
    act(table, 1, "roll-back")
    run(table, 60)
    assert not discord.posts
    assert desk(table).count("cancelled. Rolled back.") == 1  # the correction went with its day
    assert "correction" not in " ".join(map(str, table.game.outlets.get().posts.all()))


@pytest.mark.parametrize("first_part", [None, HANG_UP])
def test_a_rollback_between_parts_stops_the_rest(table, discord, first_part):
    connect(table, discord)
    narrate(table, SAGA)
    table.play(1)
    discord.script = [first_part]
    run(table, 2)
    act(table, 1, "roll-back")
    table.publish(1)
    run(table, 30)
    assert discord.titles[:3] == [DAY_1, WITHDRAWN, DAY_1]


def test_a_long_bulletin_resumes_at_the_part_that_failed(table, service):
    service.longest = 1500
    connect(table, service, with_map="on")
    narrate(table, SAGA)
    table.play(1)
    service.script = [None, (503, "<h1>Down</h1>", {})]
    run(table, 60)
    whole = "\n".join(service.texts)
    assert [line for line in whole.splitlines() if "Verse" in line] == SAGA.splitlines()
    assert service.titles[:3] == [DAY_1, *(f"Day 1’s bulletin, part {n}" for n in (2, 3))]
    assert [bool(post["map"]) for post in service.posts][-3:] == [False, False, True]
    assert service.limited == 0
    assert Post.objects.get().status == "sent"


def test_nobody_is_pinged_by_a_player_or_a_narrator(table, service):
    loud = "@everyone @here <@123> <@&4> [quote=mod, post:1]hi[/quote] https://example.org/t/1"
    connect(table, service)
    narrate(table, loud + " " + "x" * 149 + "@staff")
    table.accepted(ask(table, OWN_WORDS | {"text3": loud}))
    judge(table, "approve")
    table.play(1)
    run(table)
    table.accepted(answer(table, "yes", "no", loud))
    judge(table, "approve")
    table.settle(1)
    run(table)
    assert "".join(service.texts).count("everyone") == 3
    assert not any(post["may_ping"] for post in service.posts)
    assert "@everyone" not in "".join(service.texts)


def test_an_idle_sweep_only_reads(table, discord):
    connect(table, discord)
    table.play(1)
    table.settle(1)
    run(table)
    with CaptureQueriesContext(connection) as queries:
        sweep()
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
