"""Recent frame and step times, their bar graphs, and detection of slow steps."""

from collections import deque
from collections.abc import Sequence
from itertools import islice
from typing import Final

from prince.render.canvas import Box, Canvas
from prince.render.text import RIGHT, Lettering
from prince.view.palette import INK
from prince.workshop.overlay import inks
from prince.workshop.overlay.pen import TAG, Pen, on_frame

KEPT: Final = 120
STRAIN_STEPS: Final = 60
STRAIN_MS: Final = 3.0
EASED_MS: Final = 2.5  # hysteresis, so that steps near the limit do not toggle `strained`
FRAME_MS: Final = 1000 / 60
HEADING_PX: Final = 28


class Meter:
    """``strained`` is true while steps average over ``STRAIN_MS``."""

    def __init__(self) -> None:
        self.frames_ms: deque[float] = deque(maxlen=KEPT)
        self.steps_ms: deque[float] = deque(maxlen=KEPT)
        self.strained = False

    def note_step(self, step_s: float) -> None:
        """Record how long the rules took for one tick."""
        self.steps_ms.append(step_s * 1000)
        if len(self.steps_ms) >= STRAIN_STEPS:
            mean_ms = sum(islice(reversed(self.steps_ms), STRAIN_STEPS)) / STRAIN_STEPS
            self.strained = mean_ms > (EASED_MS if self.strained else STRAIN_MS)


def draw_graph(
    canvas: Canvas,
    words: Lettering,
    box: Box,
    name: str,
    times_ms: Sequence[float],
    limit_ms: float,
) -> None:
    """Bars, newest on the right, with a line halfway up at the limit."""
    left, top, width, height = box
    pen, bottom, tall_px = Pen(canvas, words, on_frame), top + height, height - HEADING_PX
    pen.patch(box, INK, 0.8)
    bar_px = width / KEPT
    for age, time_ms in enumerate(reversed(times_ms), 1):
        high_px = max(2.0, tall_px * min(time_ms / limit_ms / 2, 1.0))
        colour = inks.HARM if time_ms > limit_ms * 1.1 else inks.FLOOR
        pen.patch((left + width - age * bar_px, bottom - high_px, bar_px, high_px), colour)
    pen.patch((left, bottom - tall_px / 2 - 1, width, 2), inks.SWORD)
    mean_ms = sum(times_ms) / max(len(times_ms), 1)
    figures = f"{mean_ms:.2f} ms, worst {max(times_ms, default=0):.1f}"
    words.write(canvas, name, left + 8, top + 22, TAG, colour=inks.IDLE)
    words.write(canvas, figures, left + width - 8, top + 22, TAG, align=RIGHT)
