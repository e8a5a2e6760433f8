"""Discord's "Execute Webhook"."""

import json
import re
from importlib.metadata import version
from typing import Any

import httpx
from django.conf import settings

from narrator.accounts.origin import USUAL
from narrator.outlets import wire
from narrator.outlets.hosts import AddressError, read_address
from narrator.outlets.models import Outlet
from narrator.outlets.wire import Picture, Receipt

LONGEST = 2000
_WEBHOOK = re.compile(r"/api(?:/v\d+)?/webhooks/(\d{1,20})/([\w-]{1,200})/?", re.ASCII)
_SUPPRESS_EMBEDS = 1 << 2
_GONE = "The webhook has been deleted or its address has changed. Enter a new one."
_ADVICE = {401: _GONE, 404: _GONE, 413: "Try it without the map."}
_ADVICE_BY_CODE = {
    "10003": "Check the thread’s number, and that the thread is in the webhook’s channel.",
    "220001": "Add ?thread_id= and the thread’s number to the webhook’s address.",
}


def read_webhook(typed: str) -> tuple[str, str]:
    """The address without its token, and the token."""
    url = read_address(typed)
    found, thread = _WEBHOOK.fullmatch(url.path), url.params.get("thread_id")
    if not found:
        raise AddressError(
            "That is not a webhook’s address, which looks like "
            "https://discord.com/api/webhooks/NUMBER/TOKEN."
        )
    if thread is not None and not re.fullmatch("[0-9]{1,20}", thread):
        raise AddressError("What follows thread_id= must be the thread’s number.")
    query = f"?thread_id={thread}" if thread else ""
    return f"{url.scheme}://{url.netloc.decode()}/api/v10/webhooks/{found[1]}{query}", found[2]


def user_agent() -> dict[str, str]:
    """Discord may block a client that does not name itself in this form."""
    return {"User-Agent": f"DiscordBot ({settings.SITE_URL or USUAL}, {version('narrator')})"}


def message_form(text: str, picture: Picture | None, flags: int = 0, **more: Any) -> dict[str, Any]:
    """The body of a request for a message that pings nobody."""
    message = {"content": text, "allowed_mentions": {"parse": []}, **more}
    message["flags"] = flags | _SUPPRESS_EMBEDS
    if not picture:
        return {"json": message}
    about = {"id": "0", "filename": picture.name, "description": picture.description}
    return {
        "data": {"payload_json": json.dumps(message | {"attachments": [about]})},
        "files": {"files[0]": (picture.name, picture.png, "image/png")},
    }


def send(outlet: Outlet, text: str, picture: Picture | None) -> Receipt:
    webhook = httpx.URL(outlet.address)
    # Without `wait`, a message that was not saved gets no error.
    url = webhook.copy_with(path=f"{webhook.path}/{outlet.secret}").copy_set_param("wait", "true")
    response = wire.post(url, headers=user_agent(), **message_form(text, picture))
    body = wire.body_of(response)
    if not response.is_success:
        advice = _ADVICE_BY_CODE.get(str(body.get("code")), _ADVICE.get(response.status_code, ""))
        raise wire.refusal(response, body.get("message"), outlet.secret, advice)
    if "id" not in body:
        raise wire.impostor(response, "Discord")
    spent = response.headers.get("X-RateLimit-Remaining") == "0"
    return Receipt(wire.seconds(response.headers.get("X-RateLimit-Reset-After")) if spent else 0)
