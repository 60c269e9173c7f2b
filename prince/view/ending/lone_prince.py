"""Draws the prince in an ending, where no rules move him and his colour can drain."""

from functools import partial
from typing import Final, NamedTuple

import numpy as np

from prince.render.canvas import WHITE, Coverage, Picture, Point
from prince.render.shapes import coverage_of, white
from prince.view import palette
from prince.view.actors.prince import UNMARKED_SHOULDER
from prince.view.actors.torch_arm import Arm, draw_arm, lengths_m, reach
from prince.view.brush import Brush, Placed
from prince.view.easing import ease, mix_colour

DRAIN_STAGES: Final = 72


class LonePose(NamedTuple):
    """``torch`` is its head, in metres ahead of and above the feet. ``flame`` is a size."""

    body: Placed
    torch: complex
    tilt_deg: float
    flame: float = 1.0
    drained: float = 0.0  # the share of his height, from the crown down, that has lost its colour

    def arm(self, brush: Brush) -> Arm:
        """The joints of the torch arm."""
        shoulder = complex(*(self.body.pose.point("shoulder") or UNMARKED_SHOULDER))
        return reach(shoulder, self.torch, self.tilt_deg, lengths_m(brush.art))

    def flame_at(self, brush: Brush) -> Point:
        """Where the torch's head is in the world."""
        body, head = self.body, self.arm(brush).head
        return body.x_m + head.real * body.facing, body.y_m + head.imag


def draw_prince(brush: Brush, stance: LonePose) -> None:
    """Draw the arm, the body, the ink that has crept down it, and the flame."""
    body, sheets = stance.body, brush.art.sheets
    if not body.pose.clip.torch_arm_drawn:
        tint = mix_colour(WHITE, palette.INK, ease(0.1, 0.6, stance.drained))
        draw_arm(brush, stance.arm(brush), body.x_m, body.y_m, body.facing, tint)
    stage = round(stance.drained * DRAIN_STAGES)
    if stage < DRAIN_STAGES:
        brush.silhouette(body, palette.INK)
    if stage:
        key = body.pose.clip.name, body.pose.step, "drained", stage
        shape = sheets.derived(key, partial(_top_of, sheets.picture(body.pose), stage))
        x, y = brush.view.to_screen(body.x_m, body.y_m)
        scale = brush.view.px_per_m / body.pose.clip.pixels_per_metre
        brush.canvas.image(shape, x, y, scale=scale, flip=body.flipped, tint=palette.INK)
    if stance.flame > 0:
        size = max(1, round(stance.flame * 8)) / 8
        brush.put(Placed(brush.playing("flame"), *stance.flame_at(brush), 1, size))


def _top_of(picture: Picture, stage: int) -> Picture:
    """The picture's shape, down to an edge that runs in drips."""

    def coverage() -> Coverage:
        shape = coverage_of(picture.pixels())
        down = np.linspace(0, 1, shape.shape[0])[:, None]
        across = np.linspace(0, 1, shape.shape[1])
        drips = 0.035 * np.sin(across * 23) + 0.025 * np.sin(across * 61 + 1)
        level = 1.3 * stage / DRAIN_STAGES - 0.06 + drips
        return np.asarray(shape * np.clip((level - down) / 0.14, 0, 1), np.uint8)

    return Picture(
        picture.size, picture.pivot, lambda: white(coverage()), white=True, coverage=coverage
    )
