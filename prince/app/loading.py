"""A level's sheets being decoded behind a gauge, so that the window never stops answering."""

import gc
from concurrent.futures import Executor, Future, wait
from typing import Final

from prince.app.look import glyphs, theme
from prince.app.look.kit import MIDDLE_X, Kit, eased
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.tuning import TICK_S
from prince.view.art import Art
from prince.view.canvas import Canvas

UNSEEN_S: Final = 0.1  # a wait shorter than this shows nothing
FADE_S: Final = 0.25
GLANCE_S: Final = 0.03  # long enough for sheets that are remembered from the last run
GAUGE_PX: Final = 360


class Loading:
    """Keeps some art in step with a run's level. With no ``decoders``, it waits for each."""

    def __init__(self, art: Art, decoders: Executor | None) -> None:
        self._art, self._decoders = art, decoders
        self._level: str | None = None
        self._title = ""
        self._sheets: list[Future[object]] = []
        self._age_s = 0.0

    @property
    def busy(self) -> bool:
        """Whether the level must not be played or drawn yet."""
        return bool(self._sheets)

    def follow(self, run: Run, rules: Rules) -> None:
        """Begin on the run's level, if it is not the last one."""
        if run.world.level == self._level:
            return
        level = rules.levels[run.world.level]
        self._level, self._title, self._age_s = level.name, level.title, 0.0
        if self._decoders is None:
            self._art.preload(level, rules.houses)
            return
        self._art.keep_only(level, rules.houses)
        clips = self._art.one_per_sheet(level, rules.houses)
        self._sheets = [self._decoders.submit(self._art.sheets.load, clip) for clip in clips]
        wait(self._sheets, GLANCE_S)
        self.tick()

    def tick(self) -> None:
        """See whether it is done."""
        self._age_s += TICK_S
        if self._age_s == 2 * TICK_S:  # by now the screen before this one has gone
            gc.collect()
        if all(sheet.done() for sheet in self._sheets):
            self._sheets = []

    def give_up(self) -> None:
        """Leave the decoders to whoever needs them next."""
        for sheet in self._sheets:
            sheet.cancel()

    def draw(self, canvas: Canvas, kit: Kit) -> None:
        """Fill the frame with the level's name and the gauge."""
        alpha = eased((self._age_s - UNSEEN_S) / FADE_S)
        kit.curtain(canvas, 1.0)
        kit.smudge(canvas, (MIDDLE_X, 540), (1500, 620), 0.1 * alpha, theme.MIST)
        kit.ornament(canvas, glyphs.lit_house, (MIDDLE_X, 450), alpha)
        kit.centred(canvas, self._title, (MIDDLE_X, 546), theme.LESSON, theme.FOG, alpha)
        self.draw_gauge(canvas, kit, (MIDDLE_X, 596))

    def draw_gauge(self, canvas: Canvas, kit: Kit, at: tuple[float, float]) -> None:
        """Draw only the gauge, with its middle on a point."""
        share = sum(sheet.done() for sheet in self._sheets) / max(1, len(self._sheets))
        box = at[0] - GAUGE_PX / 2, at[1] - 2, GAUGE_PX, 4
        kit.gauge(canvas, box, [(share, theme.GOLD)], eased((self._age_s - UNSEEN_S) / FADE_S))
