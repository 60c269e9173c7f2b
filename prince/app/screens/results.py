"""The results screen after a death in the arena. One press begins again.

The player is usually still mashing buttons, so at first the screen ignores input, and its choices
appear only after that. The pointer may be lying on "Quit", so that wait begins again
with each click.
"""

from collections.abc import Callable
from typing import Final

from prince.app.arena_record import ArenaRecord
from prince.app.input.bindings import Action
from prince.app.screen_stack import ScreenStack
from prince.app.screens.modal import FADE_S, MENU_HINTS, ModalScreen, rows
from prince.app.screens.pause import clock, ways_out
from prince.app.ui import theme
from prince.app.ui.painter import MIDDLE_X, Hint, eased
from prince.app.ui.relic_pictures import draw_relic
from prince.render.canvas import Canvas, Point
from prince.render.text import Face, Style
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.tuning import TICK_S, ticks
from prince.view.clips.library import ClipLibrary

GUARD_S: Final = 0.7
SCORE: Final = Style(150, Face.SEMIBOLD)
RELIC_PX: Final = 60
RELICS_Y: Final = 712


class ResultsScreen(ModalScreen):
    """The run's results, against ``best``, the highest score before this one."""

    leaves_on: frozenset[Action] = frozenset()

    def __init__(
        self,
        stack: ScreenStack,
        run: Run,
        rules: Rules,
        art: ClipLibrary,
        best: int,
        record: ArenaRecord,
        again: Callable[[], None],
        to_title: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(stack)
        arena = run.world.arena
        assert arena
        self._guard_ticks = ticks(GUARD_S)
        self._score, self._best, self._cause = arena.score, best, record.epitaph
        had_oil = rules.mode_of(run.world).oil and arena.oil_s > 0
        self._heading = "The prince has fallen" if had_oil else "The torch is out"
        self._art, self._relics = art, arena.relics
        daring = str(arena.called), "CALLED EARLY", "" if arena.called else "the torch calls them"
        if rules.mode_of(run.world).scoring == "hunters":
            advice = "wake more at once" * (record.best_times == 1)
            daring = f"×{record.best_times}", "BEST MULTIPLIER", advice
        self._figures = [
            (str(arena.wave), "WAVE", ""),
            (str(arena.felled), "FELLED", ""),
            daring,
            (clock(run.tick), "TIME", f"seed {run.seed}"),
        ]
        self.choices = rows((MIDDLE_X, 800), [("One more go", again), *ways_out(stack, to_title)])

    def press(self, actions: frozenset[Action]) -> None:
        if self._listening():
            super().press(actions)
        elif Action.CLICK in actions:
            self._guard_ticks = self.age_ticks + ticks(GUARD_S)

    def point(self, position: Point) -> None:
        if self._listening():
            super().point(position)

    def hints(self) -> list[Hint]:
        return MENU_HINTS if self._listening() else []

    def paint(self, canvas: Canvas, alpha: float) -> None:
        painter, colour = self.painter, theme.GOLD if self._score > self._best else theme.PAPER
        painter.heading(canvas, self._heading, (MIDDLE_X, 120), theme.HEADING, alpha)
        painter.centred(canvas, self._cause, (MIDDLE_X, 226), theme.ASIDE, theme.ROSE, alpha)
        painter.centred(canvas, f"{self._score:,}", (MIDDLE_X, 376), SCORE, colour, alpha)
        painter.centred(canvas, self._standing(), (MIDDLE_X, 440), theme.ASIDE, theme.FOG, alpha)
        for column, (figure, name, note) in enumerate(self._figures):
            x = MIDDLE_X + (column - (len(self._figures) - 1) / 2) * 360
            painter.centred(canvas, figure, (x, 560), theme.TITLE, theme.PAPER, alpha)
            painter.centred(canvas, name, (x, 610), theme.CAPITALS, theme.FOG, alpha)
            painter.centred(canvas, note, (x, 654), theme.LABEL, theme.MIST, alpha)
        step = min(RELIC_PX + 20, 1700 / max(len(self._relics), 1))
        for index, relic in enumerate(self._relics):
            at = MIDDLE_X + (index - (len(self._relics) - 1) / 2) * step, RELICS_Y
            draw_relic(canvas, self._art, relic, at, RELIC_PX, alpha)
        self.paint_rows(canvas, eased((self.age_ticks - self._guard_ticks) * TICK_S / FADE_S))

    def _listening(self) -> bool:
        return self.age_ticks >= self._guard_ticks

    def _standing(self) -> str:
        if not self._best:
            return "The score to beat." if self._score else "Not one of them fell."
        if self._score > self._best:
            return f"A new best. The last was {self._best:,}."
        gap = self._best - self._score
        short = f" That was {gap:,} short." if self._score > 0 and gap else ""
        return f"The best is {self._best:,}.{short}"
