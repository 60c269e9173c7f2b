"""The prince's sprint, the skid that ends it, and digging his heels in against a gust behind."""

import math

from tools.baker.figures.clip import Clip
from tools.baker.figures.gait import Gait
from tools.baker.figures.joins import Join
from tools.baker.figures.pose import UNITS_PER_M, Foot, Keys, Motion, Pose, beat
from tools.baker.figures.prince_clips import IDLE, RUN_MPS, RUN_S, STAND, grip, run

SPRINT_MPS, SPRINT_S = 5.0, 17 / 30
SPLIT = 46  # how much further each leg is thrown in the air, behind and then ahead
SKID_S, BRACE_S = 0.42, 0.42

SPRINT = Gait(
    stance=0.23,
    ahead=0.32,
    paw=0.9,
    lift={0: 0, 0.23: 0, 0.36: 50, 0.54: 88, 0.74: 58, 0.9: 30, 1: 0},
    pitch={0: 2, 0.04: 0, 0.08: 0, 0.23: -60, 0.44: -130, 0.7: -70, 0.9: 4, 1: 2},
)


def sprint() -> Motion:
    """Low and long, with the torch thrust ahead and the sword trailing. In step with the run."""
    path = SPRINT.path(SPRINT_MPS * UNITS_PER_M * SPRINT_S)

    def foot(phase: float) -> Foot:
        aloft = max(phase % 1 - SPRINT.stance, 0) / (1 - SPRINT.stance)
        reach = -SPLIT * math.sin(math.tau * aloft) * math.sin(math.pi * aloft) ** 0.5
        return path(phase)._replace(x=path(phase).x + reach)

    def pose(time_s: float) -> Pose:
        phase = time_s / SPRINT_S
        return Pose(
            hip=complex(-8, 160 + 8 * beat(2 * phase, 0.7)),
            lean=31 + 2.5 * beat(2 * phase, 0.3),
            curl=9 + 3 * beat(2 * phase, 0.42),
            neck=-8,
            head=4 + 2 * beat(2 * phase, 0.55),
            twist=-10 * beat(phase, 0.9),
            shrug=2 + 2 * beat(2 * phase, 0.95),
            near_foot=foot(phase),
            far_foot=foot(phase + 0.5),
            near_arm=grip(-40 - 32 * beat(phase, 0.9), 58 - 20 * beat(phase, 0.96)),
            blade=-36 - 10 * beat(phase, 0.02),
            flame=complex(186 + 11 * beat(phase, 0.92), 188 + 7 * beat(2 * phase, 0.88)),
        )

    return pose


HEELS_IN = STAND.but(hip=-34 + 136j, lean=-14, curl=16, head=8, shrug=6, flame=112 + 214j).but(
    near_foot=Foot(74, 0, 24), far_foot=Foot(-36, 0, -16), near_arm=grip(-44, 46), blade=-34
)


def skid() -> Motion:
    """He sits back on a braced leg. The cloak overtakes him, and his chest follows it."""
    keys = Keys(HEELS_IN.but(hip=-14 + 156j, lean=16, curl=8, flame=166 + 180j))
    keys.at(0, near_foot=Foot(66, 12, 20), far_foot=Foot(-70, 22, -60))
    keys.reach(0.08, HEELS_IN.but(cling=0.3))
    keys.at(0.17, hip=-22 + 128j, lean=6, curl=22, near_foot=Foot(74), far_foot=STAND.far_foot)
    keys.at(0.26, hip=-14 + 148j, lean=16, head=14, near_arm=grip(10, 26), flame=146 + 150j)
    keys.step("near_foot", 0.27, 0.39, STAND.near_foot.x, 8)
    keys.reach(SKID_S, STAND)
    return keys


def brace(time_s: float) -> Pose:
    buffet = beat(time_s / BRACE_S)
    return HEELS_IN.but(
        hip=HEELS_IN.hip + (1.5 - 1j) * buffet,
        lean=-22 + 1.5 * buffet,
        head=20,
        flame=104 + 190j + 4 * buffet,
        cling=0.3,
    )


_RUNNING = Clip("run", run(), RUN_S, loop=True, speed_mps=RUN_MPS)
_SPRINTING = Clip(
    "sprint", sprint(), SPRINT_S, loop=True, speed_mps=SPRINT_MPS, air=(-900 + 200j,), taut=1.7
)
_STOPPING = (900 - 300j, 1300 - 300j, 500, 0)
CLIPS = [
    _SPRINTING,
    Clip("skid", skid(), SKID_S, air=_STOPPING, after=_SPRINTING, into=IDLE, fps=22),
]
# Each has one exit: the game changes gait only as the cycle comes round.
JOINS = [Join(_RUNNING, _SPRINTING, 0.1, 4), Join(_SPRINTING, _RUNNING, 1 / 12, 3)]
BRACE = Clip("brace", brace, BRACE_S, loop=True, air=(1300 + 260j,), taut=1.2, fps=17)
