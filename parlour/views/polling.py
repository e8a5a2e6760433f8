"""What every open table asks once a second."""

import threading

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from parlour.forms import read_version
from parlour.models import Table, version_of
from parlour.screens.reader import Reader, snapshot
from parlour.screens.screen import screen_for

# Threads that all draw at once finish no sooner, and keep the cheap polls from the interpreter.
_drawing = threading.Lock()


@require_safe
@never_cache
def poll(request: HttpRequest, code: str) -> HttpResponse:
    """When nothing is new this is one query, and does not so much as load the session."""
    if (version := version_of(code)) is None:
        return HttpResponse(status=404)
    if version == read_version(request.GET):
        return HttpResponse(status=204)
    try:
        reader = Reader(snapshot(code, version), request.user.pk)
    except Table.DoesNotExist:
        return HttpResponse(status=404)
    with _drawing:
        return JsonResponse(screen_for(reader, timezone.now()))
