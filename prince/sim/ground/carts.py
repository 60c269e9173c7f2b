"""Carts as obstacles. They move, so they are outside the terrain's graph.

A cart cuts light and stops the prince, who can stand on it. The Drained squeeze past.
"""

from collections.abc import Iterator
from functools import lru_cache

from prince.content.levels.level import Wall
from prince.sim.ground.terrain import HEADROOM_M, Terrain, in_sight
from prince.sim.things.state import Cart
from prince.sim.world import World
from prince.tuning import CartTuning

NEAR_M = 30.0
BRAZIER_M = 0.5
"""A cart stops this far from a brazier, which leaves room to stand between two."""


def near(world: World, x: float) -> Iterator[tuple[int, Cart]]:
    """Each cart that could matter at x, with its index."""
    for index, cart in enumerate(world.carts):
        if not cart.lost and abs(cart.x - x) <= NEAR_M:
            yield index, cart


def sides(world: World, x: float, tuning: CartTuning, but: Cart | None = None) -> tuple[Wall, ...]:
    """Both ends of each cart near x, as upright walls."""
    walls: tuple[Wall, ...] = ()
    for _, cart in near(world, x):
        if cart is not but:
            walls += _outline(cart.x, cart.y, tuning.width_m, tuning.height_m)[:2]
    return walls


def outlines(world: World, x: float, tuning: CartTuning) -> tuple[Wall, ...]:
    """The ends and the top of each cart near x."""
    walls: tuple[Wall, ...] = ()
    for _, cart in near(world, x):
        walls += _outline(cart.x, cart.y, tuning.width_m, tuning.height_m)
    return walls


@lru_cache(maxsize=64)
def _outline(x: float, y: float, width_m: float, height_m: float) -> tuple[Wall, Wall, Wall]:
    left, right, top = x - width_m / 2, x + width_m / 2, y + height_m
    return (
        Wall(left, y, left, top, "wood"),
        Wall(right, y, right, top, "wood"),
        Wall(left, top, right, top, "wood"),
    )


def landing(world: World, x: float, y0: float, y1: float, tuning: CartTuning) -> int | None:
    """The cart that feet falling between these heights come down on."""
    for index, cart in near(world, x):
        over = abs(x - cart.x) <= tuning.width_m / 2
        if over and not cart.falling and y1 <= cart.y + tuning.height_m <= y0:
            return index
    return None


def has_headroom(cart: Cart, terrain: Terrain, tuning: CartTuning) -> bool:
    """Whether the prince could stand on a cart."""
    half_m, top_y = tuning.width_m / 4, cart.y + tuning.height_m
    roofs = terrain.ceilings_near(cart.x, half_m)
    xs = (cart.x - half_m, cart.x, cart.x + half_m)
    return all(in_sight(x, top_y, x, top_y + HEADROOM_M, roofs) for x in xs)
