"""Inverse kinematics for the prince's torch arm: three rigid pieces that end at the flame.

Positions are complex numbers, in metres ahead of and above the feet, so rotation is a product.
"""

import cmath
import math
from typing import Final, NamedTuple

from prince.render.canvas import WHITE, Colour
from prince.view.brush import Brush, Placed
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose
from prince.view.easing import clamp

PIECES: Final = ("prince_arm_upper", "prince_arm_fore", "torch")
UNMARKED_TIP: Final = (0.3, 0.0)
STRAIGHTEST: Final = 0.985  # of the arm's length; a locked elbow snaps as it bends again


class Arm(NamedTuple):
    """The arm's joints, in order, ending at the torch's head."""

    shoulder: complex
    elbow: complex
    hand: complex
    head: complex


def lengths_m(art: ClipLibrary) -> list[float]:
    """How long the upper arm, the forearm and the torch are drawn."""
    return [max(abs(_tip(Pose(art.clip(name)))), 0.01) for name in PIECES]


def reach(shoulder: complex, head: complex, tilt_deg: float, lengths: list[float]) -> Arm:
    """Put the torch's head at a place, as near that tilt as the arm's length allows."""
    upper_m, fore_m, torch_m = lengths
    arm_m = (upper_m + fore_m) * STRAIGHTEST
    span_m, bearing = cmath.polar(head - shoulder)
    span_m = min(span_m, arm_m + torch_m)
    head = shoulder + cmath.rect(span_m, bearing)
    leeway = _corner(span_m, torch_m, arm_m)
    tilt = clamp(math.remainder(math.radians(tilt_deg) - bearing, math.tau), -leeway, leeway)
    hand = head - cmath.rect(torch_m, bearing + tilt)
    span_m, bearing = cmath.polar(hand - shoulder)
    bend = _corner(span_m, upper_m, fore_m)
    elbow = shoulder + cmath.rect(upper_m, bearing - bend)
    if elbow.imag < 0:  # the prince is lying down, and the elbow would go through the ground
        elbow = shoulder + cmath.rect(upper_m, bearing + bend)
    return Arm(shoulder, elbow, hand, head)


def draw_arm(
    brush: Brush, arm: Arm, x_m: float, y_m: float, facing: int, tint: Colour = WHITE
) -> None:
    """Draw the arm of a prince at x, y. The torch goes first, so the fist closes over it."""
    for name, near, far in reversed(list(zip(PIECES, arm, arm[1:], strict=False))):
        pose = brush.playing(name)
        turn_deg = math.degrees(cmath.phase(far - near) - cmath.phase(_tip(pose)))
        at = x_m + near.real * facing, y_m + near.imag
        brush.put(Placed(pose, *at, facing, angle_deg=turn_deg * facing), tint=tint)


def _tip(pose: Pose) -> complex:
    return complex(*(pose.point("tip") or UNMARKED_TIP))


def _corner(side_m: float, other_m: float, opposite_m: float) -> float:
    """The angle between two sides of a triangle (law of cosines), clamped if it cannot close."""
    cosine = (side_m**2 + other_m**2 - opposite_m**2) / max(2 * side_m * other_m, 1e-9)
    return math.acos(clamp(cosine, -1, 1))
