"""The scenarios that ship with Narrator."""

from functools import cache

from island.files.load import load_scenario
from island.files.scenario_schema import ScenarioSpec
from narrator.paths import SCENARIOS


@cache
def shipped_scenarios() -> dict[str, ScenarioSpec]:
    return {path.stem: load_scenario(path) for path in sorted(SCENARIOS.glob("*.yaml"))}
