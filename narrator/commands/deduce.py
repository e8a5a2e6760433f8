import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from island.files.errors import BrokenFileError
from narrator.commands.output import print_in_utf8, warn
from narrator.notepad_file import load_notepad
from parlour.notepad import TooManyWaysError
from parlour.notepad.effort import at_most
from parlour.notepad.report import as_json, report

MOST_STEPS = 12_000_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")


def run(arguments: Namespace) -> int:
    print_in_utf8()
    status = 0
    for path in arguments.files:
        try:
            with at_most(MOST_STEPS):
                pad = load_notepad(path, warn)
                lines = [json.dumps(as_json(pad))] if arguments.json else report(pad, str(path))
        except BrokenFileError as error:
            print(error, file=sys.stderr)
            status = 2
        except TooManyWaysError as error:
            print(f"{path}: {error}", file=sys.stderr)
            status = 2
        else:
            print(*lines, sep="\n")
    return status
