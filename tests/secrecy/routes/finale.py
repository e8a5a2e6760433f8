from django.urls import reverse


def page(name, *args):
    return lambda game: [(reverse(name, args=[game.slug, *args]), [])]


ROUTES = {name: page(name) for name in ("cut", "fair-play", "game-file", "finale")}
ROUTES["cut-day"] = page("cut-day", 1)
