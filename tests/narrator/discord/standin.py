"""Discord's side of an app, on loopback, written from discord/discord-api-docs.

Whatever Discord would refuse over HTTP gets its status and error code. Whatever its own client
would not let a person do, or would show as "interaction failed", raises an AssertionError.
Select menus, embeds' contents, subcommands and "components v2" are not modelled.
"""

import itertools
import json
import math
import re
import threading
from datetime import timedelta
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler
from types import SimpleNamespace

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from django.db import connections
from django.utils import timezone

from tests.narrator.outlets.standins import HANG_UP, StandIn

PING, COMMAND, PRESS, AUTOCOMPLETE, SUBMIT = 1, 2, 3, 4, 5
REPLY, DEFER, DEFER_UPDATE, UPDATE, CHOICES, MODAL = 4, 5, 6, 7, 8, 9
EPHEMERAL, COMPONENTS_V2, LARGEST_FILE = 64, 1 << 15, 10 * 2**20
MALFORMED = (AttributeError, LookupError, TypeError, ValueError)


class RefusalError(AssertionError):
    def __init__(self, status, code, message, **more):
        self.answer = status, {"message": message, "code": code, **more}, {}
        super().__init__(self.answer[1])


def need(condition, why):
    if not condition:
        raise RefusalError(400, 50035, "Invalid Form Body", errors={"_errors": [{"message": why}]})


def need_text(holder, field, least, most):
    """The docs say only "characters", so count UTF-16 units, which is the stricter reading."""
    text = "" if holder.get(field) is None else holder[field]
    fits = isinstance(text, str) and least <= len(text.encode("utf-16-le")) // 2 <= most
    need(fits, f"{field} must be {least} to {most} characters: {text!r:.60}")


def need_distinct(items, field, most):
    values = [item[field] for item in items if field in item]
    need(len(set(values)) == len(values), f"{field} is repeated")
    need(len(items) <= most, f"more than {most} in one list")


def check_choices(choices, kind):
    need(isinstance(choices, list) and len(choices) <= 25, "at most 25 choices")
    for choice in choices:
        need_text(choice, "name", 1, 100)
        if kind == 3:
            need_text(choice, "value", 0, 100)
        need(type(choice["value"]) in {3: [str], 4: [int], 10: [int, float]}[kind], "choice's type")


def check_command(command):
    options = command.get("options") or []
    for part in [command, *options]:
        name = part["name"]
        need(re.fullmatch(r"[-\w']{1,32}", name) and name == name.lower(), f"bad name: {name}")
        need_text(part, "description", 1, 100)
    need_distinct(options, "name", 25)
    required = [bool(option.get("required")) for option in options]
    need(required == sorted(required, reverse=True), "required options must come first")
    choices = [choice for option in options for choice in option.get("choices") or []]
    texts = itertools.product([command, *options, *choices], ["name", "description", "value"])
    need(sum(len(str(part.get(field, ""))) for part, field in texts) <= 8000, "command too large")
    for option in options:
        need(option["type"] in range(3, 12), "unknown or unmodelled type of option")
        need(not option.get("autocomplete") or option["type"] in (3, 4, 10), "cannot autocomplete")
        need(not (option.get("autocomplete") and option.get("choices")), "autocomplete or choices")
        check_choices(option.get("choices") or [], option["type"])
        check_lengths(option, 6000)


def check_lengths(field, most):
    need(0 <= field.get("min_length", 0) <= most, f"min_length must be 0 to {most}")
    need(1 <= field.get("max_length", 1) <= most, f"max_length must be 1 to {most}")


def check_rows(rows):
    need(len(rows) <= 5, "at most five rows")
    for row in rows:
        need(row["type"] == 1 and 1 <= len(row["components"]) <= 5, "a row holds 1 to 5 buttons")
    buttons = [button for row in rows for button in row["components"]]
    need_distinct(buttons, "custom_id", 25)
    for button in buttons:
        need(button["type"] == 2 and button["style"] in range(1, 6), "not a button")
        need_text(button, "label", 0 if button.get("emoji") else 1, 80)
        link = button["style"] == 5
        need_text(button, "custom_id", *((0, 0) if link else (1, 100)))
        need_text(button, "url", *((1, 512) if link else (0, 0)))
        need(not link or re.match(r"(https?|discord)://\S+$", button["url"]), "not a URL")


