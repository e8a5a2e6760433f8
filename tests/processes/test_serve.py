import json
import shlex
import socket
import stat

import pytest

from tests.processes.client import Client
from tests.processes.running import Host, wait_until

PROXY = {
    "Host": "games.example.org",
    "Origin": "https://games.example.org",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-For": "192.0.2.1",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """As a real one starts: with an empty folder, and nothing shortened."""
    with Host(tmp_path_factory.mktemp("site")) as host:
        del host.env["DJANGO_SETTINGS_MODULE"]
        host.address = host.start("serve", "--port", "0").address
        yield host


def test_a_first_time_host_is_told_how_to_create_a_narrator_until_there_is_one(host):
    first = host.start("serve", "--port", "0")
    first.wait_for("There is no narrator yet")
    assert f"Narrator is running at {first.address}/" in first.output
    hint = f"NARRATOR_DATA={shlex.quote(str(host.data))} narrator add-narrator YOUR-NAME"
    assert hint in first.output

    assert "jacob is a narrator" in host.add_narrator("jacob").stdout
    client = Client(first.address)
    assert client.sign_in("jacob").status == 302
    assert "You narrate no games yet." in client.get("/desk/").body
    assert first.stop() == 0

    second = host.start("serve", "--port", first.address.rpartition(":")[2])
    assert second.address == first.address
    assert client.get("/desk/").status == 200
    assert second.stop() == 0
    assert second.output.splitlines() == [
        f"Narrator is running at {first.address}/  (Ctrl+C stops it)",
        f"Its data is in {host.data}",
    ]


def test_a_weak_password_makes_no_narrator(site):
    refusal = site.run("add-narrator", "boone", typed="password\n", status=2).stderr
    assert refusal == "No account was made. This password is too common.\n"
    assert Client(site.address).sign_in("boone", "password").status == 200


def test_healthz_reports_the_database_and_the_tick(site):
    def health_once_ticking():
        response = Client(site.address).get("/healthz")
        assert response.status == 200
        health = json.loads(response.body)
        return health["seconds_since_tick"] is not None and health

    assert wait_until(health_once_ticking, "the first tick")["database"] == "ok"


@pytest.mark.parametrize(
    "path", ["narrator/site.css", "vendor/bootstrap/bootstrap.min.css", "admin/css/base.css"]
)
def test_static_files_are_served_without_being_collected(site, path):
    response = Client(site.address).get(f"/static/{path}")
    assert (response.status, response.headers.get_content_type()) == (200, "text/css")


@pytest.mark.parametrize("path", ["be/player", "be/narrator", "deadline", "restart"])
def test_a_real_site_has_none_of_the_demos_shortcuts(site, path):
    client = Client(site.address)
    client.get("/accounts/login/")
    token = client.cookies["csrftoken"].value
    assert client.post(f"/demo/{path}/", csrfmiddlewaretoken=token).status == 404


def test_only_the_host_can_read_the_data_folder_and_the_secret_key(site):
    assert stat.S_IMODE(site.data.stat().st_mode) == 0o700
    assert stat.S_IMODE((site.data / "secret-key").stat().st_mode) == 0o600


def test_a_deadline_fires_by_itself(site):
    site.script("start_game", "unattended")
    client, bulletin = Client(site.address), "/games/unattended/days/1/bulletin/"
    assert client.get(bulletin).status == 404

    site.script("let_time_pass", "unattended")

    wait_until(lambda: client.get(bulletin).status == 200, "the bulletin")
    assert len(client.get(bulletin).texts(".sleepers tbody tr")) == 15
    assert client.get("/games/unattended/").texts("h1") == ["Day 2 of 7"]


@pytest.mark.parametrize("command", ["serve", "demo"])
def test_a_port_in_use_gets_a_clear_message(host, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = host.run(command, "--port", str(port), status=1)
    assert done.stderr == f"Port {port} is in use. Choose another with --port.\n"


@pytest.mark.parametrize("command", ["worker", "beat"])
def test_a_worker_or_beat_asks_for_redis(host, command):
    assert host.run(command, status=2).stderr.startswith("Set REDIS_URL first.")


@pytest.mark.parametrize(
    ("command", "name", "value", "advice"),
    [
        ("serve", "NARRATOR_URL", "games.example.org", "NARRATOR_URL must look like https://"),
        ("serve", "NARRATOR_URL", "http://[", "NARRATOR_URL must look like https://"),
        ("serve", "DATABASE_URL", "narrator", "DATABASE_URL must look like postgres://"),
        ("serve", "EMAIL_URL", "mail", "EMAIL_URL must look like smtp+tls://"),
        ("serve", "NARRATOR_DATA", "a-file", "Cannot keep data in "),
        ("demo", "NARRATOR_DATA", "a-file", "Cannot keep data in "),
        ("manage", "DATABASE_URL", "narrator", "DATABASE_URL must look like postgres://"),
        ("worker", "REDIS_URL", "/", "REDIS_URL must look like redis://"),
    ],
)
def test_a_mistaken_setting_gets_one_line_of_advice(host, command, name, value, advice):
    (host.home / "a-file").touch()
    host.env[name] = value
    options = {"worker": [], "manage": ["check"]}.get(command, ["--port", "0"])
    (line,) = host.run(command, *options, status=1).stderr.splitlines()
    assert line.startswith(advice)


def test_a_database_that_is_down_gets_a_clear_message(host):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        host.env["DATABASE_URL"] = f"postgres://narrator@127.0.0.1:{silent.getsockname()[1]}/x"
        done = host.run("serve", "--port", "0", status=1)
    assert done.stderr.startswith("Cannot open the database: ")
    assert "Traceback" not in done.stderr


def test_behind_an_https_proxy_sign_in_works_and_each_visitor_is_throttled_apart(host):
    host.env["NARRATOR_URL"] = "https://games.example.org"
    host.add_narrator("jacob")
    server = host.start("serve", "--port", "0")

    forgetful = Client(server.address, PROXY | {"X-Forwarded-For": "192.0.2.2"})
    assert any("Too many failed" in forgetful.sign_in(f"typo{n}").body for n in range(100))
    client = Client(server.address, PROXY)
    assert client.sign_in("jacob").status == 302
    assert client.cookies["sessionid"]["secure"]
    assert client.get("/desk/").status == 200

    client.submit("/accounts/email/", email="jacob@example.org", action_add="")
    Client(server.address, PROXY).submit("/accounts/password/reset/", email="jacob@example.org")
    server.wait_for("https://games.example.org/accounts/password/reset/key/")
    assert Client(server.address, {"Host": "other.example.org"}).get("/").status == 400


def test_set_up_as_the_manual_says_it_passes_the_deployment_checks_and_insists_on_https(host):
    host.env |= {"NARRATOR_URL": "https://games.example.org", "NARRATOR_FORCE_HTTPS": "1"}
    host.run("manage", "check", "--deploy", "--fail-level", "WARNING")
    address = host.start("serve", "--port", "0").address
    insecure = Client(address, PROXY | {"X-Forwarded-Proto": "http"})
    assert insecure.get("/rules/").headers["Location"] == "https://games.example.org/rules/"
    assert Client(address).get("/healthz").status == 200
    headers = Client(address, PROXY).get("/rules/").headers
    assert headers["Strict-Transport-Security"] == "max-age=15552000"
    assert "default-src 'self'" in headers["Content-Security-Policy"]
