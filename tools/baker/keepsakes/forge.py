"""What came of the smith's pages, and the things elsewhere that nearly answer them."""

import numpy as np

from tools.baker.ink import BLACK, turn
from tools.baker.keepsakes import block as b
from tools.baker.keepsakes import wares
from tools.baker.keepsakes.block import Block, oval, slab, turned


def bent_knives(k: Block) -> None:
    for x in (-140, 140):
        k.solid(slab(x - 7, 0, x + 7, 100), b.WOOD)
    k.solid(slab(-150, 0, 150, 14), b.WOOD)
    blades = (
        "~-8,104! -9,160 -16,196 -44,222! -6,210 11,172 12,104!",
        "~-8,104! -9,170! -24,232! 2,208 12,172! 12,104!",
        "~-8,104! -10,146 -2,182 -12,238! 14,190 10,148 12,104!",
        "~-8,104! -8,170 4,212 38,232! 20,200 12,164 12,104!",
        "~-8,104! -6,150 18,186 56,184 76,156! 48,168 24,162 12,136 12,104!",
    )
    for index, blade in enumerate(blades):
        with k.at(-106 + 42 * index):
            k.solid(turned("~6,26 10,36 8,100"), b.PINE)
            k.plain(blade, b.STEEL)
            k.plain(slab(-13, 99, 15, 106), b.IRON)
    k.solid(slab(-150, 58, 150, 90), b.WOOD)
    for index in range(5):
        for stroke in range(index + 1):
            x = -106 + 42 * index + 6 * stroke - 3 * index
            k.line(f"{x},68 {x},83", 2.8, b.WHITE)
    k.plain(oval(108, 90, 11, 5), BLACK)


def burnt_buns(k: Block) -> None:
    k.solid("-150,10 150,10 124,84 -124,84", b.STEEL)
    for x, y in ((-46, 62), (62, 62), (-82, 18), (34, 16)):
        with k.at(x, y):
            k.solid("~-46,4! -48,30 -26,60 12,64! 20,36 47,26! 44,4! 0,-2", b.SOOT)
            bite = "~12,64! 8,52 14,44! 17,32 27,29! 36,21 47,26! 35,34 28,48"
            k.plain(bite, b.PAPER, 2)
            k.cuts("-38,26 -20,42 0,48 | -26,52 -14,34 -12,12", 4, b.CLAY)
    k.solid("-146,0 146,0 152,16 -152,16", b.STEEL)


def horseshoe(k: Block) -> None:
    with k.at(-22):
        shoe = "~-62,0! -88,60 -90,130 -56,192 0,212 56,192 90,130 88,60 62,0! 30,6! 50,66 52,124"
        k.solid(f"{shoe} 32,160 0,172 -32,160 -52,124 -50,66 -30,6!", b.IRON)
        for x, y in ((-62, 46), (-71, 86), (-69, 128), (-50, 168)):
            k.plain(slab(x - 4, y - 6, x + 4, y + 6), None)
        k.solid("~66,164! 108,164 132,126 132,88 148,56! 124,72! 122,46! 106,80 98,124", b.WHITE)
        k.cuts("84,156 112,130 120,80 | 96,158 122,128 130,80", 2)
        k.rod("38,146 80,168", 6, b.SKY)
    for x, y, deg in ((62, 8, -88), (146, 24, 96), (-30, 4, 4), (-16, 4, -10)):
        wares.nail(k, x, y, deg)


def toy_horse(k: Block) -> None:
    k.solid("~-76,150! -110,146 -124,104 -132,70! -104,92 -96,124", b.IRON)
    k.solid("-52,110 -26,110 -34,0 -54,0", b.LINEN)
    k.solid("10,110 34,110 28,0 8,0", b.LINEN)
    k.solid("~14,156! 30,206 70,240! 74,200!", b.IRON)
    k.solid(
        "~-88,0! -90,62 -82,100 -84,140 -56,160 -10,152 22,162 46,206 68,228! 72,252! 86,230!"
        " 106,210 130,180 118,164 84,186! 74,150 70,112 70,62! 46,62! 40,100! -10,92 -48,100!"
        " -66,60 -66,0!",
        b.PAPER,
    )
    k.dot(91, 208, 4)
    k.cuts("-52,142 -42,122 -48,102 | 40,140 34,120 40,102 | 110,174 120,171 | -88,14 -66,14")
    k.freckle(oval(-20, 126, 50, 22), 16, 4, b.STEEL)
    with k.at(58):
        k.solid(slab(-15, 8, 15, 52), b.BLUE)
        k.cuts("-15,18 15,22 | -15,28 15,32 | -15,38 15,42", 2)
        for y in (0, 51):
            k.plain(slab(-22, y, 22, y + 9), b.PINE)
    k.solid("92,0 150,0 150,26 124,28 118,18 92,16", b.PINE)


