"""The light of braziers and lanterns: a disc with a rim, less the shadows of the rules' walls.

A fire whose shadows have stopped changing is drawn from one cached picture, as is a lantern that is
carried along a level floor. Until then it is cut on a layer, so that a cart or a flight of stairs
does not fill a canvas's cache with pictures.
"""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import Final, NamedTuple

import pygame

from prince.content.levels.level import Wall
from prince.render.canvas import ADD, BLACK, MULTIPLY, WHITE, Blend, Picture, Point
from prince.render.pixel_grid import within_rows
from prince.sim import lights
from prince.sim.context import TickContext
from prince.sim.things import use
from prince.sim.things.thing import Handle
from prince.view.brush import Brush
from prince.view.easing import approach, mix
from prince.view.lighting import shadows

SOAK_M: Final = 0.14
MARGIN: Final = 1.04  # the picture of a disc is this much wider than its rim
PREWARM_TICKS: Final = 6  # with no change in a disc, before its picture is made a band at a time
SETTLE_TICKS: Final = 20  # and before that picture is drawn
KINDLE_S: Final = 0.1
FADE_S: Final = 0.15
HINT_S: Final = 0.25
HINT_ALPHA: Final = 0.36
MOVING_DETAIL: Final = 0.5
NEXT_FIRE_M: Final = 10.0
NEXT_FIRES: Final = 2  # each takes megabytes of a canvas's cache


class Disc(NamedTuple):
    """A fire's place and reach, and the parts of walls that cut it, measured from that place."""

    at: Point
    reach_m: float
    walls: tuple[Wall, ...]

    @property
    def shape(self) -> tuple[float, tuple[Wall, ...]]:
        """What decides its picture."""
        return self.reach_m, self.walls

    def shadows(self) -> list[shadows.Patch]:
        """What the walls hide, in metres from the fire."""
        patches = (shadows.shadow_of(wall, (0, 0), self.reach_m, SOAK_M) for wall in self.walls)
        return [patch for patch in patches if patch]


class Shining(NamedTuple):
    """A disc, where it was a tick ago, its strength, and how long it has been unchanged."""

    disc: Disc
    was_at: Point
    strength: float
    still_ticks: int


class Firelight:
    """Follows every fire, and the unlit brazier that the prince could light."""

    def __init__(self, burning: Iterable[lights.Light]) -> None:
        self._fires = {
            source: Shining(disc, disc.at, 1.0, SETTLE_TICKS)
            for source, disc in _discs(burning).items()
        }
        self._hints: dict[str, Shining] = {}

    def observe(self, ctx: TickContext) -> None:
        """Move on by one tick."""
        burning = lights.fires(ctx.world, ctx.rules)
        self._fires = _followed(self._fires, _discs(burning), KINDLE_S, FADE_S)
        self._hints = _followed(self._hints, _discs(_in_reach(ctx)), HINT_S, FADE_S)

    def draw_air(self, brush: Brush, dark: bool) -> None:
        """Warm the air round each fire. Call it before the figures, which stay dark against it."""
        for fire in self._fires.values():
            if not dark:
                _draw(brush, fire, "firelight_warm", MULTIPLY, 1.0)
            _draw(brush, fire, "firelight_haze", ADD, 1.0)

    def draw_into_map(self, brush: Brush) -> None:
        """Add each fire to a light map. On a room's own cold light, it would add up to white."""
        for name, blend in (("firelight_warm", MULTIPLY), ("firelight_glow", ADD)):
            for fire in self._fires.values():
                _draw(brush, fire, name, blend, 1.0, detail=1.0)  # the map is coarse already

    def draw_hint(self, brush: Brush) -> None:
        """The rim of what an unlit brazier would light. Call it after the light map."""
        for hint in self._hints.values():
            _draw(brush, hint, "firelight_reach", ADD, HINT_ALPHA)


def next_fires(ctx: TickContext) -> list[lights.Light]:
    """The unlit braziers and lanterns that are likely to be lit next."""
    world, rules, prince = ctx.world, ctx.rules, ctx.prince
    place = ctx.terrain, world, rules
    unlit = [
        lights.of_brazier(*place, index)
        for index, spot in enumerate(ctx.level.braziers)
        if abs(spot.x - prince.x) < NEXT_FIRE_M and not world.braziers[index].lit
    ] + [
        lights.of_lantern(*place, figure)
        for figure in world.figures
        if abs(figure.x - prince.x) < NEXT_FIRE_M
        and rules.behaviour_of(figure) == "lamplighter"
        and not figure.lantern
    ]
    return sorted(unlit, key=lambda fire: fire.distance_m(prince.x, prince.y))[:NEXT_FIRES]


