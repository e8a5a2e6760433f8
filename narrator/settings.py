"""Every setting that a host may change comes from the environment: see docs/hosting.md."""

import re
from pathlib import Path
from typing import Any

import django_stubs_ext
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from narrator import environment
from narrator.paths import RESOURCES, data_folder
from narrator.secret_key import secret_key

django_stubs_ext.monkeypatch()

DATA = data_folder()
try:
    DATA.mkdir(mode=0o700, parents=True, exist_ok=True)
    SECRET_KEY = environment.text("SECRET_KEY") or secret_key(DATA)
except OSError as error:
    raise ImproperlyConfigured(
        f"Cannot keep data in {DATA}: {error.strerror}. Set NARRATOR_DATA to a folder of your own."
    ) from error

DEBUG = environment.flag("NARRATOR_DEBUG")

SITE_NAME = environment.site_name()
SIGN_UPS = environment.choice("NARRATOR_SIGN_UPS", "open", "invitation", "closed")

SITE_URL = environment.site_url()
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if SITE_URL:
    ALLOWED_HOSTS.append(re.sub(r"^https?://|:\d+$", "", SITE_URL))
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
BEHIND_HTTPS = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SITE_URL.startswith("https:")
if BEHIND_HTTPS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    ALLAUTH_TRUSTED_PROXY_COUNT = 1
    SECURE_SSL_REDIRECT = environment.flag("NARRATOR_FORCE_HTTPS")
    SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60 if SECURE_SSL_REDIRECT else 0
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
# These would bind other names in the host's domain to HTTPS, which is not this site's to decide.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
NINJA_NUM_PROXIES = int(BEHIND_HTTPS)
LARGEST_REQUEST = 8_000_000  # bytes

