"""A blast: damage that falls off with distance, stopped by walls and floors but not by glass."""

from math import sqrt
from typing import NamedTuple

from prince.sim import torch
from prince.sim.arena import corpses, crowd, health, score
from prince.sim.context import Moment
from prince.sim.events import Blast
from prince.sim.ground.lane import ROAD
from prince.sim.ground.terrain import in_sight
from prince.sim.physics import bodies
from prince.sim.physics.objects import Body
from prince.sim.states import knock_down
from prince.sim.trig import sign
from prince.sim.world import Figure, Kind, State

LIFT = 0.6
"""Things are thrown this much more upward than straight away from the centre."""

SPIN_DPS_PER_MPS = 70.0
KNOCKDOWN_POWER = 0.1


class Reach(NamedTuple):
    """How a blast meets a point: ``power`` runs from 1 at the centre to 0 at the edge."""

    power: float
    distance_m: float
    away_x: float
    away_y: float


def is_exposed(figure: Figure) -> bool:
    """Whether it is on its feet on the road, where pots and blasts find it."""
    return figure.state is State.RUSH or figure.state is State.STAGGER


def reach(now: Moment, x: float, y: float, to_x: float, to_y: float) -> Reach | None:
    """How a blast at x, y meets a point, or None if it is too far or behind cover."""
    dx, dy = to_x - x, to_y - y
    distance_m = sqrt(dx * dx + dy * dy)
    blast_m = now.tuning.grenade.blast_m
    if distance_m >= blast_m or not in_sight(x, y, to_x, to_y, now.terrain.occluders):
        return None
    away = (dx / distance_m, dy / distance_m) if distance_m else (0.0, 1.0)
    return Reach(1 - distance_m / blast_m, distance_m, *away)


def reach_prince(now: Moment, x: float, y: float) -> Reach | None:
    """How a blast at x, y would meet him. The aim ring warns by this."""
    return reach(now, x, y, now.prince.x, torch.middle_y(now.prince.y, ROAD, now.tuning))


def burst(now: Moment, x: float, y: float) -> None:
    """Hurt, throw and call everything that a blast here reaches."""
    now.tell(Blast(x, y))
    for body in now.world.bodies:
        if met := reach(now, x, y, body.x, body.y):
            _throw(now, body, met)
    killed = [figure for figure in list(now.world.figures) if _kills(now, figure, x, y)]
    if len(killed) > 1:
        score.award(now, now.tuning.score.chain * (len(killed) - 1), "chain", killed[0])
    if met := reach_prince(now, x, y):
        health.hurt(now, now.tuning.grenade.damage * met.power, "blast", met.distance_m)
        if met.power >= KNOCKDOWN_POWER:
            knock_down(now, sign(met.away_x) or -now.prince.facing)


def _kills(now: Moment, figure: Figure, x: float, y: float) -> bool:
    met = reach(now, x, y, figure.x, torch.middle_y(figure.y, figure.lane, now.tuning))
    if met and figure.state is State.WANDER:
        crowd.call(now, figure)
    if not met or not is_exposed(figure) or figure.health is None:
        return False
    damage, way = now.tuning.grenade.damage * met.power, sign(met.away_x) or -figure.facing
    killed = health.wound(now, figure, damage, "blast", way, met.distance_m)
    if figure.state is State.DOWNED and figure.kind is not Kind.BOSS:
        _throw(now, corpses.loosen(now, figure), met)
    return killed


def _throw(now: Moment, body: Body, met: Reach) -> None:
    speed_mps = now.tuning.grenade.throw_mps * met.power
    vx, vy = met.away_x * speed_mps, (met.away_y + LIFT) * speed_mps
    scale = speed_mps / max(sqrt(vx * vx + vy * vy), speed_mps, 1e-9)
    bodies.kick(body, vx * scale, vy * scale, -(sign(vx) or 1) * speed_mps * SPIN_DPS_PER_MPS)
