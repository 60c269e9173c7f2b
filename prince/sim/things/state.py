"""What changes about each thing in play. A world lists them in the order of its level's."""

from typing import Annotated

from msgspec import Struct

from prince.content.bounds import Count, Finite, Metres, Share, Way, within
from prince.sim.physics.objects import Speed


class Windlass(Struct):
    """The crank, in radians from rest."""

    angle: Annotated[float, within(0, 100)] = 0.0
    speed: Finite = 0.0
    locked: bool = False


class Brazier(Struct):
    """A fire basket. One that the Warden has ``smashed`` never burns again."""

    lit: bool = False
    ticks: Count = 0  # since it was lit, snuffed or smashed
    smashed: bool = False


class Cart(Struct):
    """A cart, by the middle of its underside. While ``falling``, ``floor`` is the one it left."""

    floor: Count
    x: Metres
    y: Metres
    falling: bool = False
    tipping: Way = 0  # the way it went over an edge
    vy: Speed = 0.0
    lost: bool = False  # down a pit, or broken where it had no room to land


class Rope(Struct):
    """A rope. ``heat`` is 1 when its knot burns through."""

    heat: Share = 0.0
    burnt: bool = False
    ticks: Count = 0  # since it burnt


class Bridge(Struct):
    """A drawbridge. It is a wall until it is let go, and a floor once it is ``lowered`` to 1."""

    lowered: Share = 0.0


class Counterweight(Struct):
    """A hung weight. It has a ``floor`` while it lies on one."""

    y: Metres
    falling: bool = False
    vy: Speed = 0.0
    floor: Count | None = None


class Plate(Struct):
    """A pressure plate, and the weight on it."""

    load: Count = 0


class Portcullis(Struct):
    """A portcullis, from 0 shut to 1 fully raised."""

    lift: Share = 0.0


class Planks(Struct):
    """Rotten planks, and the weight on them."""

    load: Count = 0
    ticks: Count = 0  # under a breaking load, or since they broke
    broken: bool = False


class BarredDoor(Struct):
    """A door that only the Warden's charge breaks."""

    broken: bool = False
    ticks: Count = 0  # since it broke
