"""What a character may send, and what their message was found to say."""

from dataclasses import dataclass

from island.rules.decisions import Decision
from island.rules.inputs import Ploy
from island.rules.prompts import CirclePrompt, ForkPrompt
from island.rules.refusals import Refusal
from island.rules.world import Hearing


@dataclass(frozen=True, slots=True)
class Wanted:
    """What this character may send now."""

    order: bool = False  # Travel or Tail, and Ask
    questions: bool = False  # Ask alone, or Withdraw, even when no order is wanted
    fork: ForkPrompt | None = None
    circle: CirclePrompt | None = None
    proposals: tuple[tuple[str, str], ...] = ()  # each lead and route on offer in that circle
    hearings: tuple[Hearing, ...] = ()  # the questions that they may answer
    accusation: bool = False
    power: Ploy | None = None  # the one that stands, which they may take back


@dataclass(frozen=True, slots=True)
class Message:
    """A `doubt` is a refusal too, as in a `Reading`. Only then does a refusal have `decisions`."""

    decisions: tuple[Decision, ...] = ()  # their routes are in plain form
    ignored: tuple[str, ...] = ()
    refusal: Refusal | None = None
    doubt: str = ""
