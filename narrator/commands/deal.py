import sys
from argparse import Namespace

from island.files.deal import new_seed
from island.files.errors import BrokenFileError
from island.files.load import FORMAT, deal_file
from island.files.writing import as_yaml
from island.rules.proof import commitment
from narrator.commands.output import warn


def run(arguments: Namespace) -> int:
    seed = arguments.seed or new_seed()
    try:
        scenario = deal_file(arguments.file, seed, warn).plain()
    except BrokenFileError as error:
        print(error, file=sys.stderr)
        return 2
    game: dict[str, object] = {"format": FORMAT, "seed": seed, "scenario": scenario, "days": []}
    text = as_yaml(game)
    sys.stdout.buffer.write(f"# Commitment: {commitment(seed, scenario)}\n{text}".encode())
    return 0
