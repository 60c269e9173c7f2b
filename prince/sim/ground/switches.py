"""The parts of a level's terrain that come and go, as a key that terrain is cached by."""

from typing import Final, NamedTuple

from prince.content.levels.level import Level, Spot, Wall, WallMaterial
from prince.sim.trig import RADIANS_PER_DEGREE
from prince.sim.world import World
from prince.tuning import Tuning, WindlassTuning, ticks

GATE_HEIGHT_M = 6.0
PASSABLE_SHARE = 0.75
"""A walker fits under a gate or a portcullis once it has risen this much of the way."""


class Switches(NamedTuple):
    """The floors that are not there, by index, and the walls that are shut."""

    missing: frozenset[int] = frozenset()
    walls: tuple[Wall, ...] = ()


ALL_OPEN: Final = Switches()

SwitchState = tuple[bool, ...]
"""A flag for each switch of a level. It is empty when all are open."""


def switch_state(world: World, level: Level, tuning: Tuning) -> SwitchState:
    """Whether each of the gate, portcullises, barred doors, bridges and planks is in the way.

    Every look at the terrain asks this, so it builds no walls.
    """
    state = []
    if level.gate:
        state.append(not (world.gate_ticks and gate_lift(world, tuning) >= PASSABLE_SHARE))
    for portcullis in world.portcullises:
        state.append(portcullis.lift < PASSABLE_SHARE)
    for door in world.barred_doors:
        state.append(not door.broken)
    for bridge in world.bridges:
        state.append(bridge.lowered < 1)
    for planks in world.planks:
        state.append(planks.broken)
    return tuple(state) if any(state) else ()


def switches_of(state: SwitchState, level: Level) -> Switches:
    """The walls and missing floors that a state means."""
    if not state:
        return ALL_OPEN
    shut = iter(state)
    walls, missing = [], []
    if level.gate and next(shut):
        walls.append(_upright(level, level.gate, GATE_HEIGHT_M, "stone"))
    walls += [_upright(level, at, at.height_m, "bars") for at in level.portcullises if next(shut)]
    walls += [_upright(level, at, at.height_m, "wood") for at in level.barred_doors if next(shut)]
    for span in level.bridges:
        if next(shut):
            xs = level.floors[span.floor].xs
            missing.append(span.floor)
            walls.append(_upright(level, span, xs[-1] - xs[0], "bars"))
    missing += [span.floor for span in level.planks if next(shut)]
    return Switches(frozenset(missing), tuple(walls))


def gate_lift(world: World, tuning: Tuning) -> float:
    """How far the gate has risen, from 0 to 1."""
    if world.windlass:
        return world.windlass.angle / travel_rad(tuning.windlass)
    return min(world.gate_ticks / ticks(tuning.gate.open_s), 1.0)


def travel_rad(tuning: WindlassTuning) -> float:
    """How far a windlass turns to raise the gate."""
    return tuning.turns * 360 * RADIANS_PER_DEGREE


def _upright(level: Level, spot: Spot, height_m: float, material: WallMaterial) -> Wall:
    foot_y = level.height(spot)
    return Wall(spot.x, foot_y, spot.x, foot_y + height_m, material)
