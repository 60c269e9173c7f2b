"""A store of things that are costly to make, which forgets the least recently used.

It is bounded by bytes, not by count, because one sky weighs as much as a thousand sparks.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, Final, Generic, TypeVar

MEGABYTE: Final = 1 << 20

Kept = TypeVar("Kept")


class Lent:
    """A kept thing that may be used without asking its cache. Whoever does so sets ``used``."""

    __slots__ = ("used",)

    def __init__(self) -> None:
        self.used = False


class Cache(Generic[Kept]):
    """Holds at most ``limit_bytes``, except that the newest thing is always kept."""

    def __init__(self, limit_bytes: int) -> None:
        self.limit_bytes = limit_bytes
        self.held_bytes = 0
        self._kept: OrderedDict[Hashable, tuple[Kept, int]] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def get(self, key: Hashable) -> Kept | None:
        """What is kept under this key, which now counts as just used."""
        entry = self._kept.get(key)
        if entry is None:
            return None
        self._kept.move_to_end(key)
        return entry[0]

    def keep(self, key: Hashable, thing: Kept, size_px: tuple[int, int]) -> Kept:
        """Store a thing that weighs as much as a 32-bit picture of this size, and return it."""
        if replaced := self._kept.pop(key, None):
            self.held_bytes -= replaced[1]
        # The flat share stands for the key and the wrappers, so that specks are bounded too.
        weight = size_px[0] * size_px[1] * 4 + 512
        self._kept[key] = thing, weight
        self.held_bytes += weight
        while self.held_bytes > self.limit_bytes and len(self._kept) > 1:
            oldest, (old, old_weight) = next(iter(self._kept.items()))
            if oldest is key or (isinstance(old, Lent) and old.used):
                if isinstance(old, Lent):
                    old.used = False
                self._kept.move_to_end(oldest)
            else:
                del self._kept[oldest]
                self.held_bytes -= old_weight
        return thing

    def forget(self, is_useless: Callable[[Any], bool]) -> None:
        """Forget whatever is kept under such a key."""
        for key in list(filter(is_useless, self._kept)):
            self.held_bytes -= self._kept.pop(key)[1]

    def clear(self) -> None:
        """Forget everything."""
        self._kept.clear()
        self.held_bytes = 0
