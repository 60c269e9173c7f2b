"""High contrast: a bright line round each thing that matters, with a dark one outside it.

The two together show against fog and against night alike. Each sort of thing has its own colour,
though its shape is always enough to tell it by.
"""

from typing import Final

import numpy as np
import pygame
from numpy.typing import NDArray

from prince.render.canvas import Colour, Picture

LINE_PX: Final = 3.0  # of the frame
PRINCE: Final[Colour] = (255, 226, 70)
FIGURE: Final[Colour] = (255, 255, 255)
PAGE: Final[Colour] = (120, 255, 170)
HAZARD: Final[Colour] = (255, 110, 200)


def outline_of(picture: Picture, width_px: int) -> Picture:
    """The two lines round a picture's shape. The inner is white, to be tinted."""
    margin = 2 * width_px
    size = picture.size[0] + 2 * margin, picture.size[1] + 2 * margin

    def pixels() -> pygame.Surface:
        shape = np.pad(pygame.surfarray.array_alpha(picture.pixels()), margin)
        inner = _spread(shape, width_px)
        surface = pygame.Surface(size, pygame.SRCALPHA, 32)
        pygame.surfarray.pixels3d(surface)[...] = inner[..., None]
        pygame.surfarray.pixels_alpha(surface)[...] = _spread(inner, (width_px + 1) // 2) - shape
        return surface

    return Picture(size, (picture.pivot[0] + margin, picture.pivot[1] + margin), pixels)


def _spread(shape: NDArray[np.uint8], steps: int) -> NDArray[np.uint8]:
    """Grown by a cross and a square in turn, which keeps its corners round."""
    for step in range(steps):
        across = np.maximum(shape, np.maximum(np.roll(shape, 1, 0), np.roll(shape, -1, 0)))
        source = across if step % 2 else shape
        shape = np.maximum(across, np.maximum(np.roll(source, 1, 1), np.roll(source, -1, 1)))
    return shape
