"""Things left where they stood, and the trees over them. Each is pivoted at its foot.

Those in the field stand deep in fog, so that they never compete with a figure before them.
"""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import along, blur, ribbon, spline, wave
from tools.baker.scenery.fittings import chain, cloth, crow, lantern, slack
from tools.baker.scenery.masonry import arch, stonework
from tools.baker.scenery.plants import Growth, branch, grass, ivy, level, tree, tufts
from tools.baker.scenery.plate import Air, Plate, develop, mirrored, outline, still, tone
from tools.baker.scenery.timber import barrel, beam, beams, fence, wheel

LANE = Air("#0a1620", -460, 10, 0.4, 0.3)
FIELD = Air("#0c1c29", -330, 0, 0.6, 0.1)
FIELD_TREE = Air("#050d15", -400, -80, 0.68, 0.1)


def _sunk(k: Plate, air: Air) -> Sheet:
    return still(k.frame(develop(k, air)))


def field_tree(seed: int) -> Sheet:
    """A great bare tree hung with moss."""
    k = Plate(-560, -860, 560, 30, seed)
    tree(k, 16j, 740, Growth(moss=0.22))
    return _sunk(k, FIELD_TREE)


def old_oak() -> Sheet:
    """The black trunk that closes the road behind him."""
    k = Plate(-160, -960, 960, 90, 15)
    trunk = spline(outline("20,40 52,-140 30,-340 58,-540 24,-740 40,-980"), n=30)
    girth = along([230, 120, 100, 96, 92, 104, 84, 76], np.linspace(0, 1, 151))
    k.poly(ribbon(trunk, girth + 4 * wave(151, 16, 3)))
    for root in ("60,-160 110,-50 180,-8 270,6", "40,-100 90,10 170,50 250,62"):
        k.stroke(outline(root), [64, 40, 18, 2])
    limbs = (
        (3, 56 - 530j, -54, 520, 44),
        (8, 36 - 750j, -14, 700, 32),
        (5, 50 - 380j, -40, 130, 13),
    )
    for seed, z, deg, length, width in limbs:
        k.rng = np.random.default_rng(seed)
        branch(k, z, deg, length, width, Growth(0.3, 0.3, -10))
    k.rng = np.random.default_rng(21)
    branch(k, 60 - 830j, 8, 760, 28, Growth(0.25, 0.4, 8))
    return still(k.frame(k.image()))


def bough(seed: int) -> Sheet:
    """A limb that dips into view from overhead, out of focus. Pivoted where it enters."""
    k = Plate(-260, -10, 900, 620, seed)
    branch(k, -60j, 30, 640, 30, Growth(0.32, 0.45, 4))
    return still(k.frame(blur(k.image(), 1.2)))


def lantern_post() -> Sheet:
    """A street lantern, sixty years out."""
    k = Plate(-50, -500, 140, 40, 3)
    beams(k, "0,40 10,-440", 13)
    beams(k, "-16,-414 112,-424 8,-350 70,-420", 8)
    chain(k, 96 - 422j, 96 - 396j)
    lantern(k, 96 - 398j)
    crow(k, 44 - 424j, -1)
    ivy(k, outline("0,0 4,-90 4,-210"), 16)
    return _sunk(k, LANE)


def signpost() -> Sheet:
    """Two fingerboards, one hanging by a nail."""
    k = Plate(-110, -340, 130, 40, 5)
    beam(k, 40j, -10 - 290j, 12)
    board = outline("-16,-13 84,-14 104,0 84,13 -14,14 -8,4 -18,0")
    for z, deg in ((-8 - 256j, -5), (-6 - 208j, 128)):
        with k.at(z, 1, deg):
            k.poly(board, tone(0.08))
            for x in range(8, 80, 9):
                k.stroke(k.jitter(x + outline("0,-6 1,0 0,6"), 1.3), 1.6, tone(0.5))
    return _sunk(k, LANE)


def lane_fence() -> Sheet:
    """Four metres of fallen-in fence."""
    k = Plate(-300, -140, 300, 40, 12)
    fence(k, level, -260, 280, 96)
    grass(k, level, k.rng.uniform(-260, 260, 70), 56)
    return _sunk(k, LANE)


