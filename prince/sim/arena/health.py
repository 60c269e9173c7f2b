"""Health, which in an arena replaces both the three hits and the fatal touch."""

from prince.sim.arena import score
from prince.sim.context import TickContext
from prince.sim.events import PRINCE, Damage
from prince.sim.states import can_stagger, die, enter, push, untouchable
from prince.sim.world import DrainedState, Figure, PrinceState, Role
from prince.tuning import ticks


def touch(ctx: TickContext, amount: float) -> bool:
    """Hurt the prince, unless he is rolling or was just hurt. Returns whether it counted."""
    if ctx.prince.hurt_ticks or untouchable(ctx):
        return False
    ctx.prince.hurt_ticks = ticks(ctx.tuning.arena.grace_s)
    hurt(ctx, amount, "touch")
    return True


def hurt(ctx: TickContext, amount: float, by: str, distance_m: float | None = None) -> None:
    """Take health from the prince."""
    prince = ctx.prince
    if prince.act is PrinceState.DEAD:
        return
    prince.health = max(prince.health - amount, 1.0 if ctx.rules.assists.no_death else 0.0)
    ctx.run.account.damage += amount
    ctx.emit(Damage(PRINCE, by, amount, distance_m))
    if prince.health == 0:
        die(ctx)


def wound(
    ctx: TickContext,
    figure: Figure,
    amount: float,
    by: str,
    way: int,
    distance_m: float | None = None,
) -> bool:
    """Take health from a figure, and return whether that killed it.

    One killed by the sword staggers before it falls, as in the story. A blast fells it at once.
    """
    assert figure.health is not None
    killed = 0 < figure.health <= amount
    figure.health = max(figure.health - amount, 0.0)
    figure.blow = way
    ctx.emit(Damage(figure.id, by, amount, distance_m))
    if figure.health == 0 and (by == "blast" or not can_stagger(figure, ctx.rules)):
        enter(ctx, figure, DrainedState.DOWNED)
    else:
        push(ctx, figure, way)
    if killed and ctx.world.arena:
        ctx.world.arena.felled += 1
        worth = "warden" if figure.role is Role.BOSS else figure.breed
        score.award(ctx, getattr(ctx.tuning.score, worth), "felled", figure)
    return killed
