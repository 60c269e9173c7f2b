"""The points that a replacement takes from the clip it replaces, so that nothing comes loose.

A point is carried over in metres from the pivot, which scales and mirrors it, and from the frame
that is as far through the old cycle as its own frame is through the new one.
"""

from bisect import bisect_right
from itertools import accumulate

from msgspec import structs

from prince.content.sprites.clip import Clip, Frame

# It is the rules' own, and they have a default that no art moves.
NEVER_INHERITED = frozenset({"kept_drop"})


def phases(clip: Clip) -> list[float]:
    """The share of the cycle at which each frame begins."""
    total_ms = clip.total_ms
    starts_ms = accumulate((frame.duration_ms for frame in clip.frames[:-1]), initial=0.0)
    return [start_ms / total_ms for start_ms in starts_ms]


def in_step(clip: Clip, other: Clip) -> list[Frame]:
    """For each frame of a clip, the other's frame at the same phase."""
    starts = phases(other)
    return [other.frames[bisect_right(starts, phase + 1e-9) - 1] for phase in phases(clip)]


def lacking(clip: Clip, original: Clip) -> list[str]:
    """The original's points that the clip marks nowhere."""
    return sorted(original.point_names - clip.point_names - NEVER_INHERITED)


def inherited(clip: Clip, original: Clip) -> Clip:
    """The clip with every point that it lacks."""
    names = lacking(clip, original)
    frames = []
    for frame, old in zip(clip.frames, in_step(clip, original), strict=True):
        marks = {name: pixels[0] for name, pixels in original.points.items()} | old.points
        taken = {
            name: clip.pixel(frame, original.metres(old, marks[name]))
            for name in names
            if name in marks
        }
        frames.append(structs.replace(frame, points=frame.points | taken))
    return structs.replace(clip, frames=tuple(frames))
