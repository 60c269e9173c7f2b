"""The well house: a pail, a great windlass over the shaft, and a cistern and vane on the roof."""

import numpy as np

from tools.baker.ink import turn
from tools.baker.scenery.fittings import bracket, chain, cobweb
from tools.baker.scenery.houses.facade import Facade, doorway, glazing, window
from tools.baker.scenery.masonry import arch, shade, spire, stonework, voussoirs
from tools.baker.scenery.plants import ivy
from tools.baker.scenery.plate import Plate, mirrored, outline, rectangle, tone
from tools.baker.scenery.timber import barrel, beams, boards, jetty, roof_hole, shingles, wheel

DRUM = -492 - 262j
WELL_LIP_PX = -104


def pail(k: Plate, handle: complex) -> None:
    """A hooped pail hanging from the top of its handle."""
    k.ring(handle + 28j, 27, 3.5, a=180, b=360)
    boards(k, handle + mirrored(outline("21,80 29,28")), 10, 0.13)
    for y, half in ((32, 30), (72, 24)):
        k.box(handle.real - half, handle.imag + y - 3, half * 2, 6)


def _cistern(k: Facade) -> None:
    beams(k, "-186,-480 -170,-610 -20,-480 -34,-610 -196,-606 -8,-606", 12)
    beams(k, "-182,-520 -36,-604 -24,-520 -168,-604", 6)
    barrel(k, -102 - 610j, 176, 122)
    spire(k, -102 - 730j, 200, 34)
    k.stroke(outline("-180,-640 -234,-630 -258,-606 -262,-520 -262,-400 -268,-100"), 10, n=2)
    barrel(k, -286 + 12j, 76, 104)
    beams(k, "176,-600 196,-740 222,-600 200,-740 184,-670 212,-670", 5)
    for deg in np.arange(14) * 360 / 14:
        if k.rng.random() > 0.15:
            k.poly(198 - 738j + outline("14,-2 62,-9 62,8 14,2") * turn(deg))
    wheel(k, 198 - 738j, 38, 4)
    k.poly(outline("198,-740 280,-742 316,-764 304,-738 316,-714 280,-735 198,-736"))


def _hall(k: Facade) -> None:
    stonework(k, outline("-250,45 -244,-366 440,-366 440,45"), 31, 0.32)
    loft = outline("-256,-490 440,-496 440,-362 -252,-366")
    boards(k, loft, 22, 0.24)
    jetty(k, loft[3], loft[2])
    beams(k, "-262,-366 440,-362 -250,-366 -254,-490", 16)
    for x in (-110, 90, 290):
        window(k, x - 388j, 58, 56)
    shingles(k, outline("-216,-570 100,-600 460,-640"), outline("-290,-478 80,-472 460,-484"))
    roof_hole(k, 300 - 566j, 100, 64)
    opening = arch(296 - 150j, 84, 136, pointed=False)
    voussoirs(k, opening, 20, 0.36)
    glazing(k, opening)
    doorway(k, "round")


def _turret(k: Facade) -> None:
    drum = outline("408,45 424,-560 648,-560 672,45")
    shade(k, drum - 24, 18)
    stonework(k, drum, 23, 0.3)
    with k.inside(drum):
        shade(k, rectangle(600, -600, 720, 60), 30)
        k.box(450, -560, 50, 600, tone(0.7), alpha=0.22, blur=22)
    for z in (540 - 400j, 540 - 170j):
        voussoirs(k, arch(z, 46, 92), 14, 0.36)
        glazing(k, arch(z, 46, 92))
    cone = spire(k, 536 - 550j, 300, 200)
    with k.inside(np.r_[cone, 380 - 490j, 690 - 490j]):
        shingles(k, outline("520,-750 536,-750 552,-750"), outline("392,-554 536,-544 680,-554"))
    ivy(k, outline("660,20 620,-150 640,-330 600,-500"), 56)


def _well(k: Facade) -> None:
    beams(k, "-590,-100 -586,-380 -398,-100 -402,-380", 14)
    beams(k, "-586,-320 -540,-376 -402,-320 -446,-376 -660,-262 -390,-262", 8)
    k.box(DRUM.real - 62, DRUM.imag - 17, 124, 34)
    for x in range(-534, -460, 7):
        k.stroke(x + outline("0,-282 3,-262 1,-242"), 4.5, tone(0.26))
    k.stroke(DRUM + outline("0,16 1,30 -2,44"), [4, 3, 1])
    wheel(k, -622 - 262j, 78, 8)
    for deg in np.arange(8) * 45 + 11:
        k.stroke(-622 - 262j + np.array([78, 96]) * turn(deg), [5, 8])
    shingles(k, outline("-584,-462 -494,-454 -404,-464"), outline("-640,-378 -494,-372 -348,-380"))
    cobweb(k, -408 - 366j, 56, 90)
    stonework(k, rectangle(-606, WELL_LIP_PX, -382, 45), 21, 0.2)
    k.box(-616, WELL_LIP_PX, 244, 16, tone(0.08))
    chain(k, -600 - 84j, -470 - 80j, 40)
    k.stroke(outline("-420,-460 -420,-640"), 8)
    pail(k, bracket(k, -420 - 626j, -150) - 6j)


def well_house() -> Facade:
    """The well house, its rope run out."""
    k = Facade(7)
    _cistern(k)
    _hall(k)
    _turret(k)
    _well(k)
    return k
