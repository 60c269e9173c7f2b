"""What any household owns: tables, chests, casks, crockery, sacks, bedding and hanging things."""

import numpy as np

from tools.baker.ink import spline, turn
from tools.baker.insides.room import KEEPSAKE_TOP_PX, Paint, Room, pigment
from tools.baker.scenery.fittings import LANTERN_GLASS, chain, cloth, lantern
from tools.baker.scenery.plate import mirrored, outline, rectangle, tone
from tools.baker.scenery.timber import boards

WOOD, OAK, IRON, STRAW = "#463d37", "#38312d", "#211f20", "#857a60"
CLAY, LINEN, WOAD, COPPER = "#625049", "#9a958c", "#46587e", "#44625a"
PROFILES = {
    "jug": "8,0 13,-12 12,-22 6,-31 8,-41",
    "jar": "10,0 15,-13 14,-25 9,-30 12,-34",
    "bottle": "8,0 8,-20 6,-27 2.6,-32 3,-45",
    "bowl": "7,0 14,-5 19,-15",
    "mug": "8,0 8,-9 7,-18",
    "candle": "10,0 3,-5 2,-14 7,-17 3,-19 3,-34",
    "loaf": "20,0 19,-11 11,-19 1,-22",
    "pot": "14,0 25,-14 24,-30 19,-37 23,-41",
}


def ware(k: Room, foot: complex, kind: str, scale: float = 1) -> None:
    """One of `PROFILES`, or a "plate" on edge, or a "books" pile."""
    glaze = pigment((CLAY, OAK, COPPER, WOOD, CLAY)[k.rng.integers(5)]) * k.rng.uniform(0.7, 1.1)
    with k.at(foot, scale * k.rng.uniform(0.92, 1.08)):
        if kind == "plate":
            k.disc(-17j, 17, tone(0.68))
            k.ring(-17j, 13, 2.5, WOAD, b=365)
            k.disc(-17j, 4, WOAD)
        elif kind == "books":
            for i, dx in enumerate(k.rng.normal(0, 3, 4)):
                k.plank(dx - 17, -7 * i - 7, dx + 17, 7, glaze * (0.6 + 0.4 * (i % 2)))
        else:
            if kind in ("jug", "mug"):
                k.ring(complex(10, -23 if kind == "jug" else -9), 6.5, 2.6, glaze * 0.6)
            paint = {"loaf": STRAW, "pot": IRON}.get(kind, glaze)
            k.solid(mirrored(spline(outline(PROFILES[kind]))), paint)
            if kind == "loaf":
                k.rods(0j, "-12,-9 -7,-17 -3,-9 2,-19 6,-8 10,-15", 2, 0.75)
            elif kind == "candle":
                k.rod(0j, "0,-18 0,-35", 6, 0.8)
            elif kind in ("jug", "jar"):
                k.rod(0j, "-12,-20 0,-18 12,-20", 2, glaze + 0.25)


def shelf(k: Room, left: complex, width: float, wares: str) -> None:
    """A bracketed board with a row of wares on it."""
    kinds = wares.split()
    for i, kind in enumerate(kinds):
        ware(k, left + width * (i + 0.5) / len(kinds), kind)
    for x in (12, width - 12):
        k.piece(left + x, "-5,0 5,0 3,14 0,24 -3,14", OAK)
    k.plank(left.real, left.imag, left.real + width, 7, WOOD)


def table(k: Room, foot: complex, half: float = 58, paint: Paint = WOOD) -> None:
    """A table on turned legs, as high as a keepsake stands."""
    x, top = foot.real, foot.imag - KEEPSAKE_TOP_PX
    k.plank(x - half + 12, top + 88, x + half - 12, 6, pigment(paint) * 0.8)
    for leg in (x - half + 12, x + half - 12):
        turned = [10, 10, 5, 12, 10, 7, 5, 10, 10, 5, 8]
        k.stroke([complex(leg, top + 4), complex(leg, foot.imag)], turned, pigment(paint), n=30)
    k.plank(x - half + 7, top + 8, x + half - 7, 17, pigment(paint) * 0.8)
    k.disc(complex(x, top + 17), 2.4, tone(0.6))
    k.plank(x - half, top, x + half, 9, pigment(paint) + 0.06)


def chest(k: Room, foot: complex, drawers: int, paint: Paint = WOOD) -> None:
    """A chest of drawers, as high as a keepsake stands."""
    x, top = foot.real, foot.imag - KEEPSAKE_TOP_PX
    k.rods(foot, "-44,0 -44,-14 44,0 44,-14", 11, OAK)
    k.solid(foot + rectangle(-51, -116, 51, -10), pigment(paint) * 0.75)
    tall = 96 / drawers
    for y in top + 13 + tall * np.arange(drawers):
        k.plank(x - 44, y, x + 44, tall - 5, pigment(paint) * k.rng.uniform(0.9, 1.15))
        for dx in (-22, 22):
            k.ring(complex(x + dx, y + tall * 0.36), 5, 1.8, tone(0.62), a=0, b=180)
    k.plank(x - 56, top, x + 56, 8, pigment(paint) + 0.06)


