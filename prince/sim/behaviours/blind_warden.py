"""The Warden of the story, who is blind. He stands still, and charges at any light on him.

His charge has a fixed length. It smashes lit braziers and barred doors, and fells all in its way.
"""

from prince.sim.arena import warden
from prince.sim.context import TickContext
from prince.sim.events import SpearMove
from prince.sim.ground.walking import stride, within_blade
from prince.sim.lights import Light
from prince.sim.states import crush, kill, untouchable
from prince.sim.things import barred_door, brazier
from prince.sim.world import Attack, AttackPhase, DrainedState, Figure
from prince.tuning import TICK_S, Tuning, ticks


def phase_ticks(phase: AttackPhase, tuning: Tuning) -> int:
    """How long one part of his attack lasts. ``READY`` lasts until a light comes."""
    if phase is AttackPhase.THRUST:
        return ticks(tuning.castle.charge_m / tuning.warden.charge_mps)
    return ticks(tuning.warden.windup_s if phase is AttackPhase.WINDUP else tuning.warden.recover_s)


def rush(ctx: TickContext, boss: Figure, shining: list[Light]) -> None:
    """One tick. A light that touches him as he recovers is remembered."""
    boss.spear_ticks += 1
    boss.attack, boss.watching = Attack.CHARGE, boss.spear is AttackPhase.READY
    warden.feel_light(ctx, boss, shining)
    if boss.spear is AttackPhase.READY:
        if boss.charge:
            boss.facing, boss.charge = boss.charge, 0
            _begin(ctx, boss, AttackPhase.WINDUP)
    elif boss.spear_ticks >= phase_ticks(boss.spear, ctx.tuning):
        _begin(ctx, boss, boss.spear.following())
    if boss.spear is AttackPhase.THRUST:
        _charge(ctx, boss)


def _begin(ctx: TickContext, boss: Figure, phase: AttackPhase) -> None:
    boss.spear, boss.spear_ticks = phase, 0
    ctx.emit(SpearMove(boss.id, phase))


def _charge(ctx: TickContext, boss: Figure) -> None:
    def is_hit(x: float, y: float) -> bool:
        ahead_m = (x - boss.x) * boss.facing
        return 0 <= ahead_m <= warden.BODY_M and abs(y - boss.y) <= warden.SAME_STOREY_M

    stride(ctx, boss, boss.facing * ctx.tuning.warden.charge_mps * TICK_S)
    level = ctx.level
    for index, spot in enumerate(level.braziers):
        if is_hit(spot.x, level.height(spot)):
            brazier.smash(ctx, index)
    for index, door in enumerate(level.barred_doors):
        if is_hit(door.x, level.height(door)):
            barred_door.burst(ctx, index)
    for other in ctx.world.figures:
        if other is not boss and other.state is DrainedState.RUSH and is_hit(other.x, other.y):
            crush(ctx, other)
    if is_hit(ctx.prince.x, ctx.prince.y) and not untouchable(ctx) and within_blade(ctx, boss):
        kill(ctx, boss)
