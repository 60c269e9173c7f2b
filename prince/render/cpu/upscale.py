"""Upscales a low-resolution layer to full size, a band at a time.

A band is blended while it is still in the processor's cache. Smoothing a pixel costs five times
what repeating one does, so light is smoothed only part of the way, and then repeated in blocks.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from prince.render.alpha import COLOUR_BITS, words_in
from prince.render.canvas import WHITE, Blend, Colour

BAND_PX: Final = 200_000
LARGE_PX: Final = 200_000  # on a smaller layer, calling numpy costs more than it saves
ONE: Final = np.uint32(1)
TWICE: Final = np.uint64(0x1_0000_0001)  # a pixel times this is two of it, side by side
LOW_BITS: Final = np.uint32(0x7F7F7F7F)  # what is left of each channel of a halved pixel


class Upscale(NamedTuple):
    """How many times a layer is enlarged, and the side of the blocks that it ends in."""

    times: int
    block: int


def block_px(times: int, blend: Blend, coarse_frame: bool) -> int:
    """The side of the pixel blocks that go unnoticed in light enlarged this many times.

    An ``OVER`` layer gets no blocks, because their alpha channel is undefined. A coarse frame
    has large pixels, so its blocks are half the size.
    """
    block = 1 if blend is Blend.OVER or times % 2 else 2 if times % 8 else 4
    return max(1, block // 2) if coarse_frame else block


def enlarged(
    source: Surface, upscale: Upscale, blank: Colour | None = None
) -> Iterator[tuple[Surface, Rect]]:
    """A ``PixelGrid.coarser`` layer at full size, as bands and their places.

    A band lasts until the next. A large layer's bands leave out what is ``blank`` at their ends,
    which is black or white.
    """
    times, block = upscale
    if times == 1:
        yield source, source.get_rect()
        return
    smooth, whole = times // block, Rect(0, 0, source.width - 1, source.height - 1)
    is_large = whole.w * whole.h * times * times > LARGE_PX
    areas = _bands(source, times, blank) if is_large else [whole]
    if is_large and smooth == 2 and block > 1:
        bands = _doubled_in_blocks(source, areas, block)
    else:
        bands = (_smoothed_in_blocks(source, area, smooth, block) for area in areas)
    for area, band in zip(areas, bands, strict=False):
        yield band, Rect([side * times for side in area])


def _bands(source: Surface, times: int, blank: Colour | None) -> list[Rect]:
    """Each band's area of the source, less the row and column that it shares with the next."""
    last_row, last_column = source.height - 1, source.width - 1
    rows = max(1, BAND_PX // (times * times * source.width))
    bands = [Rect(0, y, last_column, min(rows, last_row - y)) for y in range(0, last_row, rows)]
    if blank is None:
        return bands
    fold, blank_bits = (np.bitwise_and, COLOUR_BITS) if blank == WHITE else (np.bitwise_or, 0)
    words, cropped = words_in(source), []
    for band in bands:
        colours = fold.reduce(words[band.top : band.bottom + 1]) & COLOUR_BITS
        columns = (colours != blank_bits).tobytes()
        if (first := columns.find(1)) >= 0:
            cropped.append(band.clip(first - 1, band.top, columns.rfind(1) - first + 2, band.h))
    return cropped


def _smoothed_in_blocks(source: Surface, area: Rect, smooth: int, block: int) -> Surface:
    if smooth == 1:
        band = source.subsurface(area)
    else:
        band = source.subsurface(area.x, area.y, area.w + 1, area.h + 1)
        band = pygame.transform.smoothscale(band, (area.w * smooth, area.h * smooth))
    return pygame.transform.scale_by(band, block) if block > 1 else band


def _doubled_in_blocks(source: Surface, areas: list[Rect], block: int) -> Iterator[Surface]:
    """Areas smoothed to twice the size, and then repeated in blocks.

    Every new pixel lies halfway between two, so whole pixels are averaged as integers, in a third
    of the time that ``smoothscale`` takes. All the rows are widened first, in a few long calls.
    """
    if not areas:
        return
    left, top, width, height = areas[0].unionall(areas)
    words = words_in(source)[top : top + height + 1, left : left + width + 1]
    halves = (words >> ONE) & LOW_BITS
    pairs = np.empty((height + 1, width, 2), np.uint64)
    pairs[..., 0], pairs[..., 1] = words[:, :-1], (words - halves)[:, :-1] + halves[:, 1:]
    pairs *= TWICE
    times = 2 * block
    wide = (pairs.repeat(block // 2) if block > 2 else pairs).view(np.uint32)
    wide = wide.reshape(height + 1, 1, -1)
    room = np.empty(areas[0].h * width * times * times, np.uint32)
    for x, y, columns, count in (area.move(-left, -top) for area in areas):
        rows = wide[y : y + count + 1, :, x * times : (x + columns) * times]
        halves = rows >> ONE
        halves &= LOW_BITS
        between = rows[:-1] - halves[:-1]
        between += halves[1:]
        band = room[: count * columns * times * times].reshape(count, times, -1)
        band[:, :block], band[:, block:] = rows[:-1], between
        yield pygame.image.frombuffer(band.data, (columns * times, count * times), "BGRA")
