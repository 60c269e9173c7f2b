"""Light that was drawn coarsely lands where fine light would, in steps too small to see."""

import numpy as np
import pytest

from prince.render import shapes
from prince.render.canvas import WHITE, Blend
from tests.render.drawings import drawn

BOX = (102, 50, 1702, 942)  # of no whole number of blocks


def glow(blend, detail):
    def draw(canvas):
        with canvas.layer(BOX, blend=blend, detail=detail):
            canvas.image(shapes.SOFT, 900, 500, scale=13, tint=WHITE, alpha=0.5)

    return drawn("cpu", draw)[..., 0]


@pytest.mark.parametrize("blend", [Blend.ADD, Blend.MULTIPLY, Blend.GAIN])
@pytest.mark.parametrize("detail", [1 / 2, 1 / 3, 1 / 4, 1 / 8])
def test_a_coarse_glow_is_the_fine_one(blend, detail):
    coarse, fine = glow(blend, detail), glow(blend, 1.0)
    assert np.ptp(fine) > 40
    assert np.abs(coarse - fine).max() <= 4 + 0.5 / detail
    assert np.abs(coarse - fine).mean() < 0.7
