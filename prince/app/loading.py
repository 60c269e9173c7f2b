"""A level's sheets being decoded behind a gauge, so that the window never stops answering."""

import gc
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from typing import Final

from prince.app.memory import hand_back_freed_memory
from prince.app.ui import icons, theme
from prince.app.ui.painter import MIDDLE_X, Painter, eased
from prince.content.sprites.clip import Clip
from prince.render.canvas import Canvas
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.tuning import TICK_S
from prince.view.clips.library import ClipLibrary

UNSEEN_S: Final = 0.1  # a wait shorter than this shows nothing
FADE_S: Final = 0.25
SWEEPING_TICKS: Final = 4  # enough for a frame to be drawn, in which the canvas tidies
GAUGE_PX: Final = 360


class Loading:
    """Keeps some art in step with a run's level. With no ``decoders``, it waits for each."""

    def __init__(self, art: ClipLibrary, decoders: Executor | None) -> None:
        self._art, self._decoders = art, decoders
        self._level: str | None = None
        self._title = ""
        self._steps: Iterator[None] | None = None
        self._sheets: list[Future[object]] = []
        self._age_s = 0.0

    @property
    def busy(self) -> bool:
        """Whether the level must not be played or drawn yet."""
        return self._steps is not None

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
        self._sheets, self._steps = [], self._loaded(clips, self._decoders)
        self.tick()

    def tick(self) -> None:
        """Go on, and see whether it is done."""
        self._age_s += TICK_S
        if self._steps and next(self._steps, self) is self:
            self._steps = None

    def give_up(self) -> None:
        """Leave the decoders to whoever needs them next."""
        for sheet in self._sheets:
            sheet.cancel()

    def _loaded(self, clips: list[Clip], decoders: Executor) -> Iterator[None]:
        """A step each tick. The last level's memory is let go of before the next one's is taken."""
        if all(map(self._art.sheets.is_at_hand, clips)):
            gc.collect()  # of the runs before, which nothing else would look at again
            return
        yield  # for the screen before this one to go
        gc.collect()
        yield from [None] * SWEEPING_TICKS
        hand_back_freed_memory()
        self._sheets = [decoders.submit(self._art.sheets.load, clip) for clip in clips]
        while not all(sheet.done() for sheet in self._sheets):
            yield
        hand_back_freed_memory()

    def draw(self, canvas: Canvas, painter: Painter) -> None:
        """Fill the frame with the level's name and the gauge."""
        alpha = eased((self._age_s - UNSEEN_S) / FADE_S)
        painter.curtain(canvas, 1.0)
        painter.smudge(canvas, (MIDDLE_X, 540), (1500, 620), 0.1 * alpha, theme.MIST)
        painter.ornament(canvas, icons.lit_house, (MIDDLE_X, 450), alpha)
        painter.centred(canvas, self._title, (MIDDLE_X, 546), theme.LESSON, theme.FOG, alpha)
        self.draw_gauge(canvas, painter, (MIDDLE_X, 596))

    def draw_gauge(self, canvas: Canvas, painter: Painter, at: tuple[float, float]) -> None:
        """Draw only the gauge, with its middle on a point."""
        share = sum(sheet.done() for sheet in self._sheets) / max(1, len(self._sheets))
        box = at[0] - GAUGE_PX / 2, at[1] - 2, GAUGE_PX, 4
        painter.gauge(canvas, box, [(share, theme.GOLD)], eased((self._age_s - UNSEEN_S) / FADE_S))
