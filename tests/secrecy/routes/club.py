"""The host's pages, one's own data, and signing in. The rival narrator is the site's host."""

from django.urls import reverse

from narrator.accounts.models import User

PLAIN = (
    *("logo", "host-people", "own-data", "own-data-file", "delete-account"),
    *("socialaccount_connections", "socialaccount_signup"),
    *("socialaccount_login_cancelled", "socialaccount_login_error"),
    *(
        f"{way}_{step}"
        for way in ("discord", "discourse", "openid_connect")
        for step in ("login", "callback")
    ),
)


def _page(name, *posts):
    return lambda game: [(reverse(name), posts)]


def _people(game):
    """One who is the murderer in one twin alone, and the game's narrator."""
    return [
        (reverse("host-person", args=[user.pk]), [{"do": "ban"}])
        for user in User.objects.filter(username__in=["cy", "narrator"]).order_by("pk")
    ]


ROUTES = {
    **{name: _page(name) for name in PLAIN},
    "host": _page("host", {"do": "hand-over", "game": 1, "narrator": "rival"}),
    "host-invitations": _page("host-invitations", {"withdraw": "x"}),
    "host-person": _people,
    "invitation": lambda game: [(reverse("invitation", args=["guess"]), [])],
    "link-data": lambda game: [(reverse("link-data", args=[game.slug]), [])],
}
