"""Whatever grows: bare trees, pines, grass, ferns and ivy, all as ink silhouettes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from tools.baker.ink import Array, along, pts, ribbon, spline, turn, unit, wave
from tools.baker.scenery.plate import Plate, outline, tone

LEAF = spline(outline("0,0 0,0 .35,.2 .75,.13 1,0 1,0 .7,-.15 .3,-.19"), True, 2)
IVY_LEAF = outline(".1,0 -.05,.25 .2,.55 .45,.28 1,0 .45,-.28 .2,-.55 -.05,-.25")
Ground: TypeAlias = Callable[[float], complex]


@dataclass(frozen=True)
class Growth:
    """A tree's habit: its chances of leaves and of hanging moss, and the heading it seeks."""

    leaves: float = 0
    moss: float = 0
    seeks_deg: float = -90


def level(x: float) -> complex:
    """Flat ground through the pivot."""
    return complex(x)


def hillside(k: Plate, y: float, swell: float, span: float, rough: float = 1.5) -> Ground:
    """Fills a wrapping plate below a rolling line, and returns that line."""
    heights = y + swell * wave(k.width, span, k.seed, rough)
    xs = np.arange(k.width + 1)
    line = xs + 1j * heights[xs % k.width]
    k.poly(np.r_[line, k.width + 1j * k.bottom, 1j * k.bottom])
    return lambda x: complex(x, heights[int(x) % k.width])


def pine(k: Plate, foot: complex, h: float) -> None:
    """Stacked, drooping, toothed boughs."""
    rng = k.rng
    axis = rng.normal(0, 0.025) * h - 1j * h
    k.poly([foot - h * 0.016, foot + axis, foot + h * 0.016])
    teeth = np.where(np.arange(11) % 2, 0.62, 0.9) * np.linspace(1, 0.05, 11)
    for t in np.linspace(0.14, 0.94, int(8 + h / 16)):
        for side in (-1, 1):
            reach = h * (0.23 * (1 - t) + 0.012) * rng.uniform(0.6, 1.2)
            droop = spline(pts(0, -0.25, 0.5 * side, 0.3, side, 0.5), n=5)
            bough = foot + axis * (t + rng.normal(0, 0.01)) + reach * droop
            needles = bough + 1j * (reach + h * 0.04) * teeth * rng.uniform(0.6, 1, 11)
            k.poly(np.r_[bough, needles[::-1]])


def branch(k: Plate, z: complex, deg: float, length: float, width: float, growth: Growth) -> None:
    """A wandering taper that sheds thinner copies of itself and curls at the tip."""
    rng, n = k.rng, 12
    bend = np.cumsum(rng.normal(0, 6 + 8 * (width < 26), n))
    if width < 5:
        bend += rng.choice((-1, 1)) * np.linspace(0, 1, n) ** 3 * rng.uniform(20, 120)
    headings = deg + bend + (growth.seeks_deg - deg) * np.linspace(0, 0.25, n)
    path = z + np.r_[0, np.cumsum(turn(headings))] * length / n
    widths = width * np.linspace(1, 0, n + 1) ** 0.9 + 0.7
    k.stroke(path, widths, n=3)
    if width > 2.2 and length > 26:
        side = rng.choice((-1, 1))
        for i in sorted(rng.choice(np.arange(3, 11), 4, replace=False)):
            side = -side
            heading = headings[i] + side * rng.uniform(26, 58)
            reach = length * (1 - i / 17) * rng.uniform(0.55, 0.85)
            branch(k, path[i], heading, reach, widths[i] * rng.uniform(0.55, 0.8), growth)
    elif rng.random() < growth.leaves:
        for stalk in path[4::2]:
            k.poly(stalk + LEAF * rng.uniform(9, 17) * turn(rng.normal(70, 55)))
    if 3 < width < 16 and rng.random() < growth.moss:
        for root in along(path, rng.uniform(0.2, 0.6) + rng.normal(0, 0.07, 7)):
            k.stroke(root + rng.uniform(16, 90) * outline("0,0 -.02,.5 -.14,1"), [3, 1.6, 0.3])


def tree(k: Plate, foot: complex, h: float, growth: Growth) -> None:
    """A bare tree: a knotted trunk and three limbs."""
    w = h * 0.062
    fork = foot + h * (k.rng.normal(0, 0.04) - 0.33j)
    trunk = spline([foot + 12j, (foot + fork) / 2 + k.rng.normal(0, w * 0.4), fork], n=20)
    girth = along([2.3, 1.2, 1, 1, 1.1], np.linspace(0, 1, 41)) + 0.04 * wave(41, 9, k.seed)
    k.poly(ribbon(trunk, girth * w))
    for deg in (-132, -96, -54):
        reach = h * k.rng.uniform(0.55, 0.72)
        branch(k, fork + w * 0.5j, deg + k.rng.normal(0, 7), reach, w * 0.72, growth)


def grass(k: Plate, ground: Ground, xs: Array, tall: float) -> None:
    """One wind-bent blade at each x."""
    for x in xs:
        h, lean = tall * k.rng.uniform(0.25, 1) ** 1.5, k.rng.normal(-0.22, 0.32)
        blade = np.array([0, lean * 0.25 - 0.55j, lean - 1j + abs(lean) * 0.3j])
        k.stroke(ground(x) + 4j + h * blade, [1.3 + h * 0.035, 1 + h * 0.02, 0.2], n=3)


def tufts(k: Plate, count: int, each: int, spread: float) -> Array:
    """The x of every blade in `count` clumps across a plate."""
    centres = k.rng.uniform(0, k.width, (count, 1)) - k.pivot.real
    return (centres + k.rng.normal(0, spread, (count, each))).ravel()


def fern(k: Plate, z: complex, h: float, deg: float, curl_deg: float) -> None:
    """One arching frond."""
    stem = z + np.cumsum(turn(deg + curl_deg * np.linspace(0, 1, 26) ** 1.6)) * h / 26
    k.stroke(stem, [h * 0.016, 0.6], n=1)
    leaflet = LEAF.real + 0.55j * LEAF.imag
    for i in range(4, 25):
        size = h * 0.2 * np.sin((i - 1) / 25 * np.pi) ** 0.8 * (1.15 - i / 34)
        for side in (-62, 62):
            k.poly(stem[i] + leaflet * size * unit(stem[i + 1] - stem[i]) * turn(side))


def umbel(k: Plate, z: complex, h: float) -> None:
    """A dead stalk of hemlock."""
    top = z + h * (k.rng.normal(-0.1, 0.1) - 1j)
    k.stroke([z, (z + top) / 2 + h * 0.05, top], [h * 0.018, h * 0.01])
    for deg in np.linspace(-155, -25, 9):
        tip = top + h * 0.16 * turn(deg) * k.rng.uniform(0.85, 1.1)
        k.stroke([top, tip], 1.3)
        for spray in (-60, -20, 20, 60):
            k.disc(tip + h * 0.022 * turn(deg + spray), h * 0.009)


def ivy(k: Plate, route: Array, spread: float) -> None:
    """Stems that climb along a route, thinning toward its end."""
    for _ in range(4):
        stem = spline(k.jitter(spline(route, n=3), spread * 0.3), n=7)
        k.stroke(stem, [4, 0.8], n=1)
        for i, z in enumerate(k.jitter(stem, spread * 0.22)):
            if k.rng.random() > 0.6 * i / len(stem):
                leaf = IVY_LEAF * k.rng.uniform(9, 18)
                k.poly(z + leaf * turn(k.rng.normal(90, 60)), tone(k.rng.random() ** 3 * 0.3))