def listening_horn(k: Block) -> None:
    k.solid("-50,0 70,0 56,16 22,22 22,70 -2,70 -2,22 -36,16", b.WOOD)
    horn = "~-136,206! -128,128 -76,66 10,46 116,62! 112,190! 30,140 -46,118 -98,142 -122,208!"
    k.solid(horn, b.LINEN)
    k.plain("~-137,208! -135,166 -126,126! -100,146! -114,174 -121,210!", b.WHITE)
    k.freckle("~-112,116 -70,70 10,50 100,64 96,170 30,134 -46,112", 150, 3.6, b.SOOT)
    k.rod("~84,58 74,112 82,170", 8, b.IRON)
    k.plain(oval(116, 126, 25, 66), b.LINEN)
    k.plain(oval(118, 126, 17, 56), b.SOOT)


def ear_trumpet(k: Block) -> None:
    with k.at(-96):
        wares.handbell(k)
    with k.at(70):
        k.rod("~0,160 -4,212 -30,236 -58,230", 9, b.STEEL)
        k.plain(oval(-64, 228, 12, 9), b.WHITE)
        k.solid(turned("~72,8 44,40 20,104 8,184"), b.STEEL)
        k.plain(oval(0, 11, 74, 11), b.IRON)
        k.cuts("-36,36 -18,76 -10,110", 6, b.WHITE)
        wares.bow(k, 0, 148, b.WHITE)


def rusted_ring(k: Block) -> None:
    k.solid("~-92,84! -96,190 -70,226 70,226 96,190 92,84!", b.BLUE)
    k.plain("~-76,96! -78,184 -60,208 60,208 78,184 76,96!", b.PAPER)
    k.cuts("-70,196 -44,170 | 70,196 44,170 | 0,204 0,184", 2)
    k.solid("-108,62 108,62 92,94 -92,94", b.SLATE)
    k.rod(oval(0, 116, 40, 40, 100, 440), 12, b.RUST)
    for z in 116j + 40 * turn(np.arange(0, 360, 23)):
        k.dot(z.real + k.rng.uniform(-3, 3), z.imag, 2, b.SOOT)
    k.plain("2,149 14,146 20,174 -2,178", b.RUST)
    k.solid(slab(-108, 0, 108, 68), b.BLUE)
    k.patch("~-44,64 -38,34 0,22 42,36 46,64", b.LINEN)
    k.plain(slab(-10, 42, 10, 68), b.STEEL)
    k.dot(0, 53, 3.5)


def silver_band(k: Block) -> None:
    k.solid(turned("~60,0 66,8! 116,24 142,56"), b.PAPER)
    k.solid(oval(0, 58, 142, 36), b.PAPER)
    k.line(oval(0, 58, 124, 28), 5, b.BLUE)
    k.line(oval(0, 54, 70, 15), 2)
    around = np.linspace(0, 360, 60)
    band = 104j + (52 + 1.6 * np.sin(np.radians(around * 7))) * turn(around)
    k.rod(band, 13, b.SLATE)
    k.line(band[3:15], 12, "#f6fbfb")
    wares.glint(k, 46, 152, 1.6)


def tagged_hinges(k: Block) -> None:
    for x, deg in ((-112, 92), (-34, 90), (44, 88)):
        with k.at(x, 13, 1.1, deg):
            wares.hinge(k, b.IRON)
        k.line(f"{x},128 {x + 12},104", 2.4, b.WHITE)
        wares.note(k, x + 12, 78, 46, 1, -14)
    with k.at(118, 13, 1.1, 90):
        wares.hinge(k, b.IRON, finished=False)
    with k.at(-30, 2):
        wares.belt(k)


def snapped_hinge(k: Block) -> None:
    k.solid("-140,0 140,0 140,186 96,194 70,180 10,196 -60,184 -140,192", b.WOOD)
    k.cuts("-70,4 -72,182 | 0,4 2,190 | 70,4 68,178")
    with k.at(-112, 140, 1.15), k.inside("-20,-40 66,-40 76,-4 66,2 78,40 -20,40"):
        wares.hinge(k, b.STEEL)
    with k.at(-92, 164, 1.15, -13), k.inside("220,-50 66,-40 76,-4 66,2 78,40 220,50"):
        wares.hinge(k, b.STEEL)
    wares.note(k, -84, 52, 62, 2, 12)
    with k.at(-96, 14, 1.6):
        wares.belt(k)
        k.plain(oval(106, 17, 4, 4), b.STEEL, 1.6)


DRAWINGS = {
    "straw": (bent_knives, burnt_buns),
    "mare": (horseshoe, toy_horse),
    "left_ear": (listening_horn, ear_trumpet),
    "ring": (rusted_ring, silver_band),
    "hinge": (tagged_hinges, snapped_hinge),
}
