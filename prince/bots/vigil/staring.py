"""Where a bot stands to wake as many as it wants, or to take a relic."""

from prince.bots import steering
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
RELIC_M = 1.5
SAME_LEVEL_M = 0.9


def nearest(ctx: TickContext, sleepers: list[Figure]) -> Figure:
    """The sleeper with the shortest way to it."""
    return min(sleepers, key=lambda one: steering.distance_m(ctx, one.floor, one.x))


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
    for tilt_deg in (TILT_DEG, 2 * TILT_DEG, 3 * TILT_DEG, 0.0):
        cone = torch.cone_from(prince.x, prince.y, side, tilt_deg, tuning)
        middle_y = torch.middle_y(target.y, target.lane, ctx.tuning)
        if cone.covers(target.x, middle_y, torch.blockers(ctx.world, ctx.rules)):
            return Intent(held=TORCH, aim=aim_steps(tilt_deg if side > 0 else 180 - tilt_deg))
    if gap_m > NEAREST_M:
        return steering.toward(ctx, target.floor, target.x)
    return Intent(move=sign(ctx.level.start.x - prince.x) or 1)


def take_relic(ctx: TickContext, offer: Offer) -> Intent:
    """Stand before a plinth, and stare."""
    plinth = ctx.level.plinths[offer.plinth]
    x, _ = relics.place(ctx, offer)
    side = 1 if x > ctx.level.start.x else -1
    walk = steering.stop_at(ctx, plinth.floor, x - side * RELIC_M, SLACK_M / 2)
    return walk or Intent(held=TORCH, aim=aim_steps(-15.0 if side > 0 else 195.0))
