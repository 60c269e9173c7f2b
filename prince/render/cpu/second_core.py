"""Copies and enlarges whole frames on a second thread, while the first goes on with the view.

pygame's blits hold the GIL, and ``smoothscale`` does not. A thread that wants the GIL back waits
5 ms for it, so each job is exactly one call, and is under way before ``start_scaling`` returns.
"""

from queue import SimpleQueue
from threading import Thread
from weakref import finalize

import pygame
from pygame import Surface

Jobs = SimpleQueue[tuple[Surface, Surface] | None]  # a source and a target, or None to stop
Replies = SimpleQueue[Exception | None]  # one as a job starts, and one as it ends


class SecondCore:
    """One worker thread, which ends when this is collected."""

    def __init__(self) -> None:
        self._jobs, self._replies = Jobs(), Replies()
        self._target: Surface | None = None
        Thread(None, _work, "second core", (self._jobs, self._replies), daemon=True).start()
        finalize(self, self._jobs.put, None)

    def start_scaling(self, source: Surface, target: Surface) -> None:
        """Start to fill the target with the source. Neither may be used before ``wait``."""
        self.wait()
        self._jobs.put((source, target))
        self._replies.get()
        self._target = target

    def wait(self, target: Surface | None = None) -> None:
        """Return once this target is filled or, by default, once no job is running."""
        if self._target and target in (None, self._target):
            self._target = None
            if error := self._replies.get():
                raise error


def _work(jobs: Jobs, replies: Replies) -> None:
    while job := jobs.get():
        replies.put(None)
        try:
            pygame.transform.smoothscale(job[0], job[1].size, job[1])
        except (ValueError, pygame.error) as error:
            replies.put(error)
        else:
            replies.put(None)
        del job  # or its surfaces would be kept until the next job
