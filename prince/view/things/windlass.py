"""Draws the windlass, the last gate that it raises, and the daylight beyond them."""

import math
from typing import Final

from prince.render.canvas import Blend, Point
from prince.sim.context import TickContext
from prince.sim.things import gate
from prince.sim.things.state import Windlass
from prince.tuning import TICK_S
from prince.view import palette
from prince.view.brush import Brush, Placed
from prince.view.easing import ease, mix, since_s, waver
from prince.view.level.houses import foot_of
from prince.view.things.gate import BARS_RISE_M
from prince.view.things.marks import draw_handle
from prince.view.things.sketch import Depth, Sketch, turned

AXLE_M: Final = 1.05
CRANK_M: Final = 0.5
UNMARKED_PAWL: Final = (0.4, 1.45)
PAWL_LIFTED_DEG: Final = -26.0
SNAP_S: Final = 0.05
SEEN_FROM_M: Final = 12.0


def turned_deg(windlass: Windlass, between: float) -> float:
    """How far the crank has gone clockwise, at a moment between the last two ticks."""
    return math.degrees(max(0.0, windlass.angle - windlass.speed * TICK_S * (1 - between)))


def notch(ctx: TickContext) -> Point:
    """Where the pawl drops in."""
    x_m, y_m = foot_of(ctx.level.windlass or ctx.level.start, ctx.world, ctx.rules)
    return x_m, y_m + UNMARKED_PAWL[1]


def draw_windlass(sketch: Sketch) -> None:
    """The frame, its crank, and the pawl, which rattles until it snaps in."""
    spot, windlass, brush = sketch.level.windlass, sketch.world.windlass, sketch.brush
    if spot is None or windlass is None or not brush.view.sees(spot.x, SEEN_FROM_M):
        return
    frame = Placed(brush.playing("windlass"), *sketch.foot(spot))
    turn_deg = turned_deg(windlass, brush.between)
    axle, crank_deg = (frame.x_m, frame.y_m + AXLE_M), -2 * round(turn_deg % 360 / 2)
    crank = Placed(brush.playing("windlass_crank"), *axle, angle_deg=crank_deg)
    lifted_deg = PAWL_LIFTED_DEG + 2 * round(2 * waver(turn_deg / 40))
    if windlass.locked:
        lifted_deg *= ease(SNAP_S, 0, since_s(sketch.world.gate_ticks, brush.between))
    else:
        draw_handle(sketch, turned(axle, 1j * CRANK_M, crank_deg))
    hinge = frame.point("pawl", UNMARKED_PAWL)
    pawl = Placed(brush.playing("windlass_pawl"), *hinge, angle_deg=lifted_deg)
    for part in (frame, crank, pawl):
        sketch.place(Depth.WALL, part, palette.INK)


def draw_daybreak(brush: Brush, ctx: TickContext) -> None:
    """The rays at a dark level's exit."""
    if way_out := ctx.level.exit:
        rays = Placed(brush.playing("daybreak"), *foot_of(way_out, ctx.world, ctx.rules))
        brush.put(rays, alpha=mix(0.55, 1, gate.lift(ctx.world, ctx.rules)), blend=Blend.ADD)


def draw_last_gate(sketch: Sketch) -> None:
    """The bars, which hang on the crank's chain."""
    spot, windlass, brush = sketch.level.gate, sketch.world.windlass, sketch.brush
    if spot and windlass and brush.view.sees(spot.x, SEEN_FROM_M):
        x_m, y_m = sketch.foot(spot)
        lift = gate.lift(sketch.world, sketch.ctx.rules)
        judder_m = 0.01 * waver(brush.time_s * 9) if windlass.speed else 0.0
        bars = Placed(brush.playing("last_gate"), x_m + judder_m, y_m + BARS_RISE_M * lift)
        sketch.place(Depth.FRONT, bars, palette.INK)
