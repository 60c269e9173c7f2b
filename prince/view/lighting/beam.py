"""Draws the torch's light: its halo, its cone and its pool on the road.

Each is a multiply that takes the blue out of the fog, then a gain or an add. The cone's sprites
are fitted to the rules' cone and cut by the rules' walls, so what looks lit is lit.
"""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from msgspec import structs

from prince.content.levels.level import Level, Wall
from prince.render import shapes
from prince.render.canvas import ADD, WHITE, Blend, Box, Colour, Point
from prince.sim.ground.terrain import in_sight
from prince.sim.rules import Rules
from prince.sim.torch import Cone, blockers, cone_of
from prince.sim.world import World
from prince.view import palette
from prince.view.actors.interpolation import slope_deg
from prince.view.actors.prince import PrincePose
from prince.view.brush import Brush, Placed
from prince.view.clips.airs import air_of, room_near
from prince.view.clips.cone_clips import CONE_BLENDS, RAYED, SMOKY, ConeClips, cone_clips
from prince.view.clips.required import CONE_HALF_DEG, CONE_REACH_M
from prince.view.easing import clamp, ease, mix, waver
from prince.view.level.lips import pool_room
from prince.view.lighting import figure_shadows, shadows

SOFT_EDGE_DEG: Final = 4.0  # the sprites fade out this far beyond the rules' edge
SOFT_REACH: Final = 1.07
DRIFT_MPS: Final = 0.25
DRIFT_OVERLAP_PX: Final = 4  # or rounding would leave a bright seam between two tiles
POOL_LIT_M: Final = 1.5  # how far from its middle the baked pool looks lit
POOL_END_M: Final = 2.0  # and how far it would still show on fog
HALO_M: Final = 1.6
HALO_WALLS_M: Final = HALO_M + 2.0  # from the prince, who holds the flame at arm's length
HALO_DETAIL: Final = 0.25
HALO_PASSES: Final = (("halo_warm", Blend.MULTIPLY), ("halo", ADD))
GLOW_STEPS: Final = 6
DIMMEST: Final = 0.88
FLARE: Final = 2.0
FLARE_SCALE: Final = 2.6
CONE_DETAIL: Final = 0.5  # rotating the cone's sprites at full size would drop frames
DARK_SHADOW: Final = 0.7
WALLED_EXPOSURE: Final = (0.35, 0.8)
BUILT_EXPOSURE: Final = (0.14, 0.7)  # on walls that are painted pale
PALE_FOG_GAIN: Final = 0.55
DARK_NIGHT: Final = 0.5  # the brightness of a night that takes the whole gain


class Fire(NamedTuple):
    """A blast as a light source for nearby figures. ``heat`` falls from 1 to 0."""

    x_m: float
    y_m: float
    heat: float


def flicker(time_s: float) -> float:
    """The flame's brightness, a little under 1."""
    return mix(DIMMEST, 1.0, 0.5 + 0.5 * waver(time_s * 3.1))


def draw_halo(brush: Brush, stance: PrincePose, walls: Sequence[Wall] = ()) -> None:
    """The fog that glows round the flame, as far as these walls."""
    centre = stance.flame[0], stance.flame[1] + 0.12
    glow = round(stance.burn.glow * GLOW_STEPS) / GLOW_STEPS
    strength = mix(0.36, 0.66, stance.carry.lift) * glow
    flame = shadows.on_bearer_side(stance.flame, stance.body.x_m, walls)
    patches = shadows.cast(brush, walls, flame, HALO_M)
    for (name, blend), alpha in zip(HALO_PASSES, (glow, strength), strict=True):
        halo = Placed(brush.playing(name), *centre)
        if not patches:
            brush.put(halo, alpha=alpha, blend=blend)
            continue
        box = shadows.box_round(brush, centre, HALO_M)
        with shadows.cut_light(brush, box, patches, blend, alpha, HALO_DETAIL):
            brush.put(halo, blend=blend)
    # Only the centre flickers, so a canvas can cache the rest while its strength holds.
    flare = (flicker(brush.flicker_s) - DIMMEST) * FLARE * strength
    brush.shape(shapes.SOFT, centre, palette.RIM, scale=FLARE_SCALE, alpha=flare, blend=ADD)


