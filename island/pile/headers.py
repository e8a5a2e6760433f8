"""Where a site began each message: a name beside a time, above or below one, or a mail's fields."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from island.pile.lines import Line
from island.pile.names import SQUARE, US, Names, could_be_name, could_be_order, is_handle
from island.pile.times import STAMP, is_clock, is_day

REACH = 24  # the most lines that a header takes up, with its member's card

_GLOSS = rf"(?: \((?:{STAMP}|[A-Z]{{2,5}})\))?"
_WHEN = rf"(?P<stamp>{STAMP}){_GLOSS}"
_BY = r"(?:(?:(?:unread )?post(?:ed)? ?|sent |message )?(?:by|from):? )?"
_NAME = r"(?P<name>[^:]{1,80}?)"
_END = r"(?:$|: ?(?P<rest>.*))"
_SHAPES = {
    shape: re.compile(pattern, re.I)
    for shape, pattern in {
        "chat": rf"[\[(]?{_WHEN}(?:[\])] ?| - | )(?:<[@+ ]?(?P<nick>[^<> ]+)>|{_NAME} ?:(?!\d))"
        r"(?: (?P<rest>.*)|$)",
        "dash": rf"(?P<name>.{{1,80}}?) ?— ?(?P<stamp>{STAMP}|[^—]{{0,30}}\d:\d\d.{{0,10}})$",
        "byline": rf"{_BY}{_NAME}(?: ?[»•·|] ?| \d+ points? | sent ){_WHEN}$",
        "bracket": rf"{_NAME},? [\[(]{_WHEN}[\])]{_END}",
        "address": rf"(?P<name>[^:<>]{{0,80}}<[^<> ]+@[^<> ]+>) {_WHEN}$",
        "beside": rf"{_BY}{_NAME}(?:,| [-–@]| on| at|:)? {_WHEN}{_END}",
        "before": rf"(?:sent:? |posted:? )?{_WHEN},? (?:by |from |[-–] )?{_NAME}$",
    }.items()
}
_LOOSE = ("beside", "before")  # prose can look like these
_ALONE = re.compile(
    r"(?P<lead>[—•·] ?|\[|(?:« )?(?:(?:reply #\d+ |sent to: .{1,60} )?on|posted|sent):? |#\d+ )?"
    rf"{_WHEN}(?:\]| »)?(?: #\d+)?(?: (?:reply with )?quote)?",
    re.I,
)
_FIELD = re.compile(
    r"\*{0,2}(from|date|sent|to|cc|bcc|subject|reply-to|recipient|message-id|in-reply-to"
    r"|references|mime-version|content-[a-z-]+|x-[a-z-]+):\*{0,2} ?(.*)",
    re.I,
)
_FORWARD = re.compile(r"[- ]*(?:begin )?(?:original|forwarded) message[-: ]*", re.I)
_SIGN_OFF = re.compile(
    r"(?:(?:many |kind |best )?(?:thanks|thank you|thx|cheers|regards|best|yours|love),|--)", re.I
)
_LEADS_ON = re.compile(
    r".*(?::|\b(?:tail|tailing|follow|following|accuse|ask|wrote: ↑))[*_ ]*(?:\[/\w+\])?", re.I
)
_HAS_STAMP = re.compile(STAMP, re.I)


@dataclass(slots=True)
class Header:
    start: int
    end: int  # the first line after it
    shape: str
    author: str = ""
    stamp: str = ""
    rest: str = ""  # the words that shared its line
    day: str = ""  # from the last line that divided the days
    subject: str = ""
    shaky: bool = False  # it may be more of the message above, and no header
    edited: bool = False
    forwarded: bool = False
    doubt: str = ""  # about whose it is
    note: str = ""  # any other doubt


def above(lines: list[Line], n: int) -> str:
    """The last words before a line."""
    return next((each.text for each in reversed(lines[max(n - 3, 0) : n]) if each.text), "")


def is_led_to(lines: list[Line], n: int) -> bool:
    """Whether the line before calls for a name, as "Tail:" and "Thanks," do."""
    before = lines[n - 1] if n else Line("", "")
    if before.furniture:
        return False
    return bool(_LEADS_ON.fullmatch(above(lines, n)) or _SIGN_OFF.fullmatch(before.text))


def lone_stamp(line: Line) -> str:
    """The time on a line that has nothing else."""
    found = None if line.quoted or line.furniture else _ALONE.fullmatch(line.text)
    return found["stamp"] if found else ""


def rest_of(line: Line, rest: str | None) -> str:
    """The end of a line that a pattern matched, with what was cut from it for length."""
    return " ".join(line.raw.split())[len(line.text) - len(rest or "") :].strip()


class SiteHeaders:
    """One pass down the lines. What each could be depends on the header above it."""

    def __init__(self, lines: list[Line], names: Names) -> None:
        self.lines, self.names = lines, names
        self.last = Header(0, 0, "")
        self.day = ""
        self.quoting = False  # the last mail has reached the older ones that it quotes

    def __iter__(self) -> Iterator[Header]:
        n = 0
        while n < len(self.lines):
            line, header = self.lines[n], None
            if line.is_blank or line.quoted:
                n += 1
                continue
            fields, end = self._fields(n)
            if fields:
                header = self._mail(n, end, fields)
            elif self.names.owners(line.text.split()[0].rstrip(",")) and lone_stamp(line):
                if header := self._one_line(n):  # "Sun" is a player before she is a day
                    header.shaky = bool(n and self.names.alone(self.lines[n - 1].text))
            elif lone_stamp(line):
                header = self._block(n)
            elif header := self._one_line(n):
                self._take_card(header)
            if header:
                self._take_initial(header)
                self._weigh(header)
                self.last, self.quoting = header, False
                yield header
            n = header.end if header else max(end, n + 1)

    def _take_initial(self, header: Header) -> None:
        """Take in the letter that stands for a missing picture, unless it may be a choice."""
        n = header.start - 1
        if n < self.last.end or self.lines[n].text != header.author[:1].upper():
            return
        lettered = len(self.lines[self.last.start].text) == 1 and n > self.last.end
        if not self.last.shape or self.lines[n - 1].furniture or lettered:
            header.start = n

    def _weigh(self, header: Header) -> None:
        last, n = self.last, header.start
        if header.shape != "dash":  # there a bare clock is always today's
            header.day = self.day
        if SQUARE.search(" ".join(re.findall(r"[(\[][^()\[\]]*", header.author))):
            header.doubt = f"“{header.author}” may be more than a name."
        if not last.shape:
            return
        before = self.lines[n - 1]
        known = self.names.owners(header.author)
        apart = before.is_rule or (before.is_blank and known and header.shape not in _LOOSE)
        if header.shape not in (last.shape, "mail") and not apart:
            header.shaky = True
        if _is_bare_day(header.stamp) or (not known and could_be_order(header.author)):
            header.shaky = True
        if not before.furniture and re.search(r"\b(?:this|me|said|wrote|says|sent):$", before.text):
            header.shaky = True

    def _one_line(self, n: int) -> Header | None:
        line = self.lines[n]
        if not _HAS_STAMP.search(line.text):
            return None
        for shape, pattern in _SHAPES.items():
            if not (found := pattern.match(line.text)):
                continue
            name = re.sub(r" replying to .*", "", found["name"] or found["nick"]).strip()
            stamp, rest = found["stamp"], found.groupdict().get("rest")
            if self._is_author(name, shape, stamp):
                return Header(n, n + 1, shape, name, stamp, rest_of(line, rest), edited=line.edited)
        return None

    def _is_author(self, name: str, shape: str, stamp: str) -> bool:
        if _is_bare_day(stamp):
            return False
        if shape == "dash" and could_be_order(stamp):
            return False
        if self.names.owners(name):
            return True
        if re.search(r"(?i)\b(?:wrote|said)$", name):
            return False
        if shape in _LOOSE:
            return shape == self.last.shape and could_be_name(name)
        # Among headers of one shape, even "Go West" is a name.
        return shape in (self.last.shape, "address") or could_be_name(name) or is_handle(name)

    def _take_card(self, header: Header) -> None:
        """Begin the header at its author's card, if that stands just above it."""
        carded = False
        for n in range(header.start - 1, max(header.start - REACH, self.last.end) - 1, -1):
            line = self.lines[n]
            carded |= line.stat
            if line.text == header.author and carded:
                header.start = n
                return
            if line.text.lower().startswith("re: ") and not could_be_order(line.text):
                line.furniture = header.shape in ("byline", "mail", "before")
            elif line.text == "Top" or not (line.is_trim or _is_title(line.text)):
                return

    def _block(self, n: int) -> Header | None:
        """The header around a time that has a line to itself."""
        stamp = lone_stamp(self.lines[n])
        if above(self.lines, n).endswith(("wrote:", "↑")) or self._divides_days(n, stamp):
            return None
        up, down = self._name_above(n), self._name_below(n)
        if self._is_follow_up(n, stamp, up, down):
            return None
        if down is not None and (up is None or self._yields(up, down, n)):
            return Header(n, self._card_end(down), "under", self.lines[down].text, stamp)
        shape = "dash" if self.lines[n].text.startswith("—") else "over"
        if up is None and shape == "dash" and n > self.last.end:
            up = n - 1
        if up is None or (_is_bare_day(stamp) and not self.names.alone(self.lines[up].text)):
            return None
        header = Header(up, self._past_numbers(n + 1), shape, self.lines[up].text, stamp)
        self._settle_name(header, n)
        if down is not None and self.names.alone(self.lines[down].text) - {US} - self._of(header):
            header.doubt = f"It could be from {header.author} or {self.lines[down].text}."
        return header

    def _of(self, header: Header) -> set[str]:
        return self.names.owners(header.author)

    def _divides_days(self, n: int, stamp: str) -> bool:
        if not is_day(stamp):
            return False
        ahead = [k for k in range(n + 1, min(n + 8, len(self.lines))) if not self.lines[k].is_trim]
        header = self._one_line(ahead[0]) if ahead else None
        clock = any(is_clock(lone_stamp(self.lines[k])) for k in ahead[:2])
        dated = not _is_bare_day(stamp)
        if not (clock or (header and (dated or is_clock(header.stamp)))):
            return False
        # A bare "Yesterday" may also be the last word of the message above.
        self.lines[n].furniture = bool(dated or self.day or not (n and self.lines[n - 1].text))
        self.day = stamp
        return True

    def _is_follow_up(self, n: int, stamp: str, up: int | None, down: int | None) -> bool:
        """Whether a bare clock only dates more words from the same person."""
        if not (is_clock(stamp) and self.last.shape) or self.lines[n].text.startswith("—"):
            return False
        if self.lines[n].text.startswith("[") and self.last.shape != "over":
            return True
        near = [self.lines[k].text for k in (up, down) if k is not None]
        shorter = self.last.stamp[-1:].isalpha() and not stamp[-1].isalpha()
        return is_clock(self.last.stamp) and shorter and bool(near)

    def _name_above(self, n: int) -> int | None:
        """The nearest known name, or else the line that stands where a name would."""
        titles: list[int] = []
        for k in range(n - 1, max(n - REACH, self.last.end) - 1, -1):
            line = self.lines[k]
            if self.names.alone(line.text) and not line.quoted:
                if is_led_to(self.lines, k) and (titles or self._signs(k) or self._is_target(k)):
                    break
                return k
            if line.is_trim:
                continue
            if not _is_title(line.text) or len(titles) == 2:
                break
            titles.append(k)
        return next((k for k in titles if could_be_name(self.lines[k].text)), None)

    def _signs(self, n: int) -> bool:
        return self.names.alone(self.lines[n].text) == self._of(self.last)

    def _is_target(self, n: int) -> bool:
        return self.names.is_character(self.lines[n].text)

    def _name_below(self, n: int) -> int | None:
        for k in range(n + 1, min(n + 6, len(self.lines))):
            line = self.lines[k]
            if self.names.alone(line.text):
                return k
            if not line.is_trim:
                carded = any(each.stat for each in self.lines[k : k + 5])
                expected = carded or self.last.shape == "under"
                return k if expected and could_be_name(line.text) else None
        return None

    def _yields(self, up: int, down: int, n: int) -> bool:
        """Whether the name below a time is its author, though there is one above it too."""
        if self.last.shape == "under":
            return True
        if self.last.shape in ("over", "dash") or self.lines[n].text.startswith("—"):
            return False
        return bool(self.names.alone(self.lines[down].text)) and not self.names.alone(
            self.lines[up].text
        )

    def _settle_name(self, header: Header, n: int) -> None:
        """Doubt a name that has a rival between it and its time, or just above it."""
        lines, owners = self.lines, self._of(header)
        between = lines[header.start + 1 : n]
        signs = self._signs(header.start)
        for line in between:
            if line.is_trim or owners & self.names.owners(line.text.split()[0]):
                continue
            if signs or not any(each.stat for each in between):
                header.doubt = f"It could be from {header.author} or “{line.text}”."
        k = header.start - 1
        if k < self.last.end or not (rivals := self.names.alone(lines[k].text)):
            return
        if rivals == owners:
            header.start = k
        elif not (self._signs(k) or is_led_to(lines, k) or rivals == {US}):
            header.doubt = f"It could be from {header.author} or {lines[k].text}."

    def _past_numbers(self, n: int) -> int:
        end = n
        for k, line in enumerate(self.lines[n : n + 5], n):
            if re.fullmatch(r"#\d+", line.text):
                end = k + 1
            elif not line.is_blank:
                break
        return end

    def _card_end(self, n: int) -> int:
        """The line after the member's card that begins with the name at `n`."""
        end = n + 1
        for k, line in enumerate(self.lines[end : n + REACH], end):
            if line.stat or (line.is_trim and len(line.text) > 2 and not could_be_order(line.text)):
                end = k + 1
            elif not line.is_trim and (k > n + 2 or not _is_title(line.text)):
                break
        return end if any(line.stat for line in self.lines[n:end]) else n + 1

    def _fields(self, n: int) -> tuple[dict[str, str], int]:
        """A mail's fields and the line after them. "From: B2" and "To: C3" are not such."""
        fields: dict[str, str] = {}
        end = n
        for line in self.lines[n : n + REACH]:
            found = _FIELD.fullmatch(line.text)
            if found and found[1].lower() not in fields and not _is_step(found[1], found[2]):
                fields[found[1].lower()] = found[2]
            elif not (fields and line.text and re.match(r"\s.*[@=]", line.raw[:200])):
                break
            end += 1
        sender = fields.get("from", "")
        dated = _HAS_STAMP.search(fields.get("date") or fields.get("sent", ""))
        posted = dated or "subject" in fields or self.names.owners(fields.get("to", "")) == {US}
        if self.names.owners(sender) or "@" in sender or (posted and sender):
            return fields, end
        return {}, n

    def _mail(self, n: int, end: int, fields: dict[str, str]) -> Header | None:
        written = fields.get("date") or fields.get("sent", "")
        found = re.search(_WHEN + "$", written, re.I)
        header = Header(n, end, "mail", fields["from"], found["stamp"] if found else written)
        header.subject = fields.get("subject", "")
        if self._is_quoted(header, fields.get("to", "")):
            self.quoting = True
            for line in self.lines[n:end]:
                line.quoted = True
            return None
        header.shaky = len(fields) == 1 and self.last.shape not in ("", "mail")
        if not self.last.shape and SQUARE.search(" ".join(x.text for x in self.lines[:n])):
            header.shaky = True  # the words above it may be answering it
        if _FORWARD.fullmatch(above(self.lines, n)):
            header.forwarded = True
            for line in self.lines[max(n - 3, 0) : n]:
                line.furniture |= bool(_FORWARD.fullmatch(line.text))
        self._take_card(header)
        return header

    def _is_quoted(self, mail: Header, to: str) -> bool:
        """Whether a mail is an older one, that the message above carries along."""
        last, sender = self.last, self._of(mail)
        writer = self._of(last)
        marked = bool(_FORWARD.fullmatch(above(self.lines, mail.start)))
        if not last.shape:
            return False
        if marked and (writer == {US} or last.forwarded):
            return "original" in above(self.lines, mail.start).lower()
        if writer == {US}:
            return False
        answered = last.subject.lower().startswith(("re:", "fw")) and (
            sender == {US} or bool(writer & self.names.owners(to))
        )
        if not (marked or answered or (self.quoting and sender == writer)):
            return False
        if sender != {US} and not (marked and sender == writer):
            last.note = f"It holds a mail from {mail.author}, which is taken as quoted."
        return True


def _is_step(field: str, value: str) -> bool:
    return field.lower() != "subject" and "@" not in value and bool(SQUARE.match(value))


def _is_bare_day(stamp: str) -> bool:
    """Whether it is a word such as "Yesterday", which anybody might write."""
    return is_day(stamp) and not re.search(r"\d", stamp)


def _is_title(text: str) -> bool:
    """Whether a line could be a member's title or a thread's."""
    return (
        len(text.split()) <= 5 and not could_be_order(text) and not text.endswith((",", ":", "?"))
    )
