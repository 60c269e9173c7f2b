"""Draws fallen pages: they flutter down, lie dim, and glint once they have been seen."""

import math
from typing import Final

from prince.render import shapes
from prince.render.canvas import WHITE, Blend
from prince.sim.world import Page, PageState, World
from prince.view import palette
from prince.view.brush import Brush, Placed
from prince.view.easing import clamp, ease, mix, since_s
from prince.view.effects import outlines

FLUTTER_S: Final = 1.1
FALLS_FROM_M: Final = 1.0
GLINT_EVERY_S: Final = 1.9


def draw_fallen_pages(brush: Brush, world: World) -> None:
    """Every page that lies in view."""
    for page in world.pages:
        if page.place is PageState.FALLEN and brush.view.sees(page.x, 2):
            _draw_page(brush, page, world)


def _draw_page(brush: Brush, page: Page, world: World) -> None:
    age_s = since_s(page.ticks, brush.between)
    left = 1 - clamp(age_s / FLUTTER_S)
    # The page falls from its writer's belt, or else from the door that the prince stands at.
    writer_m = world.figure(page.writer).x
    from_m = writer_m if abs(writer_m - page.x) < 2 else page.x
    swing = math.sin(left * math.tau * 1.5) * min(1.0, 3 * left)
    x_m = mix(page.x, from_m, left * left) + 0.16 * swing
    y_m = page.y + FALLS_FROM_M * left + 0.45 * math.sin(left * left * math.pi)
    if page.seen:
        halo = (x_m, y_m + 0.08)
        brush.shape(shapes.SOFT, halo, palette.RIM, scale=2, alpha=0.3, blend=Blend.ADD)
    placed = Placed(brush.playing("page_fallen"), x_m, y_m, angle_deg=38 * swing)
    brush.put(placed, tint=WHITE if page.seen or left else palette.STONE)
    brush.outline(placed, outlines.PAGE)
    if page.seen and not left and brush.display_options.flicker:
        turn_s = (age_s - FLUTTER_S) % GLINT_EVERY_S
        glint = ease(0, 0.15, turn_s) * ease(0.6, 0.15, turn_s)
        at = x_m + 0.07, y_m + 0.12
        brush.shape(shapes.STAR, at, palette.PAGE, scale=0.8, alpha=glint, blend=Blend.ADD)
