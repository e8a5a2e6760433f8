import subprocess
import sys

import pytest

from tests.processes.running import CHECKOUT

FILES = {
    "pytest.ini": "[pytest]\ntestpaths = tests\nmarkers = slow",
    "tests/browser/test_a.py": "def test_a(): pass",
    "tests/island/test_b.py": (
        "import pytest\ndef test_b(): pass\n@pytest.mark.slow\ndef test_c(): pass"
    ),
}
LEFT_OUT = "Left out 2 slow tests (browser 1, island 1). To run them: ./run test --all"


@pytest.mark.parametrize(
    ("arguments", "last_line"),
    [(["-n1"], LEFT_OUT), (["--all"], "3 passed"), (["tests/island"], "2 passed")],
)
def test_the_last_line_says_what_was_left_out(tmp_path, arguments, last_line):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "tests.choosing", "-p", "xdist", *arguments],
        cwd=tmp_path,
        env={"PYTHONPATH": str(CHECKOUT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout.splitlines()[-1].startswith(last_line)
