import os
import shlex
from argparse import Namespace

from django.conf import settings
from django.contrib.auth import get_user_model

from narrator import embedded


def run(arguments: Namespace) -> int:
    listener = embedded.listen(arguments.host, arguments.port)
    embedded.set_up()
    lines = [
        f"Narrator is running at {embedded.address_of(listener)}  (Ctrl+C stops it)",
        f"Its data is in {settings.DATA}",
    ]
    if settings.DAILY_BACKUPS:
        lines.append(f"Its daily backups are in {settings.BACKUP_FOLDER}")
    if not get_user_model().objects.filter(is_staff=True).exists():
        where = "another terminal"
        if os.environ.get("DATABASE_URL"):  # not printed, since it holds a password
            where += " with the same DATABASE_URL"
        lines += [
            "",
            f"There is no narrator yet. To create the first, run this in {where}:",
            f"    {_command()} add-narrator YOUR-NAME",
            "then sign in, and open the Desk to create a game.",
            "Use add-host instead to run the site too: its people, invitations, welcome and logo.",
        ]
    if settings.REDIS_URL:
        lines += ["", "REDIS_URL is set, so deadlines need `narrator worker` and `narrator beat`."]
    if arguments.host not in ("127.0.0.1", "localhost", "::1") and not settings.SITE_URL:
        lines += ["", "Set NARRATOR_URL to the address that players will use, or they are refused."]
    embedded.serve(listener, "\n".join(lines))
    return 0


def _command() -> str:
    """As this one was started: through ./run or not, and on the same data."""
    data = f"NARRATOR_DATA={shlex.quote(str(settings.DATA))} " * ("NARRATOR_DATA" in os.environ)
    return data + shlex.quote(os.environ.get("NARRATOR_COMMAND", "narrator"))
