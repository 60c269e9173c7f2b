"""The mourner: faster than the prince, but still and harmless in any light."""

from prince.sim.behaviours import hunter
from prince.sim.context import TickContext
from prince.sim.ground.walking import within_blade
from prince.sim.lights import TORCH, Light
from prince.sim.trig import sign
from prince.sim.world import DrainedState, Figure
from prince.tuning import ticks

AT_HIS_FEET_M = 2.0
"""The raised torch holds a mourner this near, although the cone would pass over it."""

THAW_S = 0.25
"""A mourner stays still this long after light leaves it, so it lurches and does not flicker."""

SLACK_M = 0.8
AWAKE = (DrainedState.STEP_DOWN, DrainedState.RUSH)


def rush(ctx: TickContext, mourner: Figure, shining: list[Light]) -> None:
    """Hunt the prince, whatever fires there are, unless light holds it."""
    lit = mourner.touched_by or _under_torch(ctx, mourner, AT_HIS_FEET_M)
    mourner.spear_ticks = ticks(THAW_S) if lit else max(mourner.spear_ticks - 1, 0)
    mourner.held, mourner.fire = mourner.spear_ticks > 0, None
    if mourner.held:
        mourner.watching = True
    else:
        hunter.rush(ctx, mourner, shining)


def way_to_face(ctx: TickContext) -> int:
    """The side of the nearest mourner that only the torch is holding, or 0 if there is none."""
    prince, torch = ctx.prince, ctx.tuning.torch
    gaps_m = [
        figure.x - prince.x
        for figure in ctx.world.figures
        if figure.kind
        and figure.state in AWAKE
        and ctx.rules.behaviour_of(figure) == "mourner"
        and set(figure.touched_by) <= {TORCH}
        and _under_torch(ctx, figure, torch.ahead_m + torch.reach_m + SLACK_M)
    ]
    return (sign(min(gaps_m, key=abs)) or prince.facing) if gaps_m else 0


def _under_torch(ctx: TickContext, mourner: Figure, within_m: float) -> bool:
    prince = ctx.prince
    ahead = -SLACK_M / 2 <= (mourner.x - prince.x) * prince.facing <= within_m
    level = abs(mourner.y - prince.y) <= hunter.TOUCH_HEIGHT_M
    return prince.torch_up and ahead and level and within_blade(ctx, mourner)
