"""Deterministic maths. Sine and cosine use only ``+ - * /``: libm's differ by platform."""

from functools import lru_cache

RADIANS_PER_DEGREE = 0.017453292519943295


def sin_deg(degrees: float) -> float:
    """The sine, good to about 1e-12."""
    degrees = (degrees + 90.0) % 360.0 - 90.0
    if degrees > 90.0:
        degrees = 180.0 - degrees
    x = degrees * RADIANS_PER_DEGREE
    series = 1.0
    for divisor in (272.0, 210.0, 156.0, 110.0, 72.0, 42.0, 20.0, 6.0):
        series = 1.0 - series * x * x / divisor
    return x * series


@lru_cache(maxsize=16)
def direction(degrees: float) -> tuple[float, float]:
    """The cosine and sine of an angle that is asked for again and again, such as the torch's."""
    return cos_deg(degrees), sin_deg(degrees)


def cos_deg(degrees: float) -> float:
    """The cosine, good to about 1e-12."""
    return sin_deg(degrees + 90.0)


def sin_rad(radians: float) -> float:
    """The sine of an angle in radians."""
    return sin_deg(radians / RADIANS_PER_DEGREE)


def sign(value: float) -> int:
    """-1, 0 or 1."""
    return 1 if value > 0 else -1 if value < 0 else 0


def clamp(value: float, low: float, high: float) -> float:
    """The nearest value from low to high."""
    return low if value < low else high if value > high else value


def approach(value: float, goal: float, most: float) -> float:
    """Move toward a goal by at most this much, arriving exactly."""
    low, high = value - most, value + most
    return low if goal < low else high if goal > high else goal


def smoothstep(share: float) -> float:
    """Ease from 0 to 1, at rest at both ends."""
    share = clamp(share, 0.0, 1.0)
    return share * share * (3.0 - 2.0 * share)


def slide_share(tick: int, of_ticks: int) -> float:
    """The share of a slide covered on its Nth tick, from 1. It starts fast and ends at rest."""
    return max(2 * (of_ticks - tick) + 1, 0) / (of_ticks * of_ticks)
