"""The strip of a clip's frames. Drag along it to scrub, an edge to retime, or a cue to move it."""

from bisect import bisect_right
from functools import partial
from typing import Final, NamedTuple

from prince.content.sprites.clip import Clip
from prince.render import shapes
from prince.render.canvas import Box, Point
from prince.workshop.studio.editor import ClipEditor
from prince.workshop.studio.values import differing, value_of
from prince.workshop.widgets import Widgets, style
from prince.workshop.widgets.focus import HitArea

NUMBER_PX: Final = 34
DURATION_PX: Final = 66
GRIP_PX: Final = 14
LEAST_GRIPPED_PX: Final = 3 * GRIP_PX  # a narrower frame has no room for a grip
DRAG_GRAIN_MS: Final = 5


class _StripDrag(NamedTuple):
    """The clip and the pointer as a drag began."""

    clip: Clip
    x: float


class FrameStrip:
    """Each frame is as wide as it is long. One with an unsaved edit is underlined.

    The strip keeps its scale while an edge is dragged, so that the edge follows the pointer.
    """

    def __init__(self, editor: ClipEditor) -> None:
        self._editor, self._model = editor, editor.model
        self._drag: _StripDrag | None = None
        self._edges: list[float] = []
        self._px_per_ms = 1.0

    def draw(self, widgets: Widgets, box: Box) -> None:
        """Draw the strip, with the cues above it."""
        model, (x, y, width, height) = self._model, box
        self._px_per_ms = width / (self._drag.clip if self._drag else model.clip).total_ms
        self._edges = [x + min(width, ms * self._px_per_ms) for ms in model.starts_ms]
        reach = x - 12, y - 32, width + 24, height + 40
        widgets.add(HitArea("frames", reach, drag=self._scrub, wheel=self._turn))
        self._draw_frames(widgets, box)
        self._draw_numbers(widgets, box)
        self._draw_cues(widgets, box)
        within_ms = model.time_ms - model.pose.cycle * model.starts_ms[-1]
        head = min(self._edges[-1], x + max(0.0, within_ms) * self._px_per_ms)
        widgets.fill((head - 1, y - 4, 2, height + 8), style.BRIGHT)
        self._draw_grips(widgets, box)

    def _draw_frames(self, widgets: Widgets, box: Box) -> None:
        (x, y, _, height), edges, now = box, self._edges, self._model.pose.step
        edited, cell_from = self._edited_frames(), x - 1
        widgets.fill(box, style.WELL)
        for step, left in enumerate(edges[:-1]):
            wide = max(edges[step + 1] - left - 2, 2)
            if left >= cell_from or step == now:
                ground = style.SELECTED if step == now else style.RAISED
                widgets.fill((left + 1, y, wide, height), ground)
                cell_from = left + 4
            if step in edited:
                widgets.fill((left + 1, y + height - 5, wide, 5), style.CHANGED)

    def _draw_numbers(self, widgets: Widgets, box: Box) -> None:
        (x, y, width, _), edges, frames = box, self._edges, self._model.clip.frames
        every = next(n for n in (1, 5, 10, 50, 100, 1000) if width * n / len(frames) >= NUMBER_PX)
        number_from = x - 1
        for step, frame in enumerate(frames):
            left, wide = edges[step], edges[step + 1] - edges[step]
            numbered = step % every == 0 or wide >= DURATION_PX
            if numbered and left >= number_from and left + NUMBER_PX <= x + width:
                widgets.label((left + 5, y + 2, 60, 28), str(step), style.WORDS, style.SMALL)
                number_from = left + NUMBER_PX - 2
            if wide >= DURATION_PX:
                words = f"{frame.duration_ms:.0f} ms"
                widgets.label((left + 5, y + 28, wide - 6, 28), words, style.QUIET, style.SMALL)

    def _draw_cues(self, widgets: Widgets, box: Box) -> None:
        (x, y, width, _), model, held = box, self._model, widgets.focus.held
        words_from, saved = x - 1, model.edits.on_disk[model.name].frames
        for step, frame in enumerate(model.clip.frames):
            left = self._edges[step]
            grip, key = (left - 8, y - 32, 28, 30), ("cue", step)
            if frame.cues:
                same = set(frame.cues) == set(saved[step].cues)
                hot = step == model.pose.step or widgets.focus.is_over(grip)
                tint, size = style.BRIGHT if same else style.CHANGED, 0.85 if hot else 0.55
                widgets.canvas.image(shapes.DIAMOND, left + 6, y - 16, scale=size, tint=tint)
                words, room = ", ".join(frame.cues), x + width - left - 22
                if left >= words_from and room > NUMBER_PX:
                    widgets.label((left + 22, y - 32, room, 30), words, style.WORDS, style.SMALL)
                    words_from = left + 26 + widgets.lettering.width(words, style.SMALL)
            if frame.cues or (held and held.key == key):  # it is still held once it has left
                drag = partial(self._drag_cues, step)
                widgets.add(HitArea(key, grip, drag=drag, drop=self._drop))

    def _draw_grips(self, widgets: Widgets, box: Box) -> None:
        (_, y, _, height), edges, model = box, self._edges, self._model
        shown = -1 if model.playing else model.pose.step
        for step, right in enumerate(edges[1:]):
            if right - edges[step] >= LEAST_GRIPPED_PX:
                grip = right - GRIP_PX / 2, y, GRIP_PX, height
                if step == shown or widgets.focus.is_over(grip):
                    colour = style.BRIGHT if widgets.focus.is_over(grip) else style.QUIET
                    widgets.fill((right - 3, y + 14, 6, height - 28), colour)
                drag = partial(self._drag_edge, step)
                widgets.add(HitArea(("edge", step), grip, drag=drag, drop=self._drop))

    def _step_at(self, x: float) -> int:
        return max(0, min(bisect_right(self._edges, x), len(self._edges) - 1) - 1)

    def _scrub(self, at: Point) -> None:
        self._model.go_to(self._step_at(at[0]))

    def _turn(self, turn: float) -> None:
        self._model.step(-round(turn))

    def _drag_edge(self, step: int, at: Point) -> None:
        drag = self._drag = self._drag or _StripDrag(self._model.clip, at[0])
        self._model.go_to(step)
        was_ms = drag.clip.frames[step].duration_ms
        by_ms = (at[0] - drag.x) / self._px_per_ms
        duration_ms = max(1, round((was_ms + by_ms) / DRAG_GRAIN_MS)) * DRAG_GRAIN_MS
        self._editor.set_frame_ms(duration_ms if abs(at[0] - drag.x) > 3 else was_ms, "edge")

    def _drag_cues(self, source: int, at: Point) -> None:
        drag = self._drag = self._drag or _StripDrag(self._model.clip, at[0])
        step = self._step_at(at[0]) if abs(at[0] - drag.x) > GRIP_PX else source
        self._editor.move_cues(drag.clip, source, step, "cues")

    def _drop(self) -> None:
        self._drag = None
        self._model.edits.end_gesture()

    def _edited_frames(self) -> set[int]:
        model = self._model
        return {
            step
            for key, value in model.edits.unsaved.items()
            if key.clip == model.name and key.field in ("frame_points", "frame_ms", "cues")
            for step in differing(value_of(model.edits.on_disk[key.clip], key), value)
        }
