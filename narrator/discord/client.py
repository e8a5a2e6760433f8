"""Calls to Discord's own address, which no narrator can change."""

from typing import Any

import httpx
from django.conf import settings

from narrator.outlets import wire
from narrator.outlets.discord import user_agent

PRIVATE = 1 << 6  # the flag of a message that only its one reader sees


class RefusedByDiscordError(wire.StoppedError):
    def __init__(self, cause: str, status: int, code: object) -> None:
        super().__init__(cause)
        self.status, self.code = status, code


def as_the_bot(method: str, path: str, **request: Any) -> Any:
    token = settings.DISCORD["TOKEN"]
    return _call(method, path, {"Authorization": f"Bot {token}"}, token, request)


def answer(token: str, part: int, **request: Any) -> None:
    """The first part fills in the reply that was deferred, and the others follow it."""
    path = f"webhooks/{settings.DISCORD['ID']}/{token}"
    method, path = ("POST", path) if part else ("PATCH", f"{path}/messages/@original")
    _call(method, path, {}, token, request)


def _call(
    method: str, path: str, headers: dict[str, str], secret: str, request: dict[str, Any]
) -> Any:
    url = httpx.URL(f"{settings.DISCORD_API}/{path}")
    response = wire.call_trusted(method, url, headers=user_agent() | headers, **request)
    if not response.is_success:
        body = wire.body_of(response)
        cause = str(wire.refusal(response, body.get("message"), secret, ""))
        raise RefusedByDiscordError(cause, response.status_code, body.get("code"))
    try:
        return response.json()
    except ValueError:
        raise wire.impostor(response, "Discord") from None
