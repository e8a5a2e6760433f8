"""Who asks for which routes."""

import re

from tests.secrecy.crawl import route_names
from tests.secrecy.routes import api
from tests.secrecy.world import ON_A_LINK

PLAYERS = ("innocent", "tailed", "written out")
RIVAL = "another game's narrator"

_OF_A_GUEST = re.compile("(personal|your)-link|link-")
_OUTSIDE_GAMES = re.compile(
    "account|parlour:|admin:(workshop_|lab_run_(?!history))"
    "|(rules|admin-redirect|mail-preferences|unsubscribe|discord|manifest|app-icon|service-worker)$"
    "|(logo|invitation|own-data|host-people|host-invitations)$|socialaccount_|\\w+_(login|callback)$"
    "|api-|api:(openapi|api-root)"
)
_FOR_THE_PUBLIC, _FOR_A_NARRATOR = (
    {f"api:{name}" for name in names} for names in (api.PUBLIC, api.NARRATORS)
)


def is_outside_games(route, kind):
    """These read nothing of any game, so no stage can matter. test_crawl.py holds them to it."""
    is_shut = route.startswith(("admin:", "host")) and kind != RIVAL
    return bool(_OUTSIDE_GAMES.match(route)) or is_shut


def _has_the_token(route, kind):
    """A token opens one side of the API, and the public side takes none."""
    if route in _FOR_THE_PUBLIC:
        return kind in ("visitor", "innocent")
    if route in _FOR_A_NARRATOR:
        return kind in (RIVAL, "innocent")
    return not route.startswith("api:") or kind not in (RIVAL, "visitor")


def routes_of_each(world):
    """A guest's own pages are asked for by the guest, and by one player to whom they are shut."""
    return {
        kind: [
            route
            for route in route_names()
            if not is_outside_games(route, kind)
            and _has_the_token(route, kind)
            and (kind in (ON_A_LINK, "innocent") or not _OF_A_GUEST.match(route))
        ]
        for kind in world.viewers
    }
