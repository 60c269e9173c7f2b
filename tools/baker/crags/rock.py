"""Rock broken into facets (Voronoi cells), and the roots that grow over it."""

from collections.abc import Iterator

import numpy as np
from scipy.spatial import Voronoi

from tools.baker.ink import Array, spline, turn
from tools.baker.scenery.masonry import resampled
from tools.baker.scenery.plate import Plate, tone

STRETCH = 1.9  # a block's width over its height
DIP_DEG = -13


def blocks(k: Plate, size: float) -> Iterator[Array]:
    """Outlines of blocks about `size` tall that tile the plate in dipping beds."""
    reach = max(k.width, k.height)
    count = round((2 * reach / size) ** 2 / STRETCH)
    cells = Voronoi(k.rng.uniform(-1, 1, (count, 2)) * (reach / STRETCH, reach))
    middle = complex(k.width, k.height) / 2 - k.pivot
    corners = (cells.vertices @ (STRETCH, 1j)) * turn(DIP_DEG) + middle
    for region in cells.regions:
        if region and -1 not in region and np.ptp(corners[region].real) < size * 6:
            off = corners[region].mean() - middle
            if abs(off.real) < k.width / 2 + size and abs(off.imag) < k.height / 2 + size:
                yield corners[region]


def rough(k: Plate, corners: Array, amount: float = 1.6) -> Array:
    """A closed outline with its straight sides chipped."""
    return k.jitter(resampled(np.r_[corners, corners[:1]], 13)[:-1], amount)


def block(k: Plate, corners: Array, value: float) -> None:
    """One block: a dark joint, a moonlit upper facet, a face in shade, and hairline cracks."""
    middle = corners.mean()
    if np.abs(corners - middle).max() < 14:
        k.poly(corners, tone(value * 0.3))
        return
    shape = rough(k, middle + (corners - middle) * 0.96)
    value *= k.rng.uniform(0.6, 1.25)
    k.poly(middle + (corners - middle) * 1.04, tone(value * 0.2))
    k.poly(shape, tone(min(value * 2.1, 1)))
    with k.inside(shape):
        k.poly(k.jitter(shape, 0.8) + 1.5 + 2.5j, tone(value * 1.25))
        k.poly(k.jitter(corners, 6) + complex(*k.rng.uniform(6, 22, 2)), tone(value * 0.75))
        k.poly(k.jitter(corners, 9) + complex(*k.rng.uniform(20, 50, 2)), tone(value * 0.45))
        for z in k.rng.choice(shape, 3):
            crack = k.jitter(np.linspace(z, (z + middle) / 2 + 16j, 4), 3)
            k.stroke(crack, [1.8, 0.2], tone(value * 0.15), n=1)


def crag(k: Plate, corners: Array, size: float, value: float) -> None:
    """Fills an outline with blocks."""
    shape = rough(k, corners, 2.4)
    k.poly(shape, tone(value * 0.4))
    with k.inside(shape):
        for each in blocks(k, size):
            block(k, each, value)


def root(k: Plate, z: complex, deg: float, length: float, width: float) -> None:
    """A root that wanders and turns downward, shedding thinner ones."""
    headings = np.linspace(deg, 90, 8) + k.rng.normal(0, 22, 8)
    line = spline(z + np.r_[0, np.cumsum(turn(headings))] * length / 8, n=4)
    widths = width * np.array([0.1, 1, 0.85, 0.65, 0.45, 0.25, 0.08])
    k.stroke(line - 1.2 - 1.2j, widths, tone(0.42), n=1)
    k.stroke(line + 0.6, widths, tone(0.03), n=1)
    for at in (9, 17) if width > 4 else ():
        root(k, line[at], deg + k.rng.normal(0, 45), length * 0.55, width * 0.45)
