"""The weaver's loom, and the cloth that has outgrown it: a colour each, and lines of writing."""

import numpy as np

from tools.baker.ink import Array, along, spline, turn, unit
from tools.baker.insides.furniture import CLAY, OAK, WOOD
from tools.baker.insides.room import Room, pigment
from tools.baker.scenery.masonry import resampled
from tools.baker.scenery.plate import outline, rectangle

INDIGO, IVORY = "#403e62", "#ecd8b0"
YARNS = ("#5c8c80", "#94608c", "#b8a078", "#6474a8", "#80905c", "#c08484", "#7ca4a8", "#7c64a0")
BAND_ROWS = 15
HALF_PX, TOP_PX, FELL_PX = 80, -246, -84


def _stitch(row: int, column: int) -> str:
    """The pattern: a band for each villager, starred in ivory, between toothed borders."""
    out, band = abs(column), row // BAND_ROWS
    if out > 17:
        return IVORY if out == 18 + abs(row % 4 - 2) else INDIGO
    down = abs(row % BAND_ROWS - 7)
    if down > 5:
        return IVORY if down == 6 and column % 2 else INDIGO
    across = abs((out + 6 * (band % 2)) % 12 - 6)
    if across + down == 4 or across + down == 0:
        return IVORY
    return INDIGO if across + down < 4 else YARNS[band % len(YARNS)]


def length_of_cloth(k: Room, route: str, widths: list[float], fringe: bool = False) -> None:
    """Finished cloth along a route, in folds that deepen where it is gathered."""
    line = resampled(spline(outline(route), n=12), 2)
    width = along(spline(np.array(widths)), np.linspace(0, 1, len(line)))
    side = 1j * unit(np.gradient(line)) * width / 2
    first = int(k.rng.integers(len(YARNS))) * BAND_ROWS
    for i in range(len(line) - 2):
        row, across = line[[i, i + 2]], side[[i, i + 2]]
        for column in range(-21, 22):
            t = (column - 0.5) / 21.5
            phase = t * 10 + np.sin(i * 0.02 + t * 2)
            fold = 0.84 + 0.3 * np.sin(phase) * min(1.2, 66 / width[i])
            near = row + across * t + 1.6j * np.cos(phase)
            stitch = np.r_[near, (near + across * 0.09)[::-1]]
            k.poly(stitch, np.clip(pigment(_stitch(first + i, column)) * fold, 0, 1))
    k.gleam.poly(np.r_[line + side, (line - side)[::-1]], alpha=0.85)
    for t in np.linspace(-1, 1, 44 * fringe):
        end = line[-2] + side[-1] * t + 1j * np.linspace(0, k.rng.uniform(30, 76), 4)
        k.stroke(end + np.r_[0, k.rng.normal(0, 1.4, 3)], [1.4, 0.5], k.rng.choice([*YARNS, IVORY]))


def _writing(k: Room, left: complex, width: float) -> None:
    """A line in a joined hand, too fine to read from across the room."""
    x = 0.0
    while x < width - 12:
        letters = min(int(k.rng.integers(2, 7)), int((width - x) / 5))
        heights = k.rng.choice([4.0, 4, 4, 4.5, 9, 9, -5], letters)
        t = np.linspace(0, letters, letters * 10, endpoint=False)
        rise = heights[t.astype(int)] * (1 - np.cos(t * 2 * np.pi)) / 2
        loops = k.rng.choice([-0.6, 0.4, 2.2, 2.8], letters)[t.astype(int)]
        word = left + x + 5 * t + loops * np.sin(t * 2 * np.pi) + rise * (0.35 - 1j)
        k.stroke(word, 0.95, "#ffecc0", n=1)
        x += letters * 5 + 5


def _web(k: Room) -> Array:
    """The part still on the loom: a moon over the village, hand in hand, then the last words."""
    web = rectangle(-HALF_PX, TOP_PX, HALF_PX, FELL_PX)
    k.poly(web, INDIGO)
    k.box(-60, TOP_PX + 22, 120, 30, "#6c7ca4", blur=7)
    k.disc(TOP_PX * 1j + 20j, 9, IVORY)
    k.disc(4 + TOP_PX * 1j + 18j, 8, INDIGO)
    for z in k.rng.uniform(-62, 62, 22) + 1j * (TOP_PX + k.rng.uniform(8, 28, 22)):
        k.disc(z, 0.9, IVORY)
    for i, x in enumerate(np.linspace(-56, 56, 10)):
        at, yarn = complex(x, TOP_PX + 56), pigment(YARNS[i % len(YARNS)]) + 0.2
        k.piece(at, "-5,0 -1.5,-12 -7,-9 -7,-11 0,-17 7,-11 7,-9 1.5,-12 5,0", yarn)
        k.disc(at - 19j, 2.6, IVORY)
    for y in (TOP_PX + 61, FELL_PX - 10):
        k.box(-HALF_PX, y - 4, 2 * HALF_PX, 9, YARNS[0])
        k.stroke(np.arange(-78, 80, 4) + 1j * (y - 2 + 5 * (np.arange(40) % 2)), 1.3, IVORY, n=1)
    for row, width in enumerate((120, 116, 122, 112, 70)):
        _writing(k, complex(-60, TOP_PX + 81 + 14.5 * row), width)
    for x in (-72, 72):
        k.box(x - 7, TOP_PX, 14, FELL_PX - TOP_PX, YARNS[1])
        for y in range(TOP_PX + 6, FELL_PX, 12):
            k.poly(complex(x, y) + 5.5 * turn(np.arange(4) * 90), IVORY)
            k.disc(complex(x, y), 2, YARNS[3])
    for y in range(TOP_PX, FELL_PX, 2):
        k.box(-HALF_PX, y, 2 * HALF_PX, 0.6, alpha=0.2)
    with k.inside(web):
        for x in np.linspace(-70, 70, 6):
            fold = k.jitter(x + 1j * np.linspace(TOP_PX, FELL_PX, 4), 3)
            k.stroke(fold, [11, 6, 1], alpha=0.3, blur=4)
            k.stroke(fold + 11, [8, 5, 1], IVORY, alpha=0.13, blur=4)
    return web


def loom(k: Room, foot: complex) -> None:
    """An upright loom with weighted warp, its shuttle left half way across."""
    with k.at(foot):
        for i, x in enumerate(np.linspace(-HALF_PX + 2, HALF_PX - 2, 45)):
            weight = complex(-64 + 32 * (i // 9), -26)
            k.stroke([complex(x, FELL_PX), complex(x, -54), weight], 0.7, IVORY, n=1)
        for x in range(-64, 65, 32):
            k.lump(x - 28j, "0,0 8,12 6,21 -6,21 -8,12", CLAY)
        web = _web(k)
        for x in (-94, 94):
            k.stroke([x, x - 268j], [15, 11, 11, 11, 13, 7, 13, 5], WOOD, n=20)
            k.disc(x - 272j, 6, WOOD)
            for y in range(-230, -20, 22):
                k.rods(complex(x, y), "-3,0 0,4 3,0 0,4", 1.2, 0.6)
        k.plank(-104, TOP_PX - 11, 104, 13, WOOD)
        k.plank(-102, -58, 102, 5, OAK)
        k.rod(0j, "-80,-82 -30,-81 4,-74", 1.4, IVORY)
        k.lump(22 - 72j, "-24,0 0,-5 24,-2 0,5", "#a08a6c")
    k.gleam.poly(foot + web)
