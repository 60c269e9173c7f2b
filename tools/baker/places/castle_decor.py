"""Decor for the castle's guardroom, chapel, kitchen and hall."""

import numpy as np

from tools.baker.export import Frame, Sheet
from tools.baker.ink import spline, turn
from tools.baker.places.arcades import foiled, haze
from tools.baker.places.paper import Drawing, cut, sheet_of
from tools.baker.scenery.masonry import arch, crenels, stonework
from tools.baker.scenery.plate import Plate, mirrored, outline, rectangle, tone
from tools.baker.undercroft.carving import WHITE, moulding, recess

DARK = tone(0.18)
WOOD = tone(0.26)


def _eye(k: Plate, z: complex, r: float, value: float) -> None:
    lid = z - r * 0.62j
    k.ring(lid, r * 0.8, r * np.array([0.02, 0.14, 0.02]), tone(value), 34, 146)
    for ray in turn(np.linspace(54, 126, 5)):
        k.stroke(lid + ray * r * np.array([0.82, 1.2]), [r * 0.1, r * 0.01], tone(value))


def banner() -> Frame:
    """A long, swallow-tailed banner with a torn hem."""
    k = Plate(-80, -14, 80, 470, 1)
    hem = outline("54,0 52,200 56,400 44,452 34,404 26,428 0,360 -20,416 -28,398 -46,462 -55,390")
    shape = np.r_[hem, -52 + 180j, -54]
    k.poly(shape, tone(0.5))
    with k.inside(shape):
        for x in (-43, 40):
            k.box(x, 0, 3.5, 470, tone(0.9))
        k.ring(130j, 33, 3, tone(0.9), b=365)
        _eye(k, 124j, 30, 0.95)
        for y in (215, 262, 309):
            k.poly(1j * y + outline("0,-13 9,0 0,13 -9,0"), tone(0.85))
        for x in (-30, 4, 32):
            k.stroke(x + outline("0,0 3,220 -2,470"), [2, 9, 16], alpha=0.22)
    k.stroke([-70, 70], 7, DARK, n=1)
    for x in (-70, 70):
        k.disc(x, 7, DARK)
    return cut(k)


def rack() -> Frame:
    """Halberds, fanned on a wall behind a shield. It is pivoted on the shield."""
    k = Plate(-210, -220, 210, 110, 2)
    for deg in np.linspace(-62, 62, 7):
        with k.at(0j, 1, deg):
            k.stroke([90j, -170j], 4.5, WOOD, n=1)
            k.poly(mirrored(outline("2,-166 8,-182 0,-214")), tone(0.3))
            k.poly(outline("0,-150 12,-152 24,-140 26,-172 12,-162 0,-164 -14,-158"), tone(0.3))
    _shield(k, 0j, 52)
    return cut(k)


def _shield(k: Plate, z: complex, r: float) -> None:
    shape = mirrored(spline(outline("0,-1 .85,-.9 .85,-.9 .75,.3 0,1.15"), n=5))
    k.poly(z + shape * r, DARK)
    k.poly(z + shape * r * 0.88, tone(0.46))
    _eye(k, z - 0.2j * r, r * 0.66, 0.9)


def shield() -> Frame:
    """A shield on a wall, pivoted on its middle."""
    k = Plate(-50, -50, 50, 56, 3)
    _shield(k, 0j, 44)
    return cut(k)


def pews() -> Frame:
    """Three bench ends with poppy heads."""
    k = Plate(-170, -130, 170, 2, 4)
    end = outline(
        "-30,0 -30,-92 -35,-98 -30,-108 -22,-124 -14,-108 -10,-96 -8,-70 22,-58 28,-48 26,0"
    )
    for x in (-110, 0, 110):
        k.poly(x + end, tone(0.32))
        for lobe in foiled(x - 2 - 32j, 13, 4):
            k.poly(lobe, tone(0.55))
    return cut(k)


def organ() -> Frame:
    """Organ pipes in three towers."""
    k = Plate(-220, -560, 220, 2, 5)
    k.poly(mirrored(outline("150,0 150,-130 205,-180 205,-215")), tone(0.3))
    for x in range(-187, 188, 22):
        tall = 330 - 0.75 * abs(x) + 70 * np.cos(x / 28) ** 3 * (abs(x) > 50) * 0.5
        pipe = x - 215j + mirrored(np.array([2, 9.5 - 40j, 9.5 - 1j * tall]))
        k.poly(pipe, tone(0.44))
        k.box(x - 6, -215 - tall, 3, tall - 40, WHITE, alpha=0.4)
        k.poly(arch(x - 260j, 9, 14), DARK)
    for x in np.linspace(-110, 110, 5):
        k.poly(arch(x - 16j, 38, 110), tone(0.42))
    return cut(k)


