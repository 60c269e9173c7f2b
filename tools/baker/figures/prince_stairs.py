"""The prince on a flight, facing up it or down it, with each foot on a tread.

The pivot is on the line that is walked, which runs through the middle of every tread. The rig
cannot reach below its ground, so he is posed `HEADROOM` above it and the pivot is raised to match.
"""

import math
from dataclasses import dataclass, replace
from functools import partial

from tools.baker.export import Frame
from tools.baker.figures import prince
from tools.baker.figures.clip import BREEZE, Clip, Moment, pixel_of, sheet_of
from tools.baker.figures.gait import Gait
from tools.baker.figures.pose import UNITS_PER_M, Foot, Motion, Pose, beat
from tools.baker.figures.prince_clips import (
    GUARD,
    RUN_MPS,
    RUN_S,
    STAND,
    WALK_MPS,
    WALK_S,
    breathing,
    run,
    walk,
)
from tools.baker.figures.skeleton import SHIN, THIGH, solve
from tools.baker.recipe import Recipe

RISE, GOING = 37, 43  # of one tread
HEADROOM = 90
GAIT_FRAMES = {"walk": 20, "run": 16}
REST_S, REST_FPS = 1.6, 5  # in still air, where a frame moves him less than a pixel
UP, DOWN = 1, -1
ANKLE_BEHIND = {UP: 20, DOWN: 6}  # the middle of its tread: he climbs on the balls of his feet
CLOAK_AIR = {UP: 0.6, DOWN: 0.6 - 0.25j}  # of the air that would pass him on the flat


@dataclass(frozen=True)
class Climb:
    """A gait, measured in treads."""

    treads: int  # in a cycle of two steps
    lands: float  # this far ahead
    stance: float
    hip: float
    lean: float  # more than on the flat
    lift: dict[float, float]
    pitch: dict[float, float]


CLIMBS = {
    ("walk", UP): Climb(
        treads=4,
        lands=1.4,
        stance=0.52,
        hip=166,
        lean=8,
        lift={0: 0, 0.52: 0, 0.68: 22, 0.86: 20, 1: 0},
        pitch={0: 0, 0.3: 0, 0.52: -22, 0.68: -48, 0.9: -6, 1: 0},
    ),
    ("walk", DOWN): Climb(
        treads=4,
        lands=0.6,
        stance=0.52,
        hip=166,
        lean=-5,
        lift={0: 0, 0.52: 0, 0.64: 10, 0.84: 20, 1: 0},
        pitch={0: -18, 0.1: 0, 0.3: 0, 0.52: -24, 0.66: -44, 1: -18},
    ),
    ("run", UP): Climb(
        treads=8,
        lands=1.5,
        stance=0.3,
        hip=164,
        lean=6,
        lift={0: 0, 0.3: 0, 0.46: 36, 0.62: 44, 0.86: 12, 1: 0},
        pitch={0: 0, 0.12: 0, 0.3: -26, 0.5: -90, 0.72: -50, 0.92: -4, 1: 0},
    ),
    ("run", DOWN): Climb(
        treads=8,
        lands=0.5,
        stance=0.28,
        hip=166,
        lean=-12,
        lift={0: 0, 0.28: 0, 0.44: 8, 0.62: 30, 0.86: 26, 1: 0},
        pitch={0: -16, 0.07: 0, 0.14: 0, 0.28: -24, 0.48: -84, 0.74: -40, 1: -16},
    ),
}
FLAT = {"walk": (walk(), WALK_S, WALK_MPS), "run": (run(), RUN_S, RUN_MPS)}


def _on_tread(foot: Foot, way: int) -> Foot:
    """A foot whose x is in treads ahead, and whose lift is above the line."""
    lift = HEADROOM + way * foot.x * RISE + foot.lift
    return Foot(foot.x * GOING - ANKLE_BEHIND[way], lift, foot.pitch)


def _carried(pose: Pose, hip: complex, way: int) -> Pose:
    """Moves the hips, no higher than both legs allow, and keeps the blade off the steps ahead."""
    hip += 1j * HEADROOM
    for leg in solve(pose.but(hip=hip - 60j), prince.BODY).legs:
        rise = math.sqrt((THIGH + SHIN - 2) ** 2 - (leg.ankle.real - hip.real) ** 2)
        hip = complex(hip.real, min(hip.imag, leg.ankle.imag + rise))
    flame = pose.flame + hip - pose.hip + 22j * (way == UP)
    blade = max(pose.blade, 0.4 * pose.blade + 12) if way == UP else pose.blade
    return pose.but(hip=hip, flame=flame, blade=blade, head=pose.head - 12 * way)


def standing(flat: Pose, way: int) -> Motion:
    """His weight is on the lower foot, and the upper knee is bent."""
    near, far = (_on_tread(Foot(treads), way) for treads in (0.5, -0.5))
    pose = flat.but(near_foot=near, far_foot=far, lean=flat.lean + 3 * way)
    hip = complex(-12 - 6 * way, flat.hip.imag - 19)
    return breathing(_carried(pose, hip, way), REST_S, 1)


def climbing(gait: str, way: int, seconds: float) -> Motion:
    """A cycle starts over the middle of a tread, so the game can play it by the treads passed."""
    climb, (flat, flat_s, _) = CLIMBS[gait, way], FLAT[gait]
    ahead = climb.lands / climb.treads
    foot = Gait(climb.stance, ahead / climb.stance, 0.3, climb.lift, climb.pitch).path(climb.treads)

    def pose(time_s: float) -> Pose:
        phase = time_s / seconds + ahead + 0.5 / GAIT_FRAMES[gait]
        near, far = (_on_tread(foot(phase + lag), way) for lag in (0, 0.5))
        upper = flat(phase * flat_s)
        upper = upper.but(near_foot=near, far_foot=far, lean=upper.lean + climb.lean)
        bob = 5 * beat(2 * phase, 0.8 if way == UP else 0.6)
        return _carried(upper, complex(-8, climb.hip + bob), way)

    return pose


def _clips() -> list[Clip]:
    clips = []
    for way, word in ((UP, "up"), (DOWN, "down")):
        for name, flat in (("idle", STAND), ("guard", GUARD)):
            motion, still = standing(flat, way), (-BREEZE,)
            clips.append(Clip(f"{name}_{word}", motion, REST_S, True, air=still, fps=REST_FPS))
        for gait, (_, _, speed_mps) in FLAT.items():
            speed, frames = speed_mps * UNITS_PER_M, GAIT_FRAMES[gait]
            fps = round(frames * speed / (CLIMBS[gait, way].treads * GOING))
            motion, air = climbing(gait, way, frames / fps), -speed * CLOAK_AIR[way]
            clips.append(Clip(f"{gait}_{word}", motion, frames / fps, True, air=(air,), fps=fps))
    return clips


def _draw(moment: Moment) -> Frame:
    return replace(prince.FIGURE.draw(moment), pivot=pixel_of(1j * HEADROOM, prince.BODY))


FIGURE = replace(prince.FIGURE, draw=_draw)
CLIPS = _clips()
RECIPES = [Recipe("figures/prince_stairs", partial(sheet_of, FIGURE, CLIPS))]
