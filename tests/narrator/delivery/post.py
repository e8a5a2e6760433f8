"""A mail server's side of things, and what people find in their mailboxes."""

from email import message_from_bytes, policy
from math import inf
from unittest.mock import patch

from aiosmtpd.controller import Controller
from django.urls import reverse
from django.utils import timezone

from narrator.delivery import tasks
from tests.processes.running import PATIENCE, free_port
from tests.table import soup

SITE = "https://games.example.org"
EVERYONE = ["ana", "ben", "cy", "dee", "narrator"]
PRIVATE = "Murder on the Islet: a message for you"
TO_THE_FORK = "B1, C1, investigate, D1, C1"
SET_QUESTIONS = {"kind1": "been", "at1": "C1", "kind2": "clue", "at2": "C3", "kind3": "stop"}
OWN_WORDS = SET_QUESTIONS | {"kind3": "free", "text3": "Why the long face?"}


def deliver():
    """One sweep, with all the time that a slow machine needs."""
    with patch.multiple(tasks, REMINDING=inf, SORTING=inf, SENDING=inf):
        tasks.sweep()


def tell(table, who=None, kind="scene", words="Curtain up.", link=""):
    table.game.notices.create(
        kind=kind,
        character=who and table.character(who),
        text=words,
        link=link,
        made_at=timezone.now(),
    )


def inbox(table, who):
    page = soup(table.clients[who].get(reverse("inbox")))
    return [link.get_text() for link in page.select(".inbox li > a")]


def text(mail):
    return mail.get_body(["plain"]).get_content().replace("\r\n", "\n")


class Post:
    def __init__(self):
        self.arrived, self.turned_away = [], []
        self.refusals = {}  # a reply to RCPT, by name
        self.data_reply = "250 OK"

    def __enter__(self):
        self.server = Controller(self, "127.0.0.1", free_port(), ready_timeout=PATIENCE)
        self.server.start()
        return self

    def __exit__(self, *_):
        self.server.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if refusal := self.refusals.get(address.partition("@")[0]):
            return refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        mail = message_from_bytes(envelope.content, policy=policy.default)
        mail.recipients, mail.raw = envelope.rcpt_tos, envelope.content
        (self.arrived if self.data_reply == "250 OK" else self.turned_away).append(mail)
        return self.data_reply

    def collect(self):
        """What a sweep brings, by name. Every mail must be to one person, and say so."""
        deliver()
        boxes = {}
        for mail in self.arrived:
            assert mail.recipients == [mail["To"]]
            boxes.setdefault(mail["To"].partition("@")[0], []).append(mail)
        self.arrived = []
        return dict(sorted(boxes.items()))

    def only(self, name):
        boxes = self.collect()
        assert list(boxes) == [name]
        [mail] = boxes[name]
        return mail
