"""Draws the world in back-to-front order, and turns events into particles and other effects."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Final

from prince.render.canvas import WHITE
from prince.sim import lights, torch
from prince.sim.context import TickContext
from prince.sim.events import (
    Blast,
    Damage,
    Doorway,
    Event,
    Hit,
    Knockdown,
    Move,
    Parry,
    Pawl,
    Shove,
    Spawn,
    SpearMove,
    StateChange,
)
from prince.sim.storm.weather import drift_mps
from prince.sim.world import DOWNED, ON_A_LIP, AttackPhase, DrainedState, Figure, PrinceState, Role
from prince.tuning import TICK_S
from prince.view.actors import warden_telegraphs
from prince.view.actors.corpses import Heaps
from prince.view.actors.crowd import Crowd, buried
from prince.view.actors.drained import FigureView
from prince.view.actors.drained_drawing import Lane, draw_eyes_in_dark
from prince.view.actors.prince import PrincePose, PrinceView
from prince.view.brush import Brush, Placed
from prince.view.clips.library import ClipLibrary
from prince.view.easing import approach, ease, mix_colour
from prince.view.effects import explosions
from prince.view.effects.particles import Particles
from prince.view.effects.relic_effects import RelicEffects
from prince.view.effects.stare import Stare
from prince.view.effects.throw_arc import Aim
from prince.view.effects.wind import Wind
from prince.view.figure_spacing import set_back_m
from prince.view.level import houses
from prince.view.level.bodies import Bodies
from prince.view.level.interiors import Cutaway, Interiors, shift_m, view_into
from prince.view.level.lips import draw_lips
from prince.view.level.pages import draw_fallen_pages
from prince.view.level.scenery import Scenery, draw_layers
from prince.view.lighting import beam, figure_shadows
from prince.view.lighting.firelight import Firelight
from prince.view.lighting.light_map import PRINCE_SHADE, LightMap, draw_warmth
from prince.view.lighting.torch_flame import TorchFlame, has_stopped
from prince.view.things import behind_carts, windlass
from prince.view.things.sketch import Depth, Sketch
from prince.view.things.table import ThingsView
from prince.view.viewport import Viewport

FIGURE_REACH_M: Final = 3.5  # a spear, or a body lying down
DUSTY_CROWD: Final = 5  # a larger one raises no more dust than this many
CUT_HEIGHT_M: Final = 1.15
POOL_OUT_S: Final = 0.15  # the torch's pool changes floors in a climb, so it goes out meanwhile
POOL_IN_S: Final = 0.6
SMOKE_RATE: Final = 0.25  # puffs a tick
STOPPED: Final = (14, 40, 52)  # multiplies the prince once his oil is out
STOPPED_S, STOPPED_STEPS = 0.9, 8


class WorldView:
    """Everything that a viewport can show."""

    def __init__(self, art: ClipLibrary, ctx: TickContext, seed: int) -> None:
        self._art = art
        self._prince = PrinceView(art, ctx.prince)
        self._figures: dict[int, FigureView] = {}
        self._buried = buried(ctx.world.figures)
        self._particles = Particles(seed)
        self._bodies = Bodies(art, ctx)
        self._heaps = Heaps(art, ctx.level.view_width_m)
        self._heaps.observe(ctx, -math.inf)
        self._blasts = explosions.Blasts()
        self._telegraphs = warden_telegraphs.Telegraphs()
        self._wind = Wind(ctx)
        self._aim = Aim()
        self._flame, self._relic_effects = TorchFlame(ctx), RelicEffects()
        self._things = ThingsView(ctx)
        self._firelight = Firelight(lights.fires(ctx.world, ctx.rules))
        self._light_map = LightMap()
        self._pool = float(ctx.prince.act not in ON_A_LIP)
        self.woken: set[str] = set()  # the houses whose homecoming has been shown
        self._interiors = Interiors(ctx.world, self.woken)

    def observe(
        self, ctx: TickContext, events: Sequence[Event], view: Viewport, time_s: float, thin: bool
    ) -> None:
        """Move on by one tick. Figures hidden in a pile or far from the view get no pose."""
        world, prince, particles = ctx.world, ctx.prince, self._particles
        for part in (self._wind, self._bodies, self._telegraphs, self._aim, self._light_map):
            part.observe(ctx)
        self._firelight.observe(ctx)
        self._flame.observe(ctx, events)
        self._relic_effects.observe(events, time_s)
        self._interiors.observe(world)
        on_timber = prince.floor in [span.floor for span in (*ctx.level.bridges, *ctx.level.planks)]
        no_pool = on_timber or prince.act in ON_A_LIP
        self._pool = approach(self._pool, not no_pool, POOL_OUT_S if no_pool else POOL_IN_S)
        for event in events:
            if isinstance(event, Doorway):
                across_m, up_m = shift_m(event.house, world, ctx.rules)
                way = -1 if event.inward else 1
                self._prince.step_through(prince, (way * across_m, way * up_m))
        self._heaps.observe(ctx, time_s)
        particles.thinned = thin
        particles.advance(time_s, self._wind.mps)
        self._things.observe(ctx, events, particles)
        cues = self._prince.observe(world, ctx.rules, events, self._wind.mps, drift_mps(ctx))
        if "footstep" in cues and prince.grounded:
            particles.dust((prince.x, prince.y), 1 if prince.torch_up else 2)
        if "scuff" in cues:
            particles.dust((prince.x + 0.25 * prince.facing, prince.y), 4, 0.25)
        self._shed_from_flame(ctx)
        for wick in self._bodies.wicks():
            particles.wick(wick)
        before, self._figures, self._buried = self._figures, {}, buried(world.figures)
        dusty = min(1.0, DUSTY_CROWD / max(1, len(world.figures)))
        reach_m, spacing_m = view.half_width_m + FIGURE_REACH_M, set_back_m(ctx)
        left_m, right_m = view.x_m - reach_m, view.x_m + reach_m
        for figure in world.figures:
            follower = before.get(figure.id) or FigureView(self._art, figure)
            self._figures[figure.id] = follower
            near = figure.sent_home or left_m <= figure.x <= right_m
            if not near or figure.id in self._buried:
                follower.observe_unseen(figure, ctx)
                continue
            cues = follower.observe(figure, ctx, spacing_m.get(figure.id, 0.0))
            if "footstep" in cues and not figure.lane and particles.happens(dusty):
                particles.dust((figure.x, figure.y), 2)
        for event in events:
            self._react(event, ctx, time_s)

    def draw(
        self, brush: Brush, ctx: TickContext, scenery: Scenery, stare: Stare, figures: bool = True
    ) -> None:
        """Fill the brush's viewport. In a dark level, that includes the stare."""
        world, level = ctx.world, ctx.level
        cutaway = self._interiors.cutaway(brush.between)
        stance = self._prince.stance(world, ctx.rules, brush.between)
        stance, prince_brush = stance._replace(burn=self._flame.burn(brush.flicker_s)), brush
        if ctx.prince.inside:
            prince_brush = brush.through(view_into(ctx.prince.inside, brush.view, world, ctx.rules))
        x_m, reach_m = brush.view.x_m, brush.view.half_width_m + FIGURE_REACH_M
        near = [one for one in world.figures if abs(one.x - x_m) <= reach_m] if figures else []
        seen = [(one, self._view_of(one)) for one in near]
        blown_m = self._wind.fog_m(brush.between)
        scenery.draw_backdrop(self._outdoors(brush), blown_m)
        things = self._things.sketch(brush, ctx)
        darken = partial(self._draw_darkness, brush, ctx, scenery, stance, seen, things, stare)
        draw_darkness = brush.canvas.early(darken) if level.dark and not cutaway else None
        self._draw_world(brush, ctx, scenery, stance, seen, cutaway, things)
        if cutaway:
            self._interiors.draw_rooms(brush, ctx, cutaway)
            draw_warmth(prince_brush, stance, ctx, cutaway.lit)
            self._draw_torchlight(prince_brush, ctx, stance)
            self._light_map.draw(prince_brush, stance, ctx, cutaway.dimmed, cutaway.lit)
            self._interiors.draw_lit(brush, ctx, cutaway)
        elif draw_darkness:
            draw_darkness()
            windlass.draw_daybreak(brush, ctx)
            warden_telegraphs.draw_attack_reach(brush, ctx)
            self._aim.draw(brush, ctx, (stance.body.x_m, stance.body.y_m))
        if level.dark:
            eyed = [(one, view.look(one, ctx, brush)) for one, view in seen if view.eye_is_open]
            draw_eyes_in_dark(brush, eyed, ctx)
        things.draw(Depth.WORKS)
        draw_lips(prince_brush, level)
        self._firelight.draw_hint(brush)
        things.draw(Depth.MARKS)
        outlined = bool(level.waves) or ctx.prince.act is PrinceState.DEAD
        shade = PRINCE_SHADE if level.dark else WHITE
        if has_stopped(ctx):
            drained = round(STOPPED_STEPS * ease(0, STOPPED_S, ctx.prince.ticks * TICK_S))
            shade = mix_colour(shade, STOPPED, drained / STOPPED_STEPS)
        self._prince.draw(prince_brush, stance, outlined, shade)
        self._relic_effects.draw(brush, ctx, stance.flame)
        self._particles.draw_sparks(prince_brush)
        self._wind.draw_leaves(brush)
        things.draw(Depth.FRONT)
        if cutaway:
            self._interiors.draw_cut(brush, ctx, cutaway)
        closed = 1 - cutaway.share if cutaway else 1.0
        draw_layers(self._outdoors(brush), scenery.in_front, blown_m, closed)

    def has_light_map(self, ctx: TickContext, between: float) -> bool:
        """Whether the frame gets a light map, which includes the vignette."""
        cutaway = self._interiors.cutaway(between)
        return ctx.level.dark or bool(cutaway and cutaway.lit)

    def _draw_world(
        self,
        brush: Brush,
        ctx: TickContext,
        scenery: Scenery,
        stance: PrincePose,
        seen: list[tuple[Figure, FigureView]],
        cutaway: Cutaway | None,
        things: Sketch,
    ) -> None:
        """Draw all between the backdrop and the prince, which the light map then darkens."""
        world, rules, level = ctx.world, ctx.rules, ctx.level
        blown_m = self._wind.fog_m(brush.between)
        fires = self._blasts.fires(brush.time_s)
        x_m, crowd = ctx.prince.x, Crowd(brush, len(seen))
        # Within a lane, downed figures are drawn first, and the nearest to the prince last.
        figures = sorted(
            (-follower.drawn_lane(figure), figure.state is not DOWNED, -abs(figure.x - x_m), at)
            for at, (figure, follower) in enumerate(seen)
            if figure.id not in self._buried
        )
        may_hide = level.dark and (scenery.place is None or scenery.place.has_hiding_air)
        lane = Lane(brush, ctx, stance.flame, fires, crowd)
        hidden: list[tuple[Placed, float]] = []

        def draw_lane(back_lane: bool) -> None:
            for nearness, _, _, at in figures:
                if (nearness < -0.5) != back_lane:
                    continue
                (figure, follower), shown = seen[at], 1.0
                if may_hide and (shown := self._light_map.shows(figure, ctx, scenery.place)) < 1:
                    shown = max(shown, follower.coloured)
                if shown:
                    lane.draw(figure, look := follower.look(figure, ctx, brush, shown))
                    if back_lane and (share := behind_carts.hidden_share(figure, ctx)):
                        hidden.append((look.foremost, share * look.presence))
            crowd.draw()
            self._bodies.draw(brush, rules.tuning, back_lane)

        outdoors = self._outdoors(brush)
        houses.draw_houses(brush, world, rules, cutaway[:2] if cutaway else None, self.woken)
        things.draw(Depth.HOUSES)
        self._wind.gusts.draw_fog(brush)
        draw_layers(outdoors, scenery.lit, blown_m)
        self._firelight.draw_air(brush, level.dark)
        things.draw(Depth.WALL)
        if not cutaway:
            self._draw_torchlight(brush, ctx, stance)
        if not (level.storm or level.dark):  # where a storm can blow, a leaf is its warning
            self._particles.draw_leaves(brush, 1 - cutaway.share if cutaway else 1.0)
        self._wind.draw_streaks(brush)
        self._heaps.draw(brush)
        draw_lane(back_lane=True)
        self._blasts.draw_glow(brush, level.dark)
        self._blasts.draw_fire(brush)
        self._telegraphs.draw_flare(brush)
        draw_layers(outdoors, scenery.road, blown_m)
        if not (ctx.prince.inside or level.dark):  # there the light map lights the floor's edge
            beam.draw_pool(brush, stance, world, rules, self._pool)
        things.draw(Depth.ROAD)
        behind_carts.draw_hidden(brush, hidden)
        self._blasts.draw_ground(brush)
        if not level.dark:
            warden_telegraphs.draw_attack_reach(brush, ctx)
        self._particles.draw_dust(brush)
        draw_lane(back_lane=False)
        draw_fallen_pages(brush, world)
        if not level.dark:
            self._aim.draw(brush, ctx, (stance.body.x_m, stance.body.y_m))

    def _draw_darkness(
        self,
        brush: Brush,
        ctx: TickContext,
        scenery: Scenery,
        stance: PrincePose,
        seen: list[tuple[Figure, FigureView]],
        things: Sketch,
        stare: Stare,
    ) -> None:
        """A dark level's light map."""
        coloured = [
            ((figure.x, torch.middle_y(figure.y, figure.lane, ctx.tuning)), share)
            for figure, follower in seen
            if (share := follower.coloured)
        ]
        more = (
            partial(self._firelight.draw_into_map, brush),
            partial(self._blasts.draw_into_map, brush),
            things.draw_own_light,
            partial(stare.draw_into_map, brush, ctx.rules.tuning),
        )
        self._light_map.draw(brush, stance, ctx, coloured=coloured, more=more, place=scenery.place)

    def _draw_torchlight(self, brush: Brush, ctx: TickContext, stance: PrincePose) -> None:
        """Out of doors the halo is left whole: the road's own picture covers what it would lose."""
        world, rules = ctx.world, ctx.rules
        walled = ctx.prince.inside or ctx.level.dark
        beam.draw_halo(
            brush, stance, torch.blockers(world, rules, reach_m=beam.HALO_WALLS_M) if walled else ()
        )
        if not beam.cone_strength(stance, world):
            return
        cone = beam.drawn_cone(stance, world, rules)
        shown = [figure for figure in world.figures if figure.id not in self._buried]
        casters = figure_shadows.casters(shown, cone)
        looks = [self._view_of(figure).look(figure, ctx, brush) for figure in casters]
        bodies = [(look.foremost, look.presence) for look in looks]
        beam.draw_cone(brush, stance, world, rules, figure_shadows.cast(brush, cone, bodies))

    def _shed_from_flame(self, ctx: TickContext) -> None:
        """Embers, and smoke once the oil runs low."""
        prince, particles, flame = ctx.prince, self._particles, self._flame
        rate = (0.22 if prince.torch_up else 0.12) + abs(self._wind.mps) / 50
        if particles.happens(rate * flame.alive):
            walls = ctx.terrain.occluders if prince.inside or ctx.level.dark else ()
            particles.ember(self._prince.stance(ctx.world, ctx.rules, 1.0).flame, prince.vx, walls)
        if flame.guttering and particles.happens(SMOKE_RATE * flame.guttering):
            particles.smoke(self._prince.stance(ctx.world, ctx.rules, 1.0).flame)

    def _outdoors(self, brush: Brush) -> Brush:
        time_s = self._interiors.outdoors_s(brush.time_s, brush.between)
        return Brush(
            brush.canvas, brush.view, brush.art, time_s, brush.between, brush.display_options
        )

    def _view_of(self, figure: Figure) -> FigureView:
        if figure.id not in self._figures:
            self._figures[figure.id] = FigureView(self._art, figure)
        return self._figures[figure.id]

    def _react(self, event: Event, ctx: TickContext, time_s: float) -> None:
        prince, particles = ctx.prince, self._particles
        match event:
            case Blast():
                self._blasts.add(ctx, event, time_s)
                particles.burst((event.x, event.y), explosions.EMBERS, explosions.SPLINTERS)
            case Pawl():
                particles.sparks(windlass.notch(ctx), 1, 14)
            case Move(what="jump" | "land" | "roll") | Shove() | Knockdown():
                particles.dust((prince.x, prince.y), 6, 0.3)
            case Hit() | Parry() | Damage() | Spawn() | SpearMove() | StateChange():
                # A figure that a blast killed on this tick is already a body.
                if event.id in self._figures:
                    self._react_to_figure(event, ctx.world.figure(int(event.id)), ctx)

    def _react_to_figure(self, event: Event, figure: Figure, ctx: TickContext) -> None:
        prince, particles = ctx.prince, self._particles
        match event:
            case Hit():
                self._view_of(figure).flinch()
                at = figure.x - prince.facing * 0.15, figure.y + CUT_HEIGHT_M
                particles.sparks(at, prince.facing, 18)
                if event.last and not ctx.mode.waves:
                    particles.last_blow(at, prince.facing)
            case Damage():
                self._view_of(figure).flinch()
            case Parry():
                at = (prince.x + figure.x) / 2, prince.y + CUT_HEIGHT_M
                particles.sparks(at, -prince.facing, 10)
            case Spawn() if figure.role in (Role.WAVE, Role.BOSS, Role.FOLLOWER):
                self._view_of(figure).arrive()
            case SpearMove(to=AttackPhase.THRUST) if warden_telegraphs.is_warden(figure, ctx):
                particles.dust((figure.x, figure.y), 12, 1.3)
            case StateChange(to=DrainedState.DOWNED | DrainedState.RISING | DrainedState.STAGGER):
                particles.dust((figure.x, figure.y), 6, 0.5)
