"""Full tables in play poll the embedded server: ./run bench parlour [--seconds N]

Each player is a thread with its own session and connection. It polls and says that it is here as
often as the page does, and moves after a pause for thought. Nobody accuses, so every table stays in
play. Timing begins five seconds after the last player has loaded the table.
"""

import argparse
import itertools
import json
import re
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from random import Random
from threading import Barrier
from typing import Any
from urllib.parse import urlencode

from benchmarks.scratch import scratch_site, verdict

POLL, SAY_HERE, WARM_UP, PATIENCE = 1.0, 15.0, 5.0, 120
SEEDS = itertools.count()
TOKEN = "b" * 32
MOST_MILLISECONDS = 100

Timing = tuple[str, float]


def seat_players(tables: int) -> list[tuple[str, str]]:
    """Each player's table and session. Tables are 0 to 30 replies in, and half show the odds."""
    from django.contrib.auth import get_user_model
    from django.test import Client
    from django.utils import timezone

    from parlour import playing
    from parlour.bots import Strength, choose
    from parlour.models import Table
    from parlour.rules.play import play
    from parlour.rules.view import view_of

    players: list[tuple[str, str]] = []
    dice, now = Random(0), timezone.now()
    for number in range(tables):
        table = Table.objects.create(
            board=("house", "palace")[number % 2], odds=number % 4 < 2, opened_at=now, seed=number
        )
        board = table.edition.board
        for character in board.suspects:
            user, client = get_user_model().objects.create(username=f"p{len(players)}"), Client()
            table.seats.create(character=character, user=user)
            client.force_login(user)
            players.append((table.get_absolute_url(), client.cookies["sessionid"].value))
        playing.begin(table, now)
        game = table.game
        while len((view := view_of(board, game, game.turn.waiting_on)).replies) < number % 7 * 5:
            move = choose(view, Strength.WEAK, dice)
            if (after := play(board, game, str(view.me), move, dice, now.timestamp())).over:
                break
            game = after
        table.game = game
        table.save()
    return players


def next_move(screen: dict[str, Any], dice: Random) -> dict[str, str]:
    regions = screen["regions"]

    def menus(html: str) -> dict[str, str]:
        found = re.findall(r'<select [^>]*name="(\w+)"(.*?)</select>', html, re.DOTALL)
        option = r'<option(?: value="([^"]+)"|>([^<]+))'
        return {
            name: "".join(dice.choice(re.findall(option, options) or [""]))
            for name, options in found
        }

    if screen["phase"] == "asked":
        return {"do": "reply", **menus(regions["reply"])}
    if screen["phase"] == "walking":
        legs = re.findall(r'name="to" value="([^"]+)"', regions["shaker"])
        return {"do": "walk", "to": legs[0] if legs[0][0].isalpha() else dice.choice(legs)}
    if 'id="ask"' in regions["question"] and (screen["phase"] == "arrived" or dice.random() < 0.5):
        return {"do": "ask", **menus(regions["question"])}
    return {"do": "shake" if 'id="shake"' in regions["shaker"] else "end-turn"}


def sit(
    port: int, table: str, session: str, pace: argparse.Namespace, seated: Barrier
) -> list[Timing]:
    connection, dice = HTTPConnection("127.0.0.1", port, timeout=PATIENCE), Random(next(SEEDS))
    headers = {
        "Cookie": f"sessionid={session}; csrftoken={TOKEN}",
        "X-CSRFToken": TOKEN,
        "Content-Type": "application/x-www-form-urlencoded",
    }
    connection.request("GET", f"{table}poll/", headers=headers)
    screen: dict[str, Any] = json.load(connection.getresponse())
    seated.wait(PATIENCE)
    timings, heard_at, start = [], 0.0, time.perf_counter()
    time.sleep(dice.uniform(0, pace.thought + POLL))
    here_at = start + dice.uniform(0, SAY_HERE)
    while (sent := time.perf_counter()) < start + WARM_UP + pace.seconds:
        if sent > here_at:
            connection.request("POST", f"{table}here/", "", headers)
            connection.getresponse().read()
            here_at += SAY_HERE
            continue
        fields = {"version": screen["version"]}
        if moving := screen["awaited"] and sent > heard_at + pace.thought:
            form = urlencode(fields | next_move(screen, dice))
            connection.request("POST", f"{table}move/", form, headers)
        else:
            connection.request("GET", f"{table}poll/?{urlencode(fields)}", headers=headers)
        response = connection.getresponse()
        body, answered = response.read(), time.perf_counter()
        if response.status not in (200, 204, 409):
            raise RuntimeError(f"The server answered {response.status}")
        if body:
            screen, heard_at = json.loads(body), answered
        if sent > start + WARM_UP:
            timings.append((f"{'move' if moving else 'poll'} {response.status}", answered - sent))
        time.sleep(0.25 if screen["myGo"] and screen["phase"] == "asked" else POLL)
    return timings


def report(timings: list[Timing]) -> None:
    kinds = defaultdict(list)
    for kind, seconds in timings:
        kinds[kind].append(seconds * 1000)
    polls = kinds["poll 200"] + kinds["poll 204"]
    for kind, times in [*sorted(kinds.items()), ("all polls", polls)]:
        if len(times) > 1:
            cuts = statistics.quantiles(times, n=100, method="inclusive")
            print(f"{kind:10}{len(times):7} requests, median {cuts[49]:.1f}, p99 {cuts[98]:.1f} ms")
    p99 = statistics.quantiles(polls, n=100, method="inclusive")[98]
    print(verdict(p99 < MOST_MILLISECONDS, f"a p99 under {MOST_MILLISECONDS} ms for polls"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--thought", type=float, default=2, help="seconds before each move")
    arguments = parser.parse_args()
    with scratch_site():
        players = seat_players(arguments.tables)
        command = [sys.executable, "-m", "narrator", "serve", "--host", "127.0.0.1", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                found = server.stdout and re.search(r":(\d+)/", server.stdout.readline())
                if not found:
                    sys.exit("The server did not start.")
                seated = Barrier(len(players))
                with ThreadPoolExecutor(len(players)) as pool:
                    sittings = [
                        pool.submit(sit, int(found[1]), *player, arguments, seated)
                        for player in players
                    ]
            finally:
                server.terminate()
    print(f"{arguments.tables} tables of six, {arguments.thought:g} s of thought a move")
    report([timing for sitting in sittings for timing in sitting.result()])


if __name__ == "__main__":
    main()
