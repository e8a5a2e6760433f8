"""Holds a file to what the user saved at the time, which its maker could not have changed."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from island.audit.problems import THE_DEAL, Problem
from island.audit.record import Link, Record, stages
from island.audit.saved import Saved
from island.files.day_schema import DaySpec
from island.rules.ledger import Outcome
from island.rules.proof import digest
from island.rules.scenario import Setting
from island.telling.bulletin import tell_bulletin

_SQUARE = re.compile(r"\b[A-Z]{1,3}\d{1,4}\b|unknown")


@dataclass(frozen=True, slots=True)
class Match:
    """`replaced` is a run that a later saved digest shows to have been replaced at the time.

    Without one it is `unconfirmed`: a forger could pass off the true day as a withdrawn one.
    """

    saved: Saved
    status: Literal["matches", "replaced", "unconfirmed", "differs"]
    link: Link | None = None
    changes: tuple[str, ...] = ()  # from the replaced run to the one that stood


def match_saved(
    record: Record, commitment: str, links: Sequence[Link], saved: Sequence[Saved]
) -> list[Match]:
    standing = {link.digest: link for link in links}
    published = record.published.days if record.published else ()
    earlier = {
        digest(record.seed, link.previous, run.plain()): (link, run)
        for link, day in zip(links[::2], published, strict=False)
        for run in day.replaced
    }
    vouched = max((standing[s.value].day for s in saved if s.value in standing), default=0)

    def match(each: Saved) -> Match:
        if each.value == commitment or each.value in standing:
            return Match(each, "matches", standing.get(each.value))
        if each.value not in earlier:
            return Match(each, "differs")
        link, run = earlier[each.value]
        changes = tuple(_changes(run, stages(record.days[link.day - 1])[0]))
        return Match(each, "replaced" if vouched >= link.day else "unconfirmed", link, changes)

    # A page saved after the game has the seed on it, which looks like a commitment.
    return [match(each) for each in saved if each.value != record.seed]


def last_vouched(matches: Sequence[Match]) -> Link | None:
    links = [each.link for each in matches if each.status == "matches" and each.link]
    return max(links, key=lambda link: (link.day, link.settled), default=None)


def check_matches(matches: Sequence[Match]) -> Iterator[Problem]:
    """Only the earliest digest that differs is reported, since it breaks all that follow."""
    strange = [each.saved for each in matches if each.status == "differs"]
    if commitments := [each for each in strange if each.is_commitment]:
        message = (
            f"The commitment that you saved ({commitments[0].source}) is not this file’s. The "
            "seed, the murderer, a clue’s place or another part of the deal is not what was "
            "fixed before day 1."
        )
        yield Problem(THE_DEAL, "commitment", message, saved=True)
    if digests := [each for each in strange if not each.is_commitment]:
        yield _strange_digest(min(digests, key=lambda each: (not each.day, each.day)), matches)


def _strange_digest(saved: Saved, matches: Sequence[Match]) -> Problem:
    good = last_vouched(matches)
    first = good.day + good.settled if good else 1
    dealt = any(each.status == "matches" for each in matches)
    if saved.day and saved.day < first:
        where = (
            "A later one of yours does match. So this one is miscopied, or is from a withdrawn "
            "bulletin that the file leaves out."
        )
    else:
        days = f"on day {first}"
        if saved.day != first:
            days = f"on one of days {first} to {saved.day}" if saved.day else f"{days} or later"
        where = f"Something was changed {'' if dealt else 'in the deal, or '}{days}."
    message = f"The digest that you saved, {saved.value} ({saved.source}), is not this file’s. "
    return Problem(saved.day or first, "digest", message + where, saved=True)


def check_sleepers(
    setting: Setting, played: Sequence[Outcome], matches: Sequence[Match]
) -> Iterator[Problem]:
    """Digests seal inputs. A site that rigged a roll would show only in the bulletin itself."""
    for each in matches:
        if each.status != "matches" or not each.link or each.link.day > len(played):
            continue
        true = dict(tell_bulletin(setting, played[each.link.day - 1].events).sleepers)
        for name, said in _by_name(setting, each.saved.sleepers).items():
            squares = _squares(setting, said)
            if name in true and squares and squares != _squares(setting, true[name]):
                message = (
                    f"The bulletin that you saved ({each.saved.source}) has {name} at “{said}”, "
                    f"but the replay gives “{true[name]}”."
                )
                yield Problem(each.link.day, "bulletin", message, saved=True)


def _by_name(setting: Setting, lines: Sequence[str]) -> dict[str, str]:
    """A mail may have wrapped one character's line over several."""
    names = "|".join(map(re.escape, sorted(setting.suspects, key=len, reverse=True)))
    parts = re.split(rf"(?m)^[^\w\n]*({names})(?!\w)[ :|]*", "\n".join(lines))
    return {
        name: " ".join(rest.split("\n\n")[0].replace("\n>", "\n").split())
        for name, rest in zip(parts[1::2], parts[2::2], strict=True)
    }


def _squares(setting: Setting, where: str) -> list[str]:
    parts = where.split(setting.rules.words.taken)
    return [found[0] for part in parts if (found := _SQUARE.search(part))]


def _changes(before: DaySpec, after: DaySpec) -> Iterator[str]:
    old, new = _entries(before), _entries(after)
    changes = [f"Taken out of {each}" for each in old if each not in new]
    changes += [f"Added to {each}" for each in new if each not in old]
    yield from changes or ["The same entries came in another order."]


def _entries(day: DaySpec) -> list[str]:
    return [
        f"{key}: {json.dumps(entry, ensure_ascii=False)}"
        for key, value in day.plain().items()
        for entry in (value if isinstance(value, list) else [value])
    ]
