"""A cache of rows that never change, which a list page can fill with one query."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memory(Generic[K, V]):
    """The least recently used go first.

    It grows to hold the most that was asked for at once. With a fixed size, a page that went
    through one more than that would miss every time.
    """

    def __init__(self, fetch: Callable[[Collection[K]], Mapping[K, V]], spare: int) -> None:
        self._fetch, self._spare, self._size = fetch, spare, spare
        # A plain dict needs no lock, which a worker's process could inherit while it was held.
        self._kept: dict[K, V] = {}

    def get(self, key: K) -> V:
        return self.get_many([key])[key]

    def get_many(self, keys: Iterable[K]) -> dict[K, V]:
        wanted = set(keys)
        found = {key: value for key in wanted if (value := self._kept.pop(key, None)) is not None}
        self._kept.update(found)  # as the latest, and before any query, for other threads
        if missing := wanted - found.keys():
            found.update(self._fetch(missing))
            self._kept.update(found)
        self._size = max(self._size, len(found) + self._spare)
        if len(self._kept) > self._size:
            for key in list(self._kept)[: -self._size]:
                self._kept.pop(key, None)
        return found

    def cache_clear(self) -> None:
        self._kept.clear()
