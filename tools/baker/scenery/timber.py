"""Carpentry: crooked beams, plastered frames, boards, shingles, thatch, fences and wheels."""

from itertools import pairwise

import numpy as np

from tools.baker.ink import Array, along, spline, turn, unit
from tools.baker.scenery.masonry import resampled, shade, stonework
from tools.baker.scenery.plants import Ground, grass
from tools.baker.scenery.plate import Plate, mirrored, outline, tone


def beam(k: Plate, a: complex, b: complex, w: float) -> None:
    """Timber is never ruler-straight."""
    bow = np.r_[0, k.rng.normal(0, min(2.0, w * 0.2), 2), 0] * 1j * unit(b - a)
    line = np.linspace(a, b, 4) + bow
    k.stroke(line, w * k.rng.uniform(0.86, 1.14, 4), tone(0.02))
    if w > 9:
        k.stroke(line - w * (0.2 + 0.3j), [0, 1.6, 0.4, 1.4, 0], tone(0.2), atop=True)


def beams(k: Plate, ends: str, w: float) -> None:
    """A beam between each pair of points."""
    for a, b in outline(ends).reshape(-1, 2):
        beam(k, a, b, w)


def plaster(k: Plate, shape: Array, value: float) -> None:
    """A limed wall, cracked, and fallen away here and there to the stones beneath."""
    rng = k.rng
    k.poly(shape, tone(value))
    x, y = shape.real, shape.imag
    count = int(np.ptp(x) * np.ptp(y) / 30000) + 1
    spots = rng.uniform(x.min(), x.max(), count) + 1j * rng.uniform(y.min(), y.max(), count)
    with k.inside(shape):
        for z in spots:
            rim = turn(np.arange(14) * 360 / 14) * rng.uniform(0.6, 1.2, 14) * rng.uniform(14, 34)
            patch = z + rim.real * 1.5 + 1j * rim.imag
            k.poly(patch + 2j, tone(value * 1.35))
            stonework(k, patch, 11, value * 0.62)
            for start in patch[::5]:
                steps = turn(np.angle(start - z, deg=True) + rng.normal(0, 42, 8)) * 9
                k.stroke(start + np.r_[0, np.cumsum(steps)], [2, 0.2], tone(value * 0.35), n=1)


def framing(k: Plate, corners: Array, bays: str) -> None:
    """A half-timbered storey. Corners run clockwise from the top left.

    Each letter of `bays` braces one bay: "r" rising, "f" falling, "x" crossed, "." not at all.
    """
    top = np.linspace(corners[0], corners[1], len(bays) + 1)
    sill = np.linspace(corners[3], corners[2], len(bays) + 1)
    for i, bay in enumerate(bays):
        if bay in "rx":
            beam(k, sill[i], top[i + 1], 10)
        if bay in "fx":
            beam(k, top[i], sill[i + 1], 10)
    for a, b in zip(k.jitter(top, 1.5), sill, strict=True):
        beam(k, a, b, 13)
    beam(k, top[0] - 8, top[-1] + 8, 14)
    beam(k, sill[0] - 10, sill[-1] + 10, 18)


def jetty(k: Plate, left: complex, right: complex) -> None:
    """The joist ends and shadow under an overhanging storey."""
    shade(k, np.array([left, right, right + 44j, left + 44j]), 16)
    for z in resampled(np.array([left + 12, right - 12]), 44):
        k.box(z.real - 6, z.imag + 6, 12, 15, tone(0.03))


def boards(k: Plate, shape: Array, wide: float, value: float) -> None:
    """Fills a shape with upright, weathered planks."""
    top, bottom = shape.imag.min(), shape.imag.max()
    k.poly(shape, tone(value * 0.5))
    with k.inside(shape):
        for x in np.arange(shape.real.min(), shape.real.max(), wide):
            k.box(x + 1, top, wide - 2, bottom - top, tone(value * k.rng.uniform(0.85, 1.12)))
            for dx, y in zip(
                k.rng.uniform(3, wide - 3, 3), k.rng.uniform(top, bottom, 3), strict=True
            ):
                grain = k.jitter(complex(x + dx, y) + outline("0,-40 0,0 0,40"), 0.8)
                k.stroke(grain, [0, 1.2, 0], tone(value * 0.68))


def shingles(k: Plate, ridge: Array, eave: Array) -> None:
    """A sagging roof slope of single shingles, some slipped, with weeds along its ridge."""
    ridge, eave = spline(ridge, n=10), spline(eave, n=10)
    shade(k, np.r_[eave, eave[::-1] + 44j], 15, 0.8)
    k.poly(np.r_[ridge, eave[::-1]])
    u = np.linspace(0, 1, 30)
    rows = int(abs(eave.imag.mean() - ridge.imag.mean()) / 14)
    slate = outline("-9,-20 9,-20 9,2 4,7 -5,7 -9,2")
    for v in np.linspace(1, 0.1, rows):
        row = resampled(along(ridge, u) * (1 - v) + along(eave, u) * v, 19)
        for z in k.jitter(row + k.rng.uniform(-6, 6), 1.1):
            if k.rng.random() > 0.035:
                shape = z + slate * turn(k.rng.normal(0, 4) + 20 * (k.rng.random() > 0.97))
                k.poly(shape + 2.5j)
                k.poly(shape, tone(0.035 + k.rng.random() ** 2.5 * (0.24 - 0.13 * v)))
    k.stroke(ridge, 11, n=1)
    xs = k.rng.choice(ridge.real[2:-2], 3)[:, None] + k.rng.normal(0, 9, (3, 9))
    grass(k, lambda x: complex(x, np.interp(x, ridge.real, ridge.imag) - 4), xs.ravel(), 28)


