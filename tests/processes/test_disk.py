"""A site that can no longer store anything says so."""

import json
import resource
import subprocess
import sys
from pathlib import Path

import pytest

from tests.processes.client import Client
from tests.processes.running import Process, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's own limits")

# The small disk is mounted where only the server sees it, and goes when the server does.
ON_A_SMALL_DISK = """
mount -t tmpfs -o size=16m none "$NARRATOR_DATA" && cp "$1" "$NARRATOR_DATA" &&
exec "$0" -m narrator serve --port 0
"""
UNSHARE = ["unshare", "--map-root-user", "--mount"]


def health(server):
    response = Client(server.address).get("/healthz")
    return response.status, json.loads(response.body)["database"]


def test_healthz_reports_a_full_disk_until_there_is_room(host, migrated_sqlite):
    if subprocess.run(["sh", "-c", " ".join([*UNSHARE, "true"])], capture_output=True).returncode:
        pytest.skip("This user may not mount a disk of its own with unshare")
    host.data.mkdir()
    command = [*UNSHARE, "sh", "-c", ON_A_SMALL_DISK, sys.executable, migrated_sqlite]
    server = host.enter_context(Process(command, env=host.env))
    assert health(server) == (200, "ok")
    ballast = Path(f"/proc/{server.popen.pid}/root{host.data}/ballast")
    with pytest.raises(OSError, match="No space left"):
        ballast.write_bytes(bytes(16 * 2**20))
    assert health(server) == (503, "full")
    ballast.unlink()
    assert health(server) == (200, "ok")


def test_healthz_reports_a_database_that_can_be_read_and_not_written(host):
    server = host.start("serve", "--port", "0")
    assert health(server) == (200, "ok")
    usual = resource.prlimit(server.popen.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.popen.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
    wait_until(lambda: health(server) == (503, "down"), "the failure to show")
    resource.prlimit(server.popen.pid, resource.RLIMIT_FSIZE, usual)
    assert health(server) == (200, "ok")
