"""The sword. A swing that lands is short and one that misses is long, so timing beats mashing."""

from prince.sim import drained
from prince.sim.context import TickContext
from prince.sim.events import Move
from prince.sim.ground.walking import within_blade
from prince.sim.states import begin_act
from prince.sim.world import Figure, PrinceState, Swing, World
from prince.tuning import Tuning, ticks

BEHIND_M = 0.1
"""A figure up to this far behind the prince counts as ahead."""

CUT_HEIGHT_M = 1.3


def on_guard(world: World, tuning: Tuning) -> bool:
    """Whether a hunter is near enough for the prince to stand on guard."""
    return any(
        drained.hunting(figure) and abs(figure.x - world.prince.x) <= tuning.prince.guard_m
        for figure in world.figures
    )


def begin(ctx: TickContext) -> None:
    """Start a swing."""
    begin_act(ctx.prince, PrinceState.SWING)
    ctx.prince.swing = Swing(wild=ctx.prince.flurry_ticks > 0)
    ctx.emit(Move("swing"))


def is_over(ctx: TickContext) -> bool:
    """Whether the swing has run its length."""
    tuning = ctx.tuning.sword
    return ctx.prince.ticks >= ticks(tuning.swing_s if ctx.prince.swing.struck else tuning.miss_s)


def is_cutting(ctx: TickContext) -> bool:
    """Whether a swing is in its live part."""
    tuning = ctx.tuning.sword
    return 0 <= ctx.prince.ticks - ticks(tuning.windup_s) < ticks(tuning.cut_s)


def cut(ctx: TickContext) -> None:
    """While the cut is live, strike everyone in reach, once each."""
    if not is_cutting(ctx):
        return
    struck = ctx.prince.swing.struck
    for figure in ctx.world.figures:
        if drained.can_be_struck(figure) and figure.id not in struck and _in_reach(ctx, figure):
            struck.append(figure.id)
            drained.strike(ctx, figure, ctx.prince.facing)


def _in_reach(ctx: TickContext, figure: Figure) -> bool:
    prince = ctx.prince
    ahead = -BEHIND_M <= (figure.x - prince.x) * prince.facing <= ctx.tuning.sword.reach_m
    return ahead and abs(figure.y - prince.y) <= CUT_HEIGHT_M and within_blade(ctx, figure)
