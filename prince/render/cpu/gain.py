"""Paints a gain, which adds the product of a picture and what is under it.

That takes three passes over the pixels, and a pool of light is three gains in one place. So all
the passes are done on one part of the picture at a time, while it is in the processor's cache.
"""

from typing import Final
from weakref import WeakKeyDictionary

import numpy as np
from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Rect, Surface

from prince.render.alpha import COLOUR_BITS, words_in
from prince.render.canvas import Colour
from prince.render.cpu.patchwork import Part, Patchwork, Showing
from prince.render.cpu.surface_pool import SurfacePool
from prince.render.cpu.tint import tinted

BAND_PX: Final = 32_000

_bands: WeakKeyDictionary[Surface, list[Rect]] = WeakKeyDictionary()


def paint_gains(
    target: Surface,
    source: Surface | Patchwork,
    showings: list[Showing],
    tints: list[Colour],
    pool: SurfacePool,
) -> None:
    """Paint the source as a gain, once in each of these tints."""
    parts = (
        source.parts(showings, target.get_rect(), [])
        if isinstance(source, Patchwork)
        else _parts(source, showings)
    )
    for piece, place, area in parts:
        light = pool.light(place.size)
        for tint in tints:
            light.blit(piece, (0, 0), area)
            tinted(light, tint).blit(target, (0, 0), place, BLEND_RGB_MULT)
            target.blit(light, place, None, BLEND_RGB_ADD)


def _parts(source: Surface, showings: list[Showing]) -> list[Part]:
    if (bands := _bands.get(source)) is None:
        bands = _bands[source] = _inked_bands(source)
    return [
        (source, place, place.move(-x, -y))
        for x, y, seen in showings
        for band in bands
        if (place := band.move(x, y).clip(seen))
    ]


def _inked_bands(source: Surface) -> list[Rect]:
    """The source in bands, each without the black at its two ends."""
    words, rows, bands = words_in(source), max(1, BAND_PX // source.width), []
    for top in range(0, source.height, rows):
        band = words[top : top + rows]
        if (inked := np.flatnonzero(np.bitwise_or.reduce(band) & COLOUR_BITS)).size:
            bands.append(Rect(int(inked[0]), top, int(inked[-1] + 1 - inked[0]), len(band)))
    return bands
