import sys
from argparse import Namespace

import yaml

from island.files.deal import deal, new_seed
from island.files.errors import BrokenFileError, FieldError
from island.files.load import FORMAT, load_scenario
from island.rules.proof import commitment


class _Dumper(yaml.SafeDumper):
    """Writes the map, and any prose with paragraphs, line by line."""

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def run(arguments: Namespace) -> int:
    seed = arguments.seed or new_seed()
    try:
        scenario = deal(load_scenario(arguments.file), seed).plain()
    except (BrokenFileError, FieldError) as error:
        prefix = f"{arguments.file}: " if isinstance(error, FieldError) else ""
        print(f"{prefix}{error}", file=sys.stderr)
        return 2
    game: dict[str, object] = {"format": FORMAT, "seed": seed, "scenario": scenario, "days": []}
    text = yaml.dump(game, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    sys.stdout.buffer.write(f"# Commitment: {commitment(seed, scenario)}\n{text}".encode())
    return 0
