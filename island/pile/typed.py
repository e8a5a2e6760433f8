"""Where a narrator began each message by hand: a name with no time, a rule, or a [quote]."""

import re
from collections.abc import Iterator

from island.pile.headers import Header, is_led_to, rest_of
from island.pile.lines import QUOTE_TAG, Line
from island.pile.names import SQUARE, US, Names, could_be_name, could_be_order, is_handle, is_label

_NAMED = re.compile(
    r"(?:\[b\]|\*\*|[-*•] |\d\d?[.)] )?(?:<[@+]?(?P<nick>[^<> ]{1,40})>|(?P<name>.{1,60}?)"
    r"(?:\[/b\]|\*\*)?(?: ?:(?:\[/b\]|\*\*)?|(?P<dash> [-–—=]+>?) ))\s?(?P<rest>.*)",
    re.I,
)
_QUESTION = re.compile(
    r"\W*(?:q?\d\W+)?(?:who|what|where|when|why|how|which|did|do|are|were|have|is|was)\b", re.I
)
_QUOTED_NAME = re.compile(r"""(?: author)?=(?:"([^",]*)|'([^',]*)|(.*?)(?:[;,]| \w+=|$))""", re.I)


def named(line: Line, names: Names) -> tuple[str, str, str]:
    """The shape, name and remaining words of a line that begins as a typed header would."""
    if line.quoted or line.is_blank:
        return "", "", ""
    if names.alone(line.text) and not line.text.startswith("<"):
        return "alone", line.text, ""
    if "\t" in line.raw.strip():  # two columns of a spreadsheet
        name, rest = line.raw.strip().split("\t", 1)
        if names.alone(name) or (could_be_name(name) and SQUARE.search(rest)):
            return "colon", name, rest.strip()
    if found := _NAMED.fullmatch(line.text):
        name = found["name"] or found["nick"]
        rest = rest_of(line, found["rest"])
        bare, bracket, aside = name.partition(" (")
        if could_be_order(aside) and names.alone(bare) and not names.alone(name):
            name, rest = bare, f"{bracket}{aside} {rest}".strip()
        if names.owners(name) or _is_stranger(name):
            return "hyphen" if found["dash"] else "colon", name, rest
    stranger = is_handle(line.text) or (could_be_name(line.text) and line.text[-1].isalnum())
    return ("alone", line.text, "") if stranger else ("", "", "")


def _is_stranger(name: str) -> bool:
    if is_handle(name):
        return True
    plain = len(name.split()) <= 3 and not SQUARE.search(name) and name[:1].isalpha()
    return not is_label(name) and (plain or could_be_name(name))


def is_question(words: str) -> bool:
    """Whether words begin by asking something, and not with a route."""
    if _QUESTION.match(words):
        return True
    if "?" not in words or SQUARE.match(words):
        return False
    return not SQUARE.search(words) or bool(re.match(r"(?i)[^.!,]*\byour?\b", words))


