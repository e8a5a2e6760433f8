import json
import os
import secrets
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from tqdm import tqdm

from island.files.errors import BrokenFileError
from island.files.load import deal_file, load_scenario
from island.files.scenario_build import build_setting
from island.lab.running import MOST_GAMES, simulate
from island.lab.words import report_lines
from narrator.commands.output import print_in_utf8, warn
from narrator.paths import STANDARD_SCENARIO

MOST_JOBS = 64


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "file",
        nargs="?",
        type=Path,
        default=STANDARD_SCENARIO,
        metavar="FILE",
        help="default: the standard scenario",
    )
    add("--games", type=_up_to(MOST_GAMES), default=200, metavar="N", help="default: %(default)s")
    add("--json", action="store_true", help="print the report as one line of JSON")
    add("--without-powers", action="store_true", help="take away the murderer’s powers")
    add("--seed", help="the same seed gives the same report (default: a new random one)")
    add(
        "--jobs",
        type=_up_to(MOST_JOBS),
        default=min(os.cpu_count() or 1, MOST_JOBS),
        metavar="N",
        help="how many processes play (default: one for each core)",
    )
    add(
        "--progress",
        choices=("bar", "json", "none"),
        default="bar",
        help="what to write to standard error meanwhile (default: %(default)s)",
    )


def run(arguments: Namespace) -> int:
    seed = secrets.token_hex(4) if arguments.seed is None else arguments.seed
    try:
        spec = load_scenario(arguments.file, warn)
        deal_file(arguments.file, seed)  # so that one that cannot be dealt is refused by line
    except BrokenFileError as error:
        print(error, file=sys.stderr)
        return 2
    if getattr(arguments, "without_powers", False):
        spec = spec.model_copy(update={"powers": ()})
    with _progress(arguments.progress, arguments.games) as progress:
        report = simulate(spec, arguments.games, seed, arguments.jobs, progress)
    print_in_utf8()
    if arguments.json:
        print(json.dumps(asdict(report)))
    else:
        print("\n".join(report_lines(report, build_setting(spec).board)))
    return 0


@contextmanager
def _progress(style: str, games: int) -> Iterator[Callable[[int], object]]:
    if style == "json":
        yield lambda played: print(json.dumps({"played": played, "games": games}), file=sys.stderr)
        return
    interval = 0.1 if sys.stderr.isatty() else 5  # a log keeps every redrawing
    with tqdm(total=games, unit="game", mininterval=interval, disable=style == "none") as bar:
        yield lambda played: bar.update()


def _up_to(most: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not text.isdecimal() or not 1 <= int(text) <= most:
            raise ArgumentTypeError(f"“{text}” is not a whole number from 1 to {most}")
        return int(text)

    return count
