"""The screen that shows the night's ending over play."""

from collections.abc import Callable

from prince.app.ending.finale import Finale
from prince.app.homecoming.screen import SKIPS
from prince.app.input.bindings import Action
from prince.app.screen_stack import Screen, ScreenStack
from prince.render.canvas import Canvas, Point


class FinaleScreen:
    """Plays ``finale`` over the screen ``play``, then closes and calls ``after``."""

    opaque = True

    def __init__(
        self, stack: ScreenStack, play: Screen, finale: Finale, after: Callable[[], object]
    ) -> None:
        self._stack, self._play, self._finale, self._after = stack, play, finale, after

    def press(self, actions: frozenset[Action]) -> None:
        if actions & SKIPS:
            self._finale.skip()

    def point(self, position: Point) -> None:
        """There is nothing to point at."""

    def interrupt(self) -> None:
        """The night is over, so nothing is lost by playing on."""

    def tick(self) -> None:
        self._finale.tick()
        if self._finale.over:
            self._stack.close()
            self._after()

    def draw(self, canvas: Canvas, between: float) -> None:
        painter = self._stack.painter
        self._finale.draw(canvas, painter, between, lambda: self._play.draw(canvas, 1.0))
        if self._stack.settings.captions:
            self._finale.draw_captions(canvas, painter)
