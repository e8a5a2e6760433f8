"""From a path to bytes, and from bytes to text, within the limit of size."""

import codecs
import logging
import re
from pathlib import Path

from bs4.dammit import UnicodeDammit

from island.files.errors import BrokenFileError

MOST_BYTES = 5_000_000

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_SAVE_AS = "save the file as UTF-8"

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it would repeat our refusal


def read_bytes(path: Path) -> bytes:
    """No more than it takes to show that a file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BrokenFileError(f"{path}: cannot be read: {error.strerror}.") from error


def check_size(data: bytes, name: str) -> None:
    if len(data) > MOST_BYTES:
        raise BrokenFileError(f"{name}: larger than the limit of {MOST_BYTES // 10**6} MB.")
    if not data.removeprefix(codecs.BOM_UTF8).strip():
        raise BrokenFileError(f"{name}: the file is empty.")


def read_text(data: bytes, name: str) -> str:
    return _decoded(data, name)[0]


def encoding_notes(data: bytes, name: str) -> list[str]:
    """What a file was read as, and a sample, if that was not Unicode."""
    text, encoding = _decoded(data, name)
    if encoding.startswith("utf") or not (odd := _NOT_ASCII.search(text)):
        return []
    return [
        f"This file is not UTF-8, so it was read as {encoding.capitalize()}, which gives "
        f"“{_sample(odd)}” on line {line_of(odd)}. If that looks wrong, {_SAVE_AS}."
    ]


def _decoded(data: bytes, name: str) -> tuple[str, str]:
    check_size(data, name)
    read = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text, encoding = read.unicode_markup or "", read.original_encoding or ""
    # Any other is the guess of a detector, which the library uses if one happens to be installed.
    is_guessed = not encoding.startswith(("utf-", "windows-1252"))
    text = data.decode(errors="replace") if is_guessed else text
    if stray := _CONTROL.search(text):
        cause = f"U+{ord(stray[0]):04X} is a control character. Is this a plain text file?"
        raise BrokenFileError(f"{name}, line {line_of(stray)}: {cause}")
    if (is_guessed or read.contains_replacement_characters) and (lost := re.search("\ufffd", text)):
        cause = f"some bytes in “{_sample(lost)}” are not text. Check them, and {_SAVE_AS}."
        raise BrokenFileError(f"{name}, line {line_of(lost)}: {cause}")
    return text, encoding


def _sample(found: re.Match[str]) -> str:
    """The part of a line round one character."""
    text, at = found.string, found.start()
    before, after = text[max(at - 20, 0) : at + 1], text[at : at + 40]
    sample = before.splitlines()[-1][:-1] + after.splitlines()[0]
    return "".join(letter if letter.isprintable() else " " for letter in sample)


def line_of(found: re.Match[str]) -> int:
    return max(found.string.count(end, 0, found.start()) for end in "\n\r") + 1
