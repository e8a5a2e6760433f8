"""A pile cut at its headers into messages, each with whatever is unsure about it."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import islice

from island.pile.doubts import foreign_words, whose
from island.pile.headers import Header, SiteHeaders, is_led_to, lone_stamp
from island.pile.lines import Line, lines_of
from island.pile.names import SQUARE, US, Names, could_be_order
from island.pile.times import When, is_clock, read_time
from island.pile.typed import TypedHeaders

MAX_CHARACTERS = 100_000
MAX_LINES = 3000
MAX_MESSAGES = 200
ONE_BREATH = timedelta(minutes=7)  # lines of chat that come so close are one message

_FOLLOW_UP = re.compile(r"\s*\[([^\[\]]{4,11})\] ?")


class PileTooLargeError(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Pasted:
    author: str  # as written in its header; "" if it had none
    who: str | None  # the character whose it is, if that is certain
    at: datetime | None  # None if no time was given or it could not be read
    text: str  # without the header and the site's furniture
    doubt: str = ""  # one sentence, if whose it is, when it came or where it begins is not sure


def split_pile(
    text: str, names: Mapping[str, str], now: datetime, ours: Collection[str] = ()
) -> list[Pasted]:
    """The messages in `text`, in the order in which they stand.

    `names` gives the character for each known name. Times are read in the zone of `now`, unless
    they name their own. A message by one of `ours`, the narrators, has no `who` and no doubt.
    """
    _limit(len(text), MAX_CHARACTERS, "characters")
    _limit(len(text.splitlines()), MAX_LINES, "lines")
    lines, known = lines_of(text), Names(names, ours)
    headers = list(islice(_headers(lines, known), MAX_MESSAGES + 2))
    _limit(len(headers) - 1, MAX_MESSAGES, "messages")
    pile: list[Pasted] = []
    ends = [*headers[1:], Header(len(lines), len(lines), "")]
    for n, (header, following) in enumerate(zip(headers, ends, strict=True)):
        body = lines[header.end : following.start]
        if following.shape == "dash":
            body = _without_preview(body, pile, header, known)
        message = _message(header, body, following, known, now)
        if pile and _runs_on(pile[-1], headers[n - 1], message, header):
            pile[-1] = _joined(pile[-1], message, known)
        elif message.text or message.author:
            pile.append(message)
    return pile


def _limit(count: int, most: int, things: str) -> None:
    if count > most:
        raise PileTooLargeError(f"A pile can have at most {most:,} {things}. Paste it in parts.")


def _headers(lines: list[Line], names: Names) -> Iterator[Header]:
    """Every header, after a blank one for whatever comes before the first."""
    by_site = list(islice(SiteHeaders(lines, names), MAX_MESSAGES + 1))
    stops = [*(header.start for header in by_site), len(lines)]
    for header, stop in zip([Header(0, 0, ""), *by_site], stops, strict=True):
        yield header
        yield from TypedHeaders(lines, names, header, stop)


def _message(
    header: Header, body: list[Line], following: Header, names: Names, now: datetime
) -> Pasted:
    owners = names.owners(header.author)
    edited = header.edited or any(line.edited for line in body)
    when, body = _follow_ups(read_time(header.stamp, now, header.day), _trimmed(body, header), now)
    words = [header.rest, *(line.raw for line in body)]
    if SQUARE.search(header.subject):
        words.insert(0, f"Subject: {header.subject}")
        header.note = header.note or "Its subject names a square, and is kept with it."
    text = "\n".join(words).strip()
    unsure, foreign = whose(header, owners), foreign_words(header, body, names)
    doubts = [unsure, header.note, foreign]
    if owners == {US}:
        return Pasted(header.author, None, when.at, text, unsure or foreign)
    if following.shaky:
        doubts.append("It may go on into the message after it.")
    if edited:
        doubts.append("It was edited, so its words may be later than its time.")
    doubts += [when.doubt, "" if text else "It has no words."]
    who = None if unsure else next(iter(owners))
    return Pasted(header.author, who, when.at, text, next(filter(None, doubts), ""))


def _trimmed(body: list[Line], header: Header) -> list[Line]:
    """Without the furniture around it, and the author's card if that comes after."""
    for n, line in enumerate(body):
        if line.text == header.author:
            card = next((k for k, each in enumerate(body[n : n + 4], n) if each.stat), n)
            if not any(could_be_order(each.text) for each in body[n + 1 : card]):
                for each in body[n:card]:
                    each.furniture = True
    kept = [n for n, line in enumerate(body) if not (line.is_blank or line.is_rule)]
    if not kept:  # "Top" may be all that somebody said
        return [] if header.rest or not header.author else [x for x in body if not x.stat][:1]
    first = 0 if header.rest else kept[0]
    return [line for line in body[first : kept[-1] + 1] if not line.is_debris]


def _follow_ups(when: When, body: list[Line], now: datetime) -> tuple[When, list[Line]]:
    """Take out the clocks that a chat puts on further lines. The message is as late as its last."""
    kept = []
    for line in body:
        inline = _FOLLOW_UP.match(line.raw)
        stamp = inline[1] if inline else lone_stamp(line)
        later = _soon_after(when.at, stamp, now) if when.at and is_clock(stamp) else None
        if later is None:
            kept.append(line)
            continue
        when = When(later, when.doubt)
        if inline and (rest := line.raw[inline.end() :]):
            kept.append(replace(line, raw=rest, text=line.text.partition("]")[2].strip()))
    return when, kept


def _soon_after(at: datetime, clock: str, now: datetime) -> datetime | None:
    read = read_time(clock, now, at.date().isoformat()).at
    if read is None:
        return None
    gap = (read - at.replace(second=0)) % timedelta(hours=12)  # it may leave out "PM"
    return at + gap if gap <= ONE_BREATH else None


def _without_preview(
    body: list[Line], pile: list[Pasted], header: Header, names: Names
) -> list[Line]:
    """Without the line of an older message that a chat shows above a reply to it."""
    filled = [n for n, line in enumerate(body) if not line.is_blank]
    for start in filled[-2:]:
        shown = " ".join(line.text for line in body[start:] if not line.is_blank)
        own = Pasted(header.author, None, None, " ".join(line.text for line in body[:start]))
        for older in [*pile, own]:
            before, name, preview = shown.partition(f"{older.author} ")
            preview = preview.rstrip(".… ")
            repeats = preview and " ".join(older.text[:400].split()).startswith(preview)
            if older.author and name and before in ("", "@") and repeats:
                return body[:start]
    cited = len(filled) > 2 and names.alone(body[filled[-2]].text)
    if cited and SQUARE.search(body[filled[-1]].text) and not is_led_to(body, filled[-2]):
        header.note = "Its last line may belong to a message that the next one answers."
    return body


def _runs_on(earlier: Pasted, its: Header, message: Pasted, header: Header) -> bool:
    """Whether a chat that names every line has only cut one message in two."""
    if header.shape != its.shape or header.shape not in ("chat", "bracket", "colon"):
        return False
    if earlier.author != message.author:
        return False
    if earlier.at and message.at:
        return timedelta() <= message.at - earlier.at <= ONE_BREATH
    return not (its.stamp or header.stamp) and header.start == its.end


def _joined(earlier: Pasted, message: Pasted, names: Names) -> Pasted:
    doubt = earlier.doubt or message.doubt
    if not (doubt or message.at) and names.owners(message.author) != {US}:
        doubt = "It came as more than one line, each under the same name."
    who = earlier.who and message.who
    return Pasted(earlier.author, who, message.at, f"{earlier.text}\n{message.text}", doubt)
