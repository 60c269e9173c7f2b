"""The channels of a 32-bit surface, and above all its alpha."""

from typing import Final

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

ALPHA_BITS: Final = 0xFF000000
COLOUR_BITS: Final = 0x00FFFFFF


def has_alpha(surface: Surface) -> bool:
    """Whether the pixels themselves carry alpha."""
    return surface.get_masks()[3] != 0


def is_opaque(surface: Surface) -> bool:
    """Whether every pixel of a surface with alpha is opaque."""
    words = words_in(surface)
    return bool(words[0].min() >= ALPHA_BITS and words.min() >= ALPHA_BITS)


def words_in(surface: Surface) -> NDArray[np.uint32]:
    """The surface's own pixels, by row and column. It cannot be blitted while they are held."""
    return np.asarray(pygame.surfarray.pixels2d(surface).T, np.uint32)
