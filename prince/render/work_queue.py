"""FIFO queue of image jobs that are spread over several frames."""

from collections.abc import Hashable, Iterator
from typing import Final

MOST_JOBS: Final = 64
BACKLOG: Final = 12

Job = Iterator[int]  # each step does part of the work, and yields its pixel count


class WorkQueue:
    """Unfinished jobs by key. The urgent ones run first, and otherwise the oldest."""

    def __init__(self) -> None:
        self._urgent: dict[Hashable, Job] = {}
        self._jobs: dict[Hashable, Job] = {}

    @property
    def is_urgent(self) -> bool:
        """Whether an urgent job is waiting, or so many that they would be late if put off."""
        return bool(self._urgent) or len(self._jobs) > BACKLOG

    def place(self, key: Hashable, job: Job, *, urgent: bool = False) -> None:
        """Add a job, unless its key is queued or the queue is full. The caller can ask again."""
        jobs = self._urgent if urgent else self._jobs
        if len(jobs) < MOST_JOBS and key not in jobs and key not in self._urgent:
            jobs[key] = self._jobs.pop(key, job)

    def take(self, key: Hashable) -> Job | None:
        """Remove a job that is needed now, for the caller to finish."""
        return self._urgent.pop(key, None) or self._jobs.pop(key, None)

    def work(self, spare_px: int) -> None:
        """Run the first jobs for about this many pixels."""
        while (jobs := self._urgent or self._jobs) and spare_px > 0:
            key, job = next(iter(jobs.items()))
            if (done_px := next(job, None)) is None:
                del jobs[key]
            else:
                spare_px -= done_px

    def clear(self) -> None:
        """Drop every job."""
        self._urgent.clear()
        self._jobs.clear()
