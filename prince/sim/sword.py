"""The sword. A swing that lands is short and one that misses is long, so timing beats mashing."""

from prince.sim import drained
from prince.sim.context import TickContext
from prince.sim.events import Move
from prince.sim.ground.walking import within_blade
from prince.sim.states import begin_act
from prince.sim.world import Figure, PrinceState, Role, Swing, World
from prince.tuning import TICKS_PER_S, Tuning, ticks

BEHIND_M = 0.1
"""A figure up to this far behind the prince counts as ahead."""

CUT_HEIGHT_M = 1.3
EDGE_M = 0.05
"""A step stops this far short of an edge."""


def on_guard(world: World, tuning: Tuning) -> bool:
    """Whether a hunter is near enough for the prince to stand on guard."""
    return any(
        drained.hunting(figure) and abs(figure.x - world.prince.x) <= tuning.prince.guard_m
        for figure in world.figures
    )


def begin(ctx: TickContext) -> None:
    """Start a swing. One that follows a blow, and is not wild, steps toward the hunter ahead."""
    prince, hunter = ctx.prince, _hunter_ahead(ctx)
    begin_act(prince, PrinceState.SWING)
    swing = Swing(wild=prince.flurry_ticks > 0)
    if prince.chain_ticks and not swing.wild:
        swing.link = prince.swing.link + 1
        if hunter and prince.grounded and ctx.tuning.sword.chain_m:
            swing.step_m = ctx.tuning.sword.chain_m
    swing.final = hunter is not None and drained.is_one_blow_from_falling(hunter, ctx.tuning)
    prince.swing, prince.chain_ticks = swing, 0
    ctx.emit(Move("swing"))


def step_mps(ctx: TickContext) -> float:
    """The speed of a chained swing's step on this tick. It never goes over an edge."""
    prince, tuning, hunter = ctx.prince, ctx.tuning.sword, _hunter_ahead(ctx)
    swing, windup_ticks = prince.swing, max(ticks(tuning.windup_s), 1)
    over = swing.struck or prince.ticks >= windup_ticks + ticks(tuning.cut_s)
    if hunter is None or not swing.step_m or over:
        return 0.0
    room_m = abs(hunter.x - prince.x) - tuning.chain_stop_m
    step_m = min(swing.step_m, tuning.chain_m / windup_ticks, room_m)
    *_, past_edge_m = ctx.terrain.walk(prince.floor, prince.x, prince.facing * (step_m + EDGE_M))
    step_m = max(step_m - past_edge_m, 0.0)
    swing.step_m -= step_m
    return prince.facing * step_m * TICKS_PER_S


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
        if figure.id in struck or not in_reach(ctx, figure):
            continue
        if drained.can_be_struck(figure, ctx.rules):
            struck.append(figure.id)
            ctx.prince.chain_ticks = ticks(ctx.tuning.sword.chain_s)
            drained.strike(ctx, figure, ctx.prince.facing)


def _hunter_ahead(ctx: TickContext) -> Figure | None:
    """The nearest hunter that the prince faces, leaving out any that is already beaten."""
    prince, tuning = ctx.prince, ctx.tuning
    ahead = [
        (gap_m, figure)
        for figure in ctx.world.figures
        if -BEHIND_M <= (gap_m := (figure.x - prince.x) * prince.facing) <= tuning.prince.guard_m
        and abs(figure.y - prince.y) <= max(CUT_HEIGHT_M, gap_m * _is_on_stairs(ctx, figure))
        and drained.hunting(figure)
        and (figure.role is Role.GATEKEEPER or not drained.is_spent(figure, tuning))
    ]
    return min(ahead, key=lambda found: found[0])[1] if ahead else None


def _is_on_stairs(ctx: TickContext, figure: Figure) -> bool:
    """Whether either is on stairs, where a blow knocks a hunter above or below the cut."""
    return ctx.level.floors[figure.floor].stairs or ctx.level.floors[ctx.prince.floor].stairs


def in_reach(ctx: TickContext, figure: Figure) -> bool:
    """Whether the blade gets as far as a figure, in whichever lane it stands."""
    prince = ctx.prince
    ahead = -BEHIND_M <= (figure.x - prince.x) * prince.facing <= ctx.tuning.sword.reach_m
    return ahead and abs(figure.y - prince.y) <= CUT_HEIGHT_M and within_blade(ctx, figure)
