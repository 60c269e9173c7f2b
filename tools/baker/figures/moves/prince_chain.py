"""The prince's chained cuts: a rising backhand, and the blow that ends a fight.

The rules carry him up to 1.2 m during the wind-up, so in both his feet are off the ground until
the cut begins. Both keep the first swing's timing.
"""

from dataclasses import replace

import numpy as np

from tools.baker.export import Frame
from tools.baker.figures import prince
from tools.baker.figures.clip import Clip, Moment, canvas
from tools.baker.figures.pose import Foot, Keys, Motion
from tools.baker.figures.prince_clips import CUT_S, GUARD, IDLE, STAND, breathing, grip
from tools.baker.figures.skeleton import solve
from tools.baker.ink import Array, over, smooth, turn

SWING_S, MISS_S, RISE_S = 0.5, 0.8, 0.36
WAKE_S = 0.13  # the last blow's arc hangs in the air this long after the cut
WAKE_REACH = 1.12  # of the blade's length


def _rising_cut() -> Keys:
    """He darts in low with the blade trailing, and uncoils upward through the cut."""
    keys = Keys(GUARD)
    keys.at(0.033, hip=-6 + 150j, lean=24, near_arm=grip(-30, 40), blade=-70, shaft=110)
    keys.at(0.033, near_foot=Foot(54, 26, 0), far_foot=Foot(-76, 4, -50))
    keys.at(0.08, hip=146j, lean=36, curl=14, twist=-10, near_arm=grip(-64, 16), blade=-160)
    keys.at(0.08, near_foot=Foot(96, 26, 16), far_foot=Foot(-138, 26, -84), flame=176 + 190j)
    keys.at(0.08, shaft=136)
    keys.at(0.125, hip=4 + 124j, lean=36, curl=16, near_arm=grip(-44, 10), blade=-146, head=0)
    keys.at(0.125, near_foot=Foot(92, 0, 14), far_foot=Foot(-124, 2, -56), shaft=130)
    keys.at(0.16, hip=12 + 122j, lean=28, near_arm=grip(28, 8), blade=-44, shaft=126)
    keys.at(0.16, near_foot=Foot(92), far_foot=Foot(-112, 0, -40), flame=150 + 160j)
    keys.at(0.2, hip=20 + 136j, lean=14, curl=0, twist=10, near_arm=grip(94, 6), blade=22)
    keys.at(0.2, jaw=0.6, shaft=136)
    keys.at(0.24, hip=24 + 148j, lean=4, curl=-10, head=-12, near_arm=grip(138, 8), blade=74)
    keys.at(0.24, near_foot=Foot(92), far_foot=Foot(-112, 0, -52), flame=128 + 156j, shrug=7)
    return keys


def backhand() -> Motion:
    keys = _rising_cut()
    keys.at(0.3, hip=22 + 150j, lean=2, near_arm=grip(146, 16), blade=92)
    keys.at(0.4, near_arm=grip(50, 72), blade=62, head=0)
    keys.step("far_foot", 0.3, 0.39, GUARD.far_foot.x, 8)
    keys.step("near_foot", 0.39, SWING_S, GUARD.near_foot.x, 10)
    keys.reach(SWING_S, GUARD)
    return keys


def backhand_miss() -> Motion:
    """From the end of the cut: the sword carries on over his head, and rocks him onto his heels."""
    keys = _rising_cut()
    keys.at(0.33, hip=6 + 166j, lean=-12, curl=-16, head=-30, near_arm=grip(192, 20), blade=150)
    keys.at(0.24, cling=0)
    keys.at(0.4, cling=0.32)
    keys.at(0.35, near_foot=Foot(92, 6, 26), far_foot=Foot(-70, 0, -10), flame=130 + 170j)
    keys.at(0.47, hip=-34 + 168j, lean=-24, curl=-12, near_arm=grip(214, 34), blade=204, jaw=1)
    keys.at(0.47, near_foot=Foot(88, 52, 30), far_foot=Foot(-70), flame=96 + 240j)
    keys.at(0.62, hip=-30 + 150j, lean=10, curl=18, head=12, near_arm=grip(84, 70), blade=96)
    keys.at(0.62, near_foot=GUARD.near_foot)
    keys.step("far_foot", 0.64, 0.77, GUARD.far_foot.x, 8)
    keys.reach(MISS_S, GUARD)
    return lambda time_s: keys(CUT_S[1] + time_s)


KNEELING = GUARD.but(hip=4 + 98j, lean=22, curl=16, head=26, twist=-6, flame=160 + 250j).but(
    cling=0.36, near_foot=Foot(88), far_foot=Foot(-164, 0, -66), near_arm=grip(-76, 4), blade=-190
)


