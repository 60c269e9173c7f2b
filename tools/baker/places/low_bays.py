"""The bays of the undercroft and the service rooms. Each repeats along a room."""

import numpy as np

from tools.baker.export import Frame, Sheet
from tools.baker.ink import turn
from tools.baker.places.arcades import bay_plate, dim, far_arcade, haze, pier, through
from tools.baker.places.paper import Drawing, cut, sheet_of
from tools.baker.scenery.masonry import arch, voussoirs
from tools.baker.scenery.plate import Plate, mirrored, outline, rectangle, tone
from tools.baker.scenery.timber import boards
from tools.baker.undercroft import bones
from tools.baker.undercroft.carving import WHITE, column, recess, reveal


def vault() -> Frame:
    """A round arch on heavy piers, and more of them going back into the fog."""
    k = bay_plate(600, 760, 1)
    dim(k, 0.45)
    opening = arch(300, 490, 660, pointed=False)
    with through(k, opening, 34, 0.32):
        haze(k, opening, 1.0, 0.8)
        for wide, tall, value in ((130, 250, 0.8), (230, 380, 0.62), (360, 530, 0.44)):
            inner = arch(300, wide, tall, pointed=False)
            screen = np.r_[rectangle(0, 0, 600, -760)[[0, 3, 2, 1]], inner]
            haze(k, screen, min(1, value * 1.15), value * 0.85)
    for x in (0, 600):
        pier(k, x, 104, 410, 0.3)
    return cut(k, 0.03)


def columns() -> Frame:
    """A forest of columns."""
    k = bay_plate(520, 780, 2)
    dim(k, 0.45)
    opening = arch(260, 470, 720, pointed=False)
    with through(k, opening, 24, 0.3):
        haze(k, opening, 1.0, 0.85)
        for x, bay, tall, value in (
            (30, 104, 300, 0.8),
            (120, 173.3, 420, 0.62),
            (20, 260, 570, 0.44),
        ):
            far_arcade(k, x, bay, tall, value)
    for x in (0, 520):
        column(k, x, 54, 485, 0.28)
    return cut(k, 0.03)


def niches() -> Frame:
    """Bones stacked in a pointed recess, under a rose of skulls."""
    k = bay_plate(440, 620, 3)
    opening = arch(220, 330, 560)
    recess(k, opening, 0.3, 22)
    with k.inside(opening):
        bones.stacked(k, rectangle(50, -290, 390, 0))
        k.box(50, -304, 340, 14, tone(0.55))
        bones.rose(k, 220 - 410j, 76)
    reveal(k, opening)
    for x in (0, 440):
        column(k, x, 44, 380, 0.46)
    return cut(k)


def flues() -> Frame:
    """A bottle kiln, hooped with iron and black with soot."""
    k = bay_plate(700, 760, 4)
    haze(k, rectangle(0, -760, 700, 0), 0.98, 0.7)
    far_arcade(k, 0, 175, 330, 0.76)
    side = outline("240,0 246,-130 222,-270 150,-410 84,-520 62,-620 58,-760")
    bottle = 350 + mirrored(np.interp(np.linspace(0, 6, 40), np.arange(7), side))
    k.poly(bottle, tone(0.36))
    with k.inside(bottle):
        for row, y in enumerate(range(-760, 0, 17)):
            for x in range(90 + row % 2 * 21, 600, 42):
                sag = 14 * (1 - ((x - 330) / 260) ** 2)
                k.box(x, y + sag, 39.5, 14.5, tone(k.rng.uniform(0.44, 0.56)))
        for y in (-300, -420, -560, -700):
            k.stroke(outline("90,0 350,16 610,0") + 1j * y, 9, tone(0.2))
        k.box(450, -760, 300, 800, alpha=0.35, blur=50)
        k.blob(350 + outline("-60,-150 -40,-330 0,-460 40,-330 60,-150"), alpha=0.4, blur=28)
    recess(k, arch(350 - 30j, 110, 150, pointed=False), 0.3, 20)
    return cut(k, 0.04)


def _tun(k: Plate, middle: complex, r: float, value: float) -> None:
    rim = middle + r * turn(np.linspace(0, 360, 60))
    k.disc(middle, r * 1.04, tone(value * 0.5))
    boards(k, rim, r / 4.2, value)
    k.ring(middle, r * 0.94, r * 0.13, tone(value * 0.78), b=365)
    k.ring(middle, r * 0.84, r * np.array([0.02, 0.12, 0.02]), a=160, b=330, alpha=0.3)
    k.ring(middle, r, r * np.array([0, 0.04, 0]), WHITE, 190, 290, alpha=0.4)
    k.box(middle.real - r * 0.04, middle.imag + r * 0.45, r * 0.08, r * 0.2, tone(value * 0.45))


def tuns() -> Frame:
    """Casks piled end on under a barrel vault."""
    k = bay_plate(640, 700, 5)
    dim(k, 0.45)
    opening = arch(320, 550, 630, pointed=False)
    with through(k, opening, 28, 0.32):
        haze(k, opening, 1.0, 0.78)
        for row in range(5):
            for at in range(6 - row):
                _tun(k, 320 + (at - (5 - row) / 2) * 104 - 1j * (52 + row * 90), 50, 0.8)
        for x in (150, 490):
            _tun(k, x - 128j, 118, 0.6)
    for x in (0, 640):
        pier(k, x, 88, 350, 0.3)
    return cut(k, 0.03)


def _truss(k: Plate, left: float, right: float, tall: float, thick: float, value: float) -> None:
    span, colour = right - left, tone(value)
    k.box(left, -tall, span, thick, colour)
    for x, way in ((left, 1), (right, -1)):
        k.box(x - thick / 2, -k.height, thick, k.height, colour)
        brace = outline(f"0,.36 {0.09 * way},.15 {0.3 * way},.02")
        k.stroke(complex(x, -tall) + span * brace, thick * 0.62, colour)
        k.stroke([x - 1j * tall, left + span / 2 - 1j * (tall + span * 0.3)], thick * 0.55, colour)
        k.box(x - thick * 0.36, -k.height, thick * 0.1, k.height, WHITE, alpha=0.14)
    k.box(left + span / 2 - thick * 0.3, -tall - span * 0.3, thick * 0.6, span * 0.3, colour)


def frames() -> Frame:
    """Posts and braced trusses, one behind another."""
    k = bay_plate(560, 760, 6)
    haze(k, rectangle(0, -760, 560, 0), 1.0, 0.72)
    boards(k, rectangle(0, -760, 560, 0), 28, 0.85)
    for x in np.arange(-70, 560, 186.7):
        _truss(k, x, x + 186.7, 380, 12, 0.68)
    for x in (-110, 170, 450):
        _truss(k, x, x + 280, 500, 20, 0.54)
    _truss(k, 0, 560, 660, 40, 0.32)
    return cut(k, 0.03)


def blind() -> Frame:
    """A plain wall under a pointed rib, between piers."""
    k = bay_plate(560, 720, 7)
    opening = arch(280, 480, 680)
    k.poly(np.r_[rectangle(0, 0, 560, -720)[[0, 3, 2, 1]], opening], alpha=0.43)
    k.poly(opening, WHITE, alpha=0.28)
    voussoirs(k, opening, 26, 0.42)
    for x in (0, 560):
        pier(k, x, 80, 350, 0.3)
    return cut(k)


BAYS: dict[str, Drawing] = {
    draw.__name__: draw for draw in (vault, columns, niches, flues, tuns, frames, blind)
}


def sheet() -> Sheet:
    """Every low bay."""
    return sheet_of(BAYS)
