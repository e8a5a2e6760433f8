from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from parlour import playing, presence, seating
from parlour.bots import Strength
from parlour.forms import read_move, read_version
from parlour.locking import locked
from parlour.models import Table, version_of
from parlour.rules.moves import RefusedError
from parlour.screens import telling
from parlour.screens.pad import reasons
from parlour.screens.reader import Reader, snapshot
from parlour.screens.screen import screen_for

Write = Callable[[Table, int, QueryDict, datetime], None]


@require_safe
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    try:
        reader = _reader(request, code)
    except Http404:
        return render(request, "parlour/closed.html", status=404)
    table, screen = reader.table, screen_for(reader, timezone.now())
    context = {
        "code": code,
        "edition": table.edition,
        "regions": screen.pop("regions"),
        "screen": screen,
        "link": request.build_absolute_uri(request.path),
    }
    name = "gathering" if table.stage == Table.Stage.GATHERING else "table"
    return render(request, f"parlour/{name}.html", context)


@require_POST
def seat(request: HttpRequest, code: str) -> HttpResponse:
    return _write(request, code, _arrange_seats)


@require_POST
def move(request: HttpRequest, code: str) -> HttpResponse:
    return _write(request, code, _make_move)


@require_POST
def here(request: HttpRequest, code: str) -> HttpResponse:
    """A player's page says this now and then, so that polls need not write."""
    if not request.user.pk:
        return HttpResponse(status=403)
    reader = _reader(request, code)
    if reader.character:
        with suppress(Table.DoesNotExist), locked(code) as table:
            presence.note_here(table, reader.seats[reader.character].pk, timezone.now())
    return HttpResponse(status=204)


@require_safe
@never_cache
def why(request: HttpRequest, code: str) -> HttpResponse:
    view, card = _reader(request, code).view, request.GET.get("card", "")
    if not view or card not in view.board.cards:
        raise Http404
    return render(request, "parlour/why.html", {"card": card, "reasons": reasons(view, card)})


@require_safe
@never_cache
def record(request: HttpRequest, code: str) -> HttpResponse:
    reader = _reader(request, code)
    if not (view := reader.view):
        return redirect(reader.table)
    context = {"code": code, "edition": reader.table.edition, "lines": telling.lines(view)}
    return render(request, "parlour/record.html", context)


def _reader(request: HttpRequest, code: str) -> Reader:
    try:
        return Reader(snapshot(code, version_of(code) or 0), request.user.pk)
    except Table.DoesNotExist:
        raise Http404 from None


def _write(request: HttpRequest, code: str, write: Write) -> HttpResponse:
    """Made or refused, the answer is the table as it now stands."""
    now, user, data, refused = timezone.now(), request.user.pk, request.POST, ""
    if not user:
        return HttpResponse(status=403)
    try:
        with locked(code) as table:
            try:
                write(table, user, data, now)
            except RefusedError as refusal:
                refused = str(refusal)
    except Table.DoesNotExist:
        return HttpResponse(status=404)
    if not table.pk:
        return HttpResponse(status=410)
    screen = screen_for(Reader(table, user), timezone.now())
    return JsonResponse(screen | {"refused": refused}, status=409 if refused else 200)


def _make_move(table: Table, user: int, data: QueryDict, now: datetime) -> None:
    reader = Reader(table, user)
    if not reader.character:
        raise RefusedError("You are only watching this table.")
    playing.keep_time(table, now)
    view = reader.view
    if not view or not view.me or table.stage != Table.Stage.PLAYING:
        raise RefusedError("The game is not in play.")
    playing.make_move(table, view.me, read_move(data, view), read_version(data), now)


def _arrange_seats(table: Table, user: int, data: QueryDict, now: datetime) -> None:
    character = data.get("character", "")
    match data.get("do", ""):
        case "sit":
            seating.sit(table, user, character)
        case "stand":
            seating.stand(table, user)
        case "clear":
            seating.clear_seat(table, user, character)
        case "start":
            seating.start(table, user, now)
        case word if word in list(Strength):
            seating.add_computer(table, user, character, Strength(word))
        case _:
            raise RefusedError("That cannot be done with a seat.")
