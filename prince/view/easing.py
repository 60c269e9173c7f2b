"""Easing, smoothing and noise functions for cosmetic motion."""

import math

from prince.render.canvas import Colour
from prince.tuning import TICK_S


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    """The nearest value within the bounds."""
    return low if value < low else high if value > high else value


def mix(start: float, end: float, share: float) -> float:
    """Linear interpolation from start to end."""
    return start + (end - start) * share


def mix_colour(start: Colour, end: Colour, share: float) -> Colour:
    """Linear interpolation between two colours."""
    red, green, blue = start
    return (
        round(red + (end[0] - red) * share),
        round(green + (end[1] - green) * share),
        round(blue + (end[2] - blue) * share),
    )


def ease(start: float, end: float, value: float) -> float:
    """Smoothstep: 0 at start and 1 at end. Start may be the larger."""
    share = (value - start) / (end - start)
    return 0.0 if share <= 0 else 1.0 if share >= 1 else share * share * (3 - 2 * share)


def damp(value: float, goal: float, lag_s: float) -> float:
    """One tick of exponential smoothing toward a goal, with the time constant ``lag_s``."""
    return mix(goal, value, math.exp(-TICK_S / lag_s))


def approach(value: float, goal: float, across_s: float) -> float:
    """One tick of linear motion toward a goal, at one unit per ``across_s``."""
    step = TICK_S / across_s
    return value - step if goal < value - step else value + step if goal > value + step else goal


def waver(turns: float) -> float:
    """Smooth noise within -1 and 1 that swings about once a turn and never quite repeats."""
    angle = turns * math.tau
    return 0.5 * math.sin(angle) + 0.3 * math.sin(angle * 1.71 + 1) + 0.2 * math.sin(angle * 2.93)


def pulse(time_s: float, hz: float) -> float:
    """A sine wave between 0 and 1."""
    return 0.5 + 0.5 * math.sin(time_s * hz * math.tau)


def since_s(ticks: float, between: float) -> float:
    """What a tick counter read, in seconds, at a moment between the last two ticks."""
    passed = ticks - 1 + between
    return passed * TICK_S if passed > 0 else 0.0
