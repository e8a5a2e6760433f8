"""From a row of the outbox to a mail with its headers."""

from collections.abc import Iterable
from datetime import datetime
from email.utils import parseaddr
from itertools import groupby

from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.db.models import Prefetch
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.encoding import punycode

from island.models import Notice
from narrator.accounts.origin import origin_for
from narrator.delivery.letters import Letter, Letters
from narrator.delivery.models import Message, Parcel
from narrator.delivery.preferences import mailboxes, token_for
from narrator.delivery.writing import as_html, as_plain, one_line


class Envelopes:
    """For a batch of mail, whose messages, addresses and games are read together."""

    def __init__(self, batch: Iterable[Parcel]) -> None:
        self._readable = Message.objects.readable()
        rows = self._readable.filter(pk__in=[mail.message_id for mail in batch])
        notices = Prefetch("notice", Notice.objects.select_related("game", "day"))
        rows = rows.select_related("user", "seat__character").prefetch_related(notices)
        messages = list(rows.order_by("notice_id"))
        self.messages = {message.pk: message for message in messages}
        self._mailboxes = mailboxes(message.user for message in messages)
        self._letters = {
            notice: Letters(list(same)) for notice, same in groupby(messages, lambda m: m.notice)
        }

    def address(self, mail: Parcel, now: datetime) -> EmailMultiAlternatives | None:
        """None, if it should no longer be sent."""
        if mail.message_id is None:
            envelope = EmailMultiAlternatives(mail.subject, mail.body, to=[mail.address])
        elif of_a_game := self._of_a_game(mail.message_id, now):
            envelope = of_a_game
        else:
            return None
        domain = punycode(parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2])
        envelope.extra_headers |= {
            "Message-ID": f"<{mail.key}@{domain}>",
            # An out-of-office reply would quote the mail to whoever reads the sender's mailbox.
            "Auto-Submitted": "auto-generated",
            "X-Auto-Response-Suppress": "All",
        }
        return envelope

    def _of_a_game(self, message_id: int, now: datetime) -> EmailMultiAlternatives | None:
        message = self.messages.get(message_id)
        mailbox = message and self._mailboxes.get(message.user_id)
        if not (message and mailbox and message.notice.kind in mailbox.kinds):
            return None
        letter = self._letters[message.notice].write(message, now)
        # Asked again at the last moment, since a rollback or a new cast may have come meanwhile.
        if not letter or not self._readable.filter(pk=message_id).exists():
            return None
        return _envelope(message, letter, mailbox.address)


def envelope_for(mail: Parcel, now: datetime) -> EmailMultiAlternatives | None:
    return Envelopes([mail]).address(mail, now)


def _envelope(message: Message, letter: Letter, address: str) -> EmailMultiAlternatives:
    origin = origin_for(message.user)
    unsubscribe = origin + reverse("unsubscribe", args=[token_for(message.user)])
    context = {"message": message, "letter": letter, "origin": origin, "unsubscribe": unsubscribe}
    of_a_guest = reverse("your-link", args=[message.notice.game.slug])
    context["choices"] = of_a_guest if message.user.is_guest else reverse("mail-preferences")
    envelope = EmailMultiAlternatives(
        one_line(letter.subject),
        render_to_string("delivery/mail.txt", context | {"post": as_plain(letter.post)}),
        to=[address],
        headers={
            "List-Unsubscribe": f"<{unsubscribe}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
    )
    page = render_to_string("delivery/mail.html", context | {"post": as_html(letter.post)})
    envelope.attach_alternative(page, "text/html")
    return envelope
