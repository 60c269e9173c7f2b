"""What came of the baker's pages, and the things elsewhere that nearly answer them."""

from tools.baker.ink import BLACK
from tools.baker.keepsakes import block as b
from tools.baker.keepsakes import wares
from tools.baker.keepsakes.block import Block, oval, slab, turned


def risen_dough(k: Block) -> None:
    wares.bowl(k, b.CLAY)
    dough = (
        "~-104,66 -116,96 -92,150 -30,182 44,176 100,136 120,80 124,34 148,12 140,0! 74,0! 84,20"
        " 76,56 52,62 34,40 16,62 -24,68 -52,48 -72,68"
    )
    k.solid(dough, b.PAPER)
    k.cuts("-84,124 -70,104 -76,84 | -70,104 -48,98 | 60,124 74,100 66,80 | 74,100 98,88 102,50")
    k.solid("~-78,160! -40,196 20,202 70,170! 46,150 26,118! -8,146 -44,146", b.LINEN)
    k.cuts("-20,196 -40,174 -58,160 | 0,198 8,164 24,130 | 20,196 42,178 54,164", 11, b.SKY)
    k.cuts("-14,192 -26,168 -30,150 | 10,194 26,168 36,146", 2.4)


def basin_of_wool(k: Block) -> None:
    for x, y, colour in ((14, 104, b.MOSS), (58, 110, b.PAPER)):
        ball = oval(x, y, 40, 40)
        k.plain(ball, colour)
        with k.inside(ball):
            for r in range(24, 100, 9):
                k.line(oval(x + 44, y - 30, r, r), 2)
    wares.bowl(k, b.STEEL)
    k.solid(
        "~-122,44! -106,104 -70,160 -6,182 52,168 92,176! 66,146 26,136 -4,98 -26,52! -70,66", b.SKY
    )
    k.plain("~26,136! 56,146 92,176! 84,202! 50,176", b.LINEN)
    k.cuts("-40,160 -74,120 -92,70 | -14,156 -40,116 -48,72")
    k.rod("~90,100 118,84 116,40 136,14 118,4 92,8", 2.5, b.PAPER)


def leaven_crock(k: Block) -> None:
    body = turned("~60,0 86,50 92,120 74,176 60,192")
    for flip in (False, True):
        with k.at(0, flip=flip):
            k.rod("~76,166 108,166 112,136 88,116", 11, b.STONEWARE)
    k.solid(body, b.STONEWARE)
    with k.inside(body):
        for y, width in ((76, 4), (58, 6), (40, 8), (18, 14)):
            k.line(f"~-96,{y + 6} -40,{y - 2} 20,{y} 96,{y + 6}", width, b.IRON)
    for y in (158, 132, 106):
        with k.at(-46, y, 1.8):
            k.writing(0, 0, 44)
    k.solid(turned("~62,186 72,196 68,208"), b.STONEWARE)
    k.plain(oval(0, 208, 68, 13), b.STONEWARE)
    k.plain(oval(0, 208, 56, 8), b.SOOT)


def dead_geranium(k: Block) -> None:
    k.rod("~-4,130 2,176 -8,214 -34,244 -58,236", 5, b.WOOD)
    k.rod("~1,176 28,206 52,212 66,196", 4, b.WOOD)
    for x, y in ((-60, 238), (68, 198)):
        k.plain(f"~{x},{y}! {x + 13},{y - 18} {x},{y - 42}! {x - 13},{y - 20}", b.CLAY)
        k.cuts(f"{x},{y} {x},{y - 36}", 2)
    k.solid(turned("~46,0 78,44 84,96 68,128"), b.VERDIGRIS)
    k.solid(turned("~70,120 80,130 76,142"), b.VERDIGRIS)
    k.line("-36,120 -24,88 -42,62 -22,34 -28,2")
    k.line("-24,88 14,72 28,36")
    for staple in (
        "-40,102 -20,108",
        "-42,78 -24,70",
        "-40,42 -22,52",
        "-6,72 0,88",
        "12,50 30,58",
    ):
        k.rod(staple, 2, b.WHITE)
    k.rod("~76,132 98,130 106,110 106,70", 4, b.STEEL)
    k.solid("90,74 124,74 120,38 94,38", b.STEEL)


def stocking_of_farthings(k: Block) -> None:
    with k.at(-122, 2, deg=-7):
        k.solid(slab(-14, 0, 16, 240), b.PINE)
        for y in range(24, 228, 17):
            k.patch(f"-15,{y - 5} 4,{y} -15,{y + 5}", BLACK)
    k.solid(
        "~-26,216! -14,180 -36,130 -40,80 -52,34 -28,2 50,2 116,4 132,30 104,56 52,70 44,124"
        " 22,180 36,216!",
        b.SLATE,
    )
    for x, y in ((-10, 120), (12, 92), (-16, 56), (30, 40), (72, 34)):
        k.line(oval(x, y, 13, 13, 20, 200), 2.4, b.STEEL)
    for x, y in ((-70, 11), (-48, 11), (-59, 30), (136, 11)):
        wares.coin(k, x, y, b.STEEL)
    k.rod("-16,180 24,180 66,166", 3, b.LINEN)
    wares.note(k, 88, 108, 84, 3, 12)


