"""Each variable is read as its host meant it, or refused without being shown."""

import runpy
import string
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import kombu
import pytest
from django.core.exceptions import ImproperlyConfigured

from narrator import secret_key
from narrator.cautions import cautions
from narrator.paths import PACKAGE

URLS = {
    "DATABASE_URL": "postgres://user:{}@host:1234/site?sslmode=require",
    "REDIS_URL": "redis://user:{}@host:1234/0",
    "EMAIL_URL": "smtp+tls://user:{}@host:1234",
}


@pytest.fixture
def read(monkeypatch, tmp_path):
    """The settings that these variables make. Nothing is connected to."""

    def read(**variables):
        for name, value in {"NARRATOR_DATA": str(tmp_path), **variables}.items():
            monkeypatch.setenv(name, value)
        return runpy.run_path(str(PACKAGE / "settings.py"))

    return read


def login_in(found, name):
    if name == "DATABASE_URL":
        return [found["DATABASES"]["default"][key] for key in ("USER", "PASSWORD", "HOST", "PORT")]
    if name == "EMAIL_URL":
        return [found[f"EMAIL_{key}"] for key in ("HOST_USER", "HOST_PASSWORD", "HOST", "PORT")]
    broker = kombu.Connection(found["CELERY_BROKER_URL"])
    return [broker.userid, broker.password, broker.hostname, broker.port]


@pytest.mark.parametrize("name", URLS)
def test_a_password_may_hold_any_sign_plain_or_encoded(read, name):
    passwords = [f"12{sign}xyz" for sign in string.punctuation + " \t"]
    for password in [*passwords, "[::1]", "$HOME", "p@s/s?w#d", "100%"]:
        for typed in (password, quote(password, safe="")):
            found = read(**{name: URLS[name].format(typed)})
            assert login_in(found, name) == ["user", password, "host", 1234]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[
            (name, url.format(password))
            for name, url in URLS.items()
            for password in ("hush?a=hush", "hush%ff", "hush%00", "hush://", "hush\udcff")
        ],
        *[(name, url.format("hush").replace("@host:1234", "")) for name, url in URLS.items()],
        *[(name, url.format("hush").replace("host", "[host")) for name, url in URLS.items()],
        *[(name, url.format("hush").replace("1234", "99999")) for name, url in URLS.items()],
        *[(name, "$hush") for name in (*URLS, "NARRATOR_URL", "NARRATOR_DEBUG")],
        ("DATABASE_URL", "postgres://user:hush@host"),
        ("DATABASE_URL", "postgres://user:hush@host/site?pgbouncer=true"),
        ("DATABASE_URL", "postgres://user:hush@host/site#2"),
        ("DATABASE_URL", "sqlite://site.db"),
        ("DATABASE_URL", "sqlite://data/site.db"),
        ("DATABASE_URL", "sqlite:///"),
        ("DATABASE_URL", "sqlite:///:memory:"),
        ("REDIS_URL", "redis://"),
        ("REDIS_URL", "redis://host/hush"),
        ("REDIS_URL", "redis://host/0?password=hush"),
        ("REDIS_URL", "rediss://:hush@host/0?ssl_cert_reqs=no"),
        ("REDIS_URL", "rediss://:hush@host/0?ssl_ca_certs=missing.pem"),
        ("EMAIL_URL", "smtp://"),
        ("EMAIL_URL", "gmail://user:hush@host"),
        ("EMAIL_URL", "smtp://user:hush@host?tls=true"),
        ("EMAIL_URL", "smtps://user:hush@host?email_use_tls=1"),
        ("EMAIL_URL", "smtps://user:hushé@host"),
        ("EMAIL_FROM", "Games, Inc <games@example.org>"),
        ("NARRATOR_DEBUG", "ture"),
        ("NARRATOR_URL", "https://bücher.example"),
        ("NARRATOR_URL", "https://games.example.org:99999"),
        ("NARRATOR_URL", "https://.example.org"),
        ("SECRET_KEY", "hush\udcff"),
    ],
    ids=ascii,
)
def test_a_doubtful_value_is_refused_by_name_and_never_shown(read, name, value):
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        read(**{name: value})
    assert "hush" not in "".join(traceback.format_exception(refusal.value))


