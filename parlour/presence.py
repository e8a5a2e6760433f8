"""Who has their table on screen. Each write takes a locked table, and none touches its game."""

from datetime import datetime, timedelta

from parlour.models import Table, TableQuerySet

# A page says that it is here every 15 seconds, so one lost request does not make a player away.
SILENCE = timedelta(seconds=40)


def note_here(table: Table, seat: int, now: datetime) -> None:
    if table.stage == Table.Stage.OVER:
        return
    table.seats.filter(pk=seat).update(here_until=now + SILENCE)
    if seat in table.away:
        _announce(table, [other for other in table.away if other != seat])


def tables_with_silence(now: datetime) -> TableQuerySet:
    unfinished = (Table.Stage.GATHERING, Table.Stage.PLAYING)
    return Table.objects.filter(stage__in=unfinished, seats__here_until__lte=now).distinct()


def note_silence(table: Table, now: datetime) -> None:
    silent = table.seats.filter(here_until__lte=now)
    gone = [seat.pk for seat in silent if not seat.left]
    silent.update(here_until=None)
    if gone and table.stage != Table.Stage.OVER:
        _announce(table, [*table.away, *gone])


def _announce(table: Table, away: list[int]) -> None:
    table.away = away
    table.version += 1
    table.save(update_fields=["away", "version"])
