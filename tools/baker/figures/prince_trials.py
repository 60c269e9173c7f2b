"""The prince under strain: throwing, struck, floored, in a gale and at the windlass."""

from dataclasses import replace

from tools.baker.figures.clip import Clip
from tools.baker.figures.gait import WALK
from tools.baker.figures.pose import UNITS_PER_M, Arm, Foot, Keys, Motion, Pose, beat
from tools.baker.figures.prince_clips import IDLE, STAND, WALK_MPS, grip
from tools.baker.ink import turn

LEAN_S, PUSH_S, CRANK_S = 0.6, 0.9, 2.4
AXLE, CRANK = (0.6 + 1.05j) * UNITS_PER_M, 0.5 * UNITS_PER_M
GALE = -2000 + 330j


def throw() -> Motion:
    """The rules have already loosed the pot, so it opens at the top of the arm's whip.

    His sword is at his belt meanwhile, and the follow-through ends on its hilt.
    """
    keys = Keys(STAND.but(hip=-16 + 172j, lean=-6, curl=-8, head=-12, twist=-8, shaft=0))
    keys.at(0, near_arm=Arm(172, 50, 30, 0.7), flame=120 + 190j, blade=-140)
    keys.at(0.035, hip=-4 + 170j, lean=6, curl=2, near_arm=Arm(138, 14, 10, 0.1), jaw=0.7)
    keys.at(0.09, hip=14 + 158j, lean=22, curl=16, twist=11, near_arm=Arm(98, 4, -22, 0))
    keys.at(0.09, head=-8, far_foot=Foot(-36, 0, -34), flame=110 + 124j)
    keys.at(0.18, hip=18 + 152j, lean=28, curl=24, near_arm=Arm(52, 8, -26, 0.2), head=0)
    keys.at(0.18, far_foot=Foot(-36, 0, -44), jaw=0.4, flame=104 + 104j)
    keys.at(0.3, hip=2 + 168j, lean=10, curl=14, near_arm=grip(-22, 76), shaft=0, blade=-140)
    keys.at(0.335, shaft=104, blade=-112)
    keys.reach(0.4, STAND)
    return keys


def hurt() -> Motion:
    """The head snaps back, then he folds round the wound. His feet hold."""
    keys = Keys(STAND)
    keys.at(0.035, hip=-18 + 172j, lean=-12, curl=-12, head=-34, jaw=1, shrug=9, twist=-7)
    keys.at(0.05, near_arm=grip(34, 52), blade=14, near_foot=Foot(32, 0, 18), flame=84 + 196j)
    keys.at(0.08, lean=-13, head=-38)
    keys.at(0.17, hip=-26 + 158j, lean=12, curl=30, head=34, jaw=0.6, shrug=6)
    keys.at(0.17, near_arm=grip(-10, 74), blade=-22, near_foot=STAND.near_foot, flame=96 + 130j)
    keys.reach(0.3, STAND)
    return keys


def knocked() -> Motion:
    """Swept off his feet and onto his back. He keeps the torch up, and rocks onto one knee."""
    keys = Keys(STAND)
    keys.at(0.04, hip=-20 + 176j, lean=-8, curl=30, head=30, jaw=1, shrug=8, flame=110 + 200j)
    keys.at(0.04, near_foot=Foot(56, 20, 10), far_foot=Foot(0, 14, -40), near_arm=grip(56, 24))
    keys.at(0.15, hip=-8 + 150j, lean=-56, curl=6, head=-44, near_arm=grip(112, 24), blade=64)
    keys.at(0.15, near_foot=Foot(134, 116, 56), far_foot=Foot(84, 52, 0), flame=-10 + 310j)
    keys.at(0.29, hip=26j, lean=-78, curl=12, head=-62, cling=0.3, flame=-50 + 200j)
    keys.at(0.29, near_foot=Foot(112, 122, 80), far_foot=Foot(128, 60, 44))
    keys.at(0.35, hip=-4 + 34j, lean=-90, curl=4, head=-92, near_arm=grip(96, 20), blade=24)
    keys.at(0.36, near_foot=Foot(84, 132, 76), far_foot=Foot(118, 84, 56), cling=0.6)
    keys.at(0.48, hip=-6 + 22j, lean=-80, curl=6, head=-78, jaw=0.5, flame=-40 + 170j)
    keys.at(0.48, near_foot=Foot(92), far_foot=Foot(150, 0, 44), near_arm=grip(72, 16), blade=6)
    keys.at(0.54, lean=-74, hip=-8 + 22j, cling=0.5)
    keys.at(0.67, hip=-24 + 28j, lean=-8, curl=46, head=28, near_arm=grip(38, 30), blade=8)
    keys.at(0.67, far_foot=Foot(34, 10, -20), flame=110 + 150j, cling=0.3)
    keys.step("near_foot", 0.56, 0.7, STAND.near_foot.x, 8)
    keys.at(0.8, hip=-30 + 84j, lean=40, curl=30, head=36, far_foot=Foot(-36, 0, -50), cling=0)
    keys.at(0.8, near_arm=grip(6, 26), blade=-14, flame=140 + 120j)
    keys.at(0.95, hip=-18 + 152j, lean=22, curl=20, head=6, far_foot=STAND.far_foot, blade=-40)
    keys.reach(1.1, STAND)
    return keys


