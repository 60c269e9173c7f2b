"""Household things that turn up in more than one keepsake. Each stands on the origin."""

import numpy as np

from tools.baker.ink import Colour
from tools.baker.keepsakes import block as b
from tools.baker.keepsakes.block import Block, oval, slab, turned


def note(k: Block, x: float, y: float, width: float, rows: int, deg: float = 0) -> None:
    """A written scrap with a dog-ear, standing on its bottom middle."""
    half, top = width / 2, 14 * rows + 14
    with k.at(x, y, deg=deg):
        k.plain(f"{-half},0 {half},0 {half},{top - 9} {half - 9},{top} {-half},{top}", b.PAPER)
        k.line(f"{half},{top - 9} {half - 9},{top - 9} {half - 9},{top}", 1.8)
        k.writing(7 - half, top - 16, width - 14, rows)


def nail(k: Block, x: float, y: float, deg: float, length: float = 50) -> None:
    """A cut nail, from its point to its head."""
    with k.at(x, y, deg=deg):
        k.plain(f"0,0 3.5,{length} -3.5,{length}", b.STEEL, 2)
        k.plain(slab(-7, length, 7, length + 7), b.STEEL, 2)


def coin(k: Block, x: float, y: float, colour: Colour) -> None:
    """A small coin with a cross on it."""
    k.plain(oval(x, y, 12, 11), colour, 2.2)
    k.cuts(f"{x - 7},{y} {x + 7},{y} | {x},{y - 7} {x},{y + 7}", 2)


def glint(k: Block, x: float, y: float, size: float = 1) -> None:
    """The sparkle of bright metal."""
    with k.at(x, y, size):
        k.disc(0j, 7, "#ffffff", blur=4, atop=True)
        k.poly(b.traced("0,15 1.2,1.2 13,0 1.2,-1.2 0,-15 -1.2,-1.2 -13,0 -1.2,1.2"), "#ffffff")


def cup(k: Block, colour: Colour, within: Colour = b.SLATE) -> None:
    """A cup 60 across and 62 tall, its handle to the right."""
    k.rod("~26,48 44,48 44,26 22,16", 6, colour)
    k.solid(turned("~19,0 27,18 30,54"), colour)
    k.plain(oval(0, 54, 30, 8), within)


def bowl(k: Block, colour: Colour) -> None:
    """A basin 200 across and 88 tall."""
    k.solid(turned("~46,0 48,8! 80,32 97,78"), colour)
    k.cuts("-86,54 0,45 86,54 | -78,42 0,33 78,42")
    k.solid(turned("~98,74 103,81 98,88"), colour)


def pail(k: Block, colour: Colour, within: Colour) -> None:
    """A staved pail 130 across and 140 tall."""
    k.solid(turned("~50,0 58,62 65,124"), colour)
    for x in (-30, -10, 10, 30):
        k.cuts(f"{x},2 {x * 1.3},120")
    for half, y in ((53, 26), (61, 94)):
        k.rod(f"~{-half},{y} 0,{y - 8} {half},{y}", 8, b.IRON)
    k.plain(oval(0, 124, 65, 17), colour)
    k.plain(oval(0, 124, 57, 12), within)


def boot(k: Block, colour: Colour, worn: bool = False) -> None:
    """A boot 130 tall, its toe to the right."""
    k.solid("~-30,16! -33,44 -27,70 -32,122! 22,122! 20,72 34,46 66,32 72,10! 24,9", colour)
    k.solid("-36,104 26,100 28,130 -38,132", colour)
    k.plain("-31,17 -31,13 -2,0 -2,14" if worn else slab(-31, 0, -2, 16), b.PINE)
    k.plain("~-31,17! 20,12 74,12! 73,2! 26,1 -2,11!", b.PINE)
    k.cuts("-22,66 -4,60 16,68 | -18,52 2,49 22,56 | 44,40 40,26 44,14")


