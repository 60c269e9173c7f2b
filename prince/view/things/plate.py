"""Draws pressure plates, and the chain from each to its portcullis."""

from itertools import pairwise
from typing import Final

from prince.content.levels.level import Barrier, PlateSpot
from prince.render.canvas import Point
from prince.view.things.barriers import LINTEL_M, RISEN_SHORT_M
from prince.view.things.marks import ENOUGH, WEIGHED, draw_pips
from prince.view.things.sketch import Depth, Sketch

PROUD_M: Final = 0.06
SUNK_M: Final = 0.05
PIPS_UNDER_M: Final = 0.48
PIP_SCALE: Final = 1.3
LINTEL_PIP_SCALE: Final = 0.95
LINTEL_PIPS_M: Final = 0.18
LINK_M: Final = 0.2
LINKS: Final = 5  # in the longer of the chain's two tiles
OVERHEAD_M: Final = 0.2


def draw_plates(sketch: Sketch) -> None:
    """Each plate, with its pips, which its portcullis repeats."""
    level, between = sketch.level, sketch.brush.between
    for index, (spot, plate) in enumerate(zip(level.plates, sketch.world.plates, strict=False)):
        x_m, y_m = sketch.foot(spot)
        opened = [at for at, bars in enumerate(level.portcullises) if bars.name == spot.opens]
        reach_m = max((abs(level.portcullises[at].x - x_m) for at in opened), default=0.0)
        if not sketch.sees((x_m, y_m), reach_m + spot.width_m + 8):
            continue
        top_m = y_m + PROUD_M - (PROUD_M + SUNK_M) * sketch.motion.at("sunk", index, between)
        left_m, right_m = x_m - spot.width_m / 2, x_m + spot.width_m / 2
        sketch.tiles(Depth.WALL, "plate", (left_m, top_m), (right_m, top_m))
        sketch.tiles(Depth.ROAD, "plate_edge", (left_m, top_m), (right_m, top_m))
        for end_m in (left_m, right_m):
            sketch.put(Depth.ROAD, "plate_end", (end_m, y_m))
        colour = ENOUGH if plate.load >= spot.needs else WEIGHED
        draw_pips(sketch, (x_m, y_m - PIPS_UNDER_M), spot.needs, plate.load, colour, PIP_SCALE)
        for at in opened:
            bars = level.portcullises[at]
            lifted_m = sketch.motion.at("lift", at, between) * (bars.height_m - RISEN_SHORT_M)
            _draw_chain(sketch, _route(sketch, spot, bars), lifted_m)
            pips = bars.x, sketch.foot(bars)[1] + bars.height_m + LINTEL_PIPS_M
            draw_pips(sketch, pips, spot.needs, plate.load, colour, LINTEL_PIP_SCALE)


def _route(sketch: Sketch, spot: PlateSpot, bars: Barrier) -> list[Point]:
    """Up from the plate's nearer end, across, and down into the portcullis's lintel."""
    (x_m, y_m), lintel_m = sketch.foot(spot), sketch.foot(bars)[1] + bars.height_m + LINTEL_M
    x_m += spot.width_m / 2 * (1 if bars.x > x_m else -1)
    top_m = max(lintel_m + OVERHEAD_M, y_m + bars.height_m)
    return [(x_m, y_m + 0.1), (x_m, top_m), (bars.x, top_m), (bars.x, lintel_m - 0.2)]


def _draw_chain(sketch: Sketch, route: list[Point], lifted_m: float) -> None:
    """Links slide toward the plate as the bars rise. The pulleys hide where each run ends."""
    # A third of the true travel: any faster, and the links would seem to run backward.
    slid_m = -lifted_m / 3 % LINK_M - LINK_M / 2
    for start, end in pairwise(complex(*at) for at in route):
        way, links = (end - start) / abs(end - start or 1), round(abs(end - start) / LINK_M)
        stops = (start + way * (slid_m + n * LINK_M) for n in (0, links - links % LINKS, links))
        first, middle, last = ((at.real, at.imag) for at in stops)
        sketch.tiles(Depth.WALL, "chain", first, middle, tile_m=LINK_M * LINKS)
        sketch.tiles(Depth.WALL, "chain_link", middle, last, tile_m=LINK_M)
    for bend in route[1:-1]:
        sketch.put(Depth.WALL, "pulley", bend, angle_deg=15 * round(lifted_m * 8) % 90)
