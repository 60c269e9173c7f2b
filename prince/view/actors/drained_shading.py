"""A Drained's size and ink, and the light that falls on it.

So that a crowd reads as people, its figures differ in shade, and a wave's in height, file and dye.
"""

import math
from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from prince.render.canvas import Colour, Point
from prince.sim.ground.lane import lane_look
from prince.sim.world import HOME, Figure, Role
from prince.tuning import Tuning
from prince.view import palette
from prince.view.brush import Placed
from prince.view.easing import ease, mix, mix_colour
from prince.view.lighting.beam import Fire

STRUCK: Final[Colour] = (22, 42, 56)
SEARED: Final[Colour] = (255, 196, 130)
STATURES: Final = (1.03, 0.97, 1.09)
FILES_M: Final = (0.0, 0.09, -0.05)  # by stature: the short run a little further off
COATS: Final[tuple[Colour, ...]] = (  # what is left of woad, walnut, moss and heather
    *(palette.INK, (5, 10, 19), (13, 8, 8), (5, 12, 12), (11, 7, 15)),
)
PALLORS: Final = (0.0, 0.14, 0.04, 0.19, 0.09)  # shares of fog in its ink
SCALE_STEP: Final = 0.03  # few enough sizes for a canvas to cache a whole crowd's
FIRE_REACH_M: Final = 8.0


class Lit(Struct, frozen=True, gc=False):
    """The torch's own glow on a figure, its warmth from all sources, and where most comes from."""

    glow: float
    warmth: float
    from_x_m: float


def scale_and_rise_m(
    figure: Figure, lane: float, lying: float, tuning: Tuning
) -> tuple[float, float]:
    """A figure's scale in a lane, and how far above its floor it is drawn."""
    scale, rise_m, _ = lane_look(lane, tuning.lane)
    if figure.role is Role.WAVE:
        file = figure.id % len(STATURES)
        scale *= mix(STATURES[file], 1, lying)
        rise_m += FILES_M[file] * (1 - max(lane, lying))
        scale = 1 + SCALE_STEP * round((scale - 1) / SCALE_STEP)
    return scale, rise_m


def ink_of(figure: Figure, flinch: float, tuning: Tuning, in_crowd: bool = False) -> Colour:
    """A figure's colour, which a blow brightens for a moment."""
    value = lane_look(figure.lane, tuning.lane).value
    ink = mix_colour(palette.INK, palette.LIGHTEST_INK, value)
    if figure.health is None:
        if in_crowd:
            ink = mix_colour(ink, palette.FOG, PALLORS[figure.id % len(PALLORS)] / 2)
        return mix_colour(ink, STRUCK, ease(0.5, 1, flinch))
    if figure.role is Role.BOSS:
        return mix_colour(ink, SEARED, 0.3 * ease(0.5, 1, flinch))
    # Figures that share a picture share an ink, so a canvas seldom has to recolour it.
    coat = COATS[(figure.id % len(STATURES) + 2 * figure.build) % len(COATS)]
    if figure.standing:  # a sleeper must be counted from afar, so no fog pales it
        ink = mix_colour(coat, palette.INK, figure.lane)
    else:
        ink = mix_colour(coat, mix_colour(ink, palette.STONE, tuning.lane.wave_fog), figure.lane)
    return mix_colour(ink, SEARED, 0.8 * ease(0.55, 0.9, flinch))


def light_on(
    body: Placed, figure: Figure, warmth: float, flame: Point, raised: bool, fires: Sequence[Fire]
) -> Lit:
    """What the torch and any blasts add to a figure's own ``warmth``."""
    # The lowered torch reveals nobody, so its glow reaches only those on the road.
    distance_m = math.dist(flame, (body.x_m, body.y_m + 1))
    glow = ease(4.5 if raised else 3.0, 1.0, distance_m) * (1 - figure.lane)
    at_home = ease(0, 90, figure.ticks) * 0.6 if figure.state is HOME else 0.0
    warmth, from_x_m = max(warmth, glow, at_home), flame[0]
    for fire in fires:
        if (heat := fire.heat * ease(FIRE_REACH_M, 2, abs(fire.x_m - body.x_m))) > warmth:
            warmth, from_x_m = heat, fire.x_m
    return Lit(glow, warmth, from_x_m)
