"""Things that tumble: ink with a little grain, pivoted at the centre of their collision circle.

Each is drawn in hundredths of its radius, and its flat sides lie close to 100, so it sits on the
ground at rest and its corners dip only a little as it rolls.
"""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import BLACK, spline, turn
from tools.baker.scenery.plate import (
    PIXELS_PER_METRE,
    Air,
    Plate,
    develop,
    mirrored,
    outline,
    still,
    tone,
)
from tools.baker.scenery.timber import boards, wheel

INK = Air(BLACK, -1, 0, 0, 0.22)
GRAIN = tone(0.24)


def _plate(radius_m: float) -> Plate:
    reach = round(radius_m * PIXELS_PER_METRE * 1.6)
    k = Plate(-reach, -reach, reach, reach, reach)
    k.c.scale(radius_m * PIXELS_PER_METRE / 100, radius_m * PIXELS_PER_METRE / 100)
    return k


def _inked(k: Plate) -> Sheet:
    return still(k.frame(develop(k, INK)))


def debris_crate() -> Sheet:
    """A battened crate with worn corners."""
    k = _plate(0.30)
    k.poly(mirrored(outline("84,-97 97,-84 97,84 84,97")))
    for y in range(-70, 70, 35):
        k.box(-70, y + 2, 140, 31, tone(k.rng.uniform(0.13, 0.24)))
    k.stroke(outline("-76,76 76,-76"), 28, tone(0))
    k.stroke(outline("-68,49 49,-68"), 3, GRAIN)
    for z in 116 * turn(45 + np.arange(4) * 90):
        k.disc(z, 4.5, tone(0.36))
    return _inked(k)


def debris_box() -> Sheet:
    """A plain box, tied with cord."""
    k = _plate(0.35)
    k.poly(mirrored(outline("80,-94 94,-80 94,80 80,94")), tone(0.02))
    k.box(-94, -56, 188, 3, GRAIN)
    k.box(-3, -94, 6, 188, tone(0.16))
    return _inked(k)


def debris_tub() -> Sheet:
    """A staved washtub with two ears."""
    k = _plate(0.34)
    shape = mirrored(spline(outline("96,-58 90,20 68,88")))
    boards(k, shape, 27, 0.13)
    for side in (-1, 1):
        k.poly(side * 70 + mirrored(outline("22,-54 22,-82 11,-94")), tone(0.02))
        k.disc(side * 70 - 74j, 9, None)
    with k.inside(shape):
        for y in (-40, 56):
            k.stroke(1j * y + outline("-100,0 0,6 100,0"), 17, tone(0))
            k.stroke(1j * y + outline("-100,-9 0,-3 100,-9"), 2.6, GRAIN)
    return _inked(k)


def debris_bin() -> Sheet:
    """A bellied grain bin of wicker, its lid askew."""
    k = _plate(0.42)
    shape = mirrored(spline(outline("68,-68 88,-10 82,50 54,94")))
    k.poly(shape, tone(0))
    with k.inside(shape * 0.92):
        for row, y in enumerate(range(-56, 90, 13)):
            for x in range(-96 + row % 2 * 16, 96, 32):
                weave = complex(x, y) + outline("-12,0 0,2 12,0")
                k.stroke(weave, [1, 5, 1], tone(0.17 - x / 900))
    with k.at(-70j, 1, -7):
        k.poly(mirrored(outline("76,4 78,-6 40,-17 8,-21")), tone(0))
        k.ring(-21j, 10, 5, a=170, b=370)
    for side in (-1, 1):
        k.ring(side * 86 - 26j, 13, 5, b=365)
    return _inked(k)


def debris_handcart() -> Sheet:
    """A barrow on one spoked wheel, with a shaft snapped short."""
    k = _plate(0.45)
    with k.at(0j, 1, -12):
        boards(k, outline("-84,-66 72,-66 58,4 -72,4"), 24, 0.13)
        k.stroke(outline("-92,-66 80,-66"), 9, tone(0))
        k.stroke(outline("-84,4 60,4 92,-2 112,-12"), [12, 11, 7], tone(0))
        k.stroke(outline("52,4 62,78"), [10, 7], tone(0))
        for x in (-66, -6, 54):
            k.stroke([x + 0j, x * 1.1 - 82j], 8, tone(0))
    k.ring(-22 + 44j, 47, 3, GRAIN, 190, 350, atop=True)
    wheel(k, -22 + 44j, 52, 8)
    k.disc(-22 + 44j, 3.5, GRAIN)
    return _inked(k)


def splinter() -> Sheet:
    """A sliver of plank, lying along x."""
    k = _plate(0.16)
    k.poly(outline("-100,-4 -58,-14 50,-15 100,-8 62,-1 84,10 20,14 -76,12 -56,3"))
    return still(k.frame(k.image()))


def pot() -> Sheet:
    """A corded clay pot with fire showing through its cracks. `wick` is the tip of its rag."""
    k = _plate(0.15)
    k.disc(0j, 96)
    k.poly(mirrored(outline("50,-76 32,-98 46,-114 44,-122")))
    k.stroke(outline("0,-116 4,-138 20,-152"), [30, 20, 9])
    for side in (-1, 1):
        k.ring(side * 64 - 82j, 22, 11, b=365)
    k.ring(0j, 82, [0, 11, 0], "#ffa254", -170, -105)
    for crack in ("-92,14 -50,28 -22,12 10,32 44,16 92,22", "10,32 2,56 20,80", "-22,12 -12,-22"):
        k.stroke(outline(crack), 20, "#b02a06", n=1, blur=9, atop=True)
        k.stroke(outline(crack), [4, 9, 3], "#ffbd4a", n=1, atop=True)
    return still(k.frame(k.image(), wick=(20 - 150j) * 0.15 * PIXELS_PER_METRE / 100))
