"""What came of the well keeper's pages, and the things elsewhere that nearly answer them."""

import numpy as np

from tools.baker.ink import turn
from tools.baker.keepsakes import block as b
from tools.baker.keepsakes import wares
from tools.baker.keepsakes.block import Block, oval, slab, traced, turned


def _rope(k: Block, course: b.Outline, colour: str) -> None:
    points = traced(course, closed=False)
    k.rod(points, 11, colour)
    run = np.r_[0, np.cumsum(np.abs(np.diff(points)))]
    twists = np.interp(np.arange(0, run[-1], 9), run, points)
    for z, lay in zip(twists, np.gradient(twists) * (0.35 + 0.55j), strict=True):
        k.line(np.array([z - lay, z + lay]), 1.8)


def knotted_rope(k: Block) -> None:
    k.rod("-40,60 -40,160 -108,160 -108,214", 12, b.IRON)
    k.solid(slab(-121, 186, -95, 254), b.WOOD)
    for y in range(30, 106, 15):
        _rope(k, oval(-40, y, 96 - y / 6, 22, 90, 450), b.CLAY)
    k.rod("-40,100 -40,150", 12, b.IRON)
    _rope(k, "~36,104 70,100 88,70", b.CLAY)
    _rope(k, "~88,70 92,28 116,9 140,28 134,76 140,116", b.WHITE)
    for x, y in ((-96, 28), (-22, 40), (-76, 68), (8, 88), (87, 72)):
        k.plain(oval(x, y, 13, 12), b.PINE)
        k.cuts(f"{x - 8},{y - 7} {x + 2},{y + 10} | {x - 1},{y - 10} {x + 9},{y + 7}")


def bobbin_winder(k: Block) -> None:
    hub = -52 + 138j
    k.solid("-86,16 -18,16 -46,138 -58,138", b.WOOD)
    for z in 74 * turn(np.arange(0, 360, 45)):
        k.rod(np.array([hub, hub + z]), 4, b.PINE)
    k.rod(oval(-52, 138, 78, 78), 11, b.PINE)
    k.rod("-52,138 -14,106", 7, b.IRON)
    k.plain(oval(-52, 138, 11, 11), b.IRON)
    k.plain("~-16,115! 2,110 22,116! 22,96! 2,102 -16,97!", b.WHITE)
    k.line("-16,214 106,150", 1.4, b.SKY)
    k.rod("108,16 108,180", 5, b.WOOD)
    k.solid(slab(91, 106, 125, 160), b.SKY)
    for y in (98, 158):
        k.plain(slab(82, y, 134, y + 9), b.PINE)
    k.cuts("91,118 125,122 | 91,130 125,134 | 91,142 125,146", 2)
    k.solid(slab(-130, 0, 140, 18), b.WOOD)
    wares.note(k, 58, 10, 66, 3, 6)


def jar_of_wishes(k: Block) -> None:
    with k.at(-48):
        jar = turned("~66,0 80,20 80,150 56,184 54,204")
        k.plain(jar, b.GLASS)
        for row in range(7):
            for x in range(-60 + 10 * (row % 2), 64, 21):
                shade = b.MOSS if k.rng.random() < 0.3 else b.VERDIGRIS
                wares.coin(k, x, 18 + 18 * row + k.rng.uniform(-4, 4), shade)
        for x, y, deg in ((-28, 40, 16), (30, 76, -18), (-22, 120, -8)):
            wares.note(k, x, y, 46, 1, deg)
        k.cuts("-68,110 -66,150 -48,178", 7, b.WHITE)
        k.solid(slab(-62, 198, 62, 220), b.WOOD)
    k.solid("~40,2! 46,22 84,26 122,16! 146,30! 148,0! 122,6!", b.CLAY)
    k.cuts("60,12 90,14 118,11")
    k.rod("~122,4 120,26 106,44 122,50 122,24", 2, b.LINEN)


def box_of_tolls(k: Block) -> None:
    k.solid("-108,90 108,90 118,206 -118,206", b.WOOD)
    k.plain("-94,100 94,100 102,192 -102,192", b.LEATHER)
    for x, y, deg in ((-62, 122, 16), (2, 140, -4), (66, 120, -18)):
        wares.note(k, x, y, 50, 2, deg)
    for y, half in ((122, 44), (106, 78), (90, 100)):
        for x in range(-half, half + 1, 22):
            wares.coin(k, x, y + k.rng.uniform(-4, 4), b.WHITE)
    k.solid(slab(-120, 0, 120, 84), b.WOOD)
    for x in (-88, 72):
        k.plain(slab(x, 0, x + 16, 84), b.IRON)
    k.plain(slab(-15, 42, 15, 78), b.IRON)
    k.cuts("0,70 0,50 | -64,28 0,24 64,30", 4)
    wares.glint(k, -84, 112)
    wares.glint(k, 34, 122, 1.2)