def roof_hole(k: Plate, z: complex, w: float, h: float) -> None:
    """A place where the roof has fallen in and the sky shows between its rafters."""
    rim = turn(np.arange(18) * 20) * k.rng.uniform(0.7, 1.1, 18)
    hole = z + rim.real * w / 2 + 0.5j * rim.imag * h
    k.poly(hole, None)
    with k.inside(z + (hole - z) * 1.1):
        for dx in np.arange(-w / 2, w / 2, 24):
            beam(k, z + dx - 1j * h, z + dx + 4 + 1j * h, 7)
        beam(k, z - w, z + w + 6j, 4)


def thatch(k: Plate, ridge: Array, eave: Array) -> None:
    """A deep roof of straw, laid in ragged courses from the eave up."""
    ridge, eave = spline(ridge, n=10), spline(eave, n=10)
    shade(k, np.r_[eave, eave[::-1] + 54j], 18, 0.85)
    k.poly(np.r_[ridge, eave[::-1]], tone(0.03))
    for v in np.linspace(0.96, 0.16, 7):
        course = [along(ridge, u) * (1 - v) + along(eave, u) * v for u in np.linspace(0, 1, 20)]
        k.stroke(np.array(course) + 20j, 20, n=1, blur=7, alpha=0.8, atop=True)
        for u in k.rng.random(760):
            top, low = along(ridge, u), along(eave, u)
            z = top + (low - top) * (v + k.rng.normal(0, 0.012))
            straw = unit(low - top) * turn(k.rng.normal(0, 6)) * k.rng.uniform(14, 30)
            value = 0.05 + k.rng.random() ** 2 * (0.3 - 0.17 * v)
            k.stroke([z - straw, z + straw], [3.2, 0.5], tone(value), n=1)
    k.stroke(ridge + 6j, [14, 30, 30, 30, 14], tone(0.04), n=1)
    for z in resampled(ridge[3:-3] + 8j, 22):
        for lean in (-1, 1):
            k.stroke([z - 10 * lean - 8j, z + 10 * lean + 8j], 1.5, tone(0.22), atop=True)


def gable(k: Plate, left: complex, peak: complex, right: complex, value: float) -> None:
    """A framed gable end under swept, ragged verges and a finial."""
    wall = np.array([left, peak, right])
    plaster(k, wall, value)
    middle = (left + right) / 2
    with k.inside(wall):
        beam(k, (left + peak) / 2, (right + peak) / 2, 12)
        beam(k, peak, (middle + peak) / 2, 12)
        for foot in (left, right):
            beam(k, (foot + peak) / 2, (foot + middle) / 2, 11)
            k.stroke([foot, peak], 70, blur=12, alpha=0.7)
    beam(k, left, right, 15)
    for foot, side in ((left, -1), (right, 1)):
        verge = spline([peak - 10j, (peak + foot) / 2 + 4j, foot + 42 * side + 12j], n=12)
        k.stroke(verge, [24, 34, 22], n=1)
        for z in k.jitter(resampled(verge, 17), 1.2):
            k.poly(z + np.array([-11 * side - 21j, 20 * side, 12j]))
    k.poly(peak + mirrored(outline("5,0 3,-36 8,-43 2,-50 .4,-72")))


def fence(k: Plate, ground: Ground, left: float, right: float, h: float) -> None:
    """Leaning posts and two rails, some fallen."""
    posts = []
    for x in np.arange(left, right, h * 0.9):
        foot = ground(x + k.rng.normal(0, h * 0.08))
        rise = h * (k.rng.normal(0, 0.09) - 1j * k.rng.uniform(0.85, 1.15))
        beam(k, foot + 0.25j * h, foot + rise, h * 0.085)
        posts.append((foot, rise))
    for (a, rise_a), (b, rise_b) in pairwise(posts):
        for t in (0.4, 0.78):
            held = t if k.rng.random() > 0.22 else 0.05
            beam(k, a + rise_a * t - 5, b + rise_b * held + 5, h * 0.05)


def wheel(k: Plate, hub: complex, r: float, spokes: int) -> None:
    """A spoked wheel."""
    k.ring(hub, r, r * 0.13, b=365)
    k.disc(hub, r * 0.16)
    for deg in np.arange(spokes) * 360 / spokes + 11:
        k.stroke([hub, hub + r * turn(deg)], r * np.array([0.05, 0.08, 0.04]))


def barrel(k: Plate, foot: complex, w: float, h: float) -> None:
    """A bellied, hooped cask."""
    side = spline(outline(".42,0 .5,-.5 .42,-1"))
    shape = foot + mirrored(side.real * w + 1j * side.imag * h)
    boards(k, shape, max(9, w / 10), 0.15)
    with k.inside(shape):
        for t in (0.04, 0.26, 0.74, 0.96):
            k.stroke(foot - 1j * h * t + np.array([-w, 3j, w]), h * 0.055)
