"""Checkpoints: a copy of the world with the hunt called off, and the way back to it."""

from prince.sim import drained
from prince.sim.context import Moment
from prince.sim.events import Checkpoint, Respawn
from prince.sim.snapshot import copy_of
from prince.sim.story import deal
from prince.sim.world import Act, Figure, Spear, State
from prince.tuning import ticks

MARK_M = 0.5
"""How near he must pass a level's marked spot."""


def save(now: Moment) -> None:
    """Make this the place that a death returns him to."""
    world = copy_of(now.world)
    world.prince = deal.prince_at(now.prince.floor, now.prince.x, now.terrain, now.tuning)
    world.prince.facing, world.prince.pages = now.prince.facing, list(now.prince.pages)
    world.prince.inside, world.prince.cell = now.prince.inside, now.prince.cell
    world.prince.came_in = now.prince.came_in
    for figure in world.figures:
        figure.light_ticks = 0
        if drained.hunting(figure):
            _call_off(now, figure)
    now.run.checkpoint = world
    now.tell(Checkpoint(now.prince.x))


def update(now: Moment) -> None:
    """Save at a marked spot, the first time he passes it, or see a death through."""
    prince = now.prince
    if prince.act is Act.DEAD:
        if prince.ticks < ticks(now.tuning.prince.death_s):
            return
        if now.world.arena:
            now.run.outcome = "dead"
        else:
            if now.rules.assists.hard:
                now.run.checkpoint = deal.new_world(now.rules, now.world.level, now.run.seed)
            now.run.world = copy_of(now.run.checkpoint)
            now.tell(Respawn(now.run.world.prince.x))
        return
    for index, mark in enumerate(now.level.checkpoints):
        if (
            abs(mark.x - prince.x) <= MARK_M
            and mark.floor == prince.floor
            and now.terrain.covers(prince.floor, prince.x)
            and index not in now.world.checkpoints_passed
        ):
            now.world.checkpoints_passed.append(index)
            save(now)


def _call_off(now: Moment, figure: Figure) -> None:
    """Lay a hunter down if it has been felled before; otherwise put it back in its slot."""
    figure.hits, figure.woken = 0, False
    figure.spear, figure.spear_ticks = Spear.READY, 0
    if figure.felled:
        figure.state, figure.ticks = State.DOWNED, ticks(now.tuning.drained.rise_s)
        return
    figure.state, figure.ticks = State.WANDER, 0
    deal.put_in_place(figure, now.level, now.terrain)
