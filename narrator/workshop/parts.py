"""The three lists in a draft: its cast, places and secrets."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from island.checking.findings import some_of
from island.checking.prose import PROSE
from island.files.fields import fold
from island.files.scenario_schema import NAMING
from island.locking import RefusedError
from narrator.workshop.draft import (
    Draft,
    Entry,
    entries_in,
    name_of,
    names_in,
    relocate,
    squares_of,
    things_at,
)
from narrator.workshop.editing import StaleError
from narrator.workshop.forms.base import PartForm, tidy
from narrator.workshop.forms.parts import PlaceForm, RoleForm
from narrator.workshop.forms.secrets import SecretForm


@dataclass(frozen=True)
class Part:
    key: str
    title: str
    noun: str
    form: type[PartForm]
    identity: str  # the key that finds an entry again, if another tab has moved it up the list
    follow: Callable[[Draft, Entry, Entry], str] = lambda draft, was, now: ""

    def save(self, draft: Draft, number: int | None, form: PartForm) -> str:
        entries, shown = draft.setdefault(self.key, []), form.cleaned_data["shown"]
        if shown is None:
            return self._add(entries, form.typed())
        if (found := self._find(entries, number, shown)) is None:
            form.remember(None)
            gone = f"Another tab has removed or renamed {name_of(shown)}."
            raise StaleError(f"{gone} Save again to add this as a new {self.noun}.")
        was = dict(entries[found])
        form.merge_into(entries[found])
        return f"Edited {name_of(entries[found])}.{self.follow(draft, was, entries[found])}"

    def remove(self, draft: Draft, number: int | None, form: PartForm) -> str:
        entries, shown = draft.get(self.key, []), form.cleaned_data.get("shown") or {}
        found = self._find(entries, number, shown)
        if found is None or tidy(form.section, entries[found]) != shown:
            raise StaleError(f"Another tab has changed {name_of(shown)}. Open the page again.")
        return f"Removed {name_of(entries.pop(found))}."

    def _add(self, entries: list[Entry], entry: Entry) -> str:
        """Going back to a form that was saved, and saving it again, adds nothing."""
        held = [tidy(self.form.section, each) for each in entries]
        if _without_ids(entry) in map(_without_ids, held):
            return ""
        if (heading := _heading(entry)) and heading in map(_heading, held):
            other = "name or square" if entry.get("at") else "name"
            raise RefusedError(
                f"There is already a {self.noun} called “{name_of(entry)}”. "
                f"Edit that one, or give this another {other}."
            )
        entries.append(entry)
        return f"Added {name_of(entry)}."

    def _find(self, entries: list[Entry], number: int | None, shown: Entry) -> int | None:
        wanted = shown.get(self.identity)
        same = [n for n, entry in enumerate(entries) if entry.get(self.identity) == wanted]
        return number if number in same else next(iter(same), None)


def _without_ids(entry: Entry) -> Entry:
    """A secret and its options are given new ones each time that they are sent."""
    return entry | {"id": "", "options": [each | {"id": ""} for each in entry.get("options", ())]}


def _heading(entry: Entry) -> tuple[str, object] | None:
    name = entry.get("name") or entry.get("title")
    return (name, entry.get("at")) if name else None


def _rename(draft: Draft, was: Entry, now: Entry) -> str:
    """Whatever named a character still does, unless it may mean their namesake."""
    old = fold(was.get("name", ""))
    if old and old not in map(fold, names_in(draft)):
        for entry in entries_in(draft):
            for key in ("victim", "murderer", *NAMING):
                if fold(entry.get(key, "")) == old:
                    entry[key] = now["name"]
    return _old_name_left(draft, was, now)


def _old_name_left(draft: Draft, was: Entry, now: Entry) -> str:
    """Prose is not rewritten, since a name such as Sun or Well is a word too."""
    if not (old := was.get("name")) or fold(old) == fold(now["name"]):
        return ""
    naming = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)")
    texts = [
        f"the {key}" if entry is draft else f"{name_of(entry)} ({key.replace('_', ' ')})"
        for entry in entries_in(draft)
        for key, text in entry.items()
        if key in PROSE
        and naming.search(text.replace(now["name"], "") if old in now["name"] else text)
    ]
    return f" “{old}” is still written in {some_of(texts)}." if texts else ""


def _carry(draft: Draft, was: Entry, now: Entry) -> str:
    """All that was on a place's square goes with it, as under the painter's Move."""
    old, new, said = was.get("at"), now.get("at"), _old_name_left(draft, was, now)
    is_left = old and new and all(place.get("at") != old for place in draft["places"])
    if is_left and (things := things_at(draft, squares_of(old))):
        relocate(draft, lambda at: now["at"] if at == old else at)
        return f" Moved {some_of(things)} with it.{said}"
    return said


PARTS = {
    part.key: part
    for part in (
        Part("cast", "Cast and clues", "character", RoleForm, "name", _rename),
        Part("places", "Places", "place", PlaceForm, "name", _carry),
        Part("secrets", "Secrets", "secret", SecretForm, "id"),
    )
}
