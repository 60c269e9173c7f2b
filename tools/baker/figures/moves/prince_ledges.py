"""The prince at a ledge: the catch, the hang, the climb and the drop.

His sword is at his belt, and that hand holds the corner. The other holds the torch overhead, and
carries it over the top ahead of him. Poses are keyed from the corner, with the wall under positive
x. Each frame marks the corner as its `lip` point, which the game puts on the lip.
"""

from dataclasses import replace

import numpy as np

from tools.baker.export import Frame
from tools.baker.figures import prince
from tools.baker.figures.clip import Clip, Moment, pixel_of
from tools.baker.figures.pose import Arm, Foot, Keys, Motion, Pose, beat, held
from tools.baker.figures.prince_clips import IDLE, STAND, TOUCHDOWN, grip, roll
from tools.baker.figures.skeleton import solve
from tools.baker.ink import Array

LIP = 600j  # far enough up that the rig's ground is out of the way
HOLD = 6j  # the fist, lying on the corner
OVER = 70  # where the rules leave him
HANG_S, CATCH_S, CLIMB_S, DROP_S = 5 / 6, 0.5, 0.7, 0.25
LETS_GO_S = 0.4
KNEE, ELBOW, CLOTH = 13, 9, 4  # how far each stays from the stone

HANG = Pose(-47 - 195j, -3, -4, 0, -24, shrug=10, twist=3, shaft=0, flame=-70 + 66j).but(
    near_foot=Foot(-58, -372, -34),
    far_foot=Foot(-92, -378, -62),
    near_arm=Arm(150, 20, 0, 1),
    near_hold=HOLD,
    near_held=1,
    blade=-130,
)


def moved(pose: Pose, by: complex) -> Pose:
    near, far = (
        Foot(foot.x + by.real, foot.lift + by.imag, foot.pitch)
        for foot in (pose.near_foot, pose.far_foot)
    )
    return pose.but(
        hip=pose.hip + by,
        near_foot=near,
        far_foot=far,
        near_hold=pose.near_hold + by,
        flame=pose.flame + by,
    )


def hang(time_s: float) -> Pose:
    sway = beat(time_s / HANG_S, 0.25)
    return HANG.but(
        hip=HANG.hip + 0.8 * sway,
        far_foot=HANG.far_foot._replace(x=HANG.far_foot.x + 3 * sway),
    )


def catch() -> Motion:
    """The arm takes his weight, his legs swing in under it, and his boots meet the wall."""
    keys = Keys(HANG.but(hip=-92 - 168j, lean=20, head=-34, flame=-40 + 76j))
    keys.at(0, near_foot=Foot(-110, -306, -40), far_foot=Foot(-190, -296, -84))
    keys.at(0.07, hip=-72 - 190j, lean=11, jaw=0.7, shrug=13, head=-14)
    keys.at(0.07, near_foot=Foot(-84, -346, -26), far_foot=Foot(-160, -346, -76))
    keys.at(0.14, hip=-50 - 196j, lean=-2, near_foot=Foot(-46, -358, -6), flame=-52 + 62j)
    keys.at(0.21, hip=-34 - 194j, lean=-12, head=-6, far_foot=Foot(-52, -378, -36))
    keys.at(0.24, near_foot=Foot(-46, -362, -10))
    keys.at(0.36, hip=-53 - 193j, lean=1, far_foot=Foot(-102, -372, -66), jaw=0.2)
    keys.reach(CATCH_S, HANG)
    return keys


def climb() -> Motion:
    """A kick off the wall, a press, a knee over the lip, and a step up that draws the sword."""
    keys = Keys(HANG)
    keys.at(0.07, hip=-66 - 174j, lean=-1, shrug=4, near_foot=Foot(-44, -300, 0), jaw=0.5)
    keys.at(0.07, far_foot=Foot(-80, -358, -60), flame=-30 + 84j)
    keys.at(0.15, hip=-78 - 112j, lean=9, curl=14, head=-8, shrug=-2, flame=44 + 104j)
    keys.at(0.11, near_foot=Foot(-44, -262, 0))
    keys.at(0.17, near_foot=Foot(-46, -262, -16), far_foot=Foot(-116, -272, -74))
    keys.at(0.23, hip=-60 - 30j, lean=24, curl=26, head=14, flame=112 + 108j)
    keys.at(0.23, near_foot=Foot(-58, -214, -56), far_foot=Foot(-112, -158, -80))
    keys.at(0.3, hip=-46 + 24j, lean=42, curl=26, head=22, shrug=-4, flame=160 + 122j)
    keys.at(0.3, near_foot=Foot(-82, -164, -70), far_foot=Foot(-104, -52, -90))
    keys.at(0.37, hip=-32 + 56j, lean=48, curl=22, head=16, near_arm=Arm(-10, 20, 0, 1))
    keys.at(0.37, near_foot=Foot(-92, -122, -78), far_foot=Foot(-84, -14, -100), flame=194 + 132j)
    keys.at(LETS_GO_S, near_held=1, near_arm=Arm(-10, 20, 0, 1), jaw=0.6)
    keys.at(0.45, hip=-6 + 86j, lean=40, curl=16, head=6, near_foot=Foot(-66, -2, -84))
    keys.at(0.47, far_foot=Foot(-84, -12, -100), near_held=0, near_arm=grip(-30, 60))
    keys.at(0.47, near_hold=HOLD)
    keys.at(0.5, near_foot=Foot(40, 22, -30))
    keys.at(0.54, hip=26 + 104j, lean=32, curl=12, near_foot=Foot(OVER + 32), flame=226 + 150j)
    keys.at(0.54, near_arm=grip(-26, 70), shaft=0, blade=-130, far_foot=Foot(-50, 10, -84))
    keys.at(0.57, shaft=60, blade=-84)
    keys.at(0.62, hip=48 + 140j, lean=26, far_foot=Foot(OVER - 50, 10, -40), blade=-44, shaft=136)
    keys.at(0.62, near_foot=Foot(OVER + 32))
    keys.reach(CLIMB_S, moved(roll()(0.45).but(spin=0), OVER))
    return keys


