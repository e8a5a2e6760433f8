import pytest
from django.urls import reverse
from django.utils import timezone

from island import casting
from tests.narrator.links.steps import PASSWORD
from tests.table import edit_game, filled_in, soup, words


@pytest.fixture
def lobby(new_table):
    return new_table(players=[], start=False)


def join(table, who, code="", **data):
    return table.account(who).post(f"{table.url('join')}?code={code}", data, follow=True)


def team_code(response):
    return soup(response).select_one("#team-link")["value"].split("=")[1]


def cast(table):
    edit_game(table.clients["narrator"], table.game, _cast="1")
    return {c.name: list(map(str, casting.team_of(c))) for c in table.game.characters.all()}


def test_preferences_are_honoured_first_come_first_served(lobby):
    join(lobby, "easy", choice1="")
    join(lobby, "first", choice1="Dee")
    join(lobby, "second", choice1="Ana", choice2="Ben")
    join(lobby, "first", choice1="Ana")
    assert cast(lobby) == {"Ana": ["first"], "Ben": ["second"], "Cy": ["easy"], "Dee": []}


def test_the_parts_on_offer_leave_out_the_victim(lobby):
    shown = soup(lobby.account("new").get(lobby.url("join"))).select(".line-up b")
    assert [name.text for name in shown] == ["Ana", "Ben", "Cy", "Dee"]


def test_an_invitation_game_takes_only_its_link(new_table):
    table = new_table(players=[], start=False, sign_ups="invitation")
    assert table.game.invitation not in table.get(None, "game").text
    assert "not open to you" in words(join(table, "stranger", "guess", choice1="Ana"))
    assert "You are signed up" in words(join(table, "friend", table.game.invitation, choice1="Ana"))


def test_narrators_and_latecomers_cannot_sign_up(lobby):
    assert "You narrate this game" in words(join(lobby, "narrator", choice1="Ana"))
    casting.start_game(lobby.game, timezone.now())
    assert "This game has started" in words(join(lobby, "late", choice1="Ana"))
    assert not lobby.game.entries.exists()


def test_a_team_forms_by_its_link_before_or_after_casting(lobby):
    code = team_code(join(lobby, "skipper", choice1="Ben"))
    join(lobby, "mate", code, join_team="1")
    assert cast(lobby)["Ben"] == ["skipper", "mate"]
    join(lobby, "cook", code, join_team="1")
    assert "Played by skipper, mate and cook" in lobby.read(None, "cast")


def test_a_team_outlives_its_founder_and_keeps_its_place(lobby):
    code = team_code(join(lobby, "skipper", choice1="Ben"))
    join(lobby, "rival", choice1="Ben")
    join(lobby, "mate", code, join_team="1")
    join(lobby, "skipper", withdraw="1")
    assert cast(lobby)["Ben"] == ["mate"]


@pytest.mark.forms
def test_the_captain_hands_over_and_the_team_shares_the_dossier(table):
    table.add_teammate("Ana", "mate")
    assert "Ana snores" in table.read("mate", "dossier")
    assert "Only your captain" in words(table.post("mate", "team", captain="mate"))
    assert "ben is not on your team" in words(table.post("Ana", "team", captain="ben"))
    table.accepted(table.post("Ana", "team", captain="mate"))
    table.order("mate", 1, "A2")
    assert "Only your captain, mate" in words(table.post("Ana", "itinerary", 1, route="B1"))


def test_the_item_is_chosen_once_and_drawn_for_the_undecided(new_table):
    table = new_table(start=False)
    table.accepted(table.post("Ana", "team", item="antidote"))
    assert "cannot trade it" in words(table.post("Ana", "team", item="repellant"))
    casting.start_game(table.game, timezone.now())
    assert "Sickness Antidote" in table.read("Ana", "dossier")
    assert "cannot trade it" in words(table.post("Ben", "team", item="repellant"))


def test_a_narrators_stale_page_does_not_undo_a_players_item(new_table):
    table = new_table(start=False)
    url, narrator = (
        reverse("admin:island_game_change", args=[table.game.pk]),
        table.clients["narrator"],
    )
    stale = filled_in(narrator.get(url))
    table.post("Ana", "team", item="antidote")
    narrator.post(url, stale)
    casting.start_game(table.game, timezone.now())
    assert "Sickness Antidote" in table.read("Ana", "dossier")


def test_public_dossiers_are_blacked_out_alike(table):
    page = soup(table.get(None, "cast"))
    assert len({str(part) for part in page.select(".blacked-out")}) == 1
    assert len(page.select(".blacked-out")) == 5
    assert "snores" not in page.text


def test_a_leaver_takes_their_item_and_a_removed_teammate_stays_out(lobby):
    code = team_code(join(lobby, "skipper", choice1="Ana"))
    join(lobby, "mate", code, join_team="1")
    cast(lobby)
    edit_game(lobby.clients["narrator"], lobby.game, characters__0__player="skipper")
    assert "no longer works" in words(join(lobby, "mate", code, join_team="1"))
    lobby.post("skipper", "team", item="antidote")
    join(lobby, "skipper", withdraw="1")
    assert lobby.character("Ana").item == ""


def test_a_sign_up_with_no_part_is_not_dropped_in_silence(lobby):
    join(lobby, "hopeful", choice1="Ana")
    page = lobby.clients["narrator"].get(reverse("admin:island_game_start", args=[lobby.game.pk]))
    assert "with no part: hopeful" in words(page)
    casting.start_game(lobby.game, timezone.now())
    assert "without a part for you" in lobby.read("hopeful", "game")


def test_the_headers_sign_up_and_sign_in_lead_back_to_the_page(lobby):
    def link(response, label):
        return soup(response).header.find("a", string=label)["href"]

    client, here = lobby.clients[None], f"{lobby.url('cast')}?a=1&b=2"
    signing_in = client.get(link(client.get(here), "Sign in"))
    assert soup(signing_in).select_one("[name=next]")["value"] == here
    account = {"username": "new", "password1": PASSWORD, "password2": PASSWORD}
    assert client.post(link(signing_in, "Sign up"), account).url == here


def test_but_never_to_another_page_for_signing_in(lobby):
    page = soup(lobby.clients[None].get(reverse("account_reset_password")))
    assert page.header.find("a", string="Sign in")["href"] == reverse("account_login")
