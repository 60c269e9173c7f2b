"""Draws a house's interior as a cutaway, in the place of its front.

On the map an inside lies apart from the road. The picture moves it back so that its entrance is
on the door: the prince steps through without moving, and the front fades to a cutaway.
"""

from collections.abc import Container
from itertools import pairwise
from typing import Final, NamedTuple

from prince.content.levels.level import KeepsakeSpot
from prince.render import shapes
from prince.render.canvas import WHITE, Blend, Colour, Point
from prince.sim.context import TickContext
from prince.sim.rules import Rules
from prince.sim.world import Keepsake, World
from prince.tuning import TICK_S
from prince.view import palette
from prince.view.brush import Brush, Placed
from prince.view.clips.required import keepsake_clip
from prince.view.easing import approach, ease, mix, mix_colour, waver
from prince.view.level import houses
from prince.view.viewport import Viewport

FADE_S: Final = 0.6
CUT_BY: Final = 0.55  # of the fade
SHELF_M: Final = 0.8
UNSEEN: Final[Colour] = (16, 24, 32)
TORCHLIT: Final[Colour] = (255, 232, 200)
FINDING_S: Final = 0.3
GLINT_EVERY_S: Final = 2.3
EARTH_M: Final = (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)  # below the road, it thickens in these steps


class Cutaway(NamedTuple):
    """The house that is open, and how far, in three shares from 0 to 1.

    The torch begins to light the room only once the front is gone, so no frame pays for both.
    """

    house: str
    share: float  # of the way from its front to its rooms
    dimmed: float
    lit: float


def shift_m(house: str | None, world: World, rules: Rules) -> Point:
    """From where a house's inside is on the map to where it is drawn."""
    level, terrain = rules.levels[world.level], rules.terrain(world)
    entrance = level.entrance(house)
    if entrance is None:
        return 0.0, 0.0
    door = level.door(entrance.house)
    rise_m = terrain.height(door.floor, door.x) - terrain.height(entrance.floor, entrance.x)
    return door.x - entrance.x, rise_m


def view_into(house: str | None, view: Viewport, world: World, rules: Rules) -> Viewport:
    """The same view, for things that are in this house. Out of doors it is unchanged."""
    if house is None:
        return view
    across_m, up_m = shift_m(house, world, rules)
    return view._replace(x_m=view.x_m - across_m, y_m=view.y_m - up_m)


class Interiors:
    """Fades the cutaway as the prince goes in and out, and fades in each keepsake seen."""

    def __init__(self, world: World, woken: Container[str]) -> None:
        self._house, self._woken = world.prince.inside, woken
        self._before = self._open = float(self._house is not None)
        self._indoor_ticks = 0
        self._plain = {keepsake.shelf: float(keepsake.seen) for keepsake in world.keepsakes}

    def observe(self, world: World) -> None:
        """Move on by one tick."""
        inside = world.prince.inside
        self._house = inside or self._house
        self._before, self._open = self._open, approach(self._open, inside is not None, FADE_S)
        self._indoor_ticks += self._before == 1
        for keepsake in world.keepsakes:
            plain = self._plain.get(keepsake.shelf, 0.0)
            self._plain[keepsake.shelf] = approach(plain, keepsake.seen, FINDING_S)

    def outdoors_s(self, time_s: float, between: float) -> float:
        """A clock that stops while the prince is indoors, so hidden fog needs no repainting."""
        indoor_ticks = self._indoor_ticks - (1 - between) * (self._before == 1)
        return round(time_s - indoor_ticks * TICK_S, 6)

    def cutaway(self, between: float) -> Cutaway | None:
        """What is open at a moment between the last two ticks."""
        done = mix(self._before, self._open, between)
        if not (self._house and done):
            return None
        return Cutaway(self._house, ease(0, CUT_BY, done), ease(0, 1, done), ease(CUT_BY, 1, done))

    def draw_rooms(self, brush: Brush, ctx: TickContext, cutaway: Cutaway) -> None:
        """The earth that a cellar is dug in, and the rooms."""
        door, view = ctx.level.door(cutaway.house), brush.view
        left, top, width, height = view.box
        road_m = ctx.terrain.height(door.floor, door.x)
        edges = [*(view.to_screen(0, road_m - deep_m)[1] for deep_m in EARTH_M), top + height]
        for step, (upper, lower) in enumerate(pairwise(edges), 1):
            corners = [(left, upper), (left + width, upper), (left + width, lower), (left, lower)]
            alpha = ease(0, 0.3, cutaway.share) * step / len(EARTH_M)
            brush.canvas.polygon(corners, palette.INK, alpha)
        brush.put(_section(brush, ctx, cutaway, ""), alpha=cutaway.share)

    def draw_lit(self, brush: Brush, ctx: TickContext, cutaway: Cutaway) -> None:
        """Draw what the light map does not dim: a woken house's hearth, and the keepsakes."""
        house, share = cutaway.house, cutaway.share
        awake_s = houses.awake_s(house, ctx.world, brush.between, self._woken)
        woken = ease(0, houses.WAKING_S, awake_s)
        if woken and brush.art.has(f"inside_{house}_glow"):
            alpha = share * woken * (0.9 + 0.1 * waver(brush.flicker_s * 1.3))
            brush.put(_section(brush, ctx, cutaway, "_glow"), alpha=alpha, blend=Blend.ADD)
        within = brush.through(view_into(house, brush.view, ctx.world, ctx.rules))
        for keepsake in ctx.world.keepsakes:
            shelf = ctx.level.shelves[keepsake.shelf]
            if shelf.house == house:
                self._draw_keepsake(within, ctx, keepsake, shelf, share)

    def draw_cut(self, brush: Brush, ctx: TickContext, cutaway: Cutaway) -> None:
        """The walls, floors and roof, in section."""
        brush.silhouette(_section(brush, ctx, cutaway, "_cut"), palette.INK, cutaway.share)

    def _draw_keepsake(
        self, brush: Brush, ctx: TickContext, keepsake: Keepsake, shelf: KeepsakeSpot, alpha: float
    ) -> None:
        plain = self._plain.get(keepsake.shelf, 0.0)
        x_m, y_m = shelf.x, ctx.terrain.height(shelf.floor, shelf.x) + SHELF_M
        if keepsake.sort != "loom":
            middle, glow = (x_m, y_m + 0.2), 0.3 * plain * alpha
            brush.shape(shapes.SOFT, middle, palette.RIM, scale=3, alpha=glow, blend=Blend.ADD)
            name = keepsake_clip(keepsake.sort, keepsake.house, ctx.world.texts[keepsake.house])
            tint = mix_colour(UNSEEN, TORCHLIT, plain)
            brush.put(Placed(brush.playing(name), x_m, y_m), tint=tint, alpha=alpha)
        turn_s = (brush.time_s + x_m) % GLINT_EVERY_S
        twinkle = ease(0, 0.15, turn_s) * ease(0.6, 0.15, turn_s)
        glint = max(twinkle * plain, 4 * plain * (1 - plain))
        at = x_m + 0.16, y_m + 0.3
        brush.shape(shapes.STAR, at, WHITE, scale=0.7, alpha=glint * alpha, blend=Blend.ADD)


def _section(brush: Brush, ctx: TickContext, cutaway: Cutaway, part: str) -> Placed:
    pose = brush.playing(f"inside_{cutaway.house}{part}")
    return Placed(pose, *houses.foot_of(ctx.level.door(cutaway.house), ctx.world, ctx.rules))
