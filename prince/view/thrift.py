"""Two ways of holding a level's art in less memory.

A sheet of coloured figures is nine tenths clear, so it is kept deflated, in tiles that a frame
can be put together from. And the C library is told to hand big blocks back when they are freed.
"""

import ctypes
import platform
import zlib
from itertools import product
from typing import Final

import numpy as np
import pygame
from pygame import Rect, Surface
from pygame.surfarray import pixels2d  # at once: its lazy import is not safe among threads

from prince.view.cache import MEGABYTE

TILE_PX: Final = 96
M_TRIM_THRESHOLD: Final = -1
M_MMAP_THRESHOLD: Final = -3


class Deflated:
    """A 32-bit sheet with alpha, at about a tenth of its weight."""

    def __init__(self, sheet: Surface) -> None:
        self.size = sheet.size
        words = pixels2d(sheet).T
        self._tiles: dict[tuple[int, int], tuple[bytes, tuple[int, int]]] = {}
        for x, y in _corners(sheet.get_rect()):
            tile = np.ascontiguousarray(words[y : y + TILE_PX, x : x + TILE_PX])
            if tile.any():
                self._tiles[x, y] = zlib.compress(tile.data, 1), (tile.shape[1], tile.shape[0])

    def subsurface(self, area: Rect) -> Surface:
        """A part of the sheet, made afresh."""
        part = Surface(area.size, pygame.SRCALPHA, 32)
        for x, y in _corners(area):
            if tile := self._tiles.get((x, y)):
                pixels = pygame.image.frombuffer(zlib.decompress(tile[0]), tile[1], "BGRA")
                part.blit(pixels, (x - area.x, y - area.y), None, pygame.BLEND_RGBA_MAX)
        return part


def hand_back_big_blocks(over_bytes: int = 3 * MEGABYTE) -> None:
    """Left alone, glibc keeps what decoding has finished with: 150 MB for the village."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(M_MMAP_THRESHOLD, over_bytes)
        mallopt(M_TRIM_THRESHOLD, 3 * over_bytes)


def _corners(area: Rect) -> list[tuple[int, int]]:
    xs = range(area.x - area.x % TILE_PX, area.right, TILE_PX)
    return list(product(xs, range(area.y - area.y % TILE_PX, area.bottom, TILE_PX)))
