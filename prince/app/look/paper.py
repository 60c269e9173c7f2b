"""Old paper and soft shadows, computed at the size a screen asks for.

A sheet is seeded by a number, never by its house, so no stain or tear gives an answer away.
"""

import numpy as np
import pygame
from numpy.typing import NDArray

from prince.app.look.theme import PAPER
from prince.view.canvas import WHITE, Picture

Field = NDArray[np.float64]

MARGIN_PX = 14
STAIN = (176, 128, 72)


def sheet(size: tuple[int, int], seed: int) -> Picture:
    """A torn, once-folded sheet, pivoted on its middle."""
    random = np.random.default_rng(seed)
    width, height = size = size[0] + 2 * MARGIN_PX, size[1] + 2 * MARGIN_PX
    x, y = np.arange(width)[:, None] + 0.5, np.arange(height)[None, :] + 0.5
    blotches, mottle, grain = (_noise(random, size, cell_px) for cell_px in (110, 22, 3))
    across, down = np.minimum(x, width - x), np.minimum(y, height - y)
    inside = np.minimum(across, down) - MARGIN_PX + 7 * blotches + 3.2 * mottle + 1.1 * grain
    worn = np.exp(-np.maximum(inside, 0) / 26) * (0.42 + 0.25 * blotches)
    age = worn + 0.2 * np.maximum(blotches, 0) ** 2 + 0.03 * mottle + 0.03 * grain + 0.03
    if height > width / 2:
        fold = y - height * random.uniform(0.46, 0.54) + (x - width / 2) * 0.012
    else:
        fold = x - width * random.uniform(0.3, 0.7) + (y - height / 2) * 0.04
    age += 0.11 * np.exp(-np.abs(fold) / 1.5) + 0.07 * (fold > 0) * np.exp(-np.abs(fold) / 60)
    age = np.clip(age, 0, 1)[..., None]
    surface = pygame.Surface(size, pygame.SRCALPHA, 32)
    pygame.surfarray.pixels3d(surface)[:] = np.multiply(1 - age, PAPER) + np.multiply(age, STAIN)
    pygame.surfarray.pixels_alpha(surface)[:] = np.clip(inside / 1.4 + 0.5, 0, 1) * 255
    return Picture(size, (width / 2, height / 2), lambda: surface)


def smudge(side_px: int = 128) -> Picture:
    """A white blur that fades to nothing at its edge, pivoted on its middle."""
    line = np.linspace(-1, 1, side_px)
    share = np.clip(1 - np.hypot(line[:, None], line[None, :]), 0, 1)
    share = np.clip(share * 1.35, 0, 1)
    surface = pygame.Surface((side_px, side_px), pygame.SRCALPHA, 32)
    surface.fill(WHITE)
    pygame.surfarray.pixels_alpha(surface)[:] = share * share * (3 - 2 * share) * 255
    return Picture(surface.size, (side_px / 2, side_px / 2), lambda: surface)


def _noise(random: np.random.Generator, size: tuple[int, int], cell_px: int) -> Field:
    """Smooth noise from -1 to 1, with bumps about a cell apart."""
    coarse = random.integers(0, 256, (size[0] // cell_px + 2, size[1] // cell_px + 2, 1))
    small = pygame.surfarray.make_surface(coarse.repeat(3, axis=2))
    levels = pygame.surfarray.array_red(pygame.transform.smoothscale(small, size))
    return np.asarray(levels, np.float64) / 127.5 - 1.0
