"""What stands far off and tells him where he is: the castle, the mill, the chapel, the roofs."""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import smooth, spline, warp, wave
from tools.baker.scenery.masonry import arch, crenels, spire
from tools.baker.scenery.plants import pine
from tools.baker.scenery.plate import Air, Plate, develop, mirrored, outline, still, tone
from tools.baker.scenery.timber import beam

# Each is (x, width, height, spire height, grey), from the back row to the front.
CASTLE_TOWERS = (
    (-60, 12, 140, 70, 0.12),
    (46, 12, 160, 84, 0.12),
    (94, 13, 110, 62, 0.12),
    (-108, 11, 90, 50, 0.12),
    (-132, 20, 92, 0, 0.02),
    (-84, 22, 132, 0, 0.02),
    (-36, 16, 160, 96, 0.02),
    (4, 26, 196, 134, 0.02),
    (27, 9, 176, 66, 0.02),
    (66, 18, 136, 88, 0.02),
    (120, 26, 104, 0, 0.02),
    (-176, 13, 44, 50, 0.02),
    (-56, 22, 72, 52, 0),
    (38, 24, 78, 0, 0),
)
MIDDLE_DISTANCE = Air("#07131d", -290, -60, 0.8, 0.14, melts_px=130)
LANDMARK_SCALE = 0.74


def _gaunt_tower(k: Plate, w: float, h: float, spire_h: float, value: float) -> None:
    """A shaft under a needle, with a thorn of stone at each eave."""
    shaft = outline(".7,0 .5,-.5 .46,-.9 .72,-.96 .72,-1")
    k.poly(mirrored(shaft.real * w + 1j * shaft.imag * h), tone(value))
    needle = outline(".7,0 .34,-.24 .14,-.6 .02,-1")
    k.poly(mirrored(needle.real * w + 1j * needle.imag * spire_h) - 1j * (h - 1), tone(value))
    for side in (-1, 1):
        thorn = outline(".4,.3 .8,.3 .82,-1.1")
        k.poly((thorn.real * side + 1j * thorn.imag) * w - 1j * h, tone(value))
    k.poly(arch(-1j * (h - 1.9 * w), w * 0.17, w * 0.9), None)


def _broken_tower(k: Plate, w: float, h: float, value: float) -> None:
    """A shell whose top has fallen in, with the sky in its window."""
    stump = outline("-.62,.5 -.66,-.9 -.4,-.6 -.3,-.1 -.05,-.25 .1,.3 .35,.15 .55,-.3 .6,.6")
    top = k.jitter(stump, 0.05) * w - 1j * h
    k.poly(np.r_[-0.6 * w, top, 0.6 * w], tone(value))
    k.poly(arch(-1j * (h - 1.5 * w), w * 0.24, w * 0.8), None)


def castle_towers(k: Plate, foot_px: float) -> None:
    """The castle's skyline, splayed like the fingers of a hand."""
    rng = np.random.default_rng(5)
    for x, w, h, spire_h, value in CASTLE_TOWERS:
        with k.at(complex(x, foot_px), 1, x / 40 + rng.normal(0, 1.2)):
            if spire_h:
                _gaunt_tower(k, w, h, spire_h, value)
            else:
                _broken_tower(k, w, h, value)


def castle() -> Sheet:
    """The castle on its crag, pivoted at the foot of its wall."""
    k = Plate(-520, -320, 620, 270, 5)
    crag = spline(outline("-520,280 -340,190 -262,150 -214,76 -186,30 -100,12 120,12"), n=24)
    crag = np.r_[crag, spline(outline("124,14 166,62 250,104 400,150 620,280"), n=30)]
    crag = crag + 5j * wave(len(crag), 24, 5, 0.9)
    k.poly(crag)
    for z in k.rng.choice(crag[np.abs(crag.real + 20) > 190], 110):
        pine(k, z + 8j, k.rng.uniform(22, 54))
    k.poly(outline("-66,0 -66,-84 -50,-112 44,-112 60,-84 60,0"))
    castle_towers(k, 30)
    for x in range(-16, 20, 12):
        k.poly(arch(x - 56j, 4.5, 19), tone(0.22))
    k.poly(np.r_[crenels(-130, 120, -18, 6), 120 + 50j, -130 + 50j])
    k.box(-180, 4, 60, 70)
    for x in (-162, -146):
        k.poly(arch(x + 44j, 10, 32), None)
    img = develop(k, Air("#0a1722", -90, 260, 0.62, 0.22, melts_px=190))
    facets = smooth(0, 0.3, warp(k.noise(80, 170, 9, 1.45), k.x + k.y * 0.3, k.y))
    img[..., :3] *= 1 - (0.14 * facets * smooth(20, 60, k.y) * smooth(220, 90, k.y))[..., None]
    return still(k.frame(img))


