"""Aseprite's and LibreSprite's tags and slices, played as the editor plays them.

Tags count frames on the sprite's timeline, and some export options add or drop frames without
renumbering them. The frames' names give such an export away. It is then read by those names, or
refused with the option to turn off; it never plays the wrong frames.
"""

import re
from bisect import bisect_right
from collections import Counter
from pathlib import Path
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field, structs

from prince.content.problems import Problem, content_error, quoted
from prince.content.sprites.clip import Frame, Pixel
from prince.content.sprites.formats.frame_names import split_name, without_extension
from prince.content.sprites.sheet import MAX_FRAMES, WHOLE_SHEET, Take, note
from prince.content.table import normalized

PIVOT_SLICE = "pivot"
MAX_SLICES = 64
MAX_STEPS = 10 * MAX_FRAMES
PLAIN_EXPORT = (
    "use the .aseprite file itself, or export all the frames of one sprite, "
    "with Ignore Empty, Split Layers and Split Tags off"
)
MOST_LAYERS_COMPARED = 256
WORD = re.compile(r"[^\W_]+")
DEFAULT_NAME = re.compile(r" \d+\.ase(prite)?$")

Direction = Literal["forward", "reverse", "pingpong", "pingpong_reverse"]
DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Place = Annotated[float, Meta(ge=-1_000_000, le=1_000_000)]


class Tag(Struct):
    """A span of the timeline. For a ping-pong, ``repeat`` counts one-way passes; 0 loops."""

    name: str
    first: Count = field(name="from")
    last: Count = field(name="to")
    direction: Direction = "forward"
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
    tag_names = {tag.name for tag in tags}
    for index, name in enumerate(names):
        named.setdefault(_tag_in(name, tag_names), []).append(index)
    split_tags = bool(tags) and all(" #" in name for name in names)
    if not split_tags:
        _check_numbering(path, names, tagged=bool(tags))
    by_name = split_tags or any(_has_moved(tag, named.get(tag.name, [])) for tag in tags)
    if named.keys() <= tag_names:  # an export of some tags still lists them all
        tags = [
            tag for tag in tags if tag.name in named or not (by_name or tag.last >= len(frames))
        ]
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


def repeated_tag_notes(path: Path, tags: list[Tag]) -> tuple[Problem, ...]:
    """A note if a name is given to several tags."""
    repeated = [name for name, count in Counter(tag.name for tag in tags).items() if count > 1]
    return tuple(
        note(
            path, f"several tags are named {quoted(name)}, and the first is used", "rename the rest"
        )
        for name in repeated[:1]
    )


def check_not_split(
    path: Path, names: list[str], frames: tuple[Frame, ...], tags: list[Tag], layers: list[str]
) -> None:
    """Refuse an export that holds each layer's frames in turn, whatever its frames are called."""
    if _names_several_layers(names, tags, layers) or _repeats_its_timeline(names, frames, tags):
        cause = "holds its layers one after another, as Split Layers writes them"
        raise content_error(path, cause, PLAIN_EXPORT)


def _names_several_layers(names: list[str], tags: list[Tag], layers: list[str]) -> bool:
    """Whether every frame is named after a listed layer, and not all after the same ones."""

    def words(text: str) -> str:
        return f" {' '.join(WORD.findall(text))} "

    tagged = {words(tag.name) for tag in tags}
    wanted = [one for one in map(words, layers[:MOST_LAYERS_COMPARED]) if one not in tagged]
    if len(wanted) < 2 or all(map(DEFAULT_NAME.search, names)):  # see _check_numbering
        return False
    stems = {words(split_name(name)[0]) for name in names}
    found = [{layer for layer in wanted if layer in stem} for stem in stems]
    common = set.intersection(*found)  # a layer may be named like the sprite
    return all(layers - common for layers in found)


def _repeats_its_timeline(names: list[str], frames: tuple[Frame, ...], tags: list[Tag]) -> bool:
    """Whether the frames that the tags cover come again, with their timing, under another name."""
    if not tags or 2 * (covered := max(tag.last for tag in tags) + 1) > len(names):
        return False
    stems, numbers = zip(*map(split_name, names), strict=True)
    tag_names = {tag.name for tag in tags}
    if None in numbers or any(_tag_in(name, tag_names) in tag_names for name in names):
        return False
    steps = list(zip(numbers, (frame.duration_ms for frame in frames), strict=True))
    return any(
        stems[0] != stems[length] and steps == steps[:length] * (len(steps) // length)
        for length in range(covered, len(steps) // 2 + 1)
        if len(steps) % length == 0
    )


def _tag_in(name: str, tag_names: set[str]) -> str:
    """The tag that a frame is named after. A tag of one frame has no number after it."""
    whole = without_extension(name).rpartition(" #")[2]
    numbered = split_name(name)[0].rpartition(" #")[2]
    return whole if whole in tag_names and (" #" in name or numbered not in tag_names) else numbered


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
