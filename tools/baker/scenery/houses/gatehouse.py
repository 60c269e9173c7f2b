"""The gatehouse: crossed keys, a rack of spears, and battlements under an alarm bell."""

import numpy as np

from tools.baker.scenery.fittings import bracket, chain, cloth, crow, lantern
from tools.baker.scenery.houses.facade import Facade, doorway, glazing
from tools.baker.scenery.masonry import arch, chimney, parapet, shade, stonework, voussoirs
from tools.baker.scenery.plants import ivy
from tools.baker.scenery.plate import Plate, mirrored, outline, rectangle, tone
from tools.baker.scenery.timber import barrel, beams, shingles

LANTERN_HOOK = 590 - 340j
BELL = mirrored(outline("40,76 38,68 28,56 24,22 17,8 5,3 4,-12"))
SPEARHEAD = mirrored(outline("2,6 4,-2 10,-16 0,-62"))
AXEHEAD = outline("0,-8 14,-10 32,4 38,-20 32,-44 14,-30 0,-30 -20,-24")


def _key(k: Plate, middle: complex, deg: float) -> None:
    with k.at(middle, 1, deg):
        k.ring(-44j, 15, 7, b=365)
        k.stroke([-30j, 62j], 8)
        k.box(-8, -24, 16, 5)
        for y in (34, 50):
            k.box(0, y, 21 * np.sign(deg), 10)


def _lodge(k: Facade) -> None:
    chimney(k, outline("330,-700 384,-702 388,-560 326,-560"), 1)
    shingles(k, outline("-140,-690 80,-676 300,-684"), outline("-160,-540 150,-540 440,-540"))
    stonework(k, outline("-160,45 -160,-510 452,-510 456,-140 484,45"), 29, 0.3)
    parapet(k, -140, 474, -510, 0.25)
    tower = outline("-486,45 -456,-140 -450,-574 -150,-574 -146,-140 -132,45")
    shade(k, tower + 22, 16)
    stonework(k, tower, 26, 0.27)
    beams(k, "-400,-620 -396,-748 -204,-620 -208,-748 -410,-740 -194,-740", 11)
    beams(k, "-398,-700 -362,-740 -206,-700 -242,-740", 6)
    k.poly(-302 - 732j + BELL)
    k.disc(-300 - 650j, 7)
    shingles(k, outline("-340,-786 -302,-788 -264,-786"), outline("-436,-748 -302,-750 -168,-748"))
    parapet(k, -470, -130, -556, 0.23)
    k.stroke(outline("-458,-356 460,-356"), 10, tone(0.12))
    shade(k, rectangle(-456, -350, 456, -330), 7, 0.5)
    for z, w, h in ((-300 - 392j, 44, 92), (0 - 386j, 48, 72), (300 - 386j, 48, 72)):
        voussoirs(k, arch(z, w, h), 14, 0.34)
        glazing(k, arch(z, w, h))
    for z in (-300 - 150j, 316 - 150j):
        voussoirs(k, arch(z, 92, 126, pointed=False), 20, 0.36)
        glazing(k, arch(z, 92, 126, pointed=False), 18)
    with k.inside(cloth(k, 116 - 486j, 190 - 486j, 190, tone(0.08))):
        k.stroke(outline("108,-400 150,-440 150,-440 194,-400"), 13, tone(0.4), n=1)
    doorway(k, "pointed")
    ivy(k, outline("-470,20 -430,-180 -440,-380 -410,-520"), 44)
    crow(k, 452 - 592j, -1)


def _arms(k: Facade) -> None:
    beams(k, "-700,45 -698,-190 -510,45 -512,-190 -712,-170 -496,-172 -708,-50 -500,-50", 10)
    for i, x in enumerate(np.linspace(-672, -540, 5)):
        with k.at(x + 10j, 1, k.rng.normal(0, 2)):
            top = -1j * k.rng.uniform(280, 330)
            k.stroke([0j, top], 5.5)
            k.poly(top + SPEARHEAD)
            if i % 3 == 0:
                k.poly(top + 34j + AXEHEAD * 0.8)
    k.poly(-600 - 120j + mirrored(outline("0,-6 38,0 36,56 20,90 0,108")), tone(0.13))
    k.disc(-600 - 76j, 9, tone(0.4))
    sign = bracket(k, -452 - 540j, -200)
    for deg in (-36, 36):
        _key(k, sign + 50j, deg)
    beams(k, "454,-384 610,-388 456,-310 530,-384", 8)
    chain(k, LANTERN_HOOK - 46j, LANTERN_HOOK)
    with k.at(LANTERN_HOOK, 1.4):
        lantern(k, 0j)
    k.lamps.disc(LANTERN_HOOK + 60j, 44, "#c86010", blur=22)
    barrel(k, 540 + 10j, 72, 100)


def gatehouse() -> Facade:
    """The guard's lodge, its lantern dark."""
    k = Facade(15)
    _lodge(k)
    _arms(k)
    return k
