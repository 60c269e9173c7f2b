"""Draws burning pitch: a row of flames as wide as the ground that it harms."""

from collections.abc import Iterator
from typing import Final

from prince.render.canvas import Point
from prince.sim.context import TickContext
from prince.sim.ground.walking import clear_dx
from prince.sim.world import Pitch
from prince.view import palette
from prince.view.clips.player import at_time
from prince.view.easing import ease, mix, since_s
from prince.view.things.sketch import Depth, Sketch

APART_M: Final = 0.24
HALF_FLAME_M: Final = 0.12
SCALES: Final = (0.875, 0.5, 0.75, 0.5)
CATCH_S: Final = 0.25
SINK_S: Final = 1.2
LEAST_SHARE: Final = 0.6  # it harms until it is out, so it never sinks from sight


def draw_pitch(sketch: Sketch) -> None:
    """Each patch. Every other flame is behind the figures, who then stand in the fire."""
    brush, arena, tuning = sketch.brush, sketch.world.arena, sketch.tuning.relic
    for patch in arena.pitch if arena else ():
        if not sketch.sees((patch.x, patch.y), tuning.pitch_m + 1):
            continue
        age_s = since_s(patch.ticks, brush.between)
        grown = min(ease(0, CATCH_S, age_s), ease(0, SINK_S, tuning.pitch_s - age_s))
        sketch.glow((patch.x, patch.y + 0.2), tuning.pitch_m, palette.FIRE, 0.3)
        for index, root in enumerate(_roots(sketch.ctx, patch)):
            scale = round(8 * SCALES[index % len(SCALES)] * mix(LEAST_SHARE, 1, grown)) / 8
            pose = at_time(brush.art.clip("blaze"), brush.time_s + index * 0.37)
            sketch.put(Depth.MARKS if index % 2 else Depth.ROAD, pose, root, scale=scale)


def _roots(ctx: TickContext, patch: Pitch) -> Iterator[Point]:
    reach_m = max(ctx.tuning.relic.pitch_m - HALF_FLAME_M, HALF_FLAME_M)
    count = max(1, round(reach_m / APART_M))
    for step in range(-count, count + 1):
        dx = clear_dx(ctx, patch.x, patch.y, reach_m * step / count)
        floor, x_m, _ = ctx.terrain.walk(patch.floor, patch.x, dx)
        yield x_m, ctx.terrain.height(floor, x_m)
