"""Draws pressure plates, and the chain from each to its portcullis."""

from itertools import pairwise
from typing import Final

from prince.content.levels.level import Barrier, PlateSpot
from prince.render.canvas import Colour, Point
from prince.view.things.barriers import LEAST_OPENING_M, opening_m, risen_m
from prince.view.things.marks import ENOUGH, WEIGHED, draw_pips
from prince.view.things.sketch import Depth, Sketch

PROUD_M: Final = 0.06
SUNK_M: Final = 0.05
FOOT_M: Final = 0.2  # the rules weigh a figure by its middle, so a plate is drawn this much short
PIPS_UNDER_M: Final = 0.52
PIP_SCALE: Final = 1.6
LINTEL_PIP_SCALE: Final = 0.95
LINTEL_PIPS_M: Final = 0.18
LINK_M: Final = 0.2
LINKS: Final = 5  # in the longer of the chain's two tiles
CHAIN_IN_M: Final = 0.16  # above the lintel's underside
BRIGHT: Final[Colour] = (222, 236, 246)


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
        lifts = tuple((at, sketch.motion.at("lift", at, between)) for at in opened)
        sketch.add(_draw_plate, spot, top_m, plate.load, lifts)


def _draw_plate(
    sketch: Sketch, spot: PlateSpot, top_m: float, load: int, lifts: tuple[tuple[int, float], ...]
) -> None:
    """``lifts`` has the index of each portcullis that it opens, and how far that has risen."""
    x_m, y_m = sketch.foot(spot)
    left_m, right_m = x_m - _half_m(spot), x_m + _half_m(spot)
    sketch.tiles(Depth.WALL, "plate", (left_m, top_m), (right_m, top_m))
    sketch.tiles(Depth.WORKS, "plate_edge", (left_m, top_m), (right_m, top_m), tint=BRIGHT)
    for end_m in (left_m, right_m):
        sketch.put(Depth.WORKS, "plate_end", (end_m, y_m))
    colour = ENOUGH if load >= spot.needs else WEIGHED
    draw_pips(sketch, (x_m, y_m - PIPS_UNDER_M), spot.needs, load, colour, PIP_SCALE)
    for at, lift in lifts:
        bars = sketch.level.portcullises[at]
        _draw_chain(sketch, _route(sketch, spot, bars), risen_m(bars, lift))
        pips = bars.x, sketch.foot(bars)[1] + opening_m(bars) + LINTEL_PIPS_M
        draw_pips(sketch, pips, spot.needs, load, colour, LINTEL_PIP_SCALE)


def _half_m(spot: PlateSpot) -> float:
    return max(spot.width_m / 2 - FOOT_M, spot.width_m / 4)


def _route(sketch: Sketch, spot: PlateSpot, bars: Barrier) -> list[Point]:
    """Up from the plate's nearer end, across, and into the portcullis's lintel."""
    (x_m, y_m), lintel_m = sketch.foot(spot), sketch.foot(bars)[1] + opening_m(bars) + CHAIN_IN_M
    x_m += _half_m(spot) * (1 if bars.x > x_m else -1)
    top_m = max(lintel_m, y_m + LEAST_OPENING_M)
    down = [(bars.x, lintel_m)] if top_m > lintel_m else []
    return [(x_m, y_m + 0.1), (x_m, top_m), (bars.x, top_m), *down]


def _draw_chain(sketch: Sketch, route: list[Point], lifted_m: float) -> None:
    """Links slide toward the plate as the bars rise. The pulleys hide where each run ends."""
    # A third of the true travel: any faster, and the links would seem to run backward.
    slid_m = -lifted_m / 3 % LINK_M - LINK_M / 2
    for leg, (start, end) in enumerate(pairwise(complex(*at) for at in route)):
        depth = Depth.WORKS if leg else Depth.HOUSES  # walkers pass in front of the first
        way, links = (end - start) / abs(end - start or 1), round(abs(end - start) / LINK_M)
        stops = (start + way * (slid_m + n * LINK_M) for n in (0, links - links % LINKS, links))
        first, middle, last = ((at.real, at.imag) for at in stops)
        sketch.tiles(depth, "chain", first, middle, tint=BRIGHT, tile_m=LINK_M * LINKS)
        sketch.tiles(depth, "chain_link", middle, last, tint=BRIGHT, tile_m=LINK_M)
    for bend in route[1:-1]:
        sketch.put(Depth.WORKS, "pulley", bend, angle_deg=15 * round(lifted_m * 8) % 90)
