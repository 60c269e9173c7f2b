"""The manifest keys that the studio edits: reading one from a clip, setting it, and merging it.

A value is a number, or a list with an item for each frame or place. ``frame_ms`` has None for a
frame that is not timed on its own, and a cue has a flag for each frame. Lists merge item by item.
"""

from collections.abc import Mapping
from typing import Any, Final, Literal, NamedTuple, TypeVar, cast

from msgspec import structs

from prince.content.sprites.clip import Clip, Pixel
from prince.content.sprites.manifest import FPS_RANGE, FRAME_MS_RANGE, SCALE_RANGE

Field = Literal[
    "pivot",
    "points",
    "frame_points",
    "ground_speed_mps",
    "pixels_per_metre",
    "fps",
    "frame_ms",
    "cues",
]
Places = tuple[Pixel, ...]
Item = Pixel | bool | float | None
Value = tuple[Item, ...] | float | None
Place = TypeVar("Place")

FASTEST_MPS: Final = 100
FARTHEST_PX: Final = 1e9
PER_FRAME: Final = ("pivot", "frame_points", "frame_ms", "cues")
NAMED: Final = ("points", "frame_points", "cues")
RANGES: Final[Mapping[Field, tuple[float, float]]] = {
    "ground_speed_mps": (-FASTEST_MPS, FASTEST_MPS),
    "pixels_per_metre": SCALE_RANGE,
    "fps": FPS_RANGE,
    "frame_ms": FRAME_MS_RANGE,
}
LABELS: Final[Mapping[Field, str]] = {
    "pivot": "pivot",
    "ground_speed_mps": "ground speed",
    "pixels_per_metre": "scale",
    "fps": "frame rate",
    "frame_ms": "timing",
}


class Key(NamedTuple):
    """One thing that a manifest can say of a clip. Only points and cues have a ``name``."""

    clip: str
    field: Field
    name: str = ""

    @property
    def label(self) -> str:
        """What the artist calls it."""
        return f"{self.name} cue" if self.field == "cues" else self.name or LABELS[self.field]


Values = dict[Key, Value]


def scale_of(clip: Clip) -> float:
    """A clip's pixels to the metre as its manifest gives them, before the export's own scale."""
    return round(clip.pixels_per_metre / clip.export_scale, 9)


def value_of(clip: Clip, key: Key) -> Value:
    """What a clip has for a key."""
    match key.field:
        case "ground_speed_mps":
            return clip.ground_speed_mps
        case "pixels_per_metre":
            return scale_of(clip)
        case "fps":
            return clip.timing.fps
        case "frame_ms":
            return tuple(map(clip.timing.frame_ms.get, range(len(clip.frames))))
        case "cues":
            return tuple(key.name in frame.cues for frame in clip.frames)
    return places_of(clip, key) or None


def places_of(clip: Clip, key: Key) -> Places:
    """The places of a pivot or a point. A frame that lacks a point borrows it from another."""
    if key.field == "pivot":
        return tuple(frame.pivot for frame in clip.frames)
    if key.field == "points":
        return clip.points.get(key.name, ())
    marked = [frame.points[key.name] for frame in clip.frames if key.name in frame.points]
    if not marked:
        return ()
    held, track = marked[0], []
    for frame in clip.frames:
        held = frame.points.get(key.name, held)
        track.append(held)
    return tuple(track)


