"""SIGTERM, for the commands that have no event loop.

SDL turns the signal into a quit event, which such a command would never read. It leaves the signal
alone if there is a handler already.
"""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

TERMINATED = 128 + signal.SIGTERM


@contextmanager
def stops_on_sigterm() -> Iterator[None]:
    """Exit by an exception, so that drafts and unpacked zips are removed. Also a decorator."""

    def stop(_number: int, _frame: object) -> None:
        raise SystemExit(TERMINATED)

    before = signal.signal(signal.SIGTERM, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
