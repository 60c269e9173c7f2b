"""The ordinary hunter, which goes for the last light that began to touch it."""

from prince.sim import wander
from prince.sim.arena import crowd, health
from prince.sim.context import TickContext
from prince.sim.ground.walking import stride, travel, within_blade
from prince.sim.lights import Light
from prince.sim.states import face_prince, kill, push, untouchable
from prince.sim.story import houses
from prince.sim.trig import clamp, sign
from prince.sim.world import (
    DEAD,
    DOWNED,
    FOLLOWER,
    ROLLING,
    Figure,
)
from prince.tuning import TICK_S, ticks

TOUCH_HEIGHT_M = 1.3
"""More than a jump, less than a storey: the prince cannot leap a hunter, but is safe in a loft."""

OVERSHOOT_M = 1.5
"""This near a rolling prince a hunter cannot turn, or it would catch him as the roll ends."""

LIP_CLEAR_M = 2.0
FIRESIDE_M = (0.3, 0.75, 0.45, 0.9, 0.6)
"""How far from a fire those who stand over it keep, by id, so that they can be told apart."""

FILE_M = 0.45
FILE_PLACES = 7
"""A procession has this many places in file, this far apart."""


def rush(ctx: TickContext, figure: Figure, shining: list[Light]) -> None:
    """Go for the prince or a fire. The touch is fatal either way."""
    figure.afoot_ticks += 1
    advance(ctx, figure, shining)
    touch(ctx, figure)


def advance(ctx: TickContext, figure: Figure, shining: list[Light]) -> None:
    """Move for one tick. A fire draws a hunter in view or not."""
    from_x, step_m = figure.x, crowd.rush_mps(figure, ctx.tuning) * TICK_S
    if figure.kind:
        speed = ctx.rules.kind_of(figure).speed
        step_m *= min(speed, 1.0) if figure.role is FOLLOWER else speed
    if figure.fire:
        for light in shining:
            if light.source == figure.fire:
                _go_to_fire(ctx, figure, light, step_m)
    elif ctx.prince.act is not DEAD and (figure.woken or wander.in_view(ctx, figure)):
        _chase(ctx, figure, step_m)
    figure.watching = figure.x == from_x


def touch(ctx: TickContext, figure: Figure) -> None:
    """A touch kills in the story. In an arena it costs health, and the figure recoils."""
    prince, tuning = ctx.prince, ctx.tuning.drained
    near = abs(prince.x - figure.x) <= tuning.touch_m and abs(prince.y - figure.y) <= TOUCH_HEIGHT_M
    if not near or figure.afoot_ticks <= ticks(tuning.touch_grace_s) or untouchable(ctx):
        return
    if ctx.mode.harm == "fatal":
        if not ctx.level.rooms or within_blade(ctx, figure):  # a portcullis may shut between them
            kill(ctx, figure)
    elif health.touch(ctx, ctx.tuning.arena.touch_damage):
        push(ctx, figure, -figure.facing)


def _chase(ctx: TickContext, figure: Figure, step_m: float) -> None:
    """Run at the prince. If there is no route, get as near as the floor allows, and wait."""
    prince = ctx.prince
    if prince.inside:
        houses.draw_back(ctx, figure, step_m)
    elif prince.act is ROLLING and abs(prince.x - figure.x) <= OVERSHOOT_M:
        stride(ctx, figure, figure.facing * step_m)
    elif travel(ctx, figure, prince.floor, prince.x, step_m) is None:
        face_prince(ctx, figure)
        stride(ctx, figure, clamp(_waiting_x(ctx, figure) - figure.x, -step_m, step_m))


def _waiting_x(ctx: TickContext, figure: Figure) -> float:
    """As near the prince as can be, but back from a lip, so that he has room to climb up."""
    x = ctx.prince.x
    for lip in ctx.level.lips:
        if (x - lip.x) * lip.way < LIP_CLEAR_M and figure.floor == lip.floor:
            x = lip.x + lip.way * LIP_CLEAR_M
    return x


def _go_to_fire(ctx: TickContext, figure: Figure, fire: Light, step_m: float) -> None:
    """Stand over a fire. Behind a lantern that is still after the prince, keep in file."""
    keep_m, bearer = FIRESIDE_M[figure.id % len(FIRESIDE_M)], fire.bearer
    if bearer and bearer.state is not DOWNED and not bearer.fire:
        keep_m = ctx.tuning.fire.trail_m + figure.id % FILE_PLACES * FILE_M
    leg = ctx.terrain.route(figure.floor, figure.x, fire.floor, fire.x)
    step_m = min(step_m, (leg.total_m if leg else abs(fire.x - figure.x)) - keep_m)
    figure.facing = sign(fire.x - figure.x) or figure.facing
    if step_m > 1e-6 and travel(ctx, figure, fire.floor, fire.x, step_m) is None:
        stride(ctx, figure, figure.facing * step_m)