def edited(clip: Clip, key: Key, value: Value) -> Clip:
    """The clip as it will load once its manifest says this."""
    said = cast(Any, value)  # its type goes with the field, as ``is_possible`` checks
    match key.field:
        case "ground_speed_mps":
            return structs.replace(clip, ground_speed_mps=said)
        case "pixels_per_metre":
            return structs.replace(clip, pixels_per_metre=said * clip.export_scale)
        case "fps":
            return clip.timed(structs.replace(clip.timing, fps=said))
        case "frame_ms":
            frame_ms = {step: ms for step, ms in enumerate(said) if ms}
            return clip.timed(structs.replace(clip.timing, frame_ms=frame_ms))
        case _ if value is None:
            frames = (structs.replace(f, points=_less(f.points, key.name)) for f in clip.frames)
            return structs.replace(clip, frames=tuple(frames), points=_less(clip.points, key.name))
        case "points":
            return structs.replace(clip, points=clip.points | {key.name: said})
    changed = []
    for frame, item in zip(clip.frames, said, strict=True):
        if key.field == "cues":
            changed.append(structs.replace(frame, cues=with_cue(frame.cues, key.name, on=item)))
        elif key.field == "pivot":
            changed.append(structs.replace(frame, pivot=item))
        else:
            changed.append(structs.replace(frame, points=frame.points | {key.name: item}))
    return structs.replace(clip, frames=tuple(changed))


def with_cue(cues: tuple[str, ...], name: str, *, on: bool) -> tuple[str, ...]:
    """A frame's cues, with or without this one."""
    if not on:
        return tuple(cue for cue in cues if cue != name)
    return cues if name in cues else (*cues, name)


def fits(clips: Mapping[str, Clip], key: Key, value: Value) -> bool:
    """Whether the key's clip is there, with as many frames as the value was made for."""
    if key.clip not in clips:
        return False
    if key.field in PER_FRAME and isinstance(value, tuple):
        return len(value) == len(clips[key.clip].frames)
    return True


def is_possible(key: Key, value: Value) -> bool:
    """Whether the studio could have given this key this value."""
    field = key.field

    def allowed(item: Item) -> bool:
        if field == "cues":
            return isinstance(item, bool)
        if field not in RANGES:
            return isinstance(item, tuple) and all(abs(side) <= FARTHEST_PX for side in item)
        if item is None:
            return field != "pixels_per_metre"
        return not isinstance(item, tuple | bool) and RANGES[field][0] <= item <= RANGES[field][1]

    if bool(key.name) != (field in NAMED):
        return False
    if field not in (*PER_FRAME, "points"):
        return not isinstance(value, tuple) and allowed(value)
    if isinstance(value, tuple):
        return bool(value) and all(map(allowed, value))
    return value is None and field.endswith("points")


def differing(was: Value, now: Value) -> list[int]:
    """The frames at which two values differ."""
    if not (isinstance(was, tuple) and isinstance(now, tuple)):
        return []
    return [step for step, (one, other) in enumerate(zip(was, now, strict=False)) if one != other]


def merged(was: Value, mine: Value, theirs: Value) -> Value:
    """Three-way merge. Where both sides changed the same number, ``mine`` wins."""
    if mine == was:
        return theirs
    if not (isinstance(was, tuple) and isinstance(mine, tuple) and isinstance(theirs, tuple)):
        return mine
    if not len(was) == len(mine) <= len(theirs):
        return mine
    items = map(cast(Any, merged), was, mine, theirs)  # a place is a list of numbers too
    return (*items, *theirs[len(was) :])


def clash(was: Value, mine: Value, theirs: Value) -> bool:
    """Whether merging two changes would lose some of theirs."""
    if isinstance(was, tuple) and isinstance(theirs, tuple) and isinstance(mine, tuple):
        theirs = theirs[: len(was)] if len(mine) == len(was) else theirs  # any more are kept
    return merged(was, mine, theirs) != merged(was, theirs, mine)


def in_words(keys: list[Key]) -> str:
    """Such as "the pivot of prince_run, the eye of 18 clips"."""
    clips: dict[str, list[str]] = {}
    for key in keys:
        clips.setdefault(key.label, []).append(key.clip)
    return ", ".join(
        f"the {label} of {' and '.join(names) if len(names) < 3 else f'{len(names)} clips'}"
        for label, names in clips.items()
    )


def _less(points: Mapping[str, Place], name: str) -> dict[str, Place]:
    return {other: place for other, place in points.items() if other != name}
