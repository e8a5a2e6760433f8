"""A decision is timed when it reaches the server, not when its turn for the lock comes (K3)."""

from collections.abc import Callable
from datetime import datetime

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

Handler = Callable[[HttpRequest], HttpResponse]

_KEY = "narrator.arrived_at"


def stamp_arrival(handle: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        request.META[_KEY] = timezone.now()
        return handle(request)

    return middleware


def arrived_at(request: HttpRequest) -> datetime:
    moment: datetime = request.META[_KEY]
    return moment
