"""What a Drained carries or wears apart from its own art: a lantern, a blindfold or a crown."""

import math
from typing import Final

from prince.render import shapes
from prince.render.canvas import ADD, WHITE, Sprite
from prince.view import palette
from prince.view.brush import SHAPE_SCALE, Brush, Placed
from prince.view.easing import waver

UNMARKED_EYE: Final = (0.12, 1.58)
UNMARKED_LANTERN: Final = (0.35, 2.15)  # its ring
FLAME_BELOW_M: Final = 0.28
GLOW_SCALE: Final = 3.2 * SHAPE_SCALE
TILT_STEP_DEG: Final = 8
FALLEN_DEG: Final = 90.0


def lantern_of(brush: Brush, body: Placed, width: float, lit: bool, alpha: float) -> list[Sprite]:
    """The lantern, hanging upright at the body's ``lantern`` point, and its glow."""
    x_m, y_m = body.point("lantern", UNMARKED_LANTERN, width)
    pose = brush.playing("lantern_lit" if lit else "lantern")
    lantern = brush.stamp_of(
        pose, Placed(pose, x_m, y_m, body.facing, body.scale), palette.INK, alpha
    )
    if not lit:
        return [lantern]
    y_m -= FLAME_BELOW_M * body.scale
    glow = alpha * (0.5 + 0.06 * waver(3 * brush.flicker_s))
    return [(shapes.SOFT, x_m, y_m, GLOW_SCALE, 1.0, 0.0, False, palette.FIRE, glow, ADD), lantern]


def blindfold_of(brush: Brush, body: Placed, width: float, alpha: float) -> list[Sprite]:
    """The blindfold, laid from the body's ``knot`` point to its ``eye``. It needs both."""
    eye, knot = body.pose.point("eye"), body.pose.point("knot")
    if not (eye and knot):
        return []
    pitch_deg = math.degrees(math.atan2(eye[1] - knot[1], eye[0] - knot[0]))
    angle_deg = body.facing * TILT_STEP_DEG * round(pitch_deg / TILT_STEP_DEG)
    pose, (x_m, y_m) = brush.playing("blindfold"), body.point("eye", eye, width)
    band = Placed(pose, x_m, y_m, body.facing, body.scale, angle_deg)
    return [brush.stamp_of(pose, band, WHITE, alpha)]


def worn_of(brush: Brush, name: str, body: Placed, width: float, *, fallen: bool) -> Placed:
    """A person's ``worn_*`` clip, at the body's ``eye``. It lies over when the body does."""
    x_m, y_m = body.point("eye", UNMARKED_EYE, width)
    angle_deg = fallen * math.copysign(FALLEN_DEG, body.x_m - x_m)
    return Placed(brush.playing(name), x_m, y_m, body.facing, body.scale, angle_deg)
