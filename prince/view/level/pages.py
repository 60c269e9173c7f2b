"""Draws loose pages: a fallen one flutters down, and a snatched one flies to the prince."""

import math
from collections.abc import Sequence
from typing import Final

from msgspec import structs

from prince.render import shapes
from prince.render.canvas import WHITE, Blend, Point
from prince.sim.events import Event, Snatch
from prince.sim.world import Page, PageState, World
from prince.tuning import TICK_S
from prince.view import palette
from prince.view.brush import Brush, Placed
from prince.view.easing import clamp, ease, mix, since_s
from prince.view.effects import outlines

FLUTTER_S: Final = 1.1
FALLS_FROM_M: Final = 1.0
FALLEN_SCALE: Final = 1.5
FORWARD_M: Final = 0.2  # it lies this far down the cobbles, clear of a body on the road's edge
GLINT_EVERY_S: Final = 1.9
BELT_M: Final = -0.24 + 1.0j
FLIGHT_S: Final = 0.34  # about the rest of the roll, so that he comes up with it
PLUCKED_S: Final = 0.14
CAUGHT_S: Final = 0.3
TOSSED_M: Final = 0.85
TRAIL_MOTES: Final = 9
TRAIL_S: Final = 0.018
SNATCHED_SIZES: Final = (1.5, 1.5, 1.25, 1.0)  # through its flight
PAGE_MIDDLE_M: Final = (0.0, 0.05)  # from its pivot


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
    y_m = page.y + mix(-FORWARD_M, FALLS_FROM_M, left) + 0.45 * math.sin(left * left * math.pi)
    glow = palette.RIM if page.seen else palette.STONE
    brush.shape(shapes.SOFT, (x_m, y_m + 0.08), glow, scale=2.4, alpha=0.35, blend=Blend.ADD)
    placed = Placed(brush.playing("page_fallen"), x_m, y_m, 1, FALLEN_SCALE, 38 * swing)
    brush.put(placed, tint=WHITE if page.seen or left else palette.UNLIT_PAGE)
    brush.outline(placed, outlines.PAGE)
    if page.seen and not left and brush.display_options.flicker:
        turn_s = (age_s - FLUTTER_S) % GLINT_EVERY_S
        glint = ease(0, 0.15, turn_s) * ease(0.6, 0.15, turn_s)
        at = x_m + 0.07, y_m + 0.12
        brush.shape(shapes.STAR, at, palette.PAGE, scale=0.8, alpha=glint, blend=Blend.ADD)


class SnatchedPages:
    """Pages on their way from a writer's belt to the prince's hand."""

    def __init__(self) -> None:
        self._flying: list[tuple[int, complex]] = []  # the tick of each snatch, and the belt
        self._tick = 0

    def observe(self, world: World, events: Sequence[Event]) -> None:
        """Move on by one tick."""
        self._tick += 1
        if self._flying and (self._tick - self._flying[0][0]) * TICK_S > FLIGHT_S + CAUGHT_S:
            del self._flying[0]
        for event in events:
            if isinstance(event, Snatch):
                writer = world.figure(event.id)
                belt = complex(writer.x + BELT_M.real * writer.facing, writer.y + BELT_M.imag)
                self._flying.append((self._tick, belt))

    def draw(self, brush: Brush, hand: Point) -> None:
        """Each page, with a glint as it is plucked, a trail, and a glint as it is caught."""
        for tick, belt in self._flying:
            age_s = since_s(self._tick - tick, brush.between)
            _draw_snatched(brush, belt, complex(*hand), age_s)


def _draw_snatched(brush: Brush, belt: complex, hand: complex, age_s: float) -> None:
    def place(time_s: float) -> Point:
        share = clamp(time_s / FLIGHT_S)
        at = belt + (hand - belt) * ease(0, 1, share)
        return at.real, at.imag + TOSSED_M * math.sin(math.pi * share**0.7)

    at, flown = place(age_s), clamp(age_s / FLIGHT_S)
    left = ease(FLIGHT_S + CAUGHT_S, FLIGHT_S + CAUGHT_S / 2, age_s)
    brush.shape(shapes.SOFT, at, palette.RIM, scale=3, alpha=0.55 * left, blend=Blend.ADD)
    for mote in range(1, TRAIL_MOTES + 1):
        if 0 < (then_s := age_s - mote * TRAIL_S) < FLIGHT_S:
            alpha = 1 - mote / (TRAIL_MOTES + 1)
            brush.shape(
                shapes.STAR, place(then_s), palette.PAGE, scale=0.4, alpha=alpha, blend=Blend.ADD
            )
    if brush.display_options.flicker:
        caught = ease(FLIGHT_S + CAUGHT_S, FLIGHT_S, age_s) * (flown == 1)
        for scale, glint in ((3.0, ease(PLUCKED_S, 0, age_s)), (2.0, caught)):
            if glint:
                brush.shape(
                    shapes.STAR, at, palette.PAGE, scale=scale, alpha=glint, blend=Blend.ADD
                )
    turn_deg = 30 * round(1 + 12 * flown) * (1 if hand.real < belt.real else -1)
    size = SNATCHED_SIZES[round(flown * (len(SNATCHED_SIZES) - 1))]
    placed = Placed(brush.playing("page_fallen"), *at, 1, size, turn_deg)
    centre = placed.point("middle", PAGE_MIDDLE_M)
    placed = structs.replace(placed, x_m=2 * at[0] - centre[0], y_m=2 * at[1] - centre[1])
    brush.put(placed, alpha=left)
    brush.outline(placed, outlines.PAGE, left)
