"""The screen that shows a homecoming over play, which is not ticked meanwhile."""

from collections.abc import Callable
from typing import Final

from prince.app.homecoming.cutscene import Cutscene
from prince.app.input.bindings import Action
from prince.app.screen_stack import Screen, ScreenStack
from prince.app.ui import theme
from prince.render.canvas import Canvas, Point

SKIPS: Final = frozenset({Action.CONFIRM, Action.BACK, Action.CLICK, Action.PAUSE})
SKIP_AT: Final = (1800, 60)
SKIP_ALPHA: Final = 0.7


class HomecomingScreen:
    """Plays ``cutscene`` over the screen ``play``, then closes and calls ``after``."""

    opaque = True

    def __init__(
        self, stack: ScreenStack, play: Screen, cutscene: Cutscene, after: Callable[[], object]
    ) -> None:
        self._stack, self._play, self._cutscene, self._after = stack, play, cutscene, after
        self._interrupted = self._pressed = False

    def press(self, actions: frozenset[Action]) -> None:
        self._interrupted, self._pressed = False, True
        if actions & SKIPS:
            self._cutscene.skip()

    def point(self, position: Point) -> None:
        """There is nothing to point at."""

    def interrupt(self) -> None:
        """Play must not go on with nobody there, so it is interrupted once this is over."""
        self._interrupted = True

    def tick(self) -> None:
        self._cutscene.tick()
        if self._cutscene.over:
            self._stack.close()
            self._after()
            if self._interrupted and self._stack.top is self._play:
                self._play.interrupt()

    def draw(self, canvas: Canvas, between: float) -> None:
        painter = self._stack.painter
        self._cutscene.draw(canvas, painter, between, lambda: self._play.draw(canvas, 1.0))
        if self._pressed:  # only an impatient player needs telling
            painter.hint(canvas, ([Action.BACK], "Skip"), SKIP_AT, SKIP_ALPHA, theme.PAPER)
        if self._stack.settings.captions:
            self._cutscene.draw_captions(canvas, painter)
