"""Settings that are allowed, but are unsafe or unlikely to be meant. Each process logs them."""

from collections.abc import Iterator
from ssl import CERT_NONE

from django.conf import settings
from kombu.utils.url import parse_url

from narrator import environment


def cautions() -> Iterator[str]:
    tls = parse_url(settings.CELERY_BROKER_URL).get("ssl", {})
    if tls.get("ssl_cert_reqs") == CERT_NONE or tls.get("ssl_check_hostname") is False:
        yield (
            "REDIS_URL turns off the check of Redis's certificate, so another server could pose "
            "as it. To trust your own authority instead, give ssl_ca_certs."
        )
    if settings.EMAIL_USE_SSL and settings.EMAIL_PORT in (25, 587):
        yield "EMAIL_URL asks for TLS from the start, but its port usually wants smtp+tls://."
    is_plain = not (settings.EMAIL_USE_TLS or settings.EMAIL_USE_SSL)
    is_local = settings.EMAIL_HOST in ("localhost", "127.0.0.1", "::1")
    if settings.EMAIL_HOST_PASSWORD and is_plain and not is_local:
        yield "EMAIL_URL sends its password unencrypted. Begin it with smtp+tls:// or smtps://."
    if settings.SITE_URL.startswith("http:") and environment.flag("NARRATOR_FORCE_HTTPS"):
        yield "NARRATOR_FORCE_HTTPS does nothing unless NARRATOR_URL begins with https://."
