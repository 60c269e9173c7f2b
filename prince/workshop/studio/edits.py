"""The studio's unsaved edits, with undo and a three-way merge against reloaded files.

An edit is one manifest key and its new value, laid over the clips as they are on disk. So a file
can reload underneath without losing an edit, a save touches only the keys that were changed, and a
value that is put back is no edit at all. Undo holds values, and so reaches back past a save.

When a file changes under an edit, the two are merged number by number. An edit whose clip or
frames have gone is set aside, and comes back if they do.
"""

from collections.abc import Iterable, Mapping
from typing import Final, Literal, NamedTuple, TypeVar

from msgspec import Struct, structs

from prince.content.sprites.clip import Clip, Pixel

Field = Literal["pivot", "points", "frame_points", "ground_speed_mps"]
Places = tuple[Pixel, ...]
Value = Places | float | None
Place = TypeVar("Place")

FASTEST_MPS: Final = 100
PER_FRAME: Final = ("pivot", "frame_points")


class Key(NamedTuple):
    """One thing that a manifest can say of a clip. Only points have a ``name``."""

    clip: str
    field: Field
    name: str = ""

    @property
    def label(self) -> str:
        """What the artist calls it."""
        return self.name or ("pivot" if self.field == "pivot" else "ground speed")


class Edit(Struct, frozen=True):
    """A key's value ``now``, and what the files gave it when it was made."""

    key: Key
    was: Value
    now: Value


class Conflicts(NamedTuple):
    """Edits ``set_aside`` as no longer fitting, and ``clashes``, which override other changes."""

    set_aside: list[Key]
    clashes: list[Key]


class Step(NamedTuple):
    """One change, which undoes as a whole. ``gesture`` names the drag that may still extend it."""

    key: Key
    before: Value
    after: Value
    gesture: object

    @property
    def moved_frames(self) -> list[int]:
        """The frames whose places it changed."""
        if not (isinstance(self.before, tuple) and isinstance(self.after, tuple)):
            return []
        pairs = zip(self.before, self.after, strict=False)
        return [step for step, (was, now) in enumerate(pairs) if was != now]


def value_of(clip: Clip, key: Key) -> Value:
    """What a clip has for a key. A frame that lacks a point borrows it from one that has it."""
    match key.field:
        case "ground_speed_mps":
            return clip.ground_speed_mps
        case "pivot":
            return tuple(frame.pivot for frame in clip.frames)
        case "points":
            return clip.points.get(key.name)
    marked = [frame.points[key.name] for frame in clip.frames if key.name in frame.points]
    if not marked:
        return None
    held, track = marked[0], []
    for frame in clip.frames:
        held = frame.points.get(key.name, held)
        track.append(held)
    return tuple(track)


def edited(clip: Clip, key: Key, value: Value) -> Clip:
    """The clip as it will load once its manifest says this."""
    if value is None and key.name:
        frames = (structs.replace(one, points=_less(one.points, key.name)) for one in clip.frames)
        return structs.replace(clip, frames=tuple(frames), points=_less(clip.points, key.name))
    if not isinstance(value, tuple):
        return structs.replace(clip, ground_speed_mps=value)
    if key.field == "points":
        return structs.replace(clip, points=clip.points | {key.name: value})
    frames = (
        structs.replace(frame, pivot=place)
        if key.field == "pivot"
        else structs.replace(frame, points=frame.points | {key.name: place})
        for frame, place in zip(clip.frames, value, strict=True)
    )
    return structs.replace(clip, frames=tuple(frames))


def merged(was: Value, mine: Value, theirs: Value) -> Value:
    """Three-way merge. Where both sides changed the same number, ``mine`` wins."""
    if mine == was:
        return theirs
    if not (isinstance(was, tuple) and isinstance(mine, tuple) and isinstance(theirs, tuple)):
        return mine
    if not len(was) == len(mine) <= len(theirs):
        return mine
    places = (
        (x if x != old_x else their_x, y if y != old_y else their_y)
        for (old_x, old_y), (x, y), (their_x, their_y) in zip(was, mine, theirs, strict=False)
    )
    return (*places, *theirs[len(was) :])


def clash(was: Value, mine: Value, theirs: Value) -> bool:
    """Whether merging two changes would lose some of theirs."""
    if isinstance(was, tuple) and isinstance(theirs, tuple) and isinstance(mine, tuple):
        theirs = theirs[: len(was)] if len(mine) == len(was) else theirs  # any more are kept
    return merged(was, mine, theirs) != merged(was, theirs, mine)


def _less(points: Mapping[str, Place], name: str) -> dict[str, Place]:
    return {other: place for other, place in points.items() if other != name}