def hearth() -> Frame:
    """A cold hearth under a tall hood, with a cauldron in it."""
    k = Plate(-260, -700, 260, 2, 6)
    hood = mirrored(outline("236,-260 110,-520 100,-700"))
    stonework(k, hood, 26, 0.42)
    with k.inside(hood):
        k.blob(outline("-150,-250 -50,-430 0,-560 50,-430 150,-250"), alpha=0.4, blur=26)
    stonework(k, rectangle(-225, -260, 225, 0), 30, 0.44)
    mouth = mirrored(spline(outline("172,0 172,-130 172,-130 120,-200 0,-224"), n=5))
    recess(k, mouth, 0.5, 24)
    k.stroke([-224j, -130j], 4, tone(0.24), n=1)
    k.ring(-86j, 46, 4, tone(0.24), 180, 360)
    k.poly(mirrored(spline(outline("54,-88 46,-78 58,-50 40,-20 0,-14"), n=4)), tone(0.26))
    moulding(k, -250 - 280j, 250 - 280j, 16, 0.4)
    for x in np.linspace(-170, 170, 6):
        k.disc(x - 302j, 22, tone(0.3))
        k.disc(x - 302j, 19, tone(0.72))
        k.ring(x - 302j, 11, 1.5, tone(0.45), b=365)
    return cut(k)


def pans() -> Frame:
    """Pans, ladles and a ham on a rail, hanging from the pivot."""
    k = Plate(-190, -8, 190, 170, 7)
    k.stroke([-180, 180], 5, DARK, n=1)
    for x, drop, r in ((-150, 70, 30), (-86, 88, 38), (-30, 96, 11), (4, 62, 19), (150, 56, 25)):
        k.stroke([x, x + 1j * drop], [3, 6], DARK, n=1)
        k.disc(complex(x, drop + r * 0.8), r, DARK)
        k.ring(complex(x, drop + r * 0.8), r * 0.76, [0, r * 0.12, 0], tone(0.7), 170, 280)
    k.blob(58 + outline("0,0 6,34 26,80 16,120 -14,122 -26,82 -6,34"), WOOD)
    for z in k.jitter(104 + 1j * np.arange(20, 130, 12), 4):
        k.disc(z, 9, tone(k.rng.uniform(0.24, 0.4)))
    return cut(k)


def table() -> Frame:
    """A feast under a sagging cloth: cups, a bird, and candles that went out."""
    k = Plate(-250, -190, 250, 2, 8)
    for x in (-190, 0, 190):
        k.poly(x + outline("-26,0 -5,-70 5,-70 26,0 16,0 0,-44 -16,0"), tone(0.34))
    xs = np.linspace(236, -236, 60)
    hem = xs + 1j * (-46 + 20 * np.abs(np.sin(xs / 37.5)))
    k.poly(np.r_[-230 - 88j, 230 - 88j, hem], tone(0.6))
    k.stroke(hem - 6j, 2, tone(0.42), n=1)
    cup = mirrored(outline("7,0 1.5,-3 1.5,-12 8,-18 9,-30"))
    for at in (-205, -130, -52, 70, 150, 208):
        k.poly(at - 88j + cup, tone(0.32))
    k.blob(10 - 88j + outline("-40,0 -28,-24 4,-32 28,-20 44,-34 40,-12 38,0"), tone(0.34))
    for at in (-92, 112):
        k.poly(at - 88j + mirrored(outline("11,0 2,-6 2,-84")), tone(0.32))
        k.ring(at - 146j, 20, 3, tone(0.32), 0, 180)
        for aside in (-20, 20):
            k.box(at + aside - 2, -164, 4, 18, tone(0.32))
    return cut(k)


def throne() -> Frame:
    """An empty throne, under a cloth of state."""
    k = Plate(-240, -800, 240, 2, 9)
    cloth = rectangle(-150, -660, 150, 0)
    haze(k, cloth, 0.8, 0.42)
    k.ring(-500j, 84, 6, WHITE, b=365)
    _eye(k, -514j, 78, 1.0)
    for side in (-1, 1):
        drape = spline(outline("20,-670 110,-560 176,-380 170,-330 150,-160 140,0"), n=6)
        drape = np.r_[drape, outline("228,0 204,-330 196,-670")]
        k.poly(drape.real * side + 1j * drape.imag, tone(0.3))
        for x in (70, 120, 165):
            fold = outline(f"{x},-660 {130 + x * 0.35},-470 188,-345 {120 + x * 0.5},0")
            k.stroke(fold.real * side + 1j * fold.imag, [5, 3, 1, 6], DARK)
    k.poly(mirrored(outline("0,-790 26,-730 90,-706 214,-690 214,-650")), tone(0.24))
    for x in np.linspace(-192, 192, 9):
        k.disc(x - 650j, 23, tone(0.24))
    back = outline("0,-380 14,-330 50,-280 54,-330 62,-350 70,-330 68,-130 88,-126 88,-108 78,-104")
    k.poly(mirrored(np.r_[back, 78, 0]), tone(0.22))
    k.poly(arch(-100j, 76, 190), tone(0.44))
    k.box(-62, -92, 124, 20, tone(0.5))
    k.poly(-92j + mirrored(outline("17,0 22,-24 12,-12 8,-26 4,-12 0,-28")), WHITE)
    return cut(k)


def battlement() -> Frame:
    """Six metres of parapet, which stand behind a floor."""
    k = Plate(-332, -170, 332, 2, 10)
    top = k.jitter(crenels(-300, 300, -95, 70), 1.5)
    stonework(k, np.r_[-331 - 95j, top, 331 - 95j, 331, -331], 26, 0.6)
    return cut(k)


DECOR: dict[str, Drawing] = {
    draw.__name__: draw
    for draw in (banner, rack, shield, pews, organ, hearth, pans, table, throne, battlement)
}


def sheet() -> Sheet:
    """All of it."""
    return sheet_of(DECOR)
