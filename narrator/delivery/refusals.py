"""Whose fault it is that a mail was not taken.

Servers hold back their objections to the sender until the recipient is named, so the command that
was refused does not say. The reply's status code does (RFC 3463), or failing that its words.
"""

import re
import smtplib
from dataclasses import dataclass
from enum import Enum, auto

from narrator.delivery.writing import one_line

_STATUS = re.compile(r"5\.\d{1,3}\.\d{1,3}\b")
# No such mailbox or domain, a malformed address, or one that has moved or is closed.
_BAD_ADDRESS = {"5.1.0", "5.1.1", "5.1.2", "5.1.3", "5.1.4", "5.1.6", "5.1.10", "5.2.1"}
_BAD_ADDRESS_WITHOUT_A_STATUS = {501, 550, 551, 553, 556}
_BAD_CONTENT = ("5.2.3", "5.3.4", "5.6.")
_OF_THE_SENDER = re.compile(r"\bsender\b", re.IGNORECASE)
_OF_THE_SITE = re.compile(
    r"sender|\bfrom\b|relay|auth|log ?in|tls|helo|client|account|verif|quota|limit|too many"
    r"|denied|blocked|rcpthosts|data (command )?rejected",
    re.IGNORECASE,
)


class Fault(Enum):
    PASSING = auto()
    HOSTS = auto()  # once the site's host has put it right, the mail should go
    MAILS = auto()  # this parcel will never go to this address


@dataclass(frozen=True, slots=True)
class Refusal:
    cause: str  # less any address, since narrators read it
    fault: Fault
    pause: float = 0  # seconds for which the server asked to be left alone


def diagnose(error: Exception) -> Refusal:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        [(code, reply)] = error.recipients.values()
    elif isinstance(error, smtplib.SMTPResponseException):
        code, reply = error.smtp_code, error.smtp_error  # type: ignore[assignment]
    else:
        return Refusal(_without_addresses(f"{type(error).__name__}: {error}"), Fault.PASSING)
    words = _without_addresses(
        reply.decode(errors="replace") if isinstance(reply, bytes) else reply
    )
    cause = f"The server said: {code} {words}"
    if code < 500:
        return Refusal(cause, Fault.PASSING)
    return Refusal(cause, Fault.MAILS if _is_about_the_mail(error, code, words) else Fault.HOSTS)


def _is_about_the_mail(error: Exception, code: int, words: str) -> bool:
    if not isinstance(error, smtplib.SMTPRecipientsRefused | smtplib.SMTPDataError):
        return False
    status = found[0] if (found := _STATUS.match(words)) else ""
    if status in _BAD_ADDRESS or status.startswith(_BAD_CONTENT):
        return not _OF_THE_SENDER.search(words)
    if _OF_THE_SITE.search(words):
        return False
    if isinstance(error, smtplib.SMTPDataError):
        return True
    if status:  # Postfix calls an address with no full domain a syntax error
        return status == "5.5.2"
    return code in _BAD_ADDRESS_WITHOUT_A_STATUS


def _without_addresses(words: str) -> str:
    return re.sub(r"\S+@\S+", "(an address)", one_line(words))[:300]
