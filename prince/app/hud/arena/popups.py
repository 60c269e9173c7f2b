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
OUTLINE_PX: Final = ((-2, -1), (2, -1), (-2, 2), (2, 2))  # the fog behind is as bright as gold


@dataclass(slots=True)
class Popup:
    """Some points, and where they are now."""

    points: int
    why: str
    x: float
    y: float
    times: int = 1
    age_s: float = 0.0

    @property
    def left_s(self) -> float:
        """How much longer it shows."""
        return (BONUS_S if self.why in BONUSES or self.times > 1 else PLAIN_S) - self.age_s


class Popups:
    """The popups that are showing."""

    def __init__(self) -> None:
        self._showing: list[Popup] = []

    def add(self, scored: Scored) -> None:
        """Show some points."""
        near = [popup for popup in self._showing if abs(popup.x - scored.x) < NEAR_M]
        for popup in near:
            if popup.why == scored.why and popup.age_s < TOGETHER_S:
                popup.points += scored.points
                popup.times = max(popup.times, scored.times)
                return
        y = scored.y + ABOVE_M
        for taken_y in sorted(popup.y for popup in near):
            if abs(taken_y - y) < LINE_M:
                y = taken_y + LINE_M
        self._showing.append(Popup(scored.points, scored.why, scored.x, y, scored.times))

    def tick(self) -> None:
        """Move and age the popups by one tick."""
        for popup in self._showing:
            popup.age_s += TICK_S
            popup.y += RISE_MPS * TICK_S
        self._showing = [popup for popup in self._showing if popup.left_s > 0]

    def draw(self, canvas: Canvas, painter: Painter, to_screen: ToScreen) -> None:
        """Draw the popups. One that is off screen is clamped to the edge."""
        for popup in self._showing:
            x, y = to_screen(popup.x, popup.y)
            x = min(max(x, MARGIN_PX), WIDTH_PX - MARGIN_PX)
            alpha, bonus = eased(popup.left_s / FADE_S), BONUSES.get(popup.why, "")
            bonus = bonus or f"at ×{popup.times}" * (popup.times > 1)
            words = f"+{popup.points:,} {bonus}".strip()
            for dx, dy in OUTLINE_PX:
                painter.centred(canvas, words, (x + dx, y + dy), theme.POINTS, theme.INK, alpha**3)
            colour = theme.GOLD if bonus else theme.PAPER
            painter.centred(canvas, words, (x, y), theme.POINTS, colour, alpha)
