"""The prince's feet: along floors, off edges, through the air and down again."""

from math import sqrt

from prince.sim import gatekeeper, probes, walking
from prince.sim.events import Move
from prince.sim.moment import Moment
from prince.sim.states import die
from prince.sim.terrain import HEADROOM_M, crossing
from prince.sim.world import Act
from prince.tuning import GRAVITY_MPS2, TICK_S, ticks

LOST_BELOW_M = 3.0
"""A fall this far under the lowest floor will never land."""


def can_jump(now: Moment) -> bool:
    """Whether he is on a floor, or has only just run off one."""
    return now.prince.grounded or now.prince.grace_ticks > 0


def jump(now: Moment) -> None:
    """Leave the ground just fast enough to reach the tuned height."""
    _leave_ground(now, sqrt(2 * GRAVITY_MPS2 * now.tuning.prince.jump_m), grace_ticks=0)
    now.tell(Move("jump"))


def move(now: Moment, climb: int) -> None:
    """Carry him through one tick at his present speed."""
    prince = now.prince
    from_x, wanted_dx = prince.x, prince.vx * TICK_S
    dx = gatekeeper.clear_dx(now, prince.floor, prince.x, wanted_dx)
    if not prince.grounded:
        _fly(now, dx)
    elif dx and (past_edge_m := walking.stride(now, prince, dx, climb)):
        prince.x += past_edge_m if dx > 0 else -past_edge_m
        _leave_ground(now, 0.0, ticks(now.tuning.prince.jump_grace_s))
        if now.probes:
            probes.edge(now)
    if now.probes:
        probes.sideways(now, from_x, wanted_dx, by_keeper=dx != wanted_dx)
    if prince.x == from_x:
        prince.vx = 0.0


def _leave_ground(now: Moment, vy: float, grace_ticks: int) -> None:
    prince = now.prince
    prince.grounded, prince.vy, prince.air_ticks, prince.grace_ticks = False, vy, 0, grace_ticks


def _fly(now: Moment, dx: float) -> None:
    prince, terrain = now.prince, now.terrain
    prince.air_ticks += 1
    prince.grace_ticks = max(prince.grace_ticks - 1, 0)
    x = prince.x + walking.clear_dx(now, prince.x, prince.y, dx, step_up_m=0.0)
    y = prince.y + (prince.vy - GRAVITY_MPS2 * TICK_S / 2) * TICK_S
    prince.vy -= GRAVITY_MPS2 * TICK_S
    if y > prince.y and any(
        crossing(prince.x, prince.y + HEADROOM_M, x, y + HEADROOM_M, ceiling) is not None
        for ceiling in terrain.ceilings
    ):
        if now.probes:
            probes.ceiling(now, y - prince.y)
        y, prince.vy = prince.y, 0.0
    floor = terrain.landing(prince.x, prince.y, x, y)
    prince.x, prince.y = x, y
    if floor is not None:
        prince.floor, prince.y = floor, terrain.height(floor, x)
        prince.grounded, prince.vy, prince.grace_ticks = True, 0.0, 0
        now.tell(Move("land"))
    elif y < terrain.lowest_y - LOST_BELOW_M and prince.act not in (Act.DEAD, Act.LOST):
        die(now)
