"""Lets a mod's clip inherit the attachment points that it lacks from the clip it replaces.

A point is carried over in metres from the pivot, which scales and mirrors it, and from the frame
that is as far through the old cycle as its own frame is through the new one.
"""

from bisect import bisect_right

from msgspec import structs

from prince.content.sprites.clip import Clip, Frame

# The rules read this point, and have their own default for a clip without it.
NEVER_INHERITED = frozenset({"kept_drop"})


def phases(clip: Clip) -> list[float]:
    """The share of the cycle at which each frame begins."""
    return [start_ms / clip.total_ms for start_ms in (0.0, *clip.ends_ms[:-1])]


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
