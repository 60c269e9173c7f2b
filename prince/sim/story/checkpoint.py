"""Checkpoints: saving a copy of the world with its hunters reset, and respawning from it."""

from prince.sim import drained
from prince.sim.context import TickContext
from prince.sim.events import Checkpoint, Respawn
from prince.sim.ground.walking import place, stride
from prince.sim.snapshot import copy_of
from prince.sim.story import deal
from prince.sim.trig import sign
from prince.sim.world import AttackPhase, DrainedState, Figure, PrinceState, Walker
from prince.tuning import ticks

MARK_M = 0.5
"""How near the prince must pass a level's marked spot."""


def save(ctx: TickContext) -> None:
    """Make this the place where the prince respawns."""
    world = copy_of(ctx.world)
    world.prince = deal.prince_at(ctx.prince.floor, ctx.prince.x, ctx.terrain, ctx.tuning)
    world.prince.facing, world.prince.pages = ctx.prince.facing, list(ctx.prince.pages)
    world.prince.inside, world.prince.cell = ctx.prince.inside, ctx.prince.cell
    world.prince.came_in = ctx.prince.came_in
    for figure in world.figures:
        figure.light_ticks = 0
        if figure.robbed and figure.woken:
            _set_back(ctx, figure)
        elif drained.hunting(figure):
            _reset_hunter(ctx, figure)
    ctx.run.checkpoint = world
    ctx.emit(Checkpoint(ctx.prince.x))


def update(ctx: TickContext) -> None:
    """Save when the prince first passes a marked spot. After a death, respawn or end the run."""
    prince, passed = ctx.prince, ctx.world.checkpoints_passed
    if prince.act is PrinceState.DEAD:
        if prince.ticks < ticks(ctx.tuning.prince.death_s):
            return
        if ctx.world.arena:
            ctx.run.outcome = "dead"
        else:
            if ctx.rules.assists.hard:
                ctx.run.checkpoint = deal.new_world(ctx.rules, ctx.world.level, ctx.run.seed)
            ctx.run.world = copy_of(ctx.run.checkpoint)
            ctx.emit(Respawn(ctx.run.world.prince.x))
        return
    for index, mark in enumerate(ctx.level.checkpoints):
        near = abs(mark.x - prince.x) <= MARK_M and mark.floor == prince.floor
        if near and ctx.terrain.covers(prince.floor, prince.x) and index not in passed:
            passed.append(index)
            save(ctx)


def _set_back(ctx: TickContext, figure: Figure) -> None:
    """Start a robbed writer afresh, some way from the prince: on its own side, if that has room."""
    prince, side = ctx.prince, sign(figure.x - ctx.prince.x) or -ctx.prince.facing
    spots = [Walker(floor=prince.floor, x=prince.x, y=prince.y) for _ in range(2)]
    for spot, way in zip(spots, (side, -side), strict=True):
        stride(ctx, spot, way * ctx.tuning.drained.robbed_m)
    spot = max(spots, key=lambda spot: round(abs(spot.x - prince.x), 3))
    place(ctx, figure, spot.floor, spot.x)
    figure.state, figure.ticks, figure.hits, figure.afoot_ticks = DrainedState.RUSH, 0, 0, 0


def _reset_hunter(ctx: TickContext, figure: Figure) -> None:
    """Lay a hunter down if it has been felled before; otherwise put it back in its slot."""
    figure.hits, figure.woken = 0, False
    figure.spear, figure.spear_ticks = AttackPhase.READY, 0
    if figure.felled:
        figure.state, figure.ticks = DrainedState.DOWNED, ticks(ctx.tuning.drained.rise_s)
        return
    figure.state, figure.ticks = DrainedState.WANDER, 0
    deal.put_in_place(figure, ctx.level, ctx.terrain)
