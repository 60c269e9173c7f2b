"""Prewarms the canvas's caches with pictures that will soon be seen, a little in every frame.

A house takes milliseconds to scale or upload, and several big pictures often come at once. So each
frame runs one small job unseen, round robin, which also keeps its pictures in the LRU cache.
The jobs come from the clips that the level needs, so a new big clip needs no job of its own.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from prince.content.levels.level import Level
from prince.content.sprites.clip import Clip
from prince.render.canvas import FRAME, WHITE, WIDTH_PX, Blend
from prince.sim.context import TickContext
from prince.sim.torch import cone_of
from prince.view import palette
from prince.view.brush import Brush, Placed
from prince.view.clips.airs import room_near
from prince.view.clips.cone_clips import CONE_BLENDS, cone_clips
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose
from prince.view.clips.required import needed_clips, optional_clips
from prince.view.effects import damage_flash, explosions, stare
from prince.view.level import houses
from prince.view.level.built.plan import WorldBox
from prince.view.level.parallax_layer import ParallaxLayer
from prince.view.level.scenery import Scenery
from prince.view.lighting import beam
from prince.view.lighting.light_map import MAP_DETAIL
from prince.view.room_framing import WAIST_M, width_of
from prince.view.things.sketch import Depth
from prince.view.things.table import ThingsView
from prince.view.viewport import Viewport

AHEAD_PX: Final = 700  # on either side of the frame
AT_THE_DOOR_M: Final = 9.0  # nearly two seconds of sprinting
ROUND_PX: Final = 240  # on every side, for the tiles of a built level
TILES_EVERY: Final = 4  # frames
SHORTEST_ROUND: Final = 20  # frames; a built level has few jobs
NEXT_ROOM_M: Final = 7.0
BIG_M2: Final = 8.0
# Prefixes of clips with so many frames that they would push other pictures out of the cache.
TOO_MANY: Final = ("prince_", "drained_", "gatekeeper_", "frail_", "heavy_", "warden_", "flare")
# And of those that are not drawn at their own size, or only where `_buildings` finds them.
DRAWN_APART: Final = ("beam_", "cone_", "vignette", "dawn_sky", "gate_", "air_", "built_")

Job = Callable[[Brush, TickContext], None]
DrawWorld = Callable[[Brush, TickContext, Scenery], None]


class Prewarmer:
    """Cycles through the prewarm jobs of one level."""

    def __init__(self, draw_world: DrawWorld) -> None:
        self._draw_world = draw_world
        self._jobs: Iterator[Job] = iter(())
        self._frames = self._next_round = 0
        self._zooms_m: set[float] = set()  # the widths that it has drawn the world at
        self._clips: tuple[Scenery, list[Clip]] | None = None  # which a new scenery outdates

    def step(self, brush: Brush, ctx: TickContext, scenery: Scenery, shown: Viewport) -> None:
        """Run the next job. The tiles just outside a built level's view cannot wait a round.

        During a zoom the world is drawn with the ``brush``, and only a part of it is ``shown``.
        """
        self._frames += 1
        is_busy = ctx.prince.torch_up
        if scenery.place and not is_busy:
            scenery.place.look_ahead(brush.view)
        if scenery.place and self._frames % TILES_EVERY == 0:
            with brush.canvas.prewarm(urgent=True):
                _tiles(scenery, None, brush, ctx)
            return
        if scenery.place and shown is not brush.view and self._frames % TILES_EVERY == 2:
            room = room_near(ctx.level, ctx.prince.x, ctx.prince.y + WAIST_M)
            with brush.canvas.prewarm(urgent=True):
                _tiles(scenery, width_of(room, ctx.level), brush.through(shown), ctx)
            return
        if scenery.place and not is_busy and self._draw_next_room(brush, ctx, scenery):
            return
        job = next(self._jobs, None)
        if job is None:
            if self._frames >= self._next_round:
                self._begin_round(brush, ctx, scenery)
            return
        left, top, width, height = brush.view.box
        wide = brush.view._replace(box=(left - AHEAD_PX, top, width + 2 * AHEAD_PX, height))
        with brush.canvas.prewarm():
            job(brush.through(wide), ctx)

    def _draw_next_room(self, brush: Brush, ctx: TickContext, scenery: Scenery) -> bool:
        """Draw everything once at a zoom that a room near the prince will bring."""
        if self._frames % SHORTEST_ROUND != 1:
            return False
        widths_m = _other_widths_m(brush, ctx, NEXT_ROOM_M / 2)
        self._zooms_m &= set(widths_m)
        if new := [width_m for width_m in widths_m if width_m not in self._zooms_m]:
            self._zooms_m.add(new[0])
            with brush.canvas.prewarm():
                zoomed = brush.through(brush.view._replace(px_per_m=WIDTH_PX / new[0]))
                self._draw_world(zoomed, ctx, scenery)
        return bool(new)

    def _begin_round(self, brush: Brush, ctx: TickContext, scenery: Scenery) -> None:
        if self._clips is None or self._clips[0] is not scenery:
            self._clips = scenery, big_clips(brush.art, ctx.level)
        self._jobs = _jobs(brush, ctx, scenery, self._clips[1])
        self._next_round = self._frames + SHORTEST_ROUND


def _jobs(brush: Brush, ctx: TickContext, scenery: Scenery, clips: list[Clip]) -> Iterator[Job]:
    """One round of jobs, for the prince's position."""
    level = ctx.level
    near = {door.house for door in level.doors if abs(door.x - ctx.prince.x) < AT_THE_DOOR_M}
    far = {door.house for door in level.doors} - near
    elsewhere = tuple(f"{side}_{house}" for house in far for side in ("house", "inside"))
    yield from _lighting_jobs(level, indoors=any(map(level.entrance, near)))
    if scenery.place:
        for width_m in _other_widths_m(brush, ctx, NEXT_ROOM_M):
            yield partial(_tiles, scenery, width_m)
    for layer in () if scenery.place else (*scenery.distant, *scenery.nearer):
        yield partial(_layer, layer)
    yield _buildings
    for clip in clips:
        if not clip.name.startswith(elsewhere):
            yield from (partial(_pose, Pose(clip, step)) for step in range(len(clip.frames)))


