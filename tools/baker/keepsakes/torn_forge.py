"""What came of the smith's torn pages."""

from tools.baker.ink import BLACK
from tools.baker.keepsakes import block as b
from tools.baker.keepsakes import marks
from tools.baker.keepsakes.block import Block, oval, slab, traced, turned


def _bandage(k: Block, strip: str) -> None:
    points = traced(strip)
    k.plain(points, b.WHITE, 6)
    with k.inside(points):
        for weft in range(10, 250, 7):
            k.line(f"-40,{weft} 40,{weft + 2}", 0.7, b.LINEN)
        for _ in range(13):
            x, y = k.rng.uniform(-17, 17), k.rng.uniform(20, 224)
            with k.at(x, y, k.rng.uniform(0.5, 1.15), k.rng.uniform(0, 360)):
                k.disc(0j, 7, b.RUST, alpha=0.6, blur=2.5)
                k.plain("-4,-2 1,-4 5,1 -1,4", b.SLATE, 1.5)
    k.freckle(points, 50, 1.8, b.SOOT)


def grease_and_bandages(k: Block) -> None:
    k.solid(slab(130, 0, 143, 252), b.WOOD)
    k.solid("104,0 152,0 148,14 110,14", b.WOOD)
    for x in (14, 82):
        k.plain(f"{x - 16},236 {x + 26},236 {x + 29},160 {x + 12},166 {x - 12},158", b.LINEN)
    k.rod("-24,236 136,236", 8, b.WOOD)
    with k.at(12):
        _bandage(
            k, "~-21,244! 0,248 21,244! 17,180 23,110 18,40 26,4! -14,2! -23,44 -18,112 -24,180"
        )
        k.cuts("-8,240 -12,200 -8,150 | 10,130 12,90 6,40", 2.4)
    with k.at(80):
        _bandage(k, "~-21,244! 0,248 21,244! 22,180 16,110 22,40! -20,30! -24,110 -18,180")
        k.cuts("6,240 10,196 4,140 | -12,130 -14,96 -10,60", 2.4)
        k.solid(oval(-4, 29, 29, 29), b.WHITE)
        k.line(marks.spiral(-4, 29, 26, 3.4), 2.2)
    with k.at(-84):
        with k.at(4, 84, 1.08, deg=16):
            k.solid("~0,30! -17,62 -19,108 4,156! 19,112 16,60", b.WHITE)
            k.cuts("0,60 -16,82 | 0,90 -16,114 | 1,72 17,94 | 2,106 14,128", 2)
            k.rod("~0,0 0,70 3,140", 1.4, b.PAPER)
        k.solid(turned("~40,0 62,34 63,72 50,102"), b.CLAY)
        k.line("~-62,44 0,34 62,44", 7, b.BLUE)
        k.solid(oval(0, 106, 59, 15), b.STONEWARE)
        grease = "~-49,108 -26,122 -2,128 24,120 49,108 32,98 28,76 19,76 14,94 -16,94 -24,62"
        k.solid(f"{grease} -35,64 -36,96", marks.TALLOW)
        k.cuts("-28,110 -6,106 18,112", 3)


def _big_sleeve(k: Block) -> None:
    sleeve = "~-46,230! -96,224 -136,180 -150,120 -138,66! -78,62! -66,120 -52,160!"
    k.solid(sleeve, b.BLUE)
    with k.inside(sleeve):
        k.plain("~-66,230! -104,170 -110,120 -104,60! -88,60! -84,120 -80,170", b.SKY)
        k.plain("~-80,230! -124,176 -134,120 -126,60! -109,60! -114,120 -107,172", b.STONEWARE)
        for seam in ("~-70,222 -80,170 -84,120 -88,70", "~-76,222 -105,170 -112,120 -107,70"):
            marks.stitches(k, seam, b.WHITE)
        marks.stitches(k, "~-94,214 -124,176 -134,120 -127,70", b.WHITE)
    cuff = "-143,78 -74,74 -74,50 -84,42 -92,50 -103,38 -113,48 -126,40 -132,50 -142,46"
    k.plain(cuff, b.LINEN, 5)
    with k.inside(cuff):
        k.patch("~-150,62 -128,70 -110,62 -90,68 -66,60 -70,30 -150,30", b.RUST)
        k.patch("~-150,52 -128,58 -110,53 -90,57 -66,50 -70,30 -150,30", b.SOOT)


