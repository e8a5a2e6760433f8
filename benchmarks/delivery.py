"""Mailing the results of many games that publish together: ./run bench delivery [GAMES]

PostgreSQL, Redis, beat and a worker of two processes, with an SMTP server on loopback. Delivery is
held back until every day is out. The clock runs from then until each game's 15 players are mailed.
"""

import sys
from datetime import timedelta

from aiosmtpd.controller import Controller
from aiosmtpd.handlers import Sink

from benchmarks.deadline import bring_on, prepare
from benchmarks.scratch import production_site, running, verdict, wait_for
from tests.processes.running import free_port

MOST_SECONDS = 120


def measure(games: int) -> None:
    from allauth.account.models import EmailAddress
    from django.utils import timezone

    from island.models import Notice
    from narrator.accounts.models import User
    from narrator.delivery.models import Mail, Turn
    from narrator.delivery.sorting import unswept
    from narrator.delivery.tasks import AT_ONCE

    print(f"Setting up {games:,} games", flush=True)
    prepare("many", games)
    addresses = EmailAddress.objects.bulk_create(
        EmailAddress(user=user, email=f"{user}@example.org", verified=True)
        for user in User.objects.all()
    )
    Notice.objects.all().delete()
    for _ in range(AT_ONCE):
        Turn.objects.create(until=timezone.now() + timedelta(days=1))
    with running("narrator", "worker", "--concurrency", "2"), running("narrator", "beat"):
        bring_on("many", "orders_due", "review")
        bring_on("many", "results_due", "published")
        Turn.objects.update(until=timezone.now())
        waiting = Mail.objects.filter(status=Mail.Status.WAITING)
        seconds = wait_for(lambda: not (unswept().exists() or waiting.exists()))
    sent = Mail.objects.filter(status=Mail.Status.SENT).count()
    assert sent == len(addresses)
    print(f"{sent:,} mails in {seconds:.0f} s, which is {seconds * 1000 / sent:.1f} ms each")
    print(verdict(seconds <= MOST_SECONDS * games / 1000, f"15,000 mails in {MOST_SECONDS} s"))


if __name__ == "__main__":
    server = Controller(Sink(), "127.0.0.1", free_port(), ready_timeout=60)
    server.start()
    with production_site(EMAIL_URL=f"smtp://127.0.0.1:{server.port}"):
        measure(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
    server.stop()
