"""Decor for the undercroft. It stands on its pivot, or hangs from it.

None of it is ink, a figure's shape, or a rope, so none can be taken for part of a puzzle.
"""

import numpy as np

from tools.baker.export import Frame, Sheet
from tools.baker.ink import spline, turn
from tools.baker.places.arcades import haze
from tools.baker.places.paper import Drawing, cut, sheet_of
from tools.baker.scenery import fittings
from tools.baker.scenery.masonry import arch, voussoirs
from tools.baker.scenery.plants import Growth, branch
from tools.baker.scenery.plate import Plate, mirrored, outline, rectangle, tone
from tools.baker.scenery.timber import boards
from tools.baker.undercroft import bones
from tools.baker.undercroft.carving import WHITE, recess, shut_eye

DARK = tone(0.16)


def grate() -> Frame:
    """A round, barred opening to the night, pivoted on its middle."""
    k = Plate(-100, -100, 100, 100, 1)
    rim = 62 * turn(np.linspace(0, -360, 40))
    voussoirs(k, rim, 24, 0.3)
    k.disc(0j, 62, WHITE)
    with k.inside(rim):
        k.ring(-5 - 6j, 68, 20, tone(0.42), b=365)
        for at in (-40, -20, 0, 20, 40):
            k.box(at - 2.5, -70, 5, 140, tone(0.07))
        for at in (-22, 22):
            k.box(-70, at - 2.5, 140, 5, tone(0.07))
    return cut(k)


def slit() -> Frame:
    """An arrow slit in its splay, pivoted on its middle."""
    k = Plate(-70, -140, 70, 110, 2)
    recess(k, arch(100j, 76, 210), 0.34, 16)
    k.poly(arch(80j, 15, 165), WHITE)
    k.box(-20, -30, 40, 9, WHITE)
    return cut(k)


def damp() -> Frame:
    """Streaks of wet, running down from the pivot."""
    k = Plate(-130, -10, 130, 460, 3)
    for x in k.rng.normal(0, 42, 26).clip(-110, 110):
        drop = k.rng.uniform(0.4, 1) * (440 - 2.6 * abs(x))
        line = k.jitter(x + 1j * np.linspace(0, drop, 5), 1.2)
        k.stroke(line, np.array([0.3, 1, 0.7, 0]) * k.rng.uniform(5, 16), DARK, alpha=0.22)
        k.stroke(line[1:4] + 5, [0, 1.8, 0], WHITE, alpha=0.6)
    return cut(k)


def roots() -> Frame:
    """Roots that have come through a vault."""
    k = Plate(-260, -20, 260, 330, 4)
    for x in (-110, -50, 0, 40, 120):
        branch(k, x - 20j, 90 + k.rng.normal(0, 12), 210 - 0.7 * abs(x), 13, Growth(seeks_deg=90))
    k.poly(rectangle(-260, -20, 260, 330), tone(0.1), atop=True)
    return cut(k)


def moss() -> Frame:
    """A ragged curtain of weed."""
    k = Plate(-190, -10, 190, 240, 5)
    for x in k.rng.uniform(-175, 175, 150):
        drop = k.rng.random() ** 2 * (210 - abs(x)) + 24
        k.stroke(k.jitter(x + 1j * np.linspace(-10, drop, 5), 1.8), [7, 4, 5, 0], tone(0.13))
    return cut(k)


def cobweb() -> Frame:
    """A web in a top left corner."""
    k = Plate(-2, -2, 190, 190, 6)
    with k.at(0j, 1.7):
        fittings.cobweb(k, 0j, 98, 0)
    return cut(k)


def outfall() -> Frame:
    """A carved mouth, and the thread of water that falls 4 m from it."""
    k = Plate(-70, -90, 70, 450, 7)
    shut_eye(k, -22j, 50)
    k.poly(arch(22j, 34, 30, pointed=False), DARK)
    for x in k.rng.uniform(-11, 11, 12):
        line = x * np.array([1, 1.2, 1.9]) + 1j * np.array([16, 200, 440])
        k.stroke(line, k.rng.uniform(0.6, 3.4, 6), WHITE, alpha=0.6)
    return cut(k)


def water() -> Frame:
    """Still water 6 m wide, pivoted on the middle of its surface."""
    k = Plate(-330, -2, 330, 260, 8)
    haze(k, rectangle(-330, 0, 330, 260), 0.1, 0.5)
    k.box(-330, 0, 660, 2.5, WHITE)
    for x, y in zip(k.rng.uniform(-300, 300, 90), 130 * k.rng.random(90) ** 2, strict=True):
        half = k.rng.uniform(10, 34)
        k.stroke(complex(x, y + 5) + np.array([-half, 0, half]), [0, 2.4, 0], tone(1 - y / 260))
    return cut(k)


def skulls() -> Frame:
    """A drift of bones."""
    k = Plate(-170, -130, 170, 4, 9)
    k.blob(outline("-160,8 -80,-46 0,-96 80,-50 160,8"), tone(0.22))
    for x in k.rng.normal(0, 62, 34).clip(-125, 125):
        z = complex(x, -k.rng.random() * (88 - 0.6 * abs(x)))
        reach = 24 * turn(k.rng.uniform(0, 180))
        bones.long_bone(k, z - reach, z + reach, 4)
    for x in k.rng.normal(0, 54, 20).clip(-120, 120):
        bones.skull(k, complex(x, -12 - k.rng.random() * (88 - 0.6 * abs(x))), 12)
    return cut(k)


