"""Signal handlers that last for one command.

SDL turns SIGTERM into a quit event, which a command with no event loop would never read. It leaves
the signal alone if there is a handler already.
"""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

TERMINATED = 128 + signal.SIGTERM


@contextmanager
def handling(handler: Callable[[int, object], None], *names: str) -> Iterator[None]:
    """Handle these signals, except any that the system lacks or that is being ignored."""
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    heeded = [number for number in numbers if signal.getsignal(number) is not signal.SIG_IGN]
    before = {number: signal.signal(number, handler) for number in heeded}
    try:
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)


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
