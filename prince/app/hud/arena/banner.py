"""The banner shown in the arena as each wave begins and ends."""

from collections.abc import Sequence
from typing import Final

from prince.app.run_config import title_of
from prince.app.ui import theme
from prince.app.ui.painter import MIDDLE_X, Painter, shown
from prince.render.canvas import Canvas, Point
from prince.sim.arena import waves
from prince.sim.context import TickContext
from prince.sim.events import Event, RelicsOffered, Scored, Wave, WaveCleared
from prince.tuning import TICK_S

BANNER_S: Final = 2.6
OPEN_AT: Final = (MIDDLE_X, 246)
BUILT_AT: Final = (350, 290)  # clear of a built arena's moon, and of the notice under its plan
MARGIN_PX: Final = 60
FADE_S: Final = 0.35


class WaveBanner:
    """A ``newcomer`` gets no plain banner for the first wave, which leaves that time for hints."""

    def __init__(self, *, newcomer: bool) -> None:
        self._newcomer = newcomer
        self._words = "", ""
        self._age_s = BANNER_S
        self._at: Point = OPEN_AT

    @property
    def up(self) -> bool:
        """Whether a banner is showing."""
        return self._age_s < BANNER_S

    def observe(self, ctx: TickContext, events: Sequence[Event]) -> None:
        """Take in the tick that has just run."""
        self._age_s += TICK_S
        aim = "Keep the oil from running out." if ctx.mode.oil else "Stand as long as you can."
        words = (title_of(ctx.level, ctx.rules), aim) if ctx.run.tick == 1 else None
        for event in events:
            if isinstance(event, Scored) and event.why == "wave" and words:
                words = words[0], f"+{event.points:,}"
            elif isinstance(event, WaveCleared):
                words = f"Wave {event.number} has fallen", ""
            elif isinstance(event, RelicsOffered) and words:
                words = words[0], f"{words[1]}  ·  Relics stand on the plinths."
            elif isinstance(event, Wave):
                words = self._opening(ctx, event) or words
        if words:  # it takes over the fade of the banner before, so the picture does not blink
            self._words, self._at = words, BUILT_AT if ctx.level.is_built else OPEN_AT
            self._age_s = max(0.0, min(FADE_S, self._age_s, BANNER_S - self._age_s))

    def draw(self, canvas: Canvas, painter: Painter) -> None:
        """Draw the banner, if one is up."""
        if alpha := shown(self._age_s, BANNER_S, fade_s=FADE_S):
            title, aside = self._words
            width = painter.lettering.width
            size = max(width(title, theme.HEADING), width(aside, theme.ASIDE)), 170
            x, y = min(MIDDLE_X, max(self._at[0], MARGIN_PX + size[0] / 2)), self._at[1]
            painter.plate(canvas, (x, y + 34), size, 0.72 * alpha)
            painter.heading(canvas, title, (x, y), theme.HEADING, alpha)
            below = x, y + 96
            painter.centred(canvas, aside, below, theme.ASIDE, theme.PAPER, alpha)

    def _opening(self, ctx: TickContext, wave: Wave) -> tuple[str, str] | None:
        plan = ctx.mode.plan(wave.number)
        line = plan.line if plan else ""
        if wave.boss:
            return "The Warden", line or "He does not flinch."
        if wave.number == 1 and self._newcomer and not line:
            return None
        gale = ctx.level.storm and waves.has_gale(wave.number, ctx.tuning.arena)
        doing = "stand waiting" if ctx.mode.waves == "standing" else "are coming"
        plain = f"{wave.size} {doing}{', and a gale' if gale else ''}."
        return f"Wave {wave.number}", line or plain
