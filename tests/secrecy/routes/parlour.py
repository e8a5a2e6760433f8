"""The parlour holds none of the island's secrets. Its own twins are in tests/parlour/."""

from django.urls import reverse

CODE = "0123456789abcdef"
SITE = {"lobby": [{"board": "none"}], "computers": [], "league": [], "rules": []}
TABLE = {
    "table": [],
    "poll": [],
    "here": [{}],
    "seat": [{"do": "start"}],
    "move": [{"do": "shake"}],
    "why": [],
    "record": [],
}


def _route(name, posts, *args):
    return lambda game: [(reverse(f"parlour:{name}", args=args), posts)]


ROUTES = {
    **{f"parlour:{name}": _route(name, posts) for name, posts in SITE.items()},
    **{f"parlour:{name}": _route(name, posts, CODE) for name, posts in TABLE.items()},
}
