"""The nursery's things, in the only soft colours in the castle: pale blue and old rose."""

from itertools import pairwise

import numpy as np

from tools.baker.export import Frame, Sheet
from tools.baker.ink import spline, turn
from tools.baker.places.paper import Drawing, sheet_of
from tools.baker.scenery.masonry import arch
from tools.baker.scenery.plate import Plate, mirrored, outline, rectangle

ROSE, FOLD = "#e0909c", "#a86274"
BLUE, NIGHT = "#9cbce0", "#7fa4dc"
WOOD, LINEN = "#5a4658", "#f4eeee"


def _star(k: Plate, z: complex, r: float, colour: str) -> None:
    k.poly(z + r * turn(np.arange(10) * 36 - 90) * np.tile([1, 0.45], 5), colour)


def casement() -> Frame:
    """A window with the moon in it, between tied curtains. It is pivoted on its sill."""
    k = Plate(-150, -270, 150, 70, 1)
    k.poly(arch(8j, 156, 246, pointed=False), WOOD)
    pane = arch(0j, 136, 228, pointed=False)
    k.poly(pane, NIGHT)
    with k.inside(pane):
        k.disc(26 - 160j, 23, LINEN)
        for x, y in k.rng.uniform((-60, -210), (60, -50), (9, 2)):
            k.disc(complex(x, y), 1.4, LINEN)
        k.blob(outline("-90,10 -70,-44 -20,-28 30,-52 90,-30 90,10"), "#5c7cb0")
        k.box(-2.5, -230, 5, 230, WOOD)
        for y in (-62, -124):
            k.box(-70, y, 140, 4, WOOD)
    for side in (-1, 1):
        drape = np.r_[spline(outline("24,-252 56,-160 106,-76 96,-10 90,60")), 132 + 62j]
        drape = np.r_[drape, 122 - 76j, 128 - 252j]
        k.poly(drape.real * side + 1j * drape.imag, ROSE)
        for x in (52, 80, 106):
            fold = outline(f"{x},-250 {48 + x * 0.56},-150 114,-76 {76 + x * 0.44},58")
            k.stroke(fold.real * side + 1j * fold.imag, [4, 2.5, 1, 4], FOLD)
        k.stroke(side * np.array([102, 126]) - 76j, 7, LINEN, n=1)
    k.stroke([-140 - 254j, 140 - 254j], 6, WOOD, n=1)
    return k.frame(k.image())


def horse() -> Frame:
    """A rocking horse."""
    k = Plate(-80, -125, 80, 2, 2)
    k.ring(-150j, 147, 6, WOOD, 62, 118)
    for hip, hoof in ((-26, -48), (-20, -34), (20, 36), (26, 50)):
        k.stroke([hip - 54j, hoof - 9j], [11, 5], BLUE)
    k.stroke(outline("-36,-66 -54,-62 -60,-34"), [4, 11, 0], WOOD)
    k.stroke(outline("14,-72 22,-100 38,-114"), [6, 12, 5], WOOD)
    body = (
        "-40,-60 -26,-74 12,-72 26,-100 40,-112 42,-120 46,-108 66,-88 60,-82 44,-88 36,-54 0,-46"
    )
    k.blob(outline(body), BLUE)
    k.poly(outline("-18,-76 8,-75 6,-54 -16,-54"), ROSE)
    k.disc(47 - 100j, 1.8, WOOD)
    return k.frame(k.image())


def mobile() -> Frame:
    """Tin stars and a moon, hanging from the pivot."""
    k = Plate(-80, 0, 80, 190, 3)
    k.stroke([0j, 66j], 1.4, WOOD, n=1)
    k.stroke(outline("-62,80 0,66 62,74"), 2.6, WOOD)
    for x, top, drop in ((-60, 80, 124), (-28, 71, 158), (30, 68, 112), (60, 74, 146)):
        k.stroke([complex(x, top), complex(x, drop)], 1, WOOD, n=1)
        _star(k, complex(x, drop + 8), 13, ROSE if abs(x) > 40 else LINEN)
    k.stroke([66j, 140j], 1, WOOD, n=1)
    k.ring(6 + 156j, 15, [0, 10, 0], LINEN, 50, 270)
    return k.frame(k.image())


def toys() -> Frame:
    """A tower of bricks that was never knocked down, and a ball."""
    k = Plate(-70, -80, 70, 2, 4)
    for index, z in enumerate(outline("-44,0 -20,0 4,0 -33,-22 -9,-22 -22,-44")):
        k.box(z.real - 11, z.imag - 22, 22, 22, WOOD)
        k.box(z.real - 9.5, z.imag - 20.5, 19, 19, (ROSE, BLUE, LINEN)[index % 3])
    k.poly(outline("-34,-66 -10,-66 -22,-79"), FOLD)
    k.disc(48 - 14j, 14, FOLD)
    _star(k, 48 - 14j, 9, LINEN)
    return k.frame(k.image())


def wainscot() -> Frame:
    """Four metres of painted panels."""
    k = Plate(-221, -130, 221, 0, 5)
    k.poly(rectangle(-221, -122, 221, 0), "#d4a4b0")
    for x in range(-220, 220, 55):
        k.box(x + 7, -104, 41, 66, "#b88898")
        k.box(x + 9, -102, 39, 64, "#e0b4bc")
        k.poly(x + 28 - 62j + mirrored(spline(outline("0,0 8,-10 5,-16 0,-12"), n=3)), "#b88898")
    k.box(-221, -126, 442, 7, LINEN)
    return k.frame(k.image())


def bunting() -> Frame:
    """A swag of little flags."""
    k = Plate(-170, -4, 170, 80, 6)
    x = np.linspace(-165, 165, 12)
    line = x + 40j * (1 - (x / 165) ** 2)
    for index, (a, b) in enumerate(pairwise(line)):
        k.poly([a, b, (a + b) / 2 + 30j], (ROSE, LINEN, BLUE)[index % 3])
    k.stroke(line, 1.4, WOOD)
    return k.frame(k.image())


DECOR: dict[str, Drawing] = {
    draw.__name__: draw for draw in (casement, horse, mobile, toys, wainscot, bunting)
}


def sheet() -> Sheet:
    """All of it."""
    return sheet_of(DECOR)
