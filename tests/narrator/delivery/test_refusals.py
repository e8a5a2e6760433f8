"""Replies in the manner of other servers. Postfix's own are in tests/processes."""

from smtplib import SMTPDataError, SMTPHeloError, SMTPRecipientsRefused

import pytest

from narrator.delivery.refusals import Fault, diagnose


def at_rcpt(code, words):
    return SMTPRecipientsRefused({"ana@example.org": (code, words)})


@pytest.mark.parametrize(
    ("refusal", "code", "words", "fault"),
    [
        (at_rcpt, 550, b"relay not permitted", Fault.HOSTS),
        (at_rcpt, 550, b"Sender verify failed", Fault.HOSTS),
        (at_rcpt, 530, b"Go away", Fault.HOSTS),
        (at_rcpt, 553, b"sorry, that domain isn't in my list of allowed rcpthosts", Fault.HOSTS),
        (at_rcpt, 550, b"5.7.1 Zugriff verweigert", Fault.HOSTS),
        (at_rcpt, 553, b"5.1.8 Domain does not exist", Fault.HOSTS),
        (at_rcpt, 550, b"Unrouteable address", Fault.MAILS),
        (at_rcpt, 550, b"<sender.relay@example.org> unknown", Fault.MAILS),
        (at_rcpt, 550, b"5.1.1 That account does not exist", Fault.MAILS),
        (at_rcpt, 556, b"5.1.10 Domain does not accept mail", Fault.MAILS),
        (at_rcpt, 450, b"4.1.1 User unknown", Fault.PASSING),
        (SMTPDataError, 550, b"5.4.5 Daily sending quota exceeded", Fault.HOSTS),
        (SMTPDataError, 554, b"Message rejected: address is not verified", Fault.HOSTS),
        (SMTPDataError, 552, b"5.3.4 Message size exceeds fixed limit", Fault.MAILS),
        (SMTPDataError, 554, b"5.7.1 This looks like spam", Fault.MAILS),
        (SMTPHeloError, 501, b"Invalid name", Fault.HOSTS),
    ],
)
def test_whose_fault_a_refusal_is(refusal, code, words, fault):
    assert diagnose(refusal(code, words)).fault == fault
