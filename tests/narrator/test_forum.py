import pytest
from django.urls import reverse
from django.utils import timezone

from island.models import Narration, Notice
from itineraries.deciding import GRACE
from itineraries.models import Interrogation, Review
from narrator.desk.models import ForumChoice
from tests.factories import UserFactory, islet
from tests.itineraries.test_interrogations import OWN_WORDS, answer, ask, judge
from tests.table import client_for, soup, words

QUESTIONS = {"kind1": "been", "at1": "A1", "kind2": "clue", "at2": "C3", "kind3": "stop"}


def page(table, number=None, name="forum", **query):
    if number:
        url = reverse(f"admin:island_day_{name}", args=[table.day(number).pk])
    else:
        url = reverse("admin:island_game_dossiers", args=[table.game.pk])
    return table.clients["narrator"].get(url, query)


def posts(table, number=None, format="text"):
    """By whom each is for, in the page's order."""
    names = {str(character.pk): character.name for character in table.game.characters.all()}
    boxes = soup(page(table, number, format=format)).select("textarea[readonly]")
    return {names.get(box["id"][5:], box["id"][5:]): box.text for box in boxes}


def test_forum_players_come_first_and_the_computer_is_skipped(table):
    table.game.characters.filter(name="Dee").update(forum_player="dee_77")
    table.game.characters.filter(name="Ben").update(computer=True)
    assert list(posts(table, 1)) == ["Dee", "Ana", "Cy"]
    assert "Dee to dee_77, on the forum" in words(page(table, 1))


def test_the_format_is_remembered(table):
    assert soup(page(table, 1)).textarea.text.startswith("[b][u]Ana: day 1")
    page(table, 1, format="markdown")
    assert soup(page(table, format="nonsense")).textarea.text.startswith("## ")


def test_once_the_forum_is_named_every_post_fits_it(new_table):
    table = new_table(islet(story="Rain fell on the raft. " * 60))
    page(table, format="bbcode")
    ForumChoice.objects.create(game=table.game, kind="discord", longest_post=800)
    boxes = soup(page(table)).select("textarea")
    assert [box.text[:5] for box in boxes[:2]] == ["(Part", "(Part"]
    assert all(len(box.text) <= 800 and "[b]" not in box.text for box in boxes)
    assert "Copy the opening post, part 2 of 3" in words(page(table))


def test_each_dossier_has_its_own_secrets_alone(table):
    found = posts(table)
    assert "Somebody has done for Vic." in found["opening"]
    assert table.game.commitment in found["opening"]
    assert [name for name, post in found.items() if "Ana snores." in post] == ["Ana"]
    assert [name for name, post in found.items() if "Cy used a coconut." in post] == ["Cy"]
    assert "Your clue, at Well (C1)" in found["Cy"]


def test_the_opening_post_has_a_map_before_any_bulletin(table):
    address = soup(page(table)).select_one("a[download]")["href"]
    assert table.clients["narrator"].get(address).content.startswith(b"\x89PNG")


def test_there_are_no_dossiers_before_the_start(new_table):
    table = new_table(start=False)
    assert posts(table) == {}
    assert "once the game has started" in words(page(table))


def test_results_wait_until_the_day_is_published(table):
    table.order("Ana", 1, "B1, C1, investigate")
    assert "Your itinerary is in: B1, C1, investigate" in posts(table, 1)["Ana"]
    assert "You can tail: Ana, Cy and Dee." in posts(table, 1)["Ben"]
    assert "Orders close: Mon 1 Feb, 17:00 EST" in posts(table, 1)["Ben"]
    table.close(1)
    Narration.objects.create(day=table.day(1), character=table.character("Ana"), text="Rain.")
    found = posts(table, 1)
    assert "bulletin" not in found
    assert "bucket" not in found["Ana"]
    assert "Rain." not in found["Ana"]
    assert "once day 1 is published" in words(page(table, 1))
    assert page(table, 1, "picture").status_code == 404
    assert posts(table, 2) == {}


def test_results_tell_the_day_and_what_comes_next(table):
    table.play(1, Ben="B1, C1, investigate")
    ben, day = table.character("Ben"), table.day(1)
    Narration.objects.create(day=day, character=ben, text="A gull stares.")
    Narration.objects.create(day=day, text="It rained.", is_correction=True)
    Notice.objects.create(game=table.game, character=ben, text="Psst.", made_at=timezone.now())
    found = posts(table, 1)
    for line in (
        "• Steps 1–2: You walk to B1 and Well (C1).\n• Step 3: You investigate",
        "A clue: Ana is innocent.",
        "You wake at Well (C1) with 8 steps.",
        "Suspects left (2): Cy and Dee",
        "Bamboo Sticks: Put three questions",
    ):
        assert line in found["Ben"]
    for secret in ("earplugs", "A gull stares.", "Psst."):
        assert [name for name, post in found.items() if secret in post] == ["Ben"]
    assert "• Ben: Well (C1)" in found["bulletin"]
    assert "Correction: It rained." in found["bulletin"]
    assert f"Digest: {day.resolution.digest}" in found["bulletin"]
    assert page(table, 1, "picture").content.startswith(b"\x89PNG")

    table.play(2)
    assert "You walk to B1" in posts(table, 1)["Ben"]
    assert "You wake at" not in posts(table, 1)["Ben"]


