"""Where a bot stands to wake as many as it wants, or to take a relic."""

from prince.bots import steering
from prince.bots.vigil.foes import LOOK_M, room_m
from prince.sim import torch
from prince.sim.arena import relics
from prince.sim.context import TickContext
from prince.sim.intent import TORCH, Intent, aim_steps
from prince.sim.lights import TORCH as TORCH_LIGHT
from prince.sim.trig import sign
from prince.sim.world import Figure, Offer

NEAREST_M = 1.45
"""With the torch tilted down by ``TILT_DEG``, the cone covers a figure from this near."""

TILT_DEG = -21.0
SLACK_M = 0.3
BEYOND_M = 1.5
RELIC_M = 1.5
SAME_LEVEL_M = 0.9


def nearest(ctx: TickContext, sleepers: list[Figure], way: int = 0) -> Figure | None:
    """The sleeper with the shortest way to it. A ``way`` leaves out the far ones the other way."""
    prince, tuning = ctx.prince, ctx.tuning.torch
    for far_m, figure in sorted(
        ((steering.distance_m(ctx, one.floor, one.x), one) for one in sleepers),
        key=lambda found: found[0],
    ):
        in_reach = figure.floor == prince.floor and far_m < tuning.reach_m
        if not way or in_reach or steering.toward(ctx, figure.floor, figure.x).move == way:
            return figure
    return None


def can_run_past(ctx: TickContext, sleepers: list[Figure], way: int) -> bool:
    """Whether a group is just ahead, with room beyond it to light it from and to fight."""
    prince, last_m = ctx.prince, None
    for ahead_m in sorted(
        (one.x - prince.x) * way for one in sleepers if one.floor == prince.floor
    ):
        joins = (
            ahead_m < ctx.tuning.torch.reach_m + 1
            if last_m is None
            else ahead_m < last_m + NEAREST_M
        )
        if ahead_m > -NEAREST_M and joins:
            last_m = ahead_m
    if last_m is None:
        return False
    need_m = last_m + NEAREST_M + BEYOND_M
    on_floor = ctx.terrain.covers(prince.floor, prince.x + way * need_m)
    return on_floor and room_m(ctx, way) >= min(need_m, LOOK_M)


def wake(ctx: TickContext, target: Figure, sleepers: list[Figure], wanted: float) -> Intent:
    """Light the target, and as many behind it as are wanted and fit in the cone."""
    prince, tuning = ctx.prince, ctx.tuning.torch
    side, gap_m = sign(target.x - prince.x) or prince.facing, abs(target.x - prince.x)
    if not prince.grounded or abs(target.y - prince.y) > SAME_LEVEL_M:
        return steering.toward(ctx, target.floor, target.x)
    farthest_m = tuning.ahead_m + tuning.reach_m - SLACK_M
    behind_m = sorted(
        offset_m
        for one in sleepers
        if one.floor == target.floor
        and 0 <= (offset_m := (one.x - target.x) * side) <= farthest_m - NEAREST_M
    )
    stand_m = farthest_m - behind_m[int(min(wanted, len(behind_m))) - 1]
    stirring = prince.torch_up and any(TORCH_LIGHT in one.touched_by for one in sleepers)
    if gap_m > stand_m + SLACK_M / 2 and not stirring:
        return steering.toward(ctx, target.floor, target.x)
    homeward = sign(ctx.level.start.x - target.x) or 1
    steps_out = gap_m < NEAREST_M and wanted > 1 and room_m(ctx, homeward) > NEAREST_M
    for tilt_deg in (TILT_DEG,) if steps_out else (TILT_DEG, 2 * TILT_DEG, -tuning.aim_deg, 0.0):
        cone = torch.cone_from(prince.x, prince.y, side, tilt_deg, tuning)
        cone = cone._replace(half_deg=cone.half_deg - 1)  # an aim is rounded
        middle_y = torch.middle_y(target.y, target.lane, ctx.tuning)
        if cone.covers(target.x, middle_y, torch.blockers(ctx.world, ctx.rules)):
            return Intent(held=TORCH, aim=aim_steps(tilt_deg if side > 0 else 180 - tilt_deg))
    if gap_m > NEAREST_M:
        return steering.toward(ctx, target.floor, target.x)
    return Intent(move=homeward)


def take_relic(ctx: TickContext, offer: Offer) -> Intent:
    """Stand before a plinth, and stare."""
    plinth = ctx.level.plinths[offer.plinth]
    x, _ = relics.place(ctx, offer)
    side = 1 if x > ctx.level.start.x else -1
    walk = steering.stop_at(ctx, plinth.floor, x - side * RELIC_M, SLACK_M / 2)
    return walk or Intent(held=TORCH, aim=aim_steps(-15.0 if side > 0 else 195.0))
