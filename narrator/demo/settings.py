from narrator.settings import *  # noqa: F403
from narrator.settings import TEMPLATES

ROOT_URLCONF = "narrator.demo.urls"
TEMPLATES[0]["OPTIONS"]["context_processors"].append("narrator.demo.views.demo_bar")
# Cookies ignore ports, so these must not be those of a real site on the same machine.
SESSION_COOKIE_NAME = "demo_sessionid"
CSRF_COOKIE_NAME = "demo_csrftoken"
