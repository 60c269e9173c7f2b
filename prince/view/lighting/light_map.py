"""Darkness in a house or the undercroft: a light map, multiplied over the picture.

The map starts as the place's ambient light. The torch adds its glow, its cone, and the spill that
comes back off the walls while it is raised, which is what shows a gap under the cone. Walls and
floors then paint the ambient back over what they hide. Warmth is left to ``beam.py``.
A built level then adds its own light, which no wall cuts.
"""

import math
from collections.abc import Callable, Sequence
from itertools import repeat
from typing import Final, NamedTuple

from prince.content.levels.level import Wall
from prince.render import shapes
from prince.render.canvas import FRAME, WHITE, Blend, Colour, Point
from prince.sim import lights, torch
from prince.sim.context import TickContext
from prince.sim.drained import hunting
from prince.sim.ground.terrain import in_sight
from prince.sim.things import gate
from prince.sim.torch import Cone
from prince.sim.world import Figure, PrinceState
from prince.view.actors.prince import PrincePose
from prince.view.brush import Brush
from prince.view.clips.airs import opens_on_day
from prince.view.clips.cone_clips import cone_clips
from prince.view.easing import approach, damp, ease, mix, mix_colour
from prince.view.effects.stare import draw_vignette
from prince.view.level.built.place import BuiltPlace
from prince.view.level.houses import foot_of
from prince.view.lighting import beam, shadows
from prince.view.viewport import BAKED_PX_PER_M

DARK: Final[Colour] = (5, 7, 12)
LIFTED_DARK: Final[Colour] = (62, 70, 90)  # at the highest brightness
DIM: Final[Colour] = (100, 108, 128)
GLOW: Final[Colour] = (255, 150, 84)
SPILL: Final[Colour] = (146, 88, 52)
BEAM: Final[Colour] = (255, 140, 105)  # any paler, and on cold stone it clips to green
SPILL_INDOORS: Final[Colour] = (190, 48, 8)  # on walls that are painted blue
KNOWN: Final[Colour] = (235, 190, 150)  # round a figure whose colour outlasts the glance
# The colours of the glow, spill, beam and known figures. A built level adds them to cold light.
DARK_TORCH: Final = GLOW, SPILL, BEAM, KNOWN
HOUSE_TORCH: Final = GLOW, SPILL_INDOORS, WHITE, KNOWN
BUILT_TORCH: Final = (215, 116, 42), (126, 64, 22), (62, 62, 24), (112, 62, 14)
WELL_LIT: Final = 0.25  # the brightness at which a built level takes only those, and no after-image
WELL_LIT_LIFT: Final = 0.35  # its share of the player's brightness; all would burn it white
WARMTH: Final[Colour] = (255, 44, 0)
AURA: Final[Colour] = (44, 38, 40)  # a faint light round the prince
AFTER_IMAGE: Final[Colour] = (34, 54, 78)
DAYLIGHT: Final[Colour] = (255, 202, 146)
MOONLIGHT: Final[Colour] = (52, 104, 156)
MOONBEAM: Final[Colour] = (120, 190, 255)
PRINCE_SHADE: Final[Colour] = (190, 160, 155)
MAP_DETAIL: Final = 0.25
WARMTH_DETAIL: Final = 0.125
DARK_MAP_DETAIL: Final = 0.5  # against black, a coarser shadow shows its steps
SOAK_M: Final = 0.14
GLOW_FALLOFF: Final = 1.9  # a glow looks as if it ends at this many times less than its radius
AURA_M: Final = 1.7
KNOWN_M: Final = 1.9
SPILL_AHEAD: Final = 0.45  # of the cone's reach
SPILL_REACH: Final = 0.95
AFTER_IMAGE_S: Final = 1.1
DAYLIGHT_M: Final = (9.0, 15.0)  # with the gate down, and up
DAYLIGHT_HEIGHT_M: Final = 1.4
OUTSHONE: Final = 0.25
GRATE_HEIGHT_M: Final = 3.2
MOONLIGHT_M: Final = 7.5
MOONBEAM_M: Final = (-0.7, -0.4, -0.1, 0.2, 0.5)  # the gaps between a grate's bars
IDLER_SEEN_M: Final = (1.5, 0.8)  # a figure comes out of the dark between these distances
HUNTER_SEEN_M: Final = (2.8, 1.7)


