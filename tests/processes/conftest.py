import os
import pwd
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.processes.running import Host, Process, bare_environment, free_port


@pytest.fixture
def host(tmp_path):
    with Host(tmp_path) as host:
        yield host


@pytest.fixture(scope="session")
def database_url(tmp_path_factory):
    """A PostgreSQL cluster of our own, migrated. Tests share it, so each uses its own game."""
    programs, password, port = _postgresql_programs(), secrets.token_hex(), free_port()
    # Not under pytest's own folder, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="narrator-postgresql-") as folder:
        Path(folder, "password").write_text(password)
        options = {"cwd": folder, "env": bare_environment()}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            nobody = pwd.getpwnam("nobody")
            options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            for path in (folder, Path(folder, "password")):
                os.chown(path, nobody.pw_uid, nobody.pw_gid)
        create = "-D cluster -U narrator -A scram-sha-256 --pwfile password -E UTF8 --no-locale -N"
        subprocess.run([programs / "initdb", *create.split()], check=True, **options)
        serve = f"-D cluster -h 127.0.0.1 -p {port} -c unix_socket_directories= -c fsync=off"
        command = [programs / "postgres", *serve.split()]
        with Process(command, stop_signal=signal.SIGINT, **options) as server:
            server.wait_for("ready to accept connections")
            url = f"postgres://narrator:{password}@127.0.0.1:{port}/postgres"
            Host(tmp_path_factory.mktemp("migrate"), DATABASE_URL=url).run("manage", "migrate")
            yield url


@pytest.fixture
def redis_url(tmp_path):
    program = shutil.which("redis-server")
    if program is None:
        pytest.skip("Redis is missing: no redis-server on PATH")
    port = free_port()
    command = [program, "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with Process(command, cwd=tmp_path) as server:
        server.wait_for("Ready to accept connections")
        yield f"redis://127.0.0.1:{port}/0"


def _postgresql_programs():
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    for initdb in filter(None, [shutil.which("initdb"), *debians]):
        folder = Path(initdb).resolve().parent
        if (folder / "postgres").exists():  # a client-only install can have initdb alone
            return folder
    pytest.skip("PostgreSQL is missing: no initdb on PATH or in /usr/lib/postgresql/*/bin")
