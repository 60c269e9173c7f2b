"""Draws carts, hung weights and curios."""

import math
from typing import Final

from prince.content.levels.level import HungWeight, Level
from prince.render.canvas import Point
from prince.view.brush import Placed
from prince.view.level.lips import MOONLIT
from prince.view.things.marks import WEIGHED, draw_handle, draw_pips
from prince.view.things.sketch import Depth, Sketch, turned

DRAWN_CART_M: Final = (1.4, 1.9)
WHEEL_M: Final = 0.28
WHEEL_ASIDE_M: Final = 0.4
WHEEL_STEP_DEG: Final = 5  # few angles, so that a canvas can cache them
HANDLE: Final = 0.66 + 1.1j
PIPS_M: Final = 0.64
LIP_SCALE: Final = 0.62
DRAWN_WIDTHS_M: Final = {"weight": 1.0, "bell": 1.2, "chandelier": 3.2}
WEIGHT_PIPS_M: Final = {"weight": 0.44, "bell": 0.48, "chandelier": 0.24}
WRECKS: Final = {
    "bell": (1.0, -12.0),
    "chandelier": (0.55, 7.0),
}  # its squash and tilt, once fallen
SHARDS: Final = 7
CRADLE_HANDLE: Final = -0.05 + 0.84j


def draw_carts(sketch: Sketch) -> None:
    """Each cart, with its turning wheels, its two lips and its two handles."""
    between, motion, tuning = sketch.brush.between, sketch.motion, sketch.tuning.cart
    wide, high = tuning.width_m / DRAWN_CART_M[0], tuning.height_m / DRAWN_CART_M[1]
    for index, cart in enumerate(sketch.world.carts):
        at = motion.at("cart_x", index, between), motion.at("cart_y", index, between)
        if cart.lost or not sketch.sees(at, 2.5):
            continue
        tilt_deg = 2 * round(motion.at("cart_tilt", index, between) / 2)
        sketch.put(Depth.ROAD, "cask_cart", at, scale=wide, stretch=high / wide, angle_deg=tilt_deg)
        rolled_deg = -math.degrees(at[0] / (WHEEL_M * high))
        rolled_deg = WHEEL_STEP_DEG * round(rolled_deg % 90 / WHEEL_STEP_DEG)
        for side in (-1, 1):
            hub = turned(at, complex(side * WHEEL_ASIDE_M * wide, WHEEL_M * high), tilt_deg)
            sketch.put(Depth.ROAD, "cask_cart_wheel", hub, scale=high, angle_deg=rolled_deg)
            lip = turned(at, complex(side * tuning.width_m / 2, tuning.height_m), tilt_deg)
            sketch.put(
                Depth.MARKS,
                "lip",
                lip,
                facing=-side,
                scale=LIP_SCALE * wide,
                angle_deg=tilt_deg,
                tint=MOONLIT,
            )
            handle = complex(side * HANDLE.real * wide, HANDLE.imag * high)
            draw_handle(sketch, turned(at, handle, tilt_deg))
        if weighs_things(sketch.level, sketch.level.carts[index].x):
            pips, weight = turned(at, 1j * PIPS_M * high, tilt_deg), tuning.weight
            draw_pips(sketch, pips, weight, weight, WEIGHED, 0.75, tilt_deg, Depth.ROAD)


def weighs_things(level: Level, x_m: float) -> bool:
    """Whether a plate or planks are in the room at an x, or in a level that has no room there."""
    rooms = [room for room in level.rooms if room.left <= x_m < room.right]
    scales = (*level.plates, *level.planks)
    return any(not rooms or any(r.left <= one.x < r.right for r in rooms) for one in scales)


def placed_weight(sketch: Sketch, index: int) -> Placed:
    """A weight where it is now, as wide as its map says."""
    hung, brush = sketch.level.weights[index], sketch.brush
    y_m = sketch.motion.at("weight_y", index, brush.between)
    return Placed(brush.playing(hung.clip), hung.x, y_m, scale=_scale(hung))


def hook_of(weight: Placed) -> Point:
    """Where a weight's rope is tied."""
    return weight.point("hook", (0.0, 1.0))


def draw_weights(sketch: Sketch) -> None:
    """Each weight, hanging, falling or fallen."""
    for index, hung in enumerate(sketch.level.weights):
        weight = placed_weight(sketch, index)
        if sketch.sees(at := (weight.x_m, weight.y_m), hung.width_m + 2):
            sketch.add(_draw_weight, hung, at, sketch.world.weights[index].floor is not None)


def _draw_weight(sketch: Sketch, hung: HungWeight, at: Point, fallen: bool) -> None:
    squash, tilt_deg = WRECKS.get(hung.clip, (1.0, 0.0)) if fallen else (1.0, 0.0)
    depth = Depth.WALL if fallen else Depth.WORKS  # or it would hide whoever stands by it
    sketch.put(depth, hung.clip, at, scale=_scale(hung), stretch=squash, angle_deg=tilt_deg)
    for shard in range(SHARDS if squash < 1 else 0):
        aside_m = 0.7 * hung.width_m * (2 * shard / (SHARDS - 1) - 1)
        lies = at[0] + aside_m, at[1] + 0.08
        sketch.put(Depth.WORKS, "chain_link", lies, scale=1.4, angle_deg=shard * 75 % 180)
    pips = at[0], at[1] + WEIGHT_PIPS_M.get(hung.clip, 0.4) * _scale(hung)
    draw_pips(
        sketch, pips, hung.weight, hung.weight, WEIGHED, 0.85, 0.0, depth if fallen else Depth.MARKS
    )


def draw_curios(sketch: Sketch) -> None:
    """Each curio, as a cradle whose curtain he may have drawn back."""
    for index, curio in enumerate(sketch.level.curios):
        if not sketch.sees(foot := sketch.foot(curio), 2.5):
            continue
        if index in sketch.motion.opened:
            sketch.put(Depth.ROAD, "cradle_open", foot)
        else:
            sketch.put(Depth.ROAD, "cradle", foot)
            draw_handle(sketch, turned(foot, CRADLE_HANDLE, 0.0))


def _scale(hung: HungWeight) -> float:
    return hung.width_m / DRAWN_WIDTHS_M.get(hung.clip, hung.width_m)
