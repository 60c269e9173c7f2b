"""Checks that a level is playable under the current tuning.

Loading checks a level's form. These checks need the rules: that everything can be walked to, that
using a door can light nobody, and that each figure can be lit alone.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from prince.content.levels.level import Door, Level, Slot, Spot
from prince.sim import torch
from prince.sim.ground.jump_links import leaping_terrain
from prince.sim.ground.lane import BACK, ROAD
from prince.sim.ground.terrain import Terrain, in_sight
from prince.sim.story import deal
from prince.tuning import Tuning

SAMPLE_M = 0.05
"""Places are tried this far apart, and the pocket check adds as much to the reach."""

STANCE_SLACK_M = 0.2
"""A place to light someone from must still serve this far to either side."""

Point = tuple[float, float]


class Fault(NamedTuple):
    """A failed check: the object, the cause and the fix."""

    label: str
    cause: str
    fix: str


def faults(level: Level, tuning: Tuning) -> list[Fault]:
    """Every check that the level fails."""
    return [fault for fault in proving(level, tuning) if fault]


def proving(level: Level, tuning: Tuning) -> Iterator[Fault | None]:
    """``faults`` as a generator, which yields None wherever a caller may pause the work."""
    terrain = Terrain(level)
    yield from _unreachable(level, leaping_terrain(level, tuning))
    yield from _short_of_slots(level)
    yield from _lit_from_doors(level, terrain, tuning)
    yield from _not_lit_alone(level, terrain, tuning)


def middles(spot: Spot, terrain: Terrain, tuning: Tuning) -> list[Point]:
    """Everywhere that the middle of a figure waiting at this spot can be."""
    lane, left_x, right_x = ROAD, spot.x, spot.x
    if isinstance(spot, Slot):
        lane = BACK
        if spot.paces:
            left_x, right_x = spot.x - spot.pace_left_m, spot.x + spot.pace_right_m
    return [
        (x, torch.middle_y(terrain.height(spot.floor, x), lane, tuning))
        for x in _samples(left_x, right_x)
    ]


def stances(
    floor: int, target: Point, others: Sequence[Point], terrain: Terrain, tuning: Tuning
) -> Iterator[tuple[float, int]]:
    """Each x and facing on a floor from which the unaimed cone lights the target and no other."""
    farthest_m = tuning.torch.ahead_m + tuning.torch.reach_m
    near = [other for other in others if abs(other[0] - target[0]) <= 2 * farthest_m]

    def serves(x: float, facing: int) -> bool:
        y = terrain.height(floor, x)
        cone = torch.cone_from(x, y, facing, tuning.torch.pitch_deg, tuning.torch)
        return (
            terrain.covers(floor, x)
            and cone.covers(*target, terrain.occluders)
            and not any(cone.covers(*other, terrain.occluders) for other in near)
        )

    for facing in (1, -1):
        for gap_m in _samples(0.0, farthest_m, STANCE_SLACK_M):
            x = target[0] - facing * gap_m
            if all(serves(x + side * STANCE_SLACK_M, facing) for side in (0, -1, 1)):
                yield x, facing


def _samples(low: float, high: float, apart: float = SAMPLE_M) -> list[float]:
    return [low + index * apart for index in range(int((high - low) / apart) + 1)] + [high]


def _waiting_spots(level: Level) -> list[Spot]:
    return [*level.slots, *([level.post] if level.post else [])]


def _set_out_from(spot: Spot, level: Level) -> Spot | None:
    """Where the walk to a place begins. A room with a way is proved by playing that instead."""
    for room in reversed(level.rooms):
        if room.holds(spot.x, level.height(spot)):
            return spot if room.gentle else room.entrance
    passed = [room for room in level.rooms if room.gentle and room.entrance.x < spot.x]
    later = (mark for mark in level.checkpoints if passed and passed[-1].right <= mark.x <= spot.x)
    return min(later, key=lambda mark: mark.x, default=spot) if passed else level.start


def _unreachable(level: Level, terrain: Terrain) -> Iterator[Fault]:
    outdoors = (*level.doors, *_waiting_spots(level), level.windlass, level.gate, level.way_out)
    journeys = [(_set_out_from(spot, level), spot) for spot in outdoors if spot]
    journeys += [(level.entrance(shelf.house), shelf) for shelf in level.shelves]
    for start, spot in journeys:
        if not start:
            yield Fault(spot.label, "its house has no `entrance`", "put one on a floor inside")
        elif terrain.route(start.floor, start.x, spot.floor, spot.x) is None:
            fix = (
                "end a floor or stairs on the floor it stands on, narrow the gap, or move the wall"
            )
            yield Fault(spot.label, f"no route leads here from {start.label}", fix)
    for slot in level.slots:
        ends = (slot.x - slot.pace_left_m, slot.x + slot.pace_right_m)
        if not all(terrain.covers(slot.floor, x) for x in ends):
            yield Fault(slot.label, "its pacing runs off its floor", "shorten its pacing")


def _short_of_slots(level: Level) -> Iterator[Fault]:
    needed = len(deal.workers_houses(level))
    dealt = sum(slot.kind is None for slot in level.slots)
    if dealt < needed:
        cause = f"{needed} houses need a writer, but only {dealt} slots are open to the deal"
        fix = "add slots with no `kind`, or set `has_writer` to false on a door"
        yield Fault(level.doors[0].label, cause, fix)


def _lit_from_doors(level: Level, terrain: Terrain, tuning: Tuning) -> Iterator[Fault | None]:
    for spot in _waiting_spots(level):
        points = middles(spot, terrain, tuning)
        for door in level.doors:
            yield None
            if depth_m := _pocket_depth_m(door, points, terrain, tuning):
                cause = f"the torch can light it from the door of {door.house}"
                fix = f"move it {depth_m + SAMPLE_M:.1f} m further off, or lower torch.reach_m"
                yield Fault(spot.label, cause, fix)


def _pocket_depth_m(door: Door, points: list[Point], terrain: Terrain, tuning: Tuning) -> float:
    """How far inside the torch's reach, at any aim from a door's use, the nearest point is."""
    use_m, held = tuning.prince.door_reach_m, tuning.torch
    reach_m = held.reach_m + SAMPLE_M
    points = [point for point in points if abs(point[0] - door.x) <= use_m + held.ahead_m + reach_m]
    depth_m = 0.0
    for stand_x in _samples(door.x - use_m, door.x + use_m) if points else ():
        from_y = terrain.height(door.floor, stand_x) + held.height_m
        for from_x in (stand_x - held.ahead_m, stand_x + held.ahead_m):
            for x, y in points:
                dx, dy = x - from_x, y - from_y
                inside_m = reach_m - sqrt(dx * dx + dy * dy)
                if inside_m > depth_m and in_sight(from_x, from_y, x, y, terrain.occluders):
                    depth_m = inside_m
    return depth_m


def _not_lit_alone(level: Level, terrain: Terrain, tuning: Tuning) -> Iterator[Fault | None]:
    """Only slots that could be dealt a carrier must pass: nobody else has to be lit."""
    if not deal.workers_houses(level):
        return
    everyone = [(spot, middles(spot, terrain, tuning)) for spot in _waiting_spots(level)]
    for slot in level.slots:
        yield None
        others = [point for spot, points in everyone if spot is not slot for point in points]
        target = slot.x, torch.middle_y(terrain.height(slot.floor, slot.x), BACK, tuning)
        if slot.kind is None and not any(stances(slot.floor, target, others, terrain, tuning)):
            cause = "there is nowhere to light it from without lighting a neighbour"
            fix = (
                "move the slots apart, or change torch.reach_m, torch.width_deg or torch.pitch_deg"
            )
            yield Fault(slot.label, cause, fix)