def finish() -> Motion:
    """A leap with the sword behind his back, a whole circle of cut, and down on one knee."""
    keys = Keys(GUARD)
    keys.at(0.033, hip=-8 + 178j, near_arm=grip(110, 80), blade=140, lean=2)
    keys.at(0.033, near_foot=Foot(50, 44, -20), far_foot=Foot(-66, 8, -60))
    keys.at(0.1, hip=-8 + 218j, lean=-12, curl=-20, twist=-10, shrug=8, head=-2, jaw=0.6)
    keys.at(0.1, near_foot=Foot(58, 104, -20), far_foot=Foot(-118, 84, -104), flame=140 + 230j)
    keys.at(0.115, near_arm=grip(204, 56), blade=226)
    keys.at(0.155, hip=4 + 186j, lean=8, curl=0, near_arm=grip(162, 14), blade=112)
    keys.at(0.2, hip=14 + 126j, lean=28, curl=14, twist=10, near_arm=grip(78, 4, -8), blade=-12)
    keys.at(0.2, near_foot=Foot(88), far_foot=Foot(-150, 6, -56), jaw=1, flame=150 + 120j)
    keys.at(0.2, shaft=136, shrug=0)
    keys.at(0.235, hip=14 + 98j, lean=36, curl=22, near_arm=grip(8, 4), blade=-84, shaft=46)
    keys.at(0.235, far_foot=KNEELING.far_foot, head=24, cling=0)
    keys.reach(0.29, KNEELING.but(hip=8 + 90j, lean=30, near_arm=grip(-84, 2), blade=-198))
    keys.reach(SWING_S, KNEELING)
    return keys


def finish_rise() -> Motion:
    """If nothing hurries him, he lifts his head and stands."""
    keys = Keys(KNEELING)
    keys.at(0.08, head=6, hip=10 + 106j, near_arm=grip(-60, 12), blade=-174, shaft=130)
    keys.at(0.2, hip=12 + 150j, lean=18, near_arm=grip(-18, 26), blade=-100, shaft=96)
    keys.at(0.08, far_foot=KNEELING.far_foot)
    keys.step("far_foot", 0.08, 0.22, STAND.far_foot.x, 10)
    keys.step("near_foot", 0.22, 0.34, STAND.near_foot.x, 8)
    keys.reach(RISE_S, STAND)
    return keys


def _wake(moment: Moment) -> Array:
    """The whole arc of the last blow, wider than the blade and warm with torchlight."""
    start_s, end_s = CUT_S
    spent = smooth(end_s - 0.03, end_s + WAKE_S, moment.time_s)
    until_s = min(moment.time_s, end_s)
    times = np.linspace(start_s + (until_s - start_s) * 0.7 * spent, until_s, 48)
    past = [solve(moment.clip.motion(time_s), prince.BODY) for time_s in times]
    fists = np.array([bones.arms[0].fist for bones in past])
    blades = turn([bones.pose.blade for bones in past]) * GUARD.shaft * WAKE_REACH
    along = np.linspace(0, 1, len(times))
    swell = np.sin(np.pi * along**3.5) * (1 - 0.8 * spent)
    ink = canvas(prince.BODY)
    for depth, colour, alpha in (
        (0.42, prince.RIM, 0.2),
        (0.22, prince.GOLD, 0.5),
        (0.09, "#ffffff", 1),
    ):
        inner = fists + blades * (1 - depth * swell)
        ink.poly(np.r_[fists + blades, inner[::-1]], colour, alpha=alpha * (1 - 0.6 * spent))
    return ink.image()


def draw(moment: Moment) -> Frame:
    frame = prince.FIGURE.draw(moment)
    if moment.clip is FINISH and CUT_S[0] + 0.03 < moment.time_s < CUT_S[1] + WAKE_S:
        return replace(frame, image=over(_wake(moment), frame.image))
    return frame


_GUARDING = Clip("guard", breathing(GUARD, 1.2, 1.3), 1.2, loop=True, fps=25)
_DART = (-3200, -1300, 300 - 300j, 700 - 700j, 300 - 300j, 0)
_CUT = Clip("cut", _rising_cut(), CUT_S[1], air=_DART[:3], after=_GUARDING)
_PLUNGE = (-2400, -1200, -300j, 500 - 900j, 300 - 700j, -300j)
FINISH = Clip("finish", finish(), SWING_S, air=_PLUNGE, after=_GUARDING)
CLIPS = [
    Clip(
        "backhand", backhand(), SWING_S, air=_DART, after=_GUARDING, into=_GUARDING, smear_s=CUT_S
    ),
    Clip("backhand_miss", backhand_miss(), MISS_S - CUT_S[1], after=_CUT, into=_GUARDING, fps=17),
    FINISH,
    Clip("finish_rise", finish_rise(), RISE_S, after=FINISH, into=IDLE, fps=20),
]
