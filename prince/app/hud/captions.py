"""Draws captions for important sounds on the right, with an arrow toward each sound."""

from collections.abc import Sequence
from typing import Final

from prince.app.ui import icons, theme
from prince.app.ui.painter import Painter, eased
from prince.audio import Caption
from prince.audio.director import CAPTION_S
from prince.render.canvas import WIDTH_PX, Canvas
from prince.view.effects.offscreen_markers import MARKS_PX

MOST: Final = 3
RIGHT_X: Final = WIDTH_PX - MARKS_PX
FOOT_Y: Final = 462  # clear of the road and the lessons
ARENA_FOOT_Y: Final = 346  # clear of those who stand on an upper floor
ARROW_PX: Final = 46
FADE_S: Final = 0.3


def draw_captions(
    canvas: Canvas, painter: Painter, captions: Sequence[Caption], *, arena: bool = False
) -> None:
    """Draw the newest few captions, with the newest lowest."""
    height = painter.lettering.line_px(theme.LABEL)
    foot_y = ARENA_FOOT_Y if arena else FOOT_Y
    for row, caption in enumerate(reversed(captions[-MOST:])):
        alpha, y = eased((CAPTION_S - caption.age) / FADE_S), foot_y - row * (height + 4)
        half = painter.lettering.width(caption.text, theme.LABEL) / 2 + ARROW_PX
        x = RIGHT_X - half
        painter.panel(canvas, (x - half, y - height / 2, 2 * half, height), 0.85 * alpha, theme.INK)
        baseline = y + 0.22 * height
        painter.centred(canvas, caption.text, (x, baseline), theme.LABEL, theme.MOON, alpha)
        if caption.side:
            arrow = icons.right_arrow if caption.side > 0 else icons.left_arrow
            at = x + caption.side * (half - ARROW_PX / 2), y
            painter.ornament(canvas, arrow, at, alpha, theme.GOLD)
