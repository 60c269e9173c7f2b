"""A shape kept at a byte a pixel is drawn just as the same shape in full colour would be."""

import numpy as np
import pytest

from prince.app.window import offscreen
from prince.render.canvas import Picture
from prince.render.shapes import white
from tests.render.drawings import SIZE, drawn

INK = (200, 40, 10)


def wedge(width, height, **more):
    """Clear at its top left and solid at its bottom right."""
    across, down = np.meshgrid(np.linspace(0, 1, width), np.linspace(0, 1, height))
    coverage = (np.clip(2 * across + down - 0.8, 0, 1) * 255).astype(np.uint8)
    marked = {"white": True, "coverage": lambda: coverage} | more
    return Picture((width, height), (30, 50), lambda: white(coverage), **marked)


@pytest.mark.parametrize("size", [(200, 160), (203, 161), (2, 1000)])
@pytest.mark.parametrize("given", [{}, {"coverage": None}])
@pytest.mark.parametrize(
    "look",
    [
        {"scale": 2.0},
        {"scale": 1.3, "flip": True},
        {"scale": 2.0, "stretch": 0.5, "alpha": 0.4},
        {"scale": 3.1, "stretch": 0.7},
    ],
)
def test_it_looks_the_same(size, given, look):
    frames = [
        drawn("cpu", lambda canvas, one=one: canvas.image(one, 700, 300, tint=INK, **look))
        for one in (wedge(*size, **given), wedge(*size, white=False, coverage=None))
    ]
    assert frames[0][..., 0].max() > 130
    assert np.abs(frames[0] - frames[1]).max() <= 4


def test_solid_ink_stays_solid_when_it_is_shrunk():
    frame = drawn("cpu", lambda canvas: canvas.image(wedge(300, 300), 0, 0, scale=0.93, tint=INK))
    assert tuple(frame[115, 105]) == INK


def test_it_takes_a_quarter_of_the_room_and_one_copy_serves_every_ink():
    canvas, shape = offscreen(SIZE, "cpu").canvas, wedge(320, 320)
    for red in range(20):
        canvas.image(shape, 500, 500, tint=(red * 10, 0, 0), alpha=1 - red / 40)
    assert canvas.sprites.caches[0].held_bytes == pytest.approx(160 * 160, rel=0.05)
