"""Works out the manifest values for a new scale, timing or set of cues.

A gait plays by distance, so its feet hold only while one cycle covers the same pixels of ground.
A new scale or timing therefore brings a new ground speed with it.
"""

import math
from collections.abc import Collection
from typing import Final

from prince.content.sprites.clip import Clip
from prince.workshop.studio.values import RANGES, Field, Key, Values, edited, value_of

SAME_STRIDE: Final = 0.005  # the share by which rounding may have moved it


def px_per_cycle(clip: Clip, speed_mps: float) -> float:
    """The pixels of ground that one cycle covers at this speed."""
    return speed_mps * clip.total_ms / 1000 * clip.pixels_per_metre


def is_even(clip: Clip) -> bool:
    """Whether its frames all last alike. An export rounds 60 a second to 16 and 17 ms."""
    durations_ms = [frame.duration_ms for frame in clip.frames]
    return max(durations_ms) - min(durations_ms) <= 1 and not clip.timing.frame_ms


def rescaled(clip: Clip, saved: Clip, pixels_per_metre: float) -> Values:
    """A new scale. ``saved`` is the clip as its files have it, here and below."""
    scale = _within("pixels_per_metre", pixels_per_metre)
    return _keeping_stride(clip, saved, {Key(clip.name, "pixels_per_metre"): scale})


def at_rate(clip: Clip, saved: Clip, fps: float | None) -> Values:
    """Every frame at one rate, or with None as its sheet times it."""
    held = (None,) * len(clip.frames)
    values: Values = {Key(clip.name, "fps"): fps, Key(clip.name, "frame_ms"): held}
    return _keeping_stride(clip, saved, values)


def stretched(clip: Clip, saved: Clip, total_ms: float) -> Values:
    """A new length, with each frame keeping its share."""
    durations_ms = [frame.duration_ms for frame in clip.frames]
    if is_even(clip):
        return at_rate(clip, saved, _within("fps", 1000 * len(durations_ms) / total_ms))
    held = tuple(_within("frame_ms", ms * total_ms / clip.total_ms) for ms in durations_ms)
    return _keeping_stride(clip, saved, {Key(clip.name, "frame_ms"): held})


def with_frame_ms(clip: Clip, saved: Clip, step: int, duration_ms: float | None) -> Values:
    """One frame's own duration. With None, or what it would last anyway, it has none."""
    usual = duration_ms is None or abs(duration_ms - clip.timing.usual_ms(step)) < 0.5
    own = None if usual or duration_ms is None else _within("frame_ms", duration_ms)
    frame_ms = clip.timing.frame_ms
    held = tuple(own if at == step else frame_ms.get(at) for at in range(len(clip.frames)))
    return _keeping_stride(clip, saved, {Key(clip.name, "frame_ms"): held})


def cued(clip: Clip, cues: dict[int, Collection[str]]) -> Values:
    """These frames with just these cues."""
    names = [name for step, new in cues.items() for name in (*clip.frames[step].cues, *new)]
    return {
        Key(clip.name, "cues", name): tuple(
            name in cues.get(step, frame.cues) for step, frame in enumerate(clip.frames)
        )
        for name in names
    }


def _keeping_stride(clip: Clip, saved: Clip, values: Values) -> Values:
    if not clip.ground_speed_mps or all(value_of(clip, key) == values[key] for key in values):
        return values
    stride_px = px_per_cycle(clip, clip.ground_speed_mps)
    saved_px = px_per_cycle(saved, saved.ground_speed_mps or 0.0)
    if math.isclose(stride_px, saved_px, rel_tol=SAME_STRIDE):
        stride_px = saved_px  # so that going there and back gives the saved speed exactly
    for key, value in values.items():
        clip = edited(clip, key, value)
    speed_mps = _within("ground_speed_mps", stride_px / px_per_cycle(clip, 1.0))
    return values | {Key(clip.name, "ground_speed_mps"): speed_mps or None}


def _within(field: Field, number: float) -> float:
    least, most = RANGES[field]
    return float(round(max(least, min(number, most)), 3))
