"""The dead of the valley, from the days when its people could still die."""

import numpy as np

from tools.baker.ink import Array, spline, turn, unit
from tools.baker.scenery.fittings import chain
from tools.baker.scenery.masonry import arch, shade
from tools.baker.scenery.plate import Plate, mirrored, outline, tone
from tools.baker.undercroft.carving import WHITE, moulding

SKULL = spline(mirrored(outline(".2,-1 .8,-.7 .95,-.05 .8,.42 .5,.62 .42,1.05")), True, 3)
SOCKET = spline(outline(".14,.05 .4,-.14 .68,0 .6,.34 .26,.34"), True, 2)
SHROUDED = outline(
    "-1,0 -1,-.14 -.88,-.24 -.74,-.17 -.55,-.27 -.3,-.34 -.1,-.23 .4,-.19 .8,-.12 .95,-.25 1,0"
)


def skull(k: Plate, z: complex, r: float) -> None:
    """A skull without its jaw, a little askew."""
    with k.at(z, r, k.rng.normal(0, 11)):
        k.poly(SKULL * 1.1 + 0.12j, alpha=0.55)
        value = k.rng.uniform(0.62, 0.8)
        k.poly(SKULL, tone(value * 0.8))
        k.poly(SKULL * 0.84 - 0.08 - 0.12j, tone(value))
        for socket in (SOCKET, -SOCKET.conj(), outline("0,.3 .14,.62 -.14,.62")):
            k.poly(socket, tone(0.08))
        for x in (-0.24, -0.08, 0.08, 0.24):
            k.box(x - 0.025, 0.78, 0.05, 0.3, tone(0.15))


def long_bone(k: Plate, a: complex, b: complex, w: float) -> None:
    """A thigh bone, seen from the side."""
    across = 1j * unit(b - a) * w * 0.5
    for drop, value in ((2j, 0.14), (0j, k.rng.uniform(0.6, 0.78))):
        k.stroke([a + drop, b + drop], [w * 1.3, w * 0.8, w * 0.8, w * 1.3], tone(value))
        for knuckle in (a + across, a - across, b + across, b - across):
            k.disc(knuckle + drop, w * 0.7, tone(value))


def stacked(k: Plate, shape: Array) -> None:
    """Fills a shape with bones laid end on, banded with skulls."""
    left, right, bottom = shape.real.min(), shape.real.max(), shape.imag.max()
    k.poly(shape, tone(0.3))
    with k.inside(shape):
        for row, y in enumerate(np.arange(bottom, shape.imag.min(), -10)):
            for z in k.jitter(np.arange(left + row % 2 * 8, right, 16) + 1j * y, 1.2):
                lobe, value = 3.2 * turn(k.rng.normal(0, 28)), k.rng.uniform(0.44, 0.66)
                k.disc(z - lobe, 4.8, tone(value))
                k.disc(z + lobe, 4.8, tone(value * 0.9))
        for y in np.arange(bottom - 60, shape.imag.min(), -92):
            for z in k.jitter(np.arange(left, right, 23) + 1j * y, 1.3):
                skull(k, z, 12)


def rose(k: Plate, z: complex, r: float) -> None:
    """A wheel window with no window in it."""
    k.disc(z, r * 1.1, tone(0.2))
    for ray in turn(np.arange(18) * 20):
        long_bone(k, z + ray * r * 0.3, z + ray * r * 0.76, r * 0.05)
        skull(k, z + ray * r, r * 0.16)
    skull(k, z, r * 0.22)


def chandelier(k: Plate, hook: complex, drop: float) -> None:
    """A hoop of skulls that once held candles."""
    hub = hook + 1j * drop
    chain(k, hook, hub - 60j)
    k.stroke([hub - 62, hub + 8j, hub + 62], 6)
    for x in np.linspace(-60, 60, 5):
        chain(k, hub - 60j, hub + x, link=4)
        long_bone(k, hub + x + 12j, hub + x + 1j * (56 - abs(x) * 0.4), 3.4)
        skull(k, hub + x - 8j, 10)


def shrouded(k: Plate, middle: complex, length: float) -> None:
    """A body wound in linen, lying on a shelf."""
    body = spline(SHROUDED, n=4)
    with k.at(middle, length / 2):
        k.poly(body, tone(0.68))
        with k.inside(body):
            for x in np.arange(-0.72, 1, 0.15):
                k.stroke([x - 0.4j, x + k.rng.normal(0.08, 0.06)], 0.022, alpha=0.45)
            k.box(-1, -0.06, 2, 0.2, alpha=0.5, blur=0.04)


def urn(k: Plate, foot: complex, h: float) -> None:
    """A lidded jar of ashes."""
    side = outline(".2,0 .12,-.1 .36,-.5 .3,-.7 .16,-.78 .23,-.85 .05,-.94 .03,-1")
    jar = foot + h * mirrored(spline(side, n=3))
    k.poly(jar, tone(k.rng.uniform(0.5, 0.68)))
    with k.inside(jar):
        k.box(foot.real + h * 0.1, foot.imag - h, h, h, alpha=0.5, blur=h * 0.1)
        k.box(foot.real - h, foot.imag - h * 0.58, 2 * h, h * 0.06, alpha=0.4)
        k.disc(foot - h * (0.15 + 0.48j), h * 0.07, WHITE, alpha=0.5, blur=h * 0.05)


def tomb(k: Plate, foot: complex, length: float) -> None:
    """An arcaded chest with an effigy on its lid."""
    chest = foot + mirrored(np.array([length / 2, length / 2 - 62j]))
    shade(k, chest - 14j, 16, 0.6)
    k.poly(chest, tone(0.48))
    for x in np.linspace(-0.4, 0.4, 6) * length:
        k.poly(arch(foot + x - 8j, length * 0.11, 40), tone(0.25))
    shrouded(k, foot - 66j, length * 0.94)
    moulding(k, foot - length / 2 - 7 - 68j, foot + length / 2 + 7 - 68j, 10, 0.58)
