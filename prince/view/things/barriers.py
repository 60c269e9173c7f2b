"""Draws what bars the way: portcullises, barred doors and grilles, and the muster's doorway."""

import cmath
import math
from typing import Final

from prince.content.levels.level import Barrier
from prince.render.canvas import Colour
from prince.sim.ground.switches import PASSABLE_SHARE
from prince.tuning import GRAVITY_MPS2
from prince.view.easing import ease, mix, since_s, waver
from prince.view.things.sketch import TILE_M, Depth, Sketch, turned

LINTEL_M: Final = 0.61
RISEN_SHORT_M: Final = 0.25  # the spikes still show
LEAST_OPENING_M: Final = 2.35
OVER_A_HEAD_M: Final = 1.85
IRON: Final[Colour] = (112, 126, 146)  # darker than any wall
GRILLE_M: Final = 0.15
DRAWN_DOOR_M: Final = 3.0
SHARDS: Final = 16
SHARDS_S: Final = 0.8


def opening_m(bars: Barrier) -> float:
    """The height of a portcullis's lintel, which is part of the portcullis if there is room."""
    return max(bars.height_m - LINTEL_M, LEAST_OPENING_M)


def risen_m(bars: Barrier, lift: float) -> float:
    """How far the bars are drawn up. Once the rules let a walker pass, they clear its head."""
    whole_m = opening_m(bars) - RISEN_SHORT_M
    passable_m = max(OVER_A_HEAD_M, whole_m * PASSABLE_SHARE)
    if lift < PASSABLE_SHARE:
        return passable_m * lift / PASSABLE_SHARE
    return mix(passable_m, whole_m, (lift - PASSABLE_SHARE) / (1 - PASSABLE_SHARE))


def draw_portcullises(sketch: Sketch) -> None:
    """Each portcullis. Its bars rise into a lintel, and are not drawn above it."""
    for index, bars in enumerate(sketch.level.portcullises):
        x_m, y_m = sketch.foot(bars)
        if not sketch.sees((x_m, y_m), bars.height_m + 1):
            continue
        lift = sketch.motion.at("lift", index, sketch.brush.between)
        judder_m = 0.012 * waver(sketch.brush.time_s * 11) if 0 < lift < 1 else 0.0
        lifted_m = risen_m(bars, lift)
        for row in range(math.ceil((opening_m(bars) - lifted_m) / TILE_M)):
            at = x_m + judder_m, y_m + lifted_m + row * TILE_M
            sketch.put(Depth.WORKS, "portcullis" if row else "portcullis_foot", at, tint=IRON)
        sketch.put(Depth.WORKS, "portcullis_lintel", (x_m, y_m + opening_m(bars)))


def draw_barred_doors(sketch: Sketch) -> None:
    """Each barred door, whole or burst."""
    for spot, door in zip(sketch.level.barred_doors, sketch.world.barred_doors, strict=False):
        if not sketch.sees(foot := sketch.foot(spot), spot.height_m + 3):
            continue
        clip = "barred_door_burst" if door.broken else "barred_door"
        sketch.put(Depth.WORKS, clip, foot, stretch=spot.height_m / DRAWN_DOOR_M)
        age_s = since_s(door.ticks, sketch.brush.between)
        for shard in range(SHARDS if door.broken and age_s < SHARDS_S else 0):
            high_m = spot.height_m * (shard + 2) / (SHARDS + 4)
            high_m += (2 + 2 * waver(shard * 5.3)) * age_s - GRAVITY_MPS2 * age_s**2 / 2
            at = foot[0] + 7 * waver(shard * 3.41) * age_s, foot[1] + max(high_m, 0.05)
            spin_deg = 15 * round(6 + waver(shard * 7.31) * 60 * age_s) % 360
            alpha = ease(SHARDS_S, SHARDS_S * 0.7, age_s)
            sketch.put(Depth.WORKS, "plank_shard", at, scale=1.5, angle_deg=spin_deg, alpha=alpha)


def draw_grilles(sketch: Sketch) -> None:
    """Each wall of bars."""
    sketch.add(_draw_grilles)


def _draw_grilles(sketch: Sketch) -> None:
    for wall in sketch.level.walls:
        if wall.material == "bars":
            start, end = (wall.x0, wall.y0), (wall.x1, wall.y1)
            if sketch.sees(start, math.dist(start, end) + 1):
                side = 1j * cmath.rect(GRILLE_M, cmath.phase(complex(*end) - complex(*start)))
                for row in (-1, 0, 1):  # one row alone looks like a ladder
                    ends = turned(start, side * row, 0.0), turned(end, side * row, 0.0)
                    sketch.tiles(Depth.WORKS, "grille", *ends, tint=IRON)


def draw_muster(sketch: Sketch) -> None:
    """The doorway that the woken come up through."""
    if (spot := sketch.level.muster) and sketch.sees(foot := sketch.foot(spot), 3.5):
        sketch.put(Depth.WALL, "muster", foot)
