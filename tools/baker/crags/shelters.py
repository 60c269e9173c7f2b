"""Shelters from a wind that blows leftward. Each is pivoted under the middle of a 3 m lee."""

import numpy as np

from tools.baker.crags.rock import block, crag, root, rough
from tools.baker.export import Sheet, Tag
from tools.baker.ink import Array, flat, smooth, warp
from tools.baker.scenery.fittings import chain, lantern
from tools.baker.scenery.masonry import arch, shade, stonework, voussoirs
from tools.baker.scenery.plants import fern, grass, ivy, level, umbel
from tools.baker.scenery.plate import Air, Plate, develop, outline, still, tone
from tools.baker.scenery.timber import beams

NEAR = Air("#050b12", -330, 40, 0.3, 0.3, 0.1)


def _plate(seed: int) -> Plate:
    return Plate(-330, -540, 390, 20, seed)


def _lee(k: Plate, hollow: Array) -> None:
    """A pale back wall, so that the prince shows against it, shaded under its roof."""
    with k.inside(hollow):
        k.poly(hollow, tone(0.72), alpha=0.55, atop=True)
        shade(k, outline("-330,-540 390,-540 390,0 240,0 200,-280 -330,-310"), 34, 0.8)


def _calm(k: Plate) -> Sheet:
    """Plants grow tall and straight only in the lee."""
    for x in (-190, -160, -70, 130, 170):
        umbel(k, complex(x, -10), k.rng.uniform(80, 140))
    for deg, curl in ((-126, -50), (-98, -60), (-66, 56)):
        fern(k, 190 - 14j, 100, deg, curl)
    grass(k, level, k.rng.uniform(-260, 360, 120), 60)
    return Sheet([Tag("still", [k.frame(develop(k, NEAR))])], dither=False)


def tor() -> Sheet:
    """A great rock that leans over the road, away from the wind."""
    k = _plate(4)
    hollow = outline("-250,20 -226,-150 -240,-370 260,-370 260,20")
    crag(k, hollow, 90, 0.4)
    _lee(k, hollow)
    under = outline("230,20 214,-130 170,-260 70,-322 -110,-340 -280,-352")
    over = outline("-312,-392 -240,-450 -90,-474 -40,-516 120,-500 250,-410 330,-250 380,20")
    crag(k, np.r_[under, over], 70, 0.15)
    for x in (-250, -170, -130, 20):
        root(k, complex(x, -350), 90, k.rng.uniform(50, 110), 4)
    return _calm(k)


def bothy() -> Sheet:
    """A shepherd's hut with its front fallen away. Its lantern hangs straight down."""
    k = _plate(9)
    walls = outline("-290,20 -284,-300 -236,-304 -230,-362 -170,-368 -164,-416 -60,-424 -54,-462")
    walls = np.r_[walls, outline("30,-500 170,-430 172,-516 240,-520 244,-384 300,-340 376,20")]
    beams(k, "-316,-322 44,-526 -220,-350 -250,-420 -120,-400 -146,-478 -20,-450 -50,-524", 13)
    stonework(k, rough(k, walls, 2), 30, 0.15)
    hollow = arch(20j, 450, 380, pointed=False)
    voussoirs(k, hollow, 36, 0.24)
    stonework(k, hollow, 24, 0.45)
    _lee(k, hollow)
    beams(k, "10,-520 170,-432 244,-392 346,-322", 16)
    ivy(k, outline("340,10 310,-200 250,-350 210,-480"), 44)
    ivy(k, outline("-262,10 -270,-180 -230,-330"), 30)
    chain(k, -110 - 330j, -110 - 290j, link=5)
    lantern(k, -110 - 292j)
    return _calm(k)


def dolmen() -> Sheet:
    """A capstone on its uprights, with a slab behind."""
    k = _plate(15)
    hollow = outline("-250,20 -240,-350 250,-350 250,20")
    crag(k, hollow, 150, 0.4)
    _lee(k, hollow)
    crag(k, outline("-296,20 -284,-200 -270,-350 -214,-350 -222,-160 -214,20"), 90, 0.15)
    crag(k, outline("214,20 226,-170 196,-340 300,-330 350,-160 376,20"), 100, 0.15)
    cap = outline("-320,-350 -300,-430 -150,-478 90,-462 290,-400 336,-326 120,-316 -120,-338")
    crag(k, cap, 96, 0.17)
    block(k, outline("290,20 300,-60 350,-76 386,-30 386,20"), 0.14)
    return _calm(k)


def gust() -> Sheet:
    """A torn rag of fog with combed strands, at 75 pixels to the metre."""
    k = Plate(-220, -50, 220, 50, 3)
    curled = k.y + 50 + 7 * k.noise(260, 120, 1, 2.6)
    strands = warp(k.noise(420, 9, 2, 1.5), k.x + 220, curled)
    body = smooth(1, 0.1, np.hypot(k.x / 220, k.y / 50))
    return still(k.frame(flat("#d5ece8", body * (0.2 + 0.55 * smooth(-0.6, 1.8, strands)))))


def mist() -> Sheet:
    """A still bank of fog to put behind a figure on a high ledge, at 50 pixels to the metre."""
    k = Plate(-170, -80, 170, 80, 5)
    body = smooth(1, 0.15, np.hypot(k.x / 170, k.y / 80))
    return still(k.frame(flat("#9cc4c9", body * (0.72 + 0.1 * k.noise(160, 24, 1, 1.8)))))
