"""`./run` setting up, in a copy of the files that it reads, with no package index in reach."""

import shutil
import subprocess
import sys

import pytest

from tests.processes.running import CHECKOUT, PATIENCE, bare_environment


@pytest.fixture
def run(tmp_path):
    for name in ("run", "pyproject.toml", "constraints.txt"):
        shutil.copy(CHECKOUT / name, tmp_path)

    def run(python):
        offline = {"PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": "/dev/null", "PYTHON": str(python)}
        options = {"env": bare_environment() | offline, "cwd": tmp_path, "timeout": PATIENCE}
        done = subprocess.run(["./run"], capture_output=True, text=True, **options)
        assert done.returncode == 1
        return done.stderr

    return run


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


def test_a_python_that_is_asked_for_and_missing_is_named_and_no_other_is_used(run, tmp_path):
    assert run("no-python") == "PYTHON is set to no-python, which is not Python 3.11 or later.\n"
    assert not (tmp_path / ".venv").exists()


def test_a_python_that_cannot_make_a_venv_gets_advice_and_leaves_none(run, tmp_path):
    half_done = f'[ "$2" = venv ] && mkdir "$4" && exit 1; exec "{sys.executable}" "$@"'
    assert "install python3-venv" in run(script(tmp_path / "python", half_done))
    assert not (tmp_path / ".venv").exists()


def test_another_pythons_venv_is_replaced_and_a_failed_install_leaves_none(run, tmp_path):
    for program in ("python", "pip"):
        script(tmp_path / ".venv" / "bin" / program, "echo Another Python")
    said = run(sys.executable)
    assert f"could not be installed on Python {sys.version.split()[0]}" in said
    assert said.endswith("PYTHON=/path/to/python3 ./run\n")
    assert not (tmp_path / ".venv").exists()


def test_a_failed_update_keeps_the_venv_that_worked(run, tmp_path):
    python = script(
        tmp_path / ".venv" / "bin" / "python",
        f'[ "$2" = pip ] && exit 1; exec "{sys.executable}" "$@"',
    )
    script(python.with_name("pip"), "")
    assert "could not be installed" in run(sys.executable)
    assert python.exists()
