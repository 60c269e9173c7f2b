"""The studio's state, and everything that the artist can do to it. Nothing here draws.

Buttons and keys both call these methods, so the two can never differ.
"""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from itertools import accumulate
from pathlib import Path
from typing import Final, NamedTuple

from prince.content.load import Content
from prince.content.problems import ContentError, named
from prince.content.sprites.clip import Clip, Pixel
from prince.content.table import BadValueError, as_number, normalized
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose
from prince.workshop.reload import Reload, Reloader
from prince.workshop.studio import saving
from prince.workshop.studio.edits import FASTEST_MPS, Conflicts, Edit, Edits, Key, Step, Value
from prince.workshop.studio.handles import DragHandle, handles_of
from prince.workshop.studio.preview import Preview, Showing
from prince.workshop.studio.stride import planted_speed_mps

END_HOLD_MS: Final = 600.0  # a clip that plays once rests this long before it is shown again
NEWS_S: Final = 5.0


class News(NamedTuple):
    """The status message. An error (``wrong``) stays until the next message."""

    words: str = ""
    wrong: bool = False
    left_s: float = 0.0


class StudioModel:
    """The selected clip, its playback and edits. ``time_ms`` runs on through a loop's cycles."""

    def __init__(self, content: Content, assets: Path | None, name: str) -> None:
        self.assets = assets
        self.reloader = Reloader(content, assets)
        self.edits = Edits(content.clips)
        self.art = ClipLibrary(self.edits.clips)
        self.preview = Preview(content)
        self.showing = Showing()
        self.name, self.search = name, ""
        self.playing, self.pace, self.time_ms = True, 1.0, 0.0
        self.handle: DragHandle | None = None
        self.every_frame = False
        self.news = News()
        self._measured: dict[str, float | None] = {}
        try:
            saving.home_of_edits(assets)
        except ContentError as error:
            self.say(f"Edits cannot be saved. {error.problems[0].name_first}", wrong=True)

    @property
    def clip(self) -> Clip:
        """The chosen clip, as edited."""
        return self.edits.clips[self.name]

    @property
    def subject(self) -> tuple[str, int, list[DragHandle]]:
        """What the widgets depend on. When it changes, the last frame's are stale."""
        return self.name, len(self.clip.frames), handles_of(self.clip)

    @property
    def starts_ms(self) -> list[float]:
        """When each frame begins, and then when the last one ends."""
        return list(accumulate((frame.duration_ms for frame in self.clip.frames), initial=0.0))

    @property
    def pose(self) -> Pose:
        """The frame that shows."""
        clip, starts_ms = self.clip, self.starts_ms
        cycle, within_ms = divmod(self.time_ms + 1e-6, starts_ms[-1])
        if cycle and not clip.loop:
            return Pose(clip, len(clip.frames) - 1)
        return Pose(clip, bisect_right(starts_ms, within_ms) - 1, int(cycle))

    @property
    def listed(self) -> list[str]:
        """The clips whose names hold every word of the search, the artist's own first.

        A search puts short names before long, so that a run comes before the joins into it.
        """
        words, clips = normalized(self.search).split(), self.edits.clips
        names = [name for name in clips if all(word in name for word in words)]
        return sorted(names, key=lambda one: (not clips[one].layer, len(one) * bool(words), one))

    @property
    def measured_mps(self) -> float | None:
        """The speed at which a gait's feet hold."""
        if self.name not in self._measured:
            gait = self.clip.loop or self.clip.ground_speed_mps
            speed_mps = planted_speed_mps(self.art.sheets, self.clip) if gait else None
            self._measured[self.name] = speed_mps
        return self._measured[self.name]

    def advance(self, elapsed_s: float) -> None:
        """Play on, and take in whatever was saved from outside."""
        self.news = self.news._replace(left_s=self.news.left_s - elapsed_s)
        if self.playing:
            self.time_ms += elapsed_s * 1000 * self.pace
            if not self.clip.loop and self.time_ms > self.clip.total_ms + END_HOLD_MS * self.pace:
                self.time_ms = 0.0
        if reload := self.reloader.poll():
            self._apply_reload(reload)

    def restore(self, edits: Iterable[Edit]) -> None:
        """Apply the edits of a draft, and show one of the changed clips."""
        before = dict(self.edits.clips)
        conflicts = self.edits.restore(edits)
        changed = self._changed_since(before)
        self.art.reload_clips(self.edits.clips, changed)
        if changed and self.name not in changed:
            self.choose(min(changed))
        self._drop_stale_handle()
        self.say("Restored, and not yet saved" if changed else "The clips already have those edits")
        self._report(conflicts)

    def say(self, words: str, *, wrong: bool = False) -> None:
        """Show a status message in the viewport."""
        self.news = News(words, wrong, NEWS_S)

    def choose(self, name: str) -> None:
        """Show a clip from its start."""
        if name != self.name:
            self.name, self.time_ms, self.handle, self.news = name, 0.0, None, News()

    def choose_next(self, way: int) -> None:
        """Go up or down the list."""
        if names := self.listed:
            at = names.index(self.name) + way if self.name in names else 0
            self.choose(names[max(0, min(at, len(names) - 1))])

    def play_or_pause(self) -> None:
        """Pausing settles on the start of the frame that shows."""
        if self.playing:
            self.step(0)
        else:
            self.playing = True

    def step(self, frames: int) -> None:
        """Pause this many frames on. A loop carries on round, and the ground with it."""
        pose, count = self.pose, len(self.clip.frames)
        cycles, step = divmod(pose.step + frames, count)
        self.go_to(step, pose.cycle + cycles if self.clip.loop else 0)

    def go_to(self, step: int, cycle: int = 0) -> None:
        """Pause on a frame."""
        starts_ms = self.starts_ms
        self.playing, self.time_ms = False, cycle * starts_ms[-1] + starts_ms[step]

    def select(self, handle: DragHandle | None) -> None:
        """Select the handle that the arrow keys move."""
        self.handle = handle
        if handle:
            self.showing.marks = True

    def select_next(self) -> None:
        """Go through the handles, and then to none."""
        handles = [None, *handles_of(self.clip)]
        self.select(handles[(handles.index(self.handle) + 1) % len(handles)])

    def move(self, handle: DragHandle, to: Pixel, gesture: object = None) -> None:
        """Put a handle at a pixel of this frame."""
        self.step(0)
        places = handle.moved(self.clip, self.pose.step, to, every_frame=self.every_frame)
        self.change(handle.key, places, gesture)

    def nudge(self, right_px: float, down_px: float) -> None:
        """Move the selected handle, in the directions of the screen."""
        if self.handle:
            step = self.pose.step
            x, y = self.handle.pixel(self.clip, step)
            mirrored = (self.showing.facing < 0) != (self.clip.facing == "left")
            to = x + (-right_px if mirrored else right_px), y + down_px
            self.move(self.handle, to, ("nudge", self.handle, step))

    def type_place(self, handle: DragHandle, axis: int, text: str) -> None:
        """Take a typed x (0) or y (1)."""
        if handle not in handles_of(self.clip):  # a reload took it away while it was typed
            return
        if (number := self._number(handle.label, text, 16_384)) is not None:
            x, y = handle.pixel(self.clip, self.pose.step)
            self.move(handle, (x, number) if axis else (number, y))

    def type_speed(self, text: str) -> None:
        """Take a typed ground speed. Nothing, or 0, makes it no gait."""
        if (number := self._number("ground speed", text.strip() or "0", FASTEST_MPS)) is not None:
            self.set_speed(number)

    def set_speed(self, speed_mps: float, gesture: object = None) -> None:
        """Change the ground speed."""
        self.change(Key(self.name, "ground_speed_mps"), round(speed_mps, 3) or None, gesture)

    def change(self, key: Key, value: Value, gesture: object = None) -> None:
        """Make an edit."""
        self.news = News()
        self.edits.change(key, value, gesture)
        self._show_change(key)

    def undo(self) -> None:
        """Take back the last edit, and show where it was."""
        self._revisit("Undid", self.edits.undo())

    def redo(self) -> None:
        """Make the last undone edit again."""
        self._revisit("Redid", self.edits.redo())

    def save(self) -> bool:
        """Write every unsaved edit, and say whether all is now safe.

        Whatever was saved from outside is reloaded first. If that conflicts with an edit, nothing
        is written until the artist has been told, and saves again.
        """
        if any(self._catch_up()):
            self.say(f"Not saved. {self.news.words}", wrong=True)
            return False
        if not self.edits.unsaved:
            self.say("There is nothing to save")
            return True
        if held := self.edits.changed_clips & self.reloader.held_clips:
            self.say(f"Not saved. Mend the files of {min(held)}, and save again.", wrong=True)
            return False
        try:
            written = saving.save(self.edits.unsaved, self.edits.clips, self.assets)
        except ContentError as error:
            self.say(f"Not saved. {error.problems[0].name_first}", wrong=True)
            return False
        self.edits.saved()
        self._catch_up()
        self.say(f"Saved {', '.join(map(named, written))}")
        return True

    def _catch_up(self) -> Conflicts:
        reload = self.reloader.poll(look_now=True)
        return self._apply_reload(reload) if reload else Conflicts([], [])

    def _apply_reload(self, reload: Reload) -> Conflicts:
        content, before = self.reloader.content, dict(self.edits.clips)
        conflicts = self.edits.reload(content.clips)
        self.art.reload_clips(self.edits.clips, reload.clips | self._changed_since(before))
        self.preview = Preview(content)
        self._measured.clear()
        if self.name not in self.edits.clips:
            self.choose(next(iter(self.edits.clips)))
        self._drop_stale_handle()
        if reload.clips and self.news.left_s <= 0 and not self.news.wrong:
            self.say(f"Reloaded {', '.join(sorted({path.name for path in reload.files}))}")
        self._report(conflicts)
        return conflicts

    def _changed_since(self, before: Mapping[str, Clip]) -> set[str]:
        return {name for name, clip in self.edits.clips.items() if clip != before.get(name)}

    def _report(self, conflicts: Conflicts) -> None:
        clashes, set_aside = (
            ", ".join(f"the {key.label} of {key.clip}" for key in keys)
            for keys in (conflicts.clashes, conflicts.set_aside)
        )
        lines = []
        if clashes:
            lines.append(f"Changed elsewhere too: {clashes}. Save keeps yours, and Undo the other.")
        if set_aside:
            lines.append(f"The frames have changed. Kept aside until they fit again: {set_aside}.")
        if lines:
            self.say(" ".join(lines), wrong=True)

    def _revisit(self, verb: str, step: Step | None) -> None:
        if step is None:
            return
        self.choose(step.key.clip)
        self._show_change(step.key)
        if step.key.field == "frame_points" and (moved := step.moved_frames):
            self.go_to(self.pose.step if self.pose.step in moved else moved[0])
        self.say(f"{verb} the {step.key.label} of {step.key.clip}")

    def _show_change(self, key: Key) -> None:
        if key.field == "pivot":  # a picture holds its pivot
            self.art.reload_clips(self.edits.clips, {key.clip})
        self._drop_stale_handle()

    def _drop_stale_handle(self) -> None:
        if self.handle not in handles_of(self.clip):
            self.handle = None

    def _number(self, what: str, text: str, most: float) -> float | None:
        try:
            return as_number(text, -most, most)
        except BadValueError as bad:
            self.say(f"The {what} {bad.args[0]}; {bad.args[1]}", wrong=True)
            return None
