"""The two lanes. The rules, the view and the tests all take a lane's look from here."""

from functools import lru_cache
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
    return _look(lane, tuning.back_scale, tuning.back_rise_m, tuning.back_value)


@lru_cache(maxsize=64)  # nearly everyone is in one lane or the other
def _look(lane: float, back_scale: float, back_rise_m: float, back_value: float) -> LaneLook:
    depth = clamp(lane, ROAD, BACK)
    return LaneLook(1.0 + (back_scale - 1.0) * depth, back_rise_m * depth, back_value * depth)