def cask(k: Room, foot: complex, w: float = 112, h: float = KEEPSAKE_TOP_PX) -> None:
    """A standing cask with a flat head."""
    side = spline(outline(".42,0 .5,-.5 .46,-1"))
    half = side.real * w + 1j * side.imag * h
    k.solid(foot + mirrored(half), WOOD)
    for t in np.linspace(-0.8, 0.8, 7):
        k.stroke(foot + half.real * t + 1j * half.imag, 1.2, tone(0.1), n=1)
    with k.inside(foot + mirrored(half)):
        for t in (0.08, 0.28, 0.7, 0.88):
            hoop = foot - 1j * h * t + np.array([-w / 2, 3j, w / 2])
            k.stroke(hoop - 1.5j, h * 0.05, tone(0.42))
            k.stroke(hoop, h * 0.05, IRON)
    k.plank(foot.real - w * 0.49, foot.imag - h, foot.real + w * 0.49, 5, WOOD)


def plinth(k: Room, foot: complex) -> None:
    """A stone pedestal, as high as a keepsake stands."""
    k.solid(foot + mirrored(outline("46,0 46,-14 32,-24 27,-60 31,-94 48,-110")), 0.33)
    k.rods(foot, "-44,-14 44,-14 -29,-58 29,-61 -32,-94 32,-94", 1.6, 0.14)
    k.plank(foot.real - 57, foot.imag - KEEPSAKE_TOP_PX, foot.real + 57, 12, 0.36)


def chair(k: Room, foot: complex, facing: int, scale: float = 1, deg: float = 0) -> None:
    """A ladder-back chair, from the side."""
    with k.at(foot, scale, deg):
        k.c.scale(facing, 1)
        k.rod(0j, "-27,0 -22,-66 -25,-110 -33,-150", [6, 7, 5], OAK)
        k.rods(0j, "24,0 22,-66 -24,-24 23,-24 -23,-42 23,-42", 5, OAK)
        k.rod(0j, "-24,-102 10,-99 22,-94 20,-68", 4.5, OAK)
        k.disc(-33 - 152j, 5, OAK)
        k.plank(-26, -70, 28, 8, STRAW)


def supper(k: Room, foot: complex) -> None:
    """A stool with a bowl on it, the spoon still standing, and a mug knocked to the floor."""
    k.rods(foot, "-16,-56 -24,0 16,-56 24,0 0,-56 2,0", 5, OAK)
    k.plank(foot.real - 30, foot.imag - 62, foot.real + 30, 8, WOOD)
    k.rod(foot, "-10,-70 -1,-94", [2, 2, 5], 0.7)
    ware(k, foot - 11 - 62j, "bowl")
    ware(k, foot + 19 - 62j, "loaf", 0.55)
    with k.at(foot + 28 - 8j, 1, 84):
        ware(k, 0j, "mug")


def sack(k: Room, foot: complex, scale: float = 1, deg: float = 0) -> None:
    """A slumped, tied sack."""
    with k.at(foot, scale, deg):
        body = "-32,0 -37,-36 -24,-70 -7,-82 -16,-98 13,-100 7,-82 26,-68 38,-30 33,0"
        k.lump(0j, body, pigment(LINEN) * k.rng.uniform(0.55, 0.85))
        for crease in ("-4,-80 -16,-62 -20,-44", "3,-80 10,-64 9,-50", "-28,-12 0,-7 26,-14"):
            k.rod(0j, crease, [0.4, 2, 0], 0.2)
        k.rods(0j, "-9,-82 9,-83 6,-82 15,-68", 2.6, 0.12)
        k.ring(-2 - 33j, 10, 1.6, tone(0.2), b=365)
        k.rods(-2 - 33j, "-6,-6 6,6 -6,6 6,-6", 1.6, 0.2)


def bed(k: Room, left: complex, length: float, paint: Paint) -> None:
    """A low bed whose patched quilt was thrown back."""
    k.lump(left, "6,-44 8,-66 26,-70 44,-58 42,-44", LINEN)
    k.plank(left.real, left.imag - 46, left.real + length, 20, OAK)
    quilt = left + outline(".36,-58 .48,-63 .7,-58 .94,-57 .96,-26 .7,-22 .5,-25 .38,-24")
    quilt = spline(left.real + (quilt.real - left.real) * length + 1j * quilt.imag, True)
    k.poly(quilt, pigment(paint))
    with k.inside(quilt):
        for z in (left + np.arange(0, length, 14)[:, None] - 14j * np.arange(6)).ravel():
            k.poly(z + outline("0,-7 7,0 0,7 -7,0"), LINEN, alpha=k.rng.uniform(0, 0.55))
    for x, tall in ((0, 96), (length, 72)):
        k.stroke([left + x, left + x - 1j * tall], [8, 8, 5, 9, 4], OAK)
        k.disc(left + x - 1j * tall, 6, OAK)


