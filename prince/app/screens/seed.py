"""Entering a seed: typed, or picked from a row of digits with any device."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import FRect

from prince.app.input.bindings import Action
from prince.app.screen_stack import ScreenStack
from prince.app.screens.modal import Choice, ModalScreen, rows
from prince.app.ui import theme
from prince.app.ui.painter import MIDDLE_X, Hint
from prince.render.canvas import Canvas
from prince.sim.dice import LARGEST_SEED

DIGITS: Final = "1234567890"
DIGIT_PX: Final = 104
ERASE: Final = len(DIGITS)
DONE: Final = ERASE + 1


class SeedScreen(ModalScreen):
    """With nothing entered, the seed stays as it was."""

    def __init__(self, stack: ScreenStack, seed: int, take: Callable[[int], None]) -> None:
        super().__init__(stack)
        self._seed, self._use, self._entered = seed, take, ""
        left = MIDDLE_X - len(DIGITS) * DIGIT_PX / 2
        self.choices = [
            Choice(digit, FRect(left + at * DIGIT_PX, 560, DIGIT_PX, 80), partial(self._add, digit))
            for at, digit in enumerate(DIGITS)
        ]
        self.choices += rows((MIDDLE_X, 720), [("Erase", self._erase), ("Done", self._done)])

    def type_digit(self, digit: str) -> None:
        """A number key went down. Enter then means done."""
        self.stack.sound.cue("move")
        self._add(digit)
        self.chosen = DONE

    def press(self, actions: frozenset[Action]) -> None:
        on_digit = self.chosen < ERASE
        if Action.BACK in actions and Action.PAUSE not in actions and self._entered:
            self._erase()
        elif on_digit and actions & {Action.LEFT, Action.RIGHT}:
            self._move_to((self.chosen + (1 if Action.RIGHT in actions else -1)) % len(DIGITS))
        elif on_digit and actions & {Action.UP, Action.DOWN}:
            self._move_to(ERASE if Action.DOWN in actions else DONE)
        elif self.chosen == ERASE and Action.UP in actions:
            self._move_to(0)
        else:
            super().press(actions)

    def hints(self) -> list[Hint]:
        move = Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT
        return [(move, "Move"), ([Action.CONFIRM], "Choose")]

    def paint(self, canvas: Canvas, alpha: float) -> None:
        painter = self.painter
        painter.heading(canvas, "Seed", (MIDDLE_X, 170), theme.HEADING, alpha)
        colour, share = (theme.GOLD, 1.0) if self._entered else (theme.MIST, 0.5)
        number = self._entered or str(self._seed)
        painter.centred(canvas, number, (MIDDLE_X, 410), theme.TITLE, colour, alpha * share)
        advice = "Type a number, or pick its digits."
        painter.centred(canvas, advice, (MIDDLE_X, 490), theme.ASIDE, theme.FOG, alpha)
        self.paint_rows(canvas, alpha)

    def _add(self, digit: str) -> None:
        if (number := int(self._entered + digit)) <= LARGEST_SEED:
            self._entered = str(number)

    def _erase(self) -> None:
        self._entered = self._entered[:-1]

    def _done(self) -> None:
        self._use(int(self._entered or self._seed))
        self.stack.close()
