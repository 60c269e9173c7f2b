"""A storm as data: a wind curve, gusts, and timed debris."""

from typing import Annotated, Literal

from msgspec import Struct

from prince.content.bounds import Way, within

LONGEST_S = 3600
FASTEST_MPS = 60
MASS_KG = 0.5, 1000
HEIGHT_M = 0, 20
DISTANCE_M = 0, 100
GUST_S = 0.1, LONGEST_S
SEED = 0, 1_000_000

Seconds = Annotated[float, within(0, LONGEST_S)]
Speed = Annotated[float, within(0, FASTEST_MPS)]


class DebrisEvent(Struct, frozen=True):
    """One piece. What is not given comes from its kind, or from the storm's seed and ``at_s``."""

    at_s: Seconds
    kind: str
    mass_kg: Annotated[float, within(*MASS_KG)] | None = None
    height_m: Annotated[float, within(*HEIGHT_M)] | None = None
    lane: Literal["road", "back"] = "road"
    distance_m: Annotated[float, within(*DISTANCE_M)] = 18.0
    caption: str | None = None


class Storm(Struct, frozen=True):
    """``wind`` is pairs of seconds and m/s, joined by straight lines. ``way`` is 1 for rightward.

    Gusts add up to ``gust_mps``, about ``gust_s`` apart. A storm that repeats starts its curve and
    its debris again at the curve's end; any other keeps the last speed.
    """

    wind: tuple[tuple[Seconds, Speed], ...]
    way: Way = -1
    seed: Annotated[int, within(*SEED)] = 0
    gust_mps: Speed = 0.0
    gust_s: Annotated[float, within(*GUST_S)] = 4.0
    repeats: bool = False
    debris: tuple[DebrisEvent, ...] = ()
