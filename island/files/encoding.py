"""From bytes to text, with a note where that took a guess."""

import logging
import re

from bs4.dammit import UnicodeDammit

from island.files.errors import BrokenFileError

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_SAVE_AS = "save the file as UTF-8"

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it would repeat the refusal below


def decode(data: bytes, name: str) -> tuple[str, list[str]]:
    """The text, and any note on how it was read."""
    read = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text, encoding = read.unicode_markup or "", read.original_encoding or ""
    if read.contains_replacement_characters:
        cause = f"some bytes here cannot be read as text. Check them, and {_SAVE_AS}."
        line, sample = _line_at(text, text.find("\ufffd"))
        raise BrokenFileError(f"{name}, line {line}, “{sample}”: {cause}")
    if encoding.startswith("utf") or not (odd := _NOT_ASCII.search(text)):
        return text, []
    line, sample = _line_at(text, odd.start())
    return text, [
        f"This file is not UTF-8, so it was read as {encoding.capitalize()}, which makes line "
        f"{line} “{sample}”. If that looks wrong, {_SAVE_AS} and import it again."
    ]


def _line_at(text: str, at: int) -> tuple[int, str]:
    """The number of the line, and the part of it round that character."""
    before, after = text[max(at - 20, 0) : at + 1], text[at : at + 40]
    sample = before.splitlines()[-1][:-1] + after.splitlines()[0]
    number = max(text.count(end, 0, at) for end in "\n\r") + 1
    return number, "".join(letter if letter.isprintable() else " " for letter in sample)
