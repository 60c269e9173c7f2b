"""What came of the baker's torn pages."""

import numpy as np

from tools.baker.keepsakes import block as b
from tools.baker.keepsakes import marks, wares
from tools.baker.keepsakes.block import Block, oval, slab, traced, turned

CINDER, SAPWOOD = "#45403c", "#c4b99e"
HEART = "~0,-12! 11,0 12,9 5,12 0,6! -5,12 -12,9 -11,0"


def _handprint(k: Block) -> None:
    k.patch("~-15,8 -14,-10 0,-19 13,-11 16,8 0,13", "#ffffff")
    for finger in ("-13,14 -22,30", "-5,18 -8,39", "4,18 6,42", "12,15 19,36", "17,-4 33,8"):
        k.stroke(traced(finger), [7, 7], "#ffffff", blur=1.2)
        k.disc(traced(finger)[-1], 3.7, "#ffffff", blur=0.9)
    k.freckle(oval(2, 8, 36, 42), 160, 1, b.WHITE)
    k.freckle(oval(2, 8, 36, 42), 260, 1.1, b.LEATHER)
    k.cuts("-10,2 0,0 10,5 | 6,-14 4,-6 9,1", 1.6, b.WOOD)


def stool_and_stubs(k: Block) -> None:
    with k.at(-42):
        k.solid("-9,170 9,170 12,34 -6,34", b.LEATHER)
        k.rod("-72,70 72,70", 8, b.WOOD)
        for flip in (False, True):
            with k.at(0, flip=flip):
                k.solid("44,170 68,170 96,0 76,0", b.WOOD)
        k.solid(oval(0, 186, 104, 54), b.WOOD)
        k.plain(oval(0, 203, 104, 52), b.LEATHER, 7)
        for flip in (False, True):
            with k.at(0, flip=flip), k.at(-44, 192, 1.05, 10):
                _handprint(k)
    with k.at(70):
        k.solid(turned("~38,0 42,6! 68,16 80,30"), b.PAPER)
        k.plain(oval(0, 31, 81, 18), b.PAPER)
        k.line(oval(0, 31, 73, 14), 3, b.BLUE)
        for x, y, tall in ((-14, 34, 62), (24, 33, 44), (-46, 27, 32), (52, 26, 22), (2, 21, 20)):
            with k.at(x, y):
                k.plain(oval(0, 1, 19, 5), marks.TALLOW)
                k.solid(f"-12,0 12,0 12,{tall - 4} -12,{tall}", marks.TALLOW)
                with k.at(0, tall):
                    k.plain("~-13,1! 0,2 13,-3! 13,-12 7,-8 0,-7 -6,-19 -12,-16", b.WHITE)
                    k.rod("~0,1 0,7 4,12", 1, b.SOOT)


def _log(k: Block, x: float, y: float, radius: float) -> None:
    around = oval(0, 0, radius, radius)[::3]
    end = complex(x, y) + around * k.rng.uniform(0.95, 1.03, len(around))
    k.plain(end, b.RUST, 6)
    k.plain(complex(x, y) + (end - complex(x, y)) * 0.84, b.PINE)
    for share in (0.2, 0.42, 0.64):
        k.line(oval(x + 1, y - 1, radius * share, radius * share), 1.3, b.WOOD)
    crack = around[k.rng.integers(len(around))] * 0.84
    k.stroke(complex(x, y) + crack * np.array([0, 1]), [0.4, 4], b.SOOT)


def _plait(k: Block) -> None:
    """A whole plaited loaf 250 long, about its middle."""
    crust = "~-128,0 -108,25 -50,39 30,40 100,27 128,0 100,-27 30,-40 -50,-39 -108,-25"
    k.solid(crust, b.SOOT)
    strand = "~-40,-2 -22,12 4,17 30,12 38,-2 26,-15 0,-16 -24,-13"
    for index, x in enumerate(range(108, -112, -18)):
        side, girth = (-1) ** index, 0.98 - 0.36 * (x / 108) ** 2
        with k.at(x, 17 * side * girth, girth, 30 * side):
            k.solid(strand, CINDER)
            k.cuts("-26,3 0,9 26,6", 4, b.CLAY)
            k.freckle(strand, 26, 1.5, b.WATER)


def _split_log(k: Block, y: float, half: float) -> None:
    """A log 50 thick that lies lengthways, with its pale split face outward."""
    with k.at(0, y):
        k.plain(f"{-half},0 {half},0 {half + 3},48 40,52 -50,48 {2 - half},51", b.RUST, 8)
        k.plain(f"{-half},4 {half},5 {half + 2},40 50,44 -30,39 {1 - half},43", SAPWOOD, 5)
        k.cuts(f"{8 - half},14 -20,18 40,13 | 0,30 70,33 {half - 6},28 | {6 - half},33 -50,30", 2)


def burnt_plait(k: Block) -> None:
    for x in (-68, 0, 68):
        _log(k, x, 207, 34)
    _split_log(k, 124, 142)
    _split_log(k, 72, 149)
    for x in (-114, -38, 38, 114):
        _log(k, x, 37, 37)
    left, right = "-39,60 -44,22 -39,6 -44,-12 -40,-60", "44,-60 39,-14 44,4 39,20 44,60"
    parts = (
        (f"-160,60 {left} -160,-60", -22, 108, 3),
        (f"{left} {right}", 0, 112, 0),
        (f"160,-60 {right} 160,60", 22, 108, -3),
    )
    for part, x, y, deg in parts:
        with k.at(x, y, 0.94, deg), k.inside(part):
            _plait(k)


def _tally(k: Block, x: float, y: float, count: int) -> None:
    for stroke in range(min(count, 4)):
        k.line(f"{x + 6 * stroke},{y - 9} {x + 6 * stroke + 1},{y + 9}", 2.2, b.WHITE)
    if count == 5:
        k.line(f"{x - 4},{y - 6} {x + 23},{y + 6}", 2.2, b.WHITE)


def gossip_slate(k: Block) -> None:
    with k.at(-28):
        k.rod("~-40,222 0,254 40,222", 2.5, b.LINEN)
        wares.slate(k, 224, 230)
        k.freckle(slab(-100, 12, 100, 218), 260, 1, b.STEEL)
        k.line("~-88,182! -86,198 -64,208 -42,198 -40,182! -88,182", 2.6, b.WHITE)
        for x in (-76, -66, -56):
            k.line(f"{x},190 {x + 5},200", 2, b.WHITE)
        for x, count in ((-22, 5), (16, 5), (54, 3)):
            _tally(k, x, 194, count)
        k.line("~-92,170 0,168 92,171", 1.6, b.LINEN)
        for y in (142, 106, 70, 34):
            for x in (-90, 26):
                with k.at(x, y - 2, 1.7):
                    k.writing(0, 0, 42, colour=b.WHITE)
            with k.at(0, y, 1.1, k.rng.uniform(-12, 12)):
                k.poly(traced(HEART), b.WHITE)
        k.line("22,64 92,78", 3, b.WHITE)
    k.rod("~80,216 108,190 116,130 128,84", 1.6, b.LINEN)
    with k.at(128, 84, deg=10):
        k.solid("-8,6 8,6 8,-46 0,-58 -8,-50", b.WHITE)
        k.rod("-8,-4 8,-4", 2, b.LINEN)


DRAWINGS = {"awake": stool_and_stubs, "woodpile": burnt_plait, "queue": gossip_slate}
