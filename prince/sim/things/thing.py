"""The protocol that every thing follows. A thing is a module that fills in one ``Thing``."""

from collections.abc import Callable
from typing import NamedTuple

from prince.content.levels.level import Level, Spot
from prince.sim.context import TickContext
from prince.sim.ground.terrain import in_sight
from prince.sim.intent import Intent
from prince.sim.rules import Rules
from prince.sim.world import World

REACH_HEIGHT_M = 0.8
HAND_M = 1.0


class Handle(NamedTuple):
    """A thing in the prince's reach: which one, where, and the words that offer it."""

    kind: str
    id: int
    x: float
    prompt: str
    ready: bool = True


class Thing(NamedTuple):
    """One kind of thing. It runs in levels where its ``field`` of ``Level`` is not empty.

    ``deal`` gives a new world its state, and ``update`` is one tick, after everyone has moved.
    If it can be used, ``reach`` finds one near the prince. ``use`` then answers a press of the
    button, and ``hold`` runs in each of the prince's turns, for what needs the button held.
    """

    kind: str
    field: str
    deal: Callable[[World, Level], None] | None = None
    update: Callable[[TickContext], None] | None = None
    reach: Callable[[World, Rules], Handle | None] | None = None
    use: Callable[[TickContext, int], None] | None = None
    hold: Callable[[TickContext, Intent, Handle | None], None] | None = None


def is_near(world: World, rules: Rules, spot: Spot, reach_m: float) -> bool:
    """Whether the prince stands within reach of a place."""
    if abs(spot.x - world.prince.x) > reach_m:
        return False
    above_m = rules.levels[world.level].height(spot) - world.prince.y
    return abs(above_m) <= REACH_HEIGHT_M and can_touch(world, rules, spot.x)


def can_touch(world: World, rules: Rules, x: float) -> bool:
    """Whether no wall or shut gate stands between the prince's hand and x."""
    prince, hand_y = world.prince, world.prince.y + HAND_M
    walls = rules.terrain(world).uprights_near(prince.x, abs(x - prince.x))
    return in_sight(prince.x, hand_y, x, hand_y, walls)
