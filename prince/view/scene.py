"""The view's entry point: the app and ``prince shot`` draw a run through ``Scene``.

Call ``observe`` after every tick and ``draw`` whenever a frame is wanted. A scene only reads the
run. What it keeps for itself (the last tick's places, the camera, sparks) is cosmetic, and is
thrown away whole whenever the run jumps, so nothing smears across a death or a restart.
"""

import copy
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Final

from prince.content.levels.level import Level
from prince.content.sprites.clip import Clip
from prince.render.canvas import FRAME, HEIGHT_PX, WHITE, WIDTH_PX, Blend, Canvas, Point, dimmed
from prince.sim.context import TickContext
from prince.sim.events import (
    PRINCE,
    Blast,
    Damage,
    Death,
    Event,
    GateOpens,
    Hit,
    Knockdown,
    LevelBegins,
    Parry,
    Pawl,
    Respawn,
    Returned,
    Shove,
    Spawn,
    SpearMove,
    ThingChange,
)
from prince.sim.rules import Rules
from prince.sim.things.gate import EXIT_M
from prince.sim.world import AttackPhase, PrinceState, Role, Run
from prince.tuning import TICK_S
from prince.view import palette
from prince.view.actors import drained_painting
from prince.view.brush import Brush
from prince.view.camera import Camera
from prince.view.clips.library import ClipLibrary
from prince.view.display_options import AS_DESIGNED
from prince.view.easing import ease, since_s
from prince.view.effects.damage_flash import DamageFlash
from prince.view.effects.offscreen_markers import DebrisMark, draw_gap_edges, draw_marks
from prince.view.effects.stare import Stare
from prince.view.level.houses import draw_houses
from prince.view.level.interiors import view_into
from prince.view.level.scenery import Scenery, draw_layers
from prince.view.prewarm import Prewarmer
from prince.view.things.impacts import blows_of
from prince.view.viewport import Viewport
from prince.view.world_view import WorldView

FADES_IN_S: Final[dict[type[Event], float]] = {Respawn: 0.5, Returned: 0.4, LevelBegins: 1.2}
LEAVING_M: Final = 2.4  # from a level's exit, where the picture starts to go
ARENA_DUSK: Final = 0.35  # the yard stays in sight behind the results
JOLTS: Final[dict[type[Event], float]] = {
    Hit: 1,
    Parry: 0.6,
    Pawl: 1,
    Shove: 2,
    Death: 2.4,
    GateOpens: 1.5,
    Knockdown: 2,
}
MOST_GAIN: Final = 0.5  # at the highest brightness
HURT_JOLT: Final = 2.0
LAST_BLOW_JOLT: Final = 2.6
WARDEN_JOLT: Final = 2.0
JOLTS_WIDTH_M: Final = 12.8  # a wider view shakes further, to shake as much on the screen


