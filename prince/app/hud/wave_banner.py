"""The banner shown in the arena as each wave begins and ends."""

from collections.abc import Sequence
from typing import Final

from prince.app.ui import theme
from prince.app.ui.painter import MIDDLE_X, Painter, shown
from prince.render.canvas import Canvas
from prince.sim.arena import waves
from prince.sim.events import Event, Wave, WaveCleared
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.tuning import TICK_S

BANNER_S: Final = 2.6
BANNER_Y: Final = 246
FADE_S: Final = 0.35


class WaveBanner:
    """A ``newcomer`` gets no banner for the first wave, which leaves that time for hints."""

    def __init__(self, *, newcomer: bool) -> None:
        self._newcomer = newcomer
        self._words = "", ""
        self._age_s = BANNER_S

    @property
    def up(self) -> bool:
        """Whether a banner is showing."""
        return self._age_s < BANNER_S

    def observe(self, run: Run, rules: Rules, events: Sequence[Event]) -> None:
        """Take in the tick that has just run."""
        self._age_s += TICK_S
        level = rules.levels[run.world.level]
        words = (level.title, "Stand as long as you can.") if run.tick == 1 else None
        for event in events:
            if isinstance(event, WaveCleared):
                points = rules.tuning_in(run.world).score.wave * event.number
                words = f"Wave {event.number} has fallen", f"+{points:,}"
            elif isinstance(event, Wave) and event.boss:
                words = "The Warden", "He does not flinch."
            elif isinstance(event, Wave) and (event.number > 1 or not self._newcomer):
                gale = level.storm and waves.has_gale(
                    event.number, rules.tuning_in(run.world).arena
                )
                aside = f"{event.size} are coming{', and a gale' if gale else ''}."
                words = f"Wave {event.number}", aside
        if words:  # it takes over the fade of the banner before, so the picture does not blink
            self._words = words
            self._age_s = max(0.0, min(FADE_S, self._age_s, BANNER_S - self._age_s))

    def draw(self, canvas: Canvas, painter: Painter) -> None:
        """Draw the banner, if one is up."""
        if alpha := shown(self._age_s, BANNER_S, fade_s=FADE_S):
            title, aside = self._words
            painter.smudge(canvas, (MIDDLE_X, BANNER_Y + 44), (1000, 300), 0.6 * alpha)
            painter.heading(canvas, title, (MIDDLE_X, BANNER_Y), theme.HEADING, alpha)
            below = MIDDLE_X, BANNER_Y + 96
            painter.centred(canvas, aside, below, theme.ASIDE, theme.PAPER, alpha)
