"""Reproducible, independent dice: a correction re-rolls nobody else (N7)."""

import hmac
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def roll(seed: str, *purpose: object) -> int:
    message = "/".join(map(str, purpose))
    return int.from_bytes(hmac.digest(seed.encode(), message.encode(), "sha256"), "big")


def pick(choices: Sequence[T], seed: str, *purpose: object) -> T:
    return choices[roll(seed, *purpose) % len(choices)]
