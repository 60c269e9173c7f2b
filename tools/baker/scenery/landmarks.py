"""What stands far off and tells him where he is: the castle, the mill, the chapel, the roofs."""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import smooth, spline, warp, wave
from tools.baker.scenery.masonry import arch, crenels, far_tower, spire
from tools.baker.scenery.plants import pine
from tools.baker.scenery.plate import Air, Plate, develop, mirrored, outline, still, tone
from tools.baker.scenery.timber import beam

# Each is (x, width, height, spire height, grey), from the back row to the front.
CASTLE_TOWERS = (
    (-60, 14, 150, 42, 0.2),
    (46, 15, 176, 46, 0.2),
    (94, 16, 120, 40, 0.2),
    (-108, 13, 96, 30, 0.2),
    (-132, 22, 92, 48, 0.04),
    (-84, 26, 140, 0, 0.04),
    (-36, 20, 172, 62, 0.04),
    (4, 32, 214, 92, 0.04),
    (27, 11, 190, 38, 0.04),
    (66, 22, 146, 60, 0.04),
    (120, 28, 104, 0, 0.04),
    (-176, 15, 44, 32, 0.04),
    (-56, 24, 72, 34, 0),
    (38, 24, 78, 0, 0),
)
MIDDLE_DISTANCE = Air("#1a384c", -350, -20, 0.8, 0.14, melts_px=130)
LANDMARK_SCALE = 0.74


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
    for x, w, h, spire_h, value in CASTLE_TOWERS:
        far_tower(k, x + 30j, w, h, spire_h, value)
    for x in range(-16, 20, 12):
        k.poly(arch(x - 56j, 4.5, 19), tone(0.5))
    k.poly(np.r_[crenels(-130, 120, -18, 6), 120 + 50j, -130 + 50j])
    k.box(-180, 4, 60, 70)
    for x in (-162, -146):
        k.poly(arch(x + 44j, 10, 32), None)
    img = develop(k, Air("#142d41", -140, 260, 0.7, 0.25, melts_px=200))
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
