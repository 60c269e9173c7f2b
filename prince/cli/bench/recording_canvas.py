"""Records a frame's drawing calls, so that a canvas can be timed apart from the view."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial

from pygame import Surface

from prince.render.canvas import BLACK, WHITE, Blend, Box, Canvas, Colour, Point, Slice, Sprite

Call = Callable[[], None]


class RecordingCanvas(Canvas):
    """Defers every call to a canvas until ``play``."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._calls: list[Call] = []

    def play(self) -> None:
        """Make the calls, and forget them."""
        for call in self._calls:
            call()
        self._calls = []

    @property
    def density(self) -> float:
        return self._canvas.density

    def begin(self) -> None:
        self._calls.append(self._canvas.begin)

    def images(self, sprites: Iterable[Sprite], x: float, y: float, zoom: float) -> None:
        self._calls.append(partial(self._canvas.images, list(sprites), x, y, zoom))

    def columns(
        self, slices: Iterable[Slice], scale: float = 1.0, tint: Colour = WHITE, alpha: float = 1.0
    ) -> None:
        self._calls.append(partial(self._canvas.columns, list(slices), scale, tint, alpha))

    def polygon(self, points: Sequence[Point], colour: Colour, alpha: float = 1.0) -> None:
        self._calls.append(partial(self._canvas.polygon, points, colour, alpha))

    def layer(
        self,
        box: Box,
        *,
        clear: Colour = BLACK,
        blend: Blend = Blend.OVER,
        alpha: float = 1.0,
        detail: float = 1.0,
    ) -> AbstractContextManager[None]:
        begin = partial(self._canvas.layer, clear=clear, blend=blend, alpha=alpha, detail=detail)
        return self._inside(partial(begin, box))

    def enlarged(self, part: Box, whole: Box) -> AbstractContextManager[None]:
        return self._inside(partial(self._canvas.enlarged, part, whole))

    def prewarm(self, *, urgent: bool = False) -> AbstractContextManager[None]:
        return self._inside(partial(self._canvas.prewarm, urgent=urgent))

    def mark_static_background(self) -> None:
        self._calls.append(self._canvas.mark_static_background)

    def begin_ui(self) -> None:
        self._calls.append(self._canvas.begin_ui)

    def present(self) -> None:
        self._calls.append(self._canvas.present)

    def screenshot(self) -> Surface:
        self.play()
        return self._canvas.screenshot()

    @contextmanager
    def _inside(self, opening: Callable[[], AbstractContextManager[None]]) -> Iterator[None]:
        inner: list[Call] = []
        outer, self._calls = self._calls, inner

        def play_inside() -> None:
            with opening():
                for call in inner:
                    call()

        outer.append(play_inside)
        try:
            yield
        finally:
            self._calls = outer