def jars() -> Frame:
    """Jars that were never fired."""
    k = Plate(-150, -130, 150, 2, 10)
    for x, tall in ((-20, 122), (62, 92), (-92, 80), (20, 56), (112, 48), (-56, 44)):
        bones.urn(k, x, tall)
    k.poly(rectangle(-150, -130, 150, 2), alpha=0.36, atop=True)
    return cut(k)


def logs() -> Frame:
    """A heap of firewood, end on."""
    k = Plate(-140, -150, 140, 2, 11)
    for row in range(6):
        for z in k.jitter((np.arange(8 - row) - (7 - row) / 2) * 30 - 1j * (14 + 24 * row), 1.6):
            r = k.rng.uniform(13, 17)
            k.disc(z, r, tone(0.2))
            k.disc(z, r - 3, tone(k.rng.uniform(0.38, 0.52)))
            k.stroke([z, z + r * turn(k.rng.uniform(0, 360))], [0.5, 2.5], tone(0.2), n=1)
    return cut(k)


def casks() -> Frame:
    """Two casks, one of them leaning."""
    k = Plate(-110, -130, 130, 4, 12)
    side = spline(outline(".4,0 .5,-.5 .4,-1"))
    for x, wide, tall, deg in ((-50, 92, 118, 0), (50, 70, 88, 9)):
        with k.at(x, 1, deg):
            shape = mirrored(side.real * wide + 1j * side.imag * tall)
            boards(k, shape, 13, 0.38)
            with k.inside(shape):
                for share in (0.06, 0.27, 0.73, 0.94):
                    k.stroke(-1j * tall * share + np.array([-wide, 3j, wide]), 6, DARK)
                k.box(wide * 0.2, -tall, wide, tall, alpha=0.3)
    return cut(k)


def sacks() -> Frame:
    """A slumped heap of sacks."""
    k = Plate(-190, -190, 190, 4, 13)
    sack = outline("-50,0 -56,-24 -44,-50 0,-56 42,-50 58,-58 66,-52 56,-36 54,-8 40,2 0,3")
    for row in (2, 1, 0):
        for x in (np.arange(3 - row) - (2 - row) / 2) * 108:
            with k.at(complex(x, -50 * row), 1, k.rng.normal(0, 5)):
                shape = k.jitter(sack, 2.2)
                k.blob(shape * 1.04 + 1j, tone(0.2))
                k.blob(shape, tone(k.rng.uniform(0.4, 0.5)))
                k.stroke(outline("-44,-14 0,-7 46,-16"), [0, 9, 0], alpha=0.25)
                k.stroke(outline("-22,-52 -26,-28 -22,-2"), 4, tone(0.28))
    return cut(k)


def scales() -> Frame:
    """A great balance, painted on a wall, with a heart in one pan and a feather in the other."""
    k = Plate(-200, -200, 200, 200, 14)
    k.disc(0j, 190, tone(0.34))
    k.ring(0j, 174, 5, tone(0.8), b=365)
    paint = tone(0.86)
    k.poly(mirrored(outline("3,-130 9,-108 4,-96 6,96 44,124 44,132")), paint)
    k.stroke(outline("-104,-68 0,-94 104,-96"), [4, 12, 4], paint)
    for end in (-104 - 68j, 104 - 96j):
        for aside in (-40, 40):
            k.stroke([end, end + aside + 110j], 2.4, paint, n=1)
        k.poly(end + 86j + 50 * turn(np.linspace(30, 150, 12)), paint)
    k.blob(-104 + 38j + outline("0,0 0,0 -18,-22 -9,-34 0,-26 0,-26 9,-34 18,-22"), paint)
    k.stroke(104 + 10j + outline("-20,0 0,-12 18,-38"), [1, 12, 0], paint)
    return cut(k, 0.08)


def wheel() -> Frame:
    """A great toothed wheel, pivoted on its hub."""
    k = Plate(-270, -270, 270, 270, 15)
    wood = tone(0.26)
    for ray in turn(np.arange(40) * 9):
        k.stroke([ray * 230, ray * 262], [20, 12], wood, n=1)
    k.ring(0j, 222, 40, wood, b=365)
    k.ring(0j, 130, 14, wood, b=365)
    for ray in turn(np.arange(8) * 45 + 14):
        k.stroke([0j, ray * 215], [30, 18], wood, n=1)
        k.disc(ray * 222, 5, tone(0.5))
    k.disc(0j, 44, wood)
    k.ring(0j, 24, 6, tone(0.45), b=365)
    return cut(k)


def arms() -> Frame:
    """The shut eye of the house, in a roundel."""
    k = Plate(-130, -130, 130, 140, 16)
    shut_eye(k, 0j, 100)
    return cut(k)


DECOR: dict[str, Drawing] = {
    draw.__name__: draw
    for draw in (
        *(grate, slit, damp, roots, moss, cobweb, outfall, water),
        *(skulls, jars, logs, casks, sacks, scales, wheel, arms),
    )
}


def sheet() -> Sheet:
    """All of it."""
    return sheet_of(DECOR)
