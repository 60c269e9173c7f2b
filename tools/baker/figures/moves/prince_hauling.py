"""The prince at a cart: holding its ring, pushing and pulling. His sword is at his belt."""

from dataclasses import replace
from functools import partial

from tools.baker.figures.clip import Clip
from tools.baker.figures.gait import WALK
from tools.baker.figures.joins import sheet_with_joins
from tools.baker.figures.moves.prince_move_sheets import SHEETS
from tools.baker.figures.pose import UNITS_PER_M, Foot, Motion, Pose, beat
from tools.baker.figures.prince_clips import grip
from tools.baker.recipe import Recipe

HAUL_MPS, HAUL_S, HOLD_S = 1.7, 0.75, 5 / 6
RING = (0.72 + 1.1j) * UNITS_PER_M
STRIDE = HAUL_MPS * UNITS_PER_M * HAUL_S
HOLDING = Pose(near_arm=grip(0, 0), near_hold=RING, near_held=1, shaft=0)


def hold(time_s: float) -> Pose:
    """Knees bent and weight between his feet, ready to go either way."""
    breath = beat(time_s / HOLD_S)
    return HOLDING.but(hip=-2 + 164j + 0.8j * breath, lean=14, curl=12 + breath, head=6).but(
        twist=8, near_foot=Foot(38), far_foot=Foot(-56, 0, -12), flame=112 + 124j + 1j * breath
    )


def push() -> Motion:
    """Head down and shoulder behind his fist, he drives off each foot in turn."""
    foot = replace(WALK, ahead=0.24).path(STRIDE)

    def pose(time_s: float) -> Pose:
        phase = time_s / HAUL_S
        return HOLDING.but(
            hip=complex(-8 + 4 * beat(2 * phase, 0.1), 153 + 4 * beat(2 * phase, 0.62)),
            lean=36 + 2.5 * beat(2 * phase, 0.25),
            curl=12,
            neck=0,
            head=30 + 3 * beat(2 * phase, 0.4),
            jaw=0.4,
            shrug=8,
            twist=6,
            near_foot=foot(phase),
            far_foot=foot(phase + 0.5),
            flame=complex(112, 104 + 4 * beat(2 * phase, 0.75)),
        )

    return pose


def pull() -> Motion:
    """He hangs back from a straight arm. It is drawn walking forward, and played in reverse."""
    foot = replace(WALK, ahead=0.66).path(STRIDE)

    def pose(time_s: float) -> Pose:
        phase = time_s / HAUL_S
        return HOLDING.but(
            hip=complex(44 + 3 * beat(2 * phase, 0.1), 152 + 4 * beat(2 * phase, 0.62)),
            lean=-27 + 2 * beat(2 * phase, 0.25),
            curl=22,
            head=14,
            jaw=0.4,
            shrug=5,
            twist=12,
            near_foot=foot(phase)._replace(x=foot(phase).x + 40),
            far_foot=foot(phase + 0.5)._replace(x=foot(phase + 0.5).x + 40),
            flame=complex(112, 128 + 4 * beat(2 * phase, 0.75)),
        )

    return pose


GAIT = Clip("push", push(), HAUL_S, loop=True, speed_mps=HAUL_MPS, fps=29)
CLIPS = [
    Clip("haul", hold, HOLD_S, loop=True, fps=12),
    GAIT,
    replace(GAIT, name="pull", motion=pull(), air=(1.1 * HAUL_MPS * UNITS_PER_M,)),
]
FIGURE = SHEETS["prince_brace"][0]
RECIPES = [Recipe("figures/prince_hauling", partial(sheet_with_joins, FIGURE, [], CLIPS))]
