"""Knowing every sleeper along a bot's way, with one aimed glance at a time."""

from math import atan2, degrees

from prince.sim import torch
from prince.sim.context import TickContext
from prince.sim.intent import IDLE, TORCH, Intent, aim_steps
from prince.sim.trig import clamp, sign
from prince.sim.world import DrainedState, Figure, PrinceState
from prince.tuning import ticks

SPARE_M = 0.3
"""A bot looks only at those this far inside the torch's reach, as it may still be slowing."""


def is_stranger(ctx: TickContext, figure: Figure) -> bool:
    """Whether a figure can be known, and is not yet."""
    knowable = figure.state is DrainedState.WANDER and figure.person in ctx.rules.people
    return knowable and not ctx.has_recorded("known", figure.id)


def glance(ctx: TickContext) -> Intent | None:
    """Stand and look at a stranger, if any aim from here lights one."""
    prince, tuning = ctx.prince, ctx.tuning
    if prince.act is not PrinceState.FREE or not prince.grounded:
        return None
    most_m = tuning.torch.ahead_m + tuning.torch.reach_m
    near = [figure for figure in ctx.world.figures if abs(figure.x - prince.x) <= most_m]
    if prince.torch_up and any(one.light_ticks >= ticks(tuning.drained.paper_s) for one in near):
        return IDLE
    for figure in near:
        if (aim := _aim_at(ctx, figure)) is not None and is_stranger(ctx, figure):
            return IDLE if prince.vx else Intent(held=TORCH, aim=aim)
    return None


def _aim_at(ctx: TickContext, figure: Figure) -> int | None:
    prince, tuning = ctx.prince, ctx.tuning.torch
    way, y = sign(figure.x - prince.x) or 1, torch.middle_y(figure.y, figure.lane, ctx.tuning)
    ahead_m = abs(figure.x - prince.x) - tuning.ahead_m
    pitch_deg = round(degrees(atan2(y - prince.y - tuning.height_m, ahead_m)))
    pitch_deg = round(clamp(pitch_deg, -tuning.aim_deg, tuning.aim_deg))
    cone = torch.cone_from(prince.x, prince.y, way, pitch_deg, tuning)
    cone = cone._replace(reach_m=cone.reach_m - SPARE_M, half_deg=cone.half_deg * 0.9)
    if not cone.covers(figure.x, y, torch.blockers(ctx.world, ctx.rules)):
        return None
    return aim_steps(pitch_deg if way > 0 else 180 - pitch_deg)
