"""A finished game's file, and a forger who recomputes everything in it."""

import copy

from island.audit.record import chain, commitment_of, told_of
from island.files.load import GameFile, build_game
from island.posts.formats import FORMATS
from island.posts.public import bulletin_post
from island.rules import ENGINE_VERSION
from island.rules.game import play
from tests.factories import islet

GAME = {
    "format": 1,
    "seed": "5eed" * 16,
    "scenario": islet().plain(),
    "days": [
        {
            "orders": [
                {"who": "Ana", "route": "B1, C1, D1"},
                {"who": "Ben", "route": "B2"},
                {"who": "Dee", "tail": "Ben"},
            ],
            "forks": [{"who": "Ana", "fork": "tunnel", "choice": "crawl", "route": "H3"}],
        },
        {
            "orders": [{"who": "Ben", "route": "A2"}, {"who": "Cy", "route": "B1"}],
            "accusations": [{"who": "Ben", "names": "Dee"}],
            "rulings": [{"who": "Cy", "kind": "fate", "value": "kidnap", "reason": "(withheld)"}],
        },
        {
            "orders": [{"who": "Dee", "route": "A2"}],
            "accusations": [{"who": "Dee", "names": "Cy"}],
        },
    ],
}


def published(change=lambda game: None):
    """The game, changed, with seals and results that agree with it."""
    game = copy.deepcopy(GAME)
    change(game)
    file = GameFile.model_validate(game)
    played, commitment = list(play(build_game(file))), commitment_of(file)
    digests = [link.digest for link in chain(file.seed, commitment, file.days)]
    days = [
        {"digests": digests[2 * n : 2 * n + 2], "engine": ENGINE_VERSION, **told_of(day).plain()}
        for n, day in enumerate(played)
    ]
    champion = played[-1].world.champion or "Dee"
    return game | {"published": {"commitment": commitment, "champion": champion, "days": days}}


def bulletins(game, style="text"):
    built = build_game(GameFile.model_validate(game))
    days = zip(play(built), game["published"]["days"], strict=True)
    narration = ["Day 6 will be worse."]
    return [
        FORMATS[style].render(
            bulletin_post(built.scenario.setting, number, day.events, narration, told["digests"])
        )
        for number, (day, told) in enumerate(days, 1)
    ]
