"""A request that is sent again with the same `Idempotency-Key` is answered, and not done again."""

from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256

from django.db.models import Q
from django.http import HttpResponse
from django.utils import timezone
from ninja import HeaderEx, P

from narrator.api.access import TokenRequest
from narrator.api.problems import ProblemError

REMEMBERED_FOR = timedelta(days=1)
_ABANDONED_AFTER = timedelta(minutes=2)  # its process has died

Key = HeaderEx[str | None, P(alias="Idempotency-Key", max_length=200, pattern=r"^[!-~]+$")]


def once(request: TokenRequest, key: str | None, work: Callable[[], HttpResponse]) -> HttpResponse:
    if not key:
        return work()
    now, answers = timezone.now(), request.auth.answers
    abandoned = Q(status=None, made_at__lt=now - _ABANDONED_AFTER)
    answers.filter(Q(made_at__lt=now - REMEMBERED_FOR) | abandoned).delete()
    asked = sha256(request.path.encode() + request.body).hexdigest()
    answer, is_new = answers.get_or_create(key=key, defaults={"request_hash": asked})
    if answer.request_hash != asked:
        raise ProblemError(422, "key-reused", "That Idempotency-Key was for another request.")
    if answer.status:
        return HttpResponse(answer.body, "application/json", answer.status)
    if not is_new:
        raise ProblemError(409, "in-progress", "That request is still being done. Ask again soon.")
    try:
        response = work()
    except BaseException:
        answer.delete()
        raise
    answers.filter(pk=answer.pk).update(status=response.status_code, body=response.text)
    return response