def lopsided_coat(k: Block) -> None:
    with k.at(24):
        k.solid("-44,0 44,0 32,11 -32,11", b.WOOD)
        k.rod("0,10 0,246", 9, b.WOOD)
        k.solid(oval(0, 250, 10, 9), b.WOOD)
        k.solid("~44,228! 72,214 90,160 98,80! 72,76! 64,140 50,170!", b.BLUE)
        k.plain("70,90 99,94 101,72 72,68", b.LINEN)
        with k.at(-2):
            _big_sleeve(k)
        body = "~-20,238! -58,224! -56,170 -52,124 -68,36! -6,30! 0,60! 6,30! 68,36! 52,124 56,170"
        k.solid(f"{body} 58,224! 20,238!", b.BLUE)
        k.plain("-20,238 20,238 0,176", b.SOOT)
        for flip in (False, True):
            with k.at(0, flip=flip):
                k.plain("18,242 34,230 29,216 41,210 0,162 12,210", b.SKY)
        k.cuts("0,164 1,110 0,60 | 34,120 40,80 44,42", 2.6)
        for y in (150, 128, 106):
            k.plain(oval(9, y, 5, 5), b.STEEL)
        k.plain("-53,128 -11,128 -12,84 -57,86", b.BLUE, 4)
        k.patch("-55,86 -49,97 -43,91 -35,100 -28,92 -20,98 -13,85 -24,80 -46,81", BLACK)
        with k.at(-36, 52, deg=-8):
            k.rod("0,0 0,38", 8, b.PINE)
            k.solid(slab(-5, 74, 5, 112), b.PINE)
            k.solid("-30,-13 10,-13 36,-3 36,3 10,12 -30,12", b.STEEL)
            k.cuts("-18,-12 -18,11 | 10,-12 10,11", 2.4)
        k.rod("-53,127 -11,127", 3, b.SKY)


def _blank(k: Block, x: float, y: float, deg: float) -> None:
    """A key 100 long with no wards in its bit, from the middle of its bow."""
    with k.at(x, y, deg=deg):
        k.plain(slab(0, 70, 21, 91), b.STEEL)
        k.rod("0,14 0,98", 5, b.STEEL)
        k.rod(oval(0, 0, 13, 13), 4, b.STEEL)
        k.rod("-4,22 4,22", 3, b.STEEL)


def _key_print(k: Block, bit: str) -> None:
    """The hollow that a key has left in wax, 110 long, lit on its far wall."""
    for x, y, grown, colour in ((1.4, -1.6, 0, "#ffffff"), (0, 0, 0, b.SOOT), (1, -1, -2, b.HIDE)):
        with k.at(x, y):
            k.line(oval(-38, 0, 12, 12), 6 + grown, colour)
            k.line("-24,0 52,0", 7 + grown, colour)
            k.line(bit, 6 + grown, colour)


def wax_and_blanks(k: Block) -> None:
    cake = "~-148,14 -151,100 -146,190 -122,208 -40,210 -16,192 -12,100 -16,14 -34,0 -130,0"
    k.plain(cake, marks.TALLOW, 16)
    bits = (
        "22,0 22,-20 22,0 33,0 33,-12 33,0 44,0 44,-20",
        "24,-19 34,-19 34,0 34,-19 46,-19 46,-11",
        "22,0 22,-12 22,0 33,0 33,-20 33,0 44,0 44,-14",
        "24,0 24,-19 31,-19 24,-19 24,0 46,0 46,-19 41,-19",
    )
    for row, bit in enumerate(bits):
        with k.at(-82, 178 - 46 * row, deg=(5, -4, 7, -2)[row], flip=row % 2 == 1):
            _key_print(k, bit)
    for flip in (False, True):
        with k.at(84, flip=flip):
            k.rod("~-26,30 -20,100 0,166 17,190 14,212 5,226 5,238", 9, b.IRON)
    with k.at(84, 230, deg=8):
        with k.at(0, flip=True):
            _blank(k, 50, 0, 90)
        k.rod("-2,-12 0,8", 10, b.IRON)
    k.plain(oval(84, 166, 8, 8), b.STEEL)
    for x, y, deg in ((20, 130, 190), (47, 104, 182), (112, 104, 177), (134, 132, 166)):
        _blank(k, x, y, deg)
    k.solid(slab(0, 0, 150, 58), b.WOOD)
    for x in (0, 136):
        k.plain(slab(x, 0, x + 14, 58), b.IRON)
    _blank(k, 28, 16, -84)


DRAWINGS = {"elbows": grease_and_bandages, "one_arm": lopsided_coat, "teeth": wax_and_blanks}
