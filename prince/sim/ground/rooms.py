"""Which room he is in, and the pits that send him back to its door.

His room is a plain function of the place on the floor under him. It cannot flicker, because he
never moves against a wall, and a jump does not change it, because his height is left out.
"""

from prince.sim.context import Moment
from prince.sim.events import CellChange, Lost, Returned
from prince.sim.ground.walking import place
from prince.sim.states import begin_act
from prince.sim.world import Act
from prince.tuning import ticks


def update(now: Moment) -> None:
    """Follow him from room to room, into a pit, and back out of it."""
    prince = now.prince
    if prince.act is Act.LOST:
        if prince.ticks >= ticks(now.tuning.prince.lost_s):
            _return_to_door(now)
        return
    if prince.act is not Act.DEAD and any(pit.holds(prince.x, prince.y) for pit in now.level.pits):
        begin_act(prince, Act.LOST)
        now.tell(Lost(prince.x))
        return
    floor_y = now.terrain.height(prince.floor, prince.x)
    cell = next((cell.name for cell in now.level.cells if cell.holds(prince.x, floor_y)), None)
    if cell != prince.cell and now.terrain.covers(prince.floor, prince.x):
        now.tell(CellChange(prince.cell, cell))
        prince.cell, prince.came_in = cell, (prince.floor, prince.x)


def _return_to_door(now: Moment) -> None:
    prince, start = now.prince, now.level.start
    fell_x = prince.x
    place(now, prince, *(prince.came_in or (start.floor, start.x)))
    prince.vx, prince.vy, prince.grounded = 0.0, 0.0, True
    prince.facing = 1 if fell_x > prince.x else -1
    begin_act(prince, Act.FREE)
    now.tell(Returned(prince.x))
