"""From a game played on the site to `narrator verify` and `narrator resolve`."""

import json
import subprocess
import sys

import pytest
from django.urls import reverse

from island import store
from island.files.results import game_json
from narrator.accounts.models import User
from narrator.cli import main
from narrator.scenarios import shipped_scenarios
from tests.narrator.steps import to_do
from tests.table import soup, words
from tests.theatre.finale import story
from theatre.finale.export import settled_days

WITHOUT_DJANGO = (
    "import sys; sys.modules['django'] = None; from narrator.cli import main; sys.exit(main())"
)


@pytest.fixture
def download(tmp_path):
    def download(table):
        response = table.get(None, "game-file")
        assert response["Content-Disposition"] == 'attachment; filename="islet.json"'
        (tmp_path / "islet.json").write_bytes(response.content)
        return str(tmp_path / "islet.json")

    return download


def forum_bulletins(table, style):
    for day in table.game.days.exclude(settlement=None):
        url = reverse("admin:island_day_forum", args=[day.pk])
        page = soup(table.clients["narrator"].get(url, {"format": style}))
        yield page.select_one("#post-bulletin").text


def test_an_exported_game_verifies_and_resolves_as_it_did(table, download, tmp_path, capsys):
    withdrawn = story.play(table)
    file, kept = download(table), tmp_path / "kept.txt"
    first = json.loads((tmp_path / "islet.json").read_bytes())["days"][0]
    assert first["forks"]
    assert [each["route"] for each in first["joint"]] == ["B2, C3, investigate"]
    assert first["rulings"]

    assert main(["resolve", "--json", file]) == 0
    on_the_site = game_json(day.outcome for day in settled_days(table.game))
    assert json.loads(capsys.readouterr().out) == json.loads(json.dumps(on_the_site))

    kept.write_text("\n\n".join(forum_bulletins(table, "bbcode")), encoding="utf-8")
    command = ["verify", file, "--saved", kept, "--commitment", table.game.commitment]
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT_DJANGO, *command], capture_output=True, encoding="utf-8"
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "vouches for the deal and every decision of the game" in done.stdout
    assert "Day 1, Cy: landing B3.\n    Cy’s square next morning: B3. Without it: " in done.stdout
    assert "Day 2, Ana: give clue Dee.\n    Ana’s clues: Ben, Dee. Without it: Ben." in done.stdout

    assert main(["verify", file, "--digest", withdrawn]) == 3
    assert 'Added to rulings: {"who": "Ana", "kind": "give-clue"' in capsys.readouterr().out
    assert main(["verify", file, "--digest", withdrawn, "--saved", str(kept)]) == 0

    capsys.readouterr()
    page = soup(table.get(None, "fair-play")).select(".proof-seals div, .seed")
    kept.write_text("\n".join(line.text for line in page), encoding="utf-8")
    assert main(["verify", file, "--json", "--saved", str(kept)]) == 0
    saved = json.loads(capsys.readouterr().out)["saved"]
    assert [each["day"] for each in saved] == [None, 1, 1, 2, 2, 3, 3]


def test_a_whole_standard_game_verifies_and_names_no_account(new_table, download):
    table = new_table(shipped_scenarios()["craphole-island"], players=["Hurley"], autopilot=True)
    User.objects.filter(username="hurley").update(username="zebedee", email="zed@example.org")
    for number in range(1, 8):
        table.close(number)
        table.wait_until(table.day(number).results_due)
    table.settle(7)
    assert main(["verify", download(table), "--commitment", table.game.commitment]) == 0
    text = table.get(None, "game-file").text
    assert [each for each in ("zebedee", "@") if each in text] == []


def test_a_game_sealed_as_typed_verifies_once_narrators_release_it(table, download, monkeypatch):
    def as_typed(scenario, before, after, day):
        letter = {"route": story.LETTER}
        orders = [
            o.model_copy(update=letter) if o.route == story.READING else o for o in day.orders
        ]
        return day.model_copy(update={"orders": tuple(orders)})

    monkeypatch.setattr(store, "for_the_record", as_typed)
    story.play(table)
    assert table.get(None, "game-file").status_code == 404
    assert "it is held" in table.read(None, "fair-play")
    assert "it is held" in to_do(table)
    story.on_the_desk(table, "open-cut")
    assert table.get(None, "game-file").status_code == 404

    url = reverse("admin:island_game_finale", args=[table.game.pk])
    listed = words(table.clients["narrator"].get(url))
    assert "kate@example.org" in listed
    assert f"Day 2. The reason for a ruling on Ana: {story.REASON}" in listed
    story.on_the_desk(table, "release")
    assert table.game.log.first().what.startswith("Released the game file")
    assert main(["verify", download(table), "--digest", table.day(3).settlement.digest]) == 0
