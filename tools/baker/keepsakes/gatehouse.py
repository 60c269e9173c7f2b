"""What came of the gatekeeper's pages, and the things elsewhere that nearly answer them."""

from tools.baker.ink import BLACK
from tools.baker.keepsakes import block as b
from tools.baker.keepsakes import wares
from tools.baker.keepsakes.block import Block, oval, slab, turned


def ledger(k: Block) -> None:
    k.solid("-22,150 20,150 40,240 -14,246", b.PINE)
    k.cuts("-2,176 0,236 | 12,180 22,230", 2)
    wares.open_book(k, b.LEATHER)
    for left in (-112, 20):
        for y in range(150, 30, -19):
            k.writing(left, y, 58)
            wares.tick(k, left + 64, y, BLACK)
            if (left, y) == (20, 74):
                k.line(oval(left + 86, y + 1, 10, 9), 3, b.BLUE)
            else:
                wares.tick(k, left + 80, y, BLACK)


def kept_plate(k: Block) -> None:
    with k.at(-74):
        wares.slate(k, 140, 228)
        for row in range(9):
            k.writing(-48, 200 - 21 * row, 64, colour=b.WHITE)
            if row != 4:
                wares.tick(k, 30, 200 - 21 * row, b.WHITE)
    with k.at(64):
        k.plain(oval(0, 104, 11, 11), b.STEEL)
        k.solid(oval(0, 26, 70, 72, 0, 180), b.STEEL)
        k.solid(turned("~50,4 74,14 86,28"), b.WHITE)
    k.rod("-4,22 76,20", 6, b.IRON)
    k.plain("52,18 52,0 60,0 60,7 67,7 67,0 76,0 76,18", b.IRON)
    k.rod(oval(-20, 21, 16, 16), 6, b.IRON)


def rule_book(k: Block) -> None:
    k.plain("-10,150 10,150 14,206 2,196 -8,208", b.SKY)
    wares.open_book(k, b.BLUE)
    k.plain(slab(-110, 120, -78, 156), b.BLUE)
    k.line("~-102,144 -94,151 -86,144 -94,135 -94,132", 3, b.WHITE)
    k.dot(-94, 125, 2, b.WHITE)
    k.writing(-70, 148, 52, 2)
    k.writing(-110, 106, 92, 5)
    k.patch(oval(86, 54, 29, 30), b.LINEN)
    k.plain("72,48 78,38 88,41 96,36 101,52 97,66 88,72 76,64", b.SOOT, 2)


def grille(k: Block) -> None:
    k.solid(slab(-146, 0, 146, 170), b.IRON)
    k.plain(slab(-122, 32, -4, 138), None)
    for x in (-92, -63, -34):
        k.rod(f"{x},32 {x},138", 6, b.STEEL)
    for y in (67, 103):
        k.rod(f"-122,{y} -4,{y}", 6, b.STEEL)
    k.solid(slab(10, 28, 130, 142), b.STEEL)
    for y in (18, 138):
        k.plain(slab(-134, y, 138, y + 14), b.SLATE)
    k.solid(oval(36, 85, 13, 13), b.IRON)
    k.solid("~-60,170! -30,182 0,210! 30,182 60,170!", b.IRON)


def alls_well(k: Block) -> None:
    with k.at(56):
        wares.slate(k, 180, 236)
        for row in range(9):
            y = 206 - 22 * row
            with k.at(-64, y, 1.3, k.rng.uniform(-4, 4) if row > 5 else 0):
                k.writing(0, 0, 92, colour=b.WHITE)
            if row > 5:
                k.line(f"-70,{y - 2} 68,{y + 4}", 4.5, b.WHITE)
    with k.at(-92, 0, 1.08):
        wares.sandglass(k, b.WOOD)


def kitchen_glass(k: Block) -> None:
    with k.at(-62, 0, 1.1):
        wares.sandglass(k, b.PINE)
    with k.at(70, 0, 0.85):
        wares.handbell(k)