def inputs_of(modal):
    """The text inputs of a valid modal, each in a Label or, as was once the way, in a row."""
    need_text(modal, "custom_id", 1, 100)
    need_text(modal, "title", 1, 45)
    need(1 <= len(modal["components"]) <= 5, "a modal holds 1 to 5 components")
    fields = []
    for part in modal["components"]:
        if part["type"] == 10:
            need_text(part, "content", 1, 4000)
            continue
        need(part["type"] in (1, 18), "a text input needs a Label around it")
        [field] = [part["component"]] if part["type"] == 18 else part["components"]
        need(field["type"] == 4 and field["style"] in (1, 2), "not a text input")
        need_text(part if part["type"] == 18 else field, "label", 1, 45)
        need(not ("label" in part and field.get("label")), "a label within a Label")
        need_text(part, "description", 0, 100)
        need_text(field, "custom_id", 1, 100)
        need_text(field, "placeholder", 0, 100)
        check_lengths(field, 4000)
        need_text(field, "value", 0, field.get("max_length", 4000))
        fields.append(field)
    need_distinct(fields, "custom_id", 5)
    return fields


def pings_in(content, allowed):
    parse, pings = allowed.get("parse") or [], []
    need(set(parse) <= {"users", "roles", "everyone"}, "unknown kind of mention")
    for kind, pattern in {"users": r"<@!?(\d+)>", "roles": r"<@&(\d+)>"}.items():
        listed = [str(id) for id in allowed.get(kind) or []]
        need(len(listed) <= (0 if kind in parse else 100), f"parse {kind}, or list up to 100")
        pings += [id for id in re.findall(pattern, content) if kind in parse or id in listed]
    return pings + (re.findall("@everyone|@here", content) if "everyone" in parse else [])


class Message:
    def __init__(self, id, user, in_dm, flags=0):
        self.id, self.user, self.in_dm, self.ephemeral = id, user, in_dm, bool(flags & EPHEMERAL)
        self.content, self.rows, self.embeds, self.attachments, self.pings = "", [], [], {}, []
        self.loading = False

    def __repr__(self):
        return f"<Message {self.content!r}>"

    @property
    def buttons(self):
        return [button.get("label") for row in self.rows for button in row["components"]]

    @property
    def files(self):
        return dict(self.attachments.values())

    def write(self, data, uploads, parse=("users",)):
        """Fields that are left out stay as they were. A refusal changes nothing."""
        new = {"content": self.content, "components": self.rows, "embeds": self.embeds} | data
        content, rows, embeds = new["content"] or "", new["components"] or [], new["embeds"] or []
        need_text(new, "content", 0, 2000)
        need(not (data.get("flags") or 0) & COMPONENTS_V2, "components v2 are not modelled")
        check_rows(rows)
        if any(len(file) > LARGEST_FILE for _, file in uploads.values()):
            raise RefusalError(413, 40005, "Request entity too large")
        files = self.attachments | uploads
        if "attachments" in data:
            listed = {str(item["id"]): item.get("filename") for item in data["attachments"] or []}
            need(listed.keys() <= files.keys(), "Attachment data not found")
            files = {id: (name or files[id][0], files[id][1]) for id, name in listed.items()}
        need(len(files) <= 10 and len(embeds) <= 10, "at most ten files and ten embeds")
        if not (content.strip() or rows or embeds or files):
            raise RefusalError(400, 50006, "Cannot send an empty message")
        allowed = data.get("allowed_mentions")
        pings = pings_in(content, {"parse": parse} if allowed is None else allowed)
        self.pings = pings if "content" in data else self.pings
        self.content, self.rows, self.embeds, self.loading = content.strip(), rows, embeds, False
        self.attachments = {str(int(self.id) + n): file for n, file in enumerate(files.values(), 1)}
        return self

    def as_json(self):
        files = [{"id": id, "filename": name} for id, (name, _) in self.attachments.items()]
        flags = EPHEMERAL * self.ephemeral + 128 * self.loading
        shown = {"content": self.content, "components": self.rows, "embeds": self.embeds}
        channel = self.user.channel_id if self.in_dm else Discord.channel_id
        return {"id": self.id, "channel_id": channel, "flags": flags, "attachments": files} | shown


