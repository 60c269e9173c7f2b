"""Signal handlers that last for one command.

SDL turns SIGTERM into a quit event, which a command with no event loop would never read. It leaves
the signal alone if there is a handler already.
"""

import _thread
import ctypes
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

TERMINATED = 128 + signal.SIGTERM
CTRL_CLOSE_EVENT = 2
CLOSING_S = 5.0  # Windows waits no longer than this for a program whose console has been closed


@contextmanager
def handling(handler: Callable[[int, object], None], *names: str) -> Iterator[None]:
    """Handle these signals, except any that the system lacks or that is being ignored.

    Windows has no SIGHUP. There it stands for Ctrl-Break, and for the closing of the console.
    """
    if "SIGHUP" in names:
        names = (*names, "SIGBREAK")
        _watch_console()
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


def on_console_event(number: int, event: int) -> bool:
    """Pass a closed console to the main thread as this signal, and hold the process open.

    Windows calls this on a thread of its own, and ends the process as soon as it returns.
    """
    if event != CTRL_CLOSE_EVENT or not callable(signal.getsignal(number)):
        return False
    _thread.interrupt_main(signal.Signals(number))
    time.sleep(CLOSING_S)
    return True


@cache  # once, and the cache keeps the callback alive
def _watch_console() -> object:
    callback = None
    if sys.platform == "win32":
        routine = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)
        callback = routine(lambda event: on_console_event(signal.SIGBREAK, event))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(callback, True)
    return callback
