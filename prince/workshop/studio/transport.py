"""The studio's transport bar: playback buttons, and the fields for timing and cues."""

from collections.abc import Callable
from functools import partial
from typing import Final

from prince.render.canvas import Box, Colour
from prince.render.text import CENTRE, RIGHT
from prince.workshop.studio.editor import FOOTSTEP, ClipEditor
from prince.workshop.studio.frame_strip import FrameStrip
from prince.workshop.studio.inspector import colour_of_number
from prince.workshop.studio.pacing import is_even
from prince.workshop.widgets import Widgets, style
from prince.workshop.widgets.focus import Focus

PACES: Final = {"1×": 1.0, "½×": 0.5, "¼×": 0.25, "0.1×": 0.1}
FRAMES_PX: Final = 62
KEYS: Final = (
    "Space plays  ·  , and . step  ·  [ and ] time a frame, or drag its edge"
    "  ·  P picks a point, and the arrows nudge it"
)


def is_typing_for_a_frame(focus: Focus) -> bool:
    """Whether the keys are in a field that belongs to the frame that shows."""
    return focus.is_on("frame ms") or focus.is_on("cues")


def draw_transport(widgets: Widgets, box: Box, editor: ClipEditor, strip: FrameStrip) -> None:
    """Draw a row for the whole clip, a row for the frame that shows, and the frame strip."""
    widgets.panel(box)
    x, y, width = box[0] + 20, box[1] + 14, box[2] - 40
    _draw_clip_row(widgets, x, y, editor)
    _draw_frame_row(widgets, x, y + 48, width, editor)
    strip.draw(widgets, (x, y + 132, width, FRAMES_PX))
    widgets.label((x, box[1] + box[3] - 42, width, 32), KEYS, style.QUIET, style.SMALL, CENTRE)


def _draw_clip_row(widgets: Widgets, x: float, y: float, editor: ClipEditor) -> None:
    model, clip = editor.model, editor.model.clip
    widgets.button((x, y, 48, 40), "←", partial(model.step, -1))
    words = "Pause" if model.playing else "Play"
    widgets.button((x + 54, y, 100, 40), words, model.play_or_pause, key="play")
    widgets.button((x + 160, y, 48, 40), "→", partial(model.step, 1))
    for at, (words, pace) in enumerate(PACES.items()):
        choose = partial(setattr, model, "pace", pace)
        widgets.button((x + 236 + at * 68, y, 62, 40), words, choose, lit=model.pace == pace)
    count = f"{len(clip.frames)} frame{'s' * (len(clip.frames) > 1)}"
    whole = f"{count}, {'looping' if clip.loop else 'once'}"
    widgets.label((x + 520, y, 274, 40), whole, align=RIGHT)
    colour = colour_of_number(model, "fps", "frame_ms")
    fps = f"{round(1000 * len(clip.frames) / clip.total_ms, 2):g}" if is_even(clip) else "mixed"
    widgets.field("fps", (x + 812, y, 104, 40), fps, commit=editor.type_fps, colour=colour)
    widgets.label((x + 924, y, 50, 40), "fps")
    length = f"{clip.total_ms:.0f}"
    widgets.field("length", (x + 990, y, 104, 40), length, commit=editor.type_length, colour=colour)
    widgets.label((x + 1102, y, 40, 40), "ms")


def _draw_frame_row(widgets: Widgets, x: float, y: float, width: float, editor: ClipEditor) -> None:
    model = editor.model
    step, frame = model.pose.step, model.pose.frame
    saved = model.edits.on_disk[model.name].frames[step]

    def field(key: str, box: Box, text: str, commit: Callable[[str], None], same: bool) -> None:
        colour: Colour = style.BRIGHT if same else style.CHANGED
        widgets.field(key, box, text, commit=commit, hint="none", colour=colour)

    widgets.label((x, y, 140, 40), f"Frame {step}", style.BRIGHT, style.STRONG)
    duration, same = f"{frame.duration_ms:.0f}", frame.duration_ms == saved.duration_ms
    field("frame ms", (x + 160, y, 138, 40), duration, editor.type_frame_ms, same)
    widgets.label((x + 306, y, 40, 40), "ms")
    widgets.label((x + 360, y, 70, 40), "Cues", align=RIGHT)
    cues, same = ", ".join(frame.cues), set(frame.cues) == set(saved.cues)
    field("cues", (x + 440, y, 354, 40), cues, editor.type_cues, same)
    lit = FOOTSTEP in frame.cues
    widgets.button((x + 812, y, 162, 40), "Footstep (C)", editor.toggle_footstep, lit=lit)
    if speed_mps := model.clip.ground_speed_mps:
        words = f"{abs(speed_mps) * model.clip.total_ms / 1000:.2f} m a cycle"
        widgets.label((x + 990, y, width - 990, 40), words, style.QUIET, style.SMALL, RIGHT)