@pytest.mark.parametrize(
    ("url", "wanted"),
    [
        ("sqlite:////srv/a@b/site.db", {"NAME": "/srv/a@b/site.db"}),
        ("sqlite:///site.db", {"NAME": "site.db"}),
        ("postgresql:///site", {"NAME": "site", "HOST": ""}),
        ("postgres://u:p@[::1]:5/site", {"HOST": "::1", "PORT": 5}),
        ("postgres://u:p@a:1,b:2/site", {"HOST": "a,b", "PORT": "1,2"}),
        ("postgres://u:p@%2Frun%2Fpg/site", {"HOST": "/run/pg"}),
        ("postgres://u:p@//run/pg/site", {"HOST": "/run/pg", "NAME": "site"}),
        ("postgres://me@corp:pé@host/site", {"USER": "me@corp", "PASSWORD": "pé"}),
        ("postgres://u:p@host/site?application_name=a@b", {"HOST": "host", "PASSWORD": "p"}),
        ("postgres://u:p%40@host?service=site", {"PASSWORD": "p@"}),
    ],
)
def test_the_usual_forms_of_a_database_url(read, url, wanted):
    assert read(DATABASE_URL=url)["DATABASES"]["default"].items() >= wanted.items()


@pytest.mark.parametrize("url", ["redis://host", "redis+socket:///run/redis.sock?virtual_host=2"])
def test_the_usual_forms_of_a_redis_url(read, url):
    assert read(REDIS_URL=url)["CELERY_BROKER_URL"] == url


@pytest.mark.parametrize(
    ("url", "starttls", "from_the_start"),
    [
        ("smtp://host", False, False),
        ("smtp+tls://host", True, False),
        ("smtps://host", False, True),
        ("smtp+ssl://host", False, True),
        ("smtp://host?email_use_tls=True", True, False),
        ("smtp://host?email_use_ssl=False", False, False),
        ("consolemail://", False, False),
    ],
)
def test_each_kind_of_mail_server(read, url, starttls, from_the_start):
    found = read(EMAIL_URL=url)
    assert found.get("EMAIL_USE_TLS", False) is starttls
    assert found.get("EMAIL_USE_SSL", False) is from_the_start


def test_a_dollar_is_only_a_dollar(read):
    found = read(SECRET_KEY="$PATH", EMAIL_FROM="$ales@example.org")
    assert (found["SECRET_KEY"], found["DEFAULT_FROM_EMAIL"]) == ("$PATH", "$ales@example.org")


def test_an_empty_variable_is_not_set(read):
    found = read(**dict.fromkeys([*URLS, "EMAIL_FROM", "NARRATOR_DEBUG", "SECRET_KEY"], ""))
    assert found["DEFAULT_FROM_EMAIL"] == "narrator@localhost"
    assert not any(found[name] for name in ("DEBUG", "SENDS_MAIL", "REDIS_URL"))
    assert found["SECRET_KEY"]


@pytest.mark.parametrize(
    ("name", "value"),
    [("ID", ""), ("ID", "my app"), ("KEY", "s3cret"), ("TOKEN", "Bot s3cret"), ("TOKEN", "")],
)
def test_discord_needs_all_three_of_its_settings(read, name, value):
    good = {"ID": "1234", "KEY": "a1" * 32, "TOKEN": "s3cret.x-y_z"}
    assert (
        read(**{f"NARRATOR_DISCORD_{key}": each for key, each in good.items()})["DISCORD"] == good
    )
    with pytest.raises(ImproperlyConfigured, match=f"NARRATOR_DISCORD_{name} must") as refused:
        read(**{f"NARRATOR_DISCORD_{name}": value})
    assert "s3cret" not in str(refused.value)


