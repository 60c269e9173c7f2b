"""The wind speed, as a pure function of place and time."""

from itertools import pairwise

from prince.content.levels.storm import Storm
from prince.sim.trig import sin_deg

GUST_TRAVELS_MPS = 15.0
SECOND_GUST_RATIO = 1.618
"""Two gust cycles that never line up, so that the wind does not seem to loop."""


def storm_s(storm: Storm, seconds: float) -> float:
    """The time on a storm's own curve."""
    return seconds % storm.wind[-1][0] if storm.repeats else seconds


def speed_mps(storm: Storm, offset_m: float, seconds: float) -> float:
    """The wind, positive rightward, this far right of the marker. Gusts travel downwind."""
    turns = (seconds - storm.way * offset_m / GUST_TRAVELS_MPS) / storm.gust_s
    phase_deg = storm.seed * 137.0
    gust = 2 * sin_deg(360 * turns + phase_deg) + sin_deg(360 * turns * SECOND_GUST_RATIO)
    steady_mps = _steady_mps(storm, storm_s(storm, seconds))
    return storm.way * max(steady_mps + storm.gust_mps * gust / 3, 0.0)


def _steady_mps(storm: Storm, seconds: float) -> float:
    if seconds <= storm.wind[0][0]:
        return storm.wind[0][1]
    for (from_s, from_mps), (to_s, to_mps) in pairwise(storm.wind):
        if seconds < to_s:
            return from_mps + (to_mps - from_mps) * (seconds - from_s) / (to_s - from_s)
    return storm.wind[-1][1]
