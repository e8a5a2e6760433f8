"""The times that forums and chats put on messages: what one looks like, and when it means."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import NamedTuple

from dateutil import parser

RECENT = timedelta(days=14)
FAST_CLOCK = timedelta(minutes=2)

_WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?)\b"
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_NTH = r"\d\d?(?:st|nd|rd|th)?(?![\d:])"
_DATE = (
    r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)|\d\d?/\d\d?"
    rf"|(?:{_MONTH} {_NTH}|{_NTH}\.?[ -]{_MONTH})(?:,?[ -](?:20\d\d|'\d\d))?)"
)
_DAY = rf"(?:(?:{_WEEKDAY}\.?,? )?{_DATE}|today|yesterday|(?:last )?{_WEEKDAY})"
_HALF = r" ?[ap]\.?m\b\.?"
_CLOCK = rf"(?:\d\d?:\d\d(?::\d\d(?:\.\d{{1,6}})?)?(?:{_HALF})?|\d\d?(?:\.\d\d)?{_HALF})"
_ZONE = (
    r"(?:(?:utc|gmt) ?[-+]\d\d?(?::?\d\d)?|[-+]\d\d:?\d\d|utc|gmt|z|[ecmp][sd]t"
    r"|(?-i:[A-Z]{1,3}T|MSK))"
)
_AGO = (
    r"(?:(?:about )?(?:\d{1,3}|an?|one|a few) ?"
    r"(?:moment|sec(?:ond)?|min(?:ute)?|h(?:ou)?r|day|week|month|year|mo|[smhdwy])s?\.? ago"
    r"|\d{1,3}(?-i:[mhdw]|mo)|\d{1,3} (?:min|hr)s?|just now)"
)
_TIME = rf"{_CLOCK}(?: ?{_ZONE}(?!\w))?"
STAMP = (
    rf"(?<![\w:/])(?:{_DAY}(?:(?:,? (?:at |- |@ )?|,|T){_TIME})?|{_TIME}(?:,? (?:on )?{_DAY})?"
    rf"|{_AGO})(?![\w/])"
)

_HOURS_FROM_UTC = {
    "Z": 0,
    "UT": 0,
    "UTC": 0,
    "GMT": 0,
    "BST": 1,
    "CET": 1,
    "CEST": 2,
    "EET": 2,
    "EEST": 3,
    "EST": -5,
    "EDT": -4,
    "CST": -6,
    "CDT": -5,
    "MST": -7,
    "MDT": -6,
    "PST": -8,
    "PDT": -7,
    "JST": 9,
    "AEST": 10,
    "AEDT": 11,
    "NZST": 12,
    "NZDT": 13,
}
_SECONDS = {"mom": 0, "mo": 2_592_000, "s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}


class When(NamedTuple):
    at: datetime | None
    doubt: str = ""


def is_clock(stamp: str) -> bool:
    """Whether it gives a time of day and no day."""
    return bool(re.fullmatch(_TIME, stamp, re.I))


def is_day(stamp: str) -> bool:
    """Whether it gives a day and no time of day."""
    return bool(re.fullmatch(_DAY, stamp, re.I))


def read_time(stamp: str, now: datetime, day: str = "") -> When:
    """When `stamp` was, in the zone of `now`. A bare clock is on `day`, if the pile named one."""
    if not stamp:
        return When(None)
    if day and is_clock(stamp):
        stamp = f"{day} {stamp}"
    with suppress(ValueError, OverflowError):
        if re.fullmatch(r"\d{9,10}", stamp):
            return _choose([datetime.fromtimestamp(int(stamp), UTC)], stamp, now)
        if re.fullmatch(_AGO, stamp, re.I):
            return _ago(stamp, now)
        if re.fullmatch(STAMP, stamp, re.I):
            return _dated(stamp, now)
    return When(None, f"Its time, “{stamp}”, could not be read.")


def _ago(stamp: str, now: datetime) -> When:
    """The latest that it could be. Hours are near enough: many forums show nothing finer."""
    words = re.sub(r"about |a few |an? |one |just now", "", stamp.lower())
    count = re.match(r"\d*", words)
    unit = words.lstrip("0123456789 ") or "moment"
    seconds = next((n for start, n in _SECONDS.items() if unit.startswith(start)), 31_536_000)
    gone = timedelta(seconds=seconds * int(count[0] if count and count[0] else 1))
    at = (now.astimezone(UTC) - gone).astimezone(now.tzinfo)
    return When(at, f"Its time, “{stamp}”, is only rough." if seconds > 3600 else "")


def _dated(stamp: str, now: datetime) -> When:
    found = re.search(rf"(?<![\d:.])({_CLOCK})(?: ?({_ZONE})(?!\w))?", stamp, re.I)
    rest = stamp.replace(found[0], " ") if found else stamp
    day = re.search(_DAY, rest, re.I)
    zone = _zone(found[2].upper(), now) if found and found[2] else now.tzinfo
    days = _days(day[0].lower() if day else "", now.astimezone(zone).date())
    if not found:
        when = _choose([datetime.combine(each, time.min, zone) for each in days], stamp, now)
        if when.at is None:
            return when
        # The end of the day, so that a missing hour never wins a place in the queue.
        latest = min(when.at.replace(hour=23, minute=59), now)
        return When(latest, when.doubt or f"Its time, “{stamp}”, gives no hour.")
    clock = parser.parse(re.sub(r"^(\d+)\.", r"\1:", found[1])).time()
    moments = [datetime.combine(each, clock, zone) for each in days]
    if not day and moments[0] > now + FAST_CLOCK:
        at = (moments[0] - timedelta(days=1)).astimezone(now.tzinfo)
        return When(at, f"Its time, “{stamp}”, has not come today, so it is taken as yesterday's.")
    return _choose(moments, stamp, now)


def _zone(name: str, now: datetime) -> tzinfo | None:
    if name == now.tzname():
        return timezone(now.utcoffset() or timedelta())
    if name in _HOURS_FROM_UTC:
        return timezone(timedelta(hours=_HOURS_FROM_UTC[name]))
    # Not left to dateutil, which reads "GMT+2" as two hours behind.
    if offset := re.search(r"([-+])(\d\d?):?(\d\d)?$", name):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(ahead if offset[1] == "+" else -ahead)
    raise ValueError(name)


def _days(words: str, today: date) -> list[date]:
    """Every day that the words could mean."""
    if words in ("", "today", "yesterday"):
        return [today - timedelta(days=words == "yesterday")]
    if re.fullmatch(rf"(?:last )?{_WEEKDAY}", words):
        weekday = parser.parserinfo().weekday(words.removeprefix("last ")[:3]) or 0
        return [today - timedelta(days=(today.weekday() - weekday - 1) % 7 + 1)]
    words = re.sub(rf"^{_WEEKDAY}\.?,? ", "", words)
    orders = (False,) if re.match(r"\d{4}", words) else (False, True)
    days = set()
    for year in (today.year - 1, today.year):
        for dayfirst in orders:
            with suppress(ValueError):
                default = datetime(year, 1, 1, tzinfo=UTC)
                days.add(parser.parse(words, default=default, dayfirst=dayfirst).date())
    if not days:
        raise ValueError(words)
    return sorted(days)


def _choose(moments: list[datetime], stamp: str, now: datetime) -> When:
    past = [each for each in moments if each <= now + FAST_CLOCK]
    if not past:
        return When(None, f"Its time, “{stamp}”, is still to come: check the time zone.")
    latest = max(past)
    at = min(latest.astimezone(now.tzinfo), now)
    if now - latest > RECENT:
        return When(at, f"Its time, “{stamp}”, reads as more than a fortnight ago.")
    if sum(now - each <= RECENT for each in past) > 1:
        return When(at, f"In “{stamp}”, the day and the month could be either way round.")
    if latest.utcoffset() != latest.replace(fold=1).utcoffset():
        return When(at, f"The clocks changed at “{stamp}”, so it may be an hour out.")
    return When(at)
