"""Prewarms the canvas's caches with pictures that will soon be seen, a little in every frame.

A house takes milliseconds to scale or upload, and several big pictures often come at once. So each
frame runs a small job or two unseen, round robin, which also keeps its pictures in the LRU cache.
The jobs come from the clips that the level needs, so a new big clip needs no job of its own.
"""

from bisect import bisect
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate
from math import dist, inf
from typing import Final
from weakref import proxy

from msgspec import structs

from prince.content.levels.level import Level, Room
from prince.content.sprites.clip import Clip
from prince.render.canvas import FRAME, WHITE, WIDTH_PX, Blend
from prince.sim.context import TickContext
from prince.sim.lights import Light
from prince.sim.torch import cone_of
from prince.sim.world import PageState
from prince.view import palette
from prince.view.brush import Brush, Placed
from prince.view.clips.airs import air_of, room_near
from prince.view.clips.cone_clips import CONE_BLENDS, cone_clips
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose
from prince.view.clips.required import needed_clips, optional_clips
from prince.view.easing import clamp
from prince.view.effects import damage_flash, explosions, stare, throw_arc
from prince.view.level import houses
from prince.view.level.built.plan import WorldBox
from prince.view.level.parallax_layer import ParallaxLayer
from prince.view.level.scenery import Scenery
from prince.view.lighting import beam
from prince.view.lighting.firelight import Firelight, next_fires
from prince.view.lighting.light_map import MAP_DETAIL
from prince.view.room_framing import WAIST_M, RoomFraming, width_of
from prince.view.things.sketch import Depth
from prince.view.things.table import ThingsView
from prince.view.viewport import Viewport

AHEAD_PX: Final = 700  # on either side of the frame
AT_THE_DOOR_M: Final = 9.0  # nearly two seconds of sprinting
ROUND_PX: Final = 240  # on every side, for the tiles of a built level
NEXT_ROUND_PX: Final = 80  # less for a next room, whose several views would fill the queue
TILES_EVERY: Final = 4  # frames
TILES_MOVED_M: Final = 0.3
TILES_STILL_FRAMES: Final = 15
SHORTEST_ROUND: Final = 20  # turns
SHORTEST_ROOM_ROUND: Final = 6
MOVED_M: Final = 1.2
STILL_FRAMES: Final = 120
NEXT_ROOM_M: Final = 7.0
OPEN_AIR_M: Final = 10.0  # a sky and its hills take longer than a room's tiles
ENTERED_M: Final = 5.0  # a zoom lasts about as long as running this far
BIG_M2: Final = 8.0
MOST_M2: Final = 300.0  # of one clip's frames, or it would push other pictures out of the cache
# Prefixes of clips that are not drawn at their own size, or only where `_buildings` finds them.
DRAWN_APART: Final = (
    "prince_", "drained_", "gatekeeper_", "frail_", "heavy_", "warden_",
    "beam_", "cone_", "vignette", "dawn_sky", "ending_", "gate_", "air_", "built_", "light_well",
)  # fmt: skip

Job = Callable[[Brush, TickContext], None]
DrawWorld = Callable[..., None]  # a job that also takes the ``scenery``


class Round:
    """Gives one job a turn, and asks for more when they have run out."""

    def __init__(self, fewest_turns: int = 0) -> None:
        self._fewest_turns = self._turns = fewest_turns
        self._jobs: Iterator[Job] = iter(())

    def next_job(self, new_jobs: Callable[[], Iterator[Job]]) -> Job | None:
        """This turn's job, if there is one."""
        self._turns += 1
        if (job := next(self._jobs, None)) is None and self._turns >= self._fewest_turns:
            self._jobs, self._turns = new_jobs(), 0
            return next(self._jobs, None)
        return job