class Glance(NamedTuple):
    """The last cone that the prince cast, and the prince's facing then."""

    cone: Cone
    facing: int


class LightMap:
    """Draws the light map, and remembers the last cone for its after-image."""

    def __init__(self) -> None:
        self._glance: Glance | None = None
        self._after_image = 0.0
        self._aloft = 0.0

    def observe(self, ctx: TickContext) -> None:
        """Move on by one tick."""
        prince = ctx.prince
        fade_s = 0.1 if prince.torch_up else AFTER_IMAGE_S
        self._after_image = approach(self._after_image, prince.torch_up, fade_s)
        self._aloft = damp(self._aloft, prince.act is PrinceState.GRIP, 0.25)
        if prince.torch_up:
            self._glance = Glance(torch.cone_of(prince, ctx.tuning.torch), prince.facing)

    def shows(self, figure: Figure, ctx: TickContext, place: BuiltPlace | None = None) -> float:
        """A figure's alpha in the dark. Even a faint wall behind would reveal its silhouette."""
        if not ctx.level.dark or (place and not place.hides(figure.x, figure.y)):
            return 1.0
        if any(source != lights.TORCH for source in figure.touched_by):
            return 1.0
        prince, at = ctx.prince, (figure.x, figure.y)
        far_m, near_m = HUNTER_SEEN_M if hunting(figure) else IDLER_SEEN_M
        shown = ease(far_m, near_m, math.dist(at, (prince.x, prince.y)))
        if self._glance and self._after_image:
            cone = self._glance.cone
            middle = figure.x, torch.middle_y(figure.y, figure.lane, ctx.tuning)
            walls = torch.blockers(ctx.world, ctx.rules)
            if in_sight(cone.x, cone.y, *middle, walls):
                apart = math.dist(_spill_at(cone), middle) / (cone.reach_m * SPILL_REACH)
                shown = max(shown, ease(1.1, 0.85, apart) * ease(0, 0.5, self._after_image))
        if ctx.level.exit and opens_on_day(ctx.level):
            from_exit_m = math.dist(at, foot_of(ctx.level.exit, ctx.world, ctx.rules))
            shown = max(shown, ease(DAYLIGHT_M[1], DAYLIGHT_M[0], from_exit_m))
        return shown

    def draw(
        self,
        brush: Brush,
        stance: PrincePose,
        ctx: TickContext,
        depth: float = 1.0,
        lit: float = 1.0,
        coloured: Sequence[tuple[Point, float]] = (),
        more: Sequence[Callable[[], None]] = (),
        place: BuiltPlace | None = None,
    ) -> None:
        """Darken the viewport by the share ``depth``, and let the torch light it by ``lit``.

        ``coloured`` holds the middles of figures that keep a little light, and the share of it.
        ``more`` adds the light of fires and things to the map.
        """
        world, rules, dark = ctx.world, ctx.rules, ctx.level.dark
        body = stance.body
        well_lit = ease(0, WELL_LIT, place.brightness(body.x_m, body.y_m + 1)) if place else 0.0
        lift = brush.display_options.lift * mix(1, WELL_LIT_LIFT, well_lit)
        darkest = mix_colour(DARK, LIFTED_DARK, lift) if dark else DIM
        ambient = mix_colour(WHITE, darkest, depth)
        if not lit:
            with brush.canvas.layer(brush.view.box, clear=ambient, blend=Blend.MULTIPLY):
                return
        walls = torch.blockers(world, rules)
        cone, strength = beam.drawn_cone(stance, world, rules), beam.cone_strength(stance, world)
        flame = shadows.on_bearer_side(stance.flame, stance.body.x_m, walls)
        glow_m = torch.glow_m(ctx.level, ctx.tuning.torch) * GLOW_FALLOFF
        reach_m = max(cone.reach_m * (SPILL_AHEAD + SPILL_REACH), glow_m + AURA_M)
        flicker = beam.flicker(brush.flicker_s) * _outshone(ctx) * lit
        glow, spill, shaft, known = DARK_TORCH if dark else HOUSE_TORCH
        if place:
            glow, spill, shaft, known = map(mix_colour, DARK_TORCH, BUILT_TORCH, repeat(well_lit))
        box, detail = brush.view.box, DARK_MAP_DETAIL if dark and not place else MAP_DETAIL
        with brush.canvas.layer(box, clear=ambient, blend=Blend.MULTIPLY, detail=detail):
            _glow(brush, (body.x_m, body.y_m + 0.8), AURA_M, AURA, flicker)
            # The lowered torch is there to show the ground, so its glow hangs below the flame.
            sunk_m = 0.3 * (1 - stance.carry.lift)
            _glow(
                brush,
                (flame[0], flame[1] - sunk_m),
                glow_m,
                glow,
                flicker * 0.85 * stance.burn.glow,
            )
            _glow(brush, flame, cone.reach_m * SPILL_REACH, SPILL, self._aloft * flicker)
            if strength:
                _shine(brush, Glance(cone, body.facing), walls, spill, shaft, strength * flicker)
            for patch in shadows.cast(brush, walls, flame, reach_m, SOAK_M):
                brush.canvas.polygon(patch, ambient)
            if dark:
                self._draw_after_image(brush, walls, (1 - strength) * (1 - well_lit))
                for middle, share in coloured:
                    _glow(brush, middle, KNOWN_M, known, share * (1 - strength))
                if not place:  # which has its grates painted in
                    _draw_moonlight(brush, ctx)
                _draw_daylight(brush, ctx)
            if place:
                place.draw_light(brush)
            for add_light in more:
                add_light()
            if box == FRAME and not place:
                draw_vignette(brush)

    def _draw_after_image(self, brush: Brush, walls: tuple[Wall, ...], alpha: float) -> None:
        if self._glance is None or not (alpha := alpha * self._after_image**2):
            return
        cone = self._glance.cone
        flame = shadows.on_bearer_side((cone.x, cone.y), cone.held_from_x, walls)
        reach_m = cone.reach_m * (SPILL_AHEAD + SPILL_REACH)
        patches = shadows.cast(brush, walls, flame, reach_m, SOAK_M)
        with shadows.cut_light(brush, brush.view.box, patches, Blend.ADD, alpha, 1.0):
            _shine(brush, self._glance, walls, AFTER_IMAGE, AFTER_IMAGE, 1.0)


