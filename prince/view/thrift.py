"""Holding a level's art in little memory, and getting that memory without a pause.

Most of a sheet is clear or solid, so it is kept in small tiles, of which the plain ones are shared.
"""

import ctypes
import gc
import platform
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from prince.view.cache import MEGABYTE

TILE_PX: Final = 16
LINES: Final = np.arange(TILE_PX)[:, None]
M_TRIM_THRESHOLD: Final = -1
M_MMAP_THRESHOLD: Final = -3
M_ARENA_MAX: Final = -8
SHEET_BYTES: Final = 8 * MEGABYTE
ROOM_BYTES: Final = 120 * MEGABYTE
ROOM_STEPS: Final = 12
BLOCK_BYTES: Final = MEGABYTE // 4


class Sparse:
    """Pixels of any depth, by row and column. A mask takes about a quarter of the room."""

    def __init__(
        self, pixels: NDArray[Any], recolour: Callable[[NDArray[Any]], NDArray[Any]] | None = None
    ) -> None:
        height, width = pixels.shape
        self.size = width, height
        across, down = -(-width // TILE_PX), -(-height // TILE_PX)
        self._first_runs = np.empty((down, across), np.intp)
        band = np.zeros((TILE_PX, across * TILE_PX), pixels.dtype)
        tiles = band.reshape(TILE_PX, across, TILE_PX).swapaxes(0, 1)
        kept: list[NDArray[Any]] = []
        plain: dict[int, int] = {}
        count = 0
        for row, numbers in enumerate(self._first_runs):
            rows = pixels[row * TILE_PX : (row + 1) * TILE_PX]
            band[: len(rows), :width], band[len(rows) :] = recolour(rows) if recolour else rows, 0
            corners = tiles[:, 0, 0]
            varied = (band != corners.repeat(TILE_PX)).any(axis=0).reshape(-1, TILE_PX).any(axis=1)
            kept.append(tiles[varied])
            numbers[varied] = np.arange(count, count := count + len(kept[-1]))
            for value in set(corners[~varied].tolist()):
                if value not in plain:
                    kept.append(np.full((1, TILE_PX, TILE_PX), value, pixels.dtype))
                    plain[value], count = count, count + 1
                numbers[~varied & (corners == value)] = plain[value]
        self._first_runs *= TILE_PX
        self._runs = np.concatenate(kept).reshape(-1, TILE_PX)

    @property
    def nbytes(self) -> int:
        """What it weighs."""
        return self._runs.nbytes + self._first_runs.nbytes

    def around(self, area: Rect) -> tuple[NDArray[Any], int]:
        """The rows of an area, out to whole tiles at the sides, and the column where it starts."""
        first, end = area.top // TILE_PX, -(-area.bottom // TILE_PX)
        tiles = self._first_runs[first:end, None, area.left // TILE_PX : -(-area.right // TILE_PX)]
        runs = (tiles + LINES).reshape(-1, tiles.shape[2])[area.top % TILE_PX :][: area.h]
        return self._runs.take(runs, axis=0).reshape(area.h, -1), area.left % TILE_PX


@contextmanager
def collecting_by_the_frame() -> Iterator[Callable[[], object]]:
    """Turn automatic garbage collection off, and give what to call after each frame instead.

    Left alone, it waits until it has thousands of a cache's entries to walk, and drops a frame.
    The old are now never looked at, so whoever drops a level should ask for a full collection.
    """
    gc.disable()
    try:
        yield lambda: gc.collect(1)
    finally:
        gc.enable()


def keep_freed_memory() -> None:
    """Have glibc reuse what it frees, but hand whole sheets straight back."""
    if libc := _glibc():
        libc.mallopt(M_MMAP_THRESHOLD, SHEET_BYTES)
        libc.mallopt(M_TRIM_THRESHOLD, 2 * ROOM_BYTES)
        libc.mallopt(M_ARENA_MAX, 1)  # or what a decoding thread frees is of no use to the others


def hand_back_freed_memory() -> None:
    """Shrink, once a level has been let go of."""
    if libc := _glibc():
        libc.malloc_trim(0)


def making_room() -> Iterator[None]:
    """Touch and free the memory that a canvas is about to fill, a part at each step.

    A fresh page can cost more than drawing on it does, and far more in a virtual machine. Run it on
    the thread that draws, since another may have a heap of its own.
    """
    if _glibc():
        hand_back_freed_memory()
        room = []
        for _ in range(ROOM_STEPS):
            blocks = ROOM_BYTES // BLOCK_BYTES // ROOM_STEPS
            room += [np.ones(BLOCK_BYTES, np.uint8) for _ in range(blocks)]
            yield


@cache
def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
