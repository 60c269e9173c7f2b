"""What a hunter does to the prince it has caught. Its beats are those of his death."""

from tools.baker.figures.clip import Clip
from tools.baker.figures.pose import UNITS_PER_M, Arm, Foot, Keys

GRAB_S = 1.3


def grab(rush: Clip, size: float) -> Clip:
    """It takes him by the throat, bows over him as he kneels, and lifts its face, fed."""

    def hands(ahead_m: float, up_m: float) -> dict[str, complex]:
        at = complex(ahead_m, up_m) * UNITS_PER_M / size
        return {"near_hold": at - 6 - 12j, "far_hold": at + 4 + 8j}

    keys = Keys(rush.motion(0))
    keys.at(0.09, near_held=1, far_held=1, near_foot=Foot(52), far_foot=Foot(-62, 0, -34))
    keys.at(0.09, hip=4 + 168j, lean=14, curl=14, neck=0, head=-12, jaw=1, **hands(0.66, 1.46))
    keys.at(0.09, near_arm=Arm(90, 20, 30, 0), far_arm=Arm(100, 20, 30, 0), twist=0)
    keys.at(0.26, hip=30 + 166j, lean=24, curl=16, head=-4, **hands(0.96, 1.42))
    keys.at(0.26, near_arm=Arm(90, 20, -20, 0.6), far_arm=Arm(100, 20, -30, 0.6))
    keys.at(0.5, hip=6 + 168j, lean=16, curl=46, neck=14, head=52, **hands(0.78, 1.08))
    keys.at(0.72, hip=2 + 160j, lean=20, curl=54, head=68, shrug=10, **hands(0.72, 0.98))
    keys.at(0.72, near_held=1, far_held=1, far_foot=Foot(-62, 0, -20))
    keys.at(0.72, near_arm=Arm(50, 30, -20, 0.7), far_arm=Arm(60, 30, -30, 0.7))
    keys.at(0.96, near_held=0, far_held=0, hip=-2 + 176j, lean=0, curl=0, neck=0, head=-10)
    keys.at(0.96, near_arm=Arm(10, 60, -20, 0.2), far_arm=Arm(54, 60, -20, 0.2))
    keys.at(1.14, hip=8 + 178j, lean=-8, curl=-26, neck=-14, head=-74, shrug=3)
    keys.at(1.14, near_arm=Arm(-48, 22, 20, 0), far_arm=Arm(58, 34, 30, 0))
    keys.at(GRAB_S, curl=-22, head=-66, near_arm=Arm(-42, 16, 10, 0), far_arm=Arm(50, 28, 20, 0))
    return Clip("grab", keys, GRAB_S, fps=20, after=rush)
