"""What the undercroft's masons cut: walls, columns, recesses, alcoves, statues and the shut eye."""

import numpy as np

from tools.baker.ink import Array, spline, turn
from tools.baker.scenery.masonry import arch, shade, stonework, voussoirs
from tools.baker.scenery.plate import Plate, mirrored, outline, rectangle, tone

STEP_PX = 22
WHITE = tone(1)
MOURNER = outline("0,-1 .06,-.97 .095,-.88 .1,-.81 .155,-.75 .18,-.56 .14,-.46 .15,-.2 .19,0 .19,0")


def whole(k: Plate) -> Array:
    """The plate's own outline."""
    return rectangle(k.x[0, 0], k.y[0, 0], k.x[0, -1] + 1, k.bottom)


def wall(k: Plate, shape: Array, course: float, value: float) -> None:
    """Coursed stone, limewashed long ago, so that a figure shows against it."""
    stonework(k, shape, course, value)
    k.poly(shape, tone(value * 1.08), alpha=0.5)
    left, top = shape.real.min(), shape.imag.min()
    width, height = np.ptp(shape.real), np.ptp(shape.imag)
    with k.inside(shape):
        for x, y in k.rng.random((int(width * height / 120_000), 2)):
            crack(k, complex(left + x * width, top + y * height), k.rng.uniform(40, 110))


def crack(k: Plate, z: complex, length: float) -> None:
    """A crack running down from a point."""
    line = z + np.cumsum(turn(k.rng.normal(90, 38, 12))) * length / 10
    k.stroke(line + 1.5, [0.4, 3, 0.4], WHITE, n=1, alpha=0.25)
    k.stroke(line, [0.4, 2.6, 0.4], tone(0.22), n=1)


def moulding(k: Plate, left: complex, right: complex, tall: float, value: float) -> None:
    """A projecting course, lit above and shadowed below."""
    band = np.array([left, right, right + 1j * tall, left + 1j * tall])
    shade(k, band + 0.7j * tall, tall * 0.4, 0.5)
    k.poly(band, tone(value))
    k.stroke([left + 1j, right + 1j], 2, tone(min(1, value * 1.45)), n=1)
    k.stroke([left + 0.65j * tall, right + 0.65j * tall], 1.4, tone(value * 0.55), n=1)


def column(k: Plate, foot: complex, w: float, h: float, value: float) -> None:
    """A round shaft of drums, with a base and a scalloped capital."""
    with k.at(foot):
        shaft = rectangle(-w / 2, -h, w / 2, 0)
        shade(k, shaft + w * 0.25, w * 0.25, 0.35)
        k.poly(shaft, tone(value))
        with k.inside(shaft):
            k.box(-w * 0.32, -h, w * 0.24, h, WHITE, alpha=0.26, blur=w * 0.1)
            k.box(w * 0.22, -h, w, h, alpha=0.42, blur=w * 0.15)
            for y in np.arange(-h + w, 0, w * 1.3):
                k.stroke(1j * y + w * outline("-.5,0 0,.06 .5,0"), 1.3, alpha=0.35)
        k.poly(-1j * h + w * mirrored(outline(".5,.62 .76,.3 .8,0")), tone(value * 0.9))
        for x in np.linspace(-0.52, 0.52, 4):
            k.ring(w * (x + 0.2j) - 1j * h, w * 0.15, w * 0.05, a=0, b=180, alpha=0.45)
        for y, reach in (
            (-h - w * 0.12, 0.9),
            (-h + w * 0.6, 0.58),
            (-w * 0.4, 0.6),
            (-w / 5, 0.76),
        ):
            moulding(k, complex(-w * reach, y), complex(w * reach, y), w * 0.2, value * 1.1)


def recess(k: Plate, opening: Array, value: float, ring: float = 0) -> None:
    """Sinks an opening into the wall, dressed with wedge stones `ring` deep."""
    if ring:
        k.stroke(opening, ring * 2.6, n=1, alpha=0.3, blur=ring * 0.5)
        voussoirs(k, opening, ring, 0.56)
    k.poly(opening, tone(value))
    reveal(k, opening)


