"""Upscales a low-resolution layer to full size, a band at a time.

A band is blended while it is still in the processor's cache. Smoothing a pixel costs five times
what repeating one does, so light is smoothed only part of the way, and then repeated in blocks.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Final, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from prince.render.canvas import Blend

BAND_PX: Final = 110_000
TWICE: Final = np.uint64(0x1_0000_0001)  # a pixel times this is two of it, side by side
LOW_BITS: Final = np.uint32(0x7F7F7F7F)  # what is left of each channel of a halved pixel


class Upscale(NamedTuple):
    """How many times a layer is enlarged, and the side of the blocks that it ends in."""

    times: int
    block: int


def block_px(times: int, blend: Blend, coarse_frame: bool) -> int:
    """The side of the pixel blocks that go unnoticed in light enlarged this many times.

    An ``OVER`` layer gets no blocks, because their alpha channel is undefined. A coarse frame
    is enlarged again as a whole, so its blocks are half the size.
    """
    block = 1 if blend is Blend.OVER or times % 2 else 2 if times % 8 else 4
    return max(1, block // 2) if coarse_frame else block


def enlarged(
    source: Surface, times: int, block: int, used: NDArray[np.bool_] | None = None
) -> Iterator[tuple[Surface, tuple[int, int]]]:
    """A ``PixelGrid.coarser`` layer at full size, as bands and their corners.

    Given which of its pixels are ``used``, by row and column, each band is cropped to those.
    """
    if times == 1:
        yield source, (0, 0)
        return
    last_row, last_column, smooth = source.height - 1, source.width - 1, times // block
    rows = max(1, BAND_PX // (times * times * source.width))
    for upper, lower in pairwise([*range(0, last_row, rows), last_row]):
        left, right = 0, last_column
        if used is not None:
            columns = np.flatnonzero(used[upper : lower + 1].any(axis=0))
            if not len(columns):
                continue
            left, right = max(0, int(columns[0]) - 1), min(right, int(columns[-1]) + 1)
        width, height = right - left, lower - upper
        at = left * times, upper * times
        if smooth == 1:
            yield _in_blocks(source.subsurface(left, upper, width, height), block), at
            continue
        band = source.subsurface(left, upper, width + 1, height + 1)
        if smooth == 2 and block > 1:
            yield _doubled_in_blocks(band, block), at
            continue
        band = pygame.transform.smoothscale(band, (width * smooth, height * smooth))
        yield _in_blocks(band, block) if block > 1 else band, at


def _doubled_in_blocks(source: Surface, block: int) -> Surface:
    """Smoothed to twice the size, less the last row and column, and then repeated in blocks.

    Every new pixel lies halfway between two, so whole pixels are averaged as integers, in half
    the time that ``smoothscale`` takes.
    """
    words, (width, height) = pygame.surfarray.pixels2d(source).T, source.size
    halves = (words >> 1) & LOW_BITS
    pairs = np.empty((height, width - 1, 2), np.uint64)
    pairs[..., 0], pairs[..., 1] = words[:, :-1], (words - halves)[:, :-1] + halves[:, 1:]
    pairs *= TWICE
    rows = (pairs.repeat(block // 2) if block > 2 else pairs).view(np.uint32).reshape(height, 1, -1)
    halves = rows >> 1
    halves &= LOW_BITS
    between = rows[:-1] - halves[:-1]
    between += halves[1:]
    band = np.empty((height - 1, 2 * block, rows.shape[2]), np.uint32)
    band[:, :block], band[:, block:] = rows[:-1], between
    return pygame.image.frombuffer(band.data, (rows.shape[2], (height - 1) * 2 * block), "BGRA")


def _in_blocks(source: Surface, block: int) -> Surface:
    pairs = pygame.surfarray.pixels2d(source).T.astype(np.uint64)
    pairs *= TWICE
    if block > 2:
        pairs = pairs.repeat(block // 2, axis=1)
    size = source.width * block, source.height * block
    return pygame.image.frombuffer(pairs.repeat(block, axis=0).data, size, "BGRA")
