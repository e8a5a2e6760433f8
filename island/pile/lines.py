"""A pile's lines, and which of them are a site's furniture and nobody's words."""

import re
from dataclasses import dataclass
from itertools import pairwise

from island.pile.names import SQUARE, could_be_order
from island.pile.times import STAMP

WIDEST = 200  # no header is longer, so patterns see no more of a line than this

_UNSEEN = dict.fromkeys(map(ord, "\0\ufeff\u200b\u200e\u200f\u202a\u202c\u2066\u2068\u2069"))
QUOTE_TAG = re.compile(r"\[(/?)quote\b([^\[\]\n]{0,200})\]", re.I)
_BUTTONS = re.compile(
    r"(?:(?:reply with quote|reply|quote|multi-quote|report(?: to moderator| post| this post)?"
    r"|likes?|share|award|upvote|downvote|permalink|embed|(?-i:Top)|logged"
    r"|bookmark|add reaction|click to react|view profile|personal message|user avatar|online"
    r"|offline|post|unread post|mark unread|block user|to me|original poster|(?-i:OP|APP|BOT|NEW)"
    r"|\d{1,4} (?:likes?|repl(?:y|ies)|points?))\b[ |•·()]{0,3}|[•·+] ?){1,12}",
    re.I,
)
_PLAIN_BUTTON = re.compile(r"forward|more|save|vote", re.I)
_COMING_AND_GOING = re.compile(
    rf"\[?{STAMP}\]? (?:\*+|-->|<--|-!-) \S+(?: \S+)? "
    r"(?:has (?:joined|quit|left)|is now known)\b.*",
    re.I,
)
_STAT = re.compile(
    r"(?:joined|join date|registered|posts|messages|reaction score|reputation|rep power|karma"
    r"|likes received|trophy points|has thanked|been thanked)"
    rf"(?::? ?(?:{STAMP}|\w{{3,9}} \d{{4}}|[-+]?\d[\d,./+-]*(?: times?)?)|(:?))",
    re.I,
)
_PROFILE = re.compile(r"(?:location|gender|contact|pronouns|points)\b", re.I)
_RANK = re.compile(
    r"(?:(?:new|junior|senior|full|hero|active|well-known|jr\.|sr\.|global|site|staff) )?"
    r"(?:member|moderator|admin|administrator|newbie|regular|leader)|#\d{1,6}|\*{1,5}|[A-Z]"
    r"|(?-i:Role icon,.*|\[[^\[\]]{1,4}\],?)|re: .*|:[\w+-]+:",
    re.I,
)
_REACTION = re.compile(r"(?::[\w+-]{1,40}:|[\u2600-\u27bf\U0001f000-\U0001faff][^\w\s]{0,6})")
_EDITED = re.compile(
    rf"\(edited\)(?: ?{STAMP})?$|<this message was edited>$"
    rf"|^(?:« )?(?:last edit(?:ed)?|edited)\b(?: by .{{1,40}}?)?(?: on| at|[:;])? {STAMP}.*",
    re.I,
)


@dataclass(slots=True)
class Line:
    raw: str
    text: str  # with single spaces, and cut short
    quoted: bool = False
    furniture: bool = False
    stat: bool = False  # from a member's card, as "Posts: 312" is
    edited: bool = False

    @property
    def is_blank(self) -> bool:
        return not self.text or self.furniture

    @property
    def is_debris(self) -> bool:
        """Whether it is furniture even among somebody's words, as a lone "Reply" may not be."""
        return self.furniture and (self.stat or not self.text.isalpha())

    @property
    def is_rule(self) -> bool:
        return bool(re.fullmatch(r"[-=_*—–─~ ]{3,}", self.text))

    @property
    def is_trim(self) -> bool:
        """Whether it says nothing when it stands inside a header: a rank, a post's number."""
        return self.is_blank or bool(_RANK.fullmatch(self.text) and not SQUARE.search(self.text))


def lines_of(text: str) -> list[Line]:
    # Quotations that were run together each get a line to begin on.
    text = re.sub(r"(?i)(\[/quote\]) ?(?=\[quote)", "\\1\n", text.translate(_UNSEEN))
    lines = [_line(raw) for raw in text.splitlines()]
    _mark_quotations(lines)
    _mark_pairs([line for line in lines if line.text])
    return lines


def _line(raw: str) -> Line:
    text = " ".join(raw.split())
    if edited := _EDITED.search(text[-WIDEST:]):
        mark = edited[0]
        if not could_be_order(re.sub(r"(?i)\bby \S+", "", mark)):
            text = text.removesuffix(mark).rstrip()
            raw = raw[: raw.rfind(mark.split()[0])] if text else ""
    text = text[:WIDEST]
    stat = bool(_STAT.fullmatch(text))
    furniture = stat or bool(_BUTTONS.fullmatch(text) or _COMING_AND_GOING.fullmatch(text))
    return Line(raw.rstrip(), text, text.startswith(">"), furniture, stat, bool(edited))


def _mark_quotations(lines: list[Line]) -> None:
    """Mark the lines after a [quote], up to its end. One that never ends hides nothing."""
    opened: list[int] = []
    ends: dict[int, int] = {}
    for n, line in enumerate(lines):
        for tag in QUOTE_TAG.finditer(line.raw):
            if not tag[1]:
                opened.append(n)
            elif opened:
                ends[opened.pop()] = n
    end = -1
    for n, line in enumerate(lines):
        line.quoted |= n <= end
        end = max(end, ends.get(n, -1))


def _mark_pairs(lines: list[Line]) -> None:
    """Mark what is furniture only by its neighbour: a bare "2" may be somebody's choice."""
    for above, line in pairwise(lines):
        count = bool(re.fullmatch(r"\d[\d,]{0,8}", line.text))
        if above.stat and not re.search(r"\d", above.text):
            if count or re.fullmatch(STAMP, line.text, re.I):
                line.furniture = line.stat = True
        elif count and (_REACTION.fullmatch(above.text) or above.text.lower() == "upvote"):
            above.furniture = line.furniture = True
        if above.furniture and _PLAIN_BUTTON.fullmatch(line.text):
            line.furniture = True
        if above.stat and _PROFILE.match(line.text) and not could_be_order(line.text):
            line.furniture = line.stat = True
        if line.stat and _PROFILE.match(above.text) and not could_be_order(above.text):
            above.furniture = above.stat = True
