"""Narrators who find a mistake in some results need to know who has already seen it."""

from typing import Any

from island.models import Character, Day, Sighting


def note(character: Character, user: Any, number: int, page: str) -> None:
    out = Day.objects.filter(game=character.game_id, number=number, status__in=Day.OUT)
    if revision := out.values_list("resolution", flat=True).first():
        seen = {"revision_id": revision, "user": user, "page": page}
        Sighting.objects.get_or_create(**seen, defaults={"character": character})