def bunch(k: Room, hook: complex, drop: float, onions: bool = False) -> None:
    """Herbs, or a rope of onions, hung up to dry."""
    k.stroke([hook, hook + 1j * drop], 1.3, tone(0.12))
    tie = hook + 1j * drop
    if onions:
        for i in range(8):
            k.lump(tie + 6 * (-1) ** i + 7.5j * i, "0,-8 7,2 0,9 -7,2", STRAW)
        return
    for way in turn(k.rng.normal(90, 13, 13)):
        k.stroke([tie - 7 * way, tie + 42 * way], 1, tone(0.14))
        for z in tie + way * k.rng.uniform(14, 48, 5):
            leaf = [z, z + 10 * way * turn(k.rng.normal(0, 30))]
            k.stroke(leaf, [0.5, 4, 0], pigment("#38452f") * k.rng.uniform(0.5, 1.4))


def coat(k: Room, peg: complex, drop: float, paint: Paint) -> None:
    """A garment on a peg."""
    with k.at(peg, drop / 120):
        k.lump(0j, "0,-2 13,14 19,50 24,116 10,112 0,122 -12,114 -24,118 -20,52 -14,14", paint)
        for fold in ("-2,8 -9,60 -12,112", "3,8 7,56 9,110", "11,18 15,50 12,78"):
            k.rod(0j, fold, [0.4, 3, 1], pigment(paint) * 0.45)
        k.disc(0j, 3.5, tone(0.6))


def boots(k: Room, heel: complex) -> None:
    """A pair, stepped out of."""
    for dx, deg in ((0, 0), (17, 7)):
        with k.at(heel + dx, 1, deg):
            k.solid(outline("0,0 1,-22 -2,-46 15,-48 14,-18 30,-9 31,0"), OAK)


def drape(k: Room, left: complex, width: float, drop: float, paint: Paint) -> None:
    """A curtain or cloth on a rod."""
    cloth(k, left, left + width, drop, pigment(paint))
    k.stroke([left - 7, left + width + 7], 4, OAK)


def coil(k: Room, peg: complex, r: float) -> None:
    """Rope on a peg."""
    for i in range(6):
        loop = turn(np.linspace(0, 365, 30)) * (r + i * 1.6)
        line = peg + loop.real * 0.62 + k.rng.normal(0, 1.5) + 1j * (loop.imag + r + i * 1.6)
        k.stroke(line, 3.6, pigment(STRAW) * (0.4 + 0.3 * (i % 2)), n=1)
    k.rod(peg, f"4,0 14,{r} 10,{r * 2.2} 16,{r * 2.9}", 3, pigment(STRAW) * 0.5)


def mouse(k: Room, foot: complex, facing: int) -> None:
    """A mouse: the only tenant."""
    with k.at(foot):
        k.c.scale(facing, 1)
        k.blob(outline("-9,0 -7,-8 2,-9 13,-2 6,0"), tone(0.06))
        k.disc(5 - 9j, 3, tone(0.06))
        k.rod(0j, "-8,-2 -17,-2 -24,-8", [1.6, 0.5], 0.06)


def tallies(k: Room, corner: complex, across: int, rows: int, paint: Paint) -> None:
    """Days or turns, counted in fives."""
    for z in k.jitter(
        (corner + 21 * np.arange(across)[:, None] + 19j * np.arange(rows)).ravel(), 1
    ):
        k.rods(z, "0,0 0,12 4,0 4,13 8,1 8,12 12,0 12,12 -2,10 15,2", 1, paint)


def lamp(k: Room, hook: complex, drop: float) -> None:
    """The lantern on a chain that its owner will light."""
    at = hook + 1j * drop
    chain(k, hook, at, link=5)
    lantern(k, at)
    k.fire = at + 44j
    k.lamps.poly(at + LANTERN_GLASS * 0.86 + 6j, "#e07818")
    k.lamps.stroke([at + 56j, at + 44j, at + 1 + 30j], [4, 10, 0], "#fff0b4", blur=1)


def crate(k: Room, foot: complex, w: float, h: float) -> None:
    """A braced box."""
    boards(k, foot + rectangle(-w / 2, -h, w / 2, 0), 14, 0.25)
    k.stroke([foot - w / 2 + 5 - 6j, foot + w / 2 - 5 - 1j * (h - 6)], 8, WOOD)
    for y in (h, 9):
        k.plank(foot.real - w / 2 - 2, foot.imag - y, foot.real + w / 2 + 2, 9, WOOD)
