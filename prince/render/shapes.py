"""Procedural white shapes (glows, icons, markers), which are tinted when drawn."""

from collections.abc import Callable
from functools import cache
from typing import Final

import numpy as np
import pygame
from numpy.typing import NDArray

from prince.render.alpha import has_alpha
from prince.render.canvas import Coverage, Picture

Field = NDArray[np.floating]
Words = NDArray[np.uint32]  # ARGB, by row and then column


def white(coverage: Coverage) -> pygame.Surface:
    """A white surface with this alpha, which is indexed by row and then column."""
    height, width = coverage.shape
    pixels = np.left_shift(coverage, 24, dtype="<u4", order="C")
    pixels |= 0xFFFFFF
    return pygame.image.frombuffer(pixels.data, (width, height), "BGRA")


def words_of(surface: pygame.Surface) -> Words:
    """A copy of a surface's pixels."""
    packed = pygame.image.tobytes(surface, "BGRA")
    return np.frombuffer(packed, np.uint32).reshape(surface.size[::-1]).copy()


def coverage_of(surface: pygame.Surface) -> Coverage:
    """A surface's alpha, which is solid if it has none."""
    read = pygame.surfarray.pixels_alpha if has_alpha(surface) else pygame.surfarray.array_alpha
    return np.asarray(read(surface).T, np.uint8)


def _centred(width_px: int, height_px: int, shade: Callable[[Field, Field], Field]) -> Picture:
    """A picture, pivoted on its middle, whose coverage is a function of x and y from -1 to 1."""

    @cache
    def coverage() -> Coverage:
        x, y = (np.linspace(-1, 1, side, dtype=np.float32) for side in (width_px, height_px))
        return (np.clip(shade(x, y[:, None]), 0, 1) * 255).astype(np.uint8)

    size, pivot = (width_px, height_px), (width_px / 2, height_px / 2)
    return Picture(size, pivot, lambda: white(coverage()), white=True, coverage=coverage)


def _falloff(distance: Field) -> Field:
    share = np.clip(1 - distance, 0, 1)
    return share * share * (3 - 2 * share)


def _star(x: Field, y: Field) -> Field:
    arms = np.exp(-np.abs(x * y) * 150) * _falloff(np.hypot(x, y))
    return np.asarray(arms + _falloff(np.hypot(x, y) * 3) * 0.6)


def _almond(x: Field, y: Field) -> Field:
    lids = np.clip((1 - x * x - np.abs(y)) * 12, 0, 1)
    return np.asarray(lids * np.clip((np.hypot(x * 2.2, y) - 0.52) * 12, 0, 1))


def _lid(x: Field, y: Field) -> Field:
    """A shut eye, with its lashes."""
    below = y + 0.8 - 0.9 * (1 - x * x)
    lid = 0.2 * np.sqrt(1 - x * x) - np.abs(below)
    fanned = np.abs((x / (1 + 0.3 * below) / 0.32 + 0.5) % 1 - 0.5)
    lashes = np.minimum(0.24 * (1 - below / 0.9) - fanned, np.minimum(below, 0.8 - np.abs(x)))
    return np.asarray(np.maximum(lid, lashes) * 12)


def _arch(x: Field, y: Field) -> Field:
    """A pointed doorway's outline, with light on its threshold."""
    inside = 1.5 - np.hypot(np.abs(x) + 0.55, np.minimum(y * 1.4, 0))
    outline = np.minimum(inside, 0.24 - inside) * 18
    return np.asarray(np.maximum(outline, (inside > 0.1) * (0.3 + 0.3 * y)))


def _chevron(x: Field, y: Field) -> Field:
    girth = 0.42 * (1 - np.abs(y))
    return np.asarray((girth - np.abs(x - 0.5 + 1.3 * np.abs(y))) * 14)


def _thorn(x: Field, y: Field) -> Field:
    """A spike with a round root, pointing right."""
    return np.asarray((np.minimum((1 - x) * 0.6, np.sqrt(1 + x) * 1.3) - 0.06 - np.abs(y)) * 9)


