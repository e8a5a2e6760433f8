"""Keeps words from turning into markup, links or mentions on a forum that we know nothing of."""

import re
from unicodedata import category

JOINER = "\u2060"  # invisible, and it does not let a line break

# Controls, and the marks that would reverse the text that follows.
_REVERSING = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Forums find these after they have undone any escapes, so only another character stops them.
_TRIGGERS = re.compile(
    r"""
      [@#&](?=\S)          # mentions, tags and entities
    | :(?=[^\s\d”])        # schemes and emoji
    | /(?=/) | (?<=\bu)/   # addresses with no scheme, and Reddit's mentions
    | (?<=\S)\.(?=\w)      # bare domains
    """,
    re.VERBOSE,
)
# BBCode has no escape that every forum knows.
_LOOKALIKES = str.maketrans("[]<>", "［］＜＞")
_INLINE_MARKDOWN = re.compile(r"[\\`*_\[\]<>&~|^$#{}=+]")
_LIST_OR_RULE = re.compile(r"^(\d+(?=[.)])|(?=[-:]))")


def as_text(words: str) -> str:
    """For BBCode and plain text."""
    return _defused(words).translate(_LOOKALIKES)


def as_markdown(words: str) -> str:
    escaped = _INLINE_MARKDOWN.sub(r"\\\g<0>", _defused(words))
    return _LIST_OR_RULE.sub(r"\1\\", escaped)


def _defused(words: str) -> str:
    """On one line, so that the words cannot start a block of their own."""
    kept = (c for c in words if c.isspace() or not (category(c) == "Cc" or c in _REVERSING))
    line = " ".join("".join(kept).split())
    return _TRIGGERS.sub(lambda found: f"{JOINER}{found[0]}{JOINER}", line)
