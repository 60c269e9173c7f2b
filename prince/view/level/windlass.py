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
from prince.view.clips.airs import opens_on_day
from prince.view.easing import ease, mix, since_s, waver
from prince.view.level.gate import BARS_RISE_M
from prince.view.level.houses import foot_of

AXLE_M: Final = 1.05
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


def draw_windlass(brush: Brush, ctx: TickContext) -> None:
    """The frame, its crank, and the pawl, which rattles until it snaps in."""
    spot, windlass = ctx.level.windlass, ctx.world.windlass
    if spot is None or windlass is None or not brush.view.sees(spot.x, SEEN_FROM_M):
        return
    frame = Placed(brush.playing("windlass"), *foot_of(spot, ctx.world, ctx.rules))
    turn_deg = turned_deg(windlass, brush.between)
    brush.silhouette(frame, palette.INK)
    axle = frame.x_m, frame.y_m + AXLE_M
    crank = Placed(brush.playing("windlass_crank"), *axle, angle_deg=-2 * round(turn_deg % 360 / 2))
    brush.silhouette(crank, palette.INK)
    lifted_deg = PAWL_LIFTED_DEG + 2 * round(2 * waver(turn_deg / 40))
    if windlass.locked:
        lifted_deg *= ease(SNAP_S, 0, since_s(ctx.world.gate_ticks, brush.between))
    hinge = frame.point("pawl", UNMARKED_PAWL)
    pawl = Placed(brush.playing("windlass_pawl"), *hinge, angle_deg=lifted_deg)
    brush.silhouette(pawl, palette.INK)


def draw_daybreak(brush: Brush, ctx: TickContext) -> None:
    """The rays at a dark level's exit."""
    if (way_out := ctx.level.exit) and opens_on_day(ctx.level):
        rays = Placed(brush.playing("daybreak"), *foot_of(way_out, ctx.world, ctx.rules))
        brush.put(rays, alpha=mix(0.55, 1, gate.lift(ctx.world, ctx.rules)), blend=Blend.ADD)


def draw_last_gate(brush: Brush, ctx: TickContext) -> None:
    """The bars, which hang on the crank's chain."""
    if ctx.level.gate and ctx.world.windlass:
        x_m, y_m = foot_of(ctx.level.gate, ctx.world, ctx.rules)
        lift = gate.lift(ctx.world, ctx.rules)
        judder_m = 0.01 * waver(brush.time_s * 9) if ctx.world.windlass.speed else 0.0
        bars = Placed(brush.playing("last_gate"), x_m + judder_m, y_m + BARS_RISE_M * lift)
        brush.silhouette(bars, palette.INK)