def draw_warmth(brush: Brush, stance: PrincePose, ctx: TickContext, depth: float) -> None:
    """Add red round the torch indoors: the rooms' art has too little for a multiply to show."""
    if not depth:
        return
    walls = torch.blockers(ctx.world, ctx.rules)
    flame = shadows.on_bearer_side(stance.flame, stance.body.x_m, walls)
    radius_m = torch.glow_m(ctx.level, ctx.tuning.torch) * GLOW_FALLOFF
    patches = shadows.cast(brush, walls, flame, radius_m, SOAK_M)
    box, alpha = shadows.box_round(brush, flame, radius_m), depth * beam.flicker(brush.flicker_s)
    with shadows.cut_light(brush, box, patches, Blend.GAIN, alpha, WARMTH_DETAIL):
        _glow(brush, flame, radius_m, WARMTH, 1.0)


def _shine(
    brush: Brush,
    glance: Glance,
    walls: tuple[Wall, ...],
    spill: Colour,
    shaft: Colour,
    alpha: float,
) -> None:
    """Add a raised torch to the map."""
    cone = glance.cone
    _glow(brush, _spill_at(cone), cone.reach_m * SPILL_REACH, spill, alpha)
    if in_sight(cone.held_from_x, cone.y, cone.x, cone.y, walls):
        name = cone_clips(brush.art).gain
        for _ in range(2):
            beam.put_cone(brush, name, cone, glance.facing, Blend.ADD, alpha, shaft)


