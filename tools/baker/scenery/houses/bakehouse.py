"""The bakehouse: a pretzel, a peel beside a domed oven, and a thatch that rises like a loaf."""

import numpy as np

from tools.baker.ink import spline, turn
from tools.baker.scenery.fittings import bracket, cobweb, crow
from tools.baker.scenery.houses.facade import Facade, doorway, glazing, window
from tools.baker.scenery.masonry import arch, chimney, shade, stonework, voussoirs
from tools.baker.scenery.plants import ivy
from tools.baker.scenery.plate import outline, rectangle, tone
from tools.baker.scenery.timber import beams, framing, jetty, plaster, shingles, thatch

OVEN_MOUTH = arch(430 - 100j, 124, 88, pointed=False)
PRETZEL = outline("-30,62 -8,40 12,16 28,2 48,12 50,44 26,70 0,75")
SACK = outline("-34,0 -38,-44 -22,-78 -7,-88 -15,-104 13,-106 7,-88 26,-74 38,-36 34,0")


def _shop(k: Facade) -> None:
    ground = outline("-630,-356 270,-360 282,45 -640,45")
    plaster(k, ground, 0.42)
    stonework(k, rectangle(-642, -84, 284, 45), 23, 0.28)
    beams(k, "-632,45 -626,-356 272,45 268,-358 -170,-84 -168,-356 -640,-86 -92,-88", 15)
    beams(k, "92,-88 280,-86 -626,-270 -560,-354 268,-280 204,-356", 11)
    upper = outline("-650,-520 290,-520 286,-358 -646,-354")
    plaster(k, upper, 0.38)
    jetty(k, upper[3], upper[2])
    framing(k, upper, "rf.r..f.rf")
    for x in (-412, 56):
        window(k, x - 386j, 62, 66)
    k.box(-290, -590, 220, 76, tone(0.1))
    glazing(k, arch(-180 - 392j, 104, 140, pointed=False))
    window(k, -390 - 140j, 250, 124)
    shingles(k, outline("-530,-326 -390,-324 -250,-328"), outline("-556,-280 -390,-274 -226,-282"))
    beams(k, "-550,-128 -230,-130 -520,-126 -500,-90 -260,-128 -280,-90", 10)
    for x in (-480, -428, -310):
        k.blob(x - 134j + outline("-22,0 -18,-17 0,-25 18,-17 22,0"), tone(0.04))
    cobweb(k, -512 - 262j, 60, 0)
    doorway(k, "round")
    ivy(k, outline("-636,20 -610,-160 -630,-330 -590,-470"), 40)


def _roof(k: Facade) -> None:
    chimney(k, outline("-470,-764 -408,-768 -404,-660 -474,-660"), 1)
    ridge = outline("-630,-590 -540,-704 -380,-748 -180,-756 20,-746 180,-702 270,-590")
    eave = outline(
        "-696,-474 -560,-486 -420,-490 -300,-500 -240,-550 -180,-574 -120,-550 -60,-500 60,-490 "
        "200,-486 336,-474"
    )
    thatch(k, ridge, eave)
    for x, facing in ((-60, 1), (4, -1)):
        crow(k, x - 756j, facing)


def _oven(k: Facade) -> None:
    chimney(k, outline("500,-410 540,-406 536,-330 540,-230 484,-250 494,-330"), 1)
    dome = spline(outline("276,-100 300,-220 370,-286 440,-298 520,-270 574,-196 590,-100"))
    stonework(k, np.r_[dome, 598 + 45j, 276 + 45j], 17, 0.2)
    with k.inside(dome):
        k.disc(380 - 262j, 60, tone(0.6), alpha=0.3, blur=30)
    shade(k, rectangle(396, -260, 464, -170), 18, 0.8)
    voussoirs(k, OVEN_MOUTH, 18, 0.32)
    k.poly(OVEN_MOUTH)
    beams(k, "272,-94 604,-94", 13)
    k.poly(arch(430 + 45j, 150, 112, pointed=False), tone(0.03))
    for z in k.jitter((np.arange(378, 490, 21)[:, None] + [-6j, -26j]).ravel(), 2):
        k.disc(z, 9, tone(0.3))
    k.lamps.poly(OVEN_MOUTH, "#802c04", blur=30)
    with k.at(696 + 20j, 1, -9):
        k.stroke([0j, -310j], 7)
        k.blob(outline("-4,-280 -26,-318 -29,-396 -29,-396 0,-402 29,-396 29,-396 26,-318 4,-280"))
    for z, deg in ((632 + 12j, 6), (226 + 14j, -5)):
        k.blob(z + SACK * turn(deg), tone(0.14))
    k.stroke(outline("300,-500 300,-650"), 9)
    sign = bracket(k, 300 - 636j, 176)
    for side in (-1, 1):
        k.stroke(sign + PRETZEL.real * side + 1j * PRETZEL.imag, [8, 9, 10, 13, 18])


def bakehouse() -> Facade:
    """The bakehouse, its oven cold."""
    k = Facade(12)
    _shop(k)
    _oven(k)
    _roof(k)
    return k
