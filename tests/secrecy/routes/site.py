"""The pages that belong to no one game, and a game's own."""

from django.urls import reverse

from island import store
from island.models import Day

DAYS = (1, 2)
LINK = "for-ana"
PERSONAL_CODE = "b" * 32
QUESTIONS = {"kind1": "been", "at1": "C1", "kind2": "clue", "at2": "C3", "kind3": "stop"}
ANSWERS = {"q0-answer1": "no", "q0-answer2": "unknown", "q0-answer3": "A1"}
# Through each twin's unseen secrets and its lived-in station, and by a passage that is unknown.
WALKS = ("B2, B3, C3, D3, E2, investigate", "C1, D1, take crawl", "B2, C2, D3, E4, F4, G4, H4, H3")

SITE = {
    "games": [],
    "rules": [],
    "practice": [],
    "account": [],
    "account-send-link": [{"send": "1"}],
    "personal-link": [{"code": "0" * 32, "open": "1"}, {"code": PERSONAL_CODE}],
    "healthz": [],
    "admin-redirect": [],
}
GAME = {
    "game": [],
    "cast": [],
    "game-rules": [],
    "dossier": [],
    "notebook": [{"note": "Hmm"}],
    "link-account": [{"move": "1"}],
    "link-inbox": [{"read": "all"}],
    "your-link": [{"do": "address", "address": "new@example.org"}, {"do": "close"}],
    "join": [{"choice1": "Cy"}],
    "team": [{"item": "antidote"}, {"captain": "cy"}],
}
DAY = {
    "bulletin": [],
    "results": [],
    "itinerary": [{"route": WALKS[0]}, {"tail": "Cy"}, {"tail": "Fay"}],
    "receipt": [],
    "draft": [{"route": "B1"}, {"route": WALKS[1], "use_draft": "on", "course": "1"}],
    "reading": [*({"route": walk} for walk in WALKS), {"route": "H3", "choice": "crawl"}],
    "questions": [{"target": "Dee", **QUESTIONS}, {"target": "Fay", **QUESTIONS}, {"withdraw": 1}],
    "powers": [{"use": "roadblock", "roadblock-at": "B2"}, {"use": "second-lie"}, {"withdraw": 1}],
    "answers": [{"asker": "Dee", **ANSWERS}, {"asker": "Fay", **ANSWERS}],
    "choice": [
        {"fork": "tunnel", "choice": "crawl"},
        {"fork": "cave", "choice": "dig"},
        {"route": "B2, B3"},
    ],
    "accusation": [{"names": "Cy", "sure": "on"}, {"names": "Dee", "sure": "on"}],
    "carry-on": [{"go": "1"}],
}


def _site(name, posts):
    return lambda game: [(reverse(name), posts)]


def _game(name, posts):
    return lambda game: [(reverse(name, args=[game.slug]), posts)]


def _day(name, posts):
    """A day that is yet to come, or is done with, gets only the first of the posts."""

    def requests(game):
        live = game.days.filter(status__in=(*Day.UNDER_WAY, Day.Status.PUBLISHED))
        numbers = set(live.values_list("number", flat=True))
        return [
            (reverse(name, args=[game.slug, day]), posts if day in numbers else posts[:1])
            for day in DAYS
        ]

    return requests


ROUTES = {
    **{name: _site(name, posts) for name, posts in SITE.items()},
    **{name: _game(name, posts) for name, posts in GAME.items()},
    **{name: _day(name, posts) for name, posts in DAY.items()},
    "bulletin-picture": _day("bulletin-picture", []),
    "terrain": lambda game: [(reverse("terrain", args=[store.terrain_of(game)]), [])],
    "sign-in-link": lambda game: [
        (reverse("sign-in-link", args=[LINK]), []),
        (reverse("sign-in-link", args=["guess"]), [{"take": "1"}]),
    ],
}
