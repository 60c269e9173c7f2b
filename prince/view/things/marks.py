"""The marks that mean the same on every thing: brass for what can be used, and pips for weight."""

from typing import Final

from prince.render import shapes
from prince.render.canvas import Colour, Point
from prince.view import palette
from prince.view.easing import ease
from prince.view.things.sketch import Depth, Sketch, turned

GLEAM_EVERY_S: Final = 2.6
GLEAM_S: Final = 0.5
GLEAM_M: Final = 0.3
PIP_M: Final = 0.3
MOST_PIPS: Final = 8
WANTED: Final[Colour] = (150, 178, 190)
WEIGHED: Final[Colour] = (226, 238, 232)
ENOUGH: Final[Colour] = (170, 255, 226)
TOO_MUCH: Final[Colour] = (255, 150, 80)


def draw_handle(sketch: Sketch, at: Point) -> None:
    """A brass ring, which gleams now and then."""
    sketch.put(Depth.MARKS, "handle", at)
    if sketch.brush.display_options.flicker:
        into_s = sketch.brush.time_s % GLEAM_EVERY_S
        if gleam := ease(GLEAM_S / 2, 0, abs(into_s - GLEAM_S / 2)):
            sketch.glow((at[0] - 0.05, at[1] + 0.06), GLEAM_M, palette.PAGE, gleam, shapes.STAR)


def draw_pips(
    sketch: Sketch,
    at: Point,
    count: int,
    filled: int,
    colour: Colour = WEIGHED,
    scale: float = 1.0,
    angle_deg: float = 0.0,
    depth: Depth = Depth.MARKS,
) -> None:
    """A row of weights, of which the first are solid and the rest hollow."""
    shown = min(count, MOST_PIPS)
    solid = shown if filled >= count else filled * shown // count
    for pip in range(shown):
        place = turned(at, (pip - (shown - 1) / 2) * PIP_M * scale, angle_deg)
        clip, tint = ("pip", colour) if pip < solid else ("pip_empty", WANTED)
        sketch.put(depth, clip, place, scale=scale, angle_deg=angle_deg, tint=tint)
        if pip < solid and colour is not WEIGHED:
            sketch.glow(place, PIP_M * scale * 1.3, colour, 0.3)