def draw_pool(
    brush: Brush, stance: PrincePose, world: World, rules: Rules, alpha: float = 1.0
) -> None:
    """The cobbles under the lowered torch, or under the cone."""
    prince, torch, lift = world.prince, rules.tuning_in(world).torch, stance.carry.lift
    level = rules.levels[world.level]
    if level.waves and prince.floor != level.start.floor:
        return  # under a ledge there is only fog, which the pool would burn white
    floor = level.floors[prince.floor]
    ahead_m = lift * torch.reach_m * 0.4 * math.cos(math.radians(stance.carry.pitch_deg))
    x_m = stance.flame[0] + prince.facing * ahead_m
    under = structs.replace(prince, x=clamp(x_m, floor.xs[0], floor.xs[-1]))
    terrain = rules.terrain(world)
    y_m = terrain.height(prince.floor, under.x)
    scale = torch.glow_m / POOL_LIT_M
    strength = flicker(brush.flicker_s) * clamp(1.4 - 0.7 * abs(stance.body.y_m - y_m))
    tilt_deg = 2 * round(slope_deg(under, world, rules) / 2)
    # Its top edge is straight. Over a crest it sinks, or its ends would burn the fog white.
    rise = math.tan(math.radians(tilt_deg))
    for aside_m in (-POOL_END_M * scale, POOL_END_M * scale):
        end_m = clamp(under.x + aside_m, floor.xs[0], floor.xs[-1])
        y_m = min(y_m, terrain.height(prince.floor, end_m) - rise * (end_m - under.x))
    if room := alpha * pool_room(level, terrain, prince.floor, x_m):
        light_ground(brush, (x_m, y_m), scale, room, strength * room, tilt_deg)


def light_ground(
    brush: Brush, at: Point, scale: float, alpha: float, peak: float = 1.0, tilt_deg: float = 0.0
) -> None:
    """A pool of firelight on the cobbles. ``peak`` dims only the brightest of it."""
    warm, gain = (
        Placed(brush.playing(name), *at, scale=scale, angle_deg=tilt_deg)
        for name in ("pool_warm", "pool")
    )
    brush.put(warm, alpha=alpha, blend=Blend.MULTIPLY)
    for share in (1.0, 1.0, peak):
        brush.put(gain, alpha=alpha * share, blend=Blend.GAIN)


def drawn_cone(stance: PrincePose, world: World, rules: Rules) -> Cone:
    """The rules' cone, at the prince's interpolated position."""
    body, carry = stance.body, stance.carry
    feet_m = body.y_m - carry.tread_m
    prince = structs.replace(world.prince, x=body.x_m, y=feet_m, pitch_deg=carry.pitch_deg)
    return cone_of(prince, rules.tuning_in(world).torch)


def cone_strength(stance: PrincePose, world: World) -> float:
    """The cone's alpha: it fades in at the top of the torch's swing, and out as that drops."""
    lift = stance.carry.lift
    return lift**3 if world.prince.torch_up else clamp(lift * 4 - 3)


def draw_cone(
    brush: Brush,
    stance: PrincePose,
    world: World,
    rules: Rules,
    shaded: Sequence[figure_shadows.Shadow] = (),
) -> None:
    """Draw the cone of light, less what is ``shaded`` by figures or hidden by the rules' walls."""
    strength, cone = cone_strength(stance, world), drawn_cone(stance, world, rules)
    if strength <= 0 or not brush.view.sees(cone.x, cone.reach_m):
        return
    walls = blockers(world, rules)
    if not in_sight(cone.held_from_x, cone.y, cone.x, cone.y, walls):
        return
    rim, level, indoors = _rim(cone), rules.levels[world.level], bool(world.prince.inside)
    # Stretching a sprite also carries its corners past the cone's reach.
    if _stretch(cone) > 1.1:
        walls += tuple(Wall(*start, *end) for start, end in pairwise(rim))
    patches = shadows.cast(brush, walls, (cone.x, cone.y), cone.reach_m * SOFT_REACH)
    box = shadows.bounds(brush.view.all_to_screen([(cone.x, cone.y), *rim]))
    clips = cone_clips(brush.art)
    gain, haze = (1.0, 1.0) if clips is SMOKY else _exposure(level, indoors)
    air = air_of(room_near(level, cone.x, cone.y), brush.art.clips) if level.is_built else None
    if air and clips is not SMOKY:
        gain, haze = (1.0, 1.0) if air.outdoors else BUILT_EXPOSURE
    alphas = 1.0, gain * flicker(brush.flicker_s), haze
    # Out of the dark a shadow keeps the warm pass, and so still shows how far the cone reaches.
    # In a room with light of its own, a multiplied shadow would darken that light too.
    black = air.hides if air else level.dark
    shaded_blends = Blend.ADD, Blend.MULTIPLY if black else Blend.GAIN
    for name, blend, alpha in zip(clips, CONE_BLENDS, alphas, strict=True):
        detail = cone_detail(clips, blend, level, indoors)
        with shadows.cut_light(brush, box, patches, blend, strength * alpha, detail):
            put_cone(brush, name, cone, world.prince.facing, onto_layer(blend))
            if blend is Blend.GAIN and clips is SMOKY:
                _draw_drift(brush, box)
            if blend in shaded_blends:
                depth = DARK_SHADOW if blend is Blend.MULTIPLY else 1.0
                figure_shadows.cut(brush, shaded, depth)


