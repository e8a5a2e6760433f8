import os
from argparse import Namespace
from contextlib import suppress

from narrator import embedded
from narrator.paths import data_folder

# The demo signs anyone in, so it must never reach a real site's data or services.
_A_REAL_SITES = (
    *("DATABASE_URL", "REDIS_URL", "SECRET_KEY", "NARRATOR_URL", "EMAIL_URL"),
    *("NARRATOR_DISCORD_", "NARRATOR_SIGN_", "NARRATOR_DAILY_BACKUPS", "NARRATOR_BACKUP_FOLDER"),
)


def run(arguments: Namespace) -> int:
    listener = embedded.listen("127.0.0.1", arguments.port)
    for name in [name for name in os.environ if name.startswith(_A_REAL_SITES)]:
        del os.environ[name]
    folder = data_folder()
    with suppress(OSError):  # the settings meet the same error, and explain it
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    os.environ["NARRATOR_DATA"] = str(folder / "demo")
    os.environ["DJANGO_SETTINGS_MODULE"] = "narrator.demo.settings"
    embedded.set_up()

    from narrator.demo.game import current_game  # only once Django is set up

    with embedded.one_at_a_time():
        current_game()
    address = embedded.address_of(listener)
    embedded.serve(listener, f"The demo is running at {address}  (Ctrl+C stops it)")
    return 0
