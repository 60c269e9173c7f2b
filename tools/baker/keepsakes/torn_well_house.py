"""What came of the well keeper's torn pages."""

import numpy as np

from tools.baker.ink import along, mix, spline
from tools.baker.keepsakes import block as b
from tools.baker.keepsakes import marks
from tools.baker.keepsakes.block import Block, Outline, oval, slab, traced

SLIME = "#5a7558"


def _glove(k: Block) -> None:
    """A glove 160 tall, from its cuff, with its last two fingers short."""
    hand = (
        "~-30,20! -38,50 -62,72 -73,95 -59,101 -38,80! -42,130 -33,156 -19,140 -17,102!"
        " -16,142 -4,164 7,142 6,102! 7,123! 27,121! 26,98! 30,114! 48,109! 43,62 30,20!"
    )
    k.plain(hand, b.LINEN, 13)
    with k.inside(hand):
        k.poly(traced("~-70,0 -50,56 -16,44 14,62 50,48 60,0"), b.HIDE, blur=3)
    k.cuts("-20,90 -17,70 -14,50 | 4,90 2,70 0,50 | 25,86 19,68 14,50", 2.6)
    for seam in ("9,119 28,117", "32,110 50,105"):
        k.line(seam, 2.4)
        marks.stitches(k, seam, b.SOOT, 6.5)
    k.solid("-38,-10 38,-10 33,26 -33,26", b.HIDE)


def glove_in_bucket(k: Block) -> None:
    marks.puddle(k, 20, 130)
    k.rod("~-92,116 -130,84 -136,36 -112,8", 4, b.IRON)
    k.plain(oval(-4, 120, 92, 22), b.WOOD)
    k.plain(oval(-4, 120, 83, 16), b.SOOT)
    k.plain("-70,8 62,8 86,120 -92,120", b.SOOT)
    with k.at(-26, 100, 1.08, -42):
        _glove(k)
    staves = (
        "-74,8 -52,4 -66,104 -96,118",
        "-52,4 -22,2 -28,98 -66,104",
        "-22,2 8,2 9,44 1,66 -5,54 -14,84 -19,74 -27,92",
        "8,2 36,3 38,30 30,48 24,32 17,52 9,34",
        "36,3 56,5 70,104 56,84 53,96 44,62 39,68",
        "56,5 68,9 112,104 92,112",
    )
    for stave in staves:
        k.solid(stave, b.WOOD)
    k.cuts("-23,78 -14,70 -6,50 | 12,34 17,42 24,26 | 44,56 52,82 | 31,40 35,26", 4, b.PAPER)
    k.rod("~-77,28 -30,19 10,17 40,21 72,30", 8, b.IRON)
    k.rod("~-90,92 -60,82 -30,79 -16,66 -20,46", 8, b.IRON)
    k.rod("~84,76 102,80 118,68 122,44", 8, b.IRON)
    k.plain(oval(-88, 106, 7, 7), b.STEEL)
    with k.at(110, 12, deg=12):
        k.plain("-30,-7 20,-7 36,-2 22,1 30,7 -30,7", b.WOOD)
    for x, y in ((108, 166), (110, 142), (20, 66)):
        marks.drip(k, x, y, 0.9)


def _hemp(k: Block, course: str) -> None:
    """A length of thick rope that hangs: greener and fatter lower down, and parting at its end."""
    end = traced(course, closed=False)[-1]
    for spread in k.rng.permutation(np.linspace(-1, 1, 15)):
        drop = k.rng.uniform(26, 50)
        fibre = end + spread * np.array([9, 17, 21]) - 1j * np.array([-14, 0.4 * drop, drop])
        fibre[-1] += k.rng.uniform(-5, 5)
        k.rod(spline(fibre), 1.4, mix(b.MOSS, b.PAPER, k.rng.uniform(0.1, 0.8)))
    twists = marks.spaced(course, 19)
    for index, (z, ahead) in enumerate(twists):
        down = index / (len(twists) - 1)
        swell = along([21, 24, 29, 30, 24], down)
        with k.at(z.real, z.imag, deg=np.angle(ahead, deg=True) - 44):
            k.solid(oval(0, 0, swell, 9.5), mix(b.PINE, SLIME, min(1, 0.15 + 1.3 * down)))
            k.cuts(f"{-swell},0 0,4 {swell},1 | {-0.7 * swell},-4 0,-2 {0.8 * swell},-3", 1.2)


