"""A blast: damage that falls off with distance, stopped by walls and floors but not by glass."""

from math import sqrt
from typing import NamedTuple

from prince.sim import torch
from prince.sim.arena import corpses, crowd, health, score
from prince.sim.context import TickContext
from prince.sim.events import Blast
from prince.sim.ground.lane import ROAD
from prince.sim.ground.terrain import in_sight
from prince.sim.physics import bodies
from prince.sim.physics.objects import Body
from prince.sim.states import knock_down
from prince.sim.trig import sign
from prince.sim.world import RUSH, STAGGER, WANDER, Arena, DrainedState, Figure, Pitch, Role

LIFT = 0.6
"""Things are thrown this much more upward than straight away from the centre."""

SPIN_DPS_PER_MPS = 70.0
KNOCKDOWN_POWER = 0.1


class Reach(NamedTuple):
    """A blast's effect at a point: ``power`` runs from 1 at the centre to 0 at the edge."""

    power: float
    distance_m: float
    away_x: float
    away_y: float


def is_exposed(figure: Figure) -> bool:
    """Whether a figure is standing on the road, where grenades and blasts can hit it."""
    if figure.state is WANDER:
        return figure.lane == ROAD
    return figure.state is RUSH or figure.state is STAGGER


def reach(ctx: TickContext, x: float, y: float, to_x: float, to_y: float) -> Reach | None:
    """The effect of a blast at x, y on a point, or None if it is too far or behind cover."""
    dx, dy = to_x - x, to_y - y
    distance_m = sqrt(dx * dx + dy * dy)
    blast_m = ctx.tuning.grenade.blast_m
    if distance_m >= blast_m or not in_sight(x, y, to_x, to_y, ctx.terrain.occluders):
        return None
    away = (dx / distance_m, dy / distance_m) if distance_m else (0.0, 1.0)
    return Reach(1 - distance_m / blast_m, distance_m, *away)


def reach_prince(ctx: TickContext, x: float, y: float) -> Reach | None:
    """The effect of a blast at x, y on the prince. The aim ring's warning uses this."""
    if not ctx.tuning.relic.own_fire_share:
        return None
    return reach(ctx, x, y, ctx.prince.x, torch.middle_y(ctx.prince.y, ROAD, ctx.tuning))


def reach_figure(ctx: TickContext, x: float, y: float, figure: Figure) -> Reach | None:
    """The effect of a blast at x, y on a figure. One in the back lane is only woken by it."""
    return reach(ctx, x, y, figure.x, torch.middle_y(figure.y, figure.lane, ctx.tuning))


def is_doomed(ctx: TickContext, figure: Figure, effect: Reach) -> bool:
    """Whether this effect would fell a figure."""
    return (
        is_exposed(figure) and 0 < (figure.health or 0) <= ctx.tuning.grenade.damage * effect.power
    )


def burst(ctx: TickContext, x: float, y: float) -> None:
    """Hurt, throw and call everything that a blast here reaches."""
    ctx.emit(Blast(x, y))
    for body in ctx.world.bodies:
        if effect := reach(ctx, x, y, body.x, body.y):
            _throw(ctx, body, effect)
    effects = [(figure, reach_figure(ctx, x, y, figure)) for figure in ctx.world.figures]
    struck = [(figure, effect) for figure, effect in effects if effect]
    together = sum(is_doomed(ctx, figure, effect) for figure, effect in struck)
    killed = [figure for figure, effect in struck if _kills(ctx, figure, effect, together)]
    if len(killed) > 1 and ctx.mode.scoring == "calls":
        score.award(ctx, ctx.tuning.score.chain * (len(killed) - 1), "chain", killed[0])
    if ctx.tuning.relic.pitch_s and ctx.world.arena:
        _leave_pitch(ctx, ctx.world.arena, x, y)
    if effect := reach_prince(ctx, x, y):
        damage = ctx.tuning.grenade.damage * effect.power * ctx.tuning.relic.own_fire_share
        health.hurt(ctx, damage, "blast", effect.distance_m)
        if effect.power >= KNOCKDOWN_POWER:
            knock_down(ctx, sign(effect.away_x) or -ctx.prince.facing)


def _leave_pitch(ctx: TickContext, arena: Arena, x: float, y: float) -> None:
    floor = ctx.terrain.landing(x, y, x, ctx.terrain.lowest_y, stairs=False)
    if floor is not None:
        patch = Pitch(ctx.world.ticks, floor, x, ctx.terrain.height(floor, x))
        arena.pitch.append(patch)
        ctx.changed("pitch", patch.id, "lit", patch.x, patch.y)


def _kills(ctx: TickContext, figure: Figure, effect: Reach, together: int) -> bool:
    if figure.state is DrainedState.WANDER:
        crowd.call(ctx, figure)
    if not is_exposed(figure) or figure.health is None:
        return False
    damage, way = ctx.tuning.grenade.damage * effect.power, sign(effect.away_x) or -figure.facing
    killed = health.wound(ctx, figure, damage, "blast", way, effect.distance_m, together)
    if figure.role is Role.BOSS and figure.kind:
        figure.charge = -way
    if figure.state is DrainedState.DOWNED and figure.role is not Role.BOSS:
        _throw(ctx, corpses.loosen(ctx, figure), effect)
    return killed


def _throw(ctx: TickContext, body: Body, effect: Reach) -> None:
    speed_mps = ctx.tuning.grenade.throw_mps * effect.power
    vx, vy = effect.away_x * speed_mps, (effect.away_y + LIFT) * speed_mps
    scale = speed_mps / max(sqrt(vx * vx + vy * vy), speed_mps, 1e-9)
    bodies.kick(body, vx * scale, vy * scale, -(sign(vx) or 1) * speed_mps * SPIN_DPS_PER_MPS)
