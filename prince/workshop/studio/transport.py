"""The studio's transport bar: playback buttons, and a strip of the clip's frames and cues."""

from bisect import bisect_right
from functools import partial
from typing import Final

from prince.render import shapes
from prince.render.canvas import Box, Point
from prince.render.text import CENTRE, RIGHT
from prince.workshop.studio.edits import Step, value_of
from prince.workshop.studio.model import StudioModel
from prince.workshop.widgets import Widgets, style
from prince.workshop.widgets.focus import HitArea

PACES: Final = {"1×": 1.0, "½×": 0.5, "¼×": 0.25, "0.1×": 0.1}
NUMBER_PX: Final = 34
DURATION_PX: Final = 66
FRAMES_PX: Final = 62
KEYS: Final = (
    "Space plays  ·  , and . step  ·  P picks a point, and the arrows nudge it (Shift: 10 px)"
    "  ·  drag to pan, wheel to zoom"
)


def draw_transport(widgets: Widgets, box: Box, model: StudioModel) -> None:
    """Draw the buttons and the frame strip."""
    widgets.panel(box)
    x, y, width = box[0] + 20, box[1] + 14, box[2] - 40
    clip, pose = model.clip, model.pose
    widgets.button((x, y, 48, 40), "←", partial(model.step, -1))
    words = "Pause" if model.playing else "Play"
    widgets.button((x + 54, y, 100, 40), words, model.play_or_pause, key="play")
    widgets.button((x + 160, y, 48, 40), "→", partial(model.step, 1))
    for at, (words, pace) in enumerate(PACES.items()):
        choose = partial(setattr, model, "pace", pace)
        widgets.button((x + 236 + at * 68, y, 62, 40), words, choose, lit=model.pace == pace)
    frame = f"frame {pose.step}  ·  {pose.frame.duration_ms:.0f} ms"
    widgets.label((x + 536, y, 250, 40), frame, style.BRIGHT)
    count = f"{len(clip.frames)} frame{'s' * (len(clip.frames) > 1)}"
    whole = f"{count}  ·  {clip.total_ms:.0f} ms  ·  {'loops' if clip.loop else 'once'}"
    widgets.label((x + 780, y, width - 780, 40), whole, align=RIGHT)
    _draw_frames(widgets, (x, y + 84, width, FRAMES_PX), model)
    widgets.label((x, box[1] + box[3] - 42, width, 32), KEYS, style.QUIET, style.SMALL, CENTRE)


def _draw_frames(widgets: Widgets, box: Box, model: StudioModel) -> None:
    """Each frame is as wide as it is long. One with an unsaved point is underlined."""
    x, y, width, height = box
    clip, now, starts_ms = model.clip, model.pose.step, model.starts_ms
    edges = [x + width * start_ms / starts_ms[-1] for start_ms in starts_ms]
    edited = _edited_frames(model)
    widgets.fill(box, style.WELL)
    number_from = cue_from = cell_from = x - 1
    for step, frame in enumerate(clip.frames):
        left, wide = edges[step], edges[step + 1] - edges[step]
        if left >= cell_from or step == now:
            ground = style.SELECTED if step == now else style.RAISED
            widgets.fill((left + 1, y, max(wide - 2, 2), height), ground)
            cell_from = left + 4
        if step in edited:
            widgets.fill((left + 1, y + height - 5, max(wide - 2, 2), 5), style.CHANGED)
        if frame.cues:
            widgets.canvas.image(shapes.DIAMOND, left + 6, y - 16, scale=0.55, tint=style.BRIGHT)
            words, room = ", ".join(frame.cues), x + width - left - 18
            if left >= cue_from and room > NUMBER_PX:
                widgets.label((left + 18, y - 32, room, 30), words, style.WORDS, style.SMALL)
                cue_from = left + 22 + widgets.lettering.width(words, style.SMALL)
    every = next(n for n in (1, 5, 10, 50, 100, 1000) if width * n / len(clip.frames) >= NUMBER_PX)
    for step in range(0, len(clip.frames), every):
        left, wide = edges[step], edges[step + 1] - edges[step]
        if left >= number_from and left + NUMBER_PX <= x + width:
            widgets.label((left + 5, y + 2, 60, 28), str(step), style.WORDS, style.SMALL)
            number_from = left + NUMBER_PX - 2
        if wide >= DURATION_PX:
            words = f"{clip.frames[step].duration_ms:.0f} ms"
            widgets.label((left + 5, y + 28, wide - 6, 28), words, style.QUIET, style.SMALL)
    within_ms = model.time_ms - model.pose.cycle * starts_ms[-1]
    head = x + width * min(1.0, max(0.0, within_ms / starts_ms[-1]))
    widgets.fill((head - 1, y - 4, 2, height + 8), style.BRIGHT)

    def scrub(at: Point) -> None:
        model.go_to(max(0, min(bisect_right(edges, at[0]), len(edges) - 1) - 1))

    reach = x - 12, y - 32, width + 24, height + 40
    widgets.add(HitArea("frames", reach, drag=scrub, wheel=lambda turn: model.step(-round(turn))))


def _edited_frames(model: StudioModel) -> set[int]:
    on_disk = model.edits.on_disk[model.name]
    return {
        step
        for key, value in model.edits.unsaved.items()
        if key.clip == model.name and key.field == "frame_points"
        for step in Step(key, value_of(on_disk, key), value, None).moved_frames
    }