class Interaction:
    def __init__(self, user, in_dm, source, body, headers):
        self.user, self.in_dm, self.source = user, in_dm, source
        self.body, self.headers, self.at = body, headers, timezone.now()
        self.status = self.callback = self.modal = self.original = None
        self.follow_ups = []

    @property
    def messages(self):
        return [message for message in [self.original, *self.follow_ups] if message]

    @property
    def text(self):
        return "\n".join(message.content for message in self.messages)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = self.server.stand_in.serve(self.command, self.path, self.headers, body)
        if answer != HANG_UP:
            status, body, headers = answer
            plain = isinstance(body, str)
            content = (body if plain else json.dumps(body)).encode()
            kind = {"Content-Type": "text/html" if plain else "application/json"}
            self.send_response(status)
            for name, value in {**kind, **headers, "Content-Length": len(content)}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

    do_GET = do_PUT = do_PATCH = do_DELETE = do_POST  # noqa: N815

    def log_message(self, *args):
        pass


def read_body(kind, body):
    """A request's JSON, and its files as {n: (name, bytes)}."""
    data, uploads = None, {}
    if kind.startswith("multipart/form-data"):
        form = message_from_bytes(f"Content-Type: {kind}\n\n".encode() + body, policy=policy.HTTP)
        data, body = {}, b""
        for part in form.iter_parts():
            name = part.get_param("name", header="Content-Disposition")
            if name == "payload_json":
                body = part.get_payload(decode=True)
            elif part.get_filename():
                index = re.fullmatch(r"files\[(\d+)\]", name)
                need(index and index[1] not in uploads, "each file needs its own name: files[n]")
                uploads[index[1]] = part.get_filename(), part.get_payload(decode=True)
            else:
                data[name] = part.get_payload(decode=True).decode()
    else:
        need(not body or kind.startswith("application/json"), "invalid Content-Type")
    try:
        return json.loads(body) if body else data, uploads
    except ValueError:
        raise RefusalError(400, 50109, "The request body contains invalid JSON.") from None


def too_fast(seconds, everywhere=False):
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": everywhere}
    route = {"Scope": "user", "Remaining": 0, "Reset-After": seconds}
    limits = {"Scope": "global", "Global": "true"} if everywhere else route
    headers = {f"X-RateLimit-{name}": value for name, value in limits.items()}
    return 429, body, headers | {"Retry-After": math.ceil(seconds)}


