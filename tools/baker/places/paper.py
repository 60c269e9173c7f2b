"""How the kit's drawings become sheets: in a few flat greys, at 110 pixels to the metre.

The game tints them, fogs them and darkens them, so they are drawn as the torch will show them.
"""

from collections.abc import Callable, Mapping

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.few_colours import FewColourSheet
from tools.baker.ink import Array
from tools.baker.scenery.plate import Plate

GREYS = 51
EDGE_GREYS = 17  # where it is see-through, so that a sheet stays within 256 colours
ALPHAS = 7

Drawing = Callable[[], Frame]


def cut(k: Plate, grime: float = 0.0) -> Frame:
    """What is drawn on a plate, stained, and reduced to the kit's greys."""
    img = k.image()
    alpha = img[..., 3]
    value = img[..., 0] / np.maximum(alpha, 1e-4)
    if grime:
        value *= 1 + grime * (k.noise(150, 200, 1, 1.5) + 0.5 * k.noise(24, 380, 2, 1.6))
    return k.frame(greys(value, alpha))


def greys(value: Array, alpha: Array) -> Array:
    """An image of these values and this coverage, each in a few steps."""
    alpha = np.round(np.clip(alpha, 0, 1) * ALPHAS) / ALPHAS
    steps = np.where(alpha < 1, EDGE_GREYS, GREYS)
    grey = np.round(np.clip(value, 0, 1) * steps) / steps * alpha
    return np.stack([grey, grey, grey, alpha], -1).astype(np.float32)


def sheet_of(drawings: Mapping[str, Drawing]) -> Sheet:
    """A sheet with a tag for each drawing."""
    return FewColourSheet([Tag(name, [draw()]) for name, draw in drawings.items()], dither=False)
