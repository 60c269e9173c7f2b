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


def switches_of(world: World, level: Level, tuning: Tuning) -> Switches:
    """How the gate, portcullises, barred doors, bridges and planks stand now."""
    missing: list[int] = []
    walls: list[Wall] = []
    if level.gate and not (world.gate_ticks and gate_lift(world, tuning) >= PASSABLE_SHARE):
        walls.append(_upright(level, level.gate, GATE_HEIGHT_M, "stone"))
    for spot, portcullis in zip(level.portcullises, world.portcullises, strict=True):
        if portcullis.lift < PASSABLE_SHARE:
            walls.append(_upright(level, spot, spot.height_m, "bars"))
    for spot, door in zip(level.barred_doors, world.barred_doors, strict=True):
        if not door.broken:
            walls.append(_upright(level, spot, spot.height_m, "wood"))
    for span, bridge in zip(level.bridges, world.bridges, strict=True):
        if bridge.lowered < 1:
            xs = level.floors[span.floor].xs
            missing.append(span.floor)
            walls.append(_upright(level, span, xs[-1] - xs[0], "bars"))
    for span, planks in zip(level.planks, world.planks, strict=True):
        if planks.broken:
            missing.append(span.floor)
    return Switches(frozenset(missing), tuple(walls)) if walls or missing else ALL_OPEN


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
