"""Discourse's personal messages on loopback, with its default settings, written from its source.

Left out: flags, whispers, watched words, suspensions, limits per address, tidying of titles, and
most rules for public topics. Answers hold only some of the real fields.
"""

import hashlib
import html
import json
import re
import secrets
import threading
from collections import defaultdict
from contextlib import suppress
from datetime import timedelta
from difflib import SequenceMatcher
from http import HTTPStatus
from types import SimpleNamespace
from urllib.parse import parse_qsl, unquote, urlsplit

from django.utils import timezone
from markdown_it import MarkdownIt

from tests.narrator.outlets import standins

DAY, GRACE = timedelta(days=1), timedelta(minutes=5)
MESSAGE, REGULAR, SMALL_ACTION = "private_message", 1, 3
FORBIDDEN = "You are not permitted to view the requested resource."
CLOSED = "Perhaps this topic was closed or deleted while you were looking at it?"
EMOJI = r":[a-z_]\w*:|[\u2600-\u27bf\U0001f300-\U0001faff]"
MARKDOWN = MarkdownIt()
ROUTES = [  # with the granular scope that opens each; "global:read" opens every GET
    ("GET", r"/session/current\.json", "get_session", None),
    ("GET", r"/u/([^/]+)\.json", "get_user", "users:show"),
    ("GET", r"/private-posts\.json", "get_posts", "posts:list"),
    ("GET", r"/t/(\d+)\.json", "get_topic", "topics:read"),
    ("GET", r"/posts/(\d+)/revisions/latest\.json", "get_revision", "revisions:read"),
    ("POST", r"/posts\.json", "create_post", "topics:write"),
    ("POST", r"/uploads\.json", "create_upload", "uploads:create"),
]


class Record(SimpleNamespace):
    __eq__, __ne__, __hash__ = object.__eq__, object.__ne__, object.__hash__

    def pick(self, names):
        return {name: getattr(self, name) for name in names.split()}


class RefusedError(Exception):
    def __init__(self, message, status=422, headers=None, **body):
        super().__init__(message)
        self.answer = status, {"errors": [message], **body}, headers or {}


def require(condition, message, status=422, **body):
    if not condition:
        raise RefusedError(message, status, **body)


def found(thing):
    require(thing, "The requested URL or resource could not be found.", 404, error_type="not_found")
    return thing


def tidy(raw):
    return re.sub(
        r"[\xa0\u1680\u180e\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]", " ", raw
    ).rstrip()


def cook(raw):
    return re.sub(r"(?s)<!--.*?-->", "", MARKDOWN.render(raw)).strip()


def words(cooked):
    return re.sub(r"<[^>]*>", "", cooked).split()


def brief(user):
    return user.pick("id username") | {"name": None, "avatar_template": "/avatar/{size}.png"}


def stamp(time):
    return time.isoformat(timespec="milliseconds").replace("+00:00", "Z")


class Handler(standins.Handler):
    def do_POST(self):  # noqa: N802
        forum, url = self.server.stand_in, urlsplit(self.path)
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        is_form = "urlencoded" in self.headers.get("Content-Type", "")
        fields = dict(parse_qsl(sent.decode())) if is_form else self.fields(sent)
        fields |= dict(parse_qsl(url.query))
        with forum.lock:
            status, body, headers = forum.answer(self.command, url.path, self.headers, fields)
            if forum.losing and (url.path, status) == ("/posts.json", 200):
                forum.losing, status = False, None
            forum.requests.append((forum.now(), self.command, url.path, status))
        if status is None:
            return
        kind = "text/html" if isinstance(body, str) else "application/json"
        content = json.dumps(body, default=stamp) if isinstance(body, dict) else body
        usual = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": len(content)}
        with suppress(ConnectionError):
            self.send_response_only(status)
            date = self.date_time_string(forum.now().timestamp())
            for name, value in ({"Date": date} | usual | headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content.encode())

    do_GET = do_POST  # noqa: N815


