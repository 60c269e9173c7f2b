"""Decodes a level's sprite sheets on worker threads and shows a progress bar meanwhile."""

import gc
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from itertools import chain
from typing import Final

from prince.app.memory import hand_back_freed_memory, prefault_heap, sheets_apart
from prince.app.ui import icons, theme
from prince.app.ui.painter import MIDDLE_X, Painter, eased
from prince.content.sprites.clip import Clip
from prince.render.canvas import Canvas
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.tuning import TICK_S
from prince.view.scene import Scene

SHOW_AFTER_S: Final = 0.1  # a wait shorter than this shows nothing
FADE_S: Final = 0.25
CLEANUP_TICKS: Final = 4  # enough to draw a frame, in which the canvas frees unused images
GAUGE_PX: Final = 360


class Loading:
    """Loads the art for a run's current level. With no ``decoders``, loading blocks."""

    def __init__(self, scene: Scene, decoders: Executor | None) -> None:
        self._scene, self._art, self._decoders = scene, scene.art, decoders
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
        """Start loading the run's level, if the level has changed."""
        if run.world.level == self._level:
            return
        level = rules.levels[run.world.level]
        self._level, self._title, self._age_s = level.name, level.title, 0.0
        if self._decoders is None:
            self._art.preload(level, rules.houses, rules.kinds)
            return
        self._art.keep_only(level, rules.houses, rules.kinds)
        clips = self._art.one_per_sheet(level, rules.houses, rules.kinds)
        preparing = chain(self._scene.prepare(level, rules), prefault_heap(level))
        self._sheets, self._steps = [], self._load_steps(clips, self._decoders, preparing)
        self.tick()

    def tick(self) -> None:
        """Advance the loading by one step."""
        self._age_s += TICK_S
        if self._steps and next(self._steps, self) is self:
            self._steps = None

    def give_up(self) -> None:
        """Cancel the sheets that have not started, to free the decoder threads."""
        for sheet in self._sheets:
            sheet.cancel()

    def _load_steps(
        self, clips: list[Clip], decoders: Executor, preparing: Iterator[None]
    ) -> Iterator[None]:
        """One step per tick. The last level's memory is freed before the next level is decoded."""
        if all(map(self._art.sheets.is_at_hand, clips)):
            gc.collect()  # frees earlier runs, which the per-frame collection never reaches
            return
        yield  # for the screen before this one to go
        gc.collect()
        yield from [None] * CLEANUP_TICKS
        hand_back_freed_memory()
        with sheets_apart():
            self._sheets = [decoders.submit(self._art.sheets.load, clip) for clip in clips]
            while not all(sheet.done() for sheet in self._sheets):
                yield
        yield from preparing

    def draw(self, canvas: Canvas, painter: Painter) -> None:
        """Fill the frame with the level's name and the gauge."""
        alpha = eased((self._age_s - SHOW_AFTER_S) / FADE_S)
        painter.curtain(canvas, 1.0)
        painter.smudge(canvas, (MIDDLE_X, 540), (1500, 620), 0.1 * alpha, theme.MIST)
        painter.ornament(canvas, icons.lit_house, (MIDDLE_X, 450), alpha)
        painter.centred(canvas, self._title, (MIDDLE_X, 546), theme.LESSON, theme.FOG, alpha)
        self.draw_gauge(canvas, painter, (MIDDLE_X, 596))

    def draw_gauge(self, canvas: Canvas, painter: Painter, at: tuple[float, float]) -> None:
        """Draw only the gauge, with its middle on a point."""
        share = sum(sheet.done() for sheet in self._sheets) / max(1, len(self._sheets))
        box = at[0] - GAUGE_PX / 2, at[1] - 2, GAUGE_PX, 4
        painter.gauge(
            canvas, box, [(share, theme.GOLD)], eased((self._age_s - SHOW_AFTER_S) / FADE_S)
        )