def eleven_nails(k: Block) -> None:
    wares.note(k, 98, 2, 86, 5, -5)
    for index in range(11):
        lean = index - 5
        with k.at(-40 - 6 * lean, 4, 1.25, -5.6 * lean):
            wares.nail(k, 0, 0, 0, 150 + 12 * (index % 2))
    k.solid("-66,50 -14,50 -8,84 -72,84", b.SOOT)
    with k.at(-40, 68, 1.35):
        wares.bow(k, 0, 0, b.SLATE)


def candle_alarm(k: Block) -> None:
    with k.at(-62):
        k.rod(oval(-66, 40, 16, 16), 5, b.IRON)
        k.solid(turned("~48,0 66,10 74,28"), b.STEEL)
        k.plain(oval(0, 28, 74, 12), b.IRON)
        k.plain(oval(42, 26, 13, 6), BLACK)
        k.solid(slab(-17, 40, 17, 214), b.WHITE)
        k.solid(turned("20,24 20,56 28,64"), b.IRON)
        k.plain("~-19,216! 19,210! 20,184 12,180 6,198 -6,196 -12,172 -20,180", b.WHITE)
        k.line("~0,213 1,226 7,232", 4)
        for y in (84, 108, 132, 156):
            k.cuts(f"-16,{y} 4,{y}")
        k.rod("-36,128 50,138", 2.5, b.STEEL)
        k.plain(oval(54, 138, 7, 7), b.STEEL)
    cap = "~24,22! 34,90 66,146 108,152 134,104! 106,114! 112,70 122,22!"
    k.solid(cap, b.SKY)
    with k.inside(cap):
        k.cuts("20,50 70,44 130,52 | 24,86 70,76 124,82 | 44,128 76,108 108,108", 12, b.WHITE)
    k.freckle(cap, 70, 3, b.WHITE)
    k.solid(slab(20, 0, 126, 26), b.WHITE)
    k.plain(oval(136, 92, 13, 14), b.WHITE)


def lantern_and_tar(k: Block) -> None:
    with k.at(-76):
        k.rod(oval(0, 222, 20, 20), 5, b.IRON)
        k.plain(turned("46,16 54,150"), b.GLASS)
        k.plain(slab(-11, 16, 11, 62), b.WHITE)
        k.line("0,62 2,76", 3.5)
        k.patch("~-52,150! -48,116 -20,128 8,108 50,122! 52,150!", b.SLATE)
        for x in (-48, -24, 24, 48):
            k.rod(f"{x},16 {x * 1.14},150", 3, b.IRON)
        k.solid(turned("66,148 20,190 16,204"), b.IRON)
        k.solid(slab(-58, 0, 58, 18), b.IRON)
    with k.at(74):
        k.rod("6,80 44,176", 8, b.PINE)
        k.rod(oval(0, 84, 56, 56, 0, 180), 3, b.IRON)
        k.solid(turned("~36,0 60,28 60,64 50,86"), b.IRON)
        tar = "~-56,88 0,98 56,88 54,58 40,68 28,30 16,36 8,68 -14,62 -28,44 -38,70 -54,66"
        k.plain(tar, BLACK)
        k.cuts("-38,86 -10,90 20,88 | 24,66 22,42", 4, b.STEEL)


def knocked_loaf(k: Block) -> None:
    k.rod("0,0 0,246", 8, b.WOOD)
    k.solid(
        "-24,240 24,240 78,222 134,128 102,110 70,166 72,50 -72,50 -70,166"
        " -102,110 -134,128 -78,222",
        b.SKY,
    )
    k.plain("-24,242 0,216 24,242 32,222 12,204 0,216 -12,204 -32,222", b.LINEN)
    k.cuts("0,214 0,150 | -66,200 -70,166 | 66,200 70,166 | -44,160 -48,100")
    k.freckle(oval(34, 170, 22, 22), 40, 2.4, b.WHITE)
    k.patch(oval(34, 170, 13, 11), b.WHITE)
    k.solid("~-104,76! -92,30 -44,2 44,2 92,30 104,76!", b.CLAY)
    k.cuts("-66,48 -52,28 -34,16 | -26,44 -10,24 8,12 | 18,44 32,28 50,18", 9, b.PAPER)
    k.plain(oval(0, 76, 104, 24), b.STONEWARE)
    k.freckle(oval(0, 76, 100, 21), 40, 2, b.WOOD)
    k.plain(oval(6, 77, 16, 9), b.LEATHER)


def knocked_keg(k: Block) -> None:
    k.rod("70,150 122,150", 12, b.PINE)
    k.rod("116,152 116,176", 9, b.PINE)
    k.rod("102,150 102,124", 5, b.PINE)
    k.solid(turned("~66,0 86,60 86,130 66,190"), b.RUST)
    for x in (-44, -16, 16, 44):
        k.cuts(f"{x},2 {x * 1.3},94 {x},186")
    for half, y in ((72, 24), (82, 54), (83, 140), (73, 170)):
        k.rod(f"~{-half},{y} 0,{y - 10} {half},{y}", 7, b.IRON)
    k.plain(oval(0, 190, 67, 20), b.WOOD)
    k.line(oval(0, 190, 57, 14), 2)
    k.patch(oval(-4, 190, 22, 9), b.WHITE)
    k.plain(oval(0, 90, 11, 11), b.PINE)


DRAWINGS = {
    "blue_cloth": (risen_dough, basin_of_wool),
    "jar": (leaven_crock, dead_geranium),
    "thirteen": (stocking_of_farthings, eleven_nails),
    "early": (candle_alarm, lantern_and_tar),
    "hollow": (knocked_loaf, knocked_keg),
}
