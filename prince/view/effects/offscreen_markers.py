"""Markers at the frame's edge for things off screen: figures, the open gate and debris."""

import math
from typing import Final

from prince.render import shapes
from prince.render.canvas import WIDTH_PX, Blend, Colour, Picture
from prince.sim.context import TickContext
from prince.sim.drained import hunting
from prince.sim.rules import Rules
from prince.sim.storm import weather
from prince.sim.world import WANDER, DrainedState, World
from prince.view import palette
from prince.view.brush import Brush
from prince.view.easing import approach, ease, mix, since_s
from prince.view.effects import outlines
from prince.view.viewport import Viewport

FROM_EDGE_PX: Final = 92
MARKS_PX: Final = FROM_EDGE_PX + 44  # words must keep this far from the edge, or hide one
WOKEN_Y_PX: Final = 548
ARENA_Y_PX: Final = 950  # under the ground, since any higher would hide a floor
GATE_Y_PX: Final = 420  # above the heads of those on the road
HOMING_Y_PX: Final = 700
HOMING_SHOWN_S: Final = 4.0
DEBRIS_ABOVE_M: Final = 1.3
DEBRIS_FADE_S: Final = 0.1
LIP_M: Final = 0.34
LIP_SEEN_M: Final = (4.5, 3.0)


class DebrisMark:
    """A warning on the side that debris is coming from, at the prince's chest height."""

    def __init__(self) -> None:
        self._side = 0
        self._shown = 0.0

    def observe(self, ctx: TickContext) -> None:
        """Move on by one tick."""
        side = weather.warning(ctx)
        self._side = side or self._side
        self._shown = approach(self._shown, abs(side), DEBRIS_FADE_S)

    def draw(self, brush: Brush, world: World) -> None:
        """Draw the warning, if debris is coming."""
        if self._shown:
            y = brush.view.to_screen(0, world.prince.y + DEBRIS_ABOVE_M)[1]
            _draw_mark(brush, shapes.TUMBLING, self._side, y, palette.RIM, self._shown, beat_hz=3)


def draw_marks(brush: Brush, world: World, rules: Rules) -> None:
    """An eye a side for the nearest woken figure, a glow for a writer, an arch for the gate.

    In an arena the eye is for any hunter. With none on that side, a shut one is for a sleeper.
    """
    view, in_arena = brush.view, world.arena is not None
    woken = [f.x for f in world.figures if f.woken or (in_arena and hunting(f))]
    asleep = [f.x for f in world.figures if f.standing and f.state is WANDER]
    y = ARENA_Y_PX if in_arena else WOKEN_Y_PX
    for side in (-1, 1) if woken or asleep else ():
        if alpha := _unseen(view, woken, side):
            _draw_mark(brush, shapes.ALMOND, side, y, palette.EYE, alpha, beat_hz=1.8)
        elif alpha := _unseen(view, asleep, side):
            _draw_mark(brush, shapes.LID, side, y, palette.FOG, alpha, beat_hz=0.3)
    _draw_homing_glows(brush, world, rules)
    gate = rules.levels[world.level].gate
    if gate and world.gate_ticks and not view.sees(gate.x):
        alpha = ease(0, 1, since_s(world.gate_ticks, brush.between))
        alpha *= ease(0, 1.5, abs(gate.x - view.x_m) - view.half_width_m)
        side = 1 if gate.x > view.x_m else -1
        _draw_mark(brush, shapes.ARCH, side, GATE_Y_PX, palette.PAGE, alpha, beat_hz=0.6)


def draw_gap_edges(brush: Brush, ctx: TickContext) -> None:
    """Highlight each floor edge that the prince could fall from. The dark hides far ones."""
    prince, terrain = ctx.prince, ctx.terrain
    for floor, x_m, way in terrain.edges():
        if brush.view.sees(x_m, 1):
            y_m, back_m = terrain.height(floor, x_m), x_m - way * LIP_M
            apart_m = math.dist((x_m, y_m), (prince.x, prince.y))
            alpha = ease(*LIP_SEEN_M, apart_m) if ctx.level.dark else 1.0
            lip = brush.view.to_screen(x_m, y_m)
            back = brush.view.to_screen(back_m, terrain.height(floor, back_m))
            under = brush.view.to_screen(x_m, y_m - LIP_M / 2)
            if alpha:
                brush.canvas.polygon([back, lip, under], outlines.HAZARD, alpha)


def _unseen(view: Viewport, places_m: list[float], side: int) -> float:
    """The alpha of a mark for the nearest of these places that is off one side of the view."""
    middle_m, half_m = view.x_m, view.half_width_m
    beyond = [beyond_m for x_m in places_m if (beyond_m := (x_m - middle_m) * side - half_m) > 0]
    nearest_m = min(beyond, default=0.0)
    return ease(0, 0.6, nearest_m) * mix(1.0, 0.75, ease(4, 30, nearest_m))


def _draw_homing_glows(brush: Brush, world: World, rules: Rules) -> None:
    """A warm glow at the edge, toward a writer off screen as it rises and sets out for home."""
    view, image = brush.view, brush.canvas.image
    for figure in world.figures:
        if not figure.sent_home or figure.state is DrainedState.HOME or view.sees(figure.x):
            continue
        age_s = since_s(figure.ticks, brush.between)
        if figure.state is DrainedState.HOMING and figure.felled:
            age_s += rules.tuning.drained.rise_s
        alpha = ease(0, 0.6, age_s) * ease(0, 1.2, HOMING_SHOWN_S - age_s)
        alpha *= ease(0, 1, abs(figure.x - view.x_m) - view.half_width_m)
        side = 1 if figure.x > view.x_m else -1
        x, y = WIDTH_PX / 2 + side * (WIDTH_PX / 2 - FROM_EDGE_PX), HOMING_Y_PX
        glow_x = x + side * FROM_EDGE_PX
        image(shapes.SOFT, glow_x, y, scale=7, tint=palette.RIM, alpha=0.6 * alpha, blend=Blend.ADD)
        image(shapes.STAR, x + side * 20, y, tint=palette.PAGE, alpha=alpha, blend=Blend.ADD)


def _draw_mark(
    brush: Brush, sign: Picture, side: int, y: float, colour: Colour, alpha: float, beat_hz: float
) -> None:
    beat = brush.blink(beat_hz)
    x, image = WIDTH_PX / 2 + side * (WIDTH_PX / 2 - FROM_EDGE_PX), brush.canvas.image
    image(shapes.BLOT, x + side * 20, y, tint=palette.INK, alpha=alpha * 0.9)
    image(sign, x, y, flip=side < 0, tint=colour, alpha=alpha * mix(0.7, 1, beat))
    image(shapes.CHEVRON, x + side * (52 + 8 * beat), y, flip=side < 0, tint=colour, alpha=alpha)
