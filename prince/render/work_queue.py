"""Pictures that a canvas will want soon, made a part at a time in what each frame can spare."""

from collections.abc import Hashable, Iterator
from typing import Final

MOST_ORDERS: Final = 64

Making = Iterator[int]  # each step does a part, and says how many pixels that was


class WorkQueue:
    """Unfinished makings, oldest first."""

    def __init__(self) -> None:
        self._makings: dict[Hashable, Making] = {}

    def place(self, key: Hashable, making: Making) -> None:
        """Add one, unless it is there already or the book is full. It can be asked for again."""
        if len(self._makings) < MOST_ORDERS:
            self._makings.setdefault(key, making)

    def take(self, key: Hashable) -> Making | None:
        """Remove one that cannot wait any longer, to be finished by the caller."""
        return self._makings.pop(key, None)

    def work(self, spare_px: int) -> None:
        """Go on with the oldest, for about so many pixels."""
        while self._makings and spare_px > 0:
            key, making = next(iter(self._makings.items()))
            if (done_px := next(making, None)) is None:
                del self._makings[key]
            else:
                spare_px -= done_px

    def clear(self) -> None:
        """Give them all up."""
        self._makings.clear()
