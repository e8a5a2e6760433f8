"""A file is read whole and previewed, and nothing changes until that reading is confirmed."""

from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.core import signing
from django.http import HttpRequest, QueryDict

from island.files.document import parse_document
from island.files.drafts import draft_in
from island.files.errors import BrokenFileError
from island.files.scenario_schema import KEY
from island.files.text import MOST_BYTES
from island.locking import RefusedError
from island.sheets import Imported, read_cast, read_map
from island.sheets.colours import ColoursError, Painting
from itineraries.forms.base import TypedField
from narrator.workshop.charts import palette
from narrator.workshop.draft import Draft, board_of, digest, rules_of, said
from narrator.workshop.editing import StaleError, check_storable
from narrator.workshop.losses import losses

_SHEETS = ".csv,.tsv,.txt,.xlsx"


class Import(forms.Form):
    """It takes a file, or else the `reading` of one that its preview carries."""

    name: str
    title: str
    explanation: str
    accept: str
    shown_on: str
    replaces: tuple[str, ...] = ()  # nothing named is everything
    imported: Imported
    painting: Painting | None = None  # a map whose colours must be asked about

    file = forms.FileField(label="File", required=False, allow_empty_file=True)
    pasted = TypedField(
        label="Or paste it", required=False, strip=False, widget=forms.Textarea({"rows": 3})
    )

    def __init__(self, request: HttpRequest, draft: Draft) -> None:
        mine = request.POST.get("do") == self.name
        data, files = (request.POST, request.FILES) if mine else (None, None)
        super().__init__(data, files, auto_id=f"{self.name}_%s", label_suffix="")
        self.fields["file"].widget.attrs["accept"] = self.accept
        self.draft = draft

    def read(self, data: bytes, name: str) -> Imported:
        raise NotImplementedError

    def put(self, draft: Draft) -> str:
        raise NotImplementedError

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        try:
            if reading := self.data.get("reading"):
                self._unseal(reading)
            else:
                self._read_upload()
            self._check_places(self.draft)
            check_storable(self.after(self.draft))
        except (BrokenFileError, RefusedError) as error:
            raise forms.ValidationError(str(error).splitlines()) from None
        return self.cleaned_data

    def _read_upload(self) -> None:
        file, pasted = self.cleaned_data["file"], self.cleaned_data["pasted"]
        if (file is None) != bool(pasted.strip()):
            raise forms.ValidationError("Either choose a file or paste the text.")
        try:
            if file is None:
                self.imported = self.read(pasted.encode(), "The pasted text")
            else:
                self.imported = self.read(file.read(MOST_BYTES + 1), file.name)
        except ColoursError as error:
            self.imported, self.painting = error.imported, error.painting

    def sealed(self) -> str:
        """The reading, signed, so that no more than was read can come back."""
        reading = [asdict(self.imported), self.painting and vars(self.painting)]
        return signing.dumps(reading, salt=self._salt(), compress=True)

    def _unseal(self, reading: str) -> None:
        try:
            imported, painting = signing.loads(reading, salt=self._salt())
        except signing.BadSignature:
            raise RefusedError("That preview is damaged. Choose the file again.") from None
        self.imported, self.painting = Imported(**imported), painting and Painting(**painting)

    def _salt(self) -> str:
        return f"workshop import of a {self.name}"

    def paint(self, terrains: dict[str, str]) -> None:
        """Settle the map, now that each colour has its terrain."""
        if self.painting:
            fields = {"map": self.painting.map(terrains)} | self.imported.fields
            self.imported, self.painting = replace(self.imported, fields=fields), None

    def after(self, draft: Draft) -> Draft:
        return self.imported.into(draft)

    def seen(self, draft: Draft) -> str:
        """A digest of all that a preview showed to be at stake."""
        replaced = [draft.get(part) for part in self.replaces] or draft
        return digest([replaced, losses(draft, self.after(draft))])

    def apply(self, draft: Draft) -> str:
        """Confirming twice finds nothing left to change."""
        self._check_places(draft)
        if self.data.get("seen") != self.seen(draft) and said(self.after(draft)) != said(draft):
            raise StaleError(f"Another tab has changed the {self.name} since the preview.")
        return self.put(draft)

    def _check_places(self, draft: Draft) -> None:
        places = {(place.get("at"), place.get("name")) for place in draft.get("places", ())}
        for at, name in self.imported.places:
            if (at, name) not in places:
                raise RefusedError(f"{name} is no longer at {at}. Choose the file again.")

    def _become(self, draft: Draft, new: Draft) -> None:
        draft.clear()
        draft.update(new)


class ColoursForm(forms.Form):
    """Which terrain each colour of a map is."""

    def __init__(self, data: QueryDict | None, painting: Painting, draft: Draft) -> None:
        super().__init__(data, label_suffix="")
        self.colours = {f"colour_{each.code[1:]}": each for each in painting.colours()}
        terrains = [(kind.value, swatch.name) for kind, swatch in palette(board_of(draft)).items()]
        choices = [("", "Choose a terrain"), *terrains]
        for number, (key, colour) in enumerate(self.colours.items(), 1):
            self.fields[key] = forms.ChoiceField(
                label=f"Colour {number}: {colour.name}",
                help_text=colour.where,
                choices=choices,
                initial=painting.hints.get(colour.code),
                error_messages={"required": "Choose a terrain."},
            )

    def terrains(self) -> dict[str, str]:
        return {colour.code: self.cleaned_data[key] for key, colour in self.colours.items()}


class MapImport(Import):
    name, title, accept, shown_on = "map", "Import a map", _SHEETS, "change"
    replaces = ("map", "cliffs")
    explanation = (
        f"A spreadsheet with a cell for each square, holding a terrain’s name or letter: {KEY}. "
        "A map in colours will do too. Thick borders replace the cliffs, and places stay put."
    )

    def read(self, data: bytes, name: str) -> Imported:
        return read_map(data, name)

    def put(self, draft: Draft) -> str:
        self._become(draft, self.after(draft))
        board = board_of(draft)
        return f"Imported a map of {board.width} by {board.height}."


class CastImport(Import):
    name, title, accept, shown_on = "cast", "Import a cast", _SHEETS, "cast"
    replaces = ("cast", "victim", "murderer")
    explanation = (
        "A spreadsheet with a row for each character, under headings such as Name, Tagline, "
        "Dossier, Traits, Secret, Alibi, Clue text and Guilty. It replaces the cast, but anyone "
        "who stays keeps what the sheet has no column for."
    )

    def read(self, data: bytes, name: str) -> Imported:
        return read_cast(data, name, self.draft.get("places", ()), rules_of(self.draft).gear)

    def put(self, draft: Draft) -> str:
        self._become(draft, self.after(draft))
        return f"Imported a cast of {len(draft['cast'])}."


class WholeImport(Import):
    name, title, shown_on = "scenario", "Import a whole scenario", "check"
    accept = ".yaml,.yml,.json,.txt"
    explanation = "A YAML or JSON file, such as an export. It replaces everything here."

    def read(self, data: bytes, name: str) -> Imported:
        document = parse_document(data, name)
        return Imported(draft_in(document), document.warnings)

    def after(self, draft: Draft) -> Draft:
        return dict(self.imported.fields)

    def put(self, draft: Draft) -> str:
        self._become(draft, self.after(draft))
        return "Imported the whole scenario."
