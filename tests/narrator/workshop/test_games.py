"""From the check to a game, and who may see a narrator's scenario."""

from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.urls import reverse

from island import store
from island.models import Game
from narrator.scenarios import shipped_scenarios
from narrator.workshop import editing
from narrator.workshop.desk import PAGES
from narrator.workshop.models import Manuscript
from tests.factories import UserFactory, islet
from tests.narrator.test_desk import NEW_GAME, start
from tests.table import client_for, soup, words

SHELF, ADD = "admin:workshop_manuscript_changelist", "admin:island_game_add"
MUDDLE = islet().plain() | {
    "map": "bb\nbb\n",
    "raft": "J9",
    "victim": "Nobody",
    "lived_in": 3,
    "places": [{"name": "Adrift"}, {"at": "A1"}, {"at": "A1", "name": "Twin"}],
    "secrets": [{"at": ["A1", "K9"]}, {"id": "x", "options": [{"to": "K8", "reveal": "Cy"}]}],
    "cast": [{"tagline": "Nameless"}, {"name": "Cy", "clue": "A2"}],
    **{part: [{}] for part in ("evidence", "scenes", "terrains", "dangers", "items", "powers")},
}


def addresses(author):
    return [author.url(page, *[0] * page.endswith("_entry")) for page in PAGES]


@pytest.fixture
def fair(new_author):
    return new_author(shipped_scenarios()["craphole-island"].plain() | {"title": "Hush-hush"})


@pytest.mark.parametrize("draft", [{}, MUDDLE], ids=["empty", "muddle"])
def test_each_finding_links_to_the_field_that_mends_it(new_author, draft):
    author = new_author(draft)
    page = author.client.get(author.url("check"))
    links = {link["href"] for link in soup(page).select(".workshop-findings a")}
    assert len(links) >= 3
    assert "Create a game" not in words(page)
    for link in links:
        target = author.client.get(link)
        assert target.status_code == 200
        assert not (field := urlsplit(link).fragment) or soup(target).find(id=field), link


def test_every_page_opens_on_a_muddle(new_author):
    author = new_author(MUDDLE)
    assert {author.client.get(url).status_code for url in addresses(author)} == {200}
    assert author.client.get(author.url("cast_entry", 2)).status_code == 404


def test_no_game_is_created_on_a_scenario_with_errors(fair):
    fair.open("cast_entry", 0).send(clue="P18")
    page = fair.client.post(reverse(ADD), NEW_GAME | {"scenario": fair.manuscript.pk})
    assert "fails its check" in words(page)
    assert "Hurley" in words(page)
    assert soup(page).select_one(".errorlist a")["href"] == fair.url("check")
    assert not Game.objects.exists()


def test_editing_or_deleting_a_scenario_leaves_its_games_alone(fair):
    fair.client.post(reverse(ADD), NEW_GAME | {"scenario": fair.manuscript.pk})
    game, frozen = Game.objects.get(), fair.draft
    assert game.log.get().what.startswith("Created the game on “Hush-hush”. title: Spring game")
    fair.open("cast_entry", 0).send(name="Hugo")
    start(fair.client, game)
    fair.stroke("ocean", "A1:T22")
    fair.client.post(fair.url("delete"), {"do": "delete"})
    assert not Manuscript.objects.exists()
    game = Game.objects.get()
    assert game.script.spec == frozen
    assert store.scenario_of(game).setting.suspects[0] == "Hurley"
    assert fair.client.get(game.get_absolute_url()).status_code == 200


def test_a_scenario_is_its_authors_alone(fair):
    other = client_for(UserFactory(is_staff=True, is_superuser=True))
    key, before = str(fair.manuscript.pk), fair.draft
    for url in addresses(fair):
        assert other.get(url).status_code == 404
        assert other.post(url, {"do": "delete"}).status_code == 404
    for page in ("admin:index", SHELF, ADD):
        assert "Hush-hush" in words(fair.client.get(reverse(page)))
        assert "Hush-hush" not in other.get(reverse(page)).text
    assert "Hush-hush" not in other.get(reverse("practice")).text
    other.post(reverse(SHELF), {"copy": key})
    other.post(reverse(ADD), NEW_GAME | {"scenario": key})
    other.post(reverse("practice"), {"part": f"{key}/Hurley", "item": "antidote"})
    assert (Manuscript.objects.count(), Game.objects.count(), fair.draft) == (1, 0, before)


def test_scenarios_with_one_title_can_be_told_apart(new_author, time_machine):
    author = new_author(shipped_scenarios()["craphole-island"].plain())
    time_machine.shift(timedelta(hours=2))
    editing.create(author.user, author.draft)
    for page, names in (
        (ADD, "#id_scenario option"),
        ("admin:lab_run_changelist", "#id_scenario option"),
        (SHELF, ".workshop-cards h3"),
    ):
        labels = {each.text for each in soup(author.client.get(reverse(page))).select(names)}
        assert len(labels) == len(shipped_scenarios()) + 2
        assert "Murder on Craphole Island (yours, edited 2\xa0hours ago)" in labels


def test_players_have_no_workshop(db):
    player = client_for(UserFactory())
    assert player.post(reverse(SHELF), {"do": "blank"}, follow=True).status_code == 403
    assert not Manuscript.objects.exists()
