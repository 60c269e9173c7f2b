"""Sword fighting for bots: one press per swing, and never a swing that will miss."""

from prince.bots import steering
from prince.sim import drained
from prince.sim.context import TickContext
from prince.sim.intent import IDLE, SWORD, Intent
from prince.sim.story import gatekeeper
from prince.sim.trig import sign
from prince.sim.world import AttackPhase, DrainedState, Figure, PrinceState, Role
from prince.tuning import TICK_S

ALERT_M = 5.5
MARGIN_M = 0.1


def threat(ctx: TickContext) -> Figure | None:
    """The nearby hunter that will reach the prince first. The gatekeeper never chases."""
    near = [
        figure
        for figure in ctx.world.figures
        if abs(figure.x - ctx.prince.x) <= ALERT_M
        and drained.hunting(figure)
        and figure.role is not Role.GATEKEEPER
        and (way := ctx.terrain.route(figure.floor, figure.x, ctx.prince.floor, ctx.prince.x))
        and way.total_m <= ALERT_M
    ]
    rush_mps, prince_x = ctx.tuning.drained.rush_mps, ctx.prince.x
    return min(near, key=lambda f: idle_s(ctx, f) + abs(f.x - prince_x) / rush_mps, default=None)


def fence(ctx: TickContext, figure: Figure) -> Intent:
    """Stand, and swing so that the cut meets the figure as it comes into reach."""
    sword = ctx.tuning.sword
    running_s = sword.windup_s - idle_s(ctx, figure)
    gap_at_cut_m = abs(figure.x - ctx.prince.x) - ctx.tuning.drained.rush_mps * running_s
    if running_s > 0 and gap_at_cut_m <= sword.reach_m - MARGIN_M:
        return swing_at(ctx, figure)
    return IDLE


def fence_keeper(ctx: TickContext, keeper: Figure) -> Intent:
    """Bait the gatekeeper's thrust from just out of range, then step in during his recovery."""
    sword, spear = ctx.tuning.sword, ctx.tuning.gatekeeper
    gap_m = abs(keeper.x - ctx.prince.x)
    closing_s = max(gap_m - sword.reach_m + MARGIN_M, 0.0) / ctx.tuning.prince.run_mps
    felling_s = closing_s + sword.windup_s + (spear.hits - keeper.hits - 1) * sword.swing_s
    open_to_attack = keeper.state is not DrainedState.RUSH or keeper.spear is AttackPhase.RECOVER
    if open_to_attack or felling_s < _until_thrust_s(ctx, keeper):
        if closing_s > 0:
            return steering.toward(ctx, keeper.floor, keeper.x)
        return swing_at(ctx, keeper)
    away = sign(ctx.prince.x - keeper.x) or keeper.own_facing
    bait_x = keeper.x + away * (spear.reach_m + 2 * MARGIN_M)
    return steering.stop_at(ctx, keeper.floor, bait_x, MARGIN_M) or IDLE


def swing_at(ctx: TickContext, figure: Figure) -> Intent:
    """Face a figure and swing, if the prince is free to."""
    if ctx.prince.act is not PrinceState.FREE:
        return IDLE
    way = sign(figure.x - ctx.prince.x)
    return Intent(move=0 if way == ctx.prince.facing else way, pressed=SWORD)


def idle_s(ctx: TickContext, figure: Figure) -> float:
    """How long until a hunter runs."""
    tuning = ctx.tuning.drained
    if figure.state is DrainedState.STAGGER and drained.is_spent(figure, ctx.tuning):
        return tuning.downed_s
    lasts_s = {
        DrainedState.STEP_DOWN: tuning.step_s,
        DrainedState.STAGGER: tuning.stagger_s,
        DrainedState.RISING: tuning.rise_s,
    }
    return max(lasts_s.get(figure.state, 0.0) - figure.ticks * TICK_S, 0.0)


def _until_thrust_s(ctx: TickContext, keeper: Figure) -> float:
    before_thrust = (AttackPhase.READY, AttackPhase.WINDUP)
    phases = before_thrust[list(AttackPhase).index(keeper.spear) :]
    lasts = [gatekeeper.phase_ticks(phase, ctx.tuning.gatekeeper) for phase in phases]
    return (sum(lasts) - min(keeper.spear_ticks, lasts[0])) * TICK_S if lasts else 0.0
