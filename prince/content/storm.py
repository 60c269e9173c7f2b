"""A storm as data: a wind curve, its gusts, and what it picks up when."""

from typing import Literal

from msgspec import Struct


class DebrisEvent(Struct, frozen=True):
    """One piece. What is not given comes from its kind, or from the storm's seed and ``at_s``."""

    at_s: float
    kind: str
    mass_kg: float | None = None
    height_m: float | None = None
    lane: Literal["road", "back"] = "road"
    distance_m: float = 18.0
    caption: str | None = None


class Storm(Struct, frozen=True):
    """``wind`` is pairs of seconds and m/s, joined by straight lines. ``way`` is 1 for rightward.

    Gusts add up to ``gust_mps``, about ``gust_s`` apart. A storm that repeats starts its curve and
    its debris again at the curve's end; any other keeps the last speed.
    """

    wind: tuple[tuple[float, float], ...]
    way: int = -1
    seed: int = 0
    gust_mps: float = 0.0
    gust_s: float = 4.0
    repeats: bool = False
    debris: tuple[DebrisEvent, ...] = ()
