"""What a post is made of. No string in a block is ever markup."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Title:
    text: str


@dataclass(frozen=True, slots=True)
class Heading:
    text: str


@dataclass(frozen=True, slots=True)
class Line:
    """One paragraph, or one item of a list. Its `lead` comes first, in bold."""

    text: str
    lead: str = ""


@dataclass(frozen=True, slots=True)
class Bullets:
    items: tuple[Line, ...]


@dataclass(frozen=True, slots=True)
class Quote:
    text: str


Block = Title | Heading | Line | Bullets | Quote


def paragraphs(text: str) -> list[Block]:
    return [Line(line) for line in text.splitlines() if line.strip()]


def bullets(items: Iterable[Line]) -> list[Block]:
    lines = tuple(items)
    return [Bullets(lines)] if lines else []


def section(heading: str, blocks: Iterable[Block]) -> list[Block]:
    """Nothing at all, when there is nothing to put under the heading."""
    body = list(blocks)
    return [Heading(heading), *body] if body else []