class Forum(standins.StandIn):
    """Tests may also set a user's `accepts_messages`, `hides_profile`, `trust_level`, `created_at`
    and `first_post_at`. Where Discourse would refuse, the methods raise RefusedError."""

    def __init__(self):
        super().__init__()
        self.server.RequestHandlerClass, self.url = Handler, f"http://{self.host}"
        self.skew, self.limits, self.down, self.losing = timedelta(), True, False, False
        self.users, self.topics, self.keys, self.uploads, self.failures = [], {}, {}, {}, []
        self.spent, self.replays, self.lock = defaultdict(list), {}, threading.RLock()
        self.system = self.add_user("system", 4, admin=True, moderator=True)
        self.system.id = -1

    def now(self):
        return timezone.now() + self.skew

    # What people do on the forum

    def add_user(self, name, trust_level=1, admin=False, moderator=False):
        user = Record(id=len(self.users) + 100, username=name, trust_level=trust_level)
        user.admin, user.moderator, user.staff = admin, moderator, admin or moderator
        user.created_at, user.first_post_at = self.now(), None
        user.accepts_messages, user.hides_profile = True, False
        self.users.append(user)
        return user

    def find(self, name):
        name = getattr(name, "username", name).lower()
        return next((user for user in self.users if user.username.lower() == name), None)

    def user(self, name):
        return found(self.find(name))

    def add_key(self, username, scopes=None):
        key = secrets.token_hex(32)
        self.keys[key] = username and self.user(username), set(scopes or ())
        return key

    def revoke(self, key):
        del self.keys[key]

    def rename(self, old, new):
        self.user(old).username = new

    def threads_of(self, username):
        with self.lock:  # or one may be seen before it has its first post
            return [topic for topic in self.topics.values() if self.user(username) in topic.users]

    def start_message(self, sender, recipient, title, raw, limited=False):
        user, names = self.user(sender), [name for name in recipient.split(",") if name]
        others = [self.find(name) for name in names]
        for other in filter(None, others):
            refusal = f"Sorry, {other.username} is not accepting messages at the moment."
            require(other.accepts_messages or user.staff, refusal)
        title = " ".join(title.split())
        require(len(title) >= 2, "Title is too short (minimum is 2 characters)")
        require(len(title) <= 255, "Title is too long (maximum is 255 characters)")
        require(len(re.findall(EMOJI, title)) <= 1, "Title can't have more than 1 emoji")
        topic = Record(title=title, archetype=MESSAGE, user=user, closed=False, groups={}, posts=[])
        self.check(user, topic, tidy(raw))
        require(others, "You must select a valid user.")
        require(self.may_start(user), "Sorry, you cannot send a personal message to that user.")
        require(all(others), "One of the users you are sending this message to could not be found.")
        with self.lock:
            if limited:
                self.spend(user, ("topic", 1, 15), ("messages", 20, 86_400), self.pace(user))
            topic.id, topic.users = len(self.topics) + 10, list(dict.fromkeys([*others, user]))
            self.topics[topic.id] = topic
            self.append(topic, user, tidy(raw))
        return topic

    def reply(self, username, topic, raw, limited=False):
        user = self.user(username)
        is_open = self.sees(user, topic) and (not topic.closed or user.staff)
        require(is_open, f"Something has gone wrong. {CLOSED}")
        self.check(user, topic, tidy(raw))
        if limited:
            began = user.first_post_at or self.now()
            first_day = user.trust_level < (2 if self.now() - began <= DAY else 1)
            self.spend(user, self.pace(user), *[("first day", 10, 86_400)] * first_day)
        if topic.archetype == MESSAGE and not self.belongs(user, topic):
            topic.users.append(user)  # an admin joins by writing
        earlier = [post for post in topic.posts if post.post_type == REGULAR]
        post = self.append(topic, user, tidy(raw))
        quote = re.fullmatch(r"(?is)\s*\[quote[^\]]*\](.+)\[/quote\](.*\S.*)", post.raw)
        if quote and words(cook(quote[1])) == words(earlier[-1].cooked):
            reason = "Automatically removed quote of whole previous post."
            self.revise(post, quote[2].strip(), self.system, reason=reason)
        if len(earlier) + 1 >= 500 and topic.archetype == MESSAGE and not topic.closed:
            self.close(topic, "autoclosed.enabled")
        return post

    def edit(self, post, raw, by=None):
        editor, raw, now = self.user(by or post.user), tidy(raw), self.now()
        in_time = now - post.created_at <= DAY * (30 if editor.trust_level > 1 else 1)
        require(editor.staff or (editor is post.user and in_time), FORBIDDEN, 403)
        if raw == post.raw:
            return
        self.check(editor, post.topic, raw, post)
        steps = SequenceMatcher(None, post.version_raw, raw).get_opcodes()
        size = sum(b - a + d - c for step, a, b, c, d in steps if step != "equal")
        small = size <= (400 if editor.staff or editor.trust_level > 1 else 100)
        quiet = small and editor is post.editor and now - post.version_at <= GRACE
        self.revise(post, raw, editor, quiet)

    def delete(self, post):
        first = post.post_number == 1
        self.revise(post, f"({'topic' if first else 'post'} deleted by author)", post.user)
        post.user_deleted, post.topic.closed = True, post.topic.closed or first

    def invite(self, topic, username, by):
        topic.users.append(user := self.user(username))
        return self.append(topic, self.user(by), "", "invited_user", user.username)

    def invite_group(self, topic, name, by, members=()):
        topic.groups[name] = [self.user(member) for member in members]
        post = self.append(topic, self.user(by), "", "invited_group", name)
        for user in topic.groups[name]:
            if user in topic.users and user is not topic.user:
                self.remove(topic, user, self.system)
        return post

    def remove(self, topic, username, by):
        user, by = self.user(username), self.user(by)
        topic.users.remove(user)
        code = "user_left" if user is by else "removed_user"
        return self.append(topic, by, "", code, user.username)

    def make_public(self, topic):
        topic.archetype = "regular"
        self.revise(topic.posts[0], topic.posts[0].raw, self.system)

    def close(self, topic, code="closed.enabled"):
        topic.closed = True
        return self.append(topic, self.system, "", code)

    def fail_next(self, status, method=None, headers=None):
        self.failures.append((method, status, headers or {}))

    def lose_next_answer(self):
        self.losing = True

    # The forum's rules

    def append(self, topic, user, raw, action_code=None, who=None):
        with self.lock:
            post = Record(id=len(self.posts) + 1000, topic=topic, post_number=len(topic.posts) + 1)
            post.user = post.editor = user
            post.raw = post.version_raw = post.first_raw = raw
            post.created_at = post.updated_at = post.version_at = self.now()
            post.cooked, post.version, post.edit_reason = cook(raw), 1, None
            post.action_code, post.action_code_who, post.user_deleted = action_code, who, False
            post.post_type = SMALL_ACTION if action_code else REGULAR
            user.first_post_at = user.first_post_at or post.created_at
            self.posts.append(post)
            topic.posts.append(post)
        return post

    def revise(self, post, raw, editor, quiet=False, reason=None):
        with self.lock:
            if not quiet:
                post.version, post.version_at = post.version + 1, self.now()
                post.previous_raw, post.version_raw, post.edit_reason = post.raw, raw, reason
            post.raw, post.cooked, post.editor, post.updated_at = raw, cook(raw), editor, self.now()

    def check(self, user, topic, raw, editing=None):
        least, variety = (10, 3) if topic.archetype == MESSAGE else (20, 7)
        counted = re.sub(r":\w+(:\w+)?:|\.\.+|,,+", "X", re.sub(r"<!--.*?-->", "", raw)).strip()
        require(raw, "Body can't be blank")
        require(len(raw) <= 32_000, f"Body is limited to 32000 characters; you entered {len(raw)}.")
        require(len(counted) >= least, f"Body is too short (minimum is {least} characters)")
        varied = len(set(raw.strip().encode())) >= variety and any(map(str.isalnum, raw))
        shouts = any(map(str.isalpha, raw)) and all(c.isupper() for c in raw if c.isalpha())
        require(varied and not shouts, "Body seems unclear, is it a complete sentence?")
        if user.staff:
            return
        cooked = re.sub(r"(?s)<code.*?</code>", "", cook(raw))
        mentions = set(re.findall(r"(?<![\w/])@(\w+)", cooked.lower()))
        require(len(mentions) <= 10, "Sorry, you can only mention 10 users in a post.")
        refusal = "Sorry, new users can only put one embedded media item in a post."
        require(user.trust_level > 0 or cooked.count("<img ") <= 1, refusal)
        same = [p for p in self.posts if (p.user, p.first_raw) == (user, raw) and p is not editing]
        recent = same and self.now() - same[-1].created_at < timedelta(minutes=5)
        require(not recent, "Body is too similar to what you recently posted")

    def may_start(self, user):
        return user.staff or user.trust_level > 0

    def belongs(self, user, topic):
        return user in topic.users or any(user in group for group in topic.groups.values())

    def sees(self, user, topic):
        if not topic or not self.remains(topic.posts[0]):
            return False
        return topic.archetype != MESSAGE or (user and (user.admin or self.belongs(user, topic)))

    def remains(self, post):
        return not post.user_deleted or self.now() - post.updated_at < DAY

    def pace(self, user):
        is_new = user.trust_level < (2 if self.now() - user.created_at <= DAY else 1)
        return "post", 1, 30 if is_new else 5

    def spend(self, user, *rules):
        """Each rule is (name, most, seconds). Without a user it counts for the whole forum."""
        if not self.limits or (user and user.staff):
            return
        now = int(self.now().timestamp())
        for name, most, seconds in rules:
            times = self.spent[user, name]
            if len(times) >= most and (wait := times[-most] + seconds - now) > 0:
                self.limited += 1
                code = {} if user else {"Discourse-Rate-Limit-Error-Code": name}
                extras = {"wait_seconds": wait, "time_left": f"{wait} seconds"}
                text = f"You’ve performed this action too many times. Please wait {wait} seconds."
                headers = code | {"Retry-After": wait}
                raise RefusedError(text, 429, headers, error_type="rate_limit", extras=extras)
        for name, *_ in rules:
            self.spent[user, name].append(now)

    # HTTP

    def answer(self, method, path, headers, fields):
        failure = next((f for f in self.failures if f[0] in (None, method)), None)
        if self.down:
            return 502, "<h1>502 Bad Gateway</h1>", {}
        if failure:
            self.failures.remove(failure)
            return failure[1], f"<h1>{HTTPStatus(failure[1]).phrase}</h1>", failure[2]
        try:
            routes = [r for r in ROUTES if r[0] == method and re.fullmatch(r[1], path)]
            _, pattern, view, scope = found(routes)[0]
            user = self.sign_in(headers, {scope, "global:read"} if method == "GET" else {scope})
            refusal = "You need to be logged in to do that."
            require(user or method == "GET", refusal, 403, error_type="not_logged_in")
            result = getattr(self, view)(user, fields, *re.fullmatch(pattern, path).groups())
        except RefusedError as error:
            return error.answer
        return result if isinstance(result, tuple) else (200, result, {})

    def sign_in(self, headers, enough):
        if not headers["Api-Key"]:
            return None
        owner, scopes = self.keys.get(headers["Api-Key"], (False, ()))
        user = self.find(headers["Api-Username"]) if headers["Api-Username"] else owner
        valid = user and owner in (None, user) and (not scopes or scopes & enough)
        refusal = f"{FORBIDDEN} The API username or key is invalid."
        require(valid, refusal, 403, error_type="invalid_access")
        self.spend(None, ("admin_api_key_rate_limit", 60, 60))
        return user

    def show(self, post, viewer, extra=""):
        shown = brief(post.user) | post.user.pick("trust_level admin moderator staff")
        shown |= post.pick("id created_at updated_at cooked post_number post_type version")
        shown |= post.pick(f"user_deleted edit_reason {extra}")
        shown |= {k: v for k, v in post.pick("action_code action_code_who").items() if v}
        shown |= {"user_id": post.user.id, "topic_id": post.topic.id, "yours": post.user is viewer}
        shown |= {"hidden": False, "wiki": False, "deleted_at": None, "reply_to_post_number": None}
        return shown | {"post_url": f"/t/topic/{post.topic.id}/{post.post_number}"}

    def get_session(self, user, fields):
        if not user:
            return 404, "", {}
        shown = brief(user) | user.pick("trust_level admin moderator staff")
        return {"current_user": shown | {"can_send_private_messages": self.may_start(user)}}

    def get_user(self, user, fields, name):
        other = self.user(unquote(name))
        reachable = user and self.may_start(user) and (other.accepts_messages or user.staff)
        shown = brief(other) | {"can_send_private_message_to_user": bool(reachable)}
        if other.hides_profile and not (user and (user.staff or user is other)):
            return {"user": shown | {"profile_hidden": True}}
        return {"user": shown | other.pick("trust_level admin moderator created_at")}

    def get_posts(self, user, fields):
        found(user)
        before = int(re.match(r"\d*", fields.get("before", ""))[0] or 0) or float("inf")
        posts = [p for p in self.posts if p.id < before and p.topic.archetype == MESSAGE]
        posts = [p for p in posts if self.remains(p) and self.sees(user, p.topic)][:-51:-1]
        shown = [self.show(p, user, "raw") | {"topic_title": p.topic.title} for p in posts]
        return {"private_posts": shown}

    def get_topic(self, user, fields, number):
        topic = self.topics.get(int(number))
        found(self.sees(user, topic))
        details, posts = {"created_by": brief(topic.user)}, list(filter(self.remains, topic.posts))
        if topic.archetype == MESSAGE:
            covered = {member for group in topic.groups.values() for member in group} - {user}
            details["allowed_users"] = [brief(one) for one in topic.users if one not in covered]
            details["allowed_groups"] = [
                {"id": i, "name": n} for i, n in enumerate(topic.groups, 41)
            ]
        if user and (user.staff or not topic.closed):
            details["can_create_post"] = True
        stream = {
            "posts": [self.show(p, user) for p in posts[:20]],
            "stream": [p.id for p in posts],
        }
        shown = topic.pick("id title archetype closed") | {"user_id": topic.user.id}
        return shown | {"archived": False, "details": details, "post_stream": stream}

    def get_revision(self, user, fields, number):
        post = found([p for p in self.posts if p.id == int(number) and self.remains(p)])[0]
        require(self.sees(user, post.topic), FORBIDDEN, 403, error_type="invalid_access")
        found(post.version > 1)
        name, sides = post.editor.username, (post.previous_raw, post.raw)
        cells = "".join(f"<td>{html.escape(side)}</td>" for side in sides)
        changes = {"side_by_side_markdown": f'<table class="markdown"><tr>{cells}</tr></table>'}
        shown = {"created_at": post.version_at, "post_id": post.id, "body_changes": changes}
        shown |= {"username": name.lower(), "display_username": name} | post.pick("edit_reason")
        counts = ["current_revision", "last_revision", "current_version", "version_count"]
        return shown | dict.fromkeys(counts, post.version)

    def create_post(self, user, fields):
        """For two minutes the same call gets the same answer, even if that was a 422."""
        call = user, json.dumps(fields, sort_keys=True, default=repr)
        if call not in self.replays or self.now() >= self.replays[call][0]:
            try:
                answer = self.write(user, defaultdict(str, fields))
            except RefusedError as error:
                if error.answer[0] != 422:
                    raise
                answer = 422, {"action": "create_post"} | error.answer[1], {}
            self.replays[call] = self.now() + timedelta(seconds=120), answer
        return self.replays[call][1]

    def write(self, user, fields):
        raw, is_message = fields["raw"] or "", fields["archetype"] == MESSAGE
        if fields["topic_id"]:
            topic = self.topics.get(int(fields["topic_id"]))
            require(
                not (topic and is_message), "Sorry, you can't create a PM on an existing topic."
            )
            return self.show(self.reply(user, topic, raw, limited=True), user, "raw")
        require(is_message, "Category can't be blank")
        to, title = fields["target_recipients"], fields["title"]
        return self.show(
            self.start_message(user, to, title, raw, limited=True).posts[0], user, "raw"
        )

    def create_upload(self, user, fields):
        self.spend(user, ("uploads", 10, 60))
        refusal = "param is missing or the value is empty: upload_type"
        require(fields.get("upload_type") or fields.get("type"), refusal, 400)
        require(file := fields.get("file"), "Sorry, you must provide a file to upload.")
        require(len(file) <= 10 * 2**20, "Sorry, the image you are trying to upload is too big.")
        name = f"{hashlib.sha1(file).hexdigest()[:27]}.png"
        self.uploads[f"upload://{name}"] = file
        shown = {"id": list(self.uploads).index(f"upload://{name}") + 1, "filesize": len(file)}
        return shown | {"short_url": f"upload://{name}", "url": f"/uploads/default/original/{name}"}
