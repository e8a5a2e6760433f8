import json
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from island.audit.report import audit_json, audit_lines
from island.audit.saved import Saved, read_saved
from island.audit.verify import verify_file
from island.files.errors import BrokenFileError
from island.rules.proof import COMMITMENT_LENGTH, DIGEST_LENGTH
from narrator.commands.output import print_in_utf8, warn

STATUS = {"verified": 0, "failed": 1, "unconfirmed": 3}
BROKEN = 2

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the game file, from the site")
    parser.add_argument(
        "--saved",
        type=Path,
        action="append",
        default=[],
        metavar="TEXT",
        help="a text file that you kept during the game, such as pasted bulletins",
    )
    parser.add_argument(
        "--commitment", type=_commitment, action="append", default=[], help="as you saved it"
    )
    parser.add_argument(
        "--digest",
        type=_digest,
        action="append",
        default=[],
        metavar="[DAY=]DIGEST",
        help="as you saved it. Each of these three may be given more than once",
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.epilog = (
        "Exit status: 0 verified; 1 failed; 2 a file or an argument cannot be read; "
        "3 unconfirmed, as a saved digest is of withdrawn results and none is from later."
    )


def run(arguments: Namespace) -> int:
    print_in_utf8()
    try:
        kept = [each for path in arguments.saved for each in read_saved(path)]
        saved = [*arguments.commitment, *arguments.digest, *kept]
        audit = verify_file(arguments.file, saved, lambda warning: warn(_harmless(warning)))
    except BrokenFileError as error:
        print(*map(_harmless, str(error).split("\n")), sep="\n", file=sys.stderr)
        return BROKEN
    if arguments.json:
        print(json.dumps(audit_json(audit)))
    else:
        print(*map(_harmless, audit_lines(audit)), sep="\n")
    return STATUS[audit.result]


def _harmless(line: str) -> str:
    """The file is not trusted, so its words must not start a line or steer the terminal."""
    return _CONTROL.sub(" ", line)


def _commitment(text: str) -> Saved:
    return Saved(_seal(text, "commitment", COMMITMENT_LENGTH), "--commitment")


def _digest(text: str) -> Saved:
    labelled = re.fullmatch(r"\s*(?:day\s*)?([0-9]{1,4})\s*[=:](.*)", text, re.IGNORECASE)
    day, value = (int(labelled[1]), labelled[2]) if labelled else (None, text)
    return Saved(_seal(value, "digest", DIGEST_LENGTH), "--digest", day)


def _seal(text: str, kind: str, length: int) -> str:
    if not re.fullmatch(f"[0-9a-f]{{{length}}}", value := text.strip().lower()):
        raise ArgumentTypeError(f"“{text}” is no {kind}: one has {length} of 0-9 and a-f")
    return value
