"""Narrators who find a mistake in some results need to know who has already seen it."""

from typing import Any
from uuid import UUID

from island.models import Character, Day, Sighting


def note(character: Character, user: Any, number: int, page: str) -> None:
    out = Day.objects.filter(game=character.game_id, number=number, status__in=Day.OUT)
    revision = out.values_list("resolution", flat=True).first()
    # Asked first, so that reading a page again takes no write lock.
    if not Sighting.objects.filter(revision=revision, user=user, page=page).exists():
        note_revision(character, user, revision, page)


def note_revision(character: Character, user: Any, revision: UUID | None, page: str) -> None:
    if revision:
        seen = Sighting(revision_id=revision, character=character, user=user, page=page)
        Sighting.objects.bulk_create([seen], ignore_conflicts=True)
