"""The pages that Django's admin and allauth make, which are known by the shape of their names."""

import re

from django.apps import apps
from django.contrib import admin
from django.urls import reverse

from island.models import Stuff

ARGUMENTS = {
    "account_confirm_email": [["x"]],
    "account_reset_password_from_key": [["1", "x"]],
    "admin:app_list": [["island"], ["itineraries"]],
}
QUERIES = {
    "admin:autocomplete": "?app_label=island&model_name=clue&field_name=clears",
    "admin:island_clue_changelist": "?clears__game__id__exact=1",
    "admin:island_day_changelist": "?status__exact=waiting",
    "admin:island_day_enter": "?who=Cy",
    "admin:itineraries_itinerary_changelist": "?tail=Ben",
}
POSTS = {
    "admin:island_game_ending": {"do": "abandon", "sure": "on", "reason": "A coup."},
    "admin:island_game_incoming": {"do": "read", "pasted": "Cy: Tail Dee"},
    "admin:island_game_victim": {"do": "cast-victim", "who": "rival"},
    "admin:island_game_look": {"as": "Cy"},
    "admin:island_game_narrators": {"do": "remove", "who": "narrator", "reason": "A coup."},
}
ON_A_ROW = re.compile("admin:(island|itineraries)_([a-z]+)_(?!add$|changelist$)")
STUFF = 10**6


def requests_for(name, game):
    if row := ON_A_ROW.match(name):
        url = reverse(name, args=[_row(apps.get_model(*row.groups()), game)])
        return [(url + QUERIES.get(name, ""), [POSTS.get(name, {"do": "publish"})])]
    urls = [reverse(name, args=args) for args in ARGUMENTS.get(name, [[]])]
    return [(url, []) for url in urls + [url + QUERIES[name] for url in urls if name in QUERIES]]


def _row(model, game):
    """The id of the game's first such row, made or to come. Stuff is remade, so is given an id."""
    scope = {admin.site.get_model_admin(model).narrators_path: game.narrators.get()}
    ids = model.objects.filter(**scope).order_by("pk").values_list("pk", flat=True)
    if model is Stuff:
        Stuff.objects.filter(pk=ids.last()).update(id=STUFF)
        return STUFF
    return ids.first() or model.objects.count() + 1
