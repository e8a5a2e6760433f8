import json
import sys
from argparse import Namespace
from dataclasses import replace

from island.files.errors import BrokenFileError
from island.files.load import load_game
from island.files.results import game_json
from island.rules.game import play
from island.rules.knowledge import mark_old_clues
from island.rules.ledger import Outcome
from island.telling.report import report
from narrator.commands.output import print_in_utf8, warn


def run(arguments: Namespace) -> int:
    print_in_utf8()
    status = 0
    for path in arguments.files:
        try:
            game = load_game(path, warn)
        except BrokenFileError as error:
            print(error, file=sys.stderr)
            status = 2
            continue
        days = list(play(game))
        if arguments.json:
            print(json.dumps(game_json(days)))
            continue
        print(f"##### {path} #####\n")
        told = [replace(day, events=mark_old_clues(game.scenario, day.events)) for day in days]
        for line in report(game.scenario.setting, told):
            print(line)
        if not days:
            print("No days have been played yet.")
        elif len(days) < len(game.days):
            why = "the game is over" if isinstance(days[-1], Outcome) else "that day is waiting"
            print(f"Nothing after day {len(days)} was played: {why}.")
    return status