def _exposure(level: Level, indoors: bool) -> tuple[float, float]:
    """The alphas of the gain and the haze. Scenery that no night has darkened would burn white."""
    if indoors or level.dark:
        return WALLED_EXPOSURE
    return mix(PALE_FOG_GAIN, 1.0, ease(1.0, DARK_NIGHT, sum(level.night) / sum(WHITE))), 1.0


def cone_detail(clips: ConeClips, blend: Blend, level: Level, indoors: bool) -> float:
    """The resolution of a cone's layer: higher for the pass that has its rays.

    In the dark and indoors, the gain matches the light map, so one rotation serves both.
    """
    rayed = Blend.ADD if clips is RAYED else Blend.GAIN
    edged = blend is rayed or (blend is not Blend.MULTIPLY and level.dark)
    return CONE_DETAIL if edged and not indoors else CONE_DETAIL / 2


def onto_layer(blend: Blend) -> Blend:
    """How a sprite is drawn on a blank layer that is itself to be blended this way."""
    return Blend.ADD if blend is Blend.GAIN else blend


def put_cone(
    brush: Brush,
    name: str,
    cone: Cone,
    facing: int,
    blend: Blend,
    alpha: float = 1.0,
    tint: Colour = WHITE,
) -> None:
    """Fit one of the cone's sprites to a cone."""
    turn_deg = cone.angle_deg if facing > 0 else cone.angle_deg - 180
    scale = cone.reach_m / CONE_REACH_M
    placed = Placed(brush.playing(name), cone.x, cone.y, facing, scale, turn_deg)
    brush.put(placed, stretch=_stretch(cone), blend=blend, alpha=alpha, tint=tint)


def _stretch(cone: Cone) -> float:
    return math.tan(math.radians(cone.half_deg)) / math.tan(math.radians(CONE_HALF_DEG))


def _rim(cone: Cone) -> list[Point]:
    """Points along the far edge of the drawn cone."""
    half_deg = cone.half_deg + SOFT_EDGE_DEG
    rays = (
        cmath.rect(cone.reach_m * SOFT_REACH, math.radians(cone.angle_deg + half_deg * step / 6))
        for step in range(-6, 7)
    )
    return [(cone.x + ray.real, cone.y + ray.imag) for ray in rays]


def _draw_drift(brush: Brush, box: Box) -> None:
    """Tile moving fog over the box. It is fixed to the world, so the cone sweeps through it."""
    pose, view = brush.playing("cone_drift"), brush.view
    picture = brush.art.sheets.picture(pose)
    if brush.art.sheets.stands_in(pose.clip):
        return
    scale = view.px_per_m / pose.clip.pixels_per_metre
    width, height = (max(1, math.floor(side * scale) - DRIFT_OVERLAP_PX) for side in picture.size)
    x, y = map(round, view.to_screen(-brush.time_s * DRIFT_MPS, 0))
    left, top = int(box[0]), int(box[1])
    with brush.canvas.layer(box, clear=WHITE, blend=Blend.MULTIPLY):
        for tile_x in range(left - (left - x) % width, int(left + box[2]), width):
            for tile_y in range(top - (top - y) % height, int(top + box[3]), height):
                at = tile_x + picture.pivot[0] * scale, tile_y + picture.pivot[1] * scale
                brush.canvas.image(picture, *at, scale=scale)