class Edits:
    """``clips`` is always the files' clips with the ``unsaved`` edits laid over them."""

    def __init__(self, on_disk: Mapping[str, Clip]) -> None:
        self.on_disk = on_disk
        self.clips = dict(on_disk)
        self.unsaved: dict[Key, Value] = {}
        self.set_aside: list[Edit] = []
        self.done: list[Step] = []
        self.undone: list[Step] = []

    @property
    def changed_clips(self) -> set[str]:
        """The clips that have unsaved edits."""
        return {key.clip for key in self.unsaved}

    @property
    def pending(self) -> list[Edit]:
        """All that the files do not hold: what is unsaved, and then what is set aside."""
        unsaved = (
            Edit(key, value_of(self.on_disk[key.clip], key), value)
            for key, value in self.unsaved.items()
        )
        return [*unsaved, *self.set_aside]

    def value(self, key: Key) -> Value:
        """What a key is now."""
        return value_of(self.clips[key.clip], key)

    def change(self, key: Key, value: Value, gesture: object = None) -> None:
        """Give a key a value. Changes in a row by one gesture undo together."""
        before = self.value(key)
        if value == before:
            return
        last = self.done[-1] if self.done else None
        if last and gesture is not None and (last.key, last.gesture) == (key, gesture):
            before = self.done.pop().before
        if value != before:
            self.done.append(Step(key, before, value, gesture))
        self.undone.clear()
        self._put(key, value)

    def end_gesture(self) -> None:
        """Let nothing more be added to the last change."""
        if self.done:
            self.done[-1] = self.done[-1]._replace(gesture=None)

    def saved(self) -> None:
        """The files now say what the edits did."""
        self.end_gesture()
        self.on_disk, self.unsaved = dict(self.clips), {}

    def undo(self) -> Step | None:
        """Take back the last change, and say which it was."""
        if not self.done:
            return None
        step = self.done.pop()._replace(gesture=None)
        self.undone.append(step)
        self._put(step.key, step.before)
        return step

    def redo(self) -> Step | None:
        """Make the last undone change again."""
        if not self.undone:
            return None
        step = self.undone.pop()
        self.done.append(step)
        self._put(step.key, step.after)
        return step

    def reload(self, on_disk: Mapping[str, Clip]) -> Conflicts:
        """Lay the edits over new files. Undo, too, leaves alone what the files have changed."""
        unsaved = self.pending[: len(self.unsaved)]
        fitting = [edit for edit in unsaved if _fits(on_disk, edit.key, edit.now)]
        unfit = [edit for edit in unsaved if edit not in fitting]
        theirs = {key: value_of(on_disk[key.clip], key) for key in (one.key for one in fitting)}
        values = {one.key: merged(one.was, one.now, theirs[one.key]) for one in fitting}
        clashes = [one.key for one in fitting if clash(one.was, one.now, theirs[one.key])]
        self.done, self.undone = (self._moved(steps, on_disk) for steps in (self.done, self.undone))
        # All at once, so that a crash on the way finds every edit in one place or another.
        self.on_disk, self.unsaved, self.set_aside = on_disk, values, self.set_aside + unfit
        self.clips.clear()
        self.clips.update(on_disk)
        for key, value in list(values.items()):
            self._put(key, value)
        back = self.restore(self.set_aside)
        return Conflicts([edit.key for edit in unfit], clashes + back.clashes)

    def restore(self, edits: Iterable[Edit]) -> Conflicts:
        """Make earlier edits again, on top of whatever has changed since. Each can be undone."""
        conflicts = Conflicts([], [])
        for edit in list(edits):
            key = edit.key
            if _fits(self.on_disk, key, edit.now):
                if clash(edit.was, edit.now, self.value(key)):
                    conflicts.clashes.append(key)
                self.change(key, merged(edit.was, edit.now, self.value(key)))
                self.set_aside = [other for other in self.set_aside if other != edit]
            else:
                conflicts.set_aside.append(key)
                self.set_aside += [] if edit in self.set_aside else [edit]
        return conflicts

    def _moved(self, steps: list[Step], on_disk: Mapping[str, Clip]) -> list[Step]:
        """The steps as they would have been, had they been taken on the new files."""
        moved = []
        for key, before, after, gesture in steps:
            if _fits(on_disk, key, before) and _fits(on_disk, key, after):
                was, theirs = (value_of(clips[key.clip], key) for clips in (self.on_disk, on_disk))
                before, after = merged(was, before, theirs), merged(was, after, theirs)
                moved.append(Step(key, before, after, gesture))
        return moved

    def _put(self, key: Key, value: Value) -> None:
        clip = self.on_disk[key.clip]
        self.unsaved[key] = value
        if value == value_of(clip, key):
            del self.unsaved[key]
        for other, its_value in self.unsaved.items():
            if other.clip == key.clip:
                clip = edited(clip, other, its_value)
        self.clips[key.clip] = clip


def _fits(clips: Mapping[str, Clip], key: Key, value: Value) -> bool:
    if key.clip not in clips:
        return False
    if key.field in PER_FRAME and isinstance(value, tuple):
        return len(value) == len(clips[key.clip].frames)
    return True