def test_the_push_contact_is_a_mail_address(read):
    assert read(NARRATOR_PUSH_CONTACT="mailto:me@example.org")["PUSH_CONTACT"] == "me@example.org"
    with pytest.raises(ImproperlyConfigured, match="NARRATOR_PUSH_CONTACT must look like"):
        read(NARRATOR_PUSH_CONTACT="1")


def test_outlet_hosts_may_have_spaces_between(read):
    assert read(NARRATOR_OUTLET_HOSTS="a.org, b.org c.org,")["OUTLET_HOSTS"] == [
        "a.org",
        "b.org",
        "c.org",
    ]


@pytest.mark.parametrize(
    ("name", "value", "is_safe"),
    [
        ("REDIS_URL", "rediss://host/0", True),
        ("REDIS_URL", "rediss://host/0?ssl_cert_reqs=CERT_NONE", False),
        ("REDIS_URL", "rediss://host/0?ssl_check_hostname=false", False),
        ("EMAIL_URL", "smtps://user:password@host:465", True),
        ("EMAIL_URL", "smtps://user:password@host:587", False),
        ("EMAIL_URL", "smtp://user:password@localhost", True),
        ("EMAIL_URL", "smtp://user:password@host", False),
        ("NARRATOR_URL", "https://games.example.org", True),
        ("NARRATOR_URL", "http://games.example.org", False),
    ],
)
def test_the_host_is_told_of_what_is_unsafe(read, settings, name, value, is_safe):
    for key, setting in read(NARRATOR_FORCE_HTTPS="1", **{name: value}).items():
        if key.startswith(("EMAIL_", "CELERY_BROKER_URL", "SITE_URL")):
            setattr(settings, key, setting)
    assert [name in caution for caution in cautions()] == ([] if is_safe else [True])


def test_those_who_start_together_on_a_new_folder_share_one_key(tmp_path, monkeypatch):
    all_found_none, make = threading.Barrier(4), secret_key.secrets.token_urlsafe
    monkeypatch.setattr(
        secret_key.secrets, "token_urlsafe", lambda size: (all_found_none.wait(60), make(size))[1]
    )
    with ThreadPoolExecutor(4) as starters:
        keys = set(starters.map(secret_key.secret_key, [tmp_path] * 4))
    assert [{file.read_text()} for file in tmp_path.iterdir()] == [keys]


def test_an_empty_key_file_is_named(read, tmp_path):
    (tmp_path / "secret-key").touch()
    with pytest.raises(ImproperlyConfigured, match="secret-key is empty"):
        read(SECRET_KEY="")


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"SIGN_UPS": "invite"}, "must be open, invitation or closed"),
        ({"SITE_NAME": "x" * 61}, "60 characters at most"),
        ({"DAILY_BACKUPS": "yes"}, "must be a whole number"),
        ({"SIGN_IN_DISCORD_ID": "1"}, "also needs NARRATOR_SIGN_IN_DISCORD_SECRET"),
        (
            {"SIGN_IN_DISCOURSE_URL": "http://forum.example.org", "SIGN_IN_DISCOURSE_SECRET": "s"},
            "must look like https://",
        ),
    ],
)
def test_a_clubs_settings_are_refused_with_their_cause(read, variables, cause):
    with pytest.raises(ImproperlyConfigured, match=cause):
        read(**{f"NARRATOR_{name}": value for name, value in variables.items()})


def test_a_site_is_open_and_calls_nobody_unless_told(read):
    found = read()
    assert (found["SITE_NAME"], found["SIGN_UPS"]) == ("Narrator", "open")
    assert not found["SOCIALACCOUNT_PROVIDERS"]
    assert "backup" not in found["CELERY_BEAT_SCHEDULE"]
    found = read(NARRATOR_SIGN_UPS=" Closed ", NARRATOR_SITE_NAME="Café\n Noir")
    assert (found["SITE_NAME"], found["SIGN_UPS"]) == ("Café Noir", "closed")
