"""The address to which Discord sends every interaction."""

import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from pydantic import ValidationError

from itineraries.arrival import arrived_at
from narrator.discord import buttons, client, dispatch, games
from narrator.discord.payloads import Kind, Payload, Ping
from narrator.outlets.discord import message_form
from narrator.outlets.wire import PassingError, StoppedError

OLDEST_SIGNATURE = timedelta(minutes=5)
_PONG, _DEFERRED, _SUGGESTIONS, _FORM = 1, 5, 8, 9

logger = logging.getLogger(__name__)


class _Deferral(JsonResponse):
    """Discord waits three seconds, and a write can wait twenty. So the work follows the reply.

    It stays with the request, and not with a job, because a deadline's grace is only for those.
    """

    def __init__(self, work: Callable[[], None]) -> None:
        super().__init__({"type": _DEFERRED, "data": {"flags": client.PRIVATE}})
        self._work = [work]

    def close(self) -> None:
        try:
            while self._work:
                self._work.pop()()
        finally:
            super().close()


@csrf_exempt
@require_POST
def interactions(request: HttpRequest) -> HttpResponse:
    if not settings.DISCORD:
        raise Http404
    if not _is_from_discord(request):
        return JsonResponse({"error": "The signature is wrong, or too old."}, status=401)
    try:
        if Ping.model_validate_json(request.body).type == Kind.PING:
            return JsonResponse({"type": _PONG})
        payload = Payload.model_validate_json(request.body)
    except ValidationError:
        return JsonResponse({"error": "That is no interaction that this site knows."}, status=400)
    if payload.type == Kind.AUTOCOMPLETE:
        choices = games.suggestions(payload)
        return JsonResponse({"type": _SUGGESTIONS, "data": {"choices": choices}})
    if payload.type == Kind.BUTTON and (form := buttons.form_for(payload.data.custom_id)):
        return JsonResponse({"type": _FORM, "data": form})
    return _Deferral(partial(_handle, payload, arrived_at(request)))


def _is_from_discord(request: HttpRequest) -> bool:
    stamp = request.headers.get("X-Signature-Timestamp", "")
    key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(settings.DISCORD["KEY"]))
    if request.content_type != "application/json":  # a form's body has been read already
        return False
    try:
        signature = bytes.fromhex(request.headers.get("X-Signature-Ed25519", ""))
        key.verify(signature, stamp.encode() + request.body)
        return abs(timezone.now().timestamp() - int(stamp)) <= OLDEST_SIGNATURE.total_seconds()
    except (InvalidSignature, ValueError):
        return False


def _handle(payload: Payload, at: datetime) -> None:
    try:
        dispatch.handle(payload, at)
    except Exception:
        logger.exception("An interaction could not be stored")
        words = "The site is busy or in trouble, and **this has not been saved**. Send it again."
        with suppress(PassingError, StoppedError):  # not by the outbox, which needs a write
            client.answer(payload.token, 0, **message_form(words, None))
