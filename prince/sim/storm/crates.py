"""Loose crates: debris that a designer lets loose by hand, and the prince's push on iron ones."""

from typing import Final

from prince.content.levels.storm import DebrisEvent
from prince.sim.context import TickContext
from prince.sim.events import Debris
from prince.sim.ground.walking import stride
from prince.sim.physics import bodies
from prince.sim.physics.objects import DEBRIS, Body, Crate
from prince.sim.storm import debris
from prince.sim.world import PrinceState, Walker
from prince.tuning import TICK_S

MOST_LOOSE: Final = 200
AHEAD_M: Final = 2.0
CLEAR_M: Final = 0.5  # of any wall, for the crate's width
TOSS_MPS: Final = 5.0
PRINCE_KG: Final = 75.0


def let_loose(ctx: TickContext) -> None:
    """In a storm, one more piece of its debris. In calm air, a crate: wood and metal in turn."""
    world, prince = ctx.world, ctx.prince
    if (weather := world.weather) and (storm := ctx.rules.storms.get(weather.storm)):
        if len(weather.pieces) < MOST_LOOSE:
            kind = list(DEBRIS)[len(weather.pieces) % len(DEBRIS)]
            event = DebrisEvent(weather.ticks * TICK_S, kind)
            weather.pieces.append(piece := debris.new_piece(ctx, storm, event, weather.ticks))
            ctx.emit(Debris(piece.key, piece.kind, piece.x, piece.y))
        return
    numbers = [body.id for body in world.bodies if isinstance(body, Crate)]
    if len(numbers) < MOST_LOOSE:
        spot = Walker(floor=prince.floor, x=prince.x, y=prince.y)
        stride(ctx, spot, prince.facing * (AHEAD_M + CLEAR_M))
        x, number = spot.x - prince.facing * CLEAR_M, max(numbers, default=-1) + 1
        floor_y = ctx.terrain.height(spot.floor, x)
        crate = Crate.at_rest(number, x, floor_y, "metal" if number % 2 else "wood")
        bodies.kick(crate, prince.facing * 0.5, TOSS_MPS, -prince.facing * 90.0)
        world.bodies.append(crate)


def push(ctx: TickContext) -> None:
    """The prince shoves the metal crates that he walks into. Wooden ones stand behind the road."""
    prince = ctx.prince
    if not prince.vx or prince.act is not PrinceState.FREE:
        return
    for crate in ctx.world.bodies:
        if crate.material == "metal":
            x, y, radius_m = prince.x, prince.y + crate.radius_m, crate.radius_m
            hand = Body(id=0, x=x, y=y, radius_m=radius_m, mass_kg=PRINCE_KG, material="hand")
            hand.vx = prince.vx
            bodies.shove(hand, crate)