class Prewarmer:
    """Cycles through the prewarm jobs of one level. Scenery that is about to show goes first."""

    def __init__(self, draw_world: DrawWorld) -> None:
        self._draw_world = draw_world
        self._layers, self._others = Round(), Round(SHORTEST_ROUND)
        self._next_rooms = Round(SHORTEST_ROOM_ROUND)
        self._frames = 0
        self._last_look = (inf, inf), 0  # the camera's place and the frame
        self._zooms_m: set[float] = set()  # the widths that it has drawn the world at
        self._poses: tuple[Scenery, list[Pose]] | None = None  # which a new scenery outdates

    def step(self, brush: Brush, ctx: TickContext, scenery: Scenery, shown: Viewport) -> None:
        """Run this frame's jobs.

        During a zoom the world is drawn with the ``brush``, and only a part of it is ``shown``.
        """
        self._frames += 1
        weak = proxy(self)  # or a round's generator would keep a dropped view alive
        if scenery.place:
            job = self._built_job(brush, ctx, scenery, shown)
        else:
            job = self._layers.next_job(partial(Prewarmer._layer_jobs, weak, brush.view, scenery))
        _run(job, brush, ctx, urgent=True)
        if self._frames % 2:
            job = self._others.next_job(partial(Prewarmer._other_jobs, weak, brush, ctx, scenery))
            _run(job, brush, ctx, urgent=False)
        elif scenery.place and self._frames % TILES_EVERY and shown is brush.view:
            jobs = partial(Prewarmer._next_room_jobs, weak, brush.art, brush.view, ctx, scenery)
            _run(self._next_rooms.next_job(jobs), brush, ctx, urgent=False)

    def _layer_jobs(self, view: Viewport, scenery: Scenery) -> Iterator[Job]:
        """One round of the scenery ahead, once the camera has moved or some time has passed."""
        if self._has_moved(view, MOVED_M, STILL_FRAMES):
            yield _buildings
            yield from (partial(_layer, layer) for layer in (*scenery.distant, *scenery.nearer))

    def _has_moved(self, view: Viewport, far_m: float, frames: int) -> bool:
        """Whether to look ahead again: the camera has gone this far, or this long has passed."""
        (was_at, frame), at = self._last_look, (view.x_m, view.y_m)
        if due := dist(was_at, at) > far_m or self._frames > frame + frames:
            self._last_look = at, self._frames
        return due

    def _built_job(
        self, brush: Brush, ctx: TickContext, scenery: Scenery, shown: Viewport
    ) -> Job | None:
        """The tiles just outside the view, and between times those that a zoom will end on."""
        turn = self._frames % TILES_EVERY
        if turn == 0 and self._has_moved(brush.view, TILES_MOVED_M, TILES_STILL_FRAMES):
            return partial(_tiles, scenery, brush.view, ROUND_PX)
        if turn == 2 and shown is not brush.view:
            room = room_near(ctx.level, ctx.prince.x, ctx.prince.y + WAIST_M)
            return partial(_tiles, scenery, _view_on_entering(room, ctx), ROUND_PX)
        return None

    def _other_jobs(self, brush: Brush, ctx: TickContext, scenery: Scenery) -> Iterator[Job]:
        """One round of the other jobs, for the prince's position."""
        level = ctx.level
        if self._poses is None or self._poses[0] is not scenery:
            self._poses = scenery, big_poses(brush.art, level)
        near = {door.house for door in level.doors if abs(door.x - ctx.prince.x) < AT_THE_DOOR_M}
        not_yet = _house_clips_not_due(ctx, near)
        yield from _lighting_jobs(level, indoors=any(map(level.entrance, near)))
        yield from (partial(_fire, fire) for fire in next_fires(ctx))
        if scenery.place:
            yield _halo
            yield _buildings
        for pose in self._poses[1]:
            if not pose.clip.name.startswith(not_yet):
                yield partial(_pose, pose)
        for sample in throw_arc.SAMPLES if level.waves else ():
            yield partial(throw_arc.draw_sample, *sample)

    def _next_room_jobs(
        self, art: ClipLibrary, view: Viewport, ctx: TickContext, scenery: Scenery
    ) -> Iterator[Job]:
        """Near a door: any sky, the tiles that the camera will sweep over, and the new zoom."""
        own = room_near(ctx.level, ctx.prince.x, ctx.prince.y + WAIST_M)
        for room in _rooms_within(ctx, OPEN_AIR_M):
            if room is not own and air_of(room, art.clips).outdoors:
                end = _view_on_entering(room, ctx)
                for px_per_m in dict.fromkeys((view.px_per_m, end.px_per_m)):
                    yield partial(_open_air, scenery, end._replace(px_per_m=px_per_m))
        for room in _rooms_within(ctx, NEXT_ROOM_M):
            if room is not own:
                end = _view_on_entering(room, ctx)
                # A zoom is drawn at the wider of its two scales.
                swept = min(view.px_per_m, end.px_per_m)
                views = view._replace(px_per_m=swept), end._replace(px_per_m=swept), end
                yield from (
                    partial(_tiles, scenery, one, NEXT_ROUND_PX) for one in dict.fromkeys(views)
                )
        widths_m = {width_of(room, ctx.level) for room in _rooms_within(ctx, NEXT_ROOM_M / 2)}
        self._zooms_m &= widths_m
        for width_m in sorted(widths_m):
            if (zoomed := _zoomed(view, width_m)) == view:
                continue
            yield partial(_through, zoomed, _halo)
            if not (width_m in self._zooms_m or ctx.prince.torch_up):
                self._zooms_m.add(width_m)
                yield partial(_through, zoomed, partial(self._draw_world, scenery=scenery))


def _through(view: Viewport, job: Job, brush: Brush, ctx: TickContext) -> None:
    job(brush.through(view), ctx)


