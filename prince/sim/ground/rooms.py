"""Tracks which room the prince is in, and returns him to its door from a pit.

The room depends only on the place on the floor under the prince. It cannot flicker, because he
never moves against a wall, and a jump does not change it, because his height is left out.
"""

from prince.content.levels.level import Area
from prince.sim.context import TickContext
from prince.sim.events import CellChange, Lost, Returned
from prince.sim.ground.walking import place
from prince.sim.states import begin_act
from prince.sim.world import PrinceState
from prince.tuning import ticks


def update(ctx: TickContext) -> None:
    """Follow the prince from room to room, into a pit, and back out of it."""
    prince = ctx.prince
    if prince.act is PrinceState.LOST:
        if prince.ticks >= ticks(ctx.tuning.prince.lost_s):
            _return_to_door(ctx)
        return
    if (
        _area_at(ctx.level.pits, prince.x, prince.y) is not None
        and prince.act is not PrinceState.DEAD
    ):
        begin_act(prince, PrinceState.LOST)
        ctx.emit(Lost(prince.x))
        return
    floor_y = ctx.terrain.height(prince.floor, prince.x)
    cell = _area_at(ctx.level.cells + ctx.level.rooms, prince.x, floor_y)
    if cell != prince.cell and ctx.terrain.covers(prince.floor, prince.x):
        ctx.emit(CellChange(prince.cell, cell))
        prince.cell, prince.came_in = cell, (prince.floor, prince.x)


def _area_at(areas: tuple[Area, ...], x: float, y: float) -> str | None:
    for area in areas:
        if area.holds(x, y):
            return area.name
    return None


def _return_to_door(ctx: TickContext) -> None:
    prince, start = ctx.prince, ctx.level.start
    fell_x = prince.x
    if room := ctx.level.room(ctx.world.room):
        place(ctx, prince, room.entrance.floor, room.entrance.x)
    else:
        place(ctx, prince, *(prince.came_in or (start.floor, start.x)))
    prince.vx, prince.vy, prince.grounded = 0.0, 0.0, True
    prince.facing = 1 if fell_x > prince.x else -1
    begin_act(prince, PrinceState.FREE)
    ctx.emit(Returned(prince.x))
