import sys
from argparse import Namespace

from narrator import embedded


def run(arguments: Namespace) -> int:
    embedded.load_django()
    from narrator.discord import setup  # only once Django is set up

    if faults := setup.register():
        print("Discord is not set up.", *faults, sep="\n", file=sys.stderr)
        return 1
    print(f"Discord has this site’s commands. Add it to a server at {setup.invitation()}")
    return 0