class Scene:
    """Watches a run and draws it. Without ``preload``, sheets are decoded as they first show."""

    def __init__(
        self, clips: Mapping[str, Clip], run: Run, rules: Rules, *, preload: bool = True
    ) -> None:
        self.art = ClipLibrary(clips)
        self.thinned = False  # fewer particles, for a machine that is falling behind
        self.display_options = AS_DESIGNED
        self.prewarms = True  # whether to prewarm caches, which a single frame does not need
        self.held_view: Viewport | None = None  # shown in place of the camera's
        self._preload = preload
        self._level: str | None = None
        self._scenery: Scenery | None = None
        self.jump(run, rules)

    def jump(self, run: Run, rules: Rules) -> None:
        """Cut to another moment of the run, resetting the camera and all cosmetic state."""
        level = rules.levels[run.world.level]
        if run.world.level != self._level:
            if self._level is not None:
                self.art.keep_only(level, rules.houses, rules.kinds)
            if self._preload:
                self.art.preload(level, rules.houses, rules.kinds)
        self._tick, self._level = run.tick, run.world.level
        self._set_scenery(level)
        self._cut_tick, self._fade_in_s = run.tick, 0.0
        self._camera = Camera(run.world, rules)
        self._update_viewports(run, rules, 1.0)
        self._world = WorldView(self.art, TickContext(run, rules), run.seed + run.tick)
        self._stare = Stare()
        # A figure's pose would be out of date by the time that it was ready.
        self._prewarmer = Prewarmer(partial(self._world.draw, stare=self._stare, figures=False))
        self._damage_flash = DamageFlash()
        self._debris_mark = DebrisMark()

    def prepare(self, level: Level, rules: Rules) -> Iterator[None]:
        """Do, in steps, what a level's first sights would be late for. Its sheets are decoded."""
        self.art.check_dyes(level, rules.houses, rules.kinds)
        yield
        drained_painting.prepare(self.art)
        yield
        if place := self._set_scenery(level).place:
            yield from place.prepare()

    def rebuild(self, run: Run, rules: Rules) -> None:
        """Reset the scene after its art or map was edited, but keep the camera."""
        camera, level = self._camera, self._level
        self.jump(run, rules)
        if level == self._level:
            self._camera = camera

    def held_at(self, view: Viewport, run: Run, rules: Rules) -> "Scene":
        """A second scene of this level, which shares this one's art, seen through ``view``."""
        other = copy.copy(self)
        other.held_view, other.prewarms = view, False
        other.jump(run, rules)
        return other

    def show_awake(self, house: str) -> None:
        """Skip a house's waking, which a homecoming has shown while the run stood still."""
        self._world.woken.add(house)

    def _set_scenery(self, level: Level) -> Scenery:
        self._scenery = Scenery.of(self.art, level, self._scenery)
        return self._scenery

    def _update_viewports(self, run: Run, rules: Rules, between: float) -> None:
        self._view = self.held_view or self._camera.viewport(between)
        self._prince_view = view_into(run.world.prince.inside, self._view, run.world, rules)

    def observe(self, run: Run, rules: Rules, events: Sequence[Event]) -> None:
        """Take in the tick that has just run."""
        fade_in_s = max((FADES_IN_S.get(type(event), 0.0) for event in events), default=0.0)
        if fade_in_s or run.tick != self._tick + 1 or run.world.level != self._level:
            self.jump(run, rules)
            self._fade_in_s = fade_in_s
        self._tick = run.tick
        world, tuning, ctx = run.world, rules.tuning_in(run.world), TickContext(run, rules)
        for event in events if self.display_options.shake else ():
            self._camera.jolt(_jolt_m(event, ctx))
        self._stare.observe(world, tuning)
        self._camera.follow(world, rules, self._stare.push_m(tuning))
        self._update_viewports(run, rules, 1.0)
        self._damage_flash.observe(ctx, events)
        self._debris_mark.observe(ctx)
        self._world.observe(ctx, events, self._view, (run.tick - 1) * TICK_S, self.thinned)

    def draw(self, canvas: Canvas, run: Run, rules: Rules, between: float) -> None:
        """Cover the frame with the world as it was this far from the previous tick to the last."""
        world, ctx = run.world, TickContext(run, rules)
        self._update_viewports(run, rules, between)
        time_s, display_options = since_s(run.tick, between), self.display_options
        brush = Brush(canvas, self._view, self.art, time_s, between, display_options)
        scenery = self._set_scenery(ctx.level)
        canvas.expect_crowd(bool(ctx.level.waves))
        steady = self._draw_world(brush, ctx, scenery)
        if display_options.outlines:
            draw_gap_edges(brush.through(self._prince_view), ctx)
        if not ctx.level.dark or world.prince.inside:
            vignetted = self._world.has_light_map(ctx, between)
            self._stare.draw(brush.through(self._prince_view), rules.tuning, vignetted=vignetted)
        self._damage_flash.draw(brush)
        self._debris_mark.draw(brush, world)
        draw_marks(brush, world, rules)
        if display_options.lift:
            gain = dimmed(WHITE, MOST_GAIN * display_options.lift)
            with canvas.layer(FRAME, clear=gain, blend=Blend.GAIN):
                pass  # a plain layer multiplies the whole picture
        if dark := self._fade_alpha(run, rules, between):
            corners = [(0, 0), (WIDTH_PX, 0), (WIDTH_PX, HEIGHT_PX), (0, HEIGHT_PX)]
            canvas.polygon(corners, palette.INK, dark)
        if self.prewarms:
            self._prewarmer.step(steady, ctx, scenery, brush.view)

    def _draw_world(self, brush: Brush, ctx: TickContext, scenery: Scenery) -> Brush:
        """Draw the world, and return the brush used. A zoom enlarges part of a wider view."""
        steady = self.held_view or self._camera.steady(brush.view)
        if steady is brush.view:
            self._world.draw(brush, ctx, scenery, self._stare)
            return brush
        with brush.canvas.enlarged(steady.part_showing(brush.view), FRAME):
            self._world.draw(wide := brush.through(steady), ctx, scenery, self._stare)
        return wide

    def draw_distance(self, canvas: Canvas, run: Run, rules: Rules) -> None:
        """Cover the frame with only the distant layers, whose art is the first to be loaded."""
        level, time_s = rules.levels[run.world.level], since_s(run.tick, 1.0)
        brush = Brush(canvas, self._view, self.art, time_s, 1.0, self.display_options)
        self._set_scenery(level).draw_distance(brush)

    def draw_part(self, canvas: Canvas, run: Run, rules: Rules, part: int, parts: int) -> None:
        """Draw one share of the big pictures, to fill the caches while the frame is covered."""
        brush = Brush(canvas, self._view, self.art, 0.0, 1.0, self.display_options)
        scenery = self._set_scenery(rules.levels[run.world.level])
        if part == parts - 1:
            draw_houses(brush, run.world, rules, None)
        else:
            draw_layers(brush, [*scenery.distant, *scenery.nearer][part :: parts - 1])

    def to_screen(self, x_m: float, y_m: float) -> Point:
        """Where a point of the world is in the frame. In a house, that is a point of its inside."""
        return self._prince_view.to_screen(x_m, y_m)

    def to_world(self, x_px: float, y_px: float) -> Point:
        """The point of the world at a place in the frame."""
        return self._prince_view.to_world(x_px, y_px)

    def _fade_alpha(self, run: Run, rules: Rules, between: float) -> float:
        """The alpha of the fade to black for a death, a fall or an exit, or of the fade back in."""
        prince = run.world.prince
        if prince.act is PrinceState.DEAD:
            gone = ease(0.45, 0.95, since_s(prince.ticks, between) / rules.tuning.prince.death_s)
            return gone * ARENA_DUSK if rules.mode_of(run.world).death == "final" else gone
        if prince.act is PrinceState.LOST:
            return ease(0, 0.6, since_s(prince.ticks, between) / rules.tuning.prince.lost_s)
        way_out, leaving = rules.levels[run.world.level].exit, 0.0
        if run.onward and way_out and way_out.floor == prince.floor:
            leaving = ease(LEAVING_M, EXIT_M, abs(way_out.x - prince.x))
        since_cut_s = since_s(run.tick - self._cut_tick, between)
        return max(leaving, ease(self._fade_in_s, 0, since_cut_s) if self._fade_in_s else 0.0)


def _jolt_m(event: Event, ctx: TickContext) -> float:
    """How far an event shakes the picture."""
    camera = ctx.tuning.camera
    blows = JOLTS.get(type(event), 0.0)
    match event:
        case Blast():
            return camera.blast_m * (1 - 0.5 * ease(4, 14, abs(event.x - ctx.prince.x)))
        case ThingChange():
            blows = blows_of(event, ctx.prince.x, ctx.prince.y)
        case Damage(id=hurt) if hurt == PRINCE:
            blows = HURT_JOLT
        case Hit(last=True) if not ctx.mode.waves:
            blows = LAST_BLOW_JOLT
        case Spawn(kind=Role.BOSS) | SpearMove(to=AttackPhase.THRUST) if ctx.mode.waves:
            blows = WARDEN_JOLT
    return blows * camera.jolt_m * ctx.level.view_width_m / JOLTS_WIDTH_M
