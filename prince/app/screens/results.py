"""The results screen after a death in the arena. One press begins again.

The player is usually still mashing buttons, so at first the screen ignores input, and its choices
appear only after that. The pointer may be lying on "Quit", so that wait begins again
with each click.
"""

from collections.abc import Callable
from typing import Final

from prince.app.input.bindings import Action
from prince.app.screen_stack import ScreenStack
from prince.app.screens.modal import FADE_S, MENU_HINTS, ModalScreen, rows
from prince.app.screens.pause import clock, ways_out
from prince.app.ui import theme
from prince.app.ui.painter import MIDDLE_X, Hint, eased
from prince.render.canvas import Canvas, Point
from prince.render.text import Face, Style
from prince.sim.drained import hunting
from prince.sim.world import Arena, Role, Run, World
from prince.tuning import TICK_S, ticks

GUARD_S: Final = 0.7
SCORE: Final = Style(150, Face.SEMIBOLD)
BURNT: Final = "His own fire pot burst too near. Throw it only while its ring is gold."
CUT_DOWN: Final = "The Warden cut him down. Jump the low sweep, and roll through the rest."
SURROUNDED: Final = "They had him from both sides. A roll goes through them."
REACHED: Final = "One of the Drained reached him. Strike first, or roll through."
CLOSE_M: Final = 2.5


def epitaph(world: World, by: str) -> str:
    """What killed the prince, and what would have helped. ``by`` is from the last ``Damage``."""
    if by == "blast":
        return BURNT
    hunters = list(filter(hunting, world.figures))
    if any(figure.role is Role.BOSS for figure in hunters):
        return CUT_DOWN
    offsets_m = [one.x - world.prince.x for one in hunters if one.floor == world.prince.floor]
    sides = {offset_m > 0 for offset_m in offsets_m if abs(offset_m) <= CLOSE_M}
    return SURROUNDED if len(sides) > 1 else REACHED


class ResultsScreen(ModalScreen):
    """The run's results, against ``best``, the highest score before this one."""

    leaves_on: frozenset[Action] = frozenset()

    def __init__(
        self,
        stack: ScreenStack,
        run: Run,
        arena: Arena,
        best: int,
        cause: str,
        again: Callable[[], None],
        to_title: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(stack)
        self._guard_ticks = ticks(GUARD_S)
        self._score, self._best, self._cause = arena.score, best, cause
        self._figures = [
            (str(arena.wave), "WAVE", ""),
            (str(arena.felled), "FELLED", ""),
            (str(arena.called), "CALLED EARLY", "" if arena.called else "the torch calls them"),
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
        painter.heading(canvas, "The torch is out", (MIDDLE_X, 120), theme.HEADING, alpha)
        painter.centred(canvas, self._cause, (MIDDLE_X, 226), theme.ASIDE, theme.ROSE, alpha)
        painter.centred(canvas, f"{self._score:,}", (MIDDLE_X, 396), SCORE, colour, alpha)
        painter.centred(canvas, self._standing(), (MIDDLE_X, 466), theme.ASIDE, theme.FOG, alpha)
        for column, (figure, name, note) in enumerate(self._figures):
            x = MIDDLE_X + (column - (len(self._figures) - 1) / 2) * 360
            painter.centred(canvas, figure, (x, 620), theme.TITLE, theme.PAPER, alpha)
            painter.centred(canvas, name, (x, 676), theme.CAPITALS, theme.FOG, alpha)
            painter.centred(canvas, note, (x, 722), theme.LABEL, theme.MIST, alpha)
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