class Discord(StandIn):
    application_id, guild_id, channel_id = (str((3 * 10**11 - n) << 22) for n in (1, 2, 3))
    per_second, nonces_last = 50, timedelta(minutes=2)  # the docs promise "a few minutes"
    routes = {
        "GET /applications/@me": "get_application",
        "PATCH /applications/@me": "edit_application",
        r"GET /applications/(\d+)/commands": "get_commands",
        r"PUT /applications/(\d+)/commands": "put_commands",
        "POST /users/@me/channels": "open_dm",
        r"POST /channels/(\d+)/messages": "send_dm",
        r"PATCH /webhooks/(\d+)/([^/]+)/messages/@original": "edit_original",
        r"POST /webhooks/(\d+)/([^/]+)": "follow_up",
    }

    def __init__(self, deliver):
        super().__init__()
        self.server.RequestHandlerClass = Handler
        self.deliver, self.api, self.down = deliver, f"http://{self.host}/api/v10", False
        self.key = Ed25519PrivateKey.from_private_bytes(bytes(range(32)))
        self.public_key = self.key.public_key().public_bytes_raw().hex()
        self.counter, self.lock, self.recent = itertools.count(3 * 10**11), threading.Lock(), []
        self.users, self.commands, self.interactions, self.nonces = {}, {}, {}, {}
        self.application = {"id": self.application_id, "name": "Narrator", "bot_public": True}
        self.application |= {"verify_key": self.public_key, "interactions_endpoint_url": None}
        self.application["integration_types_config"] = {"0": {}}  # a new app is for servers only
        self.reset_token()

    def snowflake(self):
        return str(next(self.counter) << 22)

    # Mishaps

    def reset_token(self):
        self.token = f"stand-in.bot-token.{self.snowflake()}"

    def fail_next(self, status, body=None, headers=None):
        body = {"message": f"{status}: Error", "code": 0} if body is None else body
        self.script.append((status, body, headers or {}))

    def rate_limit_next(self, seconds):
        self.script.append(too_fast(seconds))

    def lose_next_answer(self):
        self.script.append(HANG_UP)

    # What people do

    def add_user(self, name, dms_open=True, in_server=True):
        """Someone who is not `in_server` has the app on their own account, and nowhere else."""
        user = SimpleNamespace(id=self.snowflake(), name=name, dms=[], channel_id=self.snowflake())
        user.dms_open, user.in_server = dms_open, in_server
        user.json = {"id": user.id, "username": name.lower(), "global_name": name}
        user.json |= {"discriminator": "0", "avatar": None}
        self.users[user.id] = user
        return user

    def command(self, user, name, /, in_dm=False, **options):
        return self.interact(COMMAND, user, in_dm, self.typed(user, name, in_dm, options))

    def autocomplete(self, user, name, focused, /, in_dm=False, **options):
        data = self.typed(user, name, in_dm, {focused: ""} | options, focused)
        interaction = self.interact(AUTOCOMPLETE, user, in_dm, data)
        need(interaction.callback, f"autocomplete was answered with {interaction.status}")
        choices = interaction.callback["data"]["choices"]
        check_choices(choices, next(o["type"] for o in data["options"] if o["name"] == focused))
        return choices

    def typed(self, user, name, in_dm, values, focused=None):
        need(name in self.commands, f"/{name} is not registered")
        command = self.commands[name]
        need(int(in_dm) in (command["contexts"] or [0, 1]), f"/{name} is not offered here")
        need(1 in command["integration_types"] or user.in_server, f"/{name} is not installed")
        known = {option["name"]: option for option in command.get("options") or []}
        required = {key for key, option in known.items() if option.get("required") and not focused}
        need(required <= values.keys() <= known.keys(), f"/{name} takes {list(known)}")
        data = {"id": command["id"], "name": name, "type": 1}
        for key, value in values.items():
            option, sent = known[key], {"name": key, "type": known[key]["type"], "value": value}
            if key == focused:
                need(option.get("autocomplete"), f"{key} has no autocomplete")
                sent |= {"value": str(value), "focused": True}
            elif option["type"] in (6, 9):
                sent["value"], resolved = value.id, data.setdefault("resolved", {})
                resolved.setdefault("users", {})[value.id] = value.json
                if value.in_server and not in_dm:
                    resolved.setdefault("members", {})[value.id] = {"roles": [], "nick": None}
            else:
                self.check_value(option, value)
            data.setdefault("options", []).append(sent)
        return data

    def check_value(self, option, value):
        name, kinds = option["name"], {3: [str], 4: [int], 5: [bool], 10: [int, float]}
        need(type(value) in kinds.get(option["type"], []), f"{name} is of another type")
        offered = [choice["value"] for choice in option.get("choices") or []]
        need(not offered or value in offered, f"{name} is one of {offered}")
        if isinstance(value, str):
            least, most = option.get("min_length", 1), option.get("max_length", 6000)
            need_text({name: value}, name, least, most)
        else:
            need(option.get("min_value", value) <= value <= option.get("max_value", value), name)

    def press(self, user, message, label):
        need(user is message.user or not (message.ephemeral or message.in_dm), "not theirs to see")
        need(label in message.buttons, f"no {label!r} among {message.buttons}")
        button = [b for row in message.rows for b in row["components"]][
            message.buttons.index(label)
        ]
        need(button["style"] != 5 and not button.get("disabled"), "that button sends nothing")
        data = {"component_type": 2, "custom_id": button["custom_id"]}
        return self.interact(PRESS, user, message.in_dm, data, message)

    def submit(self, user, interaction, *values):
        """Inputs beyond the values given keep what they were filled with."""
        need(interaction.modal and user is interaction.user, "they were shown no modal")
        fields, values, parts = inputs_of(interaction.modal), list(values), []
        need(len(values) <= len(fields), "more values than inputs")
        for n, part in enumerate(interaction.modal["components"]):
            parts.append({"type": part["type"], "id": 2 * n + 1})
            if part["type"] != 10:
                field = fields.pop(0)
                sent = {"type": 4, "id": 2 * n + 2, "custom_id": field["custom_id"]}
                sent["value"] = values.pop(0) if values else field.get("value") or ""
                if sent["value"] or field.get("required", True):
                    least, most = field.get("min_length") or 1, field.get("max_length", 4000)
                    need_text(sent, "value", least, most)
                parts[-1] |= {"component": sent} if part["type"] == 18 else {"components": [sent]}
        data = {"custom_id": interaction.modal["custom_id"], "components": parts}
        return self.interact(SUBMIT, user, interaction.in_dm, data, interaction.source)

    # Delivery to the app

    def signed(self, body, timestamp=None):
        stamp = str(int(timezone.now().timestamp()) if timestamp is None else timestamp)
        signature = self.key.sign(stamp.encode() + body).hex()
        return {"X-Signature-Ed25519": signature, "X-Signature-Timestamp": stamp}

    def envelope(self, kind):
        id = self.snowflake()
        fixed = {"application_id": self.application_id, "version": 1, "entitlements": []}
        return {"id": id, "type": kind, "token": f"interaction-token-{id}"} | fixed

    def interact(self, kind, user, in_dm, data, source=None):
        sent = self.envelope(kind) | {"data": data, "context": int(in_dm), "locale": "en-GB"}
        channel = user.channel_id if in_dm else self.channel_id
        sent |= {"channel_id": channel, "channel": {"id": channel, "type": int(in_dm)}}
        owners = {"0": "0" if in_dm else self.guild_id} if user.in_server else {"1": user.id}
        sent |= {"authorizing_integration_owners": owners, "attachment_size_limit": LARGEST_FILE}
        member = {"user": user.json, "roles": [], "nick": None, "permissions": "2147486720"}
        sent |= {"user": user.json} if in_dm else {"guild_id": self.guild_id, "member": member}
        sent |= {"app_permissions": "180224"} | ({"message": source.as_json()} if source else {})
        body = json.dumps(sent, ensure_ascii=False, separators=(",", ":")).encode()
        interaction = Interaction(user, in_dm, source, body, self.signed(body))
        self.interactions[sent["token"]] = interaction
        if callback := self.ask(interaction):
            self.show(interaction, callback["type"], callback.get("data") or {})
        interaction.callback = callback
        return interaction

    def replay(self, interaction):
        """Only the replayer sees the answer. Later edits still go to the first interaction."""
        first = interaction
        again = Interaction(first.user, first.in_dm, first.source, first.body, first.headers)
        again.callback = self.ask(again)
        if again.callback and again.callback["type"] in (REPLY, MODAL):
            self.show(again, again.callback["type"], again.callback["data"])
        return again

    def ask(self, interaction):
        interaction.status, answer = self.deliver(interaction.body, dict(interaction.headers))
        if interaction.status != 200:
            return None
        kind, callback = json.loads(interaction.body)["type"], json.loads(answer)
        allowed = {AUTOCOMPLETE: [CHOICES], SUBMIT: [REPLY, DEFER]}.get(kind, [REPLY, DEFER, MODAL])
        allowed += [DEFER_UPDATE, UPDATE] if interaction.source else []
        need(callback["type"] in allowed, f"type {callback['type']} cannot answer type {kind}")
        return callback

    def show(self, interaction, kind, data):
        if kind == MODAL:
            inputs_of(data)
            interaction.modal = data
        elif kind in (REPLY, DEFER):
            flags = data.get("flags") or 0
            need(kind == REPLY or flags in (0, EPHEMERAL), "a deferral's only flag is 64")
            interaction.original = Message(
                self.snowflake(), interaction.user, interaction.in_dm, flags
            )
            interaction.original.loading = True
        else:
            interaction.original = interaction.source
        if kind in (REPLY, UPDATE):
            interaction.original.write(data, {})

    # The HTTP API

    def serve(self, method, address, headers, body):
        path, data, now = address.partition("?")[0].replace("%40", "@"), None, timezone.now()
        with self.lock:
            outage = (503, "Service Unavailable", {}) if self.down else None
            step = outage or (self.script.pop(0) if self.script else None)
            try:
                data, uploads = read_body(headers.get("Content-Type", ""), body)
                answer = step if isinstance(step, tuple) else self.gate(path, headers, now)
                answer = answer or (200, self.route(f"{method} {path}", data, uploads), {})
            except RefusalError as refusal:
                answer = refusal.answer
            except MALFORMED as error:
                answer = RefusalError(400, 50035, "Invalid Form Body", errors=repr(error)).answer
            self.requests.append((now, method, path.removeprefix("/api/v10"), answer[0], data))
        return HANG_UP if step == HANG_UP else answer

    def gate(self, path, headers, now):
        if not re.match(r"DiscordBot \(\S+, ?\S+\)", headers.get("User-Agent", "")):
            return 403, "error code: 1010", {}
        if path.startswith("/api/v10/webhooks/"):  # no bot token, and no global limit
            return None
        if headers["Authorization"] != f"Bot {self.token}":
            raise RefusalError(401, 0, "401: Unauthorized")
        self.recent = [at for at in self.recent if 0 <= (now - at).total_seconds() < 1]
        if len(self.recent) >= self.per_second:
            return too_fast(1 - (now - self.recent[0]).total_seconds(), everywhere=True)
        self.recent.append(now)
        return None

    def route(self, request, data, uploads):
        for pattern, name in self.routes.items():
            if match := re.fullmatch(pattern.replace(" ", " /api/v10"), request):
                return getattr(self, name)(data, uploads, *match.groups())
        raise RefusalError(404, 0, "404: Not Found")

    def get_application(self, data, uploads):
        return self.application

    def edit_application(self, data, uploads):
        installs = data.get("integration_types_config", {"0": {}})
        need(installs and installs.keys() <= {"0", "1"}, "integration types are 0 and 1")
        if data.get("interactions_endpoint_url"):
            ping = json.dumps(self.envelope(PING)).encode()
            try:
                status, answer = self.deliver(ping, self.signed(ping))
                forged, _ = self.deliver(ping, self.signed(b"something else"))
            finally:
                connections.close_all()  # any that `deliver` opened on this thread
            verified = (status, forged) == (200, 401) and json.loads(answer)["type"] == PING
            need(verified, "The specified interactions endpoint url could not be verified.")
        self.application |= {k: v for k, v in data.items() if k not in ("id", "name", "verify_key")}
        return self.application

    def get_commands(self, data, uploads, application):
        if application != self.application_id:
            raise RefusalError(403, 20012, "You are not authorized to perform this action")
        return list(self.commands.values())

    def put_commands(self, data, uploads, application):
        self.get_commands(data, uploads, application)
        need(isinstance(data, list), "expected a list of commands")
        need_distinct(data, "name", 100)
        installs, commands = [int(n) for n in self.application["integration_types_config"]], {}
        for command in data:
            check_command(command)
            id = self.commands.get(command["name"], {}).get("id") or self.snowflake()
            full = {"type": 1, "contexts": None, "integration_types": installs, "nsfw": False}
            full |= {"default_member_permissions": None, "version": self.snowflake()} | command
            need(full["type"] == 1, "only slash commands are modelled")
            need(full["contexts"] != [] and set(full["contexts"] or []) <= {0, 1, 2}, "contexts")
            types = set(full["integration_types"])
            need(types and types <= set(installs), "the app lacks that integration type")
            commands[command["name"]] = full | {"id": id, "application_id": application}
        self.commands = commands
        return list(commands.values())

    def open_dm(self, data, uploads):
        if not (user := self.users.get(str(data["recipient_id"]))):
            raise RefusalError(400, 50033, "Invalid Recipient(s)")
        return {"id": user.channel_id, "type": 1, "flags": 0, "recipients": [user.json]}

    def send_dm(self, data, uploads, channel):
        if not (user := next((u for u in self.users.values() if u.channel_id == channel), None)):
            raise RefusalError(404, 10003, "Unknown Channel")
        nonce, now = str(data.get("nonce") or ""), timezone.now()
        need(len(nonce) <= 25, "nonce must be 25 characters or fewer")
        message = Message(self.snowflake(), user, in_dm=True)
        message.write(data, uploads, parse=("users", "roles", "everyone"))
        if not (user.in_server and user.dms_open):
            code = 50007 if user.in_server else 50278
            raise RefusalError(403, code, "Cannot send messages to this user")
        at, earlier = self.nonces.get(nonce, (None, None))  # by author, whatever the channel
        if nonce and earlier and data.get("enforce_nonce") and now - at < self.nonces_last:
            return earlier.as_json() | {"nonce": data["nonce"]}
        self.nonces[nonce] = now, message
        user.dms.append(message)
        return message.as_json() | ({"nonce": data["nonce"]} if nonce else {})

    def answered(self, application, token):
        interaction = self.interactions.get(token)
        if not interaction or timezone.now() - interaction.at >= timedelta(minutes=15):
            raise RefusalError(401, 50027, "Invalid Webhook Token")
        if application != self.application_id or not interaction.callback:
            raise RefusalError(404, 10015, "Unknown Webhook")
        return interaction

    def edit_original(self, data, uploads, application, token):
        if not (original := self.answered(application, token).original):
            raise RefusalError(404, 10008, "Unknown Message")
        return original.write(data, uploads).as_json()

    def follow_up(self, data, uploads, application, token):
        interaction = self.answered(application, token)
        if interaction.original and interaction.original.loading:  # fills it in, flags ignored
            return self.edit_original(data, uploads, application, token)
        if not interaction.user.in_server and len(interaction.follow_ups) >= 5:
            raise RefusalError(400, 40094, "Maximum number of follow up messages reached")
        flags = data.get("flags") or 0
        message = Message(self.snowflake(), interaction.user, interaction.in_dm, flags)
        interaction.follow_ups.append(message.write(data, uploads))
        return message.as_json()
