"""The home: a spindle, a spinning wheel and drying skeins, and two gables leaning together."""

import numpy as np

from tools.baker.ink import spline
from tools.baker.scenery.fittings import bracket, cloth, cobweb
from tools.baker.scenery.houses.facade import Facade, doorway, glazing, window
from tools.baker.scenery.masonry import arch, chimney, stonework
from tools.baker.scenery.plants import grass, ivy
from tools.baker.scenery.plate import Plate, mirrored, outline, rectangle, tone
from tools.baker.scenery.timber import beams, framing, gable, jetty, plaster, shingles, wheel

WINDOW_SILL = -280 - 144j


def _cottage(k: Facade) -> None:
    plaster(k, outline("-450,-360 450,-364 458,45 -458,45"), 0.44)
    stonework(k, rectangle(-460, -70, 460, 45), 21, 0.3)
    beams(k, "-452,45 -446,-360 452,45 448,-362 -458,-72 -92,-74 92,-74 458,-70", 15)
    chimney(k, outline("-30,-766 40,-762 44,-600 -36,-600"), 3)
    shingles(k, outline("-240,-660 0,-640 240,-664"), outline("-240,-520 0,-512 240,-520"))
    upper = outline("-476,-516 470,-524 466,-362 -468,-358")
    plaster(k, upper, 0.38)
    jetty(k, upper[3], upper[2])
    framing(k, upper, "r........f")
    for x in (-280, -94, 92, 278):
        window(k, x - 396j, 146, 76)
    gable(k, upper[0], -232 - 728j, -20 - 520j, 0.36)
    gable(k, 30 - 520j, 226 - 700j, upper[1], 0.33)
    glazing(k, arch(-240 - 540j, 46, 66))
    glazing(k, arch(238 - 540j, 40, 56))
    for sill in (WINDOW_SILL, 316 - 144j):
        window(k, sill, 100, 112, shutters=True)
        k.box(sill.real - 56, sill.imag + 10, 112, 20, tone(0.06))
        grass(k, lambda x: x - 134j, sill.real + k.rng.uniform(-50, 50, 16), 34)
    doorway(k, "flat")
    shingles(k, outline("-96,-376 0,-378 96,-376"), outline("-132,-336 0,-332 132,-338"))
    ivy(k, outline("-120,20 -126,-150 -124,-300 -190,-350"), 26)
    ivy(k, outline("450,20 430,-190 450,-380 420,-520"), 34)
    for y in (-74, -92, -113, -128):
        k.stroke([100 + 1j * y, 114 + 1j * y], 2, tone(0.9))


def _rocking_horse(k: Plate, foot: complex) -> None:
    with k.at(foot, 1, -5):
        k.stroke(outline("-52,-16 -26,-3 26,-3 52,-16"), 5)
        beams(k, "-32,-4 -20,-40 32,-4 18,-40", 5)
        k.blob(outline("-30,-44 -18,-56 10,-56 20,-80 30,-84 46,-66 40,-61 30,-66 26,-40 0,-35"))
        k.stroke(outline("-28,-50 -40,-46 -44,-28"), [5, 6, 1])
        k.poly(outline("22,-80 24,-93 30,-82"))


def _spinning_wheel(k: Facade) -> None:
    beams(k, "-700,-84 -490,-60", 13)
    beams(k, "-684,-82 -702,20 -510,-62 -492,20 -600,-72 -604,20 -566,-68 -574,-186", 8)
    wheel(k, -574 - 186j, 92, 14)
    beams(k, "-686,-84 -690,-190", 7)
    for y in (-278, -96):
        k.stroke([-580 + 1j * y, -690 - 176j], 1.4)
    k.disc(-690 - 176j, 9)
    k.stroke(outline("-690,-190 -694,-230 -698,-286"), [3, 4, 22, 14, 2])
    cobweb(k, -574 - 186j, 84, -80)
    sign = bracket(k, -474 - 466j, -190)
    k.box(sign.real - 22, sign.imag, 44, 4)
    with k.at(sign, 1, 6):
        k.stroke([0j, 156j], [4, 6, 6, 1])
        k.poly(mirrored(spline(outline("3,40 11,56 15,76 11,94"))))
        k.poly(mirrored(outline("34,98 30,106 6,112")))
        for y in range(48, 92, 9):
            k.stroke([-22 + 1j * y, 22 + 1j * (y + 9)], 1.3, tone(0.5), atop=True)


def _skein(k: Plate, peg: complex) -> None:
    """A twisted hank of yarn with a loose end."""
    with k.at(peg, k.rng.uniform(0.85, 1.2), k.rng.normal(2, 2)):
        k.ring(2j, 8, 5)
        value = k.rng.uniform(0.02, 0.22)
        for y, girth in ((18, 12), (34, 16), (51, 18), (68, 16), (82, 11)):
            twist = 1j * y + girth * outline("-.6,-.9 -.15,-.1 .6,.8")
            k.stroke(twist, [5, girth * 1.15, 5], tone(value))
            k.stroke(twist + 4 - 4j, [0, 1.6, 0], tone(0.55), atop=True)
        k.stroke(outline("2,88 -3,104 3,116 -2,130"), 1.4)


def _drying_rack(k: Facade) -> None:
    beams(k, "696,45 692,-470 466,-452 712,-458 456,-250 706,-254", 9)
    with k.inside(cloth(k, 580 - 456j, 676 - 458j, 190, tone(0.2))):
        for y in (-420, -346):
            zigzag = np.arange(560, 690, 9) + 1j * (y + 9 * (np.arange(15) % 2))
            k.stroke(zigzag, 3.5, tone(0.6), n=1)
            for dy in (-9, 16):
                k.box(550, y + dy, 140, 2.5, tone(0.6))
    for z in outline("516,-452 548,-454 500,-250 540,-250 584,-252 624,-252 662,-252"):
        _skein(k, z)
    _rocking_horse(k, 580 + 0j)


def home() -> Facade:
    """The weaver's cottage, with a child's heights notched on its doorpost."""
    k = Facade(9)
    _cottage(k)
    _spinning_wheel(k)
    _drying_rack(k)
    return k
