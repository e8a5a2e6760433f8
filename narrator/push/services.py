"""Browsers' push services: which may be written to, and one message to one of them."""

import time
from base64 import urlsafe_b64encode
from datetime import timedelta
from fnmatch import fnmatchcase
from typing import Any

import httpx
import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)
from django.conf import settings
from django.utils.crypto import salted_hmac
from webpush import WebPush, WebPushSubscription

from narrator.outlets import hosts, wire
from narrator.push.models import Device

# Chrome and those built on it, Firefox, Safari and Edge
KNOWN_HOSTS = (
    "fcm.googleapis.com",
    "*.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)
KEPT_FOR = timedelta(days=1)  # by the service, while the phone is off
_SIGNED_FOR = timedelta(hours=12)


def address_of(endpoint: str) -> httpx.URL:
    """A browser can name any address at all, and the site would post to it."""
    try:
        url = httpx.URL(endpoint)
    except (httpx.InvalidURL, UnicodeError):
        raise wire.StoppedError("The browser gave no address for its push service.") from None
    host = url.netloc.decode()
    is_known = any(fnmatchcase(host, known) for known in KNOWN_HOSTS)
    if not (is_known or host in hosts.as_listed(settings.PUSH_HOSTS)):
        raise wire.StoppedError(
            f"This site may not send notifications through {host[:100] or 'that service'}. "
            "Whoever hosts it can add that to NARRATOR_PUSH_HOSTS."
        )
    if url.userinfo or not hosts.is_private(url):
        raise wire.StoppedError("A push service’s address must be a plain one, with https://.")
    return url


def public_key() -> str:
    """As a browser wants it."""
    point = _key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def encrypted(device: Device, payload: dict[str, Any]) -> bytes:
    key = _key()
    pusher = WebPush(
        key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()),
        key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo),
        settings.PUSH_CONTACT,
    )
    keys = {"p256dh": device.public_key, "auth": device.secret}
    subscription = WebPushSubscription.model_validate({"endpoint": device.endpoint, "keys": keys})
    return bytes(pusher.get(payload, subscription).encrypted)


def push(device: Device, payload: dict[str, Any], *, urgent: bool) -> httpx.Response:
    url = address_of(device.endpoint)
    # Not the library's own token, whose audience leaves out a port.
    claims = {
        "aud": f"{url.scheme}://{url.netloc.decode()}",
        "exp": int(time.time() + _SIGNED_FOR.total_seconds()),
        "sub": f"mailto:{settings.PUSH_CONTACT}",
    }
    headers = {
        "Authorization": f"vapid t={jwt.encode(claims, _key(), 'ES256')}, k={public_key()}",
        "Content-Encoding": "aes128gcm",
        "TTL": str(int(KEPT_FOR.total_seconds())),
        "Urgency": "high" if urgent else "normal",
    }
    return wire.call_trusted("POST", url, headers=headers, content=encrypted(device, payload))


def _key() -> ec.EllipticCurvePrivateKey:
    """It follows from the site's secret key, so that a host has no other to make or keep."""
    seed = salted_hmac(__name__, "VAPID", algorithm="sha256").digest()[:31]
    return ec.derive_private_key(int.from_bytes(seed) + 1, ec.SECP256R1())
