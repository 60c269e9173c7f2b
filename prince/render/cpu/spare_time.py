"""Decides which frames have time to build sprites that are not needed yet."""

import time
from collections.abc import Callable
from typing import Final

QUICK_S: Final = 0.009  # such a frame has room for the longest step of work
USUAL_SHARE: Final = 1.05
MEMORY_FRAMES: Final = 180
PATIENT_FRAMES: Final = 30


class SpareTime:
    """A frame has time if it was quick, or no slower than is usual on this machine."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._began_s = clock()
        self._usual_s = QUICK_S
        self._skipped = 0

    def begin(self) -> None:
        """Start a frame."""
        self._began_s = self._clock()

    def is_left(self, *, urgent: bool) -> bool:
        """Whether to work after this frame. Work never waits for long."""
        took_s = self._clock() - self._began_s
        self._usual_s += (min(took_s, 2 * self._usual_s) - self._usual_s) / MEMORY_FRAMES
        is_slow = took_s > max(QUICK_S, USUAL_SHARE * self._usual_s)
        may_wait = not urgent and self._skipped < PATIENT_FRAMES
        self._skipped = self._skipped + 1 if is_slow and may_wait else 0
        return not self._skipped
