"""The `narrator` command. Each subcommand is loaded when it runs: `resolve` needs no Django."""

import argparse
import importlib
import os
import shlex
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from narrator.paths import SERVICE_DATA, STANDARD_SCENARIO, data_folder

PASSED_ON = {
    "worker": "run a Celery worker (needs REDIS_URL)",
    "beat": "run Celery beat, which fires the deadlines (needs REDIS_URL)",
    "manage": "run any of Django's management commands",
}
# Each of these modules declares its own arguments, in `add_arguments`.
SELF_DESCRIBED = {
    "verify": "check that a finished game was played fairly",
    "scenario": "check a scenario, or import its map and cast",
    "simulate": "let computer players play a scenario many times, to see if it is fair",
    "backup": "save the whole site in one file, while it runs",
    "restore": "put a backup into this site's database",
    "deduce": "fill in the parlour game's notepad from what has been seen",
}
MODULES = {"worker": "celery", "beat": "celery", "add-host": "add_narrator"}
_ON_A_SITE = {
    "serve",
    "add-narrator",
    "add-host",
    "register-discord",
    "backup",
    "restore",
    *PASSED_ON,
}
_AS_THE_SERVICE = (
    "sudo systemd-run --quiet --wait --collect --pty --pipe --uid=narrator "
    "-p EnvironmentFile=/etc/narrator.env -E NARRATOR_DATA=/var/lib/narrator "
    "--working-directory=/var/lib/narrator /opt/narrator/bin/narrator"
)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if words and words[0] in PASSED_ON:
        arguments = argparse.Namespace(command=words[0], rest=words[1:])
    elif words and words[0] in SELF_DESCRIBED:
        arguments = _own_parser(words[0]).parse_args(words[1:])
    else:
        arguments = _parser().parse_args(words)
    if arguments.command in _ON_A_SITE and _is_beside_the_service():
        print(_which_site(words), file=sys.stderr)
        if not (data_folder() / "narrator.sqlite3").exists() and not os.environ.get("DATABASE_URL"):
            print("Nothing was done, since it would have begun a second site.", file=sys.stderr)
            return 2
    module = MODULES.get(arguments.command, arguments.command.replace("-", "_"))
    command = importlib.import_module(f"narrator.commands.{module}")
    try:
        status: int = command.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # as in `narrator resolve game.yaml | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _is_beside_the_service() -> bool:
    """A shell has none of the settings that systemd gives to the site."""
    return not os.environ.get("NARRATOR_DATA") and SERVICE_DATA.is_dir()


def _which_site(words: list[str]) -> str:
    return (
        f"This machine has a site in {SERVICE_DATA}, but this shell’s data folder is "
        f"{data_folder()}.\nTo work on that site, run:\n    {_AS_THE_SERVICE} {shlex.join(words)}\n"
        "To work on another, name its folder in NARRATOR_DATA."
    )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="narrator", description="The back office for a play-by-forum murder mystery."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('narrator')}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def add(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose.capitalize() + ".")

    demo = add("demo", "try a game in mid-play against computer players")
    serve = add("serve", "run a real site")
    for server in (demo, serve):
        server.add_argument("--port", type=_port, help="default: 8000, or the next that is free")
    serve.add_argument("--host", default="127.0.0.1", help="where to listen (default: %(default)s)")

    narrator = add("add-narrator", "create a narrator's account, or make a player a narrator")
    host = add("add-host", "create a host's account, or make a member a host and narrator")
    host.set_defaults(is_host=True)
    for each in (narrator, host):
        each.add_argument("username")

    add("register-discord", "tell Discord of this site's address and its slash commands")

    resolve = add("resolve", "play game files, with no site or database")
    resolve.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    resolve.add_argument("files", nargs="+", type=Path, metavar="FILE")

    deal = add("deal", "deal a scenario, and print a game file to start from")
    deal.add_argument("file", nargs="?", type=Path, default=STANDARD_SCENARIO, metavar="SCENARIO")
    deal.add_argument("--seed", help="default: a new random one")

    for name, purpose in (SELF_DESCRIBED | PASSED_ON).items():
        add(name, purpose)
    return parser


def _own_parser(name: str) -> argparse.ArgumentParser:
    purpose = SELF_DESCRIBED[name].capitalize() + "."
    parser = argparse.ArgumentParser(prog=f"narrator {name}", description=purpose)
    parser.set_defaults(command=name)
    importlib.import_module(f"narrator.commands.{name}").add_arguments(parser)
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"“{text}” is not a port from 0 to 65535")
    return int(text)
