"""What travellers raised or left beside the road. Each is pivoted at its foot."""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import spline
from tools.baker.scenery.fittings import chain, cloth, crow, lantern
from tools.baker.scenery.masonry import arch, stonework, voussoirs
from tools.baker.scenery.plants import fern, grass, ivy, level
from tools.baker.scenery.plate import Air, Plate, develop, mirrored, outline, rectangle, still, tone
from tools.baker.scenery.timber import barrel, beam, beams, boards, wheel

VERGE = Air("#0a1824", -420, 20, 0.56, 0.25, 0.12)


def _overgrown(k: Plate, half_px: float) -> Sheet:
    grass(k, level, k.rng.uniform(-half_px, half_px, round(half_px / 3)), 46)
    for deg, curl in ((-130, -50), (-96, -60), (-60, 56)):
        fern(k, half_px * 0.8 + 6j, 74, deg, curl)
    return still(k.frame(develop(k, VERGE)))


def milestone(miles: int) -> Sheet:
    """A leaning stone that counts the miles to the castle, in strokes under a crown."""
    k = Plate(-90, -150, 120, 30, miles)
    with k.at(20j, 1, 9 - 5 * miles):
        k.poly(k.jitter(arch(9 + 0j, 68, 146, pointed=False), 0.9))
        k.poly(k.jitter(arch(0j, 66, 144, pointed=False), 0.9), tone(0.16))
        k.poly(-100j + mirrored(outline("13,0 17,-19 7,-9 0,-23")), tone(0.95))
        for stroke in range(miles):
            x = (stroke - (miles - 1) / 2) * 13
            k.poly(x + mirrored(outline("5,-58 2,-61 2,-87 5,-90")), tone(0.95))
    return _overgrown(k, 50)


def wagon() -> Sheet:
    """A covered wagon that lost a wheel, its tilt in rags and its load spilled."""
    k = Plate(-400, -400, 440, 30, 8)
    with k.at(-52j, 1, -14):
        for x in np.linspace(-190, 170, 6):
            k.stroke(x + outline("0,-70 -8,-170 4,-236 26,-246 38,-190 34,-70"), 5)
        for left, right, drop in ((-196, -104, 180), (-112, -30, 120), (-36, 56, 66)):
            cloth(k, left + 14 - 242j, right + 14 - 246j, drop, tone(0.42))
        beam(k, -190 - 243j, 204 - 248j, 5)
        boards(k, outline("-204,0 -220,-84 222,-84 204,0"), 30, 0.14)
        beams(k, "-228,-84 230,-84 -214,0 214,0 -214,-42 214,-42 200,4 380,150", 11)
        chain(k, 204 - 248j, 222 - 214j, link=5)
        lantern(k, 222 - 216j)
        crow(k, 120 - 250j, -1)
    wheel(k, 118 - 64j, 68, 12)
    with k.at(-310 - 16j, 1, 12):
        k.c.scale(1, 0.36)
        wheel(k, 0j, 70, 12)
    with k.at(340 - 22j, 1, -84):
        barrel(k, 0j, 56, 76)
    return _overgrown(k, 330)


def toll_post() -> Sheet:
    """The toll keeper's hut with its roof fallen in, and the bar he left raised."""
    k = Plate(-330, -560, 460, 30, 13)
    gable = outline("-270,30 -266,-290 -130,-440 -96,-398 -84,-350 -44,-340 -30,-280 8,-262 12,30")
    beams(k, "-300,-262 -124,-462 -140,-462 44,-262 -200,-370 -40,-362 -110,-430 60,-410", 12)
    stonework(k, gable, 24, 0.24)
    beams(k, "-304,-256 -124,-462", 20)
    for opening in (arch(-184 + 30j, 84, 240), arch(-62 - 110j, 54, 86, pointed=False)):
        voussoirs(k, opening, 15, 0.3)
        k.poly(opening, None)
    for x in (-76, -62, -48):
        k.box(x - 1, -198, 3, 90)
    ivy(k, outline("-262,20 -256,-160 -236,-300 -170,-380"), 30)
    beams(k, "120,30 124,-150", 22)
    with k.at(122 - 124j, 1, -54):
        k.stroke([-90 + 0j, 470 + 0j], [17, 10])
        for x in range(40, 440, 84):
            k.box(x, -9, 40, 18, tone(0.7), atop=True)
        k.poly(rectangle(-104, -22, -52, 22))
    chain(k, 330 - 410j, 330 - 366j)
    with k.at(330 - 366j, 1, 5):
        boards(k, rectangle(-36, 0, 36, 66), 18, 0.14)
        for y in range(12, 58, 13):
            k.stroke(k.jitter(spline(np.linspace(-26, 8, 4) + 1j * y, n=2), 0.9), 2, tone(0.8))
            k.disc(22 + 1j * y, 3, tone(0.8))
    crow(k, -130 - 464j)
    return _overgrown(k, 290)
