from django.urls import reverse

from island.models import PersonalLink
from narrator.delivery import guests
from narrator.delivery.preferences import token_for

ROUTES = {
    "inbox": lambda game: [(reverse("inbox"), [{"read": "all"}])],
    "mail-preferences": lambda game: [(reverse("mail-preferences"), [{"kinds": "fork"}])],
    "unsubscribe": lambda game: [
        (reverse("unsubscribe", args=[token]), [{"List-Unsubscribe": "One-Click"}])
        for token in ("1.guess", token_for(game.narrators.get()))
    ],
    "link-confirm": lambda game: [
        (reverse("link-confirm", args=[game.slug, guests.token_for(link)]), [{"confirm": "1"}])
        for link in PersonalLink.objects.filter(character__game=game)
    ],
    "deadlines-feed": lambda game: [(reverse("deadlines-feed", args=[game.slug]), [])],
    "bulletins-feed": lambda game: [(reverse("bulletins-feed", args=[game.slug]), [])],
}
