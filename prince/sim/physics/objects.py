"""The state of rigid bodies and of the weather, as plain data."""

from typing import Annotated, NamedTuple

from msgspec import Struct

from prince.content.bounds import Count, Finite, Metres, Share, within
from prince.sim.dice import Dice

Speed = Annotated[float, within(-5000, 5000)]


class Bulk(NamedTuple):
    """The size of a kind of thing, and how hard the air pushes it."""

    radius_m: float
    mass_kg: float
    drag: float


DEBRIS = {
    "crate": Bulk(0.30, 9.0, 1.05),
    "tub": Bulk(0.34, 5.0, 1.10),
    "bin": Bulk(0.42, 14.0, 1.05),
    "handcart": Bulk(0.45, 22.0, 0.95),
}
OTHER_DEBRIS = Bulk(0.35, 8.0, 1.05)
METAL_CRATE_KG = 27.0


class Body(Struct, kw_only=True):
    """A circle that ``bodies.py`` moves. ``id`` is unique among bodies of its own class."""

    id: Count
    x: Annotated[float, within(-1e7, 1e7)]
    y: Finite
    radius_m: Annotated[float, within(0.01, 5)]
    mass_kg: Annotated[float, within(0.01, 1000)]
    material: str
    vx: Speed = 0.0
    vy: Finite = 0.0
    angle_deg: Finite = 0.0  # anticlockwise
    spin_dps: Finite = 0.0
    still_ticks: Count = 0
    asleep: bool = False
    ticks: Count = 0  # awake


class Grenade(Body, kw_only=True):
    """A grenade in flight."""


class Crate(Body, kw_only=True, tag="crate"):
    """A crate that stands about until a blast throws it."""

    @classmethod
    def at_rest(cls, crate_id: int, x: float, floor_y: float, material: str = "wood") -> "Crate":
        """A crate asleep on a floor."""
        radius_m, mass_kg, _ = DEBRIS["crate"]
        mass_kg = METAL_CRATE_KG if material == "metal" else mass_kg
        y = floor_y + radius_m + 0.001
        return cls(
            id=crate_id,
            x=x,
            y=y,
            radius_m=radius_m,
            mass_kg=mass_kg,
            material=material,
            asleep=True,
        )


class Corpse(Body, kw_only=True, tag="corpse"):
    """A figure that a blast killed, until it comes to rest. ``look`` is from ``corpses.py``."""

    look: Count


class Piece(Body, kw_only=True):
    """Storm debris. Its ``key`` names the event it came from, and seeds all its jitter."""

    key: str
    kind: str
    lane: Share
    drag: Annotated[float, within(0, 10)]
    phase: Finite
    turned: Finite = 0.0  # radians, always rising
    has_hit: bool = False


class Leaf(Struct):
    """A leaf, as metres from the storm's marker and above the ground."""

    offset_m: Metres
    height_m: Metres


class Weather(Struct):
    """A storm in progress. All of its state is here, so it rewinds with the world."""

    storm: str
    leaf_dice: Dice
    ticks: Count = 0
    smoothed_mps: Speed = 0.0
    pieces: list[Piece] = []
    leaves: list[Leaf] = []
