"""Draws the physics bodies: grenades, crates, thrown corpses and a storm's debris.

To the rules each is a circle. Here a crate that slows tips onto a face, a corpse that lands lies
flat, and a piece of debris comes out of the fog and goes back into it.
"""

from collections.abc import Iterator
from typing import Final

from msgspec import structs

from prince.content.levels.level import Area
from prince.render import shapes
from prince.render.canvas import Blend, Point
from prince.sim.arena import corpses
from prince.sim.context import TickContext
from prince.sim.ground.lane import ROAD, lane_look
from prince.sim.physics.objects import DEBRIS, Body, Corpse, Crate, Grenade, Piece
from prince.tuning import TICK_S, Tuning
from prince.view import palette
from prince.view.actors.drained_poses import clip_of
from prince.view.brush import Brush, Placed
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose, at_time
from prince.view.easing import approach, clamp, damp, mix, since_s
from prince.view.effects import outlines
from prince.view.effects.gusts import exposure

TURN_STEP_DEG: Final = 6  # few enough angles for a canvas to cache them all
FADE_S: Final = 0.3
LANDING_S: Final = 0.12
LANDS_WITHIN_M: Final = 0.15
METAL_GLINT: Final = (150, 170, 190)
SLOW_MPS: Final = 1.5
TIPPING_LAG_S: Final = 0.08
GRENADE_SCALE: Final = 1.3  # at its true size it is lost against the wall
UNMARKED_WICK: Final = (0.0, 0.2)
BACK_LANE_ALPHA: Final = 0.5
HURLED_MPS: Final = 2.5
SMEAR: Final = ((0.045, 0.14), (0.022, 0.3))  # how long ago, and how dark
WAKE_BEHIND_M: Final = 1.3
WAKE_SCALE: Final = 0.7


class BodyView:
    """One body as it was on the last two ticks. It outlives a piece that is still fading."""

    def __init__(self, body: Body, presence: float) -> None:
        self.body = body
        self.presence = presence
        self.landed = 0.0
        self._turned_deg = body.angle_deg
        self._before = self._now = body.x, body.y, body.angle_deg

    def follow(self, body: Body, ctx: TickContext) -> None:
        """Move on by one tick."""
        angle_deg = self._now[2] + body.angle_deg - self._turned_deg
        self.body, self._turned_deg = body, body.angle_deg
        if isinstance(body, Corpse):
            under_m = body.y - body.radius_m - LANDS_WITHIN_M
            low = ctx.terrain.landing(body.x, body.y, body.x, under_m) is not None
            self.landed = approach(self.landed, low and abs(body.vy) < SLOW_MPS, LANDING_S)
        elif not isinstance(body, Grenade) and abs(body.vx) + abs(body.vy) < SLOW_MPS:
            angle_deg = damp(self._now[2], 90 * round(self._now[2] / 90), TIPPING_LAG_S)
        self.presence = approach(self.presence, 1, FADE_S)
        self._before, self._now = self._now, (body.x, body.y, angle_deg)

    def coast(self) -> None:
        """Carry on for one tick without the rules, fading."""
        x_m, y_m, angle_deg = self._now
        spin_deg = angle_deg - self._before[2]
        self.presence = approach(self.presence, 0, FADE_S)
        self._before = self._now
        self._now = x_m + self.body.vx * TICK_S, y_m, angle_deg + spin_deg

    def placed(self, pose: Pose, between: float) -> Placed:
        """A pose at the body's position at a moment between the last two ticks."""
        x_m, y_m, turn = (mix(a, b, between) for a, b in zip(self._before, self._now, strict=True))
        return Placed(pose, x_m, y_m, angle_deg=TURN_STEP_DEG * round(turn / TURN_STEP_DEG) % 360)


