import re

from django.urls import reverse

from tests.table import words

PASSWORD = "a long walk to the raft"


def sign_up(client, email=""):
    data = {"username": "Zoë", "email": email, "password1": PASSWORD, "password2": PASSWORD}
    return client.post(reverse("account_signup"), data, follow=True)


def sign_in(client, password):
    return client.post(
        reverse("account_login"), {"login": "Zoë", "password": password}, follow=True
    )


def test_anyone_can_sign_up_without_an_address_and_is_no_narrator(client, db):
    user = sign_up(client).wsgi_request.user
    assert (user.username, user.is_staff) == ("Zoë", False)


def test_guessing_a_password_is_throttled(client, db):
    sign_up(client)
    client.logout()
    for _ in range(5):
        sign_in(client, "wrong")
    assert "Too many failed login attempts" in words(sign_in(client, PASSWORD))


def test_a_forgotten_password_is_reset_by_mail(client, db, mailoutbox):
    sign_up(client, "zoe@example.org")
    client.logout()
    client.post(reverse("account_reset_password"), {"email": "zoe@example.org"})
    form = client.get(re.search(r"http://\S+/key/\S+", mailoutbox[0].body)[0]).url
    client.post(form, {"password1": "a different walk", "password2": "a different walk"})
    assert sign_in(client, "a different walk").wsgi_request.user.is_authenticated


def test_a_damaged_address_to_go_on_to_is_passed_over(client, db):
    assert client.get("/accounts/login/", {"next": "http://["}).status_code == 200
