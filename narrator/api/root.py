"""The API as a whole, and how each kind of failure is told."""

import logging

from django.core.exceptions import RequestDataTooBig
from django.db import OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.http.request import RawPostDataException
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI, Swagger
from ninja.errors import AuthenticationError, HttpError, Throttled, ValidationError

from island.locking import RefusedError
from narrator.api import player, public, relay
from narrator.api.access import REQUESTS_A_MINUTE, Rate
from narrator.api.problems import ProblemError, problem

_ABOUT = f"""
Play Narrator from a program, or carry a game's messages to and from any forum.

Send a token as `Authorization: Bearer TOKEN`. Players make theirs under **Connections** on the
site, and narrators on a game's desk. The public routes need one only for a members' game.
You may make {REQUESTS_A_MINUTE} requests a minute.

A decision is accepted (200), needs confirming (409) or is refused (422). Give each an
`Idempotency-Key`, and it is safe to send again for a day.
"""

logger = logging.getLogger(__name__)


api = NinjaAPI(
    title="Narrator",
    version="1",
    description=_ABOUT.strip(),
    urls_namespace="api",
    docs=Swagger({"validatorUrl": None}),
    throttle=Rate(),
)
api.add_decorator(never_cache, mode="view")
for each in (public, player, relay):
    api.add_router("", each.router)


@api.exception_handler(ProblemError)
def _problem(request: HttpRequest, error: ProblemError) -> HttpResponse:
    return problem(error.status, error.code, str(error))


@api.exception_handler(RefusedError)
def _refused(request: HttpRequest, error: RefusedError) -> HttpResponse:
    return problem(422, error.code, str(error))


@api.exception_handler(Http404)
def _not_found(request: HttpRequest, error: Http404) -> HttpResponse:
    return problem(404, "not-found", "There is no such game or day, or its results are not out.")


@api.exception_handler(AuthenticationError)
def _no_token(request: HttpRequest, error: AuthenticationError) -> HttpResponse:
    response = problem(401, "no-token", "This needs a token that works, as Authorization: Bearer.")
    response["WWW-Authenticate"] = "Bearer"
    return response


@api.exception_handler(Throttled)
def _too_fast(request: HttpRequest, error: Throttled) -> HttpResponse:
    response = problem(429, "too-fast", f"The most is {REQUESTS_A_MINUTE} requests a minute.")
    response["Retry-After"] = str(error.wait)
    return response


@api.exception_handler(ValidationError)
def _invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    faults = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}." for each in error.errors[:5])
    return problem(400, "invalid", " ".join(faults))


@api.exception_handler(HttpError)
@api.exception_handler(RawPostDataException)
@api.exception_handler(RequestDataTooBig)
def _not_json(request: HttpRequest, error: Exception) -> HttpResponse:
    return problem(400, "invalid", "The body must be JSON, of no more than 2.5 MB.")


@api.exception_handler(OperationalError)
def _busy(request: HttpRequest, error: OperationalError) -> HttpResponse:
    logger.error("A request to the API could not be done", exc_info=error)
    return problem(503, "busy", "The site is busy, and this has not been saved. Send it again.")


@csrf_exempt
def nothing_there(request: HttpRequest) -> HttpResponse:
    return problem(404, "not-found", "The API has no such address. See /api/v1/openapi.json.")
