"""The parts of a big picture that are worth blitting.

A tree, a halo or a vignette is mostly nothing, and a blit costs as much for nothing as for ink.
Run-length packing skips it too, but then blends what is left a pixel at a time.
"""

from typing import Final

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

CELL_PX: Final = (64, 24)
TALLEST_PX: Final = 96  # so that a patch which is tinted on its way stays in the processor's cache
ALPHA_BITS: Final = 0xFF000000
COLOUR_BITS: Final = 0x00FFFFFF


def is_opaque(surface: Surface) -> bool:
    """Whether every pixel of a surface with alpha is solid."""
    words = _words(surface)
    return bool(words[0].min() >= ALPHA_BITS and words.min() >= ALPHA_BITS)


def patches_of(surface: Surface, bits: int, *, blank_is_white: bool = False) -> list[Rect]:
    """Rectangles, none overlapping, round every pixel that has any of these bits (or lacks one)."""
    words, (across, down) = _words(surface), CELL_PX
    fold = np.bitwise_and if blank_is_white else np.bitwise_or
    rows = np.stack([fold.reduce(words[top : top + down]) for top in range(0, len(words), down)])
    cells = fold.reduceat(rows, np.arange(0, surface.width, across), axis=1) & np.uint32(bits)
    used = np.zeros((len(cells), cells.shape[1] + 2), bool)
    used[:, 1:-1] = cells != (bits if blank_is_white else 0)
    bands, edges = (found.tolist() for found in np.nonzero(used[:, 1:] != used[:, :-1]))
    patches: list[Rect] = []
    last: dict[tuple[int, int], Rect] = {}
    for band, left, right in zip(bands[::2], edges[::2], edges[1::2], strict=True):
        above = last.get((left, right))
        if above and above.bottom == band * down and above.h < TALLEST_PX:
            above.h += down
        else:
            last[left, right] = Rect(left * across, band * down, (right - left) * across, down)
            patches.append(last[left, right])
    bounds = surface.get_rect()
    return [patch.clip(bounds) for patch in patches]


def _words(surface: Surface) -> NDArray[np.uint32]:
    return np.asarray(pygame.surfarray.pixels2d(surface).T, np.uint32)
