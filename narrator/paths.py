"""Where things are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and fixtures/ inside the package; a checkout has them at its top.
RESOURCES = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
SCENARIOS = RESOURCES / "fixtures" / "scenarios"
STANDARD_SCENARIO = SCENARIOS / "craphole-island.yaml"
SERVICE_DATA = Path("/var/lib/narrator")  # as the units in deploy/systemd have it


def data_folder() -> Path:
    chosen = os.environ.get("NARRATOR_DATA")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("narrator", False)
