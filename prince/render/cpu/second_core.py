"""Copies and enlarges whole frames on a second thread, while the first goes on with the view.

pygame's blits hold the GIL, and ``smoothscale`` does not. A thread that wants the GIL back waits
5 ms for it, so each job is exactly one call, and is under way before ``start_scaling`` returns.
"""

from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event

import pygame
from pygame import Surface


class SecondCore:
    """One worker thread, which ends when this is collected."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "second core")
        self._job: Future[Surface] | None = None
        self._target: Surface | None = None

    def start_scaling(self, source: Surface, target: Surface) -> None:
        """Start to fill the target with the source. Neither may be used before ``wait``."""
        self.wait()
        started = Event()

        def scale() -> Surface:
            started.set()
            return pygame.transform.smoothscale(source, target.size, target)

        self._job, self._target = self._worker.submit(scale), target
        started.wait()

    def wait(self, target: Surface | None = None) -> None:
        """Return once this target is filled or, by default, once no job is running."""
        if self._job and target in (None, self._target):
            job, self._job, self._target = self._job, None, None
            job.result()
