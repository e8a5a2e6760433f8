"""Starting real programs, waiting on them, and making sure that they end."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest

PATIENCE = 120  # seconds; only a test that is failing waits this long
CHECKOUT = Path(__file__).resolve().parents[2]
ADDRESS = r"http://127\.0\.0\.1:\d+(?=\D)"
PASSWORD = "coconuts all the way down"


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            pytest.fail(f"Gave up waiting for {what}")
        time.sleep(0.05)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def bare_environment():
    """Nothing is inherited that could point a program at a real site's data or servers."""
    kept = ("PATH", "LANG", "LC_ALL", "TMPDIR", "LD_LIBRARY_PATH")
    return {name: os.environ[name] for name in kept if name in os.environ}


class Process:
    """A program in a process group of its own, so that its children end with it."""

    def __init__(self, command, *, stop_signal=signal.SIGTERM, **options):
        self.name, self.stop_signal = " ".join(map(str, command)), stop_signal
        self.killed = False
        with tempfile.NamedTemporaryFile("ab", suffix=".log", delete=False) as log:
            self.log = Path(log.name)
            self.popen = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **options,
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            self.stop()
        finally:
            self.kill()
            print(f"--- {self.name}\n{self.output}")  # pytest shows this if the test fails
            self.log.unlink()

    @property
    def output(self):
        return self.log.read_text(errors="replace")

    def wait_for(self, pattern):
        def printed():
            ended = not self.is_running
            match = re.search(pattern, self.output)
            assert match or not ended, f"{self.name} ended:\n{self.output}"
            return match

        return wait_until(printed, f"{self.name} to print {pattern}")[0]

    @property
    def address(self):
        return self.wait_for(ADDRESS)

    @property
    def is_running(self):
        return self.popen.poll() is None

    def kill(self):
        """It and all its children, with no warning. Once only, since its id may be used again."""
        if not self.killed:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.popen.pid, signal.SIGKILL)
        self.killed = True
        self.popen.wait()

    @contextmanager
    def frozen(self):
        os.killpg(self.popen.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.killpg(self.popen.pid, signal.SIGCONT)

    def stop(self):
        self.popen.send_signal(self.stop_signal)
        return self.popen.wait(PATIENCE)


class Host(ExitStack):
    """Someone at a terminal, with a home, a data folder and an environment of their own."""

    def __init__(self, home, migrated=None, **variables):
        """`migrated` gives a SQLite file for a new site to start from, which saves making one."""
        super().__init__()
        self.migrated = migrated
        self.home, self.data = home, home / "data"
        self.env = bare_environment() | {
            "DJANGO_SETTINGS_MODULE": "tests.processes.settings",
            "HOME": str(home),
            "NARRATOR_DATA": str(self.data),
            "PYTHONPATH": str(CHECKOUT),
            "PYTHONUNBUFFERED": "1",
            **variables,
        }

    def start(self, *words, module="narrator"):
        self._copy_database(*words)
        command = [sys.executable, "-m", module, *words]
        return self.enter_context(Process(command, env=self.env, cwd=self.home))

    def run(self, *words, module="narrator", typed="", status=0):
        self._copy_database(*words)
        done = subprocess.run(
            [sys.executable, "-m", module, *words],
            env=self.env,
            cwd=self.home,
            input=typed,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def _copy_database(self, command=None, *_):
        folder = self.data / "demo" if command == "demo" else self.data
        file = folder / "narrator.sqlite3"
        on_sqlite = command == "demo" or "DATABASE_URL" not in self.env
        opens_it = command in ("serve", "demo", "add-narrator") and on_sqlite
        if self.migrated and opens_it and not file.exists():
            for path in (self.data, folder):
                path.mkdir(mode=0o700, exist_ok=True)
            shutil.copy(self.migrated(), file)

    def add_narrator(self, name):
        return self.run("add-narrator", name, typed=f"{PASSWORD}\n")

    def script(self, function, *arguments):
        """Call one of the functions in scripts.py on this host's database."""
        done = self.run(function, json.dumps(arguments), module="tests.processes.scripts")
        return json.loads(done.stdout)
