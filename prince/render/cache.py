"""An LRU cache for images and other values that are costly to make.

It is bounded by bytes, not by count, because one sky is as large as a thousand sparks.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Final, Generic, TypeVar

MEGABYTE: Final = 1 << 20

Value = TypeVar("Value")


@dataclass(eq=False, slots=True, kw_only=True)
class SharedEntry:
    """A value that is also used without ``Cache.get``. Setting ``used`` delays its eviction."""

    used: bool = False


class Cache(Generic[Value]):
    """Holds at most ``limit_bytes``, except that the newest entry is never evicted."""

    def __init__(self, limit_bytes: int) -> None:
        self.limit_bytes = limit_bytes
        self.held_bytes = 0
        self.evicted_bytes = 0  # in all
        self._kept: OrderedDict[Hashable, tuple[Value, int]] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def get(self, key: Hashable) -> Value | None:
        """The value under this key, which becomes the most recently used."""
        entry = self._kept.get(key)
        if entry is None:
            return None
        self._kept.move_to_end(key)
        return entry[0]

    def keep(self, key: Hashable, value: Value, size_px: tuple[int, int]) -> Value:
        """Store a value that counts as a 32-bit image of this size, and return it."""
        if replaced := self._kept.pop(key, None):
            self.held_bytes -= replaced[1]
        # The 512 bytes stand for the key and the wrappers, so tiny entries are bounded too.
        weight = size_px[0] * size_px[1] * 4 + 512
        self._kept[key] = value, weight
        self.held_bytes += weight
        self.make_room(0, key)
        return value

    def make_room(self, room_bytes: int, newest: Hashable = None) -> None:
        """Evict until this much more would fit."""
        while self.held_bytes + room_bytes > self.limit_bytes and len(self._kept) > 1:
            oldest, (old, old_weight) = next(iter(self._kept.items()))
            if oldest is newest or (isinstance(old, SharedEntry) and old.used):
                if isinstance(old, SharedEntry):
                    old.used = False
                self._kept.move_to_end(oldest)
            else:
                del self._kept[oldest]
                self.held_bytes -= old_weight
                self.evicted_bytes += old_weight

    def forget(self, is_useless: Callable[[Any], bool]) -> None:
        """Remove every entry whose key passes the test."""
        for key in list(filter(is_useless, self._kept)):
            self.held_bytes -= self._kept.pop(key)[1]

    def clear(self) -> None:
        """Remove every entry."""
        self._kept.clear()
        self.held_bytes = 0
