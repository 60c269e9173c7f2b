"""FIFO queue of image jobs that are spread over several frames."""

from collections.abc import Hashable, Iterator
from typing import Final

MOST_JOBS: Final = 64

Job = Iterator[int]  # each step does part of the work, and yields its pixel count


class WorkQueue:
    """Unfinished jobs by key, oldest first."""

    def __init__(self) -> None:
        self._jobs: dict[Hashable, Job] = {}

    def place(self, key: Hashable, job: Job) -> None:
        """Add a job, unless its key is queued or the queue is full. The caller can ask again."""
        if len(self._jobs) < MOST_JOBS:
            self._jobs.setdefault(key, job)

    def take(self, key: Hashable) -> Job | None:
        """Remove a job that is needed now, for the caller to finish."""
        return self._jobs.pop(key, None)

    def work(self, spare_px: int) -> None:
        """Run the oldest jobs for about this many pixels."""
        while self._jobs and spare_px > 0:
            key, job = next(iter(self._jobs.items()))
            if (done_px := next(job, None)) is None:
                del self._jobs[key]
            else:
                spare_px -= done_px

    def clear(self) -> None:
        """Drop every job."""
        self._jobs.clear()