@lru_cache(maxsize=32)
def _disc(at: Point, reach_m: float, walls: tuple[Wall, ...]) -> Disc:
    half_mm = round(1000 * reach_m * MARGIN)
    square, parts = pygame.Rect(-half_mm, -half_mm, 2 * half_mm + 1, 2 * half_mm + 1), []
    for wall in shadows.walls_round(walls, at, reach_m):
        ends_m = wall.x0 - at[0], wall.y0 - at[1], wall.x1 - at[0], wall.y1 - at[1]
        if part := square.clipline([round(1000 * end_m) for end_m in ends_m]):
            (x0, y0), (x1, y1) = part
            parts.append(Wall(x0 / 1000, y0 / 1000, x1 / 1000, y1 / 1000))
    return Disc(at, reach_m, tuple(parts))


def _discs(fires: Iterable[lights.Light]) -> dict[str, Disc]:
    return {fire.source: _disc((fire.x, fire.y), fire.reach_m, fire.walls) for fire in fires}


def _in_reach(ctx: TickContext) -> list[lights.Light]:
    world, use_m = ctx.world, ctx.tuning.fire.use_m
    beside = [spot for spot in ctx.level.braziers if abs(spot.x - ctx.prince.x) <= use_m]
    handle = use.in_reach(world, ctx.rules) if beside else None
    if not isinstance(handle, Handle) or handle.kind != "brazier" or world.braziers[handle.id].lit:
        return []
    return [lights.of_brazier(ctx.terrain, world, ctx.rules, handle.id)]


def _followed(
    before: dict[str, Shining], discs: dict[str, Disc], in_s: float, out_s: float
) -> dict[str, Shining]:
    """The next tick's lights. One that has gone out fades where it was."""
    after = {}
    for source in before | discs:
        last = before.get(source) or Shining(discs[source], discs[source].at, 0.0, SETTLE_TICKS)
        disc, burns = discs.get(source, last.disc), source in discs
        if strength := approach(last.strength, burns, in_s if burns else out_s):
            still_ticks = last.still_ticks + 1 if disc.shape == last.disc.shape else 0
            after[source] = Shining(disc, last.disc.at, strength, still_ticks)
    return after


def _draw(
    brush: Brush,
    light: Shining,
    name: str,
    blend: Blend,
    alpha: float,
    detail: float = MOVING_DETAIL,
) -> None:
    disc = light.disc
    if not brush.view.sees(disc.at[0], disc.reach_m):
        return
    pose, alpha = brush.playing(name), alpha * light.strength
    if brush.art.sheets.stands_in(pose.clip):
        return
    whole, px_per_m = brush.art.sheets.picture(pose), pose.clip.pixels_per_metre / disc.reach_m
    x_m, y_m = map(mix, light.was_at, disc.at, (brush.between, brush.between))
    if light.still_ticks >= PREWARM_TICKS:
        make = partial(_cut, whole, disc, px_per_m, blend)
        cut = brush.art.sheets.derived((whole, disc.shape), make)
        sprite = cut, x_m, y_m, 1 / px_per_m, 1.0, 0.0, False, WHITE, alpha, blend
        if light.still_ticks >= SETTLE_TICKS:
            brush.stamp([sprite])
            return
        with brush.canvas.prewarm(urgent=True):
            brush.stamp([sprite])
    from_x, from_y = disc.at
    patches = [
        brush.view.all_to_screen([(from_x + x, from_y + y) for x, y in patch])
        for patch in disc.shadows()
    ]
    box = shadows.box_round(brush, (x_m, y_m), disc.reach_m * MARGIN)
    with shadows.cut_light(brush, box, patches, blend, alpha, detail):
        brush.stamp(((whole, x_m, y_m, 1 / px_per_m, 1.0, 0.0, False, WHITE, 1.0, blend),))


def _cut(whole: Picture, disc: Disc, px_per_m: float, blend: Blend) -> Picture:
    """A disc's picture with its shadows painted out."""

    def pixels() -> pygame.Surface:
        left, top = whole.pivot
        surface, unlit = whole.pixels().copy(), WHITE if blend is MULTIPLY else BLACK
        for patch in disc.shadows():
            corners = [(left + x * px_per_m, top - y * px_per_m) for x, y in patch]
            if len(corners := within_rows(corners, -1, surface.height + 1)) > 2:
                pygame.draw.polygon(surface, unlit, corners)
                pygame.draw.aalines(surface, unlit, True, corners)
        return surface

    return Picture(whole.size, whole.pivot, pixels)
