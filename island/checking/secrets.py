"""Secrets do something, and forks lead somewhere."""

from collections.abc import Mapping

from island.checking.findings import Findings, error, on_the_raft, warning
from island.files.errors import Location
from island.files.fields import fold
from island.files.scenario_schema import OptionSpec, ScenarioSpec, SecretSpec
from island.files.scenario_sense import gifts
from island.rules.squares import Square

_LONGEST_READ = 500


def check(spec: ScenarioSpec) -> Findings:
    places = {place.at: place.name for place in spec.places}
    for number, secret in enumerate(spec.secrets):
        where = ("secrets", number)
        if not (secret.delay or secret.options or secret.text or _gives(secret)):
            fix = "Give it a delay, an item, a reveal, options or a text."
            yield warning("idle-secret", where, "This secret does nothing.", fix, *secret.at)
        if spec.raft in secret.at and (secret.reveal or any(o.reveal for o in secret.options)):
            cause = f"This secret gives a clue, and may lie {on_the_raft(spec)}."
            yield error("clue-on-raft", (*where, "at"), cause, "Move it.", spec.raft)
        for index, option in enumerate(secret.options):
            yield from _option(secret, option, spec.steps, (*where, "options", index))
            yield from _stranded(option, places, (*where, "options", index, "to"))
    for location, gift in gifts(spec):
        if gift.reveal and spec.victim and fold(gift.reveal) == fold(spec.victim):
            cause = f"{spec.victim} is the victim, and has no clue to reveal."
            fix = "Name an innocent, or “anyone”."
            yield warning("unused", (*location[1:], "reveal"), cause, fix)


def _option(secret: SecretSpec, option: OptionSpec, day: int, where: Location) -> Findings:
    if not _does_something(option):
        found = warning if any(map(_does_something, secret.options)) else error
        cause = "This option leads nowhere and gives nothing, so it is the same as carrying on."
        yield found("fork-to-nowhere", where, cause, "Give it a destination, an item or a reveal.")
    if not option.to:
        return
    if option.to in secret.at:
        cause = f"This passage ends at {option.to}, where the fork itself may lie."
        yield error("fork-to-nowhere", (*where, "to"), cause, "Lead it elsewhere.", option.to)
    if (needed := 1 + secret.delay + option.steps) > day:
        cause = (
            f"Setting off the fork and taking this passage need {needed:g} steps, and a day has "
            f"{day}, so it is never offered."
        )
        yield error("fork-too-long", (*where, "steps"), cause, "Shorten it, or the delay.")


def _stranded(option: OptionSpec, places: Mapping[Square, str], where: Location) -> Findings:
    """As when a place has moved, and a passage that led there has not."""
    if not option.to or option.to in places:
        return
    said = fold(f"{option.label} {option.text}"[:_LONGEST_READ])
    for at, name in places.items():
        if name and name.casefold() in said:
            cause = f"This speaks of {name}, at {at}, but leads to {option.to}, which is no place."
            yield warning("fork-astray", where, cause, f"If it should, lead it to {at}.", option.to)
            return


def _does_something(option: OptionSpec) -> bool:
    return bool(option.to) or _gives(option)


def _gives(gift: SecretSpec | OptionSpec) -> bool:
    return bool(gift.item or gift.reveal or gift.tip)
