"""Turns a pose into joint positions.

Legs are solved from the feet, and the hip sinks rather than let a planted foot be pulled along.
Every body has the same legs, so one set of poses fits all; a body's `size` is applied in drawing.
"""

import cmath
import math
from dataclasses import dataclass

import numpy as np

from tools.baker.figures.pose import Arm, Foot, Pose
from tools.baker.ink import Array, smooth, turn, unit

THIGH, SHIN, ANKLE = 87, 84, 14
UPPER_ARM, FOREARM, FIST, HAND = 59, 51, 10, 26
LYING_HEIGHT = 6  # of an arm's bones, when it lies on the ground
HEEL, BALL = -11, 25
TUCK_MIDDLE = 44 + 16j  # from the hip


@dataclass(frozen=True)
class Body:
    """Proportions. `stoop` is curl that this back never straightens while it stands."""

    size: float = 1
    spine: float = 104
    neck: float = 15
    arm: float = 1
    stoop: float = 0


@dataclass(frozen=True)
class LegBones:
    knee: complex
    ankle: complex
    lift: float
    pitch: float

    def sole(self, x: float) -> complex:
        """The point of the sole `x` ahead of the ankle."""
        return complex(self.ankle + (x - 1j * ANKLE) * turn(self.pitch))


@dataclass(frozen=True)
class ArmBones:
    shoulder: complex
    elbow: complex
    wrist: complex
    aim: complex
    grip: float

    @property
    def fist(self) -> complex:
        return self.wrist + FIST * self.aim


@dataclass(frozen=True)
class Skeleton:
    """Pairs are (near, far). `pelvis`, `chest` and `face` are rotations: each part's forward."""

    pose: Pose
    spine: Array
    pelvis: complex
    chest: complex
    face: complex
    skull: complex
    legs: tuple[LegBones, LegBones]
    arms: tuple[ArmBones, ArmBones]

    @property
    def hip(self) -> complex:
        return complex(self.spine[0])

    @property
    def waist(self) -> complex:
        return complex(self.spine[3])

    @property
    def nape(self) -> complex:
        return complex(self.spine[-1])

    def on_head(self, points: Array) -> Array:
        return np.asarray(self.skull + points * self.face)


def down(deg: float) -> complex:
    """Straight down, swung forward by `deg`."""
    return complex(-1j * turn(deg))


def solve(pose: Pose, body: Body) -> Skeleton:
    hip = _within_reach(pose)
    spin = complex(turn(-pose.spin))
    feet = [(foot, _ankle_of(foot) - hip) for foot in (pose.near_foot, pose.far_foot)]
    curl = pose.curl + body.stoop * smooth(40, 130, hip.imag)
    hip += TUCK_MIDDLE * (1 - spin)
    bend = pose.spin + pose.lean + curl * np.linspace(0, 1, 12) ** 1.5
    spine = hip + np.r_[0, np.cumsum(1j * turn(-bend))] * body.spine / 12
    chest, face = turn(-bend[-2]), turn(-pose.head) * spin
    skull = spine[-1] + body.neck * 1j * turn(-bend[-1] - pose.neck) + (3 + 13j) * face
    near_leg, far_leg = (_leg(hip, reach * spin, foot, pose.spin) for foot, reach in feet)
    socket = spine[-1] + (-2 + 1j * (pose.shrug - 15)) * chest
    lead = pose.twist * chest
    arms = (
        _arm(socket + lead, pose.near_arm, pose.near_hold, pose.near_held, body.arm, spin),
        _arm(socket - lead, pose.far_arm, pose.far_hold, pose.far_held, body.arm, spin),
    )
    return Skeleton(pose, spine, turn(-bend[0]), chest, face, skull, (near_leg, far_leg), arms)


def _ankle_of(foot: Foot) -> complex:
    pivot = HEEL if foot.pitch > 0 else BALL
    return complex(foot.x + pivot + 1j * foot.lift + (1j * ANKLE - pivot) * turn(foot.pitch))


def _within_reach(pose: Pose) -> complex:
    """The hip, lowered until it can reach whichever feet are on or near the ground."""
    height = pose.hip.imag
    for foot in (pose.near_foot, pose.far_foot):
        ankle = _ankle_of(foot)
        rise = math.sqrt(max((THIGH + SHIN - 0.5) ** 2 - (ankle.real - pose.hip.real) ** 2, 0))
        height = min(height, ankle.imag + rise + 2 * foot.lift)
    return complex(pose.hip.real, height)


def _corner(side_a: float, side_b: float, opposite: float) -> float:
    """The angle between two sides of a triangle, in radians."""
    cosine = (side_a**2 + side_b**2 - opposite**2) / (2 * side_a * side_b)
    return math.acos(min(max(cosine, -1), 1))


def _leg(hip: complex, reach: complex, foot: Foot, spin: float) -> LegBones:
    length = min(abs(reach), THIGH + SHIN - 0.01)
    knee = hip + THIGH * unit(reach) * cmath.exp(1j * _corner(THIGH, length, SHIN))
    return LegBones(knee, hip + unit(reach) * length, foot.lift, foot.pitch - spin)


def _arm(
    top: complex, arm: Arm, hold: complex, held: float, long: float, spin: complex
) -> ArmBones:
    upper, fore = UPPER_ARM * long, FOREARM * long
    shoulder, elbow = arm.shoulder, arm.elbow
    if held:
        span = abs(hold - top)
        # The seam of this angle lies straight behind the shoulder, where no hand goes.
        toward = 90 + math.degrees(cmath.phase(hold - top))
        shoulder += held * (toward - math.degrees(_corner(upper, span, fore + FIST)) - shoulder)
        elbow += held * (180 - math.degrees(_corner(upper, fore + FIST, span)) - elbow)
    joint = top + _above_ground(top, upper * down(shoulder) * spin)
    wrist = joint + _above_ground(joint, fore * down(shoulder + elbow) * spin)
    aim = unit(_above_ground(wrist, HAND * down(shoulder + elbow + arm.wrist) * spin))
    return ArmBones(top, joint, wrist, aim, arm.grip)


def _above_ground(joint: complex, bone: complex) -> complex:
    """The bone, swung up just enough that its end rests on the ground and not in it."""
    rise = min(LYING_HEIGHT - joint.imag, abs(bone))
    if bone.imag >= rise:
        return bone
    return complex(math.copysign(math.sqrt(abs(bone) ** 2 - rise**2), bone.real), rise)
