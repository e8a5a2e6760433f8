"""Discord and Discourse on loopback. Each enforces the limits that its makers document."""

import json
import math
import re
import threading
import time
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

from markdown_it import MarkdownIt

TOKEN, KEY = "tok-EN_" + "s3cret" * 10, "5ec2e7" * 10
PNG = b"\x89PNG"
HANG_UP = "hang up"  # takes the request, and closes the connection without an answer


class StandIn:
    """`script` holds what to do with the next requests: None, an answer, HANG_UP or a function."""

    def __init__(self):
        self.requests, self.posts, self.script, self.limited = [], [], [], 0
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.stand_in = self
        self.host = f"127.0.0.1:{self.server.server_port}"

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.server.shutdown()
        self.server.server_close()

    @property
    def texts(self):
        return [post["text"] for post in self.posts]

    @property
    def titles(self):
        return [text.splitlines()[0].strip("#* ") for text in self.texts]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, url = self.server.stand_in, urlsplit(self.path)
        fields = self.fields(self.rfile.read(int(self.headers.get("Content-Length", 0))))
        service.requests.append(self.path)
        step = service.script.pop(0) if service.script else None
        if callable(step):
            step = step()
        if not isinstance(step, tuple):
            answer = service.answer(url.path, parse_qs(url.query), self.headers, fields)
            if step == HANG_UP:
                return
            step = answer
        status, body, headers = step
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(content)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_CONNECT = do_POST  # noqa: N815

    def fields(self, body):
        kind = self.headers.get("Content-Type", "")
        if not kind.startswith("multipart/"):
            return json.loads(body or "{}")
        form = message_from_bytes(f"Content-Type: {kind}\n\n".encode() + body, policy=policy.HTTP)
        return {
            part.get_param("name", header="Content-Disposition"): part.get_payload(decode=True)
            for part in form.iter_parts()
        }

    def log_message(self, *args):
        pass


class Discord(StandIn):
    bucket, window = 5, 2
    used, resets_at = 0, 0

    @property
    def form(self):
        return {"do": "add-discord", "webhook": f"http://{self.host}/api/webhooks/42/{TOKEN}"}

    def answer(self, path, query, headers, fields):
        if not re.match(r"DiscordBot \(\S+, \S+\)", headers["User-Agent"]):
            return 403, "error code: 1010", {}
        if not path.startswith("/api/v10/webhooks/42/"):
            return 404, {"message": "Unknown Webhook", "code": 10015}, {}
        if not path.endswith(f"/{TOKEN}"):
            return 401, {"message": "Invalid Webhook Token", "code": 50027}, {}
        if time.time() >= self.resets_at:
            self.used, self.resets_at = 0, time.time() + self.window
        self.used, wait = self.used + 1, self.resets_at - time.time()
        limits = {
            "X-RateLimit-Remaining": max(self.bucket - self.used, 0),
            "X-RateLimit-Reset-After": wait,
        }
        if self.used > self.bucket:
            self.limited += 1
            return 429, {"retry_after": wait}, limits | {"Retry-After": math.ceil(wait)}
        message = json.loads(fields["payload_json"]) if "payload_json" in fields else fields
        text, file = message["content"], fields.get("files[0]")
        if not 0 < len(text.encode("utf-16-le")) // 2 <= 2000:
            return 400, {"message": "Invalid Form Body", "code": 50035}, limits
        if file and len(file) > 10 * 2**20:
            return 413, {"message": "Request entity too large", "code": 40005}, limits
        may_ping = message.get("allowed_mentions") != {"parse": []}
        self.posts.append({"text": text, "map": file, "may_ping": may_ping, "query": query})
        return (200, {"id": "1"}, limits) if query.get("wait") == ["true"] else (204, "", limits)


class Discourse(StandIn):
    longest = 32_000
    key_is_for = None  # the topics that the key's scope is limited to, which are kept as text
    trust_level, owns_the_topic = 1, True

    def __init__(self):
        super().__init__()
        self.uploads, self.flagged = {}, []

    @property
    def form(self):
        return {
            "do": "add-discourse",
            "address": f"http://{self.host}/forum/t/murder-on-the-islet/7/3?u=someone",
            "username": "narrator",
            "key": KEY,
            "longest": self.longest,
        }

    def answer(self, path, query, headers, fields):
        if (headers["Api-Key"], headers["Api-Username"]) != (KEY, "narrator"):
            return 403, {"errors": ["The API username or key is invalid."]}, {}
        if path == "/forum/uploads.json" and fields["type"] == b"composer":
            if len(fields["file"]) > 10_240 * 1024:
                return 422, {"errors": ["Sorry, the image is too big."]}, {}
            name = f"upload://abc{len(self.uploads)}.png"
            self.uploads[name] = fields["file"]
            return 200, {"id": 1, "short_url": name}, {}
        if path == "/forum/posts.json":
            if self.key_is_for and fields["topic_id"] not in self.key_is_for:
                return 403, {"errors": ["The API username or key is invalid."]}, {}
            if int(fields["topic_id"]) != 7:
                return 422, {"errors": ["Perhaps this topic was closed or deleted."]}, {}
            return self.reply(fields["raw"])
        return 404, {"errors": ["The requested URL or resource could not be found."]}, {}

    def reply(self, raw):
        now = time.time()
        if not 20 <= len(raw) <= self.longest:
            return 422, {"errors": [f"Body is limited to {self.longest} characters."]}, {}
        ages = [now - post["at"] for post in self.posts if post["text"] == raw]
        if ages and min(ages) < 120:  # it gives its last answer again, and posts nothing
            return 200, {"id": len(self.posts)}, {}
        if ages and min(ages) < 300:
            return 422, {"errors": ["Body is too similar to what you recently posted"]}, {}
        if self.posts and (wait := self.posts[-1]["at"] + 5 - now) > 0:
            self.limited += 1
            return 429, {"extras": {"wait_seconds": wait}}, {"Retry-After": math.ceil(wait)}
        cooked = MarkdownIt().render(raw)
        hosts = set(re.findall(r'<a href="https?://([^/"]+)', cooked))
        if refusal := self.objection_to_a_new_user(hosts):
            return 422, {"errors": [refusal]}, {}
        if not self.owns_the_topic and len(self.posts) >= 3:
            return 422, {"errors": ["No more than 3 consecutive replies are allowed."]}, {}
        shown = re.search(r'<img src="(.+?)"', cooked)
        pings = re.search(r"@\w|<a ", cooked) or "[quote=" in raw
        post = {"text": raw, "map": shown and self.uploads[shown[1]], "may_ping": pings, "at": now}
        self.posts.append(post | {"hosts": hosts})
        return 200, {"id": len(self.posts), "trust_level": self.trust_level, "staff": False}, {}

    def objection_to_a_new_user(self, hosts):
        if self.trust_level > 0:
            return None
        if any(sum(host in post["hosts"] for post in self.posts) >= 2 for host in hosts):
            self.flagged = [post for post in self.posts if post["hosts"]]
            return "Sorry you cannot post a link to that host."
        if not self.owns_the_topic and len(self.posts) >= 3:
            return "Sorry, new users are temporarily limited to 3 replies in the same topic."
        return None
