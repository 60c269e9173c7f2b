"""Rotten planks: a floor that creaks under one weight, and breaks under a greater."""

from math import inf

from prince.content.levels.level import Level, Span
from prince.sim.context import TickContext
from prince.sim.states import begin_act, crush
from prince.sim.things import cart
from prince.sim.things.load import load_on
from prince.sim.things.state import Planks
from prince.sim.things.thing import Thing
from prince.sim.trig import sign
from prince.sim.world import PageState, PrinceState, World
from prince.tuning import ticks


def _deal(world: World, level: Level) -> None:
    world.planks = [Planks() for _ in level.planks]


def _update(ctx: TickContext) -> None:
    tuning = ctx.tuning.plate
    for index, (span, planks) in enumerate(zip(ctx.level.planks, ctx.world.planks, strict=True)):
        if planks.broken:
            planks.ticks += 1
            continue
        xs = ctx.level.floors[span.floor].xs
        at = (xs[0] + xs[-1]) / 2, ctx.level.height(span)
        was, planks.load = planks.load, load_on(ctx, span.floor, -inf, inf)
        if planks.load > was and planks.load >= tuning.creak:
            ctx.changed("planks", index, "creaking", *at)
        planks.ticks = planks.ticks + 1 if planks.load >= tuning.breaks else 0
        if planks.ticks > ticks(tuning.break_s):
            planks.broken, planks.ticks, planks.load = True, 0, 0
            ctx.changed("planks", index, "broken", *at)
            _drop_all(ctx, span, at[0])


def _drop_all(ctx: TickContext, span: Span, middle_x: float) -> None:
    """Whoever falls through stays down, but the prince lands."""
    prince, terrain = ctx.prince, ctx.terrain
    for figure in ctx.world.figures:
        if figure.floor == span.floor:
            crush(ctx, figure)
            figure.fall_mps = 0.0
    for index, one in enumerate(ctx.world.carts):
        if one.floor == span.floor and not (one.falling or one.lost):
            cart.drop(ctx, index, sign(middle_x - one.x) or 1)
    for page in ctx.world.pages:
        if page.place is PageState.FALLEN and page.floor == span.floor:
            under = terrain.landing(page.x, page.y, page.x, terrain.lowest_y)
            if under is not None:
                page.floor, page.y = under, terrain.height(under, page.x)
    if prince.floor == span.floor and prince.grounded:
        prince.grounded, prince.vy, prince.on_cart = False, 0.0, None
        if prince.act is PrinceState.HAUL:
            begin_act(prince, PrinceState.FREE)


PLANKS = Thing("planks", "planks", _deal, _update)
