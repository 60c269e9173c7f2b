"""Number types with a range. msgspec enforces the range when a save or replay is decoded.

A bounded float is also finite, since NaN fails every comparison.
"""

from typing import Annotated

from msgspec import Meta

FURTHEST_M = 3e5
"""As far as a map can put a point: a corner, on an object, on a layer with an offset."""


def within(low: float, high: float) -> Meta:
    """The range of one field."""
    return Meta(ge=low, le=high)


Count = Annotated[int, within(0, 10**12)]
Finite = Annotated[float, within(-1e12, 1e12)]
Amount = Annotated[float, within(0, 1e12)]
Metres = Annotated[float, within(-FURTHEST_M, FURTHEST_M)]
Share = Annotated[float, within(0, 1)]
Way = Annotated[int, within(-1, 1)]
Seed = Annotated[int, Meta(ge=0)]  # up to 64 bits, which is all that a file can hold
