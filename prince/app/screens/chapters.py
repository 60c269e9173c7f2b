"""The screen that offers each chapter that the prince has got past, to be played alone."""

from collections.abc import Callable
from functools import partial
from typing import Final

from prince.app.autosave import Autosave, Stake
from prince.app.run_config import ROAD, RunConfig
from prince.app.screen_stack import ScreenStack
from prince.app.screens.modal import ModalScreen, rows
from prince.app.screens.new_night import result_words
from prince.app.ui import theme
from prince.app.ui.painter import MIDDLE_X
from prince.render.canvas import Canvas
from prince.store.scores import ALONE

ABOUT: Final = "One chapter, played alone. The saved night is left as it is."
LOCKED: Final = "He has not got past this one yet."
UNSEEN: Final = "·  ·  ·"
ROWS_Y: Final = (360, 780)


class ChaptersScreen(ModalScreen):
    """A row for each level of the night, in order. One that is locked has no name."""

    def __init__(
        self,
        stack: ScreenStack,
        config: RunConfig,
        autosave: Autosave,
        begin: Callable[[RunConfig], None],
    ) -> None:
        super().__init__(stack)
        scores, flags = autosave.scores.value, (*autosave.flags_for(config.rules), ALONE)
        alone = config._replace(onward=False, stake=Stake.SCORES)
        entries: list[tuple[str, Callable[[], None] | None]] = []
        self._notes = []
        for level in config.rules.levels_from(ROAD):
            if level.name in scores.chapters:
                chapter = alone._replace(level=level.name)
                entries.append((level.title or level.name, partial(_begin, begin, chapter)))
                best = scores.best_dawn(level.name, tuple(sorted(flags)))
                self._notes.append(f"To beat:  {result_words(best)}" if best else "")
            else:
                entries.append((UNSEEN, None))
                self._notes.append(LOCKED)
        self._notes.append("")
        step_px = min(68, (ROWS_Y[1] - ROWS_Y[0]) / max(1, len(entries)))
        self.choices = rows((MIDDLE_X, ROWS_Y[0]), [*entries, ("Back", stack.close)], step_px)
        self._style = theme.CHOICE._replace(size_px=min(theme.CHOICE.size_px, int(0.8 * step_px)))

    def paint(self, canvas: Canvas, alpha: float) -> None:
        painter, note = self.painter, self._notes[self.chosen]
        painter.heading(canvas, "Chapters", (MIDDLE_X, 170), theme.HEADING, alpha)
        painter.centred(canvas, ABOUT, (MIDDLE_X, 274), theme.ASIDE, theme.FOG, alpha)
        self.paint_rows(canvas, alpha, self._style)
        style = painter.on_one_line(note, theme.LABEL, 1800)
        painter.centred(canvas, note, (MIDDLE_X, 890), style, theme.PAPER, alpha)


def _begin(begin: Callable[[RunConfig], None], chapter: RunConfig) -> None:
    begin(chapter._replace(seed=chapter.fresh_seed()))
