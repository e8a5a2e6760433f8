import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from island.checking import Finding, Level, check_document, errors
from island.files.document import Document, read_document
from island.files.drafts import draft_in, write_draft
from island.files.errors import BrokenFileError
from island.files.text import read_bytes
from island.sheets import read_cast, read_map
from narrator.commands.output import warn
from narrator.paths import STANDARD_SCENARIO
from narrator.workshop.losses import losses, respellings


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    purpose = "say whether a scenario is fit to play, however it is dealt"
    checking = actions.add_parser(
        "check",
        help=purpose,
        description=purpose.capitalize() + ".",
        epilog="Exit status: 0 if it is fit to play, 1 if it has errors, 2 if it cannot be read.",
    )
    checking.add_argument("--json", action="store_true", help="print one line of JSON")
    checking.add_argument(
        "file",
        nargs="?",
        type=Path,
        default=STANDARD_SCENARIO,
        metavar="FILE",
        help="a scenario file or a game file (default: the standard scenario)",
    )
    importing = actions.add_parser(
        "import",
        help="put a map or a cast list from a spreadsheet into a scenario",
        description="Read a map, a cast list or both, from CSV or xlsx, and print a scenario file.",
    )
    importing.add_argument("--map", type=Path, metavar="FILE", help="a square to a cell")
    importing.add_argument("--cast", type=Path, metavar="FILE", help="a character to a row")
    importing.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="SCENARIO",
        help="the scenario to start from, which is not changed (default: a blank one)",
    )


def run(arguments: Namespace) -> int:
    try:
        return _check(arguments) if arguments.action == "check" else _import(arguments)
    except BrokenFileError as error:
        print(error, file=sys.stderr)
        return 2


def _check(arguments: Namespace) -> int:
    document = read_document(arguments.file)
    findings = check_document(document)
    _note(arguments.file, document.notes)
    _write(_as_json(document, findings) if arguments.json else _as_text(document, findings))
    return 1 if errors(findings) else 0


def _import(arguments: Namespace) -> int:
    if not (arguments.map or arguments.cast):
        raise BrokenFileError("There is nothing to import. Give --map FILE, --cast FILE or both.")
    scenario = {}
    if arguments.file:
        scenario = draft_in(base := read_document(arguments.file))
        for warning in base.warnings:
            warn(warning)
    complaints = []
    read_roles = partial(read_cast, places=scenario.get("places", ()))
    for path, read in ((arguments.map, read_map), (arguments.cast, read_roles)):
        if not path:
            continue
        try:
            imported = read(read_bytes(path), str(path))
        except BrokenFileError as error:
            complaints.append(str(error))
            continue
        before, scenario = scenario, imported.into(scenario)
        _note(path, [*imported.notes, *respellings(before, scenario), *losses(before, scenario)])
    if complaints:
        raise BrokenFileError("\n".join(complaints))
    _write(write_draft(scenario))
    return 0


def _note(path: Path, notes: Iterable[str]) -> None:
    for note in notes:
        print(f"{path}: {note}", file=sys.stderr)


def _as_json(document: Document, findings: list[Finding]) -> str:
    result: dict[str, object] = {"file": document.name, "ok": not errors(findings)}
    for level in Level:
        result[f"{level}s"] = [
            finding.plain() | {"line": document.line(("scenario", *finding.location))}
            for finding in findings
            if finding.level is level
        ]
    return json.dumps(result) + "\n"


def _as_text(document: Document, findings: list[Finding]) -> str:
    lines, counts = [], []
    for level in Level:
        found = [finding for finding in findings if finding.level is level]
        counts.append(f"{len(found) or 'no'} {level}{'' if len(found) == 1 else 's'}")
        if found:
            lines.append(f"{level.capitalize()}s")
            for finding in found:
                line = document.line(("scenario", *finding.location))
                lines.append(f"  {finding.where}{f' (line {line})' if line else ''}")
                lines += [f"    {words}" for words in (finding.cause, finding.fix) if words]
            lines.append("")
    verdict = "is not fit to play" if errors(findings) else "is fit to play"
    return "\n".join([*lines, f"{document.name} {verdict}: {', '.join(counts)}.\n"])


def _write(text: str) -> None:
    sys.stdout.buffer.write(text.encode(errors="replace"))