def shrine() -> Sheet:
    """A wayside niche, its saint gone."""
    k = Plate(-90, -320, 90, 40, 6)
    stonework(k, mirrored(outline("52,40 48,-34 34,-42 32,-130 46,-142 46,-236 0,-278")), 18, 0.22)
    k.poly(arch(-152j, 52, 88), None)
    k.stroke(outline("-66,-222 -30,-254 0,-290 0,-290 30,-254 66,-222"), 13)
    for x, h in ((-12, 16), (2, 26), (13, 10)):
        k.box(x, -151 - h, 6, h)
    ivy(k, outline("40,10 30,-90 42,-200"), 22)
    return _sunk(k, LANE)


def cart() -> Sheet:
    """A loaded cart, down on its shafts."""
    k = Plate(-190, -240, 260, 30, 2)
    with k.at(-72j, 1, 13):
        beams(k, "-140,-8 250,0 -146,-70 104,-62 -142,-40 100,-34", 8)
        for x in range(-134, 100, 32):
            beam(k, x - 4j, x - 4 - 1j * k.rng.uniform(68, 90), 6)
        barrel(k, -80 - 10j, 70, 100)
        k.blob(outline("-36,-10 -34,-74 -6,-100 -12,-116 10,-114 6,-98 40,-66 50,-10"))
    wheel(k, -24 - 58j, 60, 12)
    return _sunk(k, FIELD)


def graves() -> Sheet:
    """Headstones, leaning every way. None is newer than the night they stopped."""
    k = Plate(-320, -210, 320, 30, 21)
    for i, x in enumerate(np.linspace(-260, 260, 8)):
        with k.at(x + k.rng.normal(0, 12) + 14j, k.rng.uniform(0.8, 1.2), k.rng.normal(0, 8)):
            if i % 3 == 1:
                k.poly(mirrored(outline("20,20 18,-24 8,-30 6,-98 32,-96 32,-112 6,-110 8,-140")))
                k.ring(-104j, 19, 5)
            else:
                k.poly(arch(20j, 44, 104, pointed=bool(i % 2)))
                for y in (-56, -46, -36):
                    k.box(-11, y, k.rng.uniform(14, 22), 2, tone(0.4))
    grass(k, level, tufts(k, 20, 7, 8) * 0.85, 44)
    return _sunk(k, FIELD)


def washing_line() -> Sheet:
    """Washing nobody took in."""
    k = Plate(-290, -310, 290, 30, 4)
    beams(k, "-240,30 -256,-280 240,30 262,-264 -280,-262 -228,-266 236,-252 284,-244", 7)
    line = slack(-254 - 264j, 260 - 248j, 40)
    k.stroke(line, 1.8, n=1)
    for start, end, drop in ((3, 10, 130), (21, 24, 56), (26, 35, 110)):
        cloth(k, line[start], line[end], drop, tone(0.62))
    shirt = outline("8,2 20,-2 38,34 29,38 20,20 24,76 12,68 4,78")
    k.poly(line[15] + k.jitter(mirrored(shirt), 1.5), tone(0.5))
    return _sunk(k, FIELD)


def scarecrow() -> Sheet:
    """A scarecrow that the crows perch on."""
    k = Plate(-130, -330, 130, 30, 8)
    with k.at(20j, 1, 7):
        beams(k, "0,0 0,-270 -104,-226 100,-234", 7)
        for left, right, drop in ((-86, -24, 44), (-30, 30, 130), (24, 80, 52)):
            cloth(k, left - 234j, right - 236j, drop, tone(0))
        k.disc(6 - 258j, 17)
        k.poly(outline("-30,-272 -10,-276 -4,-304 22,-316 16,-298 24,-268 44,-254 4,-262"))
        crow(k, -80 - 232j)
    return _sunk(k, FIELD)


def gibbet() -> Sheet:
    """An iron cage, empty, with its door open."""
    k = Plate(-60, -520, 230, 30, 9)
    beams(k, "0,30 8,-470 -26,-446 190,-456", 13)
    beams(k, "6,-366 90,-450", 9)
    chain(k, 160 - 452j, 160 - 404j)
    for w in (64, 42, 16):
        k.stroke(arch(160 - 270j, w, 136, pointed=False), 3, n=1)
    for y in (-370, -322, -272):
        k.box(127, y, 66, 4)
    k.stroke(outline("192,-368 220,-356 220,-262 192,-272"), 3, n=1)
    for x, facing in ((60, 1), (112, 1), (178, -1)):
        crow(k, x - 458j, facing)
    return _sunk(k, FIELD)
