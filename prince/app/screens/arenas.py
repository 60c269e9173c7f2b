"""The screen before an arena: every map that has waves, and the best scores of the chosen one."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import FRect

from prince.app.autosave import Autosave
from prince.app.run_config import ARENA_LEVEL, RunConfig, any_seed, title_of
from prince.app.screen_stack import ScreenStack
from prince.app.screens.modal import Choice, ModalScreen, rows
from prince.app.screens.pause import seed_cell
from prince.app.ui import icons, theme
from prince.app.ui.painter import MIDDLE_X
from prince.content.levels.level import Level
from prince.content.levels.mode import PLAIN_MODE
from prince.render.canvas import Canvas
from prince.render.text import LEFT, RIGHT, Style
from prince.store.scores import ArenaScore

MAPS_SHOWN: Final = 3
MAP_SIZE: Final = (700, 204)
MAPS_AT: Final = (440, 556)
MOST_ROWS: Final = 8
COLUMNS: Final = ((1030, RIGHT), (1160, RIGHT), (1340, RIGHT), (1380, LEFT))
TABLE_X: Final = 1300
MARKS: Final = Style(28, leading=1.0)
MARKS_X: Final = 1600
MARKS_WIDTH_PX: Final = 300


class ArenasScreen(ModalScreen):
    """One choice for each map, which scroll if there are many, and then the way back."""

    def __init__(
        self,
        stack: ScreenStack,
        config: RunConfig,
        autosave: Autosave,
        begin: Callable[[RunConfig], None],
    ) -> None:
        super().__init__(stack)
        self._config, self._begin, self._scores = config, begin, autosave.scores.value
        self._flags = autosave.flags_for(config.rules)
        maps = (level for level in config.rules.levels.values() if level.waves)
        self._maps = sorted(maps, key=lambda one: (one.name != ARENA_LEVEL, one.name != one.waves))
        self._first = self._listed = 0
        self._lay_out()

    def tick(self) -> None:
        super().tick()
        if self.chosen < len(self._maps):
            self._listed = self.chosen
            self._first = min(max(self._first, self.chosen - MAPS_SHOWN + 1), self.chosen)
            self._lay_out()

    def paint(self, canvas: Canvas, alpha: float) -> None:
        painter = self.painter
        painter.heading(canvas, "The arena", (MIDDLE_X, 130), theme.HEADING, alpha)
        for index in range(self._first, min(self._first + MAPS_SHOWN, len(self._maps))):
            self._paint_map(canvas, index, alpha)
        if len(self._maps) > MAPS_SHOWN:
            words, at = f"{self._listed + 1} of {len(self._maps)}", (MAPS_AT[0], 900)
            painter.centred(canvas, words, at, theme.LABEL, theme.MIST, alpha)
        self._paint_row(canvas, len(self._maps), alpha, theme.CHOICE)
        if self._maps:
            self._paint_scores(canvas, self._maps[self._listed], alpha)

    def _lay_out(self) -> None:
        """A map that has scrolled out of the list has an empty box."""
        self.choices, shown = [], min(len(self._maps), MAPS_SHOWN)
        for index, level in enumerate(self._maps):
            row, box = index - self._first, FRect((0, 0), MAP_SIZE)
            box.center = MAPS_AT[0], MAPS_AT[1] + (row - (shown - 1) / 2) * MAP_SIZE[1]
            words = title_of(level, self._config.rules)
            box = box if 0 <= row < shown else FRect()
            self.choices.append(Choice(words, box, partial(self._enter, level)))
        self.choices += rows((MIDDLE_X, 916), [("Back", self.stack.close)])

    def _enter(self, level: Level) -> None:
        self._begin(self._config._replace(level=level.name, seed=any_seed()))

    def _paint_map(self, canvas: Canvas, index: int, alpha: float) -> None:
        painter, level, (words, box, _) = self.painter, self._maps[index], self.choices[index]
        chosen, x = index == self.chosen, box.centerx
        style = painter.on_one_line(words, theme.CHOICE, box.w - 100)
        if chosen:
            painter.smudge(canvas, box.center, (box.w * 1.3, box.h * 1.5), 0.16 * alpha, theme.MIST)
            reach = painter.lettering.width(words, style) / 2 + 32
            for side in (-reach, reach):
                painter.ornament(canvas, icons.diamond, (x + side, box.y + 36), alpha, theme.GOLD)
        colour = theme.PAPER if chosen else theme.MIST
        painter.centred(canvas, words, (x, box.y + 48), style, colour, alpha)
        line = self._config.rules.modes.get(level.waves, PLAIN_MODE).line
        style, _ = painter.fitted(line, theme.ASIDE._replace(leading=1.15), (box.w, 90))
        colour = theme.FOG if chosen else theme.MIST
        y = painter.paragraph(canvas, line, (x, box.y + 94), box.w, style, colour, alpha)
        if best := self._scores.best_score(level.name, 1, self._flags):
            words = ", ".join([f"BEST {best:,}", *self._flags]).upper()
            painter.centred(canvas, words, (x, y), theme.CAPITALS, theme.GOLD, alpha)

    def _paint_scores(self, canvas: Canvas, level: Level, alpha: float) -> None:
        """Plain scores come first, then those that are marked."""
        painter, runs = self.painter, [run for run in self._scores.arena if run.level == level.name]
        if not runs:
            words = "There is no score to beat here yet."
            painter.centred(canvas, words, (TABLE_X, MAPS_AT[1]), theme.ASIDE, theme.MIST, alpha)
            return
        runs = sorted(runs, key=lambda run: (bool(_marks(run)), -run.score))[:MOST_ROWS]
        names, top = ("SCORE", "WAVE", "SEED", "DAY"), MAPS_AT[1] - 28 * len(runs) - 20
        self.paint_cells(canvas, names, COLUMNS, top, (theme.CAPITALS, theme.MIST), alpha)
        for row, run in enumerate(runs):
            cells = f"{run.score:,}", str(run.wave), seed_cell(run.seed), run.day
            colour = theme.MIST if _marks(run) else theme.PAPER if row else theme.GOLD
            y = top + 64 + row * 56
            self.paint_cells(canvas, cells, COLUMNS, y, (theme.LABEL, colour), alpha)
            style, height = painter.fitted(_marks(run), MARKS, (MARKS_WIDTH_PX, 54))
            top_y = y - (height - painter.lettering.line_px(style)) / 2
            painter.lettering.paragraph(
                canvas,
                _marks(run),
                MARKS_X,
                top_y,
                MARKS_WIDTH_PX,
                style,
                colour=colour,
                alpha=alpha,
            )


def _marks(run: ArenaScore) -> str:
    return ", ".join([*run.marks, *[f"from wave {run.first_wave}"] * (run.first_wave > 1)])
