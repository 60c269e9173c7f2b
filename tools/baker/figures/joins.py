"""Joins: the in-betweens that carry a figure from one clip into the opening of the next.

A join's frames stand in for the first moments of the clip it leads into. A cycle can be left
anywhere, so its join has several exits, one after another, evenly spaced round the cycle.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tools.baker.export import Sheet, Tag
from tools.baker.figures.clip import Clip, Figure, Moment, perform, sheet_of
from tools.baker.figures.cloth import ROOT_TO_TIP
from tools.baker.figures.pose import Foot, Pose
from tools.baker.figures.skeleton import Skeleton, solve
from tools.baker.ink import Array, smooth

CYCLE_EXITS = 6
TRAILING = ("head", "jaw", "near_arm", "far_arm", "blade", "flame")
STEP_HEIGHT = 0.16  # of the way that a foot has to go


@dataclass(frozen=True)
class Join:
    before: Clip
    after: Clip
    seconds: float
    frames: int  # of each exit
    exits: int = 1
    sink: float = 0  # how far the hips give on the way, as the legs take the weight
    overlaid: bool = False  # `before` plays on above the waist, over the legs of `after`
    quick: bool = False  # so few frames that each must be an even step between the two clips

    @property
    def name(self) -> str:
        return f"{self.before.name}_into_{self.after.name}"

    @property
    def in_step(self) -> bool:
        """One gait takes over another's stride, so each exit leads to the same place in it."""
        return bool(self.before.speed_mps and self.after.speed_mps)


def sheet_with_joins(figure: Figure, joins: Sequence[Join], clips: Sequence[Clip] = ()) -> Sheet:
    tags = [
        Tag(join.name, map(figure.draw, bridge(figure, join)), join.frames / join.seconds, False)
        for join in joins
    ]
    return Sheet([*tags, *sheet_of(figure, clips).tags], mask=figure.mask, dither=False)


def bridge(figure: Figure, join: Join) -> Iterator[Moment]:
    """Every frame of every exit."""
    before, after = (list(perform(figure, clip)) for clip in (join.before, join.after))
    plain = Clip(join.name, join.after.motion)
    for way_out in range(join.exits):
        for frame in range(join.frames):
            share = (frame + 0.5) / join.frames
            time_s = share * join.seconds
            end = _nearest(after, time_s)
            if join.quick:
                share, end = (
                    (frame + 1) / (join.frames + 1),
                    _at(after, time_s / join.after.seconds),
                )
            if join.overlaid:
                start = _nearest(before, time_s)
                pose = _overlaid(start.bones.pose, end.bones.pose, share)
            elif join.in_step:
                phase = way_out / join.exits + time_s / join.after.seconds
                start, end = _at(before, phase), _at(after, phase)
                pose = _blended(start.bones.pose, end.bones.pose, share, share)
            else:
                start = before[len(before) * way_out // join.exits if join.before.loop else -1]
                pose = _between(start.bones.pose, end.bones.pose, share, join)
            bones = solve(pose, figure.body)
            # Cloth arrives last, and its hem later than its collar.
            settled = share ** (1 + (0 if join.quick else 0.8) * ROOT_TO_TIP)
            cloth = {
                group: rest
                + _blown(figure, start)[group] * (1 - settled)
                + _blown(figure, end)[group] * settled
                for group, rest in _at_rest(figure, bones).items()
            }
            yield Moment(plain, 0, bones, cloth)


def _nearest(moments: Sequence[Moment], time_s: float) -> Moment:
    return min(moments, key=lambda moment: abs(moment.time_s - time_s))


def _at(moments: Sequence[Moment], phase: float) -> Moment:
    return moments[int(phase % 1 * len(moments))]


def _at_rest(figure: Figure, bones: Skeleton) -> dict[str, Array]:
    strands = figure.dress(bones)
    groups = dict.fromkeys(strand.group for strand in strands)
    return {group: np.array([s.rest for s in strands if s.group == group]) for group in groups}


def _blown(figure: Figure, moment: Moment) -> dict[str, Array]:
    """How far air and weight have carried its cloth from rest."""
    bones = solve(_unwound(moment.bones.pose), figure.body)
    return {g: moment.cloth[g] - rest for g, rest in _at_rest(figure, bones).items()}


def _unwound(pose: Pose) -> Pose:
    """The same pose, without the whole turn that a roll leaves in it."""
    return pose.but(spin=math.remainder(pose.spin, 360))


def _mixed(start: Any, end: Any, share: float) -> Any:
    if isinstance(start, tuple):
        return type(start)(*(a + (b - a) * share for a, b in zip(start, end, strict=True)))
    return start + (end - start) * share


def _blended(start: Pose, end: Pose, body: float, trailing: float) -> Pose:
    start = _unwound(start)
    return Pose(
        **{
            channel: _mixed(value, getattr(end, channel), trailing if channel in TRAILING else body)
            for channel, value in vars(start).items()
        }
    )


def _between(start: Pose, end: Pose, share: float, join: Join) -> Pose:
    """The hips lead. The legs are one ink, so each foot makes for the nearer footprint."""
    pose = _blended(start, end, float(smooth(-0.4, 1, share)), float(smooth(-0.1, 1.05, share)))
    feet = [start.near_foot, start.far_foot]
    running = bool(join.after.speed_mps)
    opening = join.after.motion(0)
    if (feet[0].x - feet[1].x) * (opening.near_foot.x - opening.far_foot.x) < 0:
        feet.reverse()
    arrived = float(smooth(-0.3, 0.45 if running else 0.85, share))
    near, far = (
        _stepping(was, goal, arrived)
        for was, goal in zip(feet, (end.near_foot, end.far_foot), strict=True)
    )
    give = join.sink * math.sin(math.pi * share**0.7)
    return pose.but(
        hip=pose.hip - 1j * give, curl=pose.curl + 0.5 * give, near_foot=near, far_foot=far
    )


def _stepping(start: Foot, end: Foot, share: float) -> Foot:
    foot: Foot = _mixed(start, end, share)
    clear = STEP_HEIGHT * max(abs(end.x - start.x) - 16, 0) * math.sin(math.pi * share)
    return foot._replace(lift=max(foot.lift, clear))


def _overlaid(gesture: Pose, gait: Pose, share: float) -> Pose:
    spent = float(smooth(0.55, 1.05, share))
    pose = _blended(gesture, gait, spent, spent)
    return pose.but(
        hip=gait.hip,
        lean=pose.lean + 0.4 * gait.lean * (1 - spent),
        shaft=gait.shaft if gesture.shaft or spent > 0.7 else 0,
        near_foot=gait.near_foot,
        far_foot=gait.far_foot,
    )
