"""Discourse's API: an upload, and a reply to a topic."""

import re
from dataclasses import replace
from typing import Any

import httpx

from narrator.outlets import wire
from narrator.outlets.hosts import AddressError, read_address
from narrator.outlets.models import Outlet
from narrator.outlets.wire import Picture, Receipt

# The defaults of a forum's max_post_length, rate_limit_create_post and unique_posts_mins.
LONGEST = 32_000
BETWEEN_POSTS = 5
BETWEEN_REPEATS = 5 * 60

# A topic's slug is never a number, and a second number is one of its posts.
_TOPIC = re.compile(r"((?:/[\w-]+){0,3}?)/t/(?:[^/]+/)??(\d{1,18})(?:/\d+|/last)?/?", re.ASCII)
_UPLOAD = re.compile(r"upload://[\w.]{1,80}", re.ASCII)
# Only the game's own link can match, since `<` is escaped in everybody's words.
_LINK = re.compile(r"(?<= )<(https?://[^\s<>]+)>")
_NO_LINKS = re.compile(r"link to that host|links? in (a |your )?posts?")
_NOT_TRUSTED = re.compile(r"new users|consecutive replies|embed media")
WHAT_TO_ASK = (
    "Ask the forum’s admin to give the key’s user trust level 1 or higher, "
    "and to make that user the topic’s author or a moderator."
)
_KEY = "Check the key, its user and its scopes, and that the user may reply to the topic."
_ADVICE = {401: _KEY, 403: _KEY, 404: "Check the topic’s address.", 413: "Try it without the map."}


def read_topic(typed: str) -> str:
    url = read_address(typed)
    if not (found := _TOPIC.fullmatch(url.path)):
        raise AddressError(
            "That is not a topic’s address, which looks like https://forum.example.org/t/TITLE/123."
        )
    return f"{url.scheme}://{url.netloc.decode()}{found[1]}/t/{found[2]}"


def upload(outlet: Outlet, picture: Picture) -> str:
    """The name by which a post can show it."""
    response = _post(outlet, "uploads.json", **upload_form(picture))
    if not (name := upload_name(_accepted(outlet, response))):
        raise wire.impostor(response, "Discourse")
    return name


def upload_form(picture: Picture) -> dict[str, Any]:
    return {
        "data": {"type": "composer", "upload_type": "composer", "synchronous": "true"},
        "files": {"file": (picture.name, picture.png, "image/png")},
    }


def upload_name(answer: dict[str, Any]) -> str:
    name = str(answer.get("short_url"))
    return name if _UPLOAD.fullmatch(name) else ""


def send(outlet: Outlet, text: str, *, again: bool) -> Receipt:
    """`again` says that this text was sent before, and that no answer came.

    A forum refuses a new user's third link to one host, and flags their earlier posts as spam. So
    once it has said that the user is new, the game's address goes as code, which is no link.
    """
    unlinked = _LINK.sub(r"`\1`", text)
    response = _reply(outlet, unlinked if outlet.is_new_user else text)
    if response.status_code == 422 and _NO_LINKS.search(errors_in(response)):
        receipt = _receipt(outlet, _reply(outlet, unlinked), again=again)
        return replace(receipt, is_new_user=receipt.is_new_user is not False)
    return _receipt(outlet, response, again=again)


def _reply(outlet: Outlet, text: str) -> httpx.Response:
    # As text: a key that is limited to some topics matches nothing else.
    topic = outlet.address.rpartition("/")[2]
    return _post(outlet, "posts.json", json={"topic_id": topic, "raw": text})


def _receipt(outlet: Outlet, response: httpx.Response, *, again: bool) -> Receipt:
    if response.status_code == 422 and "too similar to what you recently" in errors_in(response):
        if again:
            return Receipt(BETWEEN_POSTS)
        cause = f"{response.url.host} has just had the same post from this user."
        raise wire.PassingError(cause, BETWEEN_REPEATS)
    body = _accepted(outlet, response)
    if body.get("action") == "enqueued":
        return Receipt(BETWEEN_POSTS, "The forum is holding it for a moderator’s approval.")
    if "id" not in body and "post" not in body:
        raise wire.impostor(response, "Discourse")
    return Receipt(BETWEEN_POSTS, is_new_user=_is_by_a_new_user(body.get("post", body)))


def _is_by_a_new_user(post: object) -> bool | None:
    if not isinstance(post, dict) or "trust_level" not in post:
        return None
    return post["trust_level"] == 0 and not post.get("staff")


def _post(outlet: Outlet, page: str, **request: Any) -> httpx.Response:
    forum = outlet.address.rpartition("/t/")[0]
    headers = {"Api-Key": outlet.secret.encode(), "Api-Username": outlet.username.encode()}
    return wire.post(httpx.URL(f"{forum}/{page}"), headers=headers, **request)


def _accepted(outlet: Outlet, response: httpx.Response) -> dict[str, Any]:
    if not response.is_success:
        said = errors_in(response)
        advice = _ADVICE.get(response.status_code, "")
        # A forum may refuse in any language.
        if response.status_code == 422 and (outlet.is_new_user or _NOT_TRUSTED.search(said)):
            advice = WHAT_TO_ASK
        raise wire.refusal(response, said, outlet.secret, advice)
    return wire.body_of(response)


def errors_in(response: httpx.Response) -> str:
    body = wire.body_of(response)
    errors = body.get("errors") or body.get("message") or ""
    return " ".join(map(str, errors)) if isinstance(errors, list) else str(errors)
