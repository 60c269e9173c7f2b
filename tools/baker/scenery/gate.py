"""The valley's gate, in three sheets that share a pivot on the road.

Its face is seen at a slant, so the portcullis visibly crosses the road: its far edge stands on
the back lane and its near edge on the cobbles. The front hides the bars once they are raised.
"""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import Array
from tools.baker.scenery.fittings import chain, cloth, lantern
from tools.baker.scenery.masonry import arch, crenels, parapet, shade, stonework, voussoirs
from tools.baker.scenery.night import benighted
from tools.baker.scenery.plants import ivy
from tools.baker.scenery.plate import Air, Plate, develop, outline, rectangle, still, tone

SLANT = 0.3


def _slanted(p: Array) -> Array:
    """Points on the gate's face, which comes toward the eye as it runs right."""
    return np.asarray(p + 1j * SLANT * p.real)


def gate_back() -> Sheet:
    """The far tower, the curtain wall and the passage's far side."""
    k = Plate(-900, -960, 960, 30, 4)
    ruin = outline("-880,30 -860,-90 -810,-110 -790,-220 -740,-240 -730,-380")
    stonework(k, np.r_[ruin, crenels(-700, -420, -470, 40), -420 + 30j], 27, 0.34)
    stonework(k, np.r_[-80 + 30j, crenels(-80, 960, -560, 44), 960 + 30j], 27, 0.3)
    for x in (400, 800):
        opening = arch(x + 30j, 250, 420)
        voussoirs(k, opening, 28, 0.4)
        k.poly(opening, None)
    k.poly(rectangle(-80, -560, 130, 30), None)
    tower = outline("-470,30 -440,-200 -432,-720 -70,-720 -70,30")
    stonework(k, tower, 28, 0.28)
    with k.inside(tower):
        shade(k, rectangle(-170, -760, -40, 60), 40, 0.6)
        k.box(-470, -720, 70, 760, tone(0.6), alpha=0.25, blur=24)
    parapet(k, -462, -50, -720, 0.24)
    for z in (-350 - 520j, -350 - 290j):
        k.poly(arch(z, 15, 84))
    k.stroke(outline("-290,-650 -140,-650"), 7)
    with k.inside(cloth(k, -272 - 648j, -160 - 648j, 290, tone(0.07))):
        k.ring(-220 - 550j, 28, 6, tone(0.4))
        k.poly(outline("-220,-600 -212,-550 -224,-496 -229,-550"), tone(0.4))
    k.stroke(outline("-440,-420 -520,-424"), 6)
    lantern(k, -510 - 422j)
    ivy(k, outline("-460,0 -430,-240 -410,-480 -420,-660"), 50)
    img = develop(k, Air("#08131c", -640, -90, 0.6, 0.35, grime=0.16))
    return still(k.frame(benighted(k, img)))


def gate_bars() -> Sheet:
    """The portcullis, down."""
    k = Plate(-90, -520, 110, 40, 2)
    for x in np.linspace(-68, 84, 7):
        k.stroke(_slanted(x + outline("0,-490 0,-24")), 8)
        k.poly(_slanted(x + outline("-7,-30 7,-30 0,8")))
    for y in range(-470, -30, 53):
        k.stroke(_slanted(outline("-76,0 94,0") + 1j * y), 8)
        for z in _slanted(np.linspace(-68, 84, 7) + 1j * y):
            k.disc(z, 6.5)
            k.disc(z - 1 - 1j, 1.8, tone(0.6))
    return still(k.frame(develop(k, Air("#04080d", -300, 40, 0.08, 0.3))))


def gate_front() -> Sheet:
    """The arch over the road and the near tower, on piers he can be seen between."""
    k = Plate(-130, -1060, 960, 110, 6)
    stonework(k, outline("-92,-1060 100,-1060 100,60 84,56 84,-300 -76,-340 -92,-380"), 26, 0.24)
    opening = _slanted(arch(6 + 80j, 160, 550))
    voussoirs(k, opening[:-1], 22, 0.3)
    k.poly(opening, None)
    stonework(k, outline("100,-1060 330,-1060 330,-614 960,-614 960,110 76,110 100,0"), 34, 0.12)
    parapet(k, 330, 990, -610, 0.11)
    for x in (400, 860):
        opening = arch(x + 112j, 380, 600)
        voussoirs(k, opening, 32, 0.14)
        k.poly(opening, None)
    for z in (4 - 680j, 220 - 650j):
        voussoirs(k, arch(z, 20, 110), 16, 0.22)
        k.poly(arch(z, 20, 110))
    k.stroke(outline("-104,-610 100,-556"), 13, tone(0.05))
    k.stroke(outline("96,-557 340,-557"), 13, tone(0.05))
    chain(k, 250 - 380j, 540 - 390j, 50, 10)
    ivy(k, outline("150,60 140,-250 170,-520 130,-800"), 46)
    img = develop(k, Air("#03060a", -600, 0, 0.03, 0.3, grime=0.2, melts_px=70))
    return still(k.frame(benighted(k, img)))