def drop() -> Motion:
    """He pushes off, looks down, and has the sword out again to land. The rules move him."""
    keys = Keys(moved(HANG, 50 + 382j).but(near_held=0, near_arm=Arm(150, 14, 0, 0.1)))
    keys.at(0.08, near_arm=Arm(128, 44, 10, 0), head=10, flame=60 + 410j)
    keys.at(0.16, near_arm=grip(10, 84), shaft=0, blade=-130, head=28)
    keys.at(0.2, shaft=100, blade=-90)
    keys.reach(DROP_S, TOUCHDOWN)
    return keys


def off_the_stone(points: complex | Array, margin: float) -> Array:
    """Points pushed out through the nearer of the wall's face and the ledge's top."""
    offset = np.asarray(points - LIP)
    inside, under = offset.real + margin, margin - offset.imag
    push = np.where(inside < under, -inside, 1j * under)
    return np.asarray(points + push * ((inside > 0) & (under > 0)))


def at_the_wall(moment: Moment) -> tuple[Moment, complex]:
    """A moment moved into the cell, and where the corner then is.

    A knee or an elbow with no room turns out toward the camera, so it is drawn foreshortened.
    """
    pose, was = moment.bones.pose, moment.bones
    feet = pose.hip - STAND.hip.real - 166j - 44j * min(max((LIP - pose.hip).imag / 60 + 2, 0), 1)
    bones = solve(moved(pose, -feet), prince.BODY)
    near, far = (
        replace(leg, knee=complex(off_the_stone(keyed.knee, KNEE)) - feet, ankle=keyed.ankle - feet)
        for leg, keyed in zip(bones.legs, was.legs, strict=True)
    )
    arm = replace(bones.arms[0], elbow=complex(off_the_stone(was.arms[0].elbow, ELBOW)) - feet)
    bones = replace(bones, legs=(near, far), arms=(arm, bones.arms[1]))
    cloth = {group: off_the_stone(nodes, CLOTH) - feet for group, nodes in moment.cloth.items()}
    return replace(moment, bones=bones, cloth=cloth), LIP - feet


def draw(moment: Moment) -> Frame:
    if moment.clip is DROP:
        return prince.FIGURE.draw(moment)
    moment, corner = at_the_wall(moment)
    frame = prince.FIGURE.draw(moment)
    lip = pixel_of(corner, prince.BODY)
    # The stone hides the edge of a shin or a hem that is pressed against its corner.
    frame.image[round(lip.imag) + 2 :, round(lip.real) + 2 :] = 0
    return replace(frame, points={**frame.points, "lip": lip})


def _aloft(motion: Motion) -> Motion:
    return lambda time_s: moved(motion(time_s), LIP)


_HANGING = Clip("hang", _aloft(hang), HANG_S, loop=True, fps=10)
_LEAP = Clip("leap", _aloft(held(catch()(0))), HANG_S, loop=True, air=(-190,))
_SWING_IN = (200, 900 - 300j, 700 - 300j, -200, -200, 0)
_RISING = (-400j, -100 - 900j, -700j, -200 - 400j, -300 - 300j)
_CAUGHT = Clip("caught", _aloft(catch()), 0.12, air=_SWING_IN[:2], after=_LEAP)
DROP = Clip("drop", drop(), DROP_S, air=(0, -300 + 900j), after=IDLE, fps=20)
CLIPS = [
    Clip("catch", _aloft(catch()), CATCH_S, air=_SWING_IN, after=_LEAP, into=_HANGING, fps=22),
    _HANGING,
    Clip("climb", _aloft(climb()), CLIMB_S, air=_RISING, after=_CAUGHT, fps=33),
    DROP,
]
