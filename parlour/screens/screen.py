"""A table as named regions of HTML. The page swaps only those that have changed."""

from datetime import datetime
from typing import Any

from django.template.loader import render_to_string

from parlour import league
from parlour.bots import Strength
from parlour.notepad.seat import notepad_of
from parlour.rules.dealing import FEWEST_PLAYERS
from parlour.rules.view import View
from parlour.screens import pad, parts, pieces
from parlour.screens.reader import Reader
from parlour.screens.region import region


def screen_for(reader: Reader, now: datetime) -> dict[str, Any]:
    table, view = reader.table, reader.view
    screen = {
        "version": table.version,
        "stage": table.stage,
        "signedIn": bool(reader.user),
        "seated": bool(reader.character),
    }
    if not view:
        return screen | {"regions": {"seats": _seats(reader, now)}}
    return screen | {
        "regions": _regions(reader, view, now),
        "cues": pieces.cues(table.edition, view),
        "phase": view.turn.phase,
        "myGo": view.my_go,
        "awaited": view.me is not None and view.me == view.turn.waiting_on,
        "played": round(table.seconds_played(now), 1),
        "left": round(view.turn.deadline - now.timestamp(), 1),
    }


def _seats(reader: Reader, now: datetime) -> str:
    table = reader.table
    context = {
        "edition": table.edition,
        "cast": [(*each, reader.seats.get(each[0])) for each in table.edition.sketches.items()],
        "me": reader.character,
        "away": reader.away,
        "signed_in": bool(reader.user),
        "host": table.host,
        "hosting": reader.user and reader.user == table.host_id,
        "enough": len(reader.seats) >= FEWEST_PLAYERS,
        "strengths": list(Strength),
        "starts_at": table.starts_at if table.starts_at and table.starts_at > now else None,
        "relaxed": table.relaxed,
        "odds": table.odds,
        "address": table.get_absolute_url(),
    }
    return render_to_string("parlour/regions/seats.html", context)


def _regions(reader: Reader, view: View, now: datetime) -> dict[str, str]:
    table, edition = reader.table, reader.table.edition
    verdict = view.envelope and region(
        "verdict",
        edition=edition,
        envelope=view.envelope,
        winner=view.winner,
        walkover=view.walkover,
        played=table.seconds_played(now),
        league_place=league.place_of(table),
    )
    played_by = {name: seat.played_by for name, seat in reader.seats.items()}
    return {
        **parts.status(view, reader.away, "" if reader.user else table.get_absolute_url()),
        **parts.areas(edition, view, table.code),
        **parts.board(edition, view),
        **parts.people(edition, view, played_by, reader.away),
        **pad.sheets(edition, notepad_of(view).facts, odds=table.odds),
        "verdict": verdict or "",
    }
