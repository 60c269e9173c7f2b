"""The studio's state, and its playback, undo, reloading and saving. Nothing here draws.

Buttons and keys both call these methods, so the two can never differ.
"""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from itertools import accumulate
from pathlib import Path
from typing import Final, NamedTuple

import pygame

from prince.content.load import Content
from prince.content.problems import ContentError, named
from prince.content.sprites.clip import Clip
from prince.content.table import normalized
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose
from prince.workshop.reload import Reload, Reloader
from prince.workshop.studio import saving
from prince.workshop.studio.edits import Conflicts, Edit, Edits, Step
from prince.workshop.studio.handles import DragHandle, handles_of
from prince.workshop.studio.pacing import px_per_cycle
from prince.workshop.studio.preview import Preview, Showing
from prince.workshop.studio.stride import paint_box, planted_speed_mps
from prince.workshop.studio.values import PER_FRAME, Values, differing, in_words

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
        self.news = News()
        self._strides_px: dict[str, float | None] = {}
        self._paints: dict[str, pygame.Rect] = {}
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
    def paint(self) -> pygame.Rect:
        """Where the clip's first frame has paint."""
        if self.name not in self._paints:
            self._paints[self.name] = paint_box(self.art.sheets, self.clip)
        return self._paints[self.name]

    @property
    def measured_mps(self) -> float | None:
        """The speed at which a gait's feet hold."""
        clip = self.clip
        if self.name not in self._strides_px:  # which no scale or timing changes
            gait = clip.loop or clip.ground_speed_mps
            speed_mps = planted_speed_mps(self.art.sheets, clip) if gait else None
            self._strides_px[self.name] = speed_mps and px_per_cycle(clip, speed_mps)
        stride_px = self._strides_px[self.name]
        return stride_px and max(0.01, round(stride_px / px_per_cycle(clip, 1.0), 2))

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
            self.edits.end_gesture()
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

    def change(self, values: Values, gesture: object = None) -> None:
        """Make an edit."""
        pose, self.news = self.pose, News()
        self.edits.change(values, gesture)
        self._show_change(values, pose)

    def undo(self) -> None:
        """Take back the last edit, and show where it was."""
        pose = self.pose
        self._revisit("Undid", self.edits.undo(), pose)

    def redo(self) -> None:
        """Make the last undone edit again."""
        pose = self.pose
        self._revisit("Redid", self.edits.redo(), pose)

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
        self._strides_px, self._paints = {}, {}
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
        clashes, set_aside = (in_words(keys) for keys in (conflicts.clashes, conflicts.set_aside))
        lines = []
        if clashes:
            lines.append(f"Changed elsewhere too: {clashes}. Save keeps yours, and Undo the other.")
        if set_aside:
            lines.append(f"The frames have changed. Kept aside until they fit again: {set_aside}.")
        if lines:
            self.say(" ".join(lines), wrong=True)

    def _revisit(self, verb: str, step: Step | None, pose: Pose) -> None:
        if step is None:
            return
        self._show_change(step.after, pose)
        keys = list(step.after)
        key = next((key for key in keys if key.clip == self.name), keys[0])
        self.choose(key.clip)
        moved = differing(step.before[key], step.after[key])
        if moved and key.field in PER_FRAME and len(moved) < len(self.clip.frames):
            self.go_to(self.pose.step if self.pose.step in moved else moved[0])
        self.say(f"{verb} {in_words(keys)}")

    def _show_change(self, values: Values, pose: Pose) -> None:
        """``pose`` is what showed before, which a new timing must not move on from."""
        redrawn = {key.clip for key in values if key.field in ("pivot", "pixels_per_metre")}
        if redrawn or any(key.clip != self.name for key in values):  # a picture holds both
            self.art.reload_clips(self.edits.clips, redrawn)
        if pose.clip.timing != self.clip.timing:
            self.time_ms = pose.cycle * self.starts_ms[-1] + self.starts_ms[pose.step]
        self._drop_stale_handle()

    def _drop_stale_handle(self) -> None:
        if self.handle not in handles_of(self.clip):
            self.handle = None
