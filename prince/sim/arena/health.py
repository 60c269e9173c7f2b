"""Health, which in an arena replaces both the three hits and the fatal touch."""

from prince.sim.arena import oil, score
from prince.sim.context import TickContext
from prince.sim.events import PRINCE, Damage
from prince.sim.states import can_stagger, die, enter, push, untouchable
from prince.sim.world import Arena, DrainedState, Figure, PrinceState, Role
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
    together: int = 0,
) -> bool:
    """Take health from a figure, and return whether that killed it.

    One killed by the sword staggers before it falls, as in the story. A blast or a fire fells it at
    once. ``together`` is how many the same blast fells.
    """
    assert figure.health is not None
    killed = 0 < figure.health <= amount
    figure.health = max(figure.health - amount, 0.0)
    figure.blow = way
    ctx.emit(Damage(figure.id, by, amount, distance_m))
    if figure.health == 0 and (by != "sword" or not can_stagger(figure, ctx.rules)):
        enter(ctx, figure, DrainedState.DOWNED)
    elif by != "fire":
        push(ctx, figure, way)
    if figure.role is Role.BOSS and by != "fire":
        oil.add(ctx, ctx.tuning.vigil.warden_blow_s, "warden", figure)
    if killed and ctx.world.arena:
        _reward(ctx, ctx.world.arena, figure, together)
    return killed


def heal(ctx: TickContext, amount: float) -> None:
    """Give the prince health back, if he lives."""
    if ctx.prince.act is not PrinceState.DEAD:
        ctx.prince.health = min(ctx.prince.health + amount, ctx.tuning.arena.health)


def _reward(ctx: TickContext, arena: Arena, figure: Figure, together: int) -> None:
    arena.felled += 1
    worth = "warden" if figure.role is Role.BOSS else figure.breed
    if ctx.rules.behaviour_of(figure) == "guard":
        worth = "guard"
    times = max(arena.multiplier, score.multiplier(ctx, together))
    bonus = ctx.tuning.score.fireside * bool(figure.fire)
    points = getattr(ctx.tuning.score, worth) + bonus
    score.award(ctx, points, "felled", figure, times, fireside=bonus > 0)
    oil.add(ctx, oil.felling_s(arena.wave, ctx.tuning.vigil), "felled", figure)
    if ctx.tuning.relic.felling_heal and times >= ctx.tuning.relic.heal_times:
        heal(ctx, ctx.tuning.relic.felling_heal)
