"""What the checker has to say, and which part of the scenario it concerns."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from island.files.errors import Location
from island.files.scenario_schema import ScenarioSpec
from island.telling.words import listed

MOST_LISTED = 8


class Level(StrEnum):
    ERROR = "error"  # a game could not start, or could be unfair
    WARNING = "warning"  # playable, but probably not what the author meant


@dataclass(frozen=True, slots=True)
class Finding:
    level: Level
    code: str
    location: Location  # inside the scenario, with lists counted from 0
    cause: str
    fix: str = ""
    squares: tuple[str, ...] = ()
    where: str = ""

    @property
    def part(self) -> str:
        return str(self.location[0]) if self.location else ""

    def plain(self) -> dict[str, Any]:
        return {
            "level": self.level.value,
            "code": self.code,
            "location": list(self.location),
            "part": self.part,
            "where": self.where,
            "cause": self.cause,
            "fix": self.fix,
            "squares": list(self.squares),
        }


Findings = Iterator[Finding]


def error(code: str, location: Location, cause: str, fix: str, *squares: str) -> Finding:
    return Finding(Level.ERROR, code, location, cause, fix, squares)


def warning(code: str, location: Location, cause: str, fix: str, *squares: str) -> Finding:
    return Finding(Level.WARNING, code, location, cause, fix, squares)


def errors(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.level is Level.ERROR]


def some_of(words: Sequence[str]) -> str:
    if len(words) > MOST_LISTED:
        words = [*words[:MOST_LISTED], f"{len(words) - MOST_LISTED:,} more"]
    return listed(words)


def on_the_raft(spec: ScenarioSpec) -> str:
    """In the scenario's own word, with its square."""
    return (
        f"at {spec.words.goal} ({spec.raft})" if spec.words.goal else f"on the raft ({spec.raft})"
    )
