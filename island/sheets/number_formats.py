"""A number or a date as a spreadsheet shows it, for the formats that people commonly choose."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

from openpyxl.styles.numbers import is_date_format, is_timedelta_format
from openpyxl.utils.datetime import from_excel

_LONGEST = 100
_LITERAL = r'"[^"]*"|[\\_*].|\[\$[^\]]*\]|\[[A-Za-z]{3,}\]|[-+/():$£€¥ ]'
_NUMBER = re.compile(
    rf"((?:{_LITERAL})*)([#,]*)([0,]*0|#)(?:\.(0*)(#*))?((?:{_LITERAL}|%)*)", re.IGNORECASE
)
_DATE_PART = re.compile(rf"{_LITERAL}|am/pm|y+|m+|d+|h+|s+|.", re.IGNORECASE)
_STRFTIME = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}
_ROUNDING = Context(prec=500, rounding=ROUND_HALF_UP)


def shown(value: float, code: str, epoch: datetime) -> tuple[str, bool]:
    """The text, and whether it is what a spreadsheet shows. If not, it is the plain value."""
    sections = code[: _LONGEST + 1].split(";")
    if sections[0].lower() in ("general", "@"):
        return _plain(value), True
    known = len(code) <= _LONGEST
    if is_date_format(sections[0]):
        try:
            moment = from_excel(value, epoch, timedelta=is_timedelta_format(sections[0]))
        except (OverflowError, ValueError):
            return _plain(value), False
        text = _date(moment, sections[0]) if known else None
        return text or plain_date(moment), text is not None
    if value < 0 and len(sections) > 1:
        text = _number(-value, sections[1])
    else:
        text = _number(value, sections[2 if value == 0 and len(sections) > 2 else 0])
    return (text, True) if text and known else (_plain(value), False)


def plain_date(moment: date | time | timedelta) -> str:
    return str(moment).removesuffix(" 00:00:00")


def _plain(value: float) -> str:
    return str(value) if isinstance(value, int) else f"{value:.15g}"


def _number(value: float, code: str) -> str | None:
    if not (parts := _number_parts(code)) or not abs(value) < 1e15:
        return None
    before, grouped, width, least, most, after, percent = parts
    exact = abs(Decimal(_plain(value))) * (100 if percent else 1)
    rounded = f"{exact.quantize(Decimal(10) ** -most, context=_ROUNDING):{',' * grouped}f}"
    whole, _, fraction = rounded.partition(".")
    digits = whole.lstrip("0").zfill(width) + "." * bool(most)
    return f"{'-' * (value < 0)}{before}{digits}{fraction.rstrip('0').ljust(least, '0')}{after}"


@lru_cache(maxsize=256)
def _number_parts(code: str) -> tuple[str, bool, int, int, int, str, bool] | None:
    if not (found := _NUMBER.fullmatch(code)):
        return None
    before, spare, zeros, needed, optional, after = found.groups("")
    grouped, percent = "," in spare + zeros, "%" in re.sub(_LITERAL, "", after)
    least, most = len(needed), len(needed + optional)
    return _words(before), grouped, zeros.count("0"), least, most, _words(after), percent


def _words(code: str) -> str:
    """What a format's literal parts show. "[$€-407]" is a currency, and "_)" or "* " padding."""
    return re.sub(
        r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].',
        lambda part: "".join(part.groups("")),
        code,
    )


def _date(moment: datetime | time | timedelta, code: str) -> str | None:
    if isinstance(moment, timedelta) or not (template := _date_template(code)):
        return None
    if isinstance(moment, time):
        moment = datetime.combine(date(1899, 12, 31), moment)
    return template.format(moment, twelve=moment.hour % 12 or 12)


@lru_cache(maxsize=256)
def _date_template(code: str) -> str | None:
    """For `str.format`, in English."""
    if re.search(r"\[\$-(?![0-9A-F]*09\]|en-)", code):  # another language, or the computer's own
        return None
    parts = _DATE_PART.findall(code)
    units = "".join(part[0].lower() if part[0].isalpha() else " " for part in parts)
    hour = "twelve" if "am/pm" in code.lower() else "0.hour"
    template = ""
    for n, part in enumerate(parts):
        unit, letters = units[n], part.lower()
        minutes = units[:n].rstrip().endswith("h") or units[n + 1 :].lstrip().startswith("s")
        names = {
            "d": "0.day",
            "m": "0.minute" if minutes else "0.month",
            "h": hour,
            "s": "0.second",
        }
        if letters in _STRFTIME or letters == "am/pm":
            template += f"{{0:{_STRFTIME.get(letters, '%p')}}}"
        elif unit in names and len(part) <= 2:
            template += f"{{{names[unit]}:0{len(part)}}}"
        elif unit == " " and part not in "0#?[]@":
            template += _words(part).replace("{", "{{").replace("}", "}}")
        else:
            return None
    return template
