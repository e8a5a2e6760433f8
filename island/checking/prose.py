"""No text but the murderer's own `guilty` says who did it, and every placeholder gets filled.

Words can only be searched for plain statements. A hint is for the author to judge.
"""

import re
from collections.abc import Iterator

from island.checking import gaps
from island.checking.findings import Findings, error, warning
from island.checking.scenes import ENDINGS
from island.files.errors import Location
from island.files.fields import Section, fold
from island.files.leeway import possible_murderers, suspects_of
from island.files.scenario_schema import RoleSpec, ScenarioSpec, SceneSpec
from island.files.scenario_sense import gifts

PROSE = {"title", "story", "about", "text", "occupied_text", "empty_text", "label"}
PROSE |= {"tagline", "dossier", "secret", "alibi", "clue_text", "guilty", "trace"}
_CULPRIT = r"(?:the|our) (?:real |true |actual )?(?:murderer|murderess|killer|culprit)\b(?!['’]s)"
_ENDS = r"(?=\s*(?:$|[.!,;:)]|and\b|with\b|because\b))"
_DOUBT = re.compile(
    r"\?|n['’]t\b|\b(?:not?|never|nobody|none|if|whether|unless|either|or|perhaps|maybe|might|"
    r"could|would|sa(?:y|ys|id)|th(?:ink|inks|ought)|(?:believ|suspect|claim|rumou?r|accus|prov|"
    r"insist|whisper|swear|fear|doubt|den[iy])\w*)\b"
)
_TELLING = 8  # words in a sentence, beyond which two texts do not share it by chance


def check(spec: ScenarioSpec) -> Findings:
    murderers = possible_murderers(spec)
    if not spec.title.strip():
        yield warning("untitled", ("title",), "The scenario has no title.", "Give it one.")
    told = {r.name: set(_sentences(r.guilty)) - {""} for r in spec.cast if r.name in murderers}
    confessions = {
        sentence: name
        for name, sentences in told.items()
        for sentence in sentences
        if len(sentence.split()) >= _TELLING
    }
    folded = {name: fold(name) for name in murderers}
    for where, section, text in _texts(spec):
        yield from gaps.check(where, section, text)
        if where[-1] == "guilty" or _may_tell(section, murderers):
            continue
        owner = section.name if isinstance(section, RoleSpec) else ""
        sentences = dict.fromkeys(_sentences(text))
        tellers = {confessions[sentence] for sentence in sentences if sentence in confessions}
        in_full = {teller for teller in tellers if sentences.keys() >= told[teller]}
        for sentence in sentences:
            name, teller = _accused(spec, sentence, folded, owner), confessions.get(sentence)
            if teller in in_full:
                name = teller
            if name:
                cause = f"This says that {name} did it: “{sentence[:120]}”"
                fix = "Keep that for “guilty”, which only the murderer reads."
                yield error("gives-away", where, cause, fix)
            elif teller:  # a confession may well repeat a motive that is no secret
                cause = f"This is also in how {teller} did it: “{sentence[:120]}”"
                yield warning("gives-away", where, cause, "If it gives them away, take it out.")
    yield from _hints(spec, murderers)


def _texts(spec: ScenarioSpec) -> Iterator[tuple[Location, Section, str]]:
    sections: list[tuple[Location, Section]] = [((), spec)]
    sections += [(("places", number), place) for number, place in enumerate(spec.places)]
    sections += [(location[1:], gift) for location, gift in gifts(spec)]
    for part in ("cast", "evidence", "scenes", "dangers", "items", "powers"):
        sections += [((part, number), each) for number, each in enumerate(getattr(spec, part))]
    for where, section in sections:
        yield from (((*where, key), section, text) for key, text in section if key in PROSE)


def _sentences(text: str) -> list[str]:
    return [" ".join(each.split()) for each in re.split(r"(?<=[.!?])(?<!\b[DM]r\.)\s+|\n", text)]


def _may_tell(section: Section, murderers: list[str]) -> bool:
    """An ending can name the murderer, if it is staged for no other."""
    is_ending = isinstance(section, SceneSpec) and section.when in ENDINGS
    return is_ending and (len(murderers) == 1 or bool(getattr(section, "who", None)))


def _accused(
    spec: ScenarioSpec, sentence: str, murderers: dict[str, str], owner: str
) -> str | None:
    words = fold(sentence)
    if not re.search("murder|kill|culprit|did it|guilty", words) or _DOUBT.search(words):
        return None
    victim = rf"(?:\{{victim\}}|the victim\b|{re.escape(fold(spec.victim or 'the victim'))}\b)"
    deed = rf"(?:(?:is|are|was|were|am) (?:secretly )?(?:{_CULPRIT}|guilty{_ENDS})"
    deed += rf"|(?:killed|murdered) {victim}(?!['’]s))"
    for name, folded in murderers.items():
        if folded not in words and name != owner:
            continue
        named = rf"(?<!\w){re.escape(folded)}"
        forms = [rf"{named},? (?:who )?(?:{deed}|did it{_ENDS})"]
        forms += [rf"{_CULPRIT}(?: is| was|:) {named}(?![\w'’])"]
        forms += [rf"(?:killed|murdered) by {named}(?![\w'’])"]
        if name == owner:
            forms += [rf"\b(?:you|he|she|they|i) {deed}", rf"^you did it{_ENDS}"]
            forms += [rf"^(?:secretly )?{_CULPRIT}\W*$"]
        if re.search("|".join(forms), words):
            return name
    return None


def _hints(spec: ScenarioSpec, murderers: list[str]) -> Findings:
    if len(murderers) != 1:
        return
    named = [n for n in suspects_of(spec) if re.search(rf"(?<!\w){re.escape(n)}(?!\w)", spec.story)]
    if named == murderers:
        cause = f"The story names one suspect, {named[0]}, who is the murderer."
        yield warning("points-at-murderer", ("story",), cause, "Name others too, or nobody.")
