"""The faces of steps in the ground. Each is pivoted on its lip, and is climbed from the left."""

import numpy as np

from tools.baker.crags.rock import block, blocks, crag, root, rough
from tools.baker.export import Sheet, Tag
from tools.baker.ink import BLACK, Array, blur, flat, over, smooth, spline, tint, turn
from tools.baker.scenery.fittings import chain, crow
from tools.baker.scenery.masonry import arch, stonework, voussoirs
from tools.baker.scenery.plants import fern, grass, ivy, level
from tools.baker.scenery.plate import Air, Plate, develop, outline, rectangle, still, tone

SOLID = Air(BLACK, 0, 1, 0, 0.2, 0.3)
WIDE_PX = 600
UNDER_FOOT_PX = 190
GATEWAY_PX = 750, 390


def lip() -> Sheet:
    """A pale, worn kerbstone, scored by hands, that fades into whatever floor it ends."""
    k = Plate(-50, -40, 170, 100, 2)
    for corners, value in (
        ("112,-1 152,0 150,9 114,13", 0.45),
        ("66,-2 109,-1 110,15 69,20", 0.7),
        ("-2,27 26,27 21,47 6,54 -1,46", 0.55),
        ("-9,3 -3,-3 63,-3 65,21 30,25 -2,25 -9,17", 1.0),
    ):
        stone = rough(k, outline(corners), 0.7)
        k.poly(stone, "#0a141c")
        with k.inside(stone):
            k.poly(stone - 0.5 - 2j, np.array([0.52, 0.66, 0.7]) * value)
            k.poly(k.jitter(stone, 1.2) - 3 - 11j, np.array([0.93, 0.98, 0.93]) * value**0.6)
    for x in (7, 15, 23, 31):
        k.stroke(k.jitter(x + outline("1,4 -1,12 0,21"), 0.6), [0.3, 2.4, 0.3], "#3d5c69")
    stones = k.image()
    glow = flat("#cfe8e6", blur(stones[..., 3] * smooth(130, 0, k.x), 11) * 0.42)
    return still(k.frame(over(glow, stones)))


def _plate(high: int, seed: int) -> Plate:
    return Plate(-150, -90, WIDE_PX, high + UNDER_FOOT_PX, seed)


def _shoulder(high: int, seed: int) -> Array:
    """The same step further off, in the fog. It hides where the back lane breaks."""
    k = _plate(high, seed + 1)
    side = k.jitter(np.linspace(-24 + 10j, -70 + 1j * high, 7), 8)
    crag(k, np.r_[outline("150,10 130,-34 50,-46 2,-40"), side, 40 + 1j * high], 60, 0.12)
    grass(k, lambda x: complex(x, -38), k.rng.uniform(0, 120, 30), 34)
    img = develop(k, Air("#0d1c28", -300, high * 1.5, 0.3, 0.15))
    return np.asarray(img * smooth(150, 80, k.x)[..., None])


def _rubble(k: Plate, high: int) -> None:
    """Fallen stones under the foot, which end the lower road's cobbles."""
    for down in np.sort(k.rng.uniform(16, UNDER_FOOT_PX - 40, 16)):
        at = complex(k.rng.uniform(-0.7 * down - 14, 30), high + down)
        ring = turn(np.arange(6) * 60 + k.rng.uniform(0, 60)) * k.rng.uniform(0.8, 1.2, 6)
        size = 14 + down * 0.14
        block(k, at + (ring.real * 1.3 + 0.8j * ring.imag) * size, 0.2)
    for deg, curl in ((-150, -40), (-124, -60), (-100, -50)):
        fern(k, complex(-4, high + 6), 80, deg, curl)


def _sunk(k: Plate, high: int) -> Sheet:
    """Darkens a face away from its edge, and fades it out before the plate ends."""
    img = develop(k, SOLID)
    tint(img, BLACK, 1 - smooth(WIDE_PX + 120, 20, k.x) * smooth(k.bottom + 30, high - 60, k.y))
    img *= (smooth(WIDE_PX, WIDE_PX - 150, k.x) * smooth(k.bottom, k.bottom - 50, k.y))[..., None]
    return Sheet([Tag("still", [k.frame(over(_shoulder(high, k.seed), img))])], dither=False)


