import json
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import ZipFile

import psycopg2
import pytest

from tests.processes.client import Client
from tests.processes.running import Host, wait_until

# A site as the first release left it, with a day played. Every later release must open it.
FIRST_RELEASE = Path(__file__).parent / "first-release.zip"


def rows(path):
    with ZipFile(path) as archive:
        return {
            name: sorted(
                json.dumps(json.loads(line), sort_keys=True) for line in archive.open(name)
            )
            for name in archive.namelist()
            if name.endswith(".jsonl")
        }


def another_host(host, name, **variables):
    (host.home / name).mkdir()
    return host.enter_context(Host(host.home / name, **variables))


@pytest.fixture
def empty_database(database_url):
    connection = psycopg2.connect(database_url)
    connection.autocommit = True
    connection.cursor().execute("CREATE DATABASE restored")
    yield database_url.removesuffix("postgres") + "restored"
    connection.cursor().execute("DROP DATABASE restored WITH (FORCE)")
    connection.close()


def test_a_live_site_moves_whole_from_sqlite_to_postgresql_and_can_be_put_back(
    empty_database, host
):
    client = Client(host.start("serve", "--port", "0").address)
    host.script("start_game", "moving", "hugo")
    client.sign_in("hugo")
    game, first = "/games/moving", host.home / "first.zip"
    client.submit(f"{game}/days/1/itinerary/", route="H16, wait")
    client.submit(f"{game}/open-set/", title="Café ☕", text="Dude.\n\n“Quotes” and \\n")
    host.script("let_time_pass", "moving")
    wait_until(lambda: client.get(f"{game}/days/1/results/").status == 200, "the results")
    story = client.get(f"{game}/days/1/results/").texts(".story")

    with ThreadPoolExecutor() as pool:
        backup = pool.submit(host.run, "backup", first)
        while not backup.done():
            assert client.submit(f"{game}/days/2/itinerary/", route="wait").status == 302
            assert client.submit(f"{game}/days/2/itinerary/", route="wait, wait").status == 302
    assert "Saved 2 accounts and 1 game" in backup.result().stdout
    assert stat.S_IMODE(first.stat().st_mode) == 0o600

    new = another_host(host, "new", DATABASE_URL=empty_database)
    new.run("restore", first)
    new.run("backup", "second.zip")
    assert rows(new.home / "second.zip") == rows(first)

    moved = Client(new.start("serve", "--port", "0").address)
    moved.cookies = client.cookies
    assert moved.get(f"{game}/days/1/results/").texts(".story") == story
    assert moved.submit(f"{game}/open-set/", title="Since then", text="Hi.").status == 302

    assert "add --replace" in new.run("restore", first, status=2).stderr
    new.run("restore", "--replace", first)
    assert moved.get(f"{game}/open-set/").texts(".threads a") == ["Café ☕"]
    (kept,) = new.data.glob("narrator-*.zip")
    assert len(rows(kept)["theatre_thread.jsonl"]) == 2


def test_a_personal_link_and_a_refused_order_move_with_the_site(empty_database, host):
    client = Client(host.start("serve", "--port", "0").address)
    host.script("start_game", "moving")
    code, planner = host.script("make_link", "moving", "Hurley"), "/games/moving/days/1/itinerary/"
    client.submit("/play/", code=code, open="1")
    client.submit(planner, route="A1, Z99")
    host.run("backup", first := host.home / "first.zip")
    assert "A1, Z99" in rows(first)["itineraries_submission.jsonl"][0]

    new = another_host(host, "new", DATABASE_URL=empty_database)
    new.run("restore", first)
    new.run("backup", "second.zip")
    assert rows(new.home / "second.zip") == rows(first)
    moved = Client(new.start("serve", "--port", "0").address)
    assert moved.get(planner).status != 200
    moved.submit("/play/", code=code, open="1")
    assert moved.get(planner).status == 200


def test_the_first_releases_data_opens_whole(host):
    assert "Restored 2 accounts and 1 game" in host.run("restore", FIRST_RELEASE).stdout
    host.run("backup", "now.zip")
    was, now = rows(FIRST_RELEASE), rows(host.home / "now.zip")
    assert all(len(now[table]) >= len(was[table]) for table in was)
    assert now["island_revision.jsonl"] == was["island_revision.jsonl"]

    client = Client(host.start("serve", "--port", "0").address)
    assert client.sign_in("hugo").status == 302
    assert "H16" in client.get("/games/first/days/1/results/").texts(".story")[0]


def test_rows_of_the_first_release_keep_their_addresses_and_later_ones_have_only_keys(host):
    host.run("restore", FIRST_RELEASE)
    old = rows(FIRST_RELEASE)["itineraries_itinerary.jsonl"]
    host.script("pause_game", "first")  # or its past deadlines would add computer players' orders
    host.script("start_game", "later", "sayid")
    host.script("narrate_every_game", "jacob")
    address = host.start("serve", "--port", "0").address
    narrator, player = Client(address), Client(address)
    narrator.sign_in("jacob")
    player.sign_in("sayid")
    assert player.submit("/games/later/days/1/itinerary/", route="wait").status == 302

    orders = "/desk/itineraries/itinerary/"
    assert len(narrator.get(orders).texts("#result_list tbody tr")) == len(old) + 1
    found = [narrator.get(f"{orders}{pk}/change/").status for pk in range(1, len(old) + 2)]
    assert found == [200] * len(old) + [302]
    assert narrator.get("/desk/island/day/1/board/").status == 200


def test_a_bad_file_is_named_and_changes_nothing(host):
    host.add_narrator("jacob")
    host.run("backup", "good.zip")
    assert "already exists" in host.run("backup", "good.zip", status=2).stderr
    assert "No such file or directory" in host.run("backup", "nowhere/", status=2).stderr
    good = host.home / "good.zip"
    (host.home / "cut.zip").write_bytes(good.read_bytes()[:-100])

    def rewritten(name, member, change, source=good):
        with ZipFile(source) as old, ZipFile(host.home / name, "w") as new:
            for each in old.namelist():
                new.writestr(each, change(old.read(each)) if each == member else old.read(each))

    rewritten("later.zip", "manifest.json", lambda text: text.replace(b"0001_init", b"9999_init"))
    rewritten("short.zip", "auth_permission.jsonl", lambda text: text.partition(b"\n")[2])
    rewritten("old.zip", "accounts_user.jsonl", lambda text: b"5\n", FIRST_RELEASE)
    rewritten("deep.zip", "accounts_user.jsonl", lambda text: b"[" * 100_000)
    for name, cause in [
        ("deep.zip", "line 1 of accounts_user.jsonl is damaged: it nests"),
        ("cut.zip", "is damaged"),
        ("later.zip", "comes from a later release"),
        ("short.zip", "auth_permission has"),
        ("old.zip", "line 1 of accounts_user.jsonl is damaged"),
    ]:
        said = host.run("restore", "--replace", name, status=2).stderr
        assert cause in said
        assert "Traceback" not in said
    assert not list(host.data.glob("*.zip"))
    host.run("backup", "after.zip")
    assert rows(host.home / "after.zip") == rows(good)