def big_clips(art: ClipLibrary, level: Level) -> list[Clip]:
    """The level's clips that are big enough to prewarm, and that no other job draws."""
    props = {prop.clip for layer in (*level.behind, *level.in_front) for prop in layer.props}
    return [
        art.clip(name)
        for name in (*needed_clips(level), *optional_clips(level))
        if art.has(name)
        and not (name in props or name.startswith(TOO_MANY + DRAWN_APART))
        and _area_m2(art.clip(name)) > BIG_M2
    ]


def _area_m2(clip: Clip) -> float:
    return max(frame.box[2] * frame.box[3] for frame in clip.frames) / clip.pixels_per_metre**2


def _lighting_jobs(level: Level, *, indoors: bool) -> Iterator[Job]:
    """The jobs for lighting, whose size is set by the drawing code and not by a clip."""
    for blend in CONE_BLENDS:
        yield partial(_cone, blend, False)
    for detail in () if level.dark else (1.0, stare.MAP_DETAIL):  # either goes unused for a while
        yield partial(_vignette, detail)
    if indoors:
        yield partial(_vignette, MAP_DETAIL)
        yield partial(_cone, Blend.GAIN, True)
    if level.waves:
        yield _blast_and_damage_flash
    if level.waves and level.dark:
        yield _blast_in_the_dark


def _other_widths_m(brush: Brush, ctx: TickContext, within_m: float) -> list[float]:
    """The widths of view of the rooms near the prince, other than the present one."""
    here = WorldBox.around(complex(ctx.prince.x, ctx.prince.y)).grown(within_m)
    widths_m = {width_of(r, ctx.level) for r in ctx.level.rooms if WorldBox.of(r).meets(here)}
    return sorted(width_m for width_m in widths_m if WIDTH_PX / width_m != brush.view.px_per_m)


def _tiles(scenery: Scenery, width_m: float | None, brush: Brush, _: TickContext) -> None:
    view, (x, y, width, height) = brush.view, FRAME
    box = x - ROUND_PX, y - ROUND_PX, width + 2 * ROUND_PX, height + 2 * ROUND_PX
    px_per_m = WIDTH_PX / width_m if width_m else view.px_per_m
    brush = brush.through(view._replace(box=box, px_per_m=px_per_m))
    scenery.draw_backdrop(brush)
    if scenery.place:
        with brush.canvas.layer(FRAME, detail=MAP_DETAIL):
            scenery.place.draw_light(brush)


def _layer(layer: ParallaxLayer, brush: Brush, _: TickContext) -> None:
    layer.draw(brush, 0.0)


def _buildings(brush: Brush, ctx: TickContext) -> None:
    houses.draw_houses(brush, ctx.world, ctx.rules, None)
    things = ThingsView(ctx).sketch(brush, ctx)
    for depth in Depth:
        things.draw(depth)


def _pose(pose: Pose, brush: Brush, _: TickContext) -> None:
    clip, x_m, y_m = pose.clip, brush.view.x_m, brush.view.y_m
    is_fire = clip.name == "fireball"
    placed = explosions.fitted(pose, x_m, y_m) if is_fire else Placed(pose, x_m, y_m)
    blend = Blend.ADD if is_fire or clip.name.endswith("_glow") else None
    brush.put(placed, tint=palette.INK if clip.mask else WHITE, blend=blend)


def _cone(blend: Blend, indoors: bool, brush: Brush, ctx: TickContext) -> None:
    cone, clips = cone_of(ctx.prince, ctx.tuning.torch), cone_clips(brush.art)
    name = clips[CONE_BLENDS.index(blend)]
    with brush.canvas.layer(FRAME, detail=beam.cone_detail(clips, blend, ctx.level, indoors)):
        for facing in (-1, 1):
            beam.put_cone(brush, name, cone, facing, beam.onto_layer(blend))


def _vignette(detail: float, brush: Brush, _: TickContext) -> None:
    with brush.canvas.layer(FRAME, detail=detail):
        stare.draw_vignette(brush)


def _blast_in_the_dark(brush: Brush, _: TickContext) -> None:
    with brush.canvas.layer(FRAME, detail=MAP_DETAIL):
        explosions.light_map_from(brush, (brush.view.x_m, brush.view.y_m), 1.0)


def _blast_and_damage_flash(brush: Brush, _: TickContext) -> None:
    beam.light_ground(brush, (brush.view.x_m, brush.view.y_m), explosions.POOL_SCALE, 1.0)
    explosions.draw_air_glow(brush, (brush.view.x_m, brush.view.y_m), 1.0)
    damage_flash.draw_sides(brush, 1.0)
