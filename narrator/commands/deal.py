import sys
from argparse import Namespace

import yaml

from island.files.deal import new_seed
from island.files.errors import BrokenFileError
from island.files.load import FORMAT, deal_file
from island.rules.proof import commitment


class _Dumper(yaml.SafeDumper):
    """Writes the map, and any prose with paragraphs, line by line."""

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def run(arguments: Namespace) -> int:
    seed = arguments.seed or new_seed()
    try:
        scenario = deal_file(arguments.file, seed).plain()
    except BrokenFileError as error:
        print(error, file=sys.stderr)
        return 2
    game: dict[str, object] = {"format": FORMAT, "seed": seed, "scenario": scenario, "days": []}
    text = yaml.dump(game, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    sys.stdout.buffer.write(f"# Commitment: {commitment(seed, scenario)}\n{text}".encode())
    return 0
