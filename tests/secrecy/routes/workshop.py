"""No game points at a manuscript. tests/narrator/workshop/ tries these pages on a real one."""

from uuid import UUID

from django.urls import reverse

LISTED = ("cast", "places", "secrets", "evidence", "scenes")
LISTS = (*LISTED, "terrains", "dangers", "items", "powers")
PAGES = ("change", "story", "rules", "world", "check", "files", "export", "history", "delete")
ARGUMENTS = {
    "changelist": [],
    **{page: [UUID(int=1)] for page in (*PAGES, *LISTED, *(f"{part}_new" for part in LISTS))},
    **{f"{part}_entry": [UUID(int=1), 0] for part in LISTS},
}


def _route(page, args):
    name = f"admin:workshop_manuscript_{page}"
    return name, lambda game: [(reverse(name, args=args), [])]


ROUTES = dict(_route(page, args) for page, args in ARGUMENTS.items())
