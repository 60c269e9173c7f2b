"""Ironwork and small things left hanging: chains, signs, lanterns, cloth, cobwebs and crows."""

from itertools import pairwise

import numpy as np

from tools.baker.ink import Array, Colour, spline, turn
from tools.baker.scenery.masonry import resampled
from tools.baker.scenery.plate import Plate, mirrored, outline, tone

LANTERN_GLASS = mirrored(outline("11,62 17,24"))
CROW = outline(
    "-27,-3 -14,-17 -4,-28 4,-31 7,-38 13,-40 18,-37 28,-34 18,-32 15,-22 9,-12 0,-8 -10,-8 -24,1"
)


def slack(a: complex, b: complex, sag: float) -> Array:
    """A line hanging between two points."""
    return np.linspace(a, b, 40) + 1j * sag * (1 - np.linspace(-1, 1, 40) ** 2)


def chain(k: Plate, a: complex, b: complex, sag: float = 0, link: float = 7) -> None:
    """Links seen flat and edge-on by turns."""
    line = slack(a, b, sag)
    for z in resampled(line, link * 1.6):
        k.ring(z, link * 0.45, link * 0.24)
    k.stroke(line, link * 0.26, n=1)


def bracket(k: Plate, wall: complex, reach: float) -> complex:
    """A scrolled iron arm with two chains; it points left if `reach` is negative.

    Returns where the top of its sign hangs.
    """
    side = np.sign(reach)
    k.stroke([wall - 16j, wall + 66j], 8)
    k.stroke([wall, wall + reach - 3j], [7, 4])
    t = np.linspace(0, 1, 40)
    scroll = (1 - 0.8 * t) * turn(90 - 560 * t)
    scroll = scroll.real * side + 1j * scroll.imag
    k.stroke(wall + reach - 16j + 13 * scroll, [4, 1.5], n=1)
    k.stroke(wall + 24 * side + 26j + 27 * scroll, [5, 2], n=1)
    hang = wall + reach - 42 * side
    for dx in (-17, 17):
        chain(k, hang + dx, hang + dx + 32j, link=6)
    return complex(hang + 28j)


def lantern(k: Plate, hook: complex) -> None:
    """An iron lantern, unlit."""
    with k.at(hook):
        k.ring(4j, 5, 2)
        k.poly(mirrored(outline("3,8 7,14 23,25 23,28")))
        k.poly(LANTERN_GLASS, tone(0.7), alpha=0.45)
        for a, b in outline("-17,24 -11,62 17,24 11,62 0,24 0,62").reshape(-1, 2):
            k.stroke([a, b], 2.8)
        k.poly(mirrored(outline("14,60 14,65 4,68 1,76")))


def cloth(k: Plate, left: complex, right: complex, drop: float, colour: Colour) -> Array:
    """A hanging length with folds and a torn hem. Returns its outline."""
    sway = -0.1 * drop
    hem = np.linspace(right, left, 15) + sway + 1j * drop * k.rng.uniform(0.8, 1, 15)
    sides = [
        spline([z, z + sway * 0.2 + 0.4j * drop, z + sway + 0.8j * drop]) for z in (right, left)
    ]
    shape = np.concatenate([sides[0], hem, sides[1][::-1]])
    k.poly(shape, colour)
    with k.inside(shape):
        for z in k.jitter(np.linspace(left, right, 5), 2):
            fold = [z, z + sway * 0.2 + 0.4j * drop, z + sway * 1.3 + 1j * drop]
            k.stroke(fold, [1, 5, 8], alpha=0.35, blur=2)
    return shape


def cobweb(k: Plate, corner: complex, r: float, from_deg: float) -> None:
    """A web across a quarter turn."""
    spokes = turn(from_deg + np.linspace(0, 90, 6)) * r * k.rng.uniform(0.85, 1.1, 6)
    for spoke in spokes:
        k.stroke([corner, corner + spoke], 0.8, tone(0.9), alpha=0.6)
    for t in (0.3, 0.5, 0.7, 0.9):
        for a, b in pairwise(spokes * t):
            k.stroke(corner + np.array([a, (a + b) * 0.45, b]), 0.7, tone(0.9), alpha=0.6)


def crow(k: Plate, perch: complex, facing: int = 1) -> None:
    """A hunched crow."""
    k.poly(perch + CROW.real * facing + 1j * CROW.imag)
    for dx in (-2, 4):
        k.stroke([perch + dx * facing - 11j, perch + dx * facing + 3j], 1.6)
