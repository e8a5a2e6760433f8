"""A run's moves: waiting, playing, and then done, failed or cancelled."""

import secrets
from datetime import timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from island import leases
from island.checking import check, errors
from island.locking import RefusedError
from narrator.accounts.models import User
from narrator.lab.models import Run
from narrator.workshop.draft import Draft, title_of

MOST_GAMES = 5000
BENCHES = 2  # runs that play at once, on the whole site
MOST_UNFINISHED = 3  # for one narrator
MOST_ATTEMPTS = 3
LEASE = timedelta(seconds=45)  # longer than a write can wait for the database


def ask_for(author: Any, key: str, draft: Draft, games: int, seed: str) -> Run:
    if faults := errors(check(draft)):
        first = f"{faults[0].where}: {faults[0].cause}"
        count = f"{len(faults)} faults. The first is in" if len(faults) > 1 else "a fault, in"
        raise RefusedError(f"This scenario cannot be played yet. It has {count} {first}")
    with transaction.atomic():
        author = User.objects.select_for_update().get(pk=author.pk)
        if author.runs.filter(status__in=Run.UNFINISHED).count() >= MOST_UNFINISHED:
            raise RefusedError(
                f"You have {MOST_UNFINISHED} simulations under way. Wait for one, or cancel it."
            )
        own = author.manuscripts.values_list("pk", flat=True)
        return Run.objects.create(
            author=author,
            scenario=key,
            manuscript_id=next((pk for pk in own if str(pk) == key), None),
            title=title_of(draft),
            spec=draft,
            games=games,
            seed=seed or secrets.token_hex(4),
        )


def cancel(run: Run) -> bool:
    unfinished = Run.objects.filter(pk=run.pk, status__in=Run.UNFINISHED)
    return bool(unfinished.update(status=Run.Status.CANCELLED))


def claim() -> Run | None:
    """The run that has waited longest, if a bench is free. Constraints settle any race."""
    playing = Run.objects.filter(status=Run.Status.PLAYING)
    waiting = Run.objects.filter(status=Run.Status.WAITING)
    turn = waiting.exclude(author__in=playing.values("author")).order_by("made_at")
    free = set(range(BENCHES)) - set(playing.values_list("bench", flat=True))
    if not free:
        return None
    try:
        taken = leases.take(
            turn,
            LEASE,
            status=Run.Status.PLAYING,
            bench=min(free),
            attempts=F("attempts") + 1,
            started_at=timezone.now(),
        )
    except IntegrityError:
        return None
    return held(taken[0]).first() if taken else None


def held(run: Run) -> QuerySet[Run]:
    """Its row, for as long as this claim on it stands."""
    return leases.held(run).filter(status=Run.Status.PLAYING)


def renew(run: Run, played: int) -> bool:
    return held(run).exists() and leases.renew(run, LEASE, played=played)


def recover() -> None:
    abandoned = leases.free(Run.objects.filter(status=Run.Status.PLAYING), timezone.now())
    if abandoned.exists():
        start_afresh(abandoned)


def start_afresh(interrupted: QuerySet[Run]) -> None:
    """The seed is the same, so the report will be too."""
    interrupted.filter(attempts__gte=MOST_ATTEMPTS).update(
        status=Run.Status.FAILED, error=f"It was interrupted {MOST_ATTEMPTS} times."
    )
    interrupted.filter(attempts__lt=MOST_ATTEMPTS).update(
        status=Run.Status.WAITING, lease=None, leased_until=None, played=0
    )