def _run(job: Job | None, brush: Brush, ctx: TickContext, *, urgent: bool) -> None:
    if job:
        left, top, width, height = brush.view.box
        wide = brush.view._replace(box=(left - AHEAD_PX, top, width + 2 * AHEAD_PX, height))
        with brush.canvas.prewarm(urgent=urgent):
            job(brush.through(wide), ctx)


def big_poses(art: ClipLibrary, level: Level) -> list[Pose]:
    """The first frames of the level's big clips that no other job draws, step by step."""
    props = {prop.clip for layer in (*level.behind, *level.in_front) for prop in layer.props}
    props |= {f"house_{door.house}" for door in level.doors}  # drawn in the night's tint
    poses = [
        pose
        for name in (*needed_clips(level), *optional_clips(level))
        if art.has(name) and not (name in props or name.startswith(DRAWN_APART))
        for pose in _first_poses(art.clip(name))
    ]
    return sorted(poses, key=lambda pose: pose.step)


def _first_poses(clip: Clip) -> list[Pose]:
    areas_m2 = [frame.box[2] * frame.box[3] / clip.pixels_per_metre**2 for frame in clip.frames]
    count = max(1, bisect(list(accumulate(areas_m2)), MOST_M2)) if max(areas_m2) > BIG_M2 else 0
    return [Pose(clip, step) for step in range(count)]


def _house_clips_not_due(ctx: TickContext, near: set[str]) -> tuple[str, ...]:
    """Prefixes for the far houses, and for the fires of those whose writer still has the page."""
    every = {door.house for door in ctx.level.doors}
    dark = every - {page.house for page in ctx.world.pages if page.place is not PageState.CARRIED}
    names = [*(every - near), *(f"{house}_{part}" for house in dark for part in ("glow", "awake"))]
    return tuple(f"{side}_{name}" for name in names for side in ("house", "inside"))


def _lighting_jobs(level: Level, *, indoors: bool) -> Iterator[Job]:
    """The jobs for lighting, whose size is set by the drawing code and not by a clip."""
    if level.waves:
        yield _blast_and_damage_flash
    for blend in CONE_BLENDS:
        yield partial(_cone, blend, False)
    for detail in () if level.dark else (1.0, stare.MAP_DETAIL):  # either goes unused for a while
        yield partial(_vignette, detail)
    if indoors:
        yield partial(_vignette, MAP_DETAIL)
        yield partial(_cone, Blend.GAIN, True)
    if level.waves and level.dark:
        yield _blast_in_the_dark


def _rooms_within(ctx: TickContext, within_m: float) -> list[Room]:
    here = WorldBox.around(complex(ctx.prince.x, ctx.prince.y)).grown(within_m)
    return [room for room in ctx.level.rooms if WorldBox.of(room).meets(here)]


def _view_on_entering(room: Room, ctx: TickContext) -> Viewport:
    """Where the camera will rest, once the prince is a few steps into a room."""
    inset_m = min(ENTERED_M, (room.right - room.left) / 2)
    x_m = clamp(ctx.prince.x, room.left + inset_m, room.right - inset_m)
    is_inside = room.holds(ctx.prince.x, ctx.prince.y + WAIST_M)
    y_m = ctx.prince.y if is_inside else ctx.level.height(room.entrance)
    prince = structs.replace(ctx.prince, x=x_m, y=y_m)
    framing = RoomFraming(ctx.level, prince)
    return Viewport.of_room(framing.x_m(x_m, prince), framing.y_m(prince.y, 0), framing.now.width_m)


def _zoomed(view: Viewport, width_m: float) -> Viewport:
    return view._replace(px_per_m=WIDTH_PX / width_m)


def _tiles(scenery: Scenery, view: Viewport, round_px: int, brush: Brush, _: TickContext) -> None:
    x, y, width, height = FRAME
    box = x - round_px, y - round_px, width + 2 * round_px, height + 2 * round_px
    brush = brush.through(view._replace(box=box))
    scenery.draw_backdrop(brush)
    if scenery.place:
        with brush.canvas.layer(FRAME, detail=MAP_DETAIL):
            scenery.place.draw_light(brush)


def _open_air(scenery: Scenery, view: Viewport, brush: Brush, _: TickContext) -> None:
    scenery.draw_open_air(brush.through(view))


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


def _halo(brush: Brush, _: TickContext) -> None:
    """Both whole, and coarse, as it is when a wall cuts it."""
    for detail in 1.0, beam.HALO_DETAIL:
        with brush.canvas.layer(FRAME, detail=detail):
            for name, blend in beam.HALO_PASSES:
                brush.put(Placed(brush.playing(name), brush.view.x_m, brush.view.y_m), blend=blend)


def _fire(fire: Light, brush: Brush, ctx: TickContext) -> None:
    firelight = Firelight([fire])
    firelight.draw_air(brush, ctx.level.dark)
    if ctx.level.dark:
        with brush.canvas.layer(FRAME, detail=MAP_DETAIL):
            firelight.draw_into_map(brush)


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
