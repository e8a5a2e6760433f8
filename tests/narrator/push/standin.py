"""A push service (RFC 8030, 8292) on loopback, and the browsers behind it (RFC 8291, 8188)."""

import json
import os
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler
from types import SimpleNamespace

from cryptography.exceptions import InvalidSignature, InvalidTag
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils import timezone

from tests.narrator.outlets.standins import StandIn


def encode(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def decode(text):
    need(re.fullmatch(r"[\w-]+", text), "not unpadded base64url")
    return urlsafe_b64decode(text + "==")


def need(condition, why):
    if not condition:
        raise ValueError(why)


def point(raw):
    need(len(raw) == 65, "not an uncompressed point")
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


def decrypt(body, key, auth):
    salt, size, sender, record = body[:16], int.from_bytes(body[16:20]), body[21:86], body[86:]
    need(body[20:21] == b"\x41" and max(len(record), 18) <= size, "not a single record")
    ours = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    shared = key.exchange(ec.ECDH(), point(sender))
    secret = HKDF(SHA256(), 32, auth, b"WebPush: info\0" + ours + sender).derive(shared)
    cipher = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
    padded = AESGCM(cipher).decrypt(nonce, record, None).rstrip(b"\0")
    need(padded.endswith(b"\2"), "the last record must end with the delimiter 2")
    return padded[:-1]


class Browser:
    def __init__(self, endpoint, server_key):
        self.server_key = decode(server_key) if isinstance(server_key, str) else server_key
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encode(public), "auth": encode(self.auth)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}
        self.received, self.subscribed = [], True

    def unsubscribe(self):
        self.subscribed = False


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server.stand_in
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, why, headers = service.answer(self.path, self.headers, body)
        service.requests.append((timezone.now(), "POST", self.path, status, why))
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(why.encode())}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(why.encode())

    def log_message(self, *args):
        pass


class PushService(StandIn):
    def __init__(self):
        super().__init__()
        self.server.RequestHandlerClass = Handler
        self.browsers, self.down = {}, False

    def subscribe(self, application_server_key=None):
        path = f"/push/subscription-{len(self.browsers) + 1}"
        self.browsers[path] = Browser(f"http://{self.host}{path}", application_server_key)
        return self.browsers[path]

    def fail_next(self, status, headers=None):
        self.script.append((status, "", headers or {}))

    def answer(self, path, headers, body):
        if self.down or self.script:
            return (503, "down", {}) if self.down else self.script.pop(0)
        browser = self.browsers.get(path)
        if not (browser and browser.subscribed):
            return 410 if browser else 404, "no such subscription", {}
        if not headers.get("Authorization", "").lower().startswith("vapid "):
            return 401, "VAPID is required", {"WWW-Authenticate": "vapid"}
        try:
            signer = self.signer(headers["Authorization"])
            need(browser.server_key in (None, signer), "the subscription is for another key")
        except (InvalidSignature, LookupError, TypeError, ValueError) as error:
            return 403, repr(error), {}
        if len(body) > 4096:
            return 413, "more than 4096 bytes", {}
        try:
            return self.accept(browser, headers, body, signer)
        except (InvalidTag, ValueError) as error:  # a real one says 201 to what it cannot read
            return 400, repr(error), {}

    def signer(self, authorization):
        fields = dict(re.findall(r'(\w+)="?([^",\s]+)', authorization))
        (head, claims, signature), key = fields["t"].split("."), decode(fields["k"])
        raw = decode(signature)
        need(json.loads(decode(head))["alg"] == "ES256" and len(raw) == 64, "not ES256")
        der = encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:]))
        point(key).verify(der, f"{head}.{claims}".encode(), ec.ECDSA(SHA256()))
        claims = json.loads(decode(claims))
        need(claims["aud"] == f"http://{self.host}", "aud must be the endpoint's origin")
        need(0 < claims["exp"] - timezone.now().timestamp() <= 86_400, "exp must be within a day")
        need(re.match(r"mailto:\S+@\S|https://\S", claims["sub"]), "sub must be mailto: or https:")
        return key

    def accept(self, browser, headers, body, signer):
        ttl, urgency = headers.get("TTL", ""), headers.get("Urgency", "normal")
        topic = headers["Topic"]
        need(ttl.isdigit(), "TTL is required, in whole seconds")
        need(urgency in ("very-low", "low", "normal", "high"), "unknown Urgency")
        need(topic is None or re.fullmatch(r"[\w-]{1,32}", topic, re.ASCII), "bad Topic")
        need(not body or headers["Content-Encoding"] == "aes128gcm", "not aes128gcm")
        need(body[21:86] != signer, "the signing key must not also encrypt")
        push = SimpleNamespace(ttl=int(ttl), urgency=urgency, topic=topic, size=len(body))
        push.payload = body and decrypt(body, browser.key, browser.auth)
        browser.received.append(push)
        return 201, "", {"Location": f"http://{self.host}/message/{len(self.requests)}", "TTL": ttl}
