"""Picks a clip's frame by time, progress or distance. Stateless: the caller keeps the counter."""

from bisect import bisect_right
from typing import Final

from msgspec import Struct

from prince.content.sprites.clip import Clip, Frame
from prince.render.canvas import Point

DEFAULT_GROUND_SPEED_MPS: Final = 1.4
NUDGE_MS: Final = 1e-6  # a tick that falls on the start of a frame must not round to the one before


class Pose(Struct, frozen=True, gc=False):
    """One frame of one clip. ``cycle`` counts the whole loops before it."""

    clip: Clip
    step: int = 0
    cycle: int = 0

    @property
    def frame(self) -> Frame:
        """The frame that shows."""
        return self.clip.frames[self.step]

    def point(self, name: str) -> Point | None:
        """A named point in metres ahead of and above the pivot, if the art marks it."""
        return self.clip.points_m[self.step].get(name)


def at_time(clip: Clip, time_s: float) -> Pose:
    """The pose this long in. A loop goes round, either way; any other clip holds its ends."""
    if len(clip.frames) == 1:
        return Pose(clip)
    if not clip.loop:
        return once(clip, time_s)
    return _looping(clip, time_s * 1000)


def once(clip: Clip, time_s: float) -> Pose:
    """The pose this long into a single playing, at the clip's own pace."""
    return _within_cycle(clip, time_s * 1000)


def at_share(clip: Clip, share: float) -> Pose:
    """The pose this far through one cycle, which stretches an action to its tuned duration."""
    return _within_cycle(clip, share * clip.total_ms)


def at_distance(clip: Clip, walked_m: float) -> Pose:
    """The pose of a gait after this much ground, so that a planted foot holds."""
    return _looping(clip, 1000 * walked_m / (clip.ground_speed_mps or DEFAULT_GROUND_SPEED_MPS))


def cues_between(before: Pose, after: Pose) -> list[str]:
    """The cues of every frame entered on the way, forward or backward, within one clip."""
    if before.clip is not after.clip or before == after:
        return []
    count = len(after.clip.frames)
    start, end = before.cycle * count + before.step, after.cycle * count + after.step
    if end == start + 1:
        return list(after.clip.frames[after.step].cues)
    way = 1 if end > start else -1
    steps = range(start + way, end + way, way)[-count:]
    return [cue for step in steps for cue in after.clip.frames[step % count].cues]


def _looping(clip: Clip, time_ms: float) -> Pose:
    (cycle, time_ms), ends_ms = divmod(time_ms + NUDGE_MS, clip.total_ms or 1.0), clip.ends_ms
    return Pose(clip, bisect_right(ends_ms, time_ms, 0, len(ends_ms) - 1), int(cycle))


def _within_cycle(clip: Clip, time_ms: float) -> Pose:
    return Pose(clip, bisect_right(clip.ends_ms, time_ms + NUDGE_MS, 0, len(clip.frames) - 1))


def at_half_rate(pose: Pose) -> Pose:
    """The last even frame. Half the frames are half as many pictures to scale and keep."""
    return Pose(pose.clip, pose.step & ~1)
