"""The Warden, the arena's boss. Each attack has a long windup, one answer, and a recovery.

The thrust is long and one-sided, the sweep is low and goes both ways, and the charge crosses the
yard. The Warden cannot turn after a windup begins, and never staggers.
"""

from prince.sim.arena import health
from prince.sim.context import TickContext
from prince.sim.events import SpearMove
from prince.sim.ground.walking import stride, travel, within_blade
from prince.sim.lights import TORCH, Light
from prince.sim.states import face_prince, knock_down
from prince.sim.things import brazier
from prince.sim.trig import sign
from prince.sim.world import Attack, AttackPhase, Figure, PrinceState
from prince.tuning import TICK_S, WardenTuning, ticks

BODY_M = 0.6
"""Half the Warden's width: how near he walks, and how near a charge must pass."""

HEIGHT_M = 2.6
SAME_STOREY_M = 1.5
IN_RANGE_SHARE = 0.8


def returns(ctx: TickContext) -> int:
    """How many times the Warden has appeared before."""
    wave = ctx.world.arena.wave if ctx.world.arena else 0
    return max(wave // ctx.tuning.arena.boss_every - 1, 0)


def full_health(ctx: TickContext) -> float:
    """The Warden's starting health in this wave."""
    return ctx.tuning.warden.health + ctx.tuning.warden.more_health * returns(ctx)


def phase_ticks(ctx: TickContext, boss: Figure) -> int:
    """How long the Warden's current phase lasts. The windup never gets shorter."""
    tuning = ctx.tuning.warden
    if boss.spear is AttackPhase.WINDUP:
        return ticks(tuning.windup_s)
    if boss.spear is not AttackPhase.THRUST:
        rest_s = tuning.ready_s if boss.spear is AttackPhase.READY else tuning.recover_s
        return ticks(rest_s / _haste(ctx))
    if boss.attack is Attack.CHARGE:
        return ticks(tuning.charge_m / tuning.charge_mps)
    return ticks(tuning.thrust_s if boss.attack is Attack.THRUST else tuning.sweep_s)


def reach_m(attack: Attack, tuning: WardenTuning) -> float:
    """How far from the Warden an attack can land."""
    if attack is Attack.CHARGE:
        return tuning.charge_m
    return tuning.thrust_m if attack is Attack.THRUST else tuning.sweep_m


def fight(ctx: TickContext, boss: Figure) -> None:
    """One tick of the Warden's ``rush`` state."""
    boss.spear_ticks += 1
    if boss.spear is AttackPhase.READY:
        _close_in(ctx, boss)
    elif boss.spear_ticks >= phase_ticks(ctx, boss):
        _begin(ctx, boss, boss.spear.following())
    if boss.spear is AttackPhase.THRUST:
        _strike(ctx, boss)


def fight_blind(ctx: TickContext, boss: Figure, shining: list[Light]) -> None:
    """The same for a blind Warden, who stands until a light or a blow tells him where to strike.

    He sweeps at a prince who is close, but never twice running. Otherwise he charges. Struck
    or lit from where no charge would reach, he gropes his way there first.
    """
    boss.spear_ticks += 1
    feel_light(ctx, boss, shining)
    rested = boss.spear_ticks >= phase_ticks(ctx, boss)
    boss.watching = boss.spear is AttackPhase.READY
    if boss.spear is not AttackPhase.READY:
        if rested:
            boss.spear, boss.spear_ticks = boss.spear.following(), 0
            ctx.emit(SpearMove(boss.id, boss.spear))
    elif boss.charge and not (boss.fire or _is_within_a_charge(ctx, boss)):
        boss.watching, step_m = False, ctx.tuning.warden.walk_mps * _haste(ctx) * TICK_S
        travel(ctx, boss, ctx.prince.floor, ctx.prince.x, step_m)
        boss.charge = boss.facing
    elif boss.charge and rested:
        close = abs(ctx.prince.x - boss.x) <= ctx.tuning.warden.sweep_m * IN_RANGE_SHARE
        sweeps = close and not boss.fire and boss.attack is not Attack.SWEEP
        boss.attack = Attack.SWEEP if sweeps else Attack.CHARGE
        boss.facing, boss.charge = boss.charge, 0
        _begin(ctx, boss, AttackPhase.WINDUP)
    if boss.spear is AttackPhase.THRUST:
        _strike(ctx, boss)
        for index, spot in enumerate(ctx.level.braziers):
            if spot.floor == boss.floor and abs(spot.x - boss.x) <= BODY_M:
                brazier.put_out(ctx, index)


def feel_light(ctx: TickContext, boss: Figure, shining: list[Light]) -> None:
    """Point a blind Warden's next charge at the last light that touched him between attacks."""
    if boss.spear in (AttackPhase.READY, AttackPhase.RECOVER) and boss.touched_by:
        source = boss.fire or TORCH
        source = source if source in boss.touched_by else boss.touched_by[-1]
        light = next(one for one in shining if one.source == source)
        boss.charge = sign((ctx.prince.x if light.cone else light.x) - boss.x) or boss.facing


def _is_within_a_charge(ctx: TickContext, boss: Figure) -> bool:
    prince = ctx.prince
    floor_y = ctx.terrain.height(prince.floor, prince.x)
    near = abs(prince.x - boss.x) <= ctx.tuning.warden.charge_m
    return near and abs(floor_y - boss.y) <= SAME_STOREY_M


def _haste(ctx: TickContext) -> float:
    return 1 + ctx.tuning.warden.hurry * returns(ctx)


def _begin(ctx: TickContext, boss: Figure, phase: AttackPhase) -> None:
    boss.spear, boss.spear_ticks = phase, 0
    if phase is AttackPhase.READY and ctx.world.arena:
        boss.attack = ctx.world.arena.dice.pick([a for a in Attack if a is not boss.attack])
    ctx.emit(SpearMove(boss.id, phase))


def _close_in(ctx: TickContext, boss: Figure) -> None:
    """Walk into range of the chosen attack. If that takes too long, charge instead."""
    prince, tuning = ctx.prince, ctx.tuning.warden
    if prince.act is PrinceState.DEAD:
        return
    leg = ctx.terrain.route(boss.floor, boss.x, prince.floor, prince.x)
    gap_m = leg.total_m if leg else abs(prince.x - boss.x)
    can_charge = boss.floor == prince.floor
    if boss.attack is Attack.CHARGE and not can_charge:
        boss.attack = Attack.THRUST
    elif can_charge and boss.spear_ticks > ticks(tuning.patience_s):
        boss.attack = Attack.CHARGE
    rested = boss.spear_ticks >= phase_ticks(ctx, boss)
    in_range = gap_m <= reach_m(boss.attack, tuning) * IN_RANGE_SHARE
    if rested and in_range and abs(prince.y - boss.y) <= SAME_STOREY_M:
        face_prince(ctx, boss)
        _begin(ctx, boss, AttackPhase.WINDUP)
    elif gap_m > BODY_M:
        travel(ctx, boss, prince.floor, prince.x, tuning.walk_mps * _haste(ctx) * TICK_S)


def _strike(ctx: TickContext, boss: Figure) -> None:
    prince, tuning = ctx.prince, ctx.tuning.warden
    if boss.attack is Attack.CHARGE:
        stride(ctx, boss, boss.facing * tuning.charge_mps * TICK_S)
    ahead_m = (prince.x - boss.x) * boss.facing
    if boss.attack is Attack.SWEEP:
        off_floor_m = prince.y - ctx.terrain.height(prince.floor, prince.x)
        lands = abs(ahead_m) <= tuning.sweep_m and off_floor_m < tuning.sweep_height_m
    else:
        lands = 0 <= ahead_m <= (tuning.thrust_m if boss.attack is Attack.THRUST else BODY_M)
    same_storey = abs(prince.y - boss.y) <= SAME_STOREY_M
    if lands and same_storey and within_blade(ctx, boss) and health.touch(ctx, tuning.damage):
        knock_down(ctx, sign(prince.x - boss.x) or boss.facing)
