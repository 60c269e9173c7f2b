"""The two lanes. The rules, the view and the tests all take a lane's look from here."""

from typing import NamedTuple

from prince.sim.trig import clamp
from prince.tuning import LaneTuning

ROAD = 0.0
BACK = 1.0


class LaneLook(NamedTuple):
    """How a figure is drawn at some depth. Lanes never change x."""

    scale: float
    rise_m: float
    value: float


def lane_look(lane: float, tuning: LaneTuning) -> LaneLook:
    """Scale, rise and lightness, linear from the road to the back lane."""
    depth = clamp(lane, ROAD, BACK)
    scale = 1.0 + (tuning.back_scale - 1.0) * depth
    return LaneLook(scale, tuning.back_rise_m * depth, tuning.back_value * depth)