def _tumbling(x: Field, y: Field) -> Field:
    """A braced crate on its corner, flying left, with three streaks behind it."""
    across, down = (x + 0.36) * 1.5, y
    u, v = across * 0.9 + down * 0.44, down * 0.9 - across * 0.44
    side = np.maximum(np.abs(u), np.abs(v))
    crate = np.minimum(0.68 - side, np.maximum(side - 0.48, 0.13 - np.abs(u - v)))
    nearest = np.abs(y - np.clip(np.round(y / 0.45), -1, 1) * 0.45)
    streaks = np.minimum(0.13 * (1 - x) - nearest, x - 0.28 + 0.25 * np.abs(y))
    return np.asarray(np.maximum(crate, streaks) * 24)


def _brambles(x: Field, y: Field) -> Field:
    """A stain down the left side, with curved thorns of many lengths reaching in from it."""
    inward, reach = (x + 1) / 2, 0.68 + 0.32 * y**2
    thorns = np.zeros_like(x * y)
    for count, bend, longest in ((9, 1.6, 1.0), (14, -2.4, 0.85), (23, 4.0, 0.6)):
        along = y * count / 2 + bend * inward**2 + 0.3 * np.sin(y * count)
        thorn = np.floor(along)
        length = longest * reach * (0.55 + 0.45 * (thorn * 0.618 - np.floor(thorn * 0.618)))
        girth = 0.12 * (1 - inward / length)
        thorns = np.maximum(thorns, (girth - np.abs(along - thorn - 0.5)) * 300 / count)
    return np.asarray(0.55 * np.minimum(thorns, 1) + 0.7 * _falloff(inward / reach * 1.3))


def _tongue(x: Field, y: Field) -> Field:
    """A glow that stands on its middle row. Neighbours half a width apart make an even band."""
    return np.asarray(_falloff(np.abs(x)) * _falloff(np.where(y < 0, -y, y * 4)))


def _smudge(x: Field, y: Field) -> Field:
    return _falloff(1 - 1.35 * (1 - np.hypot(x, y)))


def _bar(x: Field, y: Field) -> Field:
    """A blur that is even along most of its length."""
    return _smudge(np.maximum(np.abs(x) - 0.6, 0) / 0.4, y)


def _plate(x: Field, y: Field) -> Field:
    """A blur that is even over most of its area."""
    beyond = np.maximum(np.abs(x) - 0.7, 0) / 0.3, np.maximum(np.abs(y) - 0.45, 0) / 0.55
    return _falloff(np.hypot(*beyond))


SOFT_PX: Final = 64
SOFT: Final = _centred(SOFT_PX, SOFT_PX, lambda x, y: _falloff(np.hypot(x, y)))
STAR: Final = _centred(96, 96, _star)
BLOT: Final = _centred(200, 150, lambda x, y: _falloff(np.hypot(x, y)) * 1.7)
ALMOND: Final = _centred(62, 28, _almond)
LID: Final = _centred(62, 32, _lid)
ARCH: Final = _centred(42, 58, _arch)
CHEVRON: Final = _centred(28, 56, _chevron)
DIAMOND: Final = _centred(32, 32, lambda x, y: (1 - np.abs(x) ** 0.8 - np.abs(y) ** 0.8) * 12)
DOT: Final = _centred(18, 18, lambda x, y: (0.9 - np.hypot(x, y)) * 5)
DASH: Final = _centred(44, 12, lambda x, y: (0.85 - x**4 - y * y) * 3)
RING: Final = _centred(64, 64, lambda x, y: (0.1 - np.abs(np.hypot(x, y) - 0.8)) * 20)
THORN: Final = _centred(48, 20, _thorn)
TUMBLING: Final = _centred(108, 72, _tumbling)
TONGUE: Final = _centred(120, 240, _tongue)
BRAMBLES: Final = _centred(144, 540, _brambles)
SMUDGE: Final = _centred(128, 128, _smudge)
PLATE: Final = _centred(256, 96, _plate)
BAR: Final = _centred(256, 48, _bar)
