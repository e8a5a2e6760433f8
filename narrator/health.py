from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from itineraries.outages import last_tick


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    try:
        tick = last_tick()
    except DatabaseError:
        return JsonResponse({"database": "down", "seconds_since_tick": None}, status=503)
    age = tick and round((timezone.now() - tick).total_seconds())
    return JsonResponse({"database": "ok", "seconds_since_tick": age})
