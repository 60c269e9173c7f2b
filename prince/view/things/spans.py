"""Draws the floors that come and go: drawbridges and rotten planks."""

import cmath
import math
from typing import Final

from prince.content.levels.level import Floor
from prince.render import shapes
from prince.render.canvas import OVER, Point
from prince.sim.things.state import Planks
from prince.tuning import GRAVITY_MPS2
from prince.view.clips.player import Pose
from prince.view.easing import ease, since_s, waver
from prince.view.things.impacts import DUST
from prince.view.things.marks import TOO_MUCH, WEIGHED, draw_pips
from prince.view.things.sketch import TILE_M, Depth, Sketch, turned

HINGE_SUNK_M: Final = 0.14
MOST_SAG_M: Final = 0.13
PIPS_UNDER_M: Final = 0.62
GRAINS: Final = 4
TRICKLE_S: Final = 0.8
TRICKLE_M: Final = 1.5
SHARDS_S: Final = 0.9
SHARDS_A_TILE: Final = 2


def bridge_tip(sketch: Sketch, index: int) -> Point:
    """Where a bridge's free end is. It falls as a tree does, slowly at first."""
    span = sketch.level.bridges[index]
    floor, hinge = sketch.level.floors[span.floor], sketch.foot(span)
    far = -1 if abs(floor.xs[0] - span.x) < abs(floor.xs[-1] - span.x) else 0
    deck = complex(floor.xs[far] - hinge[0], floor.ys[far] - hinge[1])
    raised = 1 - sketch.motion.at("lowered", index, sketch.brush.between) ** 2
    return turned(hinge, deck, math.degrees(cmath.phase(1j / deck)) * raised)


def draw_bridges(sketch: Sketch) -> None:
    """Each bridge, upright, falling or down."""
    for index, span in enumerate(sketch.level.bridges):
        hinge, floor = sketch.foot(span), sketch.level.floors[span.floor]
        if not sketch.sees(hinge, floor.xs[-1] - floor.xs[0] + 1):
            continue
        way = 1 if span.x < (floor.xs[0] + floor.xs[-1]) / 2 else -1
        sketch.add(_draw_bridge, hinge, bridge_tip(sketch, index), way)


def _draw_bridge(sketch: Sketch, hinge: Point, tip: Point, way: int) -> None:
    sketch.tiles(Depth.WORKS, "bridge", hinge, tip, facing=way)
    sketch.put(Depth.WORKS, "bridge_hinge", (hinge[0] + way * 0.1, hinge[1] - HINGE_SUNK_M))


def draw_planks(sketch: Sketch) -> None:
    """Each run of rotten planks, sagging under its load, or its stubs and falling shards."""
    for index, (span, planks) in enumerate(
        zip(sketch.level.planks, sketch.world.planks, strict=False)
    ):
        floor = sketch.level.floors[span.floor]
        middle_m, long_m = (floor.xs[0] + floor.xs[-1]) / 2, floor.xs[-1] - floor.xs[0]
        if not sketch.sees((middle_m, floor.height(middle_m)), long_m / 2 + 5):
            continue
        if planks.broken:
            _draw_broken(sketch, floor, since_s(planks.ticks, sketch.brush.between))
        else:
            _draw_whole(sketch, floor, planks, sketch.motion.at("sag", index, sketch.brush.between))


def _draw_whole(sketch: Sketch, floor: Floor, planks: Planks, sag: float) -> None:
    left_m, long_m, tuning = floor.xs[0], floor.xs[-1] - floor.xs[0], sketch.tuning.plate
    count, clip = max(1, round(long_m / TILE_M)), sketch.brush.art.clip("planks")
    long, creaks = long_m / count / TILE_M, planks.load >= tuning.creak
    for tile in range(count):
        x_m, share = left_m + long_m * tile / count, (tile + 0.5) / count
        dip_m = MOST_SAG_M * sag * 4 * share * (1 - share)
        if creaks:
            dip_m *= 1 + 0.2 * sag * waver(sketch.brush.flicker_s * 6 + tile * 0.37)
        pose = Pose(clip, (tile * 3 + tile // 4) % len(clip.frames))
        at = x_m, floor.height(x_m) - dip_m
        sketch.put(Depth.WORKS, pose, at, scale=long, stretch=1 / long)
        for grain in range(GRAINS if creaks else 0):
            fallen = (sketch.brush.time_s / TRICKLE_S + grain / GRAINS + waver(tile * 2.7)) % 1
            x_m = at[0] + 0.25 + 0.15 * waver(tile * 1.9) + 0.04 * waver(grain * 4.1)
            mote = x_m, at[1] - 0.25 - TRICKLE_M * fallen**2
            sketch.glow(mote, 0.025, DUST, 1 - fallen, shapes.DOT, OVER)
    middle_m = left_m + long_m / 2
    pips = middle_m, floor.height(middle_m) - PIPS_UNDER_M
    draw_pips(sketch, pips, tuning.breaks, planks.load, TOO_MUCH if creaks else WEIGHED, 1.4)


def _draw_broken(sketch: Sketch, floor: Floor, age_s: float) -> None:
    for end, facing in ((0, 1), (-1, -1)):
        sketch.put(Depth.WORKS, "planks_stub", (floor.xs[end], floor.ys[end]), facing=facing)
    long_m = floor.xs[-1] - floor.xs[0]
    count = round(long_m / TILE_M) * SHARDS_A_TILE
    for shard in range(count if age_s < SHARDS_S else 0):
        x_m, luck = floor.xs[0] + long_m * (shard + 0.5) / count, waver(shard * 7.31)
        fallen_m = GRAVITY_MPS2 * age_s**2 / 2 + 2 * luck * age_s
        at = x_m + waver(shard * 3.7) * age_s, floor.height(x_m) - 0.1 - fallen_m
        spin_deg = 15 * round(luck * 500 * age_s / 15) % 360
        alpha = ease(SHARDS_S, SHARDS_S * 0.6, age_s)
        sketch.put(Depth.WORKS, "plank_shard", at, angle_deg=spin_deg, alpha=alpha)