def _braced(buffet: float) -> Pose:
    """Chin down and sword arm blown back, with the torch held in out of the wind."""
    return Pose(4 + 156j, 29 - 1.5 * buffet, 16, 10, 24 + 2 * buffet, shrug=8, twist=5).but(
        near_arm=grip(-16 - 3 * buffet, 38), blade=-56 - 3 * buffet, flame=160 + 150j - 4 * buffet
    )


def lean(time_s: float) -> Pose:
    phase = time_s / LEAN_S
    return _braced(beat(phase) + 0.4 * beat(3 * phase, 0.2)).but(
        hip=6 + 154j - 2 * beat(phase, 0.1), near_foot=Foot(44), far_foot=Foot(-90, 0, -26)
    )


def lean_walk() -> Motion:
    """His feet stay behind him, and he drives off each in turn."""
    foot = replace(WALK, ahead=0.3).path(WALK_MPS * UNITS_PER_M * PUSH_S)

    def pose(time_s: float) -> Pose:
        phase = time_s / PUSH_S
        return _braced(2.4 * beat(phase, 0.05)).but(
            hip=complex(2 + 5 * beat(2 * phase, 0.1), 159 + 4.5 * beat(2 * phase, 0.62)),
            lean=30 + 3 * beat(2 * phase, 0.25),
            twist=-8 * beat(phase),
            near_foot=foot(phase),
            far_foot=foot(phase + 0.5),
        )

    return pose


def crank(time_s: float) -> Pose:
    """He shoves the handle over the top, rides it down, then sits back to haul it up."""
    phase = time_s / CRANK_S
    hip = complex(-2 + 44 * beat(phase, 0.23), 147 + 24 * beat(phase, 0.97))
    return Pose(
        hip=hip,
        lean=21 + 27 * beat(phase, 0.33),
        curl=16 + 14 * beat(phase, 0.46),
        neck=6,
        head=8 + 28 * beat(phase, 0.42),
        jaw=0.5 + 0.5 * beat(phase, 0.72),
        twist=4 + 8 * beat(phase, 0.25),
        shrug=4 + 5 * beat(phase, 0.8),
        near_foot=Foot(56, 0, 16 * max(beat(phase, 0.74), 0) ** 2),
        far_foot=Foot(-62, 0, -44 * max(beat(phase, 0.25), 0) ** 2),
        near_arm=grip(0, 0),
        near_hold=AXLE + CRANK * 1j * complex(turn(-360 * phase)),
        near_held=1,
        shaft=0,
        flame=hip + complex(118 + 46 * beat(phase, 0.33), 170 + 26 * beat(phase, 0.9)),
    )


def clips() -> dict[str, list[Clip]]:
    """These clips, by the sheet they share."""
    pushing = Clip("lean_walk", lean_walk(), PUSH_S, loop=True, speed_mps=WALK_MPS, fps=36)
    tumble = (500, 300 + 500j, 0, 0, -100, 0)
    return {
        "prince_arena": [
            Clip("throw", throw(), 0.4, air=(-300, -600 + 200j, 0, 0), after=IDLE, into=IDLE),
            Clip("hurt", hurt(), 0.3, air=(300 + 200j, 0), after=IDLE, into=IDLE),
            Clip("knocked", knocked(), 1.1, air=tumble, fps=25, after=IDLE, into=IDLE),
        ],
        "prince_gale": [
            Clip("lean", lean, LEAN_S, loop=True, air=(GALE,), taut=2),
            replace(pushing, air=(0.85 * GALE,), taut=2),
        ],
        "prince_crank": [Clip("crank", crank, CRANK_S, loop=True, fps=15)],
    }
