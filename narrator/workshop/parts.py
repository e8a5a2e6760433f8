"""The lists in a draft: its cast, places, secrets, evidence and scenes, and those of its rules."""

from collections.abc import Callable
from dataclasses import dataclass

from island.files.fields import fold
from island.files.references import PEOPLE
from island.locking import RefusedError
from island.rules.phrases import a_or_an
from island.rules.ruleset import STANDARD
from narrator.workshop import renaming
from narrator.workshop.draft import RULE_LISTS, Draft, Entry, name_of, names_in, rules_of
from narrator.workshop.editing import StaleError
from narrator.workshop.forms.base import PartForm, tidy
from narrator.workshop.forms.evidence import EvidenceForm, SceneForm
from narrator.workshop.forms.parts import PlaceForm, RoleForm
from narrator.workshop.forms.rules import DangerForm, ItemForm, PowerForm, TerrainForm
from narrator.workshop.forms.secrets import SecretForm


@dataclass(frozen=True)
class Part:
    key: str
    title: str
    noun: str
    form: type[PartForm]
    identity: str  # the key that finds an entry again, if another tab has moved it up the list
    follow: Callable[[Draft, Entry, Entry], str] = lambda draft, was, now: ""

    @property
    def page(self) -> str:
        """The one that lists it."""
        return "rules" if self.key in RULE_LISTS else self.key

    def is_standard(self, entry: Entry) -> bool:
        """Whether it changes something that every scenario has, with or without an entry."""
        is_item = self.key == "items" and entry.get("id") in STANDARD.item
        return is_item or (self.key in ("terrains", "dangers") and self.identity in entry)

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
        gone = entries.pop(found)
        done = "Put {} back to standard." if self.is_standard(gone) else "Removed {}."
        return f"{done.format(name_of(gone))}{self._left_behind(draft, gone)}"

    def _left_behind(self, draft: Draft, gone: Entry) -> str:
        held = gone.get(self.identity, "")
        if self.key == "cast" and fold(held) not in map(fold, names_in(draft)):
            return renaming.still_named(draft, PEOPLE, held)
        if self.key == "items" and held not in rules_of(draft).item:
            return renaming.still_named(draft, ("item",), held)
        return renaming.obstacle(draft, gone, {}) if self.key in ("terrains", "dangers") else ""

    def _add(self, entries: list[Entry], entry: Entry) -> str:
        """Going back to a form that was saved, and saving it again, adds nothing."""
        held = [tidy(self.form.section, each) for each in entries]
        is_secret = self.key == "secrets"
        if entry in held or (is_secret and _without_ids(entry) in map(_without_ids, held)):
            return ""
        if self.key in ("evidence", *RULE_LISTS):
            wanted = entry[self.identity]
            if fold(wanted) in (fold(each.get(self.identity, "")) for each in held):
                raise RefusedError(f"There is already {a_or_an(self.noun)} “{wanted}”. Edit that.")
        if (heading := _heading(entry)) and heading in map(_heading, held):
            other = "name or square" if entry.get("at") else "name"
            raise RefusedError(
                f"There is already {a_or_an(self.noun)} called “{name_of(entry)}”. "
                f"Edit that one, or give this another {other}."
            )
        entries.append(entry)
        return f"{'Edited' if self.is_standard(entry) else 'Added'} {name_of(entry)}."

    def _find(self, entries: list[Entry], number: int | None, shown: Entry) -> int | None:
        wanted = shown.get(self.identity)
        same = [n for n, entry in enumerate(entries) if entry.get(self.identity) == wanted]
        return number if number in same else next(iter(same), None)


def _without_ids(entry: Entry) -> Entry:
    """A secret and its options are given new ones each time that they are sent."""
    return entry | {"id": "", "options": [each | {"id": ""} for each in entry.get("options", ())]}


def _heading(entry: Entry) -> tuple[object, ...] | None:
    name = entry.get("name") or entry.get("title")
    return (name, *map(entry.get, ("at", "when", "who"))) if name else None


PARTS = {
    part.key: part
    for part in (
        Part("cast", "Cast and clues", "character", RoleForm, "name", renaming.character),
        Part("places", "Places", "place", PlaceForm, "name", renaming.place),
        Part("secrets", "Secrets", "secret", SecretForm, "id"),
        Part("evidence", "Evidence", "piece of evidence", EvidenceForm, "id"),
        Part("scenes", "Scenes", "scene", SceneForm, "title"),
        Part("terrains", "Rules", "terrain", TerrainForm, "letter", renaming.obstacle),
        Part("dangers", "Rules", "danger", DangerForm, "id", renaming.obstacle),
        Part("items", "Rules", "item", ItemForm, "id", renaming.item),
        Part("powers", "Rules", "power", PowerForm, "id"),
    )
}
