"""Lettering at the player's text size, so that no screen has to know of the setting.

Small type grows the most. Headings are large already, and keep their size and their place.
"""

from typing import Final

from prince.render.canvas import Picture
from prince.render.text import Lettering, Style

FULL_GROWTH_PX: Final = 36
HEADING_PX: Final = 60


class ScaledLettering(Lettering):
    """Measures and draws every style ``enlarged`` by a factor."""

    def __init__(self, enlarged: float = 1.0) -> None:
        super().__init__()
        self.enlarged = enlarged

    def grown(self, style: Style) -> Style:
        """The style at the size that is really drawn."""
        if self.enlarged == 1 or style.size_px >= HEADING_PX:
            return style
        extra_px = (self.enlarged - 1) * min(style.size_px, FULL_GROWTH_PX)
        tracking = style.tracking / self.enlarged**3  # spaced capitals close up, to keep their room
        return style._replace(size_px=style.size_px + extra_px, tracking=tracking)

    def line_px(self, style: Style) -> float:
        return self.grown(style).line_px

    def width(self, text: str, style: Style) -> float:
        return super().width(text, self.grown(style))

    def picture(self, text: str, style: Style, density: float = 1.0) -> Picture:
        return super().picture(text, self.grown(style), density)
