"""The forge: a horseshoe, an anvil in an open bay, and the tallest stack in the valley."""

import numpy as np

from tools.baker.ink import turn
from tools.baker.scenery.fittings import bracket, chain, cobweb, crow
from tools.baker.scenery.houses.facade import Facade, doorway, glazing, window
from tools.baker.scenery.masonry import arch, chimney, shade, stonework, voussoirs
from tools.baker.scenery.plants import ivy
from tools.baker.scenery.plate import outline, rectangle, tone
from tools.baker.scenery.timber import (
    barrel,
    beams,
    framing,
    gable,
    jetty,
    plaster,
    roof_hole,
    shingles,
    wheel,
)

HEARTH = arch(-292 - 96j, 108, 112)
ANVIL = outline(
    "-62,-50 -44,-53 -24,-54 -24,-57 46,-57 46,-46 28,-41 17,-32 15,-20 22,-10 36,-6 36,0 14,0 "
    "8,-4 -2,-4 -8,0 -28,0 -28,-6 -14,-10 -8,-20 -10,-31 -22,-37 -42,-41"
)


def _dwelling(k: Facade) -> None:
    stonework(k, outline("-250,45 -250,-370 640,-366 652,45"), 27, 0.3)
    wing = outline("-260,-500 210,-506 210,-366 -260,-370")
    plaster(k, wing, 0.33)
    framing(k, wing, "r.x.f")
    window(k, -118 - 398j, 56, 62)
    shingles(k, outline("-270,-690 20,-668 400,-684"), outline("-290,-492 0,-484 330,-498"))
    roof_hole(k, -10 - 600j, 130, 80)
    front = outline("196,-530 676,-522 668,-362 204,-368")
    plaster(k, front, 0.36)
    jetty(k, -256 - 368j, 668 - 362j)
    framing(k, front, "x...x")
    gable(k, front[0], 446 - 734j, front[1], 0.32)
    glazing(k, 440 - 576j + 25 * turn(np.arange(20) * 18))
    window(k, 436 - 394j, 100, 96, shutters=True)
    window(k, 380 - 150j, 120, 116, shutters=True)
    doorway(k, "pointed")
    wheel(k, 560 - 54j, 62, 10)
    ivy(k, outline("650,20 630,-170 650,-360 610,-500"), 44)
    crow(k, 120 - 676j, -1)


def _bay(k: Facade) -> None:
    beams(k, "-668,45 -660,-330 -690,-324 -340,-330", 16)
    beams(k, "-662,-250 -596,-326", 9)
    cobweb(k, -652 - 318j, 56, 0)
    shingles(k, outline("-620,-420 -480,-424 -320,-462"), outline("-700,-332 -520,-326 -320,-338"))
    k.poly(outline("-566,45 -556,-14 -558,-58 -484,-58 -485,-16 -472,45"))
    k.poly(-522 - 57j + ANVIL * 1.4)
    k.stroke(outline("-432,10 -404,-98"), 6)
    k.poly(-403 - 102j + rectangle(-20, -11, 20, 11) * turn(15))
    for side in (-1, 1):
        tongs = outline("9,0 6,40 0,66 -8,78 -2,94")
        k.stroke(-560 - 320j + tongs.real * side + 1j * tongs.imag, [2.5, 4, 3.5])
    k.stroke(outline("-516,-322 -516,-244"), 4.5)
    k.poly(outline("-532,-250 -504,-252 -496,-243 -504,-236 -532,-236"))
    for x, drop in ((-470, 50), (-436, 28)):
        chain(k, x - 322j, x - 1j * (322 - drop), link=4)
        k.ring(x - 1j * (311 - drop), 11, [3.5, 6, 3.5], a=125, b=415)
    barrel(k, -618 + 10j, 54, 72)
    k.stroke(outline("-540,-420 -540,-570"), 9)
    shoe = bracket(k, -540 - 556j, -150) + 32j
    k.ring(shoe, 32, [11, 18, 11], a=122, b=418)
    for deg in np.linspace(150, 390, 6):
        k.disc(shoe + 32 * turn(deg), 2.2, None)


def _stack(k: Facade) -> None:
    stack = outline(
        "-334,-764 -246,-768 -244,-400 -204,-250 -202,45 -384,45 -384,-92 -374,-98 -374,-236 "
        "-386,-242 -344,-390"
    )
    shade(k, stack + 16, 14)
    chimney(k, stack, 2)
    shade(k, rectangle(-326, -330, -258, -190), 20, 0.8)
    voussoirs(k, HEARTH, 17, 0.3)
    k.poly(HEARTH)
    beams(k, "-390,-240 -198,-246 -388,-90 -200,-90", 11)
    k.lamps.poly(HEARTH, "#e05008", blur=26)
    k.blob(outline("-336,-98 -310,-114 -280,-118 -248,-98"), tone(0.22))


def forge() -> Facade:
    """The smithy, its fire long out."""
    k = Facade(4)
    _dwelling(k)
    _bay(k)
    _stack(k)
    return k