def handbell(k: Block) -> None:
    """A bell 100 across and 170 tall."""
    k.dot(8, 8, 8, b.SOOT)
    k.solid(turned("~8,92 6,116 13,150 4,168"), b.WOOD)
    k.solid(turned("~50,8 48,16! 35,38 28,78 10,96"), b.IRON)
    k.cuts("-44,22 0,19 44,22 | -28,70 0,67 28,70")
    k.cuts("-26,32 -19,56 -15,80", 5, b.WHITE)


def sandglass(k: Block, frame: Colour) -> None:
    """A glass 100 across and 170 tall, run out."""
    glass = turned("~24,14 32,42 22,66 4,85 22,104 32,128 24,156")
    k.plain(glass, b.GLASS)
    with k.inside(glass):
        k.plain("~-40,10! -40,34! -18,42 0,56 18,42 40,34! 40,10!", b.CLAY, 2)
    k.cuts("-12,106 -22,126 -17,146", 5, b.WHITE)
    for x in (-42, 42):
        k.rod(f"{x},10 {x},160", 5, frame)
        k.plain(oval(x, 85, 7, 10), frame)
    for y in (0, 156):
        k.solid(slab(-52, y, 52, y + 14), frame)


def slate(k: Block, width: float, height: float) -> None:
    """A writing slate in its frame."""
    k.solid(slab(-width / 2, 0, width / 2, height), b.PINE)
    k.plain(slab(11 - width / 2, 11, width / 2 - 11, height - 11), b.SLATE)


def tick(k: Block, x: float, y: float, colour: Colour) -> None:
    """A mark against a name."""
    k.line(f"{x},{y + 1} {x + 4},{y - 4} {x + 11},{y + 7}", 2.6, colour)


def open_book(k: Block, cover: Colour) -> None:
    """A book propped open, 270 across and 175 tall, with nothing on its leaves."""
    k.solid("-135,0 135,0 135,160 -135,160", cover)
    for flip in (False, True):
        with k.at(0, flip=flip):
            k.plain("~0,6! 50,12 128,8! 128,164! 0,150!", b.LINEN)
            k.plain("~0,10! 44,22 121,16! 121,170! 44,175 0,160!", b.PAPER)
            k.cuts("6,18 6,158 | 12,24 12,160", 1.6)


def hinge(k: Block, colour: Colour, finished: bool = True) -> None:
    """A strap hinge 190 long, from its knuckle. A finished one ends in curls."""
    if finished:
        for side in (1, -1):
            curl = np.linspace(0, 1, 40)
            spiral = 142 + 17j - 17j * (1 - 0.7 * curl) * np.exp(7.5j * curl)
            k.rod(spiral.real + side * 1j * spiral.imag, 5, colour)
        k.solid("0,-14 160,-4 172,-10 192,0 172,10 160,4 0,14", colour)
        for x in (34, 70, 106):
            k.dot(x, 0, 3.6)
    else:
        k.solid("0,-14 70,-10 84,-15 118,-13 122,0 116,14 82,15 70,10 0,14", colour)
    k.solid(slab(-9, -22, 10, 22), colour)
    k.cuts("-9,-8 10,-8 | -9,8 10,8")


def belt(k: Block) -> None:
    """A torn length of belt 130 long, from its buckle."""
    k.solid("~0,4! 60,8 122,2! 114,10! 130,14! 116,19! 124,27! 60,32 0,28!", b.RUST)
    for x in (52, 72, 92):
        k.dot(x, 19, 3)
    k.rod("-10,2 22,2 22,34 -10,34 -10,2", 4, b.STEEL)
    k.rod("-10,18 30,18", 2.5, b.STEEL)


def bow(k: Block, x: float, y: float, colour: Colour) -> None:
    """A ribbon tied in a bow."""
    for flip in (False, True):
        with k.at(x, y, flip=flip):
            k.plain("0,0 12,-42 19,-32 30,-36", colour)
            k.plain("~0,0! 22,19 35,10 28,-9", colour)
            k.cuts("8,2 24,6", 2.4)
    k.plain(oval(x, y, 7, 8), colour)
