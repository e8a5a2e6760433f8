import re
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from openpyxl import Workbook

from island.files.load import load_scenario
from narrator.scenarios import shipped_scenarios
from narrator.workshop.draft import blank, names_in
from tests.factories import islet
from tests.table import words

SHELF = "admin:workshop_manuscript_changelist"


def workbook(*rows):
    book, saved = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return SimpleUploadedFile("sheet.xlsx", saved.getvalue())


@pytest.mark.parametrize("key", shipped_scenarios())
def test_a_copy_exports_as_a_file_that_the_commands_read(author, key, tmp_path):
    page = author.client.post(reverse(SHELF), {"copy": key}, follow=True)
    author.manuscript = page.context["manuscript"]
    (tmp_path / "copy.yaml").write_bytes(author.client.get(author.url("export")).content)
    original = shipped_scenarios()[key]
    copied = original.model_copy(update={"title": f"{original.title} (copy)"})
    assert load_scenario(tmp_path / "copy.yaml") == copied


def test_work_in_progress_comes_back_from_its_file(new_author):
    author = new_author(blank())
    author.open("cast_new").send(name="No", dossier="One: “two”\r\n\r\n  # three", tagline="null")
    author.open("secrets_new").send(title="007", delay="1.5", options__0__label="Öffnen")
    author.open("story").send(title='Île "noire"/1', days="3")
    file = author.client.get(author.url("export"))
    assert file["Content-Disposition"] == "attachment; filename*=utf-8''%C3%AEle-noire1.yaml"
    upload = {"do": "scenario", "file": SimpleUploadedFile("a.yaml", file.content)}
    page = author.client.post(reverse(SHELF), upload, follow=True)
    assert page.context["manuscript"] != author.manuscript
    assert page.context["manuscript"].content == author.draft


def test_an_export_has_its_keys_in_a_files_order(new_author):
    option = {"to": "A1", "id": "up"}
    author = new_author({"secrets": [{"options": [option], "at": "B2", "id": "rope"}], "days": 3})
    keys = re.findall(r"(\w+):", author.client.get(author.url("export")).text)
    assert keys == ["format", "scenario", "days", "secrets", "id", "at", "options", "id", "to"]


def test_a_cast_comes_from_a_spreadsheet_and_can_be_taken_back(author):
    sheet = "Our cast\r\n\r\nNAME;Tagline\r\nZoë;Baker\r\nAna;Diver\r\n".encode("cp1252")
    page = author.importing("cast").send(do="cast", file=SimpleUploadedFile("cast.csv", sheet))
    assert "Imported a cast of 2" in page.then("#confirm").send(do="cast").text
    assert names_in(author.draft) == ["Zoë", "Ana"]
    assert author.draft["cast"][1]["secret"] == "Ana snores."
    author.stroke(do="undo")
    assert author.draft == islet().plain()


def test_a_map_comes_from_a_workbook(author):
    sheet = workbook(["Ocean", "beach", "Jungle"], ["ocean", "River", "mountain"])
    page = author.importing("map").send(do="map", file=sheet)
    assert "Imported a map of 3 by 2" in page.then("#confirm").send(do="map").text
    assert author.draft["map"] == "ob.\nowm\n"


@pytest.mark.parametrize(
    ("name", "sent", "cause"),
    [
        ("map", {"pasted": "beach,beach\r\nbeach,lava"}, "lava"),
        ("map", {}, "Either choose a file or paste the text"),
        ("cast", {"file": b""}, "empty"),
        ("cast", {"file": b"x" * 5_000_001}, "5 MB"),
        ("scenario", {"pasted": "format: 1\r\nscenario: {titel: X}"}, "Did you mean “title”?"),
        ("scenario", {"pasted": "format: 1\r\nscenario: {days: 1, days: 2}"}, "appears twice"),
        ("scenario", {"file": b'format: 1\nscenario: {story: "a\\0"}'}, "U+0000"),
        ("scenario", {"file": b"format: 1\nscenario: {story: %s}" % (b"x" * 2_000_000)}, "2 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failed_import_says_why_and_changes_nothing(author, name, sent, cause):
    if "file" in sent:
        sent = {"file": SimpleUploadedFile("mine.txt", sent["file"])}
    form = author.importing(name).send(do=name, **sent)
    assert "Nothing was imported" in form.text
    assert cause in form.text.partition("Nothing was imported")[2].partition("Or paste it")[0]
    assert form.values["pasted"] == sent.get("pasted", "")
    assert author.draft == islet().plain()


def test_an_import_does_not_replace_another_tabs_work_unseen(author):
    form = author.importing("cast").send(do="cast", pasted="Name\nZoë\nYan").then("#confirm")
    author.open("cast_new").send(name="Eve")
    form = form.send(do="cast")
    assert "Another tab has changed the cast" in form.text
    assert "Eve would leave the cast" in form.text
    assert "Eve" in names_in(author.draft)
    form.send(do="cast")
    assert names_in(author.draft) == ["Zoë", "Yan"]


def test_a_scenario_that_is_begun_from_a_file_comes_with_its_notes(author):
    text = "format: 1\nscenario:\n  title: Café\n  story: The #1 pilot\n".encode("cp1252")
    sent = {"do": "scenario", "file": SimpleUploadedFile("mine.yaml", text)}
    said = words(author.client.post(reverse(SHELF), sent, follow=True))
    assert "read as Windows-1252" in said
    assert "#1 pilot" in said
