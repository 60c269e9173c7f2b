"""The hung weight: it falls when its rope burns, on whoever is awake under it, and lies there."""

from prince.content.levels.level import HungWeight, Level
from prince.sim.context import TickContext
from prince.sim.ground.terrain import LOST_BELOW_M
from prince.sim.states import crush, knock_down, sleeps_on_the_road
from prince.sim.story import pages
from prince.sim.things import rope
from prince.sim.things.state import Counterweight
from prince.sim.things.thing import REACH_HEIGHT_M, Thing
from prince.sim.trig import sign
from prince.sim.world import DrainedState, Walker, World
from prince.tuning import GRAVITY_MPS2, TICK_S

UNDERFOOT = (DrainedState.RUSH, DrainedState.STAGGER, DrainedState.RISING)


def _deal(world: World, level: Level) -> None:
    world.weights = [Counterweight(hung.y) for hung in level.weights]


def _update(ctx: TickContext) -> None:
    terrain = ctx.terrain
    for index, (hung, weight) in enumerate(zip(ctx.level.weights, ctx.world.weights, strict=True)):
        if weight.floor in terrain.missing:
            weight.floor = None
        if weight.floor is not None or not rope.has_let_go(ctx, hung.name):
            continue
        weight.falling = weight.y > terrain.lowest_y - LOST_BELOW_M
        if not weight.falling:
            continue
        weight.vy -= GRAVITY_MPS2 * TICK_S
        from_y, weight.y = weight.y, weight.y + weight.vy * TICK_S
        weight.floor = terrain.landing(hung.x, from_y, hung.x, weight.y, stairs=False)
        if weight.floor is not None:
            weight.y, weight.vy, weight.falling = terrain.height(weight.floor, hung.x), 0.0, False
            ctx.changed("weight", index, "landed", hung.x, weight.y)
            _land_on_them(ctx, hung, weight.y)


def _land_on_them(ctx: TickContext, hung: HungWeight, y: float) -> None:
    def is_under(walker: Walker) -> bool:
        return abs(walker.x - hung.x) <= hung.width_m / 2 and abs(walker.y - y) <= REACH_HEIGHT_M

    for figure in filter(is_under, ctx.world.figures):
        if figure.state in UNDERFOOT and not sleeps_on_the_road(figure, ctx.rules):
            crush(ctx, figure)
            pages.drop(ctx, figure)
    if is_under(ctx.prince):
        knock_down(ctx, sign(ctx.prince.x - hung.x) or -ctx.prince.facing)


WEIGHT = Thing("weight", "weights", _deal, _update)
