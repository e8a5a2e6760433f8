"""An audit in words, and as JSON."""

from collections.abc import Iterator
from dataclasses import asdict

from island.audit.overrulings import Overruling
from island.audit.record import Json
from island.audit.verify import Audit
from island.audit.witness import Match, last_vouched
from island.rules.scenario import Setting
from island.telling.renamed import value_called

MOST_PROBLEMS = 20


def audit_json(audit: Audit) -> Json:
    vouched = last_vouched(audit.matches)
    return {
        "result": audit.result,
        "commitment": audit.commitment,
        "days": len(audit.record.days),
        "murderer": audit.record.scenario.murderer,
        "champion": audit.champion,
        "problems": [asdict(problem) for problem in audit.problems],
        "saved": [
            {
                "value": each.saved.value,
                "source": each.saved.source,
                "day": each.link.day if each.link else each.saved.day,
                "status": each.status,
                "changes": each.changes,
            }
            for each in audit.matches
        ],
        "vouched_to": vouched and {"day": vouched.day, "accusations": vouched.settled},
        "overrulings": [asdict(each) for each in audit.overrulings],
        **({"powers": [asdict(each) for each in audit.powers]} if _offers_powers(audit) else {}),
    }


def audit_lines(audit: Audit) -> Iterator[str]:
    yield from _failed(audit) if audit.problems else _passed(audit)
    for match in audit.matches:
        yield from _replaced(match)
    if audit.powers:
        yield from ("", f"Powers used by the murderer ({len(audit.powers)}):")
        yield from (f"  Day {each.day}, {each.who}: {each.text}." for each in audit.powers)
    elif _offers_powers(audit) and not audit.problems:
        yield from ("", "The murderer used no power.")
    if audit.overrulings:
        yield from ("", f"Overruled by the narrators ({len(audit.overrulings)}):")
        for each in audit.overrulings:
            yield f"  {tell_overruling(each, audit.setting)}"
            yield from (f"    {line}" for line in tell_otherwise(each))
    elif not audit.problems:
        yield from ("", "The narrators overruled nothing.")


def tell_overruling(act: Overruling, setting: Setting | None = None) -> str:
    value = value_called(act.kind, act.value, setting) if setting else act.value
    what = f"{act.kind.replace('-', ' ')} {value}".strip()
    return f"Day {act.day}, {act.who or 'everyone'}: {what}."


def tell_otherwise(act: Overruling) -> list[str]:
    if act.superseded:
        return ["A later ruling replaced it."]
    return [
        f"{each.what}{f' on day {each.day}' if each.day != act.day else ''}: {each.was}. "
        f"Without it: {each.otherwise}."
        for each in act.differences
    ] or ["It made no difference."]


def _offers_powers(audit: Audit) -> bool:
    return bool(audit.record.scenario.powers)


def _failed(audit: Audit) -> Iterator[str]:
    yield "FAILED. This file is not the game that was published."
    for problem in audit.problems[:MOST_PROBLEMS]:
        yield f"  {f'Day {problem.day}' if problem.day else 'Before day 1'}: {problem.message}"
    if (more := len(audit.problems) - MOST_PROBLEMS) > 0:
        yield f"  There are {more} more, which --json lists."


def _passed(audit: Audit) -> Iterator[str]:
    record, days = audit.record, len(audit.record.days)
    if audit.result == "verified":
        yield "VERIFIED." if audit.matches else "VERIFIED, but only against itself."
    else:
        yield "UNCONFIRMED. You saved results that this file says were withdrawn."
    yield (
        f"Replayed {days} day{'s' * (days != 1)}. The murderer was {record.scenario.murderer}, "
        f"and {audit.champion} is Champion Investigator."
    )
    if record.published:
        yield "The commitment and every digest, bulletin and verdict in the file fit its inputs."
    yield _coverage(audit)


def _coverage(audit: Audit) -> str:
    if not audit.matches:
        return (
            "A forger could have rewritten them all. To rule that out, pass in a digest that was "
            "saved during the game, with --saved or --digest."
        )
    link = last_vouched(audit.matches)
    if link is None:
        return "What you saved vouches for the seed and the deal. The days rest on the file’s word."
    if link.settled and link.day == len(audit.record.days):
        return "What you saved vouches for the deal and every decision of the game."
    return (
        f"What you saved vouches for the deal and every decision up to {link.name}. The rest is "
        "on the file’s word."
    )


def _replaced(match: Match) -> Iterator[str]:
    if match.status == "matches" or match.link is None:
        return
    yield ""
    yield (
        f"Day {match.link.day}: your digest {match.saved.value} ({match.saved.source}) is of "
        "results that were replaced. What changed:"
    )
    yield from (f"  {change}" for change in match.changes)
    if match.status == "unconfirmed":
        yield (
            "A rollback does this, but so could a forger. To tell which, pass in the digest of the "
            "bulletin that replaced it, or any later one."
        )
