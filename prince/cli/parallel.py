"""Runs one function over many items on every core, with a progress bar on a terminal."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from multiprocessing import get_context
from typing import Any, TypeVar

from tqdm import tqdm

Item = TypeVar("Item")
Result = TypeVar("Result")

ITEMS_WORTH_A_PROCESS = 4

_work: Callable[[Any], Any]


def in_parallel(
    work: Callable[[Item], Result], items: Sequence[Item], label: str, unit: str
) -> list[Result]:
    """Every item's result, in order. ``work`` is pickled once for each process."""
    hidden = not sys.stderr.isatty()
    results = _results(work, items)
    return list(tqdm(results, label, len(items), leave=False, unit=unit, disable=hidden))


def _results(work: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
    processes = min(os.cpu_count() or 1, len(items) // ITEMS_WORTH_A_PROCESS)
    if processes < 2:
        yield from map(work, items)
        return
    # A forked worker would inherit SDL's signal handlers, and could then never be ended.
    with get_context("spawn").Pool(processes, _start_worker, (work,)) as pool:
        yield from pool.imap(_do, items)


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches all, and the parent answers it


def _do(item: Any) -> Any:
    return _work(item)
