"""What a real Postfix says when it refuses, and what becomes of the mail."""

from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse

from narrator.accounts.models import User
from narrator.delivery.models import Mail
from tests.factories import confirm_address
from tests.narrator.delivery.post import deliver
from tests.narrator.steps import to_do
from tests.processes.postfix import Postfix
from tests.processes.running import wait_until

QUOTA = "check_recipient_access static:{REJECT Daily allowance used up}"
HOSTS_FAULTS = {
    "Sender address rejected: Access denied": ["smtpd_sender_restrictions = reject"],
    "Sender address rejected: User unknown": ["smtpd_reject_unlisted_sender = yes"],
    "Sender address rejected: need fully-qualified": [
        "smtpd_sender_restrictions = reject_non_fqdn_sender"
    ],
    "Relay access denied": ["smtpd_relay_restrictions = reject_unauth_destination"],
    "Recipient address rejected: Access denied": [
        "smtpd_relay_restrictions = permit_sasl_authenticated, reject"
    ],
    "Client host rejected": ["smtpd_client_restrictions = permit_sasl_authenticated, reject"],
    "Helo command rejected": ["smtpd_helo_restrictions = reject"],
    "Recipient address rejected: Daily allowance": [f"smtpd_recipient_restrictions = {QUOTA}"],
    "Data command rejected": ["smtpd_data_restrictions = reject"],
    "End-of-data rejected": ["smtpd_end_of_data_restrictions = reject"],
}
DOORS = {
    "open": [],
    "strict": ["smtpd_recipient_restrictions = reject_non_fqdn_recipient"],
    "slow": ["smtpd_end_of_data_restrictions = sleep 2"],
}


@pytest.fixture(scope="module")
def postfix():
    with Postfix(DOORS | HOSTS_FAULTS) as server:
        yield server


@pytest.fixture
def send_by(postfix, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.DEFAULT_FROM_EMAIL = "narrators@games.example.org"
    settings.SENDS_MAIL, settings.EMAIL_HOST = True, "127.0.0.1"

    def send(door):
        settings.EMAIL_PORT = postfix.ports[door]
        deliver()
        return Mail.objects.get(message=None)

    return send


def ask_for_a_reset(address):
    deliver()  # the news of the game, before anyone has an address
    confirm_address(User.objects.get(username="ana"), address)
    Client().post(reverse("account_reset_password"), {"email": address})
    return address


@pytest.mark.parametrize("fault", HOSTS_FAULTS)
def test_a_reset_outlasts_a_fault_of_the_hosts(table, postfix, send_by, settings, caplog, fault):
    if "fully-qualified" in fault:
        settings.DEFAULT_FROM_EMAIL = "narrator@localhost"
    address = ask_for_a_reset(f"ana{postfix.ports[fault]}@example.org")
    mail = send_by(fault)
    assert (mail.status, "/password/reset/key/" in mail.body) == ("waiting", True)
    for shown in (to_do(table), caplog.text):
        assert fault in shown
        assert "host must put this right" in shown
        assert address not in shown

    table.clock.shift(timedelta(minutes=1))
    assert send_by("open").status == "sent"
    wait_until(lambda: address in postfix.accepted, "the mail")
    assert fault not in to_do(table)


@pytest.mark.parametrize(
    ("address", "fault"),
    [("ana@known.example.org", "User unknown"), ("ana@localhost", "need fully-qualified")],
)
def test_a_bad_recipient_fails_for_good(table, send_by, address, fault):
    ask_for_a_reset(address)
    mail = send_by("strict")
    assert (mail.status, mail.body, fault in mail.last_error) == ("failed", "", True)
    assert "host must" not in to_do(table)


def test_a_server_that_is_slow_to_acknowledge_gets_one_copy(table, postfix, send_by, settings):
    settings.EMAIL_TIMEOUT = 1
    address = ask_for_a_reset("patient@example.org")
    assert send_by("slow").status == "sent"
    table.clock.shift(timedelta(hours=1))
    send_by("slow")
    assert wait_until(lambda: postfix.accepted.count(address), "the mail") == 1
