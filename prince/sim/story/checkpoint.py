"""Checkpoints: saving a copy of the world with its hunters reset, and respawning from it."""

from prince.content.levels.level import Spot
from prince.sim import drained
from prince.sim.context import TickContext
from prince.sim.events import Checkpoint, Respawn, RoomEntered
from prince.sim.ground.walking import place, stride
from prince.sim.snapshot import copy_of
from prince.sim.story import deal
from prince.sim.things import gate
from prince.sim.trig import sign
from prince.sim.world import DEAD, AttackPhase, DrainedState, Figure, PrinceState, Role, Walker
from prince.tuning import ticks

MARK_M = 0.5
"""How near the prince must pass a level's marked spot."""


def save(ctx: TickContext) -> None:
    """Make this the place where the prince respawns."""
    world = copy_of(ctx.world)
    world.prince = deal.prince_at(ctx.prince.floor, ctx.prince.x, ctx.level, ctx.tuning)
    world.prince.facing, world.prince.pages = ctx.prince.facing, list(ctx.prince.pages)
    world.prince.inside, world.prince.cell = ctx.prince.inside, ctx.prince.cell
    world.prince.came_in = ctx.prince.came_in
    world.figures = [figure for figure in world.figures if figure.role is not Role.FOLLOWER]
    for figure in world.figures:
        figure.light_ticks, figure.touched_by, figure.fire = 0, [], None
        if figure.robbed and figure.woken:
            _set_back(ctx, figure)
        elif drained.hunting(figure):
            _reset_hunter(ctx, figure)
    ctx.run.checkpoint = world
    ctx.emit(Checkpoint(ctx.prince.x))


def update(ctx: TickContext, restart: bool) -> None:
    """Save when the prince first passes a marked spot. After a death, respawn or end the run.

    A ``restart`` puts his room back as he first found it, and so does a fall in a puzzle room.
    """
    prince, passed = ctx.prince, ctx.world.checkpoints_passed
    fell = prince.act is PrinceState.LOST and prince.ticks + 1 >= ticks(ctx.tuning.prince.lost_s)
    asked = (restart or fell) and ctx.mode.death == "checkpoint"
    room = ctx.level.room(ctx.world.room) if asked else None
    if room and prince.act is not DEAD and (restart or room.puzzle):
        _respawn(ctx)
        return
    if prince.act is DEAD:
        if prince.ticks < ticks(ctx.tuning.prince.death_s):
            return
        if ctx.mode.death == "final":
            ctx.run.outcome = "dead"
        else:
            if ctx.rules.assists.hard:
                ctx.run.checkpoint = deal.new_world(ctx.rules, ctx.world.level, ctx.run.seed)
            _respawn(ctx)
        return
    for index, mark in enumerate(ctx.level.checkpoints):
        near = mark.floor == prince.floor and abs(mark.x - prince.x) <= MARK_M
        if near and ctx.terrain.covers(prince.floor, prince.x) and index not in passed:
            passed.append(index)
            _enter_room(ctx, mark)
            save(ctx)


def _respawn(ctx: TickContext) -> None:
    ctx.run.world = copy_of(ctx.run.checkpoint)
    ctx.emit(Respawn(ctx.run.world.prince.x))


def _enter_room(ctx: TickContext, mark: Spot) -> None:
    """A checkpoint is the entrance of a room, or else it lies beyond the last."""
    world = ctx.world
    world.room = next((room.name for room in ctx.level.rooms if room.entrance == mark), None)
    if world.room:
        ctx.emit(RoomEntered(world.room))
    if ctx.run.only_room not in (None, world.room):
        gate.finish(ctx)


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
    figure.hits, figure.woken, figure.held, figure.charge = 0, False, False, 0
    figure.spear, figure.spear_ticks = AttackPhase.READY, 0
    if figure.felled:
        figure.state, figure.ticks = DrainedState.DOWNED, ticks(ctx.tuning.drained.rise_s)
        return
    figure.state, figure.ticks = DrainedState.WANDER, 0
    figure.lantern = False
    deal.put_in_place(figure, ctx.level, ctx.rules)
