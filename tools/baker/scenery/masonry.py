"""Stonework: arches, coursed walls, battlements, towers and chimneys."""

import numpy as np

from tools.baker.ink import Array, along, pts, spline, turn, unit
from tools.baker.scenery.plate import Plate, mirrored, outline, rectangle, tone

STONE = outline("0,.14 .07,0 .5,-.02 .94,0 1,.16 1,.86 .93,1 .5,1.02 .06,1 0,.84")


def arch(foot: complex, w: float, h: float, pointed: bool = True) -> Array:
    """The outline of an arch, from its right foot over to its left."""
    if pointed:
        curve = -w * 0.2 + w * 0.7 * turn(np.linspace(0, -73.4, 12)) - 1j * (h - w * 0.67)
    else:
        curve = w / 2 * turn(np.linspace(0, -88, 12)) - 1j * (h - w / 2)
    return foot + mirrored(np.r_[w / 2, curve])


def resampled(line: Array, step: float) -> Array:
    """Points about `step` apart along a line."""
    run = np.r_[0, np.cumsum(np.abs(np.diff(line)))]
    return np.asarray(np.interp(np.linspace(0, run[-1], round(run[-1] / step) + 1), run, line))


def stonework(k: Plate, shape: Array, course: float, value: float) -> None:
    """Fills a shape with uneven courses of stones, each catching the moon on its top edge."""
    rng = k.rng
    k.poly(shape, tone(value * 0.5))
    with k.inside(shape):
        y = shape.imag.min()
        while y < shape.imag.max():
            tall, x = course * rng.uniform(0.75, 1.3), shape.real.min() - rng.uniform(0, course)
            while x < shape.real.max():
                wide = course * rng.uniform(1.1, 2.6)
                stone = STONE.real * (wide - 3) + 1j * STONE.imag * (tall - 3) + complex(x, y)
                stone = k.jitter(stone, course * 0.035)
                face = value * (0.62 + 0.8 * rng.random() ** 2)
                k.poly(stone, tone(face))
                k.stroke(stone[:4] + 1j, [0.4, 1.8, 0.4], tone(face * 1.5), n=1)
                x += wide
            y += tall


def voussoirs(k: Plate, opening: Array, depth: float, value: float) -> None:
    """Dresses an opening with a ring of wedge stones."""
    line = resampled(opening, depth * 0.95)
    out = 1j * unit(np.gradient(line))
    for i in range(len(line) - 1):
        reach = depth * (1.25 if i % 2 else 0.95)
        wedge = np.r_[line[i : i + 2], (line[i : i + 2] + out[i : i + 2] * reach)[::-1]]
        k.poly(wedge, tone(value * 0.25))
        face = tone(value * k.rng.uniform(0.75, 1.3))
        k.poly(wedge.mean() + (wedge - wedge.mean()) * 0.88, face)


def shade(k: Plate, shape: Array, soft: float, strength: float = 0.7) -> None:
    """A soft shadow on whatever is already drawn."""
    k.poly(shape, alpha=strength, blur=soft, atop=True)


def crenels(left: float, right: float, y: float, tooth: float) -> Array:
    """The top line of a battlement, from left to right."""
    count = max(2, round((right - left) / tooth / 1.7 + 0.4))
    merlon = tooth * outline("0,0 0,-.9 1,-.9 1,0")
    return np.concatenate([x + 1j * y + merlon for x in np.linspace(left, right - tooth, count)])


def parapet(k: Plate, left: float, right: float, y: float, value: float) -> None:
    """A battlement that overhangs its wall on corbels; `y` is the wall's top."""
    shade(k, rectangle(left, y, right, y + 56), 16)
    for x in np.linspace(left + 14, right - 14, round((right - left) / 40)):
        k.poly(complex(x, y) + mirrored(outline("10,-2 10,14 7,16 6,30")), tone(value * 0.7))
    top = k.jitter(crenels(left, right, y - 44, 42), 1.6)
    stonework(k, np.r_[top, complex(right, y), complex(left, y)], 21, value)


def chimney(k: Plate, shape: Array, pots: int) -> None:
    """A stack whose first two points are its top corners, with a cap and leaning pots."""
    left, right = shape[:2]
    for t in (np.arange(pots) + 0.5) / pots:
        with k.at(along([left, right], t), k.rng.uniform(0.8, 1.15), k.rng.normal(0, 5)):
            k.poly(mirrored(outline("11,4 8,-28 11,-29 11,-35")))
    stonework(k, shape, 17, 0.2)
    k.stroke([left - 9, right + 9], 13, tone(0.05))
    k.stroke([left - 5 + 26j, right + 5 + 26j], 6, tone(0.05))


def spire(k: Plate, eave: complex, w: float, h: float) -> Array:
    """A bell-cast cone with a torn pennant. Returns its outline."""
    cone = eave + mirrored(spline(pts(w / 2, 1, w * 0.22, -h * 0.32, 0.6, -h)))
    k.poly(cone)
    with k.at(eave - 1j * h, max(1, w / 70)):
        k.stroke([4j, -13j], 1.2)
        k.stroke(outline("0,-11 -7,-12 -12,-9 -19,-10"), [4.5, 0.4])
    return cone


def far_tower(k: Plate, foot: complex, w: float, h: float, spire_h: float, value: float) -> None:
    """A tower in silhouette, under a spire or, given none, a battlement."""
    top = foot - 1j * h
    body = top + mirrored(w * np.r_[0.6 + 1j * h / w, outline(".5,.6 .66,.35 .66,0")])
    k.poly(body, tone(value))
    with k.inside(body):
        k.box(top.real - w * 0.7, top.imag, w * 0.42, h, tone(value + 0.12), blur=w * 0.08)
    if spire_h:
        spire(k, top, w * 1.64, spire_h)
    else:
        k.poly(crenels(top.real - w * 0.66, top.real + w * 0.66, top.imag + 1, w * 0.2))
    k.poly(arch(top + 1.15j * w, w * 0.16, w * 0.46), tone(0.7))
