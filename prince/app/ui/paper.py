"""Generates pictures of old paper, at the size a screen asks for.

A sheet is seeded by a number, never by its house, so no stain or tear gives an answer away.
"""

import numpy as np
import pygame
from numpy.typing import NDArray

from prince.app.ui.theme import PAPER
from prince.render.canvas import Picture
from prince.render.sparse_image import Sparse, surface_of

MARGIN_PX = 14
STAIN = (176, 128, 72)
CORE = (255, 250, 230, 255)
GUTTER_PX = MARGIN_PX + 4
SHADES = 256
BAND_PX = 32  # the player waits for each sheet, and bands this small stay in the CPU cache

Field = NDArray[np.float32]


def sheet(size: tuple[int, int], seed: int, *, torn: bool = False, bound: bool = False) -> Picture:
    """A worn, once-folded sheet, pivoted on its middle.

    A ``torn`` one is ripped from a larger sheet. A ``bound`` one has a book's gutter on its left.
    """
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
    rips = _rips(random, x, y) if torn else None
    shades = np.linspace((*PAPER, 0), (*STAIN, 0), SHADES).astype(np.uint8)
    pixels = np.empty((height, width, 4), np.uint8)
    for top in range(0, height, BAND_PX):
        rows = slice(top, top + BAND_PX)
        blotch, mottled, grained = (
            levels[rows] / np.float32(127.5) - 1 for levels in (blotches, mottle, grain)
        )
        inside = np.minimum(across, down[rows]) - MARGIN_PX
        inside += 7 * blotch + 3.2 * mottled + 1.1 * grained
        if bound:
            inside = np.minimum(down[rows], width - x) - MARGIN_PX + 2 * blotch + 0.8 * mottled
        age = np.exp(np.maximum(inside, 0) / -26) * (0.42 + 0.25 * blotch)
        age += 0.2 * np.maximum(blotch, 0) ** 2 + 0.03 * (mottled + grained + 1)
        fold = folds[0][rows] + folds[1]
        off_fold = np.abs(fold)
        if bound:
            age += 0.75 * np.exp(np.abs(x - GUTTER_PX) / -22)
            inside = np.minimum(inside, x - GUTTER_PX + 1)
        else:
            age += 0.11 * np.exp(np.minimum(off_fold, 15) / -1.5)
            age += 0.07 * np.exp(off_fold / -60) * (fold > 0)
        if rips:
            top_y, foot_y, left_x, right_x = rips
            ripped = np.minimum(y[rows] - top_y, foot_y - y[rows])
            ripped = np.minimum(ripped, np.minimum(x - left_x[rows], right_x[rows] - x))
            ripped += 1.6 * grained
            core_px = 8 + 6 * mottled + 4 * blotch  # a rip bares the paper's white core
            age = 0.7 * age + 0.14 + 0.4 * np.exp(np.abs(ripped - core_px) / -2.5)
            inside = ripped
        pixels[rows] = shades.take((age * SHADES).astype(np.intp), axis=0, mode="clip")
        if rips:
            pixels[rows][ripped < core_px] = CORE
        pixels[rows, :, 3] = np.clip(inside / 1.4 + 0.5, 0, 1) * 255
    packed = Sparse(np.ascontiguousarray(pixels[..., [2, 1, 0, 3]]).view(np.uint32)[..., 0])
    whole = pygame.Rect((0, 0), size)
    return Picture(size, (width / 2, height / 2), lambda: surface_of(*packed.around(whole), width))


def _rips(random: np.random.Generator, x: Field, y: Field) -> tuple[Field, Field, Field, Field]:
    """The y of the top and bottom rips at each x, and the x of the left and right at each y."""

    def ragged(along: Field, depth_px: float, slant: float) -> Field:
        length = along.size
        offsets = slant * depth_px * (along / length - 0.5)
        for tooth_px, share in ((90, 0.75), (26, 0.35), (8, 0.12)):
            knots = np.cumsum(random.uniform(0.4, 1.6, length // tooth_px * 3 + 3)) - 1.6
            heights = random.uniform(0.1, 0.5, knots.size) * (-1) ** np.arange(knots.size)
            offsets = offsets + depth_px * share * np.interp(along, knots * tooth_px, heights)
        return (offsets + depth_px * (0.5 + abs(slant) / 2)).astype(np.float32)

    width, height = x.size, y.size
    down_px, across_px = 0.085 * height, 0.04 * width
    return (
        ragged(x, down_px, -0.5),
        height - ragged(x, down_px, 0.5),
        ragged(y, across_px, -0.9),
        width - ragged(y, across_px, 0.9),
    )


def _noise(random: np.random.Generator, size: tuple[int, int], cell_px: int) -> NDArray[np.uint8]:
    """Smooth noise from 0 to 255, row by row, with bumps about a cell apart."""
    coarse = random.integers(0, 256, (size[0] // cell_px + 2, size[1] // cell_px + 2, 1))
    small = pygame.surfarray.make_surface(coarse.repeat(3, axis=2))
    return np.asarray(pygame.surfarray.pixels_red(pygame.transform.smoothscale(small, size))).T
