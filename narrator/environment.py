"""Reading the host's environment variables. No error shows a value, which may hold a password."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

import kombu
from django.core.exceptions import ImproperlyConfigured
from django.core.mail.message import sanitize_address
from environ import Env
from psycopg2 import ProgrammingError
from psycopg2.extensions import make_dsn

_ON, _OFF = ("1", "true", "on", "ok", "y", "yes"), ("", "0", "false", "off", "n", "no")
_LONGEST_NAME = 60
_EXAMPLES = {
    "NARRATOR_URL": "https://games.example.org",
    "DATABASE_URL": "postgres://user:password@host/database",
    "REDIS_URL": "redis://host:6379/0",
    "EMAIL_URL": "smtp+tls://user:password@host:587",
    "EMAIL_FROM": "Narrator <narrator@games.example.org>",
    "NARRATOR_DISCORD_ID": "the Application ID in Discord's developer portal, which is a number",
    "NARRATOR_DISCORD_KEY": "the Public Key in Discord's developer portal: 64 digits and letters",
    "NARRATOR_DISCORD_TOKEN": "the bot's token in Discord's developer portal, with no spaces",
    "NARRATOR_PUSH_CONTACT": "you@example.org",
}
# An @ in one of these options is not the one that ends a URL's password.
_OPTION_WITH_AT = re.compile(r"[?&](?:user|password|application_name|passfile|ssl\w+)=")
_DJANGOS_OPTIONS = {"assume_role", "isolation_level", "server_side_binding"}


def text(name: str) -> str:
    """As it stands. django-environ would take one that starts with $ for another's name."""
    value = os.environ.get(name, "")
    try:
        value.encode()
    except UnicodeError:
        raise ImproperlyConfigured(f"{name} must be text in UTF-8.") from None
    return value


def flag(name: str) -> bool:
    return _is_on(text(name), name)


def choice(name: str, *choices: str) -> str:
    """The first is the default."""
    if (word := text(name).strip().lower() or choices[0]) not in choices:
        raise ImproperlyConfigured(f"{name} must be {', '.join(choices[:-1])} or {choices[-1]}.")
    return word


def site_name() -> str:
    """On one line, since it goes in the subjects of mail."""
    if len(name := " ".join(text("NARRATOR_SITE_NAME").split())) > _LONGEST_NAME:
        raise ImproperlyConfigured(f"NARRATOR_SITE_NAME can be {_LONGEST_NAME} characters at most.")
    return name or "Narrator"


def site_url() -> str:
    url = text("NARRATOR_URL").strip()
    with _reading("NARRATOR_URL"):
        if not url.isascii():
            raise ImproperlyConfigured("NARRATOR_URL must give such a name in its xn-- form.")
        pattern = r"https?://([\w-][\w.-]*|\[[\da-fA-F:]+\])(:\d+)?/?"
        if url and (not re.fullmatch(pattern, url) or urlsplit(url).port == 0):
            raise ValueError
    return url.rstrip("/")


def database() -> dict[str, Any]:
    """An entry for DATABASES, which is empty if none is named."""
    with _reading("DATABASE_URL"):
        if not (url := _url("DATABASE_URL", "postgres|postgresql|sqlite")):
            return {}
        return _sqlite(url) if url.startswith("sqlite") else _postgresql(url)


def redis_url() -> str:
    """With TLS, it says to check the certificate unless the host says not to. Celery would not."""
    with _reading("REDIS_URL"):
        if not (url := _url("REDIS_URL", r"rediss?|redis\+socket")):
            return ""
        options = _options(url)
        if url.startswith("rediss:"):
            options.setdefault("ssl_cert_reqs", "required")
            options.setdefault("ssl_check_hostname", "true")
            url = f"{url.partition('?')[0]}?{urlencode(options)}"
        for name in ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile"):
            if name in options and not os.access(options[name], os.R_OK):
                raise ImproperlyConfigured(
                    f"The file that REDIS_URL gives as {name} cannot be read."
                )
        if not re.fullmatch(r"\d*", kombu.Connection(url).virtual_host.strip("/")):
            raise ValueError
        return url


def mail() -> dict[str, Any]:
    """Django's EMAIL_ settings, or none if there is no mail server."""
    with _reading("EMAIL_URL"):
        if not (url := _url("EMAIL_URL", r"smtp(s|\+tls|\+ssl)?|(console|file|memory|dummy)mail")):
            return {}
        # django-environ takes smtps for STARTTLS.
        config: dict[str, Any] = Env.email_url_config(re.sub("^smtps:", "smtp+ssl:", url))
        for name, value in _options(url).items():
            if name.upper() not in ("EMAIL_USE_TLS", "EMAIL_USE_SSL"):
                raise ImproperlyConfigured(
                    "EMAIL_URL has an unknown option. For TLS, begin with smtp+tls:// or smtps://."
                )
            config[name.upper()] = _is_on(value, f"EMAIL_URL's {name}")
        uses_both = config.get("EMAIL_USE_TLS") and config.get("EMAIL_USE_SSL")
        if uses_both or (url.startswith("smtp") and not config["EMAIL_HOST"]):
            raise ValueError
        if not f"{config['EMAIL_HOST_USER']}{config['EMAIL_HOST_PASSWORD']}".isascii():
            raise ImproperlyConfigured("EMAIL_URL's user and password can be sent only in ASCII.")
        return config


def sender() -> str:
    with _reading("EMAIL_FROM"):
        if address := text("EMAIL_FROM").strip():
            sanitize_address(address, "utf-8")
        return address


