"""Who a written name is, and whether some words could be a name at all."""

import re
import unicodedata
from collections.abc import Collection, Mapping

US = ""  # stands for the narrators, where a character's name would

SQUARE = re.compile(r"(?<![^\W_])[a-z]{1,2}-?\d\d?(?![^\W_])", re.I)
_VERB = re.compile(
    r"\b(?:search|investigate|stay|hold|wait|rest|tail|follow|go|move|walk|head|accuse|sticks?"
    r"|cancel|ignore|scratch|instead|north|south|east|west|left|right|yes|no)\b",
    re.I,
)
_LABEL = re.compile(
    r"(?:(?:my|new|final|today's|the) )?(?:route|itinerary|itin|orders?|moves?|movement|path|plan"
    r"|actions?|steps?|day|turn|start(?:ing)?|end(?:ing)?|from|to|via|at|then|and|finally|first"
    r"|next|today|edit|update|correction|actually|p\.?p?\.?s\.?|note|ooc|ic|questions?|answers?|[qa]"
    r"|accusation|choice|choose|fork|option|target|destination|location|position|character|name|player"
    r"|subject|re|date|sent|code|spoiler|morning|afternoon|evening|night|tailing|following"
    r"|hi|hello|hey|ok|okay|please|thanks|cheers|sorry)\b(?![-_.]?\w)",
    re.I,
)
_SMALL_WORDS = {"new", "final", "today", "the", "for", "here", "revised", "updated", "one", "two"}
# What a site shows beside a name: an address, a tag in brackets, a badge.
_TAG = re.compile(r"<[^<>]*>|\[[^\[\]]*\]|\([^()]*\)|#\d{4}$|\b(?:OP|APP|BOT|MOD)$|Role icon,.*")


def could_be_order(words: str) -> bool:
    return bool(SQUARE.search(words) or _VERB.search(words))


def could_be_name(words: str) -> bool:
    bare = _TAG.sub("", words).strip()
    return (
        0 < len(bare) <= 40
        and len(bare.split()) <= 4
        and not re.search(r"[,:;?!=]|^[->]|^\d+[.)]?(?: |$)", bare)
        and not could_be_order(bare)
        and not _LABEL.match(bare)
    )


def is_handle(words: str) -> bool:
    """Whether it could be a username and no ordinary word, as "zed_9" is."""
    return bool(re.fullmatch(r"@\S+|\S*[a-z][\d_]\S*", words, re.I)) and not (
        _LABEL.match(words.rstrip("0123456789")) or re.search(r"(?i)\b[a-z]\d\d?\b", words)
    )


def is_label(words: str) -> bool:
    """Whether it only heads a part of a message, as "New route for day 2" does."""
    return all(
        _LABEL.match(word) or _VERB.match(word) or len(word) < 3 or word.lower() in _SMALL_WORDS
        for word in re.findall(r"[^\W\d_]+", words)
    )


def name_key(name: str) -> str:
    """A name without its case and the marks around it."""
    plain = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    if plain.startswith("_") and plain.endswith("_"):  # italics; "ben_" is not "ben"
        plain = plain.strip("_")
    inner = re.search(r"\w(?:.*\w)?", re.sub(r"^/?u/", "", plain))
    return inner[0] if inner else plain


class Names:
    def __init__(self, names: Mapping[str, str], ours: Collection[str]) -> None:
        self._owners: dict[str, set[str]] = {}
        for name, who in [*names.items(), *((name, US) for name in ours)]:
            if key := name_key(name):
                self._owners.setdefault(key, set()).add(who)

    def owners(self, written: str) -> set[str]:
        """Everyone whom a header's name fits."""
        if whole := self._owners.get(name_key(written)):
            return whole
        parts = [_TAG.sub("", written), *re.findall(r"<([^<>@]*@[^<>]*)>", written)]
        if any(name_key(part) in self._owners for part in parts):
            parts += re.findall(r"\(([^()]*)\)", written)  # "Walt (Ben)" could be either
        return {who for part in parts for who in self._owners.get(name_key(part), ())}

    def alone(self, line: str) -> set[str]:
        """Everyone whom a line fits, if it is a name and no more: not "Ben?" or "- Ben"."""
        if len(line) > 80 or re.search(r"[,:?!]$|^[-–—~>]|^\* ", line):
            return set()
        if could_be_order(" ".join(_TAG.findall(line))):
            return self._owners.get(name_key(line), set())
        return self.owners(line)

    def is_character(self, written: str) -> bool:
        """Whether it is what players call each other, and not a username."""
        return any(name_key(who) == name_key(written) for who in self.owners(written))