def clogs_and_cups(k: Block) -> None:
    clog = "~-62,0! -68,30 -60,56! -30,46 -4,66! 30,52 56,46 78,58! 66,20 36,2 -20,8! -24,0!"
    for x, y, colour in ((-76, 0, b.MOSS), (70, 0, b.PINE)):
        with k.at(x, y):
            k.solid(clog, colour)
            k.plain("~-60,56! -32,40 -4,66! -32,64", b.SOOT)
            k.cuts("6,58 10,38 4,22 | 18,52 22,36 17,22")
            if colour == b.MOSS:
                k.freckle(clog, 70, 4.5, b.VERDIGRIS)
    for x in (-146, 146):
        k.rod(f"{x},4 {x},96", 6, b.WOOD)
    k.solid(slab(-150, 90, 150, 104), b.WOOD)
    with k.at(-62, 105, 1.35, flip=True):
        wares.cup(k, b.BLUE)
        k.patch("~-22,44 -18,20 2,12 16,28 8,43", b.CLAY)
    with k.at(56, 105, 1.35):
        wares.cup(k, b.BLUE)
        for x, y in ((-30, 90), (-14, 100), (2, 88), (14, 102), (32, 86)):
            k.rod(f"{x / 2},52 {x},{y}", 1.8, b.PAPER)


def boots_and_coal(k: Block) -> None:
    with k.at(70):
        k.rod(oval(0, 124, 62, 76, 0, 180), 4, b.STEEL)
        wares.pail(k, b.STEEL, b.SOOT)
        for x, y in ((-12, 150), (18, 148), (-36, 132), (-4, 128), (34, 132), (-2, 14), (52, 14)):
            with k.at(x, y):
                k.plain("-18,-8 -4,-14 16,-9 19,6 2,17 -14,11", b.SOOT)
                k.cuts("-11,7 2,11 6,-2", 3, b.STEEL)
    with k.at(-56, 0, 1.1):
        wares.boot(k, b.HIDE)
    with k.at(-92, 2, 1.1, 8):
        wares.boot(k, b.CLAY, worn=True)
        k.freckle("~-10,30 20,54 64,28 60,16", 50, 4, b.SOOT)


def veiled_bucket(k: Block) -> None:
    with k.at(0, 0, 1.5):
        wares.pail(k, b.WOOD, b.SKY)
        k.patch("~8,113! 14,119 22,121! 18,127 26,132 34,127 30,121! 38,120 44,117!", b.SLATE)
    k.solid("~-122,60! -112,150 -98,202 -40,216 24,212! 6,190 -6,150 -30,66! -72,84", b.BLUE)
    k.cuts("-64,200 -88,150 -98,86 | -30,198 -52,150 -56,96 | -6,200 -24,160")
    k.line("~-117,80 -72,102 -26,86", 4, b.LINEN)
    for z in traced("~-120,60 -74,82 -32,66", closed=False):
        k.rod(np.array([z, z - 2 - 18j]), 1.6, b.LINEN)


def shaving_glass(k: Block) -> None:
    k.solid(turned("~64,0 58,14 16,26 9,44 16,56 8,72"), b.WOOD)
    k.rod(oval(0, 160, 94, 92, 180, 360), 7, b.WOOD)
    k.solid(oval(0, 160, 80, 80), b.PINE)
    k.plain(oval(0, 160, 67, 67), b.GLASS)
    with k.inside(oval(0, 160, 66, 66)):
        for rafter in ("-70,110 80,150", "10,80 30,240", "52,80 60,240"):
            k.rod(rafter, 9, b.CLAY)
    for x in (-92, 92):
        k.plain(oval(x, 160, 9, 9), b.IRON)
    k.solid("~-104,108! -90,180 -60,232 0,248 52,226! 12,200 -16,160 -32,116! -66,134", b.WHITE)
    k.cuts("-40,226 -68,184 -80,136 | -14,228 -38,186 -44,142")
    k.line("~-98,126 -64,150 -28,132", 4, b.SKY)


def six_phials(k: Block) -> None:
    greys = (b.WATER, b.WATER, b.WATER, "#8c989a", "#5d666a", b.SOOT)
    for index, grey in enumerate(greys):
        with k.at(-127 + 35 * index, 12):
            phial = turned("~8,0 14,10 14,112 7,130 7,146 10,150")
            k.plain(slab(-6, 146, 6, 168), b.PINE)
            k.plain(phial, b.GLASS)
            k.plain(turned("~8,0 14,10 14,98"), grey)
            k.cuts("-7,60 -7,92", 3, b.WHITE)
    k.solid(slab(-149, 0, 70, 14), b.WOOD)
    k.solid(slab(-149, 44, 70, 60), b.WOOD)
    with k.at(104, 0, 0.95):
        wares.cup(k, b.PAPER, b.SOOT)
        k.patch("~-20,48! -14,32 -6,38 2,20 10,40 18,47! 0,45", b.IRON)


def nursery_mugs(k: Block) -> None:
    with k.at(-30):
        k.rod("~40,190 92,190 102,140 62,96", 12, b.CLAY)
        k.solid(
            "~-44,0! -70,60 -62,124 -38,166 -44,200 -68,224! 0,216 46,220!"
            " 38,170 62,124 70,60 44,0!",
            b.CLAY,
        )
        k.cuts("-40,168 0,162 38,170 | -60,126 0,118 60,126")
        k.cuts("-58,216 -34,190 -32,140", 9, b.IRON)
    wares.note(k, 96, 30, 80, 5, 10)
    for x, size, colour in ((-112, 0.95, b.PAPER), (-30, 0.85, b.SKY), (46, 0.72, b.PAPER)):
        with k.at(x, 0, size):
            wares.cup(k, colour, b.IRON)
            k.writing(-16, 26, 30)


DRAWINGS = {
    "turns": (knotted_rope, bobbin_winder),
    "wishes": (jar_of_wishes, box_of_tolls),
    "leaning": (clogs_and_cups, boots_and_coal),
    "face": (veiled_bucket, shaving_glass),
    "taste": (six_phials, nursery_mugs),
}