def reveal(k: Plate, opening: Array) -> None:
    """The shadow that an opening's edge throws on whatever lies within."""
    depth = min(np.ptp(opening.real), np.ptp(opening.imag), 170) * 0.13
    with k.inside(opening):
        k.stroke(opening + depth * (0.3 + 0.5j), depth * 2, n=1, alpha=0.55, blur=depth * 0.6)


def shut_eye(k: Plate, z: complex, r: float) -> None:
    """The arms of the house, in a roundel."""
    k.disc(z + r * 0.08j, r * 1.08, alpha=0.45, blur=r * 0.08)
    k.disc(z, r, tone(0.56))
    for offset, value in ((r * 0.03j, 0.85), (0j, 0.18)):
        k.ring(z + offset, r * 0.88, r * 0.05, tone(value))
        lid = z + offset - r * 0.62j
        k.ring(lid, r * 0.8, r * np.array([0.02, 0.12, 0.02]), tone(value), 38, 142)
        for ray in turn(np.linspace(56, 124, 5)):
            k.stroke(lid + ray * r * np.array([0.82, 1.18]), [r * 0.09, r * 0.01], tone(value))


def mourner(k: Plate, foot: complex, h: float, value: float) -> None:
    """A hooded statue with its hands over its eyes."""
    body = spline(mirrored(MOURNER[::-1]), True)
    with k.at(foot, h):
        shade(k, body + 0.03, 0.025, 0.55)
        k.poly(body, tone(value))
        with k.inside(body):
            for x in np.linspace(-0.13, 0.13, 9):
                fold = k.jitter(x * np.array([0.5, 0.85, 1.25]) + outline("0,-.6 0,-.3 0,0"), 0.006)
                k.stroke(fold, [0, 0.012, 0.02], alpha=0.4, blur=0.003)
                k.stroke(fold - 0.012, [0, 0.005, 0.007], WHITE, alpha=0.3)
            k.blob(outline("0,-.965 .055,-.92 .066,-.83 0,-.77 -.066,-.83 -.055,-.92"), tone(0.1))
            for side in (-1, 1):
                sleeve = outline(".022,-.785 .07,-.79 .145,-.66 .12,-.56 .06,-.42 .034,-.62")
                sleeve = sleeve.real * side + 1j * sleeve.imag
                k.blob(sleeve + 0.012j, alpha=0.55, blur=0.008)
                k.blob(sleeve, tone(value * 1.08))
                for reach in (0.018, 0.04):
                    k.stroke(sleeve[[0, 5, 4]] + reach * side, [0, 0.009, 0], alpha=0.35)
                for finger in range(4):
                    xs = side * (np.array([0.034, 0.018, 0.007]) + finger * 0.0105)
                    ys = np.array([-0.77, -0.84, -0.91 + abs(finger - 1) * 0.008])
                    k.stroke(xs + 1j * ys, [0.016, 0.011, 0.007], tone(value * 1.3))
            k.box(0.08, -1, 0.2, 1, alpha=0.35, blur=0.04)


def alcove(k: Plate, left: complex, right: complex) -> None:
    """A pale, round-headed alcove with a step, wide enough for a figure to walk between these."""
    foot, span = (left + right) / 2 - 1j * STEP_PX, right.real - left.real
    opening = arch(0j, 128, 190, pointed=False)
    opening = foot + opening + np.sign(opening.real) * span / 2
    half = span / 2 + 64
    wall(k, foot + rectangle(-half - 20, -130, half + 20, STEP_PX), 24, 0.42)
    recess(k, opening, 0.7, 17)
    with k.inside(opening):
        for x in np.linspace(-span / 2, span / 2, 1 + round(span / 130)):
            for ray in turn(np.linspace(-170, -10, 11)):
                k.stroke(foot + x - 126j + ray * np.array([10, 64]), [0.5, 4], alpha=0.16)
        k.box(foot.real - half, foot.imag - 126, 2 * half, 3, alpha=0.16)
    for side in (-1, 1):
        column(k, foot + side * (half + 7), 15, 126, 0.48)
    k.poly(foot + mirrored(outline("7,-184 12,-216")), tone(0.66))
    k.box(foot.real - half - 24, foot.imag, 2 * half + 48, STEP_PX, tone(0.27))
    moulding(k, foot - half - 27, foot + half + 27, 7, 0.42)
