"""Settings for Python's garbage collector and glibc's allocator."""

import ctypes
import gc
import platform
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Final

from prince.content.levels.level import Level
from prince.render.cache import MEGABYTE

M_TRIM_THRESHOLD: Final = -1
M_MMAP_THRESHOLD: Final = -3
M_ARENA_MAX: Final = -8
SHEET_BYTES: Final = 8 * MEGABYTE
SMALL_SHEET_BYTES: Final = MEGABYTE // 2
KEPT_FREE_BYTES: Final = 240 * MEGABYTE
PREFAULT_STEPS: Final = 10
ARENA_PREFAULT_STEPS: Final = 20  # for its larger cache
BLOCKS_PER_STEP: Final = 160
BLOCK_BYTES: Final = MEGABYTE // 16  # small enough to use the heap's holes


@contextmanager
def collecting_by_the_frame() -> Iterator[Callable[[], object]]:
    """Turn automatic garbage collection off, and give what to call after each frame instead.

    The automatic one waits until it has thousands of cache entries to walk, and drops a frame.
    The oldest generation is now never collected, so run a full collection after dropping a level.
    """
    gc.disable()
    try:
        yield lambda: gc.collect(1)
    finally:
        gc.enable()


@contextmanager
def sparing_what_exists() -> Iterator[None]:
    """Keep the collector from walking the modules and the content, which are never garbage."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


def keep_freed_memory() -> None:
    """Have glibc reuse what it frees, but hand whole sheets straight back."""
    if libc := _glibc():
        libc.mallopt(M_MMAP_THRESHOLD, SHEET_BYTES)
        libc.mallopt(M_TRIM_THRESHOLD, KEPT_FREE_BYTES)
        libc.mallopt(M_ARENA_MAX, 1)  # or what a decoding thread frees is of no use to the others


@contextmanager
def sheets_apart() -> Iterator[None]:
    """Map what is decoded meanwhile apart from the heap.

    Among sheets that stay, the copies made on the way would leave holes that never close.
    """
    if libc := _glibc():
        libc.mallopt(M_MMAP_THRESHOLD, SMALL_SHEET_BYTES)
    try:
        yield
    finally:
        keep_freed_memory()


def hand_back_freed_memory() -> None:
    """Return free heap memory to the system. Call it after freeing or decoding a level."""
    if libc := _glibc():
        libc.malloc_trim(0)


def prefault_heap(level: Level) -> Iterator[None]:
    """Touch and free the memory that a canvas is about to fill, a part at each step.

    A page fault can cost more than drawing on the page, above all in a virtual machine.
    """
    if _glibc():
        hand_back_freed_memory()
        blocks = []
        for _ in range(ARENA_PREFAULT_STEPS if level.waves else PREFAULT_STEPS):
            blocks += [bytearray(BLOCK_BYTES) for _ in range(BLOCKS_PER_STEP)]
            yield


@cache
def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
