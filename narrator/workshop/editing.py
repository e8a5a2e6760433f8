"""Every write to a manuscript: made under its lock, whole or not at all, and open to undoing."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

from django.db import transaction

from island.locking import RefusedError
from narrator.workshop.draft import Draft, said
from narrator.workshop.models import Change, Manuscript

MOST_CHANGES = 200
MOST_BYTES = 2_000_000  # so that its file is well within what can be imported


class StaleError(RefusedError):
    """The page that asked had not seen a change made elsewhere."""


def create(author: Any, draft: Draft) -> Manuscript:
    check_storable(draft)
    return Manuscript.objects.create(author=author, content=draft)


def edit(manuscript: Manuscript, change: Callable[[Draft], str]) -> str:
    """`change` alters the latest draft in place, and says what it did. "" if nothing changed."""
    with _locked(manuscript):
        before, draft = said(manuscript.content), deepcopy(manuscript.content)
        what = change(draft)
        draft = said(draft)
        other = {
            part: before.get(part) for part in before | draft if before.get(part) != draft.get(part)
        }
        if not other:
            return ""
        check_storable(draft)
        manuscript.changes.filter(undone=True).delete()
        manuscript.changes.create(what=what, other=other)
        forgotten = list(manuscript.changes.reverse().values_list("pk", flat=True)[MOST_CHANGES:])
        manuscript.changes.filter(pk__in=forgotten).delete()
        _write(manuscript, draft)
    return what


def to_undo(manuscript: Manuscript) -> Change | None:
    return manuscript.changes.filter(undone=False).last()


def to_redo(manuscript: Manuscript) -> Change | None:
    return manuscript.changes.filter(undone=True).first()


def retrace(manuscript: Manuscript, seen_version: str, *, back: bool) -> str:
    """Undo the latest change, or redo the next."""
    with _locked(manuscript):
        if seen_version != str(manuscript.version):
            raise StaleError("The scenario has changed in another tab. Look, and then try again.")
        change = to_undo(manuscript) if back else to_redo(manuscript)
        if change is None:
            raise RefusedError(f"There is nothing to {'undo' if back else 'redo'}.")
        draft = manuscript.content | change.other
        change.other = {part: manuscript.content.get(part) for part in change.other}
        change.undone = back
        change.save()
        _write(manuscript, {part: value for part, value in draft.items() if value is not None})
    return f"{'Undone' if back else 'Redone'}: {change}"


@contextmanager
def _locked(manuscript: Manuscript) -> Iterator[None]:
    with transaction.atomic():
        try:
            manuscript.refresh_from_db(from_queryset=Manuscript.objects.select_for_update())
        except Manuscript.DoesNotExist:
            raise RefusedError("This scenario has been deleted.") from None
        yield


def _write(manuscript: Manuscript, draft: Draft) -> None:
    manuscript.content = draft
    manuscript.version += 1
    manuscript.save()


def check_storable(draft: Draft) -> None:
    text = json.dumps(draft)
    if len(text) > MOST_BYTES:
        raise RefusedError(f"A scenario in the workshop can hold {MOST_BYTES // 10**6} MB at most.")
    if "\\u0000" in text.replace("\\\\", ""):  # which PostgreSQL cannot keep
        raise RefusedError("The text has a null character (U+0000) in it. Remove it.")
