"""Score popups, which float up from where the points were won.

Points won together for the same reason merge into one popup, and the rest stack without overlap,
so a blast in a crowd can still be read. A bonus is gold and says what earned it.
"""

from dataclasses import dataclass
from typing import Final

from prince.app.ui import theme
from prince.app.ui.painter import Painter, ToScreen, eased
from prince.render.canvas import WIDTH_PX, Canvas
from prince.sim.events import Scored
from prince.tuning import TICK_S

BONUSES: Final = {"called": "called early", "chain": "with one pot"}
PLAIN_S: Final = 1.1
BONUS_S: Final = 1.9
FADE_S: Final = 0.35
TOGETHER_S: Final = 0.3
NEAR_M: Final = 3.0
ABOVE_M: Final = 2.3
RISE_MPS: Final = 0.55
LINE_M: Final = 0.5
MARGIN_PX: Final = 160
EDGE_PX: Final = 30
HIGHEST_Y: Final = 200  # under the HUD
LINE_PX: Final = 50
OUTLINE_PX: Final = ((-2, -1), (2, -1), (-2, 2), (2, 2))  # the fog behind is as bright as gold


@dataclass(slots=True)
class Popup:
    """Some points, and where they are now."""

    points: int
    why: str
    x: float
    y: float
    times: int = 1
    fireside: bool = False
    age_s: float = 0.0

    @property
    def bonus(self) -> str:
        """What earned more than a plain felling, if anything."""
        parts = f"at ×{self.times}" * (self.times > 1), "with the fireside bonus" * self.fireside
        return BONUSES.get(self.why) or " ".join(filter(None, parts))

    @property
    def left_s(self) -> float:
        """How much longer it shows."""
        return (BONUS_S if self.bonus else PLAIN_S) - self.age_s


class Popups:
    """The popups that are showing."""

    def __init__(self) -> None:
        self._showing: list[Popup] = []

    def add(self, scored: Scored, above_m: float = ABOVE_M) -> None:
        """Show some points, starting this far above where they were won."""
        near = [popup for popup in self._showing if abs(popup.x - scored.x) < NEAR_M]
        for popup in near:
            if popup.why == scored.why and popup.age_s < TOGETHER_S:
                popup.points += scored.points
                popup.times = max(popup.times, scored.times)
                popup.fireside |= scored.fireside
                return
        y = scored.y + above_m
        for taken_y in sorted(popup.y for popup in near):
            if abs(taken_y - y) < LINE_M:
                y = taken_y + LINE_M
        self._showing.append(
            Popup(scored.points, scored.why, scored.x, y, scored.times, scored.fireside)
        )

    def tick(self) -> None:
        """Move and age the popups by one tick."""
        for popup in self._showing:
            popup.age_s += TICK_S
            popup.y += RISE_MPS * TICK_S
        self._showing = [popup for popup in self._showing if popup.left_s > 0]

    def draw(self, canvas: Canvas, painter: Painter, to_screen: ToScreen) -> None:
        """Draw the popups. They keep inside the frame, and queue up under the HUD."""
        highest_y: float = HIGHEST_Y
        for popup in sorted(self._showing, key=lambda popup: -popup.y):
            x, y = to_screen(popup.x, popup.y)
            y = max(y, highest_y)
            if y < highest_y + LINE_PX:
                highest_y = y + LINE_PX
            alpha, words = eased(popup.left_s / FADE_S), f"+{popup.points:,} {popup.bonus}".strip()
            width = painter.lettering.width(words, theme.POINTS)
            margin = max(MARGIN_PX, width / 2 + EDGE_PX)
            x = min(max(x, margin), WIDTH_PX - margin)
            if popup.bonus:  # a blast is as gold as the words
                painter.plate(canvas, (x, y - 11), (width, 50), 0.92 * alpha)
            for dx, dy in OUTLINE_PX:
                painter.centred(canvas, words, (x + dx, y + dy), theme.POINTS, theme.INK, alpha**3)
            colour = theme.GOLD if popup.bonus else theme.PAPER
            painter.centred(canvas, words, (x, y), theme.POINTS, colour, alpha)
