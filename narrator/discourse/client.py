"""The few calls that the bot makes to a forum. Each is open to a key with narrow scopes."""

import re
from dataclasses import dataclass
from datetime import UTC, timedelta
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar
from urllib.parse import quote

import httpx
from django.utils import timezone
from pydantic import AliasPath, AwareDatetime, BaseModel, Field, ValidationError

from narrator.outlets import wire
from narrator.outlets.discourse import errors_in, upload_form, upload_name
from narrator.outlets.wire import Picture, StoppedError

SCOPES = ("posts: list", "topics: read", "topics: write", "users: show", "revisions: read")
MAP_SCOPE = "uploads: create"
POSTS_A_PAGE = 50
SAME_TIME = timedelta(seconds=5)  # clocks that seem no further apart are taken to agree
REGULAR = 1  # a post's type. Others tell of what was done to the topic.
PRIVATE = "private_message"

Shape = TypeVar("Shape", bound=BaseModel)


class RefusedByForumError(StoppedError):
    def __init__(self, cause: str, status: int) -> None:
        super().__init__(cause)
        self.status = status


class Account(BaseModel):
    id: int
    username: str
    name: str | None = None
    trust_level: int | None = None  # none of these, if the profile is hidden
    admin: bool = False
    moderator: bool = False
    can_send_private_message_to_user: bool = True


class Post(BaseModel):
    id: int
    topic_id: int
    post_number: int
    post_type: int
    user_id: int | None  # a deleted user has none
    username: str | None
    raw: str = ""
    version: int
    created_at: AwareDatetime
    updated_at: AwareDatetime
    user_deleted: bool = False


class Topic(BaseModel):
    archetype: str
    closed: bool
    users: list[Account] = Field([], validation_alias=AliasPath("details", "allowed_users"))
    groups: list[Any] = Field([], validation_alias=AliasPath("details", "allowed_groups"))


class _Posts(BaseModel):
    private_posts: list[Post]


class _Profile(BaseModel):
    user: Account


class _Anything(BaseModel):
    pass


class _Written(BaseModel):
    topic_id: int


@dataclass(frozen=True, slots=True)
class Page:
    posts: list[Post]  # newest first
    skew: timedelta  # how far the forum's clock is ahead of ours

    @property
    def is_last(self) -> bool:
        return len(self.posts) < POSTS_A_PAGE


class Forum:
    """With no `username`, it acts as the key's own user, if the key has one."""

    def __init__(self, address: str, username: str, key: str) -> None:
        self.address, self._key = address, key
        self._headers = {"Api-Key": key.encode(), "Api-Username": username.encode()}
        if not username:
            del self._headers["Api-Username"]
        self.calls = 0

    def account(self, username: str) -> Account | None:
        if not re.fullmatch(r"\w[\w.-]{0,59}", username):
            return None
        response = self._call("GET", f"u/{quote(username)}.json")
        return None if response.status_code == 404 else self._read(response, _Profile).user

    def messages(self, before: int = 0) -> Page:
        query = {"before": before} if before else {}
        response = self._call("GET", "private-posts.json", params=query)
        return Page(self._read(response, _Posts).private_posts, _skew(response))

    def topic(self, number: int) -> Topic | None:
        """None, if it is gone or the bot has been put out of it."""
        response = self._call("GET", f"t/{number}.json")
        is_hidden = response.status_code == 403 and "key is invalid" not in response.text
        return None if response.status_code == 404 or is_hidden else self._read(response, Topic)

    def editor(self, post: int) -> str:
        """Who last revised it, or "" if the forum keeps that to itself."""
        response = self._call("GET", f"posts/{post}/revisions/latest.json")
        return str(wire.body_of(response).get("username") or "") if response.is_success else ""

    def start(self, username: str, title: str, text: str) -> int:
        message = {"archetype": PRIVATE, "target_recipients": username, "title": title}
        response = self._call("POST", "posts.json", json=message | {"raw": text})
        return self._read(response, _Written).topic_id

    def reply(self, topic: int, text: str) -> None:
        response = self._call("POST", "posts.json", json={"topic_id": topic, "raw": text})
        self._read(response, _Written)

    def upload(self, picture: Picture) -> str:
        """The name by which a post can show it, or "" if the forum will not have it."""
        return upload_name(wire.body_of(self._call("POST", "uploads.json", **upload_form(picture))))

    def try_out(self, method: str, page: str) -> None:
        self._read(self._call(method, page), _Anything)

    def _call(self, method: str, page: str, **request: Any) -> httpx.Response:
        self.calls += 1
        url = httpx.URL(f"{self.address}/{page}")
        return wire.call(method, url, headers=self._headers, **request)

    def _read(self, response: httpx.Response, shape: type[Shape]) -> Shape:
        if not response.is_success:
            said = errors_in(response)
            cause = str(wire.refusal(response, said, self._key, ""))
            raise RefusedByForumError(cause, response.status_code)
        try:
            return shape.model_validate(wire.body_of(response))
        except ValidationError:
            raise wire.impostor(response, "Discourse") from None


def _skew(response: httpx.Response) -> timedelta:
    try:
        theirs = parsedate_to_datetime(response.headers.get("Date", "")).replace(tzinfo=UTC)
    except ValueError:
        return timedelta(0)
    skew = theirs - timezone.now()
    return skew if abs(skew) > SAME_TIME else timedelta(0)
