"""Flesh on the bones: limbs, hands, feet, trunks and faces.

A limb is a closed curve with its own front and back widths, so calves, knees and wrists show.
Outlines are written as "x,y x,y"; a repeated point makes a corner.
"""

from dataclasses import dataclass

import numpy as np

from tools.baker.figures.skeleton import ANKLE, BALL, ArmBones, LegBones, Skeleton
from tools.baker.ink import BLACK, Array, Colour, Ink, along, smooth, turn, unit


def outline(text: str) -> Array:
    return np.array([complex(*map(float, pair.split(","))) for pair in text.split()])


def profile(text: str) -> Array:
    """Rows of "place along the bone,front width,back width"."""
    return np.array([[float(n) for n in row.split(",")] for row in text.split()])


THIGH = profile("-.14,7,9 .05,17,20 .35,17,17 .7,13,12 .95,10.5,9 1.09,5,4")
BREECH = profile("-.14,7,9 .05,18,21 .4,19,19 .72,16,16 .95,11,11 1.1,5,5")
SHIN = profile("-.09,5,4 .04,10,9 .3,8,13 .6,6.5,8.5 .86,5.6,5.8 1.06,7,7")
UPPER_ARM = profile("-.2,5,5 .04,11.5,12 .3,10.5,11 .62,9.5,8.5 .95,6.8,7.4 1.1,3,4")
FOREARM = profile("-.1,3,4 .05,7,7.4 .28,8.4,7.4 .65,5.6,5 .95,4.2,4.2 1.08,4,4")

BOOT = outline(
    "-11,-14 -11,-14 -12,-6 -8,2 -6,9 6,9 9,1 18,-4 27,-6 35,-7 40,-8.5 37,-13 26,-14 16,-13.5 "
    "7,-11 2,-11 2,-14 2,-14"
)
BARE_FOOT = outline("-9,-14 -11,-8 -6,1 -4,9 4,9 7,0 16,-6 26,-9 35,-11 35,-14 24,-14 10,-12 0,-14")
CLOG = outline("-12,-14 -12,-14 -13,-2 -6,8 7,8 12,1 26,-1 39,-2 39,-2 35,-11 24,-14 6,-14")

EYE = 13.5 + 3.5j
_CRANIUM = "11,21.5 0,23.5 -12,19.5 -18,9 -17,-3 -10,-12 2,-8"
_HINGE = -2 - 5j


@dataclass(frozen=True)
class Face:
    """The profile from upper lip to brow, the jaw from lower lip round the chin, and its gape."""

    brow: str
    jaw: str
    gape: float = 30


def limb(ink: Ink, a: complex, b: complex, shape: Array, bulk: float = 1) -> None:
    place, front, back = shape.T
    middle, side = a + (b - a) * place, 1j * unit(b - a) * bulk
    ink.blob(np.r_[middle + side * front, (middle - side * back)[::-1]])


def cuff(
    ink: Ink,
    bone: tuple[complex, complex],
    span: tuple[float, float],
    widths: tuple[float, float],
    torn: np.random.Generator | None = None,
    colour: Colour = BLACK,
) -> None:
    """A band round a bone, flaring from one half-width to the other over `span` of its length."""
    a, run = bone[0], bone[1] - bone[0]
    side = 1j * unit(run)
    hem = a + run * span[1] + side * np.linspace(widths[1], -widths[1], 9)
    if torn:
        hem += run * torn.uniform(0.03, 0.24, 9) * (np.arange(9) % 2 == 0)
    top = a + run * span[0]
    ink.poly(np.r_[top - side * widths[0], top + side * widths[0], hem], colour)


_FIST = outline("-2,4 5,6.5 11,8.5 14,6 18,5 18,0 17,-5 12,-7 4,-5.5 -2,-4")
_PALM = outline("-2,3.6 6,5.2 14,5.4 16,0 14,-5.4 5,-5 -2,-3.6")
_THUMB = outline("3,-2 8,-9 15,-13")
_FINGERS = ((4, 24, 6.6), (1.3, 7, 7.6), (-1.4, -10, 7.2), (-4, -28, 5.8))


def hand(ink: Ink, arm: ArmBones, size: float = 1) -> None:
    """Four jointed fingers and a thumb, which close into a fist."""
    place = arm.aim * size
    shut = smooth(0.7, 1, arm.grip)
    ink.blob(arm.wrist + place * (_FIST if shut > 0.6 else _PALM))
    if shut > 0.9:
        return
    for across, fan, joint in _FINGERS:
        angles = 8 + fan * (1 - 0.5 * arm.grip) - np.arange(3) * 50 * arm.grip - 50 * shut
        finger = 13 + 1j * across + np.r_[0, np.cumsum(joint * (1 - 0.5 * shut) * turn(angles))]
        ink.stroke(arm.wrist + place * finger, np.array([3.7, 3.1, 2.6, 1.1]) * size, n=3)
    thumb = _THUMB * turn(24 * shut)
    ink.stroke(arm.wrist + place * thumb, np.array([6, 3.8, 1.6]) * size, n=3)


def foot(ink: Ink, leg: LegBones, shape: Array) -> None:
    """The toe stays flat on the ground as the heel rises."""
    ball = BALL - 1j * ANKLE
    bend = max(-leg.pitch, 0) * smooth(-110, -76, leg.pitch) * (1 - smooth(0, 12, leg.lift))
    bent = ball + (shape - ball) * turn(bend * smooth(BALL - 7, BALL + 5, shape.real))
    ink.blob(leg.ankle + bent * turn(leg.pitch))


def trunk(ink: Ink, bones: Skeleton, shape: Array) -> None:
    place, front, back = shape.T
    middle = along(bones.spine, place)
    forward = -1j * unit(along(np.gradient(bones.spine), place))
    seat = bones.hip - 16j * bones.pelvis
    ink.blob(np.r_[middle + forward * front, (middle - forward * back)[::-1], seat])


def head(ink: Ink, bones: Skeleton, face: Face, throat: float) -> None:
    """Neck, skull and a hinged jaw."""
    base = bones.skull + (-2 - 6j) * bones.face
    ink.stroke([bones.spine[-2], bones.nape + bones.chest, base], [throat + 11, throat, throat + 1])
    ink.blob(bones.on_head(outline(f"{face.brow} {_CRANIUM}")))
    jaw = outline(f"{face.jaw} -3,-13 -4,-3 8,-7")
    ink.blob(bones.on_head(_HINGE + (jaw - _HINGE) * turn(-face.gape * bones.pose.jaw)))
