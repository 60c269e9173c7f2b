"""Converts between a slider's position and a tunable's value.

Most defaults lie near the low end of a wide range, where an even scale would leave a few pixels
for every useful value. So the scale is bent until the default is well along the slider.
"""

import math
from typing import Final

from prince.tuning import Tunable

DEFAULT_SHARE: Final = 0.4


def share_of(tunable: Tunable, value: float) -> float:
    """How far along its slider a value is."""
    return math.pow(_even_share(tunable, value), 1 / _bend(tunable))


def value_at(tunable: Tunable, share: float) -> float:
    """The round value nearest to a place on the slider. The default has a notch of its own."""
    if abs(share - share_of(tunable, tunable.default)) < 0.008:
        return tunable.default
    value = tunable.low + (tunable.high - tunable.low) * math.pow(share, _bend(tunable))
    if 0 < share < 1:
        value = round(value / _step(tunable)) * _step(tunable)
    return _allowed(tunable, value)


def nudged(tunable: Tunable, value: float, steps: int) -> float:
    """A value moved by the arrow keys."""
    return _allowed(tunable, value + steps * _step(tunable))


def written(value: float) -> str:
    """A value as a person would write it."""
    return f"{value:.10g}"


def _even_share(tunable: Tunable, value: float) -> float:
    return min(1.0, max(0.0, (value - tunable.low) / (tunable.high - tunable.low)))


def _bend(tunable: Tunable) -> float:
    even = _even_share(tunable, tunable.default)
    return math.log(even, DEFAULT_SHARE) if 0 < even < DEFAULT_SHARE else 1.0


def _step(tunable: Tunable) -> float:
    """One in the second digit of the default."""
    size = abs(tunable.default) or tunable.high - tunable.low
    step = math.pow(10, math.floor(math.log10(size)) - 1)
    return max(step, 1) if tunable.whole else step


def _allowed(tunable: Tunable, value: float) -> float:
    value = min(tunable.high, max(tunable.low, value))
    return round(value) if tunable.whole else round(float(value), 9)
