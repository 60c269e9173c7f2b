"""Slow work that is spread over ticks, so that the screen keeps moving meanwhile.

A thread would not do: this work is plain Python, and would take the GIL at every blit.
"""

import time
from collections.abc import Iterable
from typing import Final

BUDGET_S: Final = 0.010


class Chores:
    """Each item that ``steps`` gives is one short piece of work done."""

    def __init__(self, steps: Iterable[object] = ()) -> None:
        self._steps = iter(steps)

    def tick(self) -> bool:
        """Work for part of a tick, and say whether everything is done."""
        until_s = time.perf_counter() + BUDGET_S
        return all(time.perf_counter() < until_s for _ in self._steps)

    def finish(self) -> None:
        """Do all that is left."""
        for _ in self._steps:
            pass
