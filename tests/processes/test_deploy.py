"""The commands in deploy/, as they are written there, and a shell beside them."""

import os
import re
import shlex
import sys
from pathlib import Path

import pytest
import yaml

from narrator import cli
from tests.processes.client import Client
from tests.processes.running import CHECKOUT, Host, Process

DEPLOY = CHECKOUT / "deploy"


def command_of(unit):
    line = re.search(r"^ExecStart=(.+)", (DEPLOY / "systemd" / unit).read_text(), re.MULTILINE)[1]
    return shlex.split(line.replace("/opt/narrator/bin", str(Path(sys.executable).parent)))


def test_the_migrate_unit_keeps_trying_until_the_database_opens(host, migrated_sqlite):
    later = host.home / "later"
    host.env["DATABASE_URL"] = f"sqlite:///{later}/site.sqlite3"
    unit = host.enter_context(Process(command_of("narrator-migrate.service"), env=host.env))
    unit.wait_for("unable to open database file")
    later.mkdir()
    (later / "site.sqlite3").write_bytes(migrated_sqlite.read_bytes())
    unit.wait_for("No migrations to apply")
    assert unit.popen.wait() == 0


def test_gunicorn_needs_no_home_folder(host):
    web = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]["web"]["command"]
    command = command_of("narrator-web.service")
    assert web.split()[4:] == command[4:]
    host.env["HOME"] = os.devnull
    server = host.start(command[1], "--bind", "127.0.0.1:0", *command[4:], "-w1", module="gunicorn")
    assert Client(server.address).get("/static/narrator/site.css").status == 200
    server.stop()
    assert "ERROR" not in server.output


def test_servers_that_start_together_on_a_new_folder_all_run(tmp_path):
    with Host(tmp_path) as host:
        servers = [host.start("serve", "--port", "0") for _ in range(2)]
        for server in servers:
            assert Client(server.address).get("/healthz").status == 200
            assert "Traceback" not in server.output


@pytest.fixture
def shell(tmp_path, monkeypatch):
    """On a machine where the units run. Gives the commands that were let through."""
    monkeypatch.setattr(cli, "SERVICE_DATA", tmp_path)
    monkeypatch.setattr(cli, "data_folder", lambda: tmp_path / "own")
    monkeypatch.delenv("NARRATOR_DATA")
    ran = []
    monkeypatch.setattr("narrator.commands.add_narrator.run", lambda given: ran.append(given) or 0)
    return ran


def test_a_shell_beside_the_units_does_not_begin_a_second_site(shell, capsys):
    assert (cli.main(["add-narrator", "jacob"]), shell) == (2, [])
    assert "/opt/narrator/bin/narrator add-narrator jacob" in capsys.readouterr().err


def test_a_site_of_the_shells_own_goes_on_working_and_is_named(shell, tmp_path, capsys):
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "narrator.sqlite3").touch()
    assert (cli.main(["add-narrator", "jacob"]), len(shell)) == (0, 1)
    assert f"data folder is {tmp_path / 'own'}" in capsys.readouterr().err


def test_a_folder_that_is_named_is_used_without_a_word(shell, monkeypatch, capsys):
    monkeypatch.setenv("NARRATOR_DATA", "chosen")
    assert (cli.main(["add-narrator", "jacob"]), capsys.readouterr().err) == (0, "")
