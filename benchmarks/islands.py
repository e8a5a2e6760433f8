"""Scenarios of any size, scattered at random but the same every time."""

from random import Random
from typing import Any

from island.files.scenario_schema import ScenarioSpec
from island.rules.squares import square_at

GROUND = "." * 12 + "bbmmrrows"


def scattered(side: int, cast: int, places: int, secrets: int, cliffs: int) -> ScenarioSpec:
    """A square map. A third of the secrets are passages, and a fifth of the places are safe."""
    dice = Random(0)
    squares = [square_at(row, column) for row in range(side) for column in range(side)]
    edges = [(row, column) for row in range(side) for column in range(side - 1)]
    middle = side // 2
    return ScenarioSpec.model_validate(
        {
            "title": f"{side} by {side}",
            "map": "\n".join("".join(dice.choices(GROUND, k=side)) for _ in range(side)),
            "cliffs": [
                f"{square_at(row, column)}|{square_at(row, column + 1)}"
                for row, column in dice.sample(edges, cliffs)
            ],
            "start": square_at(middle, middle),
            "raft": square_at(middle + 3, middle),
            "places": [
                {"at": at, "name": f"Place {number}", "safe": number % 5 == 0}
                for number, at in enumerate(dice.sample(squares, places))
            ],
            "secrets": [
                _secret(number, at, dice.choice(squares))
                for number, at in enumerate(dice.sample(squares, secrets))
            ],
            "cast": [{"name": f"Castaway {number}"} for number in range(cast)],
        }
    )


def _secret(number: int, at: str, far: str) -> dict[str, Any]:
    kinds: list[dict[str, Any]] = [
        {"options": [{"id": f"tunnel-{number}", "to": far, "steps": 2}]},
        {"delay": 1},
        {"item": "cure", "first_only": True},
    ]
    return {"id": f"secret-{number}", "at": at, **kinds[number % len(kinds)]}
