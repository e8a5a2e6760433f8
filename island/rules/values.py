"""Released names, kept for programs that import them. The rules' values are plain dataclasses."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def quick(cls: type[T]) -> type[T]:
    return cls


def maker(cls: Callable[P, T]) -> Callable[P, T]:
    return cls
