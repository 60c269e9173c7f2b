"""Finds the treads of stairs, which the rules treat as a slope, and the poses on them."""

import math
from bisect import bisect_left
from typing import Final, NamedTuple

from prince.content.levels.level import Floor
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose, at_time

RISER_M: Final = 0.185  # a flight has the whole number of steps that comes nearest to this
CYCLE_TREADS: Final = {"prince_walk": 4, "prince_run": 8}
SLOPES: Final = (0.5, 1.3)  # that the poses suit
FEET_M: Final = 0.4  # to each side of a figure's pivot
SLOPE_STEP: Final = 0.25  # each takes pictures of its own
LANDING_TREADS: Final = 0.4  # any nearer to an end, and both feet are on the floor there


class Flight(NamedTuple):
    """A flight's foot and the size of one step. The walked line crosses each tread's middle."""

    foot_x_m: float
    going_m: float  # negative if it climbs to the left
    rise_m: float

    def treads_at(self, x_m: float) -> float:
        """How many steps up the flight this place is."""
        return (x_m - self.foot_x_m) / self.going_m

    def to_footing_m(self, x_m: float) -> float:
        """The distance to where the prince would have a foot on each of two treads."""
        return (0.5 - self.treads_at(x_m) % 1) * self.going_m


def flight_at(floor: Floor, x_m: float) -> Flight | None:
    """The straight run of steps at this place on a floor, if there is one."""
    if not floor.stairs:
        return None
    end = min(max(bisect_left(floor.xs, x_m), 1), len(floor.xs) - 1)
    (foot_y, foot_x), (head_y, head_x) = sorted((floor.ys[i], floor.xs[i]) for i in (end - 1, end))
    count = round((head_y - foot_y) / RISER_M)
    if not (count and SLOPES[0] <= (head_y - foot_y) / abs(head_x - foot_x) <= SLOPES[1]):
        return None
    flight = Flight(foot_x, (head_x - foot_x) / count, (head_y - foot_y) / count)
    return flight if LANDING_TREADS < flight.treads_at(x_m) < count - LANDING_TREADS else None


def slope_under(floor: Floor, x_m: float) -> float:
    """The slope that a level pose is bent to, which eases in at the ends of a flight."""
    slope = (floor.height(x_m + FEET_M) - floor.height(x_m - FEET_M)) / (2 * FEET_M)
    return round(slope / SLOPE_STEP) * SLOPE_STEP


def pose_on(
    flight: Flight, art: ClipLibrary, flat: str, facing: int, x_m: float, time_s: float
) -> Pose | None:
    """The stairs version of the clip ``flat``, unless an artist has replaced only ``flat``."""
    up = flight.going_m * facing > 0
    name = f"{flat}_{'up' if up else 'down'}"
    if not art.has(name) or (clip := art.clip(name)).layer < art.clip(flat).layer:
        return None
    if flat not in CYCLE_TREADS:
        return at_time(clip, time_s)
    cycles = flight.treads_at(x_m) * (1 if up else -1) / CYCLE_TREADS[flat]
    cycle, step = divmod(math.floor(cycles * len(clip.frames)), len(clip.frames))
    return Pose(clip, step, cycle)
