"""Checks that a level is playable under the current tuning.

Loading checks a level's form. These checks need the rules: that everything can be walked to, that
using a door can light nobody, and that each figure can be lit alone.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from prince.content.levels.box_index import Box, BoxIndex, box_of
from prince.content.levels.level import Door, Level, Slot, Spot
from prince.sim import torch
from prince.sim.ground.lane import BACK, ROAD
from prince.sim.ground.leaping import LeapingTerrain
from prince.sim.ground.terrain import HEADROOM_M, Terrain, in_sight, stops_walker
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
    yield from _unreachable(level, LeapingTerrain(level, terrain, tuning))
    yield from _pacing_off_floors(level, terrain)
    yield from _carts_in_walls(level, terrain, tuning)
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
    walls = terrain.occluders_in(_box_round([target], 2 * farthest_m))

    def serves(x: float, facing: int) -> bool:
        y = terrain.height(floor, x)
        cone = torch.cone_from(x, y, facing, tuning.torch.pitch_deg, tuning.torch)
        return (
            terrain.covers(floor, x)
            and cone.covers(*target, walls)
            and not any(cone.covers(*other, walls) for other in near)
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


def _box_round(points: Sequence[Point], margin_m: float = 0.0) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin_m, min(ys) - margin_m, max(xs) + margin_m, max(ys) + margin_m


def _setting_out(spots: list[Spot], level: Level) -> Iterator[Spot]:
    """Where the walk to each place begins. A room with a way is proved by playing that instead.

    After such a room, the walk begins at the next checkpoint.
    """
    boxes = BoxIndex(map(box_of, level.rooms))
    played = sorted((room.entrance.x, at) for at, room in enumerate(level.rooms) if room.gentle)
    latest = list(accumulate((at for _, at in played), max))
    marks = sorted(level.checkpoints, key=lambda mark: mark.x)
    for spot in spots:
        y = level.height(spot)
        near = (level.rooms[at] for at in reversed(boxes.around(spot.x, y, 0.0)))
        if room := next((room for room in near if room.holds(spot.x, y)), None):
            yield spot if room.gentle else room.entrance
        elif passed := bisect_left(played, (spot.x,)):
            at = bisect_left(marks, level.rooms[latest[passed - 1]].right, key=lambda mark: mark.x)
            yield marks[at] if at < len(marks) and marks[at].x <= spot.x else spot
        else:
            yield level.start


def _unreachable(level: Level, terrain: LeapingTerrain) -> Iterator[Fault]:
    outdoors = (*level.doors, *_waiting_spots(level), level.windlass, level.gate, level.way_out)
    spots = [spot for spot in outdoors if spot]
    journeys: list[tuple[Spot | None, Spot]] = [
        *zip(_setting_out(spots, level), spots, strict=True)
    ]
    journeys += [(level.entrance(shelf.house), shelf) for shelf in level.shelves]
    for start, spot in journeys:
        if not start:
            yield Fault(spot.label, "its house has no `entrance`", "put one on a floor inside")
        elif not terrain.reaches(start.floor, start.x, spot.floor, spot.x):
            fix = (
                "end a floor or stairs on the floor it stands on, narrow the gap, or move the wall"
            )
            yield Fault(spot.label, f"no route leads here from {start.label}", fix)


def _pacing_off_floors(level: Level, terrain: Terrain) -> Iterator[Fault]:
    for slot in level.slots:
        ends = (slot.x - slot.pace_left_m, slot.x + slot.pace_right_m)
        if not all(terrain.covers(slot.floor, x) for x in ends):
            yield Fault(slot.label, "its pacing runs off its floor", "shorten its pacing")


def _carts_in_walls(level: Level, terrain: Terrain, tuning: Tuning) -> Iterator[Fault]:
    half_m = tuning.cart.width_m / 2
    for cart in level.carts:
        y = level.height(cart)
        for wall in terrain.uprights_in((cart.x - half_m, y, cart.x + half_m, y + HEADROOM_M)):
            if (inside_m := half_m - abs(wall.x0 - cart.x)) > 1e-6 and stops_walker(wall, y):
                cause = f"it stands in the wall at x = {wall.x0:g} m"
                yield Fault(cart.label, cause, f"move it {inside_m:.2f} m further off")


def _short_of_slots(level: Level) -> Iterator[Fault]:
    needed = len(deal.workers_houses(level))
    dealt = sum(slot.kind is None for slot in level.slots)
    if dealt < needed:
        cause = f"{needed} houses need a writer, but only {dealt} slots are open to the deal"
        fix = "add slots with no `kind`, or set `has_writer` to false on a door"
        yield Fault(level.doors[0].label, cause, fix)


def _lit_from_doors(level: Level, terrain: Terrain, tuning: Tuning) -> Iterator[Fault | None]:
    if not level.doors:
        return
    lit_m = tuning.torch.reach_m + SAMPLE_M
    flames = BoxIndex(_box_round(_flames_at(door, terrain, tuning)) for door in level.doors)
    for spot in _waiting_spots(level):
        points = middles(spot, terrain, tuning)
        for door in (level.doors[at] for at in flames.touching(*_box_round(points, lit_m))):
            yield None
            if depth_m := _pocket_depth_m(door, points, terrain, tuning):
                cause = f"the torch can light it from the door of {door.house}"
                fix = f"move it {depth_m + SAMPLE_M:.1f} m further off, or lower torch.reach_m"
                yield Fault(spot.label, cause, fix)


def _flames_at(door: Door, terrain: Terrain, tuning: Tuning) -> list[Point]:
    """Everywhere that the flame can be while the prince uses a door."""
    use_m, held = tuning.prince.door_reach_m, tuning.torch
    return [
        (stand_x + facing * held.ahead_m, terrain.height(door.floor, stand_x) + held.height_m)
        for stand_x in _samples(door.x - use_m, door.x + use_m)
        for facing in (-1, 1)
    ]


def _pocket_depth_m(door: Door, points: list[Point], terrain: Terrain, tuning: Tuning) -> float:
    """How far inside the torch's reach, at any aim from a door's use, the nearest point is."""
    flames, reach_m = _flames_at(door, terrain, tuning), tuning.torch.reach_m + SAMPLE_M
    box = _box_round(flames, reach_m)
    points, walls = [one for one in points if box[0] <= one[0] <= box[2]], terrain.occluders_in(box)
    depth_m = 0.0
    for from_x, from_y in flames:
        for x, y in points:
            dx, dy = x - from_x, y - from_y
            inside_m = reach_m - sqrt(dx * dx + dy * dy)
            if inside_m > depth_m and in_sight(from_x, from_y, x, y, walls):
                depth_m = inside_m
    return depth_m


def _not_lit_alone(level: Level, terrain: Terrain, tuning: Tuning) -> Iterator[Fault | None]:
    """Only slots that could be dealt a carrier must pass: nobody else has to be lit."""
    if not deal.workers_houses(level):
        return
    everyone = [middles(spot, terrain, tuning) for spot in _waiting_spots(level)]
    boxes = BoxIndex(map(_box_round, everyone))
    for index, slot in enumerate(level.slots):
        yield None
        target = slot.x, torch.middle_y(terrain.height(slot.floor, slot.x), BACK, tuning)
        near = boxes.around(*target, 2 * (tuning.torch.ahead_m + tuning.torch.reach_m))
        others = [point for at in near if at != index for point in everyone[at]]
        if slot.kind is None and not any(stances(slot.floor, target, others, terrain, tuning)):
            cause = "there is nowhere to light it from without lighting a neighbour"
            fix = (
                "move the slots apart, or change torch.reach_m, torch.width_deg or torch.pitch_deg"
            )
            yield Fault(slot.label, cause, fix)
