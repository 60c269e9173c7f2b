"""The open ground: bracken, the heath that the wind has combed, and the first roofs beyond it."""

from tools.baker.export import Sheet
from tools.baker.ink import along, smooth, spline, wave
from tools.baker.scenery.landmarks import MIDDLE_DISTANCE, far_cottage
from tools.baker.scenery.plants import Growth, branch, fern, grass, hillside, tree, tufts
from tools.baker.scenery.plate import Air, Plate, develop, outline, still, tone

HEATH = Air("#06101a", -480, -70, 0.62, 0.16, melts_px=36)
BOULDER = outline("-.5,0 -.52,-.35 -.42,-.8 -.2,-1 .22,-.94 .44,-.66 .5,-.25 .46,0")
# Each is (how far up the trunk, heading, length).
THORN_LIMBS = (
    (0.5, -150, 300),
    (0.6, -112, 260),
    (0.75, -128, 330),
    (0.85, -158, 400),
    (0.96, -146, 380),
)


def bracken() -> Sheet:
    """The bank the watchers stand on. It wraps, and its edge stays close to the pivot."""
    k = Plate(0, -90, 2200, 96, 18, wraps=True)
    ground = hillside(k, -4, 4, 700, 1.7)
    grass(k, ground, tufts(k, 90, 9, 14), 24)
    for x in tufts(k, 9, 3, 44):
        size = k.rng.uniform(36, 72)
        for deg, curl in ((-132, -50), (-104, -66), (-76, 66), (-50, 50)):
            fern(k, ground(x) + 4j, size, deg, curl)
    return still(k.frame(develop(k, Air("#3a6476", -90, 70, 0.75, 0.1, melts_px=100))))


def moor() -> Sheet:
    """A long bare hill under a tor."""
    k = Plate(-700, -290, 700, 20, 4)
    brow = spline(outline("-700,20 -480,-64 -240,-104 -20,-170 160,-160 400,-80 700,20"), n=40)
    brow = brow + 1.6j * wave(len(brow), 14, 4)
    k.poly(brow)
    for x, slabs in ((-26, 3), (34, 5), (84, 2)):
        for i in range(slabs):
            slab = BOULDER.real * (74 - i * 9) + 24j * BOULDER.imag
            k.blob(k.jitter(slab, 1.6) + complex(x + k.rng.normal(0, 4), -158 - i * 17))
    return still(k.frame(develop(k, Air("#0c1d2b", -270, -60, 0.78, 0.1, melts_px=130))))


def thorn(seed: int) -> Sheet:
    """A hawthorn that has grown all its life away from the wind."""
    k = Plate(-760, -680, 200, 40, seed)
    trunk = spline(k.jitter(outline("10,40 -4,-70 -44,-170 -70,-260 -150,-340"), 8), n=6)
    k.stroke(trunk, [84, 44, 38, 30, 16], n=2)
    for t, deg, length in THORN_LIMBS:
        branch(k, along(trunk, t), deg, length, 22, Growth(0.05, 0, -235))
    return still(k.frame(develop(k, HEATH)))


def standing_stones() -> Sheet:
    """What is left of a ring older than the castle."""
    k = Plate(-430, -430, 430, 40, 9)
    for x, w, h, deg in (
        (-330, 70, 170, -12),
        (-130, 88, 350, 2),
        (30, 84, 344, -3),
        (220, 76, 250, 11),
        (350, 90, 90, 4),
        (118, 84, 330, -89),
    ):
        with k.at(complex(x, -312 if deg < -45 else 40), 1, deg):
            stone = BOULDER.real * w + 1j * BOULDER.imag * h
            stone = k.jitter(spline(k.jitter(stone, 3), True, 4), 1.3)
            k.poly(stone, tone(0.08))
            with k.inside(stone):
                k.poly(k.jitter(stone, 3) - w * 0.7 - 8j, tone(0.26))
                for z in k.rng.choice(stone, 6):
                    k.stroke(k.jitter(z + outline("0,0 6,30 2,70"), 5), [0, 2.4, 0], n=1)
    return still(k.frame(develop(k, Air("#091723", -400, -20, 0.7, 0.2, 0.25, melts_px=50))))


def tussocks() -> Sheet:
    """Four metres of long grass and heather, laid over by the wind."""
    k = Plate(-400, -120, 330, 24, 5)
    for x in tufts(k, 13, 22, 11) * 0.8 + 30:
        h = k.rng.uniform(30, 110) * smooth(460, 120, abs(x))
        blade = x + 16j + h * k.jitter(outline("0,0 -.14,-.5 -.55,-.86 -1,-.92"), 0.06)
        k.stroke(blade, [3.2, 2, 0.3], n=3)
        if k.rng.random() < 0.12:
            k.stroke(blade[2:], [0, 2, 6, 0])
    return still(k.frame(develop(k, Air("#142c3a", -110, 20, 0.6, 0.1, melts_px=20))))


def first_roofs() -> Sheet:
    """The edge of the village, seen from above its fog."""
    k = Plate(-520, -340, 560, 20, 6)
    for x, w in ((-400, 50), (-210, 66), (-60, 84), (210, 98), (400, 78)):
        far_cottage(k, complex(x, -k.rng.uniform(40, 80)), w)
    tree(k, 80 + 10j, 300, Growth())
    return still(k.frame(develop(k, MIDDLE_DISTANCE)))
