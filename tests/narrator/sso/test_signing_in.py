import httpx
import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse

from narrator.accounts import invitations
from narrator.accounts.models import User
from tests.factories import UserFactory, confirm_address
from tests.narrator.sso.standin import Provider
from tests.table import client_for, soup, words

WAYS = ("discord", "openid_connect", "discourse")
each_way = pytest.mark.parametrize("way", WAYS)


def way_back(client, way, query=""):
    """Where the provider sends the browser."""
    there = client.post(reverse(f"{way}_login") + query).url
    return httpx.get(there, trust_env=False).headers["Location"]


def arrive(way, client=None, query=""):
    client = client or Client()
    return client.get(way_back(client, way, query), follow=True)


def join(way, client=None, name="kate"):
    client = arrive(way, client).client
    client.post(reverse("socialaccount_signup"), {"username": name})
    return client


@each_way
def test_a_newcomer_chooses_a_name_and_comes_back_to_the_same_account(provider, way):
    page = arrive(way)
    assert soup(page).select_one("[name=username]")["value"] == "kate"
    page.client.post(reverse("socialaccount_signup"), {"username": "freckles"})
    provider.person["name"] = "renamed"
    again = arrive(way, query="?next=/rules/")
    assert (str(get_user(again.client)), again.request["PATH_INFO"]) == ("freckles", "/rules/")


@each_way
def test_no_address_or_rank_is_asked_for_or_kept(provider, way):
    user = get_user(join(way))
    assert (user.email, user.is_staff, user.is_superuser) == ("", False, False)
    assert not EmailAddress.objects.exists()
    assert SocialAccount.objects.get().extra_data == {"username": "kate"}
    assert "email" not in provider.scopes


@each_way
def test_the_same_name_and_address_open_nobodys_account(provider, way):
    confirm_address(UserFactory(username="kate"))
    assert not get_user(join(way)).is_authenticated
    assert not SocialAccount.objects.exists()


@each_way
def test_a_newcomer_needs_an_invitation_and_a_member_does_not(provider, way, settings):
    settings.SIGN_UPS = "invitation"
    assert "By invitation only" in words(arrive(way))
    invited = Client()
    invited.get(reverse("invitation", args=[invitations.issue("Kate", 1)]))
    assert get_user(join(way, invited)).is_authenticated
    assert not invitations.live().exists()
    settings.SIGN_UPS = "closed"
    assert get_user(arrive(way).client).is_authenticated


@each_way
def test_a_member_adds_a_way_and_a_ban_shuts_it(provider, way):
    member = client_for(UserFactory(username="jack"))
    assert "kate" in words(arrive(way, member, "?process=connect"))
    assert str(get_user(arrive(way).client)) == "jack"
    User.objects.update(is_active=False)
    assert "This account is banned" in words(arrive(way))


@each_way
def test_an_answer_works_once_and_in_the_browser_that_asked(provider, way):
    join(way)
    asker = Client()
    back = way_back(asker, way)
    assert Client().get(back).status_code == 401
    assert asker.get(back).status_code == 302
    asker.post(reverse("account_logout"))
    assert "did not sign you in" in words(asker.get(back))


def test_discourse_must_have_signed_for_somebody(provider, client):
    join("discourse")
    assert client.get(way_back(client, "discourse")[:-1] + "é").status_code == 401
    ours = client.post(reverse("discourse_login")).url.partition("?")[2]
    assert client.get(f"{reverse('discourse_callback')}?{ours}").status_code == 401
    assert not get_user(client).is_authenticated


@pytest.mark.parametrize("claims", [{"aud": "another"}, {"iss": "https://example.org"}, {"exp": 1}])
def test_an_id_token_must_be_for_this_site_from_its_provider_and_fresh(provider, claims):
    provider.claims = claims
    assert arrive("openid_connect").status_code == 401


def test_another_forums_user_with_the_same_number_is_a_newcomer(provider, settings):
    join("discourse")
    with Provider() as other:
        app = settings.SOCIALACCOUNT_PROVIDERS["discourse"]["APP"]
        app["settings"]["server_url"] = other.url
        assert "Choose your name" in words(arrive("discourse"))


def test_a_provider_that_is_down_gets_a_page_that_says_so(provider, client):
    provider.__exit__()
    page = client.post(reverse("openid_connect_login"))
    assert (page.status_code, "could not be reached" in words(page)) == (502, True)


def test_the_only_way_in_cannot_be_removed(provider, settings):
    client, page = join("discord"), reverse("socialaccount_connections")
    assert "Set one first" in words(client.post(page, {"account": SocialAccount.objects.get().pk}))
    settings.SOCIALACCOUNT_PROVIDERS = {}
    assert "no longer offered" in words(client.get(page))


@each_way
def test_a_way_that_is_not_set_up_is_not_there(db, client, way):
    assert "Continue with" not in words(client.get(reverse("account_login")))
    assert client.post(reverse(f"{way}_login")).status_code == 404
    assert client.get(reverse(f"{way}_callback")).status_code == 404