def test_sickness_costs_steps(table):
    table.order("Ana", 1, "B1, B2, C2")
    table.close(1)
    table.rule(1, "Ana", "fate", "sickness")
    table.publish(1)
    assert "You wake at C2 with 6 steps, as you have the Sickness." in posts(table, 1)["Ana"]


def test_a_private_post_is_the_same_whether_or_not_its_reader_is_tailed(new_table):
    def told(tailed):
        table = new_table(slug=f"tailed-{tailed}".lower())
        table.order("Ana", 1, "B1, C1, D1, C1")
        if tailed:
            table.tail("Ben", 1, "Ana")
        seen = [posts(table, 1)["Ana"]]
        table.close(1)
        seen.append(posts(table, 1)["Ana"])
        table.post("Ana", "choice", 1, fork="tunnel", choice="crawl", route="H3")
        table.wait_until(table.day(1).forks_due + GRACE)
        table.publish(1)
        assert ("You tail Ana." in posts(table, 1)["Ben"]) == tailed
        return [*seen, posts(table, 1)["Ana"]]

    alone = told(False)
    assert alone == told(True)
    assert "You have 5 steps left." in alone[1]
    assert "• Crawl in (to G3, 2 steps)\n• Carry on as planned: C1" in alone[1]
    assert "Choose by: Tue 2 Feb, 12:00 EST" in alone[1]
    assert "A tunnel at D1; “take crawl” leads to G3 in 2 steps" in alone[2]


def test_a_circle_lists_what_has_been_proposed(table):
    table.tail("Ana", 1, "Ben")
    table.tail("Ben", 1, "Ana")
    table.close(1)
    table.post("Ana", "choice", 1, route="B1")
    assert "From Ana’s square: B1 (backed by Ana)" in posts(table, 1)["Ben"]
    assert "circle" not in posts(table, 1)["Cy"]


def test_questions_reach_their_target_with_the_truth_and_then_the_bulletin(table):
    table.post("Ana", "questions", 1, target="Ben", **QUESTIONS)
    assert "interrogating" not in posts(table, 1)["Ben"]
    table.play(1, Ben="B1, C1")
    assert "1. Have you been to Camp (A1)? The truth: Yes." in posts(table, 1)["Ben"]
    assert "The truth" not in posts(table, 1)["Ana"]
    table.settle(1)
    assert "• Have you been to Camp (A1)? Yes." in posts(table, 1)["bulletin"]


def test_questions_that_were_sent_back_say_why_and_stay_text(table):
    asked = QUESTIONS | {"kind3": "free", "text3": "[b]Guilty?[/b]</textarea>"}
    table.post("Ana", "questions", 1, target="Ben", **asked)
    Interrogation.objects.update(review=Review.RETURNED, feedback="Not allowed.")
    post = posts(table, 1, "bbcode")["Ana"]
    assert "[*]［b］Guilty?［/b］＜/textarea＞" in post
    assert "[b]The narrators say:[/b] Not allowed." in post


def test_an_accusation_is_offered_sealed_and_heard(table):
    table.play(1, Ana="A2", Cy="A2")
    assert [name for name, post in posts(table, 1).items() if "You may accuse" in post] == ["Ana"]
    table.accuse("Ana", 1, "Cy")
    assert "You named Cy." in posts(table, 1)["Ana"]
    table.settle(1)
    found = posts(table, 1)
    assert "You accused Cy. You were right." in found["Ana"]
    assert "Cy used a coconut." in found["bulletin"]
    assert "The seed was: seed" in found["bulletin"]
    assert "itinerary" not in found["Ben"]
    assert posts(table, 2) == {}


def test_the_last_day_ends_with_the_run_to_the_raft(new_table):
    table = new_table(islet(days=1))
    table.play(1, Ana="B1, C1")
    assert "You are running back from 2 steps away." in posts(table, 1)["Ana"]


@pytest.mark.parametrize("name", ["day_forum", "day_picture", "game_dossiers"])
def test_another_narrator_is_refused(table, name):
    table.play(1)
    row = table.game if name == "game_dossiers" else table.day(1)
    stranger = client_for(UserFactory(username="stranger", is_staff=True))
    assert stranger.get(reverse(f"admin:island_{name}", args=[row.pk])).status_code == 404


def test_answers_that_were_sent_back_are_due_when_the_cycle_closes(table):
    ask(table, OWN_WORDS)
    judge(table, "approve-questions")
    table.play(1)
    answer(table, "yes", "yes", "Never.")
    judge(table, "return-answers", "Be civil.")
    post = posts(table, 1)["Ben"]
    assert "Wed 3 Feb, 17:00 EST" in post
    assert "Wed 3 Feb, 12:00 EST" not in post
