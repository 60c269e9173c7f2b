"""Friction and bounce for each pair of materials."""

from functools import cache
from typing import NamedTuple

from prince.tuning import GRAVITY_MPS2

BOUNCE_MPS = 0.5
"""Anything that lands slower than this does not bounce."""


class Contact(NamedTuple):
    """Friction and bounce. With ``keeps``, a bounce keeps that share of its sideways speed."""

    friction: float
    bounce: float
    keeps: float | None = None


ANY = "*"
CONTACTS = {
    ("metal", "metal"): Contact(0.3, 0.1),
    ("leather", "metal"): Contact(0.75, 0.05),
    ("hand", "metal"): Contact(0.8, 0.0),
    ("ground", "metal"): Contact(0.5, 0.05),
    ("clay", ANY): Contact(0.65, 0.0),
    ("leather", ANY): Contact(0.9, 0.12),
    ("wood", ANY): Contact(3.5 / GRAVITY_MPS2, 0.32, keeps=0.72),
    (ANY, ANY): Contact(0.5, 0.05),
}


@cache
def contact(one: str, other: str) -> Contact:
    """The first row that fits the pair, either way round."""
    return next(
        row
        for (first, second), row in CONTACTS.items()
        for a, b in ((one, other), (other, one))
        if first in (a, ANY) and second in (b, ANY)
    )
