"""A bank of fog to hang behind a high floor, so that whoever stands there shows."""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import flat, smooth
from tools.baker.recipe import Recipe
from tools.baker.scenery.plate import Plate, still


def bank() -> Sheet:
    """12 m by 3.6 m, at 30 pixels to the metre, pivoted on its middle."""
    k = Plate(-180, -54, 180, 54, 1)
    body = smooth(180, 90, np.abs(k.x)) * smooth(54, 14, np.abs(k.y))
    wisps = k.noise(130, 14, 1, 1.9)
    return still(k.frame(flat("#8db8c4", body * (0.44 + wisps * (0.12 - 0.07 * body)))))


RECIPES = (Recipe("haze/bank", bank),)
