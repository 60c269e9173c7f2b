"""Decides which frames have time to build sprites that are not needed yet."""

import time
from collections.abc import Callable
from typing import Final, NamedTuple

MEMORY_FRAMES: Final = 180


class Patience(NamedTuple):
    """Work waits after a frame that is over both limits, but only for so many ``frames``."""

    quick_s: float
    usual_share: float
    frames: int


ORDINARY: Final = Patience(0.009, 1.05, 30)
URGENT: Final = Patience(0.0105, 1.2, 3)  # leaves room for a tick, and for painting a tile


class SpareTime:
    """A frame has time if it was quick, or no slower than is usual on this machine."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._began_s = clock()
        self._usual_s = ORDINARY.quick_s
        self._skipped = 0

    def begin(self) -> None:
        """Start a frame."""
        self._began_s = self._clock()

    def is_left(self, *, urgent: bool) -> bool:
        """Whether to work after this frame. Work never waits for long."""
        took_s = self._clock() - self._began_s
        self._usual_s += (min(took_s, 2 * self._usual_s) - self._usual_s) / MEMORY_FRAMES
        patience = URGENT if urgent else ORDINARY
        is_slow = took_s > max(patience.quick_s, patience.usual_share * self._usual_s)
        self._skipped = self._skipped + 1 if is_slow and self._skipped < patience.frames else 0
        return not self._skipped
