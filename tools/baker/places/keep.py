"""The castle from its own causeway, where it fills the frame. Its fog is painted in."""

import numpy as np

from tools.baker.export import Frame, Sheet
from tools.baker.ink import edge, smooth
from tools.baker.places.paper import greys, sheet_of
from tools.baker.scenery.landmarks import castle_towers
from tools.baker.scenery.masonry import arch, crenels, spire, stonework
from tools.baker.scenery.plate import Plate, mirrored, outline, tone

SKYLINE_SCALE = 3.3


def _fogged(k: Plate, clear_px: float, fog: float) -> Frame:
    """Rimmed by the moon, paler toward its foot, and melting away there."""
    img = k.image()
    alpha = img[..., 3]
    value = img[..., 0] / np.maximum(alpha, 1e-4) + 0.3 * edge(alpha, -1.5 - 1j)
    depth = smooth(clear_px, k.bottom, k.y + 40 * k.noise(520, 90, 1, 2.4))
    value += (1 - value) * fog * depth
    return k.frame(greys(value, alpha * smooth(k.bottom, k.bottom - 60, k.y)))


def keep() -> Frame:
    """The skyline that the whole valley sees, pivoted at the foot of its wall."""
    k = Plate(-700, -1080, 700, 300, 1)
    with k.at(0j, SKYLINE_SCALE):
        k.poly(outline("-66,0 -66,-84 -50,-112 44,-112 60,-84 60,0"))
        castle_towers(k, 30)
        for x in range(-40, 44, 12):
            k.poly(arch(x - 56j, 4.5, 19), tone(0.3))
    wall = np.r_[crenels(-560, 560, -50, 18), 600 + 300j, -600 + 300j]
    stonework(k, wall, 15, 0.07)
    for x in (-560, -270, 250, 560):
        _turret(k, x + 300j, 86, 440, 150)
    return _fogged(k, -420, 0.72)


def _turret(k: Plate, foot: complex, wide: float, tall: float, spire_px: float) -> None:
    top = foot - 1j * tall
    body = top + mirrored(wide * np.r_[0.58 + 1j * tall / wide, outline(".5,.62 .64,.4 .64,0")])
    stonework(k, body, wide / 8, 0.13)
    with k.inside(body):
        k.box(top.real + wide * 0.1, top.imag, wide, tall, alpha=0.7, blur=wide * 0.16)
    for x in np.linspace(-0.48, 0.48, 6):
        k.poly(arch(top + wide * (x + 0.56j), wide * 0.1, wide * 0.2))
    for y in np.arange(wide * 1.3, tall - wide, wide * 1.2):
        k.poly(arch(top + 1j * y - wide * 0.12, wide * 0.07, wide * 0.34))
    spire(k, top, wide * 1.56, spire_px)


def turret() -> Frame:
    """A near tower, pivoted on its foot."""
    k = Plate(-200, -1480, 200, 0, 2)
    _turret(k, 0j, 230, 1020, 400)
    return _fogged(k, -800, 0.62)


def sheet() -> Sheet:
    """Both."""
    return sheet_of({"keep": keep, "turret": turret})
