"""Every gap in a text gets filled, and a text has the gaps that it needs."""

import re

from island.checking.findings import Findings, error, warning
from island.checking.scenes import ENDINGS
from island.files.errors import Location
from island.files.evidence import is_dealt
from island.files.fields import Section
from island.files.rules_schema import DangerSpec, ItemSpec
from island.files.scenario_schema import EvidenceSpec, PlaceSpec, SceneSpec
from island.rules.inputs import Fate
from island.rules.scenario import Occasion


def check(where: Location, section: Section, text: str) -> Findings:
    known = _known(where, section)
    found = dict.fromkeys(re.findall(r"\{\s*\w+\s*\}", text))
    for gap in (gap for gap in found if gap not in known):
        cause = f"Nothing fills in {gap} here, so players would read it as it stands."
        fix = f"Use {' or '.join(known)}, or plain words." if known else "Use plain words."
        yield error("placeholder", where, cause, fix)
    if text.strip() and where[-1] != "title" and (wanted := _wanted(section)):
        gap, what = wanted
        if gap not in text + getattr(section, "title", ""):
            yield warning("no-placeholder", where, f"This never says {what}.", f"Put {gap} in it.")


def _known(where: Location, section: Section) -> list[str]:
    match section:
        case DangerSpec():
            return ["{steps}"] if section.id is Fate.SICKNESS else []
        case ItemSpec():
            return []
        case EvidenceSpec():
            return ["{victim}", "{finding}"]
        case PlaceSpec() if where[-1] == "text":
            return ["{victim}", "{someone}"]
        case SceneSpec(when=Occasion.MEETING):
            return ["{victim}", "{who}", "{place}"]
        case SceneSpec() if section.when in ENDINGS:
            return ["{victim}", "{who}", "{murderer}"]
        case SceneSpec() if section.when is not Occasion.MURDER:
            return ["{victim}", "{who}"]
    return [] if where == ("title",) else ["{victim}", *["{place}"] * (where[-1] == "alibi")]


def _wanted(section: Section) -> tuple[str, str] | None:
    match section:
        case DangerSpec(id=Fate.SICKNESS):
            return "{steps}", "how many steps are lost"
        case EvidenceSpec() if not is_dealt(section):
            return "{finding}", "what the evidence shows"
        case SceneSpec(when=Occasion.WRITE_OUT, who=None):
            return "{who}", "who is written out"
        case SceneSpec(when=Occasion.UNMASKED, who=None):
            return "{murderer}", "who is unmasked"
    return None
