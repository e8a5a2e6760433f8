"""What no visitor may exceed. Django's own limit on a request leaves uploaded files out."""

import time
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views import defaults

from island.files.text import MOST_BYTES
from itineraries.arrival import Handler


class DamagedRequestError(BadRequest):
    """Its message is for the visitor."""


def refuse_large_requests(handle: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH", "")
        if str(length).isdecimal() and int(length) > settings.LARGEST_REQUEST:
            if int(length) < 2 * settings.LARGEST_REQUEST:
                request.read()  # a proxy that is cut off while it sends reports a 502 instead
            if _wants_json(request):
                return _problem(413, "That request is too large.")
            context = {
                "megabytes": settings.LARGEST_REQUEST // 1_000_000,
                "file_megabytes": MOST_BYTES // 1_000_000,
            }
            return HttpResponse(render_to_string("413.html", context), status=413)
        return handle(request)

    return middleware


def keep_out_nulls(handle: Handler) -> Handler:
    """PostgreSQL cannot even be asked about one. In a form it is marked, as a browser shows it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            raise DamagedRequestError("This address has a null character in it.")
        rewrite_posted(request, lambda value: value.replace("\0", "\N{REPLACEMENT CHARACTER}"))
        return handle(request)

    return middleware


def rewrite_posted(request: HttpRequest, rewritten: Callable[[str], str]) -> None:
    posted = request.POST.copy()
    for name, values in request.POST.lists():
        posted.setlist(name, [rewritten(value) for value in values])
    if posted != request.POST:
        request.POST = posted  # type: ignore[assignment]


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _wants_json(request):
        is_told = isinstance(exception, DamagedRequestError)
        return _problem(400, str(exception) if is_told else "That request cannot be read.")
    if isinstance(exception, DamagedRequestError):
        return render(request, "refused.html", {"cause": exception}, status=400)
    return defaults.bad_request(request, exception)


def _wants_json(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def _problem(status: int, message: str) -> HttpResponse:
    """As the API words one."""
    return JsonResponse({"code": "invalid", "message": message, "reading": None}, status=status)


def allows(key: str, most: int, period: timedelta) -> bool:
    """Count one more of something, unless there have been `most` of them within the period."""
    now, seconds = time.time(), period.total_seconds()
    recent = [moment for moment in cache.get(f"limit:{key}", []) if moment > now - seconds]
    if len(recent) >= most:
        return False
    cache.set(f"limit:{key}", [*recent, now], seconds)
    return True