class TypedHeaders:
    """Those between one of a site's headers and the next, where only a rule lets them begin."""

    def __init__(self, lines: list[Line], names: Names, under: Header, stop: int) -> None:
        self.lines, self.names, self.last, self.stop = lines, names, under, stop
        self.by_site = bool(under.shape)
        self.spoken = bool(under.rest)  # the last header has some words under it

    def __iter__(self) -> Iterator[Header]:
        n, ruled = self.last.end, False
        while n < self.stop:
            line = self.lines[n]
            if line.is_blank or line.quoted or line.is_rule:
                ruled |= line.is_rule and not line.quoted
                self.spoken |= line.quoted
                n += 1
                continue
            header = None
            if ruled or not self.by_site:
                header = self._quote(n, ruled) or self._name(n, ruled) or self._nameless(n, ruled)
            if header:
                self.last, self.by_site, self.spoken = header, False, bool(header.rest)
                yield header
            else:
                self.spoken = True
            n, ruled = header.end if header else n + 1, False

    def _quote(self, n: int, ruled: bool) -> Header | None:
        """A [quote] that is in nobody's message, as a forum's multi-quote gives them."""
        tag = QUOTE_TAG.match(self.lines[n].raw.lstrip())
        if not tag or tag[1] or (self.last.author and self.last.shape != "quote" and not ruled):
            return None
        end = n + 1
        while end < self.stop and self.lines[end].quoted:
            end += 1
        whole = "\n".join(line.raw for line in self.lines[n:end]).strip()
        depth, close = 0, None
        for close in QUOTE_TAG.finditer(whole):
            depth += -1 if close[1] else 1
            if not depth:
                break
        name = _QUOTED_NAME.match(tag[2])
        if depth or not name or not close:
            return None
        time = re.search(r"\b(?:time|date)=(\d{9,10})\b", tag[2])
        author = (name[1] or name[2] or name[3] or "").strip()
        header = Header(n, end, "quote", author, time[1] if time else "")
        header.rest = whole[tag.end() : close.start()] + whole[close.end() :]
        header.shaky = bool(whole[close.end() :]) or (self.spoken and not self.last.author)
        return header

    def _nameless(self, n: int, ruled: bool) -> Header | None:
        if self.last.shape == "quote":
            self.last.shaky = True  # somebody is answering it, so it was only a quotation
            return Header(n, n, "nameless")
        if ruled and self.spoken and not self.by_site and not self._asks(n):
            return Header(n, n, "nameless", shaky=bool(self.last.author))
        return None

    def _asks(self, n: int) -> bool:
        shape, name, rest = named(self.lines[n], self.names)
        addressed = bool(shape and self.names.owners(name))
        return is_question((rest or self._after(n)) if addressed else self.lines[n].text)

    def _after(self, n: int) -> str:
        ahead = self.lines[n + 1 : min(n + 4, self.stop)]
        line = next((each for each in ahead if not each.is_blank), None)
        return line.text if line and not line.is_rule else ""

    def _name(self, n: int, ruled: bool) -> Header | None:
        shape, name, rest = named(self.lines[n], self.names)
        words = rest or self._after(n)
        if not shape or not words or self.last.shape == "quote":
            return None
        header = Header(n, n + 1, shape, name, rest=rest, edited=self.lines[n].edited)
        if not (self.spoken or self.last.author):
            fits = self.names.owners(name) or is_handle(name) or could_be_order(words)
            return header if fits else None
        if not self.spoken or (not rest and self._is_named(words)):
            return None
        if self.names.owners(name):
            return self._known(header, words, ruled)
        return self._unknown(header, words, ruled)

    def _is_named(self, text: str) -> bool:
        shape, name, rest = named(Line(text, text), self.names)
        known = bool(shape and self.names.owners(name))
        return known and not is_question(rest)

    def _known(self, header: Header, words: str, ruled: bool) -> Header | None:
        last, name = self.last, header.author
        owners, in_play = self.names.owners(name), self.names.is_character(name)
        if is_question(words) and (in_play or owners == {US}):
            return None
        if is_led_to(self.lines, header.start) and (in_play or not header.rest):
            return None
        if owners == self.names.owners(last.author) and not header.rest:
            signs = name != last.author or not could_be_order(words)
            if signs or self.by_site:
                return None
        if owners == {US}:  # a player may be addressing us
            header.shaky = could_be_order(words)
        elif not ruled:
            addressed = in_play and not self.names.is_character(last.author)
            odd = header.shape != last.shape and not header.rest and bool(in_play or last.author)
            listed = in_play and words.startswith("1") and not could_be_order(words)
            chatter = addressed and not SQUARE.search(words) and not self._is_set_off(header)
            header.shaky = odd or listed or chatter or is_question(words)
        return header

    def _is_set_off(self, header: Header) -> bool:
        return header.shape != "colon" and not self.lines[header.start - 1].text

    def _unknown(self, header: Header, words: str, ruled: bool) -> Header | None:
        handle = is_handle(header.author)
        if not handle and (self.by_site or is_question(words)):
            return None
        if not ruled and (header.shape != self.last.shape or is_led_to(self.lines, header.start)):
            return header if handle and could_be_order(words) else None
        header.shaky = not handle
        set_off = header.shape == "colon" or ruled or self._is_set_off(header)
        return header if handle or set_off or could_be_order(words) else None
