"""One request to a service, and what its answer means. No message from here holds a secret."""

import logging
import math
import re
import ssl
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any

import httpx
from django.utils import timezone

from narrator.outlets import hosts

TIMEOUT = 15
LONGEST_WAIT = 24 * 60 * 60
_UNSTATED_WAIT = 60


@dataclass(frozen=True, slots=True)
class Picture:
    name: str
    description: str
    png: bytes


@dataclass(frozen=True, slots=True)
class Receipt:
    pause: float = 0  # seconds before the next request
    note: str = ""
    is_new_user: bool | None = None  # if the forum said


class StoppedError(Exception):
    """Trying again would not help until somebody changes something."""


class PassingError(Exception):
    """Worth trying again, no sooner than `pause` seconds from now."""

    def __init__(self, cause: str, pause: float = 0, *, may_have_arrived: bool = False) -> None:
        super().__init__(cause)
        self.pause, self.may_have_arrived = pause, may_have_arrived


class PauseError(PassingError):
    """The service is up, and wants fewer requests."""


def post(url: httpx.URL, **request: Any) -> httpx.Response:
    return call("POST", url, **request)


def call(method: str, url: httpx.URL, **request: Any) -> httpx.Response:
    """To an address that a narrator gave, which the host must allow."""
    try:
        hosts.check(url)
    except hosts.AddressError as error:
        raise StoppedError(str(error)) from None
    return call_trusted(method, url, **request)


def call_trusted(method: str, url: httpx.URL, **request: Any) -> httpx.Response:
    """The answer, if it is a success or a refusal for the caller to explain."""
    response = _request(method, url, request)
    status = response.status_code
    if status == 429:
        wait = _asked_wait(response) or _UNSTATED_WAIT
        raise PauseError(f"{url.host} asked for a pause between posts.", wait)
    if status == 408 or response.is_server_error:
        cause = f"{url.host} is in trouble (HTTP {status})."
        raise PassingError(cause, _asked_wait(response), may_have_arrived=status != 408)
    if 300 <= status < 400:
        raise StoppedError(
            f"{url.host} answered with a redirect (HTTP {status}), and those are never followed. "
            "Enter the address that it has moved to."
        )
    return response


def body_of(response: httpx.Response) -> dict[str, Any]:
    try:
        body = response.json()
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}


def seconds(value: Any) -> float:
    """0 for anything that is not a length of time."""
    try:
        number = float(value)
    except (TypeError, ValueError):
        return 0
    return min(max(number, 0), LONGEST_WAIT) if math.isfinite(number) else 0


def refusal(response: httpx.Response, said: object, secret: str, advice: str) -> StoppedError:
    words = " ".join(str(said or "").replace(secret, "…").split())[:300]
    quoted = f": “{words.rstrip('.')}”." if words else "."
    cause = f"{response.url.host} refused it (HTTP {response.status_code}){quoted} {advice}"
    return StoppedError(cause.strip())


def impostor(response: httpx.Response, service: str) -> StoppedError:
    return StoppedError(f"{response.url.host} did not answer as {service} does. Check the address.")


def _request(method: str, url: httpx.URL, request: dict[str, Any]) -> httpx.Response:
    """httpx's own messages are left out, since some quote the address or a header."""
    try:
        with httpx.Client(
            trust_env=False,  # no proxy, and no .netrc
            verify=_authorities(),
            follow_redirects=False,
            timeout=TIMEOUT,
            headers={"User-Agent": "Narrator", "Accept": "application/json"},
        ) as client:
            return client.request(method, url, **request)
    except (httpx.ConnectError, httpx.ConnectTimeout) as error:
        untrusted = "CERTIFICATE_VERIFY_FAILED" in str(error)
        cause = "has a certificate that is not trusted" if untrusted else "could not be reached"
        raise PassingError(f"{url.host} {cause}.") from None
    except httpx.HTTPError:
        raise PassingError(f"{url.host} did not answer.", may_have_arrived=True) from None


@cache
def _authorities() -> ssl.SSLContext:
    """Made apart from the client, so that SSL_CERT_FILE counts."""
    return httpx.create_ssl_context()


def _asked_wait(response: httpx.Response) -> float:
    header, body = response.headers.get("Retry-After", ""), body_of(response)
    waits = [header, body.get("retry_after")]
    if isinstance(extras := body.get("extras"), dict):
        waits.append(extras.get("wait_seconds"))
    with suppress(TypeError, ValueError):
        waits.append((parsedate_to_datetime(header) - timezone.now()).total_seconds())
    return max(map(seconds, waits))


def _hide_tokens(record: logging.LogRecord) -> bool:
    """httpx logs each request's address, and a webhook's token is part of that."""
    record.msg, record.args = re.sub(r"(/webhooks/\d+/)[^\s/?\"]+", r"\1…", record.getMessage()), ()
    return True


logging.getLogger("httpx").addFilter(_hide_tokens)