INSTALLED_APPS = [
    "narrator.accounts",
    "narrator.desk.apps.DeskConfig",
    "narrator.desk.apps.TablesConfig",
    "narrator.delivery",
    "narrator.outlets",
    "narrator.discourse",
    "narrator.discord",
    "narrator.push",
    "narrator.tokens",
    "narrator.workshop",
    "narrator.lab",
    "narrator.sso",
    "narrator.club",
    "narrator.front",
    "narrator",
    "theatre.finale",
    "theatre",
    "itineraries",
    "island",
    "parlour",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "crispy_forms",
    "crispy_bootstrap5",
    "django_htmx",
    "ninja",
]
MIDDLEWARE = [
    "itineraries.arrival.stamp_arrival",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "narrator.limits.refuse_large_requests",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "narrator.accounts.origin.remember_origin",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "narrator.sso.middleware.SignInMiddleware",
    "narrator.accounts.quoted_links.strike_out_codes",
    "narrator.limits.keep_out_nulls",
    "narrator.accounts.wallet.GuestMiddleware",
]
ROOT_URLCONF = "narrator.urls"
WSGI_APPLICATION = "narrator.wsgi.application"
TEMPLATES: list[dict[str, Any]] = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [RESOURCES / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

LOCK_TIMEOUT_SECONDS = 20
# A deadline is acted on this long after it passes. That is longer than a request can wait for the
# game's lock, so whatever arrived in time has been stored by then (K3).
GRACE_SECONDS = 30
# How often pages and jobs say that they are up. Days stop if the pages are silent for a grace.
HEARTBEAT_SECONDS = 10
_database = environment.database() or {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA / "narrator.sqlite3",
}
_options = _database.setdefault("OPTIONS", {})
if _database["ENGINE"].endswith("sqlite3"):
    # SQLite has no row locks. IMMEDIATE makes each transaction take the one write lock up front.
    _options.update(
        transaction_mode="IMMEDIATE",
        timeout=LOCK_TIMEOUT_SECONDS,
        init_command="PRAGMA journal_mode=WAL",
    )
else:
    _options.setdefault("connect_timeout", 10)
DATABASES = {"default": {**_database, "CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# In the database, so that every process shares one count of failed sign-ins.
CACHES = {"default": {"BACKEND": "narrator.cache.LastingCache", "LOCATION": "cache"}}

DISCORD = environment.discord()
DISCORD_API = "https://discord.com/api/v10"
PUSH_CONTACT = environment.push_contact()  # with none, nothing is pushed
PUSH_HOSTS = environment.hosts("NARRATOR_PUSH_HOSTS")  # besides the browsers' own services

DAILY_BACKUPS = environment.number("NARRATOR_DAILY_BACKUPS")  # how many are kept
BACKUP_FOLDER = Path(environment.text("NARRATOR_BACKUP_FOLDER") or DATA / "backups").expanduser()

TICK_SECONDS = 2
REDIS_URL = environment.redis_url()
CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
CELERY_TASK_ALWAYS_EAGER = not REDIS_URL
CELERY_TASK_IGNORE_RESULT = True
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_timeout": 5, "socket_connect_timeout": 5}
# Beat has nothing to remember, and its default schedule file is not safe for two beats to share.
CELERY_BEAT_SCHEDULER = "narrator.beat:Scheduler"
# Without Redis each of these has a thread, so that slow mail never holds up a deadline.
CELERY_BEAT_SCHEDULE: dict[str, dict[str, Any]] = {
    name: {"task": task, "schedule": TICK_SECONDS, "options": {"expires": 30}}
    for name, task in {
        "tick": "itineraries.tasks.tick",
        "theatre": "theatre.tasks.sweep",
        "delivery": "narrator.delivery.tasks.sweep",
        "outlets": "narrator.outlets.tasks.sweep",
        "discourse": "narrator.discourse.tasks.sweep",
        "discord": DISCORD and "narrator.discord.tasks.sweep",
        "push": PUSH_CONTACT and "narrator.push.tasks.sweep",
        "lab": "narrator.lab.tasks.sweep",
        "parlour": "parlour.tasks.sweep",
        "backup": DAILY_BACKUPS and "narrator.club.tasks.back_up_daily",
    }.items()
    if task
}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "games"
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "optional"  # for playing: mail goes only to a confirmed address
# Any number of accounts may give an address, so no form says who has. Only one can confirm it.
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_RATE_LIMITS = {"confirm_email": None}  # the adapter counts these, for each account apart
ACCOUNT_FORMS = {"reset_password": "narrator.accounts.forms.ResetPasswordForm"}
ACCOUNT_CHANGE_EMAIL = True  # one address, which a new one replaces once it is confirmed
ACCOUNT_EMAIL_CONFIRMATION_AUTHENTICATED_REDIRECT_URL = "mail-preferences"
ACCOUNT_SESSION_REMEMBER = True
SOCIALACCOUNT_PROVIDERS = environment.sign_ins()
SOCIALACCOUNT_ADAPTER = "narrator.sso.adapter.Adapter"
SOCIALACCOUNT_AUTO_SIGNUP = False  # a newcomer chooses their name, and is asked for an address
SESSION_COOKIE_AGE = 60 * 24 * 60 * 60  # longer than a game, so none expires over a typed order

# With no mail server, password reset links are printed in the server's own log.
EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
_mail = environment.mail()
globals().update(_mail)
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.sender() or "narrator@localhost"
SENDS_MAIL = bool(_mail)

TRANSPORTS = [
    "narrator.delivery.transports.mail.MailTransport",
    "narrator.discourse.transport.DiscourseTransport",
    "narrator.discord.transport.DiscordTransport",
    "narrator.push.transport.PushTransport",
]

# The only hosts that bulletins may be posted to, and that a Discourse bot may be on.
OUTLET_HOSTS = environment.hosts("NARRATOR_OUTLET_HOSTS")
ACCOUNT_ADAPTER = "narrator.delivery.adapter.Adapter"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # so that there is no collectstatic step to forget

LANGUAGE_CODE = "en-gb"
TIME_ZONE = "UTC"
CRISPY_ALLOWED_TEMPLATE_PACKS = CRISPY_TEMPLATE_PACK = "bootstrap5"


LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"timed": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "timed"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django.request": {"level": "ERROR"}, "waitress.queue": {"level": "ERROR"}},
}
