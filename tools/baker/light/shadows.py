"""The dark that is laid over the picture: vignette, contact shadow and a blown leaf."""

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.ink import Array, Ink, flat, grid, pts, smooth, spline


def _centred(img: Array) -> Sheet:
    return Sheet([Tag("still", [Frame(img, complex(img.shape[1], img.shape[0]) / 2)])])


def vignette() -> Sheet:
    """A quarter of the screen's size. It dims only the fog at the sides, since every pixel costs.

    The sky is painted with its corners dark, and the foreground is ink already.
    """
    x, y = grid(480, 270)
    side = np.abs(x - 239.5)
    band = smooth(70, 145, y) * smooth(246, 218, y)
    return _centred(flat("#000000", smooth(188, 256, side) * band * 0.38))


def contact_shadow() -> Sheet:
    """The soft dark under a pair of feet."""
    x, y = grid(150, 24)
    return _centred(flat("#000000", smooth(1, 0.1, np.hypot(x / 75 - 1, y / 12 - 1)) * 0.6))


def leaf() -> Sheet:
    """A curled dead leaf."""
    k = Ink(28, 28, 14 + 14j)
    k.poly(spline(pts(-8, 0, -8, 0, -1, 5, 6, 4, 12, 2, 12, 2, 5, -2, -2, -4), closed=True))
    k.stroke(pts(-13, 2, -8, 0, 0, 0), 1.1)
    return _centred(k.image())