def cliff(high: int, seed: int) -> Sheet:
    """Bedded rock, with roots hanging from under the road."""
    k = _plate(high, seed)
    side = k.jitter(np.linspace(-8 + 40j, -14 + 1j * k.bottom, 22), 5)
    with k.inside(np.r_[outline("600,0 -4,0"), side, complex(WIDE_PX, k.bottom)]):
        k.box(-30, 0, 70, k.bottom, tone(0.04))
        for each in blocks(k, 62):
            middle = each.mean()
            if middle.imag > min(middle.real * 0.6 - 70, 105):
                block(k, each, 0.27)
    for x, deg, width in ((60, 110, 9), (170, 140, 16), (250, 60, 12), (380, 120, 13)):
        root(k, complex(x, 20 + x * 0.16), deg, high * k.rng.uniform(0.6, 0.85), width)
    for y in k.rng.uniform(70, high - 60, high // 90):
        root(k, complex(2, y), 170, 70, 3.5)
    _rubble(k, high)
    return _sunk(k, high)


def wall(high: int, seed: int) -> Sheet:
    """A retaining wall of the old road, with long corner stones and a blocked culvert."""
    k = _plate(high, seed)
    top = outline("-3,0 170,0 172,34 250,36 252,70 380,72 384,100 600,104")
    stonework(k, np.r_[top, complex(WIDE_PX, k.bottom), complex(-3, k.bottom)], 34, 0.24)
    culvert = arch(complex(270, high + 40), 150, high * 0.55 + 30, pointed=False)
    voussoirs(k, culvert, 30, 0.34)
    with k.inside(culvert):
        k.poly(culvert)
        for x in range(210, 340, 24):
            k.box(x, 0, 4, k.bottom, tone(0.2))
    for course, y in enumerate(range(0, k.bottom, 50)):
        left = k.rng.uniform(-12, -4)
        block(k, rectangle(left, y + 1, 58 + 44 * (course % 2), y + 49), 0.34)
    ivy(k, np.linspace(150 + 20j, complex(110, high * 0.8), 5), 40)
    root(k, 400 + 80j, 110, high * 0.7, 12)
    _rubble(k, high)
    return _sunk(k, high)


def gateway() -> Sheet:
    """A ruined arch that the road passes, with a deck to stand on between two lips."""
    wide, high = GATEWAY_PX
    back, deck = (Plate(-50, -270, wide + 50, high + 10, seed) for seed in (6, 7))
    top = outline("14,-36 60,-40 64,-150 100,-156 104,-210 168,-204 172,-120 230,-110 236,-70")
    body = np.r_[top, outline("330,-66 336,-36 736,-34 730,400 20,400")]
    stonework(back, body, 30, 0.26)
    for opening in (arch(wide / 2 + 400j, 400, 320, pointed=False), arch(132 - 70j, 30, 90)):
        voussoirs(back, opening, np.ptp(opening.real) * 0.07 + 9, 0.36)
        back.poly(opening, None)
    ivy(back, outline("60,390 80,220 50,80 100,-90"), 40)
    ivy(back, outline("690,390 660,250 700,120"), 34)
    crow(back, 140 - 208j)
    for x in range(0, wide, 75):
        block(deck, rectangle(x - 2, 0, x + 76, deck.rng.uniform(34, 46)), 0.14)
    for x in (34, 110, wide - 110, wide - 34):
        block(deck, x + outline("-20,40 20,40 16,70 0,88 -16,70"), 0.12)
    for x in deck.rng.uniform(140, wide - 140, 7):
        root(deck, complex(x, 36), 90, deck.rng.uniform(30, 70), 3.5)
    chain(deck, 270 + 40j, 480 + 40j, 40)
    grass(deck, level, spline(deck.rng.uniform(150, wide - 150, 9), n=4), 24)
    behind = develop(back, Air("#0a1824", -500, high, 0.4, 0.25, 0.15))
    return still(back.frame(over(behind, develop(deck, SOLID))))
