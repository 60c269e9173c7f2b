"""The endings' distance: a picture of brightness, multiplied by moonlight and firelight."""

import math
from typing import Final

from prince.render import shapes
from prince.render.canvas import (
    ADD,
    FRAME,
    HEIGHT_PX,
    MULTIPLY,
    WIDTH_PX,
    Canvas,
    Colour,
    Picture,
    Point,
)
from prince.view import palette
from prince.view.brush import Brush
from prince.view.clips.player import Pose
from prince.view.easing import ease, waver

MIDDLE: Final = (WIDTH_PX / 2, HEIGHT_PX / 2)
SHADOW: Final[Colour] = (6, 8, 26)
MOONLIGHT: Final[Colour] = (58, 100, 130)
# Each is a colour, and how far it gets as a share of the light's reach.
FIRELIGHT: Final[tuple[tuple[Colour, float], ...]] = (
    ((150, 92, 112), 1.5),
    ((246, 132, 72), 1.15),
    ((255, 170, 88), 0.72),
    ((255, 198, 118), 0.3),
)
FLATTENED: Final = 0.62
STARS: Final = 46
GOLDEN: Final = 0.618034  # its multiples spread evenly between whole numbers
WINDOW: Final[Colour] = (255, 214, 130)


def scattered(number: int, turn: int = 0) -> float:
    """A fixed share from 0 to 1 that looks like chance."""
    return (number + 1) * math.sqrt((2, 3, 5, 7, 11)[turn]) % 1


def frame_point(brush: Brush, clip_name: str, point: str) -> Point:
    """Where a named point of a whole-frame picture is on the screen."""
    pose = brush.playing(clip_name)
    ahead_m, above_m = pose.point(point) or (0.0, 0.0)
    per_m = pose.clip.pixels_per_metre
    return MIDDLE[0] + ahead_m * per_m, MIDDLE[1] - above_m * per_m


def glow(canvas: Canvas, at: Point, size_px: float, colour: Colour, alpha: float) -> None:
    """Add a soft round light."""
    scale = size_px / shapes.SOFT_PX
    canvas.image(shapes.SOFT, *at, scale=scale, tint=colour, alpha=alpha, blend=ADD)


def draw_window(canvas: Canvas, at: Point, alpha: float) -> None:
    """A lit window, far off."""
    glow(canvas, at, 96, palette.FIRE, 0.5 * alpha)
    glow(canvas, at, 18, WINDOW, alpha)


def draw_distance(brush: Brush, clip_name: str, fire: Point, reach_px: float) -> None:
    """Cover the frame. The beacon's light has come ``reach_px`` from ``fire``."""
    canvas = brush.canvas
    canvas.polygon(((0, 0), (WIDTH_PX, 0), (WIDTH_PX, HEIGHT_PX), (0, HEIGHT_PX)), SHADOW)
    canvas.image(picture_of(brush, clip_name), *MIDDLE)
    canvas.mark_static_background()
    with canvas.layer(FRAME, clear=MOONLIGHT, blend=MULTIPLY, detail=0.125):
        if reach_px > 0:
            _draw_firelight(brush, fire, reach_px)
    for number in range(STARS):
        x, y = WIDTH_PX * scattered(number), 250 * scattered(number, 1) ** 1.4
        dark = ease(0.7, 1.4, abs(x - fire[0]) / max(reach_px, 1))
        twinkle = 0.7 + 0.3 * waver(brush.flicker_s * 0.3 + number)
        glow(canvas, (x, y), 5 + 2 * (number % 3), palette.MOON, (1 - y / 260) * twinkle * dark)


def picture_of(brush: Brush, clip_name: str) -> Picture:
    """The picture of a clip that has one frame."""
    return brush.art.sheets.picture(Pose(brush.art.clip(clip_name)))


def _draw_firelight(brush: Brush, fire: Point, reach_px: float) -> None:
    """Discs of colour, one inside another."""
    canvas, alpha = brush.canvas, ease(0, 300, reach_px)
    for colour, share in FIRELIGHT:
        scale = 2 * share * reach_px / shapes.SMUDGE.size[0]
        canvas.image(shapes.SMUDGE, *fire, scale=scale, stretch=FLATTENED, tint=colour, alpha=alpha)
