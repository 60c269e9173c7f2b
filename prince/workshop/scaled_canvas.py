"""A canvas wrapper that draws the whole frame smaller, to make room for the tools.

Everything is drawn once at its smaller size, so the game stays sharp and costs less than usual.
"""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager

import pygame

from prince.render.canvas import BLACK, WHITE, Blend, Box, Canvas, Colour, Point, Slice, Sprite


class ScaledCanvas(Canvas):
    """Draws on ``outer`` at ``share`` of the size, from its top left corner."""

    def __init__(self, outer: Canvas, share: float) -> None:
        self._outer, self._share = outer, share

    @property
    def density(self) -> float:
        return self._outer.density * self._share

    def begin(self) -> None:
        self._outer.begin()

    def images(self, stamps: Iterable[Sprite], x: float, y: float, zoom: float) -> None:
        self._outer.images(stamps, x * self._share, y * self._share, zoom * self._share)

    def columns(
        self, slices: Iterable[Slice], scale: float = 1.0, tint: Colour = WHITE, alpha: float = 1.0
    ) -> None:
        share = self._share
        scaled = [(image, first, last, x * share, y * share) for image, first, last, x, y in slices]
        self._outer.columns(scaled, scale * share, tint, alpha)

    def polygon(self, points: Sequence[Point], colour: Colour, alpha: float = 1.0) -> None:
        self._outer.polygon([(x * self._share, y * self._share) for x, y in points], colour, alpha)

    def layer(
        self,
        box: Box,
        *,
        clear: Colour = BLACK,
        blend: Blend = Blend.OVER,
        alpha: float = 1.0,
        detail: float = 1.0,
    ) -> AbstractContextManager[None]:
        box = self._scaled(box)
        return self._outer.layer(box, clear=clear, blend=blend, alpha=alpha, detail=detail)

    def enlarged(self, part: Box, whole: Box) -> AbstractContextManager[None]:
        return self._outer.enlarged(self._scaled(part), self._scaled(whole))

    def prewarm(self, *, urgent: bool = False) -> AbstractContextManager[None]:
        return self._outer.prewarm(urgent=urgent)

    def mark_static_background(self) -> None:
        self._outer.mark_static_background()

    def expect_crowd(self, expected: bool) -> None:
        self._outer.expect_crowd(expected)

    def begin_ui(self) -> None:
        """No-op: with a tool open, everything is drawn at full resolution."""

    def present(self) -> None:
        self._outer.present()

    def screenshot(self) -> pygame.Surface:
        return self._outer.screenshot()

    def _scaled(self, box: Box) -> Box:
        x, y, width, height = (side * self._share for side in box)
        return x, y, width, height
