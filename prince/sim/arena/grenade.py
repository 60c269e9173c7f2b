"""The grenade (a fire pot). It has no fuse: it bursts on the first thing it touches.

The aim arc runs the same flight code on a grenade that is never thrown.
"""

from typing import NamedTuple

from prince.sim.arena import blast, oil, warden
from prince.sim.context import TickContext
from prince.sim.events import Throw
from prince.sim.intent import AIM_STEPS, Intent
from prince.sim.physics import bodies
from prince.sim.physics.objects import Grenade
from prince.sim.physics.solids import Segment, Solids, first_touch, segment
from prince.sim.trig import cos_deg, sign, sin_deg
from prince.sim.world import Role, World
from prince.tuning import ticks

FIGURE_HEIGHT_M = 1.75
FIGURE_HALF_WIDTH_M = 0.25
SPIN_DPS = 540.0
FORECAST_S = 4.0


class Forecast(NamedTuple):
    """Where a grenade would be on each tick, and whether the last place is a blast."""

    path: list[tuple[float, float]]
    bursts: bool


def is_ready(world: World) -> bool:
    """Whether the prince has a grenade to throw. He carries none in the story."""
    return world.arena is not None and world.prince.grenade_ticks == 0


def aim(ctx: TickContext, intent: Intent) -> None:
    """Turn the throw to the prince's aim or, with none, tilt it with up and down."""
    if intent.aim is not None:
        ctx.prince.throw_deg = intent.aim * 360 / AIM_STEPS
    else:
        tilt_deg = intent.climb * ctx.tuning.grenade.tilt_deg
        ctx.prince.throw_deg = tilt_deg if ctx.prince.facing > 0 else 180.0 - tilt_deg


def throw(ctx: TickContext) -> None:
    """Throw a grenade and start the cooldown."""
    prince = ctx.prince
    grenade = _new_grenade(ctx, prince.throw_deg)
    ctx.world.pots.append(grenade)
    prince.grenade_ticks = ticks(ctx.tuning.grenade.cooldown_s)
    prince.facing = sign(cos_deg(prince.throw_deg)) or prince.facing
    ctx.emit(Throw(grenade.x, grenade.y, grenade.vx, grenade.vy))
    oil.add(ctx, -ctx.tuning.relic.throw_s, "pot", prince)


def update(ctx: TickContext) -> None:
    """Fly every grenade for one tick."""
    flying = []
    for grenade in ctx.world.pots:
        if _fly(grenade, ctx.terrain.solids, _targets(ctx.world)):
            blast.burst(ctx, grenade.x, grenade.y)
        elif grenade.ticks < ticks(ctx.tuning.grenade.lost_s):
            flying.append(grenade)
    ctx.world.pots = flying


def forecast(ctx: TickContext, throw_deg: float) -> Forecast:
    """The flight of a grenade thrown now, if everyone stood still."""
    grenade, targets = _new_grenade(ctx, throw_deg), _targets(ctx.world)
    path = [(grenade.x, grenade.y)]
    for _ in range(ticks(FORECAST_S)):
        bursts = _fly(grenade, ctx.terrain.solids, targets)
        path.append((grenade.x, grenade.y))
        if bursts:
            return Forecast(path, True)
    return Forecast(path, False)


def _new_grenade(ctx: TickContext, throw_deg: float) -> Grenade:
    prince, tuning = ctx.prince, ctx.tuning.grenade
    vx = tuning.forward_mps * cos_deg(throw_deg) + prince.vx
    return Grenade(
        id=ctx.world.ticks,
        x=prince.x,
        y=prince.y + tuning.hand_m,
        radius_m=tuning.radius_m,
        mass_kg=tuning.mass_kg,
        material="clay",
        vx=vx,
        vy=tuning.forward_mps * sin_deg(throw_deg) + tuning.up_mps + prince.vy,
        spin_dps=-sign(vx) * SPIN_DPS,
    )


def _fly(grenade: Grenade, solids: Solids, targets: list[Segment]) -> bool:
    """Move a grenade for one tick, or until it touches something. Returns whether it did."""
    dx, dy = bodies.fall(grenade)
    path = grenade.x, grenade.y, dx, dy, grenade.radius_m
    touches = [t for t in (solids.first_touch(*path), first_touch(*path, targets)) if t]
    share = min(touches)[0] if touches else 1.0
    grenade.x += dx * share
    grenade.y += dy * share
    return bool(touches)


def _targets(world: World) -> list[Segment]:
    """Props, and figures on the road. The thrower and the back lane are never among them."""
    targets = [segment(b.x, b.y, b.x, b.y, b.material, b.radius_m) for b in world.bodies]
    for figure in world.figures:
        if blast.is_exposed(figure):
            boss = figure.role is Role.BOSS
            half_m = warden.BODY_M if boss else FIGURE_HALF_WIDTH_M
            top_y = figure.y + (warden.HEIGHT_M if boss else FIGURE_HEIGHT_M) - half_m
            targets.append(segment(figure.x, figure.y + half_m, figure.x, top_y, "leather", half_m))
    return targets
