"""Finds the earlier messages that a reply carries along with no quotation marks round them."""

import re

from island.rules.reader.markup import Line, Voice

_WROTE = re.compile(
    r"(?:.*\b(?:wrote|writes|said|escribió|écrit|escreveu|ha scritto) ?"
    r"|(?:Am|Op|Den) .*\b(?:schrieb|schreef|skrev)\b.*"
    r"|.*@[\w.-]{1,99} ?>|Quoting .*)(?::| ---+)"
)
_DATED = re.compile(r"(?:On|Le|El|Em|Am|Op|Il) .*\b[0-9]{1,2}:[0-9]{2}\b.*")
_DIVIDER = re.compile(
    r"[-_ ]*(?:original|forwarded|reply|begin forwarded) message[-_ :]*", re.IGNORECASE
)
_HEADER = re.compile(r"\**(from|sent|date|to|cc|subject)\**:", re.IGNORECASE)
_LONGEST_INTRODUCTION = 300


def mark_history(lines: list[Line]) -> list[Line]:
    """After "Ana wrote:" all is quoted, unless the quotation marks itself and so has an end."""
    marked: list[Line] = []
    in_history = after_text = False
    for index, line in enumerate(lines):
        following = lines[index + 1 : index + 3]
        introduces = line.voice is Voice.PLAIN and _introduces(line, following, after_text)
        if introduces and not _is_wrapped(line, following):
            in_history = in_history or not following or following[0].voice is Voice.PLAIN
        in_history = in_history or line.text.startswith(">>> ")
        is_quoted = (introduces or in_history) and line.voice is not Voice.STRUCK
        marked.append(line._replace(voice=Voice.QUOTED) if is_quoted else line)
        after_text = after_text or not _header(line)
    return marked


def _introduces(line: Line, following: list[Line], after_text: bool) -> bool:
    if len(line.text) > _LONGEST_INTRODUCTION:
        return False
    if _DIVIDER.fullmatch(line.text) or _is_wrapped(line, following):
        return True
    if _WROTE.fullmatch(line.text):
        # "Ana shrugged and said:" begins a story, unless a marked quotation follows.
        is_marked = bool(following) and following[0].voice is not Voice.PLAIN
        return is_marked or not line.text.endswith("said:")
    return after_text and _header(line) == "from" and _is_mail(following)


def _is_wrapped(line: Line, following: list[Line]) -> bool:
    """Mail programs break a long "On Friday at 9:14, Ana wrote:" in two."""
    rest = following[0].text[:_LONGEST_INTRODUCTION] if following else ""
    is_dated = _DATED.fullmatch(line.text) and not _WROTE.fullmatch(line.text)
    return bool(is_dated and _WROTE.fullmatch(rest))


def _header(line: Line) -> str:
    found = _HEADER.match(line.text)
    return found[1].lower() if found else ""


def _is_mail(following: list[Line]) -> bool:
    """Not "From: B2" and "To: C3"."""
    return any(_header(line) in ("sent", "date", "subject", "cc") for line in following)
