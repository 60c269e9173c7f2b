"""Ropes, chains and their fittings, and the small marks that tell the player what a thing is."""

import numpy as np

from tools.baker.export import Frame, Sheet
from tools.baker.ink import Array, blur, flat, over, spline, turn
from tools.baker.scenery.masonry import resampled
from tools.baker.scenery.plate import Plate, mirrored, outline
from tools.baker.things.joinery import (
    BRASS,
    DARK_IRON,
    HEMP,
    IRON,
    STEEL,
    circle,
    finished,
    piece,
    rivet,
    shaded,
    tags,
)

ROPE_PX = 75
LINK_PX = 30  # a flat link and one seen edge-on
PIP = mirrored(outline("9,-10 16,16"))
COILS = (
    "-4,-34 -20,-20 -22,6 -12,26",
    "6,-34 22,-18 22,8 12,26",
    "-24,-20 -4,-27 22,-22",
    "-29,-6 -2,-14 28,-10",
    "-29,9 0,1 29,4",
    "-23,23 2,16 25,18",
    "-20,-28 -4,-2 18,28",
)


def rigging() -> Sheet:
    """The rope and the chains point right from their pivots. The rest are pivoted on the middle."""
    frames = tags(
        rope=_rope(),
        knot=_knot(),
        knot_embers=_embers(),
        knot_ring=_ring(),
        chain=_chain(5),
        chain_link=_chain(1),
        pulley=_pulley(),
        handle=_handle(),
        pip=_pip(filled=True),
        pip_empty=_pip(filled=False),
    )
    return Sheet(frames, dither=False)


def _cord(k: Plate, line: Array, width: float) -> None:
    """A twisted cord along a curve."""
    k.stroke(line, width + 3.4, n=1)
    for end in (line[0], line[-1]):
        k.disc(end, width / 2 + 1.7)
    for end in (line[0], line[-1]):
        k.disc(end, width / 2, HEMP)
    k.stroke(line, width, HEMP, n=1)
    k.stroke(line + width * (0.1 + 0.3j), width * 0.34, shaded(HEMP, 0.3), n=1)
    twists = resampled(line, 7.5)
    for at, way in zip(twists, np.gradient(twists), strict=True):
        across = way / abs(way) * turn(55) * width * 0.6
        k.stroke([at - across, at + across], [0.6, 1.8, 0.6], shaded(HEMP, 0.62))


def _rope() -> Frame:
    k = Plate(-1, -8, ROPE_PX + 1, 8, 1)
    _cord(k, np.linspace(-15, ROPE_PX + 15, 20) + 0j, 8)
    return k.frame(k.image())


def _knot() -> Frame:
    k = Plate(-62, -66, 76, 84, 2)
    _cord(k, spline(outline("14,14 36,22 44,44")), 10)
    for deg in np.linspace(62, 128, 6):
        k.stroke([44 + 42j, 44 + 42j + 17 * turn(deg)], [3.4, 0.6], HEMP)
    for coil in COILS:
        _cord(k, spline(outline(coil)), 12)
    knot = k.image()
    return k.frame(over(flat("#cfe8e6", blur(knot[..., 3], 9) * 0.35), knot))


def _embers() -> Frame:
    """The knot, red hot. The game fades it in over the pale one."""
    k = Plate(-44, -48, 44, 44, 3)
    for coil in COILS:
        line = spline(outline(coil))
        k.stroke(line, 15.4, "#3a0802", n=1)
        k.stroke(line, 11, "#f4701a", n=1)
        k.stroke(line - 1j, [1, 6, 1], "#ffe08a", n=1)
    return k.frame(k.image())


def _ring() -> Frame:
    """An iron ring on a wall plate. The knot covers its top."""
    k = Plate(-46, 0, 46, 114, 4)
    piece(k, 80j + 27 * turn(np.arange(4) * 90), IRON)
    for corner in (-16, 16, 16j):
        rivet(k, 80j + corner, 2.4)
    k.ring(46j, 30, 13, b=366)
    k.ring(46j, 30, 8, STEEL, b=366)
    k.ring(46j, 31, 2.4, shaded(STEEL, -0.5), 110, 230)
    piece(k, circle(77j, 7), IRON)
    return finished(k)


def _chain(links: int) -> Frame:
    k = Plate(-6, -11, LINK_PX * links + 6, 11, 5)
    for x in np.arange(links) * LINK_PX:
        link = circle(x + 11 + 0j, 10.5, 0.58)
        for width, colour in ((6.4, "#030407"), (3.4, shaded(STEEL, -0.15))):
            k.stroke(np.r_[link, link[:2]], width, colour, n=1)
    for x in np.arange(-1, links) * LINK_PX:
        for width, colour in ((7.0, "#030407"), (4.0, STEEL)):
            k.stroke([x + 18 + 0j, x + 34 + 0j], width, colour)
    return k.frame(k.image())


def _pulley() -> Frame:
    k = Plate(-32, -32, 32, 32, 6)
    k.disc(0j, 29)
    k.disc(0j, 26, shaded(STEEL, 0.15))
    k.disc(0j, 21, IRON)
    for ray in turn(np.arange(4) * 90):
        k.disc(ray * 13, 5.5, DARK_IRON)
    rivet(k, 0j, 4.5)
    return k.frame(k.image())


def _handle() -> Frame:
    """The brass ring that marks whatever the use button works."""
    k = Plate(-40, -40, 40, 40, 7)
    k.ring(0j, 12, 10, b=366)
    k.ring(0j, 12, 6, BRASS, b=366)
    k.ring(0j, 12.5, [0.4, 3.4, 0.4], "#fff6d8", 150, 260)
    k.ring(0j, 11.5, [0.4, 3.0, 0.4], "#8a5a1c", -20, 100)
    k.disc(-13j, 7)
    k.disc(-13j, 5, BRASS)
    k.disc(-1 - 14j, 2, "#fff6d8")
    ring = k.image()
    return k.frame(over(flat(BRASS, blur(ring[..., 3], 8) * 0.6), ring))


def _pip(*, filled: bool) -> Frame:
    """One unit of weight, in the shape of a weight. It is white, to be tinted."""
    k = Plate(-24, -28, 24, 24, 8)
    k.disc(-15j, 10)
    for nudge in turn(np.arange(8) * 45) * 3.5:
        k.poly(PIP + nudge)
    k.ring(-15j, 5.4, 3.4, "#ffffff", b=366)
    k.poly(PIP, "#ffffff")
    if not filled:
        k.poly(mirrored(outline("6.4,-6.6 11.6,12.6")))
    return k.frame(k.image())
