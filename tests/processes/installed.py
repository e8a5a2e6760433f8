"""Checks the Narrator that `.ci/check-install` has put in FOLDER/venv."""

import subprocess
import sys
import tempfile
from pathlib import Path

from bs4 import BeautifulSoup

from tests.processes.client import Client
from tests.processes.running import CHECKOUT, Process, bare_environment

PAGES = [
    "/",
    "/demo/front-page/",
    "/archive/",
    "/rules/",
    "/parlour/",
    "/games/demo-1/",
    "/games/demo-1/days/1/bulletin/",
]


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def check(folder, data):
    program = folder / "venv" / "bin" / "narrator"
    options = {"cwd": data, "env": bare_environment() | {"NARRATOR_DATA": data}}
    (package,) = folder.glob("venv/lib/*/site-packages/narrator")
    assert files_in(package / "bundled" / "fixtures") == files_in(CHECKOUT / "fixtures")
    for scenario in package.glob("bundled/fixtures/scenarios/*"):
        subprocess.run([program, "scenario", "check", scenario], check=True, **options)

    with Process([program, "demo", "--port", "0"], **options) as demo:
        client, assets = Client(demo.address), set()
        for path in PAGES:
            response = client.get(path)
            assert response.status == 200, path
            tags = BeautifulSoup(response.body, "html.parser").select("link[rel=stylesheet], [src]")
            assets |= {tag.get("href") or tag["src"] for tag in tags}
        assert "/static/narrator/site.css" in assets
        for path in assets:
            assert client.get(path).status == 200, path


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        check(Path(sys.argv[1]), data)
