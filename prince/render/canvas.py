"""The drawing interface that the view uses, and that the CPU and GPU canvases implement.

Positions are in a logical frame of 1920 × 1080, y down, whatever the window's size; the canvas
fits that frame to the window with bars. View code never reads the screen.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from enum import StrEnum
from typing import Final, Protocol

import numpy as np
import pygame
from numpy.typing import NDArray

WIDTH_PX: Final = 1920
HEIGHT_PX: Final = 1080

Colour = tuple[int, int, int]
Point = tuple[float, float]
Size = tuple[int, int]
Box = tuple[float, float, float, float]
Coverage = NDArray[np.uint8]  # alpha alone, by row and then column

WHITE: Final[Colour] = (255, 255, 255)
BLACK: Final[Colour] = (0, 0, 0)
FRAME: Final[Box] = (0, 0, WIDTH_PX, HEIGHT_PX)


def dimmed(colour: Colour, share: float) -> Colour:
    """A colour multiplied by ``share``, which is capped at 1."""
    share = min(share, 1.0)
    return round(colour[0] * share), round(colour[1] * share), round(colour[2] * share)


class Blend(StrEnum):
    """A blend mode. ``GAIN`` adds source times destination, so black stays black."""

    OVER = "over"
    ADD = "add"
    MULTIPLY = "multiply"
    GAIN = "gain"


# Looking a member up on its enum costs as much as a call.
OVER, ADD, MULTIPLY, GAIN = Blend.OVER, Blend.ADD, Blend.MULTIPLY, Blend.GAIN


@dataclass(frozen=True, eq=False, slots=True, weakref_slot=True)
class Picture:
    """Something to draw, known to a canvas's caches by identity.

    ``pixels`` is called only when a cache misses, so a picture can be stored small and grown on
    demand. It returns a 24- or 32-bit surface of ``size``, with straight alpha if it has any, and
    the canvas does not change it. ``pivot`` is the pixel that is placed, turned and flipped about.
    A ``crisp`` one is enlarged without smoothing. ``part`` gives only an area of it, for a picture
    that can do so more cheaply. A ``white`` one is a shape alone, with no colour in any pixel,
    and may give its ``coverage`` directly. One that is painted from other pictures can ``prepare``
    those in steps, each of which yields its pixel count.
    """

    size: Size
    pivot: Point
    pixels: Callable[[], pygame.Surface]
    crisp: bool = False
    part: Callable[[pygame.Rect], pygame.Surface] | None = None
    white: bool = False
    coverage: Callable[[], Coverage] | None = None
    prepare: Callable[[], Iterable[int]] = tuple

    def parts(self) -> Callable[[pygame.Rect], pygame.Surface]:
        """The cheapest function for reading several areas of the picture."""
        return self.part or self.pixels().subsurface


Look = tuple[Colour, float, Blend]  # tint, alpha and blend

Sprite = tuple[Picture, float, float, float, float, float, bool, Colour, float, Blend]
"""A batch item: picture, across, up, scale, stretch, angle_deg, flip, tint, alpha, blend."""

Slice = tuple[Picture, int, int, float, float]
"""Some columns of a picture: picture, first column, end column (exclusive), x and y."""


class SpriteSink(Protocol):
    """Somewhere that pictures can be drawn. With any blend, an ``alpha`` of 0 draws nothing."""

    @property
    def density(self) -> float:
        """Real pixels to one logical pixel, for things drawn to be sharp at this size."""

    def images(self, sprites: Iterable[Sprite], x: float, y: float, zoom: float) -> None:
        """Draw a batch of sprites, far faster than ``image``. One unit is ``zoom`` pixels.

        Positions are relative to x, y, so a cached list can be drawn wherever the camera is.
        """

    def image(
        self,
        picture: Picture,
        x: float,
        y: float,
        *,
        scale: float = 1.0,
        stretch: float = 1.0,
        angle_deg: float = 0.0,
        flip: bool = False,
        tint: Colour = WHITE,
        alpha: float = 1.0,
        blend: Blend = Blend.OVER,
    ) -> None:
        """Scale, stretch vertically, flip sideways, then turn anticlockwise; pivot at x, y."""
        sprite = picture, 0.0, 0.0, scale, stretch, angle_deg, flip, tint, alpha, blend
        self.images((sprite,), x, y, 1.0)


class Canvas(SpriteSink, Protocol):
    """Where a frame is drawn."""

    def begin(self) -> None:
        """Start a frame at the window's present size. The caller then covers all of it."""

    def tiles(self, sprites: Sequence[Sprite], x: float, y: float, zoom: float) -> None:
        """Like ``images``, for plain tiles that lie still. If drawn first, they cover the frame.

        Pass the same list for as long as it holds, and never change it.
        """
        self.images(sprites, x, y, zoom)

    def columns(
        self, slices: Iterable[Slice], scale: float = 1.0, tint: Colour = WHITE, alpha: float = 1.0
    ) -> None:
        """Draw slices. Neighbours, and copies a whole width apart, meet with no seam or overlap."""

    def polygon(self, points: Sequence[Point], colour: Colour, alpha: float = 1.0) -> None:
        """Fill a convex polygon."""

    def layer(
        self,
        box: Box,
        *,
        clear: Colour = BLACK,
        blend: Blend = Blend.OVER,
        alpha: float = 1.0,
        detail: float = 1.0,
    ) -> AbstractContextManager[None]:
        """Send drawing to an opaque offscreen box, then blend that box onto the frame.

        Positions keep their meaning inside, and are clipped to the box. Layers nest. A ``detail``
        under 1 allows that share of the resolution, which suits soft light.
        """

    def enlarged(self, part: Box, whole: Box) -> AbstractContextManager[None]:
        """Enlarge a ``part`` of what is drawn inside to fill ``whole``. The caller covers the part.

        A zoom that is drawn this way keeps one scale, so no cached picture is scaled again.
        """

    def early(self, draw: Callable[[], None]) -> Callable[[], None]:
        """Let a canvas start on a light map. Call the result at the map's place in the frame."""
        return draw

    def prewarm(self, *, urgent: bool = False) -> AbstractContextManager[None]:
        """Fill the caches for what is drawn inside, on screen or not, without showing it.

        A canvas does a limited amount of this work per frame, so repeat it over several frames.
        What is ``urgent`` is only a few frames away, and goes before the rest.
        """

    def mark_static_background(self) -> None:
        """Hint that everything drawn so far is distant, and rarely changes between frames."""

    def expect_crowd(self, expected: bool) -> None:
        """Hint whether waves of figures are coming, whose poses take a larger cache."""
        return

    def begin_ui(self) -> None:
        """Draw the rest of the frame, mostly text, at full resolution even on a slow machine."""

    def present(self) -> None:
        """Show the frame."""

    def screenshot(self) -> pygame.Surface:
        """The frame drawn since ``begin``, at the window's size. Call it before ``present``."""