def hearsay_map(k: Block) -> None:
    sheet = "-140,40 100,40 100,240 -140,240"
    k.plain(sheet, b.SKY)
    with k.inside(sheet):
        land = (
            "~-150,230 -70,222 -30,232 10,200 -16,170 6,136 -40,116 -52,72 -96,84 -110,130 -150,140"
        )
        k.plain(land, b.PAPER, 2.2)
        k.plain("~40,214 78,222 88,184 60,160 38,180", b.PAPER, 2.2)
    k.line("-112,192 -100,212 -90,194 -80,210 -70,192", 2.2)
    for x, y in ((-112, 164), (-52, 198), (-62, 140), (-84, 102), (48, 196)):
        k.dot(x, y, 4.5)
        k.writing(x + 8, y, 32)
    for x in (-142, 102):
        k.solid(slab(x - 8, 0, x + 8, 252), b.PINE)
    for x in (22, 68):
        with k.at(x, 0, 1.02):
            wares.boot(k, b.HIDE)


def sketchbook(k: Block) -> None:
    with k.at(-16, 30):
        wares.open_book(k, b.MOSS)
        for x, y, size in ((-90, 70, 1), (-42, 90, 0.75), (44, 92, 0.7), (88, 100, 0.6)):
            with k.at(x, y, size):
                k.plain("~-20,18! -15,52 0,62 15,52 20,18!", b.LINEN, 2.4)
                k.plain(oval(0, 70, 10, 11), b.LEATHER, 2.4)
                k.line("-7,18 -8,-2", 5)
                k.line("7,18 8,5", 5)
    k.rod("-130,4 -130,28", 12, b.WOOD)
    with k.at(40):
        k.solid("~-54,34! -44,84 0,102 44,84 54,34!", b.LEATHER)
        k.solid("~-108,14! -70,46 0,56 70,46 108,14! 60,2 -60,2", b.WOOD)
        for x in (-52, 0, 52):
            with k.at(x, 12):
                k.plain("~-7,0! -5,5! -19,18 -12,31 0,35 12,31 19,18 5,5! 7,0!", b.WHITE, 2.2)
                k.cuts("0,5 0,33 | -2,5 -11,28 | 2,5 11,28", 2)


def backplate(k: Block) -> None:
    k.solid(turned("64,0 56,14 9,20 9,244 0,250"), b.WOOD)
    for y, half in ((44, 74), (60, 66)):
        k.solid(turned(f"{half},{y} {half - 12},{y + 24}"), b.STEEL)
    plate = turned("~52,82 64,124 72,166 70,214! 32,234! 20,222 0,218")
    k.solid(plate, b.STEEL)
    for flip in (False, True):
        with k.at(0, flip=flip):
            k.solid("~82,186! 116,180! 120,150! 88,154!", b.STEEL)
            k.solid("~56,226! 92,222 114,198 118,174! 76,178!", b.STEEL)
            k.cuts("18,200 44,188 48,156 30,140")
            k.dot(88, 204, 3.5)
    k.cuts("0,150 0,96")
    k.plain(slab(-55, 80, 55, 94), b.LEATHER)
    k.plain("-1,196 6,184 9,172 4,160 -3,156 -9,170 -7,184", BLACK)


def holed_helmet(k: Block) -> None:
    k.solid(turned("54,0 46,14 12,20 12,70"), b.WOOD)
    helmet = turned("~80,44 76,90 78,150 56,204 0,244")
    k.solid(helmet, b.STEEL)
    k.freckle(helmet, 46, 3, b.CLAY)
    k.plain("~-58,124! 58,124! 56,98! 26,90! 24,44! -24,44! -26,90! -56,98!", b.SOOT)
    k.solid("-9,130 9,130 11,76 0,66 -11,76", b.STEEL)
    k.solid(slab(-81, 124, 81, 142), b.IRON)
    for x in range(-66, 67, 22):
        k.dot(x, 133, 3, b.WHITE)
    k.cuts("0,240 0,194")
    k.plain("-24,182 -8,184 8,174 12,164 -4,160 -20,168", BLACK)


DRAWINGS = {
    "count": (ledger, kept_plate),
    "friend": (rule_book, grille),
    "hours": (alls_well, kitchen_glass),
    "backs": (hearsay_map, sketchbook),
    "turn_round": (backplate, holed_helmet),
}
