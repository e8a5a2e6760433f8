"""Whether a file agrees with itself: its inputs must give what it says was published."""

from collections.abc import Iterator, Sequence

from island.audit.problems import THE_DEAL, About, Problem
from island.audit.record import Link, Published, Told, told_of
from island.rules import ENGINE_VERSION
from island.rules.day import Pending
from island.rules.ledger import Outcome
from island.rules.ruleset import STANDARD
from island.rules.scenario import Setting
from island.telling.renamed import fate_called


def check_seals(published: Published, commitment: str, links: Sequence[Link]) -> Iterator[Problem]:
    """Only the first broken link is reported, since it breaks all that follow."""
    if published.commitment != commitment:
        yield Problem(
            THE_DEAL,
            "commitment",
            f"The seed and the deal give the commitment {commitment}, not {published.commitment}.",
        )
        return
    claimed = (each for day in published.days for each in day.digests)
    for link, digest in zip(links, claimed, strict=False):
        if link.digest != digest:
            message = f"The inputs to {link.name} give the digest {link.digest}, not {digest}."
            yield Problem(link.day, "digest", message)
            return
    if (days := len(links) // 2) != len(published.days):
        message = f"There are inputs for {days} days, but results for {len(published.days)}."
        yield Problem(min(days, len(published.days)) + 1, "days", message)


def check_results(
    published: Published, played: Sequence[Outcome], setting: Setting | None = None
) -> Iterator[Problem]:
    for number, (claimed, outcome) in enumerate(zip(published.days, played, strict=False), 1):
        engines = ""
        if claimed.engine != ENGINE_VERSION:
            engines = f" It was played on engine {claimed.engine}, and this is {ENGINE_VERSION}."
        said, true = _facts(claimed, setting), _facts(told_of(outcome), setting)
        for about, what in said | true:
            was, now = (facts.get((about, what), "nothing") for facts in (said, true))
            if was != now:
                message = f"{what} was published as {was}, but the replay gives {now}.{engines}"
                yield Problem(number, about, message)
    if played and (champion := played[-1].world.champion) and champion != published.champion:
        message = f"{published.champion} was named champion, but the replay gives {champion}."
        yield Problem(len(played), "champion", message)


def check_ending(days: int, played: Sequence[Outcome | Pending]) -> Iterator[Problem]:
    last = played[-1] if played else None
    if isinstance(last, Pending):
        message = f"The replay stops here, for want of an answer from {last.prompts[0].who}."
        yield Problem(len(played), "days", message)
    elif last is None or not last.world.champion:
        yield Problem(days + 1, "days", "The game is not over, but the file has no such day.")
    elif days > len(played):
        yield Problem(len(played), "days", "The game ends here, but the file goes on.")


def _facts(told: Told, setting: Setting | None) -> dict[tuple[About, str], str]:
    facts: dict[tuple[About, str], str] = {}
    taken = (setting.rules if setting else STANDARD).words.taken
    for name, squares in told.bulletin.items():
        where = f", {taken} to ".join(squares) or "whereabouts unknown"
        facts["bulletin", f"{name}’s line in the bulletin"] = where
    for name, fate in told.nights.items():
        facts["nights", f"{name}’s night"] = f"“{fate_called(fate, setting) if setting else fate}”"
    for number, said in enumerate(told.answers, 1):
        facts["answers", f"Answer {number}"] = (
            f"“{said.answer}” from {said.who} to {said.to}’s “{said.question}”"
        )
    for number, heard in enumerate(told.verdicts, 1):
        facts["verdicts", f"Verdict {number}"] = f"“{heard.verdict}” for {heard.who}"
    return facts
