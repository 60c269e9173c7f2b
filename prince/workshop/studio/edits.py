"""The studio's unsaved edits, with undo and a three-way merge against reloaded files.

An edit is one manifest key and its new value, laid over the clips as they are on disk. So a file
can reload underneath without losing an edit, a save touches only the keys that were changed, and a
value that is put back is no edit at all. Undo holds values, and so reaches back past a save.

When a file changes under an edit, the two are merged number by number. An edit whose clip or
frames have gone is set aside, and comes back if they do.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct

from prince.content.sprites.clip import Clip
from prince.workshop.studio.values import Key, Value, Values, clash, edited, fits, merged, value_of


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
    """Changes that undo as a whole. ``gesture`` names the drag that may still extend them."""

    before: Values
    after: Values
    gesture: object = None


class Edits:
    """``clips`` is always the files' clips with the ``unsaved`` edits laid over them."""

    def __init__(self, on_disk: Mapping[str, Clip]) -> None:
        self.on_disk = on_disk
        self.clips = dict(on_disk)
        self.unsaved: Values = {}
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

    def change(self, values: Values, gesture: object = None) -> None:
        """Give keys their values, as one step. Changes in a row by one gesture undo together."""
        after = {key: value for key, value in values.items() if value != self.value(key)}
        if not after:
            return
        before = {key: self.value(key) for key in after}
        self._put(after)
        if self.done and gesture is not None and self.done[-1].gesture == gesture:
            last = self.done.pop()
            before, after = before | last.before, last.after | after
        if before != after:
            self.done.append(Step(before, after, gesture))
        self.undone.clear()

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
        self._put(step.before)
        return step

    def redo(self) -> Step | None:
        """Make the last undone change again."""
        if not self.undone:
            return None
        step = self.undone.pop()
        self.done.append(step)
        self._put(step.after)
        return step

    def reload(self, on_disk: Mapping[str, Clip]) -> Conflicts:
        """Lay the edits over new files. Undo, too, leaves alone what the files have changed."""
        unsaved = self.pending[: len(self.unsaved)]
        fitting = [edit for edit in unsaved if fits(on_disk, edit.key, edit.now)]
        unfit = [edit for edit in unsaved if edit not in fitting]
        theirs = {key: value_of(on_disk[key.clip], key) for key in (one.key for one in fitting)}
        values = {one.key: merged(one.was, one.now, theirs[one.key]) for one in fitting}
        clashes = [one.key for one in fitting if clash(one.was, one.now, theirs[one.key])]
        self.done, self.undone = (self._moved(steps, on_disk) for steps in (self.done, self.undone))
        # All at once, so that a crash on the way finds every edit in one place or another.
        self.on_disk, self.unsaved, self.set_aside = on_disk, values, self.set_aside + unfit
        self.clips.clear()
        self.clips.update(on_disk)
        self._put(dict(values))
        back = self.restore(self.set_aside)
        return Conflicts([edit.key for edit in unfit], clashes + back.clashes)

    def restore(self, edits: Iterable[Edit]) -> Conflicts:
        """Make earlier edits again, on top of whatever has changed since. They undo as one."""
        conflicts, gesture = Conflicts([], []), object()
        for edit in list(edits):
            key = edit.key
            if fits(self.on_disk, key, edit.now):
                if clash(edit.was, edit.now, self.value(key)):
                    conflicts.clashes.append(key)
                self.change({key: merged(edit.was, edit.now, self.value(key))}, gesture)
                self.set_aside = [other for other in self.set_aside if other != edit]
            else:
                conflicts.set_aside.append(key)
                self.set_aside += [] if edit in self.set_aside else [edit]
        return conflicts

    def _moved(self, steps: list[Step], on_disk: Mapping[str, Clip]) -> list[Step]:
        """The steps as they would have been, had they been taken on the new files."""
        moved = [Step({}, {}, step.gesture) for step in steps]
        for old, new in zip(steps, moved, strict=True):
            for key in old.after:
                if fits(on_disk, key, old.before[key]) and fits(on_disk, key, old.after[key]):
                    was, theirs = (value_of(one[key.clip], key) for one in (self.on_disk, on_disk))
                    new.before[key] = merged(was, old.before[key], theirs)
                    new.after[key] = merged(was, old.after[key], theirs)
        return [step for step in moved if step.after]

    def _put(self, values: Values) -> None:
        self.unsaved = {
            key: value
            for key, value in (self.unsaved | values).items()
            if key not in values or value != value_of(self.on_disk[key.clip], key)
        }
        clips = {key.clip: self.on_disk[key.clip] for key in values}
        for key, value in self.unsaved.items():
            if key.clip in clips:
                clips[key.clip] = edited(clips[key.clip], key, value)
        self.clips.update(clips)