def _spill_at(cone: Cone) -> Point:
    angle, ahead_m = math.radians(cone.angle_deg), cone.reach_m * SPILL_AHEAD
    return cone.x + ahead_m * math.cos(angle), cone.y + ahead_m * math.sin(angle) - 0.5


def _outshone(ctx: TickContext) -> float:
    """The torch's strength near daylight. At full strength, the two would clip to green."""
    if not (ctx.level.exit and opens_on_day(ctx.level)):
        return 1.0
    reach_m = mix(*DAYLIGHT_M, gate.lift(ctx.world, ctx.rules))
    apart_m = math.dist((ctx.prince.x, ctx.prince.y), foot_of(ctx.level.exit, ctx.world, ctx.rules))
    return mix(1, OUTSHONE, ease(reach_m, reach_m * 0.6, apart_m))


def _draw_moonlight(brush: Brush, ctx: TickContext) -> None:
    """Add bars of moonlight under each grate."""
    for grate in ctx.level.grates:
        if not brush.view.sees(grate.x, MOONLIGHT_M):
            continue
        top_m = ctx.terrain.height(grate.floor, grate.x) + GRATE_HEIGHT_M
        under = grate.x, top_m - SOAK_M
        patches = shadows.cast(brush, ctx.terrain.occluders, under, MOONLIGHT_M, SOAK_M)
        with shadows.cut_light(brush, brush.view.box, patches, Blend.ADD, 1.0, 1.0):
            _glow(brush, (grate.x, top_m - 1), MOONLIGHT_M, MOONLIGHT, 1.0)
            for gap_m in MOONBEAM_M:
                for long_m in range(1, 7):
                    spread = 1 + 0.2 * long_m
                    corners = (
                        (grate.x + gap_m, top_m),
                        (grate.x + gap_m + 0.2, top_m),
                        (grate.x + (gap_m + 0.2) * spread, top_m - long_m),
                        (grate.x + gap_m * spread, top_m - long_m),
                    )
                    shaft = [brush.view.to_screen(*corner) for corner in corners]
                    brush.canvas.polygon(shaft, MOONBEAM, 0.1)
        _glow(brush, (grate.x, top_m + 0.2), 1.8, MOONBEAM, 1.0, Blend.OVER)


def _draw_daylight(brush: Brush, ctx: TickContext) -> None:
    """Add daylight at the exit, reaching further as the gate rises."""
    way_out = ctx.level.exit
    if not (way_out and opens_on_day(ctx.level) and brush.view.sees(way_out.x, DAYLIGHT_M[1])):
        return
    x_m, y_m = foot_of(way_out, ctx.world, ctx.rules)
    at, lift = (x_m, y_m + DAYLIGHT_HEIGHT_M), gate.lift(ctx.world, ctx.rules)
    patches = shadows.cast(brush, ctx.terrain.occluders, at, DAYLIGHT_M[1], SOAK_M)
    with shadows.cut_light(brush, brush.view.box, patches, Blend.ADD, 1.0, 1.0):
        # Laid over each other, since adding them would clip to green.
        for radius_m, alpha in zip(DAYLIGHT_M, (1.0, mix(0.35, 1, lift)), strict=True):
            _glow(brush, at, radius_m, DAYLIGHT, alpha, Blend.OVER)
        _glow(brush, at, DAYLIGHT_M[1], DAYLIGHT, lift, Blend.OVER)


def _glow(
    brush: Brush, at: Point, radius_m: float, colour: Colour, alpha: float, blend: Blend = Blend.ADD
) -> None:
    scale = 2 * radius_m * BAKED_PX_PER_M / shapes.SOFT_PX
    brush.shape(shapes.SOFT, at, colour, scale=scale, alpha=alpha, blend=blend)