def far_cottage(k: Plate, foot: complex, w: float) -> None:
    """A leaning gable and its wing, with the fog showing through one window."""
    side = k.rng.choice((-1, 1))
    front = mirrored(outline(".45,1.6 .47,-.55 .6,-.5 .25,-.88 0,-1.3"))
    wing = outline("0,1.6 0,-.92 .5,-.85 .85,-.92 1.08,-.4 1,-.4 1,1.6")
    stack = outline(".55,-.8 .56,-1.15 .53,-1.15 .53,-1.2 .7,-1.2 .7,-1.15 .67,-1.15 .67,-.8")
    with k.at(foot, w, k.rng.normal(0, 3)):
        for part in (front, wing, stack):
            k.poly(k.jitter(part.real * side + 1j * part.imag, 0.012))
        for x in (-0.08, 0.01):
            k.box(x, -0.76, 0.065, 0.17, None)


def windmill() -> Sheet:
    """A mill with its sails in rags and one snapped."""
    k = Plate(-170, -400, 170, 14, 4)
    k.c.scale(LANDMARK_SCALE, LANDMARK_SCALE)
    k.poly(
        mirrored(outline("78,20 60,-130 92,-134 92,-142 58,-146 42,-300 52,-302 34,-344 0,-366"))
    )
    for x in range(-90, 91, 15):
        k.stroke([x - 140j, x - 162j], 2)
    k.box(-92, -164, 184, 3)
    k.poly(arch(-216j, 14, 30), None)
    for deg, reach in ((24, 200), (114, 196), (204, 110), (294, 204)):
        with k.at(-6 - 318j, 1, deg):
            beam(k, 0j, complex(reach), 6)
            for x in range(40, reach, 13):
                k.stroke([complex(x, -6), complex(x, k.rng.choice((42, 42, 42, 20)))], 2.2)
            k.stroke([40 + 40j, reach * 0.9 + 40j], 2.2)
            k.poly(k.jitter(outline("40,0 40,40 70,38 62,26 96,22 84,12 108,0"), 4))
    return still(k.frame(develop(k, MIDDLE_DISTANCE)))


def chapel() -> Sheet:
    """A roofless nave under a leaning steeple."""
    k = Plate(-110, -430, 250, 14, 7)
    k.c.scale(LANDMARK_SCALE, LANDMARK_SCALE)
    k.poly(
        outline("0,20 0,-230 90,-226 104,-196 128,-190 140,-160 226,-156 262,-250 304,-150 312,20")
    )
    for x in range(110, 250, 24):
        beam(k, x - 156j, x + 8 - 1j * k.rng.uniform(200, 232), 4)
    beam(k, 80 - 226j, 200 - 220j, 5)
    for x in (90, 150, 210):
        k.poly(arch(x - 76j, 22, 62), None)
    k.disc(264 - 170j, 14, None)
    with k.at(-20 + 20j, 1, -4):
        k.poly(mirrored(outline("58,0 54,-150 44,-170 42,-350 50,-354 50,-362")))
        spire(k, -360j, 108, 200)
        k.poly(arch(-270j, 36, 66), None)
        k.poly(-322j + mirrored(outline("13,30 9,22 7,8 2,4 1,-16")))
    return still(k.frame(develop(k, MIDDLE_DISTANCE)))
