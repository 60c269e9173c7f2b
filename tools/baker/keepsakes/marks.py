"""Small marks that turn up in more than one torn page's keepsake."""

import numpy as np

from tools.baker.ink import Array, Colour, turn
from tools.baker.keepsakes import block as b
from tools.baker.keepsakes.block import Block, Outline, traced

TALLOW = "#d9d2b0"


def spaced(course: Outline, step_px: float) -> list[tuple[complex, complex]]:
    """Evenly spaced points along a line, each with the line's direction there."""
    points = traced(course, closed=False)
    run = np.r_[0, np.cumsum(np.abs(np.diff(points)))]
    steps = np.interp(np.arange(0, run[-1], step_px), run, points)
    ahead = np.gradient(steps)
    return list(zip(steps.tolist(), (ahead / np.abs(ahead)).tolist(), strict=True))


def stitches(k: Block, seam: Outline, colour: Colour, step_px: float = 11) -> None:
    """Coarse thread across a seam."""
    for z, ahead in spaced(seam, step_px):
        reach = ahead * (1 + 4j)
        k.line(np.array([z - reach, z + reach]), 1.9, colour)


def spiral(x: float, y: float, radius: float, turns: float) -> Array:
    """A line wound outward from (x, y)."""
    share = np.linspace(0, 1, 160)
    return np.asarray(complex(x, y) + radius * share * turn(360 * turns * share))


def drip(k: Block, x: float, y: float, size: float = 1) -> None:
    """A drop of water hanging from (x, y)."""
    with k.at(x, y, size):
        k.plain("~0,0! 5,-11 4,-17 -4,-17 -5,-11", b.WATER)


def puddle(k: Block, x: float, half_width: float) -> None:
    """Water lying on the shelf."""
    with k.at(x):
        pool = traced("~-100,5 -70,12 -10,14 60,13 100,6 66,0 10,-1 -60,0")
        k.plain(pool.real * half_width / 100 + 1j * pool.imag, b.SKY)
        k.cuts(f"{-0.9 * half_width},5 {-0.4 * half_width},4", 3, b.WHITE)
        k.cuts(f"{0.5 * half_width},4 {0.9 * half_width},6", 3, b.WHITE)
