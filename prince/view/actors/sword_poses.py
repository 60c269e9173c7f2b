"""Chooses the prince's pose in a swing: the first cut, a chained backhand or the last blow."""

from typing import Final

import numpy as np

from prince.sim.world import World
from prince.tuning import SwordTuning
from prince.view.actors.move_clips import move_clip
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose, at_share
from prince.view.easing import mix

LANDED_CUT: Final = 0.7  # of the cut, by which the blade is drawn level
DRAWN: Final = SwordTuning()  # the timing that the clips are drawn to


def swing_pose(
    art: ClipLibrary, world: World, sword: SwordTuning, act_s: float, *, walled: bool, felled: bool
) -> Pose:
    """The pose this long into a swing. One that is ``walled`` has no room to stumble.

    Wind-up, cut and recovery are stretched apart, so the drawn cut is the live one in any tuning.
    """
    swing = world.prince.swing
    landed = bool(swing.struck)
    stopped = landed or walled
    tuned, drawn = _phase_times_s(sword, landed), _phase_times_s(DRAWN, stopped)
    if landed:  # a blow lands on the cut's first tick, and the hit stop holds that picture
        act_s = max(act_s, mix(tuned[1], tuned[2], LANDED_CUT))
    drawn_s = float(np.interp(act_s, tuned, drawn))
    cutting = drawn_s < drawn[2]
    # In an arena one blow fells many, so only the end of a chain is drawn as an ending.
    if swing.final and (swing.link or not world.arena):
        if (cutting or felled) and (clip := move_clip(art, "prince_finish")):
            return at_share(clip, drawn_s / DRAWN.swing_s)
    elif (swing.link % 2 or swing.step_m is not None) and (
        clip := move_clip(art, "prince_backhand")
    ):
        if cutting or stopped:
            return at_share(clip, drawn_s / DRAWN.swing_s)
        if miss := move_clip(art, "prince_backhand_miss"):
            return at_share(miss, (drawn_s - drawn[2]) / (drawn[3] - drawn[2]))
    return at_share(art.clip("prince_swing" if stopped else "prince_miss"), drawn_s / drawn[3])


def _phase_times_s(sword: SwordTuning, landed: bool) -> list[float]:
    cut_ends_s = sword.windup_s + sword.cut_s
    whole_s = sword.swing_s if landed else sword.miss_s
    return [0.0, sword.windup_s, cut_ends_s, max(whole_s, cut_ends_s)]
