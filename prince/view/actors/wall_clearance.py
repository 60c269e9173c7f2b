"""Keeps the drawn prince, torch and sword from showing through a wall.

The rules let the prince stand nearer to a wall than the cloak and arms allow. So the sprite is
drawn a little back from the wall, and whatever still reaches it, such as a cut, is cropped.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

from prince.content.levels.level import Wall
from prince.render.canvas import Colour, Picture
from prince.sim.ground import carts
from prince.sim.ground.terrain import stops_walker
from prince.sim.rules import Rules
from prince.sim.world import ON_A_LIP, Prince, PrinceState, World
from prince.view.brush import Brush, Placed
from prince.view.easing import clamp

STANDS_OFF_M: Final = 0.58
HEEL_M: Final = 0.15  # behind his middle
SLOWS_FROM_M: Final = 1.3
FARTHEST_M: Final = 5.0  # no pose reaches a wall that is further off
LOW_WALL_M: Final = 1.0  # the prince can reach over any that is no taller
LOW_CART_M: Final = 1.5  # his cloak would be cut off in the air over a cart no higher above him
UNDER_LIP_M: Final = 0.1
CUT_STEP_M: Final = 0.08  # a picture ends up to this far into a wall, so that few cuts are made


class Clearance(NamedTuple):
    """The walls on either side of the prince."""

    left_m: float = -math.inf
    right_m: float = math.inf

    def ahead_m(self, x_m: float, facing: int) -> float:
        """The distance to the wall in the direction ``facing``."""
        return self.right_m - x_m if facing > 0 else x_m - self.left_m

    def stand_off_m(self, x_m: float, half_width_m: float) -> float:
        """The offset from the prince's position in the rules to the drawn position."""
        nearest_m = min(half_width_m, STANDS_OFF_M)
        left, right = (
            clamp((SLOWS_FROM_M - self.ahead_m(x_m, side)) / (SLOWS_FROM_M - nearest_m))
            for side in (-1, 1)
        )
        return (STANDS_OFF_M - nearest_m) * (left**2 - right**2)


OPEN: Final = Clearance()


def room_of(world: World, rules: Rules) -> Clearance:
    """The prince's room. Outdoors only ledges and carts bound it: other walls may be unseen."""
    prince, level = world.prince, rules.levels[world.level]
    indoors = prince.inside or level.dark
    if prince.act in ON_A_LIP or not (indoors or level.lips or level.carts):
        return OPEN
    seen = [
        wall
        for wall in rules.terrain(world).uprights_near(prince.x, FARTHEST_M)
        if indoors or any(abs(lip.x - wall.x0) < UNDER_LIP_M for lip in level.lips)
    ]
    walled = _between(seen, prince, OPEN, LOW_WALL_M)
    if prince.act is PrinceState.HAUL:  # a cart would crop his fist
        return walled
    room = _between(carts.sides(world, prince.x, rules.tuning.cart), prince, walled, LOW_CART_M)
    # Where he does not fit beside a cart, he is drawn in front of it.
    aside_m = room.stand_off_m(prince.x, rules.tuning.prince.half_width_m) * (room != walled)
    is_wide = room.right_m - room.left_m >= 2 * STANDS_OFF_M
    return room if is_wide and off_the_brink_m(aside_m, world, rules) == aside_m else walled


def off_the_brink_m(aside_m: float, world: World, rules: Rules) -> float:
    """As much of an offset as leaves the prince's feet on his floor."""
    prince = world.prince
    if not (aside_m and prince.grounded and prince.on_cart is None):
        return aside_m
    way = math.copysign(1, aside_m)
    over_m = rules.terrain(world).walk(prince.floor, prince.x, aside_m + way * HEEL_M)[2]
    return aside_m - way * over_m


def _between(walls: Iterable[Wall], prince: Prince, within: Clearance, low_m: float) -> Clearance:
    left_m, right_m = within
    for wall in walls:
        if left_m < wall.x0 < right_m and stops_walker(wall, prince.y, low_m):
            left_m, right_m = (wall.x0, right_m) if wall.x0 < prince.x else (left_m, wall.x0)
    return Clearance(left_m, right_m)


def put_within(
    room: Clearance, brush: Brush, placed: Placed, tint: Colour, alpha: float, stretch: float
) -> None:
    """Draw as much of an upright pose as is in the room."""
    picture = brush.art.sheets.picture(placed.pose)
    px_per_m = placed.pose.clip.pixels_per_metre / placed.scale
    way, width = -1 if placed.flipped else 1, picture.size[0]
    left, right = (
        round(picture.pivot[0] + side * px_per_m * _stepped(room.ahead_m(placed.x_m, side * way)))
        for side in (-1, 1)
    )
    if left <= 0 and right >= width:
        brush.put(placed, tint=tint, alpha=alpha, stretch=stretch)
    elif max(left, 0) < min(right, width):
        brush.canvas.image(
            _cropped(picture, max(left, 0), min(right, width)),
            *brush.view.to_screen(placed.x_m, placed.y_m),
            scale=brush.view.px_per_m / px_per_m,
            stretch=stretch,
            angle_deg=placed.angle_deg,
            flip=placed.flipped,
            tint=tint,
            alpha=alpha,
        )


def _stepped(clear_m: float) -> float:
    return CUT_STEP_M * math.ceil(min(clear_m, 100) / CUT_STEP_M)


@lru_cache(maxsize=256)
def _cropped(picture: Picture, left_px: int, right_px: int) -> Picture:
    size, (across, down) = (right_px - left_px, picture.size[1]), picture.pivot
    return Picture(
        size,
        (across - left_px, down),
        lambda: picture.pixels().subsurface((left_px, 0), size),
        picture.crisp,
    )
