"""What the artist can change in the chosen clip: its places, scale, speed, timing and cues.

Buttons, keys and drags all call these methods, so they can never differ. Each makes one undo step.
"""

import math
from typing import Final, Literal

from prince.content.sprites.clip import Clip, Pixel
from prince.content.sprites.manifest import FPS_RANGE, FRAME_MS_RANGE, SCALE_RANGE
from prince.content.table import BadValueError, as_number, normalized
from prince.workshop.studio import figure, pacing
from prince.workshop.studio.handles import FARTHEST_PX, DragHandle, handles_of
from prince.workshop.studio.model import StudioModel
from prince.workshop.studio.preview import is_prince
from prince.workshop.studio.values import FASTEST_MPS, Key, Values, scale_of, with_cue

Reach = Literal["frame", "clip", "figure"]

FOOTSTEP: Final = "footstep"
PRINCE_CUES: Final = (FOOTSTEP, "scuff")
HEIGHT_RANGE_M: Final = (0.01, 1000.0)
HOLD_STEP_MS: Final = 10
FINEST_PX: Final = 0.1


class ClipEditor:
    """``reach`` says how far a move goes: a point's own frame, its whole clip, or the figure."""

    def __init__(self, model: StudioModel) -> None:
        self.model = model
        self.snap = True
        self._reach: Reach = "frame"

    @property
    def others(self) -> list[Clip]:
        """The other clips of the chosen clip's figure."""
        return figure.others_of_figure(self.model.edits.clips, self.model.clip)

    @property
    def reach(self) -> Reach:
        """What was chosen, as far as this clip allows."""
        return "clip" if self._reach == "figure" and not self.others else self._reach

    @property
    def snaps(self) -> bool:
        """Whether drags and nudges land on whole pixels."""
        return self.snap and self.model.clip.pixel_art

    @property
    def height_m(self) -> float:
        """How tall the clip's first frame is drawn."""
        return max(1, self.model.paint.height) / self.model.clip.pixels_per_metre

    def set_reach(self, reach: Reach) -> None:
        """Choose how far the next moves go."""
        self._reach = reach

    def next_reach(self) -> None:
        """Go from the frame to the clip, to the figure if there is one, and round again."""
        wider: Reach = "figure" if self.reach == "clip" and self.others else "frame"
        self._reach = "clip" if self.reach == "frame" else wider

    def dragged_to(self, start: Pixel, by_px: Pixel) -> Pixel:
        """Where a drag lands. Smooth art moves by whole pixels from wherever it was."""
        if self.snaps:
            return round(start[0] + by_px[0]), round(start[1] + by_px[1])
        grain_px = FINEST_PX if self.model.clip.pixel_art else 1.0
        across, down = (round(by / grain_px) * grain_px for by in by_px)
        return start[0] + across, start[1] + down

    def move(self, handle: DragHandle, to: Pixel, gesture: object = None) -> None:
        """Put a handle at a pixel of this frame."""
        model, clip = self.model, self.model.clip
        model.step(0)
        step = model.pose.step
        x, y = handle.pixel(clip, step)
        places = handle.moved(clip, step, to, every_frame=self.reach != "frame")
        along = self._reached(with_colours=handle.key.field == "pivot")
        alike = figure.moved_alike(clip, handle, (to[0] - x, to[1] - y), along)
        model.change({handle.key: places, **alike}, gesture)

    def nudge(self, right_px: int, down_px: int) -> None:
        """Move the selected handle, in the directions of the screen."""
        model = self.model
        if handle := model.handle:
            x, y = handle.pixel(model.clip, model.pose.step)
            mirrored = (model.showing.facing < 0) != (model.clip.facing == "left")
            to = self._nudged(x, -right_px if mirrored else right_px), self._nudged(y, down_px)
            self.move(handle, to, ("nudge", handle, model.pose.step, self.reach))

    def type_place(self, handle: DragHandle, axis: int, text: str) -> None:
        """Take a typed x (0) or y (1)."""
        model = self.model
        if handle not in handles_of(model.clip):  # a reload took it away while it was typed
            return
        if (number := self._number(handle.label, text, -FARTHEST_PX, FARTHEST_PX)) is not None:
            x, y = handle.pixel(model.clip, model.pose.step)
            self.move(handle, (x, number) if axis else (number, y))

    def copy_place(self) -> None:
        """Give the figure's other clips the selected point, or else the pivot."""
        model, others = self.model, self.others
        handle = model.handle or handles_of(model.clip)[0]
        if handle.key.field == "pivot":
            others += figure.coloured_art(model.edits.clips, others)
        self._copy(handle.label, figure.copied_place(model.clip, handle, others, self._saved))

    def copy_scale(self) -> None:
        """Give the figure's other clips this scale."""
        edits, others = self.model.edits, self.others
        others += figure.coloured_art(edits.clips, others)
        self._copy("scale", figure.copied_scale(self.model.clip, others, edits.on_disk))

    def set_scale(self, pixels_per_metre: float, gesture: object = None) -> None:
        """Change the scale. Any clips that go along change by the same ratio."""
        model, values = self.model, Values()
        if (ratio := pixels_per_metre / scale_of(model.clip)) == 1:
            return
        for clip in (model.clip, *self._reached(with_colours=True)):
            values |= pacing.rescaled(clip, model.edits.on_disk[clip.name], scale_of(clip) * ratio)
        model.change(values, gesture)

    def set_height(self, height_m: float, gesture: object = None) -> None:
        """Scale the clip so that its first frame is this tall."""
        self.set_scale(round(scale_of(self.model.clip) * self.height_m / height_m, 2), gesture)

    def type_scale(self, text: str) -> None:
        """Take typed pixels to the metre."""
        if number := self._number("scale", text, *SCALE_RANGE):
            self.set_scale(number)

    def type_height(self, text: str) -> None:
        """Take a typed height in metres."""
        if number := self._number("height", text, *HEIGHT_RANGE_M):
            self.set_height(number)

    def set_speed(self, speed_mps: float, gesture: object = None) -> None:
        """Change the ground speed."""
        key = Key(self.model.name, "ground_speed_mps")
        self.model.change({key: round(speed_mps, 3) or None}, gesture)

    def type_speed(self, text: str) -> None:
        """Take a typed ground speed. Nothing, or 0, makes it no gait."""
        number = self._number("ground speed", text.strip() or "0", -FASTEST_MPS, FASTEST_MPS)
        if number is not None:
            self.set_speed(number)

    def type_fps(self, text: str) -> None:
        """Take a typed rate for every frame. Nothing gives them back the sheet's timing."""
        fps = self._number("frame rate", text, *FPS_RANGE) if text.strip() else None
        if fps or not text.strip():
            self._retime(pacing.at_rate(self.model.clip, self._saved, fps))

    def type_length(self, text: str) -> None:
        """Take a typed length of the whole clip, in milliseconds."""
        clip = self.model.clip
        least, most = (len(clip.frames) * ms for ms in FRAME_MS_RANGE)
        if total_ms := self._number("length", text, least, most):
            self._retime(pacing.stretched(clip, self._saved, total_ms))

    def set_frame_ms(self, duration_ms: float | None, gesture: object = None) -> None:
        """Change how long this frame lasts. With None it lasts as the others do."""
        model = self.model
        model.step(0)
        values = pacing.with_frame_ms(model.clip, self._saved, model.pose.step, duration_ms)
        model.change(values, gesture)

    def type_frame_ms(self, text: str) -> None:
        """Take a typed duration for this frame."""
        if not text.strip():
            self.set_frame_ms(None)
        elif duration_ms := self._number("frame's duration", text, *FRAME_MS_RANGE):
            self.set_frame_ms(duration_ms)

    def hold(self, way: int) -> None:
        """Make this frame a little longer (1) or shorter (-1)."""
        pose = self.model.pose
        if (duration_ms := round(pose.frame.duration_ms) + way * HOLD_STEP_MS) > 0:
            self.set_frame_ms(duration_ms, ("hold", pose.step))

    def toggle_footstep(self) -> None:
        """Put a footstep on this frame, or take it off."""
        self.model.step(0)
        pose = self.model.pose
        cues = with_cue(pose.frame.cues, FOOTSTEP, on=FOOTSTEP not in pose.frame.cues)
        self.model.change(pacing.cued(pose.clip, {pose.step: cues}))

    def type_cues(self, text: str) -> None:
        """Take this frame's cues, parted by commas, and name any that would do nothing."""
        model, names = self.model, [name for name in map(normalized, text.split(",")) if name]
        model.change(pacing.cued(model.clip, {model.pose.step: names}))
        sounds = model.reloader.content.sounds
        heard = {sound.rstrip("0123456789").removesuffix("_") for sound in sounds} | sounds.keys()
        for name in names:
            if is_prince(model.clip) and name not in PRINCE_CUES:
                model.say(f"The cue {name} does nothing. His are {' and '.join(PRINCE_CUES)}.")
            elif not is_prince(model.clip) and name != FOOTSTEP and f"cue_{name}" not in heard:
                model.say(f"The cue {name} does nothing until there is a sound cue_{name}")

    def move_cues(self, began: Clip, source: int, step: int, gesture: object) -> None:
        """Move a frame's cues to another frame. ``began`` is the clip before the drag."""
        both = (*began.frames[step].cues, *began.frames[source].cues)
        self.model.go_to(step)
        values = pacing.cued(began, {source: (), step: both})
        moving = {key: on for key, on in values.items() if key.name in began.frames[source].cues}
        self.model.change(moving, gesture)

    @property
    def _saved(self) -> Clip:
        return self.model.edits.on_disk[self.model.name]

    def _reached(self, *, with_colours: bool) -> list[Clip]:
        """The clips that a move takes along."""
        model, others = self.model, self.others if self.reach == "figure" else []
        masks = (model.clip, *others) if with_colours else ()
        return others + figure.coloured_art(model.edits.clips, masks)

    def _retime(self, values: Values) -> None:
        self.model.change(values)
        if self.model.clip.ground_speed_mps:
            self.model.say("The ground speed goes with it. The game plays a gait by distance.")

    def _nudged(self, pixel: float, by_px: int) -> float:
        if self.snaps and by_px:
            return (math.floor(pixel) if by_px > 0 else math.ceil(pixel)) + by_px
        return pixel + by_px

    def _copy(self, what: str, values: Values) -> None:
        model, names = self.model, [other.name for other in self.others]
        if not names:
            model.say("No other clip shows this figure")
            return
        left = sorted(set(names) - {key.clip for key in values})
        model.change(values)
        words = f"Copied the {what} to {len(names) - len(left)} of {len(names)} clips"
        model.say(f"{words}. Posed or drawn otherwise: {', '.join(left)}" if left else words)

    def _number(self, what: str, text: str, least: float, most: float) -> float | None:
        try:
            return as_number(text, least, most)
        except BadValueError as bad:
            self.model.say(f"The {what} {bad.args[0]}; {bad.args[1]}", wrong=True)
            return None
