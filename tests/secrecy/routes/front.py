from django.urls import reverse

# The murderer of one twin, a player who is replaced, and an account with no part.
NAMES = ("cy", "fay", "redshirt")


def site(name, *posts):
    return lambda game: [(reverse(name), list(posts))]


ROUTES = {
    "all-games": site("all-games"),
    "archive": site("archive"),
    "own-record": site("own-record", {"record": "hide"}),
    "record": lambda game: [(reverse("record", args=[name]), []) for name in NAMES],
    "prediction": lambda game: [(reverse("prediction", args=[game.slug]), [{"names": "Cy"}])],
}