class Bodies:
    """Follows every body in the world."""

    def __init__(self, art: ClipLibrary, ctx: TickContext) -> None:
        self._art, self._shelters = art, ctx.level.shelters
        self._views = {(type(body), body.id): BodyView(body, 1.0) for body in _bodies(ctx)}

    def observe(self, ctx: TickContext) -> None:
        """Move on by one tick."""
        left, self._views, self._shelters = self._views, {}, ctx.level.shelters
        for body in _bodies(ctx):
            key = type(body), body.id
            view = left.pop(key, None) or BodyView(body, float(not isinstance(body, Piece)))
            view.follow(body, ctx)
            self._views[key] = view
        for key, view in left.items():
            if isinstance(view.body, Piece) and view.presence:
                view.coast()
                self._views[key] = view

    def wicks(self) -> Iterator[Point]:
        """The position of each flying grenade's wick."""
        for view in self._views.values():
            if isinstance(view.body, Grenade):
                yield self._grenade(view, 1.0).point("wick", UNMARKED_WICK)

    def draw(self, brush: Brush, tuning: Tuning, back_lane: bool) -> None:
        """Draw the bodies in one lane."""
        for view in self._views.values():
            body = view.body
            lane = body.lane if isinstance(body, Piece) else ROAD
            if (lane != ROAD) != back_lane or not brush.view.sees(body.x, 3):
                continue
            match body:
                case Grenade():
                    _draw_grenade(brush, self._grenade(view, brush.between))
                case Corpse():
                    _draw_corpse(brush, view, body)
                case Crate():
                    crate = view.placed(brush.playing("debris_crate"), brush.between)
                    brush.silhouette(crate, palette.INK)
                    for side in (-1, 1) if body.material == "metal" else ():
                        brush.rim(crate, body.x + side, METAL_GLINT, 1.0)
                case Piece():
                    _draw_piece(brush, view, body, tuning, self._shelters)

    def _grenade(self, view: BodyView, between: float) -> Placed:
        placed = view.placed(Pose(self._art.clip("pot")), between)
        return structs.replace(placed, scale=GRENADE_SCALE)


def _bodies(ctx: TickContext) -> list[Body]:
    world = ctx.world
    return [*world.bodies, *(world.weather.pieces if world.weather else ()), *world.pots]


def _draw_grenade(brush: Brush, grenade: Placed) -> None:
    wick = grenade.point("wick", UNMARKED_WICK)
    brush.shape(shapes.SOFT, wick, palette.FIRE, scale=2.6, alpha=0.55)
    brush.silhouette(grenade, palette.INK)
    brush.shape(shapes.STAR, wick, palette.RIM, scale=0.9, blend=Blend.ADD)


def _draw_corpse(brush: Brush, view: BodyView, corpse: Corpse) -> None:
    sort, build, facing = corpses.unpack_look(corpse.look)
    blown = at_time(clip_of(brush.art, sort, "blown", build), since_s(corpse.ticks, brush.between))
    downed = Pose(clip_of(brush.art, sort, "downed", build))
    if blown.clip is clip_of(brush.art, sort, "fall", build):  # which would pivot on its feet
        blown = downed
    flying = structs.replace(view.placed(blown, brush.between), facing=facing)
    brush.silhouette(flying, palette.INK, clamp(2 - 2 * view.landed))
    lying = Placed(downed, flying.x_m, flying.y_m - corpse.radius_m, facing)
    brush.silhouette(lying, palette.INK, clamp(2 * view.landed))


def _draw_wake(brush: Brush, placed: Placed, piece: Piece, alpha: float) -> None:
    """Draw motion blur and streaks behind flying debris, to tell it from a crate at rest."""
    way = 1 if piece.vx > 0 else -1
    alpha *= clamp(abs(piece.vx) / HURLED_MPS - 1)
    for lag_s, share in SMEAR:
        x_m, y_m = placed.x_m - piece.vx * lag_s, placed.y_m - piece.vy * lag_s
        brush.silhouette(structs.replace(placed, x_m=x_m, y_m=y_m), palette.INK, alpha * share)
    for side in (-0.8, 0.8):
        at = placed.x_m - way * WAKE_BEHIND_M, placed.y_m + side * piece.radius_m
        brush.put(Placed(brush.playing("wind_streak"), *at, way, WAKE_SCALE), alpha=alpha)


def _draw_piece(
    brush: Brush, view: BodyView, piece: Piece, tuning: Tuning, shelters: tuple[Area, ...]
) -> None:
    """A piece of debris. It seems to pass behind a shelter, where it can hit nobody."""
    look = lane_look(piece.lane, tuning.lane)
    pose = brush.playing(f"debris_{piece.kind if piece.kind in DEBRIS else 'box'}")
    placed = view.placed(pose, brush.between)
    y_m = placed.y_m + look.rise_m - piece.radius_m * (1 - look.scale)
    alpha = view.presence * mix(1, BACK_LANE_ALPHA, piece.lane)
    alpha *= exposure(shelters, placed.x_m, placed.y_m)
    placed = structs.replace(placed, y_m=y_m, scale=look.scale)
    if piece.lane == ROAD and abs(piece.vx) > HURLED_MPS:
        _draw_wake(brush, placed, piece, alpha)
    brush.silhouette(placed, palette.INK, alpha)
    if piece.lane == ROAD:  # the rest pass behind the prince
        brush.outline(placed, outlines.HAZARD, alpha)
