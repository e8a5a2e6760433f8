"""Downloading one's data, and deleting an account."""

from django.apps import apps
from django.urls import reverse
from django.utils import timezone

from itineraries.practice import start_practice
from narrator.accounts.models import User
from narrator.cli import main
from narrator.club.own_data import data_of
from narrator.delivery.tasks import sweep
from narrator.tokens import keyring
from narrator.workshop import editing
from tests.factories import UserFactory, confirm_address, islet
from tests.narrator.club.steps import PASSWORD, as_host
from tests.table import client_for, words
from tests.theatre.finale import story

DELETE = reverse("delete-account")
# These name an account, but hold nothing that it wrote for itself or was told.
NOT_PERSONAL = {
    *("admin.LogEntry", "desk.Sent", "island.Ruling", "island.SignInLink", "island.Sighting"),
    *("theatre.Bookmark", "theatre.Gag", "theatre.Thread", "parlour.Table", "parlour.Seat"),
    *("lab.Run", "itineraries.Prompt"),
}


def test_the_download_has_ones_own_words_and_nobody_elses(table):
    story.day_one(table)
    sweep()
    bens = table.clients["Ben"].get(reverse("own-data-file"))
    assert bens["Content-Disposition"].startswith("attachment")
    found = bens.json()
    assert [order["text"] for order in found["orders"]] == [story.LETTER]
    assert [note["text"] for note in found["notes"]] == ["I never trusted Dee"]
    assert found["parts"][0]["part"] == "Ben"
    assert found["inbox"]
    [lived] = found["stories"]
    assert "Ben cheats." in lived["dossier"]
    assert "A tunnel" in lived["results"][0]
    for who in ("Ana", "narrator"):
        theirs = table.clients[who].get(reverse("own-data-file")).text
        assert "kate@example.org" not in theirs
        assert "never trusted" not in theirs
        assert "Ben cheats." not in theirs
        assert (story.REASON in theirs) is (who == "narrator")


def test_a_guest_downloads_theirs_from_their_game(table):
    table.on_link("Ben")
    table.order("Ben", 1, "B1")
    assert [each["text"] for each in table.get("Ben", "link-data").json()["orders"]] == ["B1"]


def test_every_table_that_names_an_account_is_downloaded_or_said_not_to_be(
    db, django_assert_max_num_queries
):
    user = UserFactory(is_staff=True)
    with django_assert_max_num_queries(50) as made:
        data_of(user)
    read = " ".join(query["sql"] for query in made)
    missing = {
        model._meta.label
        for model in apps.get_models()
        if any(field.related_model is User for field in model._meta.fields)
        and f'FROM "{model._meta.db_table}"' not in read
    }
    assert missing == NOT_PERSONAL


def test_deleting_asks_first_and_says_what_will_go(table):
    page = words(table.clients["Ana"].get(DELETE))
    assert "You will leave Murder on the Islet" in page
    assert "What will go" in page
    assert "nothing was done" in words(table.clients["Ana"].post(DELETE, {"name": "ben"}))
    assert User.objects.get(username="ana").is_active


def test_an_account_with_a_password_must_give_it_and_has_few_guesses(db):
    user = UserFactory(username="kate")
    user.set_password(PASSWORD)
    user.save()
    client = client_for(user)
    for guess in ["wrong"] * 5:
        assert "not your password" in words(
            client.post(DELETE, {"name": "kate", "password": guess})
        )
    assert "too many tries" in words(client.post(DELETE, {"name": "kate", "password": PASSWORD}))


def test_a_game_is_whole_and_verifies_once_all_its_people_have_gone(table, host, tmp_path):
    story.play(table)
    sweep()
    before = table.get(None, "game-file").content
    ben = User.objects.get(username="ben")
    confirm_address(ben)
    keyring.issue(ben, "A bot")
    editing.create(ben, islet().plain())
    start_practice(ben, islet(), "Ana", "antidote", False, timezone.now())

    done = table.clients["Ben"].post(DELETE, {"name": "Ben"}, follow=True)
    assert "Your account is deleted" in words(done)
    for name in ("ana", "cy", "dee", "narrator"):
        assert f"{name} is anonymised" in as_host(host, name, "anonymise", name=name)

    ben.refresh_from_db()
    left = {key for key, rows in data_of(ben).items() if rows}
    assert left == {"account", "parts", "notes", "orders", "messages_sent", "stories"}
    assert (ben.username, ben.email, ben.is_active) == (f"former-member~{ben.pk}", "", False)
    assert not ben.practice_games.exists()
    assert "ben" not in table.read(None, "cast").split()
    assert "former" not in words(host.get(reverse("host-people")))
    (file := tmp_path / "islet.json").write_bytes(table.get(None, "game-file").content)
    assert file.read_bytes() == before
    assert main(["verify", str(file)]) == 0


def test_a_games_only_narrator_and_a_sites_only_host_must_hand_over_first(table, host):
    page = table.clients["narrator"].post(DELETE, {"name": "narrator"})
    assert "Nobody else narrates Murder on the Islet" in words(page)
    assert "only host" in words(host.post(DELETE, {"name": "jacob"}))
    assert not User.objects.filter(is_erased=True).exists()
