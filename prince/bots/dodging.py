"""When a bot that is crossing a room rolls."""

from prince.sim.arena.warden import BODY_M
from prince.sim.behaviours import blind_warden
from prince.sim.behaviours.hunter import TOUCH_HEIGHT_M
from prince.sim.context import TickContext
from prince.sim.intent import ROLL, Intent
from prince.sim.trig import sign
from prince.sim.world import AttackPhase, DrainedState, Figure, PrinceState
from prince.tuning import TICK_S

RUNNER_M = 1.55
STANDER_M = 0.85
GUARD_M = 1.2
CHARGE_S = 0.28
"""A bot rolls at the Warden when his charge is this long from landing."""


def past_anyone(ctx: TickContext, way: int) -> Intent | None:
    """A roll through whoever is awake just ahead. With no roll ready, a step back."""
    for figure in _awake(ctx):
        behaviour, ahead_m = ctx.rules.behaviour_of(figure), (figure.x - ctx.prince.x) * way
        coming = figure.facing == -way and not figure.watching
        near_m = GUARD_M if behaviour == "guard" else RUNNER_M if coming else STANDER_M
        if 0 < ahead_m <= near_m and behaviour != "warden":
            return Intent(move=-way) if ctx.prince.rest_ticks else Intent(move=way, pressed=ROLL)
    return None


def past_a_charge(ctx: TickContext) -> Intent | None:
    """A roll through the blind Warden, if he is about to run the prince down."""
    for boss in _awake(ctx):
        phase, ahead_m = boss.spear, (ctx.prince.x - boss.x) * boss.facing
        attacking = phase in (AttackPhase.WINDUP, AttackPhase.THRUST)
        if ctx.rules.behaviour_of(boss) != "warden" or not attacking:
            continue
        mps, left_s = ctx.tuning.warden.charge_mps, _left_s(ctx, boss)
        wait_s, run_m = (0.0, left_s * mps)
        if phase is AttackPhase.WINDUP:
            wait_s, run_m = left_s, ctx.tuning.castle.charge_m
        if 0 < ahead_m <= run_m + BODY_M and wait_s + (ahead_m - BODY_M) / mps <= CHARGE_S:
            return Intent(move=sign(boss.x - ctx.prince.x), pressed=ROLL)
    return None


def _left_s(ctx: TickContext, boss: Figure) -> float:
    return (blind_warden.phase_ticks(boss.spear, ctx.tuning) - boss.spear_ticks) * TICK_S


def _awake(ctx: TickContext) -> list[Figure]:
    prince = ctx.prince
    if prince.act is not PrinceState.FREE or not prince.grounded:
        return []
    return [
        figure
        for figure in ctx.world.figures
        if figure.state is DrainedState.RUSH and abs(figure.y - prince.y) <= TOUCH_HEIGHT_M
    ]
