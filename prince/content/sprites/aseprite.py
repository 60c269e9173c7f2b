"""Aseprite's and LibreSprite's tags and slices, played as the editor plays them.

Tags count frames on the sprite's timeline, and some export options add or drop frames without
renumbering them. The frames' names give such an export away. It is then read by those names, or
refused with the option to turn off; it never plays the wrong frames.
"""

import re
from bisect import bisect_right
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, field, structs

from prince.content.problems import content_error, quoted
from prince.content.sprites.clip import Frame, Pixel
from prince.content.sprites.sheet import MAX_FRAMES, WHOLE_SHEET, Take
from prince.content.table import normalized

PIVOT_SLICE = "pivot"
MAX_SLICES = 64
MAX_STEPS = 10 * MAX_FRAMES
PLAIN_EXPORT = (
    "export all the frames of one sprite, with Ignore Empty, Split Layers and Split Tags off"
)
DEFAULT_NAME = re.compile(r" \d+\.ase(prite)?$")

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Place = Annotated[float, Meta(ge=-1_000_000, le=1_000_000)]


class Tag(Struct):
    """A span of the timeline. For a ping-pong, ``repeat`` counts one-way passes; 0 loops."""

    name: str
    first: Count = field(name="from")
    last: Count = field(name="to")
    direction: Literal["forward", "reverse", "pingpong", "pingpong_reverse"] = "forward"
    repeat: Annotated[int, Meta(ge=0, le=MAX_FRAMES)] = 0


class Bounds(Struct):
    """A rectangle on the canvas, or with no size a place within one."""

    x: Place
    y: Place
    w: Place = 0.0
    h: Place = 0.0


class SliceKey(Struct):
    """Where a slice is from one frame until its next key."""

    frame: Count
    bounds: Bounds
    pivot: Bounds | None = None

    @property
    def point(self) -> Pixel | None:
        """The slice's pivot, or else its middle. None for a slice with no size."""
        box = self.bounds
        if box.w <= 0 or box.h <= 0:
            return None
        if self.pivot:
            return box.x + self.pivot.x, box.y + self.pivot.y
        return box.x + box.w / 2, box.y + box.h / 2


class Slice(Struct):
    """A named place on the sprite."""

    name: str
    keys: list[SliceKey] = []


def takes(
    path: Path, names: list[str], frames: tuple[Frame, ...], tags: list[Tag], slices: list[Slice]
) -> dict[str, Take]:
    """One take for each tag, or one of the whole sheet. Of two tags with a name, the first wins."""
    if len(slices) > MAX_SLICES:
        raise content_error(path, f"has {len(slices)} slices", f"keep at most {MAX_SLICES}")
    marks = _SliceTracks(slices)
    named: dict[str, list[int]] = {}
    for index, name in enumerate(names):
        named.setdefault(split_name(name)[0].rpartition(" #")[2], []).append(index)
    split_tags = bool(tags) and all(" #" in name for name in names)
    if not split_tags:
        _check_numbering(path, names, tagged=bool(tags))
    by_name = split_tags or any(_has_moved(tag, named.get(tag.name, [])) for tag in tags)
    found: dict[str, Take] = {}
    steps = 0
    for tag in tags or [Tag(WHOLE_SHEET, 0, len(frames) - 1)]:
        if tag.name in found:
            continue
        span = _span(path, tag, named.get(tag.name, []), len(frames), by_name=by_name)
        cycle = len(span) * max(tag.repeat, 1)
        steps += cycle
        if cycle > MAX_FRAMES or steps > MAX_STEPS:
            fix = f"keep a tag within {MAX_FRAMES:,} steps, and a sheet within {MAX_STEPS:,}"
            raise content_error(path, "it plays too many frames", fix, f"tag {quoted(tag.name)}")
        marked = [marks.on(frames[index], at) for at, index in enumerate(span, tag.first)]
        found[tag.name] = _played(tag, marked)
    return found


def split_name(name: str) -> tuple[str, int | None]:
    """A frame's name without its extension and number, and that number."""
    stem, dot, extension = name.rpartition(".")
    if not dot or not extension.isalpha():
        stem = name
    words = stem.rstrip("0123456789")
    digits = stem[len(words) :][-9:]
    return (words.rstrip(" _:./-"), int(digits)) if digits else (stem, None)


def _check_numbering(path: Path, names: list[str], *, tagged: bool) -> None:
    """The editor's default names count the timeline, so they show a gap or a second start."""
    if not all(DEFAULT_NAME.search(name) for name in names):
        return
    numbers = [split_name(name)[1] or 0 for name in names]
    if len(set(numbers)) < len(numbers):
        raise content_error(path, "holds several layers or sprites one after another", PLAIN_EXPORT)
    if tagged and (numbers[0] > 1 or numbers != list(range(numbers[0], numbers[0] + len(numbers)))):
        raise content_error(path, "some frames were left out, so its tags are wrong", PLAIN_EXPORT)


def _has_moved(tag: Tag, named: list[int]) -> bool:
    """Whether a tag's frames are all there, but elsewhere. Then no tag's numbers can be trusted."""
    return len(named) == tag.last - tag.first + 1 > 0 and named[0] != tag.first


def _span(path: Path, tag: Tag, named: list[int], total: int, *, by_name: bool) -> list[int]:
    """The frames that a tag means: those named after it, if there are just as many as it spans."""
    place = f"tag {quoted(tag.name)}"
    if len(named) == tag.last - tag.first + 1 > 0:
        return named
    if by_name:
        cause = "it does not match the frames named after it"
        raise content_error(path, cause, PLAIN_EXPORT, place)
    if not tag.first <= tag.last < total:
        cause = f"it spans frames {tag.first} to {tag.last}, but the last frame is {total - 1}"
        raise content_error(path, cause, PLAIN_EXPORT, place)
    return list(range(tag.first, tag.last + 1))


def _played(tag: Tag, frames: list[Frame]) -> Take:
    if tag.direction.endswith("reverse"):
        frames = frames[::-1]
    if not tag.direction.startswith("pingpong") or len(frames) == 1:
        return Take(tuple(frames * max(tag.repeat, 1)), loop=not tag.repeat)
    there_and_back = frames + frames[-2:0:-1]
    if not tag.repeat:
        return Take(tuple(there_and_back), closing=(frames[0],))
    steps = 1 + tag.repeat * (len(frames) - 1)
    return Take(tuple(there_and_back[at % len(there_and_back)] for at in range(steps)), loop=False)


class _SliceTracks:
    """The slices of a sprite, looked up by the frame's place on the timeline."""

    def __init__(self, slices: list[Slice]) -> None:
        self._tracks = []
        for part in slices:
            keys = sorted(part.keys, key=lambda key: key.frame)
            points = [None, *(key.point for key in keys)]
            self._tracks.append((normalized(part.name), [key.frame for key in keys], points))

    def on(self, frame: Frame, at: int) -> Frame:
        """A frame with the pivot and points that its slices give it."""
        found = {
            name: point
            for name, starts, points in self._tracks
            if (point := points[bisect_right(starts, at)])
        }
        return structs.replace(frame, pivot=found.pop(PIVOT_SLICE, frame.pivot), points=found)
