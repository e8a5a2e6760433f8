"""Real servers of our own, on free loopback ports, with temporary data."""

import os
import pwd
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from textwrap import dedent

import psycopg2
import pytest

from tests.processes.running import Process, bare_environment, free_port


@contextmanager
def postgresql(*, durable=False):
    """The URL of a fresh cluster. Only a durable one waits for the disk, as a real site's does."""
    with PostgreSQL(durable=durable) as server:
        yield server.url()


@contextmanager
def redis_server(folder):
    with Redis(folder) as server:
        yield server.url


def certificate(folder, name):
    """The paths of a certificate that is its own authority, and of its key."""
    pem, key = folder / f"{name}.pem", folder / f"{name}.key"
    make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2"
    names = ["-subj", f"/CN={name}", "-addext", f"subjectAltName=DNS:{name}"]
    command = [_program("openssl"), *make.split(), *names, "-out", pem, "-keyout", key]
    subprocess.run(command, check=True, capture_output=True)
    return pem, key


class Server(ExitStack):
    """It can be stopped, and then started again at the same address."""

    ready = "[Rr]eady to accept connections"

    def __enter__(self):
        try:
            self.set_up()
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def start(self):
        self.process = self.enter_context(Process(self.command, **self.options))
        self.process.wait_for(self.ready)

    @property
    def is_running(self):
        return self.process.is_running

    def unprivileged(self, **files):
        """Options to run it in a new folder that holds these files, and not as root."""
        # Not under pytest's own folder, which only its owner may enter.
        prefix = f"narrator-{type(self).__name__.lower()}-"
        folder = self.enter_context(tempfile.TemporaryDirectory(prefix=prefix))
        for name, text in files.items():
            Path(folder, name).write_text(text)
        options = {"cwd": folder, "env": bare_environment()}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            for path in (folder, *Path(folder).iterdir()):
                os.chown(path, nobody.pw_uid, nobody.pw_gid)
        return options


class PostgreSQL(Server):
    def __init__(self, *, durable=False):
        super().__init__()
        self.durable, self.password = durable, secrets.token_hex()

    def set_up(self):
        programs = _postgresql_programs()
        options = self.unprivileged(password=self.password)
        create = "-D cluster -U narrator -A scram-sha-256 --pwfile password -E UTF8 --no-locale -N"
        initdb = [programs / "initdb", *create.split()]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **options)
        self.port = free_port()
        serve = f"-D cluster -h 127.0.0.1 -p {self.port} -c unix_socket_directories="
        self.command = [programs / "postgres", *serve.split(), "-c", f"fsync={self.durable}"]
        self.options = options | {"stop_signal": signal.SIGINT}

    def url(self, database="postgres"):
        return f"postgres://narrator:{self.password}@127.0.0.1:{self.port}/{database}"

    def create(self, database, template="template0"):
        """In place of any database of that name. Gives its URL."""
        with closing(psycopg2.connect(self.url("template1"))) as connection:
            connection.autocommit = True
            connection.cursor().execute(f"DROP DATABASE IF EXISTS {database} WITH (FORCE)")
            connection.cursor().execute(f"CREATE DATABASE {database} TEMPLATE {template}")
        return self.url(database)

    def crash(self):
        """With no checkpoint, so that it has to recover from its log when it starts."""
        self.process.popen.send_signal(signal.SIGQUIT)
        self.process.popen.wait()


class PgBouncer(Server):
    """It offers one database under three names: see `set_up`."""

    ready = "process up"

    def __init__(self, postgresql, database="postgres"):
        super().__init__()
        self.postgresql, self.database = postgresql, database

    def set_up(self):
        program, self.port = _program("pgbouncer"), free_port()
        server = f"host=127.0.0.1 port={self.postgresql.port} dbname={self.database}"
        settings = f"""
            [databases]
            session = {server} pool_mode=session
            transaction = {server} pool_mode=transaction
            shared = {server} pool_mode=transaction pool_size=1
            [pgbouncer]
            listen_addr = 127.0.0.1
            listen_port = {self.port}
            unix_socket_dir =
            auth_type = scram-sha-256
            auth_file = users
            server_round_robin = 1
        """
        users = f'"narrator" "{self.postgresql.password}"\n'
        self.options = self.unprivileged(settings=dedent(settings), users=users)
        self.options["stop_signal"] = signal.SIGQUIT  # later versions wait for clients on SIGTERM
        self.command = [program, "settings"]

    def url(self, pool):
        return f"postgres://narrator:{self.postgresql.password}@127.0.0.1:{self.port}/{pool}"


class Redis(Server):
    """It saves nothing, so it starts empty each time. With a certificate it speaks only TLS."""

    def __init__(self, folder, *, certificate=None, password=""):
        super().__init__()
        self.options, self.certificate, self.password = {"cwd": folder}, certificate, password

    def set_up(self):
        self.port = free_port()
        settings = {
            "bind": "127.0.0.1",
            "port": self.port,
            "save": "",
            "requirepass": self.password,
        }
        if self.certificate:
            settings |= {"port": 0, "tls-port": self.port, "tls-auth-clients": "no"}
            settings["tls-cert-file"], settings["tls-key-file"] = self.certificate
        self.command = [_program("redis-server")]
        for name, value in settings.items():
            self.command += [f"--{name}", str(value)]
        self.url = f"redis://127.0.0.1:{self.port}/0"


class Nginx(Server):
    """It serves one `server` block, which finds `files` by their names."""

    ready = "start worker process"

    def __init__(self, block, **files):
        super().__init__()
        self.block, self.files = block, files

    def set_up(self):
        program = _program("nginx")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
        settings = f"""
            daemon off; pid pid; error_log stderr notice; events {{}}
            http {{ access_log off; {folders} {self.block} }}
        """
        self.options = self.unprivileged(settings=settings, **self.files)
        self.command = [program, "-p", self.options["cwd"], "-c", "settings", "-e", "stderr"]


def _program(name):
    path = f"{os.environ.get('PATH', '')}{os.pathsep}/usr/sbin"
    return shutil.which(name, path=path) or pytest.skip(f"No {name} on PATH or in /usr/sbin")


def _postgresql_programs():
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    for initdb in filter(None, [shutil.which("initdb"), *debians]):
        folder = Path(initdb).resolve().parent
        if (folder / "postgres").exists():  # a client-only install can have initdb alone
            return folder
    pytest.skip("PostgreSQL is missing: no initdb on PATH or in /usr/lib/postgresql/*/bin")
