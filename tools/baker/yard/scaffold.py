"""The timber and glass he fights among, each pivoted on the line that the rules give it.

What stops a grenade is ink. What he walks past is a step lighter, so it never hides a fight.
"""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import BLACK, over, spline
from tools.baker.scenery.fittings import chain, crow, slack
from tools.baker.scenery.plants import grass, level
from tools.baker.scenery.plate import Air, Plate, develop, outline, rectangle, still, tone
from tools.baker.scenery.timber import beam, beams, wheel

PIXELS_PER_METRE = 80
STOREY_PX = round(2.6 * PIXELS_PER_METRE)
FLIGHT_RUN_PX = round(3.5 * PIXELS_PER_METRE)
TREADS = 14
SOLID = Air(BLACK, -1, 0, 0, 0.3)
PASSED = Air("#162d3e", -330, 30, 0.36, 0.25)
GLASS = "#c9ecec"


def _lashing(k: Plate, z: complex, w: float) -> None:
    for dy in (-4, 0, 4):
        k.stroke(z + 1j * dy + np.array([-w / 2 + 1j, w / 2 - 1j]), 2.4, tone(0.24))


def deck(length_m: float) -> Sheet:
    """Planks on a strapped beam, hung with moss. Pivoted at the west end of its top."""
    length = round(length_m * PIXELS_PER_METRE)
    k = Plate(-10, -20, length + 10, 64, length)
    k.box(2, 5, length - 4, 17, tone(0))
    for x in np.linspace(0, length, length // 19, endpoint=False):
        plank = rectangle(x, 0, x + length / (length // 19) - 2, 8)
        k.poly(k.jitter(plank, 0.45), tone(k.rng.uniform(0, 0.06)))
    for x in np.linspace(12, length - 12, round(length / 62)):
        k.box(x - 5, 20, 10, 8, tone(0))
        k.disc(x + 15j, 1.5, tone(0.3))
        k.stroke(k.jitter(x + outline("8,14 26,15 46,14"), 1), [0, 1.2, 0], tone(0.13), atop=True)
    for clump in k.rng.uniform(20, length - 20, length // 80):
        for x in clump + k.rng.normal(0, 6, 7):
            drop = k.rng.uniform(6, 26)
            k.stroke([x + 20j, x - 1 + (20 + drop / 2) * 1j, x - 3 + (20 + drop) * 1j], [2.6, 0.2])
    clumps = k.rng.uniform(20, length - 20, (length // 110, 1))
    grass(k, level, (clumps + k.rng.normal(0, 5, (len(clumps), 7))).ravel(), 14)
    return still(k.frame(develop(k, SOLID)))


def flight() -> Sheet:
    """Open stairs that climb one storey eastward. Pivoted at their foot."""
    k = Plate(-24, -STOREY_PX - 84, FLIGHT_RUN_PX + 16, 8, 4)
    head = complex(FLIGHT_RUN_PX, -STOREY_PX)
    for t in (0.06, 0.5, 0.96):
        beam(k, head * t + 8j, head * t - 68j, 5)
    for a, b in ((0.06, 0.5), (0.5, 0.96)):
        k.stroke(slack(head * a - 62j, head * b - 62j, 11), 2.2, n=1)
    beam(k, head * 0.5 + 14j, head.real * 0.5 + 8j, 8)
    beam(k, head.real * 0.5 - 24j, head * 0.74 + 16j, 5)
    frame = develop(k, Air("#24445a", -330, 30, 0.46, 0.2))
    k.c.clear(0)
    beam(k, 6 + 12j, head + 15j, 12)
    for z in head * np.arange(1, TREADS) / TREADS:
        k.poly(k.jitter(z + rectangle(-13, 0, 13, 5.5), 0.5), tone(0.02))
        k.poly(z + outline("-7,5 10,5 -7,19"), tone(0.02))
    return still(k.frame(over(frame, develop(k, Air("#0d1e2c", -300, 0, 0.36, 0.3)))))


def post() -> Sheet:
    """A braced post one storey tall, on a stone pad. Pivoted at its foot."""
    k = Plate(-62, -STOREY_PX, 62, 4, 9)
    beam(k, 4j, (8 - STOREY_PX) * 1j, 12)
    for side in (-1, 1):
        k.stroke(spline([-136j, side * 22 - 168j, side * 52 - 192j]), [6, 7], tone(0.02), n=1)
    k.poly(outline("-13,4 -10,-12 10,-12 13,4"), tone(0.1))
    _lashing(k, -132j, 15)
    return still(k.frame(develop(k, PASSED)))


def rail() -> Sheet:
    """Two and a half metres of rope along the far side of a deck. Pivoted at its west end."""
    k = Plate(-8, -80, 208, 6, 6)
    for x in (0, 100, 200):
        beam(k, x + 6j, x + k.rng.normal(0, 2) - 68j, 5)
    for x, sag in ((0, 9), (100, 17)):
        k.stroke(slack(x - 62j, x + 100 - 62j, sag), 2.2, n=1)
    return still(k.frame(develop(k, Air("#2c5066", -200, 60, 0.3, 0.2))))


def hoist() -> Sheet:
    """The mast that carries the lookout's open end on a strut, and its jib. Pivoted at its foot."""
    k = Plate(-330, -560, 50, 4, 13)
    beams(k, "0,4 2,-520", 13)
    beams(k, "0,-56 -200,-194 -96,-124 -96,-194", 8)
    beams(k, "36,-474 -190,-492 0,-402 -84,-482", 9)
    k.stroke(slack(2 - 518j, -170 - 494j, 5), 1.8, n=1)
    wheel(k, -176 - 486j, 15, 6)
    chain(k, -190 - 484j, -190 - 440j)
    k.ring(-192 - 428j, 10, [4, 4, 1], a=-80, b=190)
    for y in (-52, -402, -476):
        _lashing(k, 1 + 1j * y, 17)
    for z, facing in ((2 - 520j, -1), (22 - 479j, 1)):
        with k.at(z, 0.6):
            crow(k, 0j, facing)
    return still(k.frame(develop(k, Air("#0a1824", -540, -300, 0.32, 0.25))))


def palisade() -> Sheet:
    """Sharpened stakes two metres tall, seen nearly end on. Pivoted at its foot."""
    k = Plate(-26, -168, 26, 8, 3)
    for x, h in ((-11, 150), (0, 162), (11, 155)):
        stake = outline(f"-5,8 -4.6,{22 - h} 0,{-h} 4.6,{20 - h} 5,8")
        k.poly(x + k.jitter(stake, 0.5), tone(0))
    for y in (-34, -112):
        k.box(-19, y - 4, 38, 8, tone(0))
        _lashing(k, 1j * y, 12)
    grass(k, level, k.rng.normal(0, 9, 14), 20)
    return still(k.frame(develop(k, SOLID)))


def pane(height_m: float) -> Sheet:
    """A leaded lancet in an iron frame, seen at a slant. Pivoted at the middle of its sill."""
    h, half = round(height_m * PIXELS_PER_METRE), 17
    k = Plate(-26, -h - 14, 26, 14, h)
    light = rectangle(-half, -h, half, 0)
    k.poly(light, GLASS, alpha=0.4)
    with k.inside(light):
        for y in range(-h - 26, 26, 13):
            x = half * (y // 13 % 2) + k.rng.choice((-half, 0)) - half / 2
            quarry = complex(x, y) + outline("0,-13 8.5,0 0,13 -8.5,0")
            k.poly(quarry, GLASS, alpha=k.rng.uniform(0, 0.5))
        for t, w in ((0.3, 13), (0.39, 4), (0.72, 8)):
            k.stroke(-1j * h * t + outline("-30,26 30,-26"), w, "#f2fffa", alpha=0.7)
        for y in range(-h - 52, 52, 26):
            for lean in (-1, 1):
                k.stroke([complex(-half * lean, y), complex(half * lean, y + 52)], 1.3)
    k.poly(rectangle(-half - 4, -h, half + 4, 0), holes=[rectangle(-half, 5 - h, half, -5)])
    for y in (-h, -h // 2, -5):
        k.box(-half - 6, y, 2 * half + 12, 4)
    k.poly(outline("-5,-1 5,-1 0,12"))
    return still(k.frame(k.image()))
