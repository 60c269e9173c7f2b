"""Generates pictures of old paper, at the size a screen asks for.

A sheet is seeded by a number, never by its house, so no stain or tear gives an answer away.
"""

import numpy as np
import pygame
from numpy.typing import NDArray

from prince.app.ui.theme import PAPER
from prince.render.canvas import Picture

MARGIN_PX = 14
STAIN = (176, 128, 72)
SHADES = 256
BAND_PX = 32  # the player waits for each sheet, and bands this small stay in the CPU cache


def sheet(size: tuple[int, int], seed: int) -> Picture:
    """A torn, once-folded sheet, pivoted on its middle."""
    random = np.random.default_rng(seed)
    width, height = size = size[0] + 2 * MARGIN_PX, size[1] + 2 * MARGIN_PX
    x = np.arange(0.5, width, dtype=np.float32)[None, :]
    y = np.arange(0.5, height, dtype=np.float32)[:, None]
    blotches, mottle, grain = (_noise(random, size, cell_px) for cell_px in (110, 22, 3))
    across, down = np.minimum(x, width - x), np.minimum(y, height - y)
    if height > width / 2:
        folds = y - height * random.uniform(0.46, 0.54), (x - width / 2) * 0.012
    else:
        folds = (y - height / 2) * 0.04, x - width * random.uniform(0.3, 0.7)
    shades = np.linspace((*PAPER, 0), (*STAIN, 0), SHADES).astype(np.uint8)
    pixels = np.empty((height, width, 4), np.uint8)
    for top in range(0, height, BAND_PX):
        rows = slice(top, top + BAND_PX)
        blotch, mottled, grained = (
            levels[rows] / np.float32(127.5) - 1 for levels in (blotches, mottle, grain)
        )
        inside = np.minimum(across, down[rows]) - MARGIN_PX
        inside += 7 * blotch + 3.2 * mottled + 1.1 * grained
        age = np.exp(np.maximum(inside, 0) / -26) * (0.42 + 0.25 * blotch)
        age += 0.2 * np.maximum(blotch, 0) ** 2 + 0.03 * (mottled + grained + 1)
        fold = folds[0][rows] + folds[1]
        off_fold = np.abs(fold)
        age += 0.11 * np.exp(np.minimum(off_fold, 15) / -1.5)
        age += 0.07 * np.exp(off_fold / -60) * (fold > 0)
        pixels[rows] = shades.take((age * SHADES).astype(np.intp), axis=0, mode="clip")
        pixels[rows, :, 3] = np.clip(inside / 1.4 + 0.5, 0, 1) * 255
    surface = pygame.image.frombytes(pixels.tobytes(), size, "RGBA")
    return Picture(size, (width / 2, height / 2), lambda: surface)


def _noise(random: np.random.Generator, size: tuple[int, int], cell_px: int) -> NDArray[np.uint8]:
    """Smooth noise from 0 to 255, row by row, with bumps about a cell apart."""
    coarse = random.integers(0, 256, (size[0] // cell_px + 2, size[1] // cell_px + 2, 1))
    small = pygame.surfarray.make_surface(coarse.repeat(3, axis=2))
    return np.asarray(pygame.surfarray.pixels_red(pygame.transform.smoothscale(small, size))).T