def discord() -> dict[str, str]:
    """The application's id, public key and bot token, or nothing."""
    shapes = {"ID": r"[0-9]{1,20}", "KEY": r"[0-9a-fA-F]{64}", "TOKEN": r"[\w.-]+"}
    given = {part: text(f"NARRATOR_DISCORD_{part}").strip() for part in shapes}
    for part, shape in shapes.items():
        with _reading(f"NARRATOR_DISCORD_{part}"):
            if any(given.values()) and not re.fullmatch(shape, given[part], re.ASCII):
                raise ValueError
    return given if any(given.values()) else {}


def sign_ins() -> dict[str, Any]:
    """allauth's SOCIALACCOUNT_PROVIDERS. None is asked for a mail address."""
    providers: dict[str, Any] = {}
    if app := _sign_in("DISCORD", "ID", "SECRET"):
        providers["discord"] = {"APP": app, "SCOPE": ["identify"]}
    if app := _sign_in("OIDC", "URL", "ID", "SECRET"):
        app["settings"] |= {"scope": ["openid", "profile"], "oauth_pkce_enabled": True}
        providers["openid_connect"] = {"APP": {**app, "provider_id": "oidc"}}
    if app := _sign_in("DISCOURSE", "URL", "SECRET"):
        providers["discourse"] = {"APP": app}
    return providers


def _sign_in(service: str, *needed: str) -> dict[str, Any]:
    prefix = f"NARRATOR_SIGN_IN_{service}_"
    given = {part: text(prefix + part).strip() for part in needed}
    if not any(given.values()):
        return {}
    if missing := [prefix + part for part in needed if not given[part]]:
        raise ImproperlyConfigured(f"That way of signing in also needs {' and '.join(missing)}.")
    app: dict[str, Any] = {"client_id": given.get("ID", service), "secret": given["SECRET"]}
    if url := given.get("URL", "").rstrip("/"):
        host = r"https://([\w.-]+)|http://(localhost|127\.0\.0\.1)"
        if not (found := re.fullmatch(rf"(?:{host})(:\d+)?(/[^\s?#]*)?", url, re.ASCII)):
            raise ImproperlyConfigured(f"{prefix}URL must look like https://login.example.org")
        name = text(f"{prefix}NAME").strip() or found[1] or found[2]
        app |= {"name": name, "settings": {"server_url": url}}
    return app


def number(name: str) -> int:
    """0 if it is not set."""
    if not re.fullmatch(r"[0-9]{0,4}", value := text(name).strip()):
        raise ImproperlyConfigured(f"{name} must be a whole number, from 0 to 9999.")
    return int(value or 0)


def push_contact() -> str:
    with _reading("NARRATOR_PUSH_CONTACT"):
        address = text("NARRATOR_PUSH_CONTACT").strip().removeprefix("mailto:")
        if address and not re.fullmatch(r"[\w.+-]+@[\w-]+(\.[\w-]+)+", address, re.ASCII):
            raise ValueError
        return address


def hosts(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


@contextmanager
def _reading(name: str) -> Iterator[None]:
    """The parsers' own errors quote what they could not read."""
    try:
        yield
    except (KeyError, TypeError, ValueError):
        raise ImproperlyConfigured(f"{name} must look like {_EXAMPLES[name]}") from None


def _is_on(value: str, name: str) -> bool:
    if (word := value.strip().lower()) not in _ON + _OFF:
        raise ImproperlyConfigured(f"{name} must be 1 or 0.")
    return word in _ON


def _url(name: str, schemes: str) -> str:
    """With its user and password percent-encoded, so that every parser finds the same host."""
    if not (url := text(name).strip()):
        return ""
    scheme, divider, rest = url.partition("://")
    if not (divider and re.fullmatch(schemes, scheme) and (rest or scheme.endswith("mail"))):
        raise ValueError
    login = "" if rest.startswith("/") else _OPTION_WITH_AT.split(rest)[0].rpartition("@")[0]
    place = rest.removeprefix(f"{login}@")
    user, colon, password = login.partition(":")
    is_doubtful = "/" in user or "://" in rest or re.search(r"\?\w+=", login)
    if is_doubtful or "#" in place or _is_garbled(rest):
        raise ImproperlyConfigured(
            f"{name} is unclear. Percent-encode its password (% is %25, ? is %3F), "
            "and any @ or # after its host."
        )
    login = f"{quote(user, safe='%')}{colon}{quote(password, safe='%')}@" if login else ""
    return f"{scheme}://{login}{place}"


def _is_garbled(encoded: str) -> bool:
    return bool({"\0", "\N{REPLACEMENT CHARACTER}"} & set(unquote(encoded)))


def _options(url: str) -> dict[str, str]:
    return dict(parse_qsl(urlsplit(url).query))


def _sqlite(url: str) -> dict[str, Any]:
    """django-environ drops a name that follows two slashes, and then keeps the site in memory."""
    parts = urlsplit(url)
    if parts.netloc or Path(unquote(parts.path)).name in ("", ":memory:"):
        raise ImproperlyConfigured(
            "DATABASE_URL must name SQLite's file, as sqlite:////srv/site.db does. "
            "With three slashes, the path starts from the current folder."
        )
    return dict(Env.db_url_config(url))


def _postgresql(url: str) -> dict[str, Any]:
    parts = urlsplit(url)
    # With no path, django-environ would encode the password a second time.
    config: dict[str, Any] = Env.db_url_config(url if parts.path else url.replace("?", "/?", 1))
    options = config.get("OPTIONS", {})
    if not (config["NAME"] or "service" in options):
        raise ValueError
    try:
        make_dsn(**{name: options[name] for name in options.keys() - _DJANGOS_OPTIONS})
    except ProgrammingError:
        raise ImproperlyConfigured("DATABASE_URL has an option that PostgreSQL lacks.") from None
    return config | {"ENGINE": "narrator.postgresql", "HOST": unquote(config["HOST"])}
