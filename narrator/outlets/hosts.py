"""Where the site's host allows posts to go."""

from ipaddress import ip_address

import httpx
from django.conf import settings


class AddressError(ValueError):
    """Its message holds no more of the address than the host, since the rest may be secret."""


def allowed_hosts() -> list[str]:
    return as_listed(settings.OUTLET_HOSTS)


def as_listed(typed: list[str]) -> list[str]:
    hosts = (host.strip().lower().removeprefix("https://") for host in typed)
    return [host.rstrip("/").removesuffix(":443") for host in hosts if host]


def read_address(typed: str) -> httpx.URL:
    """With the parser that will do the sending, so that the two cannot disagree."""
    typed = typed.strip().strip("<>")
    try:
        url = httpx.URL(typed if "://" in typed else f"https://{typed}")
        url = url.copy_with(scheme=url.scheme)  # which drops the usual port after "HTTPS" too
    except (httpx.InvalidURL, UnicodeError):
        raise AddressError("That is not a web address.") from None
    check(url)
    return url


def check(url: httpx.URL) -> None:
    if url.scheme not in ("http", "https") or not url.raw_host:
        raise AddressError("That is not a web address. It should begin with https://.")
    if url.userinfo:
        raise AddressError("Leave the name and password out of the address.")
    host = url.netloc.decode()
    if host not in allowed_hosts():
        if not {".", ":"} & set(host):  # perhaps a key, pasted by itself
            raise AddressError("That is not a web address. Paste the whole of it.")
        raise AddressError(
            f"This site may not post to {host}. "
            "Whoever hosts the site can add it to NARRATOR_OUTLET_HOSTS."
        )
    if not is_private(url):
        raise AddressError("Use https://, so that the key cannot be read on its way.")


def is_private(url: httpx.URL) -> bool:
    """Whether nobody on the way can read what is sent there."""
    return url.scheme == "https" or (url.scheme == "http" and _is_loopback(url.host))


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
