"""The lunge: a hunter rears with its arms overhead, then dives at the prince with both hands.

The touch comes at `TOUCH_S`. The rest is the stumble of one that has missed, back into its rush.
"""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from tools.baker.export import Sheet, Tag
from tools.baker.figures import breeds, drained
from tools.baker.figures.clip import Cell, Clip, Figure, perform
from tools.baker.figures.pose import Arm, Foot, Keys, Pose
from tools.baker.recipe import Recipe

TOUCH_S, LUNGE_S = 0.5, 0.7
_LEAP_S = (0.22, 0.54)
_FLIGHT = (0.33, 0.5)  # the part of a rush's cycle in which both feet are off the ground


def lunge(rush: Clip, leap: float) -> Clip:
    """The legs are the rush's. With a `leap`, they hang in its flight, this much higher."""
    keys = Keys(rush.motion(0))
    keys.at(0.07, near_held=0, far_held=0, near_arm=Arm(112, 44, 10, 0), far_arm=Arm(140, 34, 0, 0))
    keys.at(0.14, hip=-18 + 174j, lean=4, curl=0, neck=8, head=-14, jaw=1, shrug=11, twist=-8)
    keys.at(0.15, near_arm=Arm(196, -26, -40, 0.2), far_arm=Arm(150, 12, -44, 0.2))
    keys.at(0.25, hip=-16 + 178j, lean=6, curl=-6, head=-8)
    keys.at(0.26, near_arm=Arm(200, -30, -46, 0.3), far_arm=Arm(156, 6, -48, 0.3))
    keys.at(0.38, hip=-34 + 168j, lean=50, curl=10, neck=-24, head=-12, twist=8)
    keys.at(0.39, near_arm=Arm(92, 6, 12, 0), far_arm=Arm(112, 4, 16, 0))
    keys.at(TOUCH_S, hip=-44 + 156j, lean=60, curl=12, neck=-30, head=-8, near_held=0, far_held=0)
    keys.at(TOUCH_S, near_arm=Arm(84, 4, 6, 0.2), far_arm=Arm(102, 2, 8, 0.2))
    keys.at(0.59, hip=-26 + 146j, lean=56, curl=30, head=14)
    keys.at(0.59, near_arm=Arm(44, 30, -20, 0.7), far_arm=Arm(60, 26, -20, 0.7))
    keys.reach(LUNGE_S, rush.motion(0))

    def pose(time_s: float) -> Pose:
        phase = float(np.interp(time_s, (0, *_LEAP_S, LUNGE_S), (0, *_FLIGHT, 1)))
        running, body = rush.motion(phase * rush.seconds if leap else time_s), keys(time_s)
        aloft = leap * math.sin(math.pi * float(np.interp(time_s, _LEAP_S, (0, 1))))

        def flung(foot: Foot) -> Foot:
            return foot._replace(x=foot.x * (1 + aloft / 90) - aloft, lift=foot.lift + aloft)

        near, far = flung(running.near_foot), flung(running.far_foot)
        return body.but(hip=body.hip + 0.8j * aloft, near_foot=near, far_foot=far)

    return Clip("lunge", pose, LUNGE_S, air=(-400, -200, -600, -400), after=rush, into=rush)


def _tag(name: str, figure: Figure, clips: list[Clip]) -> Tag:
    rush = next(clip for clip in clips if clip.name == "rush")
    moments = perform(figure, lunge(rush, leap=0 if name == "heavy" else 26))
    return Tag(name, map(figure.draw, moments), loop=False)


def _sheet(hunters: dict[str, tuple[Figure, list[Clip]]]) -> Sheet:
    return Sheet([_tag(name, *cast) for name, cast in hunters.items()], mask=True, dither=False)


_VILLAGERS = {
    name.removesuffix("_fight"): cast
    for name, cast in drained.SHEETS.items()
    if name.endswith("_fight")
}
_TALL = Cell((760, 560), 350 + 552j)  # room for the heavy one's arms overhead
_BREEDS = {
    "frail": breeds.SHEETS["frail"],
    "heavy": (replace(breeds.HEAVY, cell=_TALL).figure(), breeds.SHEETS["heavy"][1]),
}
RECIPES = [
    Recipe("figures/drained_lunges", partial(_sheet, _VILLAGERS)),
    Recipe("figures/breed_lunges", partial(_sheet, _BREEDS)),
]
