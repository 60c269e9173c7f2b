"""Probes: extra trace events for debugging the prince's collisions. They never change a run."""

from prince.sim.context import TickContext
from prince.sim.events import FloorContact, GroundMiss, PushBack
from prince.sim.ground.terrain import HEADROOM_M
from prince.sim.ground.walking import cart_sides
from prince.sim.trig import sign

PROBES = ("push_back", "contact", "ground_miss")
NOISE_M = 1e-9
SLACK_M = 0.2
"""The prince may have risen or fallen this far since the wall stopped him."""

TALL_M = HEADROOM_M + SLACK_M


def sideways(ctx: TickContext, from_x: float, wanted_dx: float, *, by_keeper: bool) -> None:
    """Report a move that something cut short.

    The depth is worked out afresh from where the obstacle is, so it checks the correction.
    """
    prince, way = ctx.prince, sign(wanted_dx)
    correction_m = (from_x + wanted_dx - prince.x) * way
    if "push_back" not in ctx.probes or correction_m <= NOISE_M:
        return
    if by_keeper and ctx.level.post:
        path, at_x, clear_m = "gatekeeper", ctx.level.post.x, ctx.tuning.gatekeeper.stop_m
    else:
        ahead = [
            wall
            for wall in ctx.terrain.uprights + cart_sides(ctx, prince)
            if (wall.x0 - from_x) * way > 0 and wall.y0 - TALL_M < prince.y < wall.y1 + SLACK_M
        ]
        wall = min(ahead, key=lambda wall: abs(wall.x0 - from_x), default=None)
        if wall is None:
            return
        is_gate = ctx.level.gate is not None and wall.x0 == ctx.level.gate.x
        path = "gate" if is_gate else "wall" if prince.grounded else "wall_in_air"
        at_x, clear_m = wall.x0, ctx.tuning.prince.half_width_m
    depth_m = (from_x + wanted_dx - at_x) * way + clear_m
    ctx.emit(PushBack(path, f"x={at_x:g}", depth_m, (-way, 0.0), correction_m))


def ceiling(ctx: TickContext, rise_m: float) -> None:
    """Report the part of a jump that a ceiling took."""
    if "push_back" in ctx.probes:
        site = f"over floor {ctx.prince.floor}"
        ctx.emit(PushBack("ceiling", site, rise_m, (0.0, -1.0), rise_m))


def edge(ctx: TickContext) -> None:
    """Report that the prince ran off the end of a floor."""
    if "ground_miss" in ctx.probes:
        ctx.emit(GroundMiss("edge", ctx.prince.x, ctx.prince.y))


def feet(ctx: TickContext, stood_on: int | None) -> None:
    """Report a change of floor, and feet that are not on the floor they are said to be on."""
    prince, terrain = ctx.prince, ctx.terrain
    stands_on = prince.floor if prince.grounded else None
    if "contact" in ctx.probes and stands_on != stood_on:
        ctx.emit(FloorContact(stood_on, stands_on, prince.x, prince.y))
    if "ground_miss" in ctx.probes and prince.grounded and prince.on_cart is None:
        off_m = abs(prince.y - terrain.height(prince.floor, prince.x))
        if off_m > NOISE_M or not terrain.covers(prince.floor, prince.x):
            ctx.emit(GroundMiss("standing", prince.x, prince.y))