def frayed_lengths(k: Block) -> None:
    marks.puddle(k, 0, 128)
    for flip in (False, True):
        with k.at(0, flip=flip):
            k.solid(slab(138, 0, 150, 246), b.WOOD)
    k.solid(slab(-151, 222, 151, 250), b.WOOD)
    for x, sway, end in ((-106, 2, 108), (-54, -2, 68), (0, 3, 146), (52, -2, 88), (106, 1, 126)):
        _hemp(k, f"~{x},226 {x + sway},{(226 + end) / 2} {x - sway},{end}")
        for y in (208, 214, 220):
            k.rod(f"~{x - 16},{y + 1} {x},{y - 1} {x + 16},{y + 1}", 3.4, b.LINEN)
        k.plain(oval(x, 234, 5, 5), b.IRON)
    for x, y in ((-106, 52), (2, 88), (2, 52), (106, 66)):
        marks.drip(k, x, y, 0.9)


def _cord(k: Block, course: Outline) -> None:
    k.rod(course, 5, b.CLAY)
    for z, ahead in marks.spaced(course, 6):
        lay = ahead * (2 + 3j)
        k.line(np.array([z - lay, z + lay]), 1.4)


def stopped_funnel(k: Block) -> None:
    marks.puddle(k, -30, 116)
    for y in range(22, 58, 8):
        _cord(k, oval(-72, y, 74 - y / 4, 15, 90, 450))
    _cord(k, "~-128,58 -144,100 -142,160 -126,206 -100,228 -76,216")
    with k.at(52, 108, deg=58):
        k.rod(oval(22, 160, 12, 12), 3, b.IRON)
        k.solid("-9,186 9,186 16,116 -16,116", b.STEEL)
        k.solid("~-15,124! 15,124! 46,64 82,2! 0,-10 -82,2! -46,64", b.STEEL)
        k.rod("-16,122 16,122", 4, b.IRON)
        k.rod("-11,186 11,186", 4, b.IRON)
        k.line("-6,118 -26,34", 1.8)
        for share in np.linspace(0.1, 0.9, 5):
            k.dot(-10 - 20 * share, 118 - 84 * share, 1.8, b.SLATE)
        k.plain(oval(0, 0, 82, 36), b.SOOT)
        k.rod(oval(0, 0, 82, 36), 5, b.STEEL)
        rag = (
            "~-68,2 -46,20 -16,20 10,27 44,18 70,0 60,-24! 72,-48! 44,-44! 36,-70! 8,-56!"
            " -22,-66 -62,-58 -88,-50! -76,-36! -98,-20! -66,-18!"
        )
        k.solid(rag, b.PAPER)
        with k.inside(rag):
            for x in range(-84, 80, 24):
                k.stroke(traced(f"{x * 0.6},30 {x},-14 {x * 1.1},-74"), [5, 8], b.BLUE, alpha=0.45)
            for y in (10, -14, -38, -60):
                k.stroke(traced(f"-100,{y + 14} 0,{y - 6} 90,{y + 10}"), [7, 7], b.BLUE, alpha=0.45)
        k.cuts("-10,-28 -50,-26 -84,-22 | -10,-34 -44,-44 -76,-48 | 8,-32 24,-46 34,-64")
        k.cuts("-8,-18 -16,0 -14,18 | 12,-18 20,0 18,22 | 14,-26 44,-26 64,-42")
        k.rod("~-56,46 -44,24 -8,-18 30,-42 44,-34", 3.4, b.RUST)
        k.rod("~56,46 48,24 8,-20 -26,-54", 3.4, b.RUST)
        k.rod("~-57,46 0,62 57,46", 3.4, b.RUST)
        k.rod("~2,-26 -8,-48 -26,-70", 2.6, b.RUST)
        k.solid(oval(2, -26, 8, 7), b.RUST)
    for x, y in ((-128, 156), (-128, 122)):
        marks.drip(k, x, y, 0.9)


DRAWINGS = {"fingers": glove_in_bucket, "fraying": frayed_lengths, "who_is_there": stopped_funnel}
