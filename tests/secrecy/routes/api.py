"""The API. Each viewer's client has a token: a player's, or a narrator's for their own game."""

from django.urls import get_resolver, reverse

from island.models import Day
from tests.secrecy.routes.site import DAYS, WALKS

ASKED = [{"kind": "been", "at": "C1"}, {"kind": "clue", "at": "C3"}, {"kind": "stop"}]
DECISIONS = [
    {"kind": "route", "route": WALKS[0]},
    {"kind": "tail", "target": "Fay"},
    {"kind": "ask", "target": "Fay", "questions": ASKED},
    {"kind": "withdraw"},
    {"kind": "answer", "asker": "Dee", "answers": ["no", "unknown", "A1"]},
    {"kind": "choose", "fork": "cave", "option": "dig"},
    {"kind": "choose", "fork": "tunnel", "option": "crawl"},
    {"kind": "propose", "route": "B2, B3"},
    {"kind": "agree", "lead": "Cy", "route": "B2, B3, C3, investigate, D2"},
    {"kind": "decline"},
    {"kind": "power", "use": "roadblock", "at": "B2"},
    {"kind": "accuse", "name": "Dee"},
]

PUBLIC = {name: [] for name in ("games", "game", "cast", "map", "bulletins", "bulletin")}
PLAYERS = {
    **{name: [] for name in ("me", "my_games", "inbox", "my_game", "my_map", "results")},
    **{name: [] for name in ("what_i_know", "what_i_owe")},
    "check_a_route": [*({"route": walk} for walk in WALKS), {"route": "H3", "option": "crawl"}],
    "decide": [{"decision": decision} for decision in DECISIONS],
    "write": [
        {"text": "Tail Cy"},
        {"text": "B1\nUse roadblock: B2"},
        {"text": "I accuse Cy", "confirm": "Accuse Cy"},
    ],
    "choose_an_item": [{"item": "camouflage"}],
    "vote": [{"name": "Cy"}],
    "start_practice": [{"scenario": "none"}],
    "advance": [{}],
}
NARRATORS = {
    **{name: [] for name in ("desk", "who_owes_what", "queue")},
    "enter_a_message": [{"character": "Cy", "text": "B1", "sent_at": "2027-01-29T15:00:00Z"}],
    "say_how_far_messages_are_read": [{"to": "2028-01-01T00:00:00Z"}],
    "mark_as_sent": [{"character": None, "token": "guess"}],
}
OTHERS = {name: [] for name in ("openapi-json", "openapi-view", "api-root")}


def _requests(name, posts):
    """As on the site, a day that is yet to come or is done with gets only the first post."""

    def requests(game):
        [(_, wanted)] = get_resolver().namespace_dict["api"][1].reverse_dict[name][0]
        args = [game.slug] * ("game" in wanted)
        if "day" not in wanted:
            return [(reverse(f"api:{name}", args=args), posts)]
        live = game.days.filter(status__in=(*Day.UNDER_WAY, Day.Status.PUBLISHED))
        numbers = set(live.values_list("number", flat=True))
        return [
            (reverse(f"api:{name}", args=[*args, day]), posts if day in numbers else posts[:1])
            for day in DAYS
        ]

    return requests


ROUTES = {
    **{
        f"api:{name}": _requests(name, posts)
        for name, posts in (PUBLIC | PLAYERS | NARRATORS | OTHERS).items()
    },
    "api-home": lambda game: [(reverse("api-home"), [])],
    "api-missing": lambda game: [("/api/v2/", [])],
}
