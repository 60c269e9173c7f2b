"""The world as a stage: who is on it, what their doings kick up, and the order it is drawn in."""

from collections.abc import Sequence
from typing import Final

from prince.sim.events import Event, Hit, Move, Parry, Shove, StateChange
from prince.sim.rules import Rules
from prince.sim.world import Figure, State, World
from prince.view import houses, light, scenery
from prince.view.art import Art
from prince.view.brush import Brush
from prince.view.figures import FigureView
from prince.view.pages import draw_fallen_pages
from prince.view.particles import Particles
from prince.view.prince import PrinceView
from prince.view.viewport import Viewport

FIGURE_REACH_M: Final = 3.0  # a spear, or a body lying down
CUT_HEIGHT_M: Final = 1.15


class Stage:
    """Everything that a viewport can show."""

    def __init__(self, art: Art, world: World, seed: int) -> None:
        self._art = art
        self._prince = PrinceView(art, world.prince)
        self._figures: dict[int, FigureView] = {}
        self._particles = Particles(seed)

    def observe(
        self, world: World, rules: Rules, events: Sequence[Event], view: Viewport, time_s: float
    ) -> None:
        """Move on by one tick. Figures far from this view are followed but not posed."""
        prince, particles = world.prince, self._particles
        particles.advance(time_s)
        if "footstep" in self._prince.observe(world, rules, events):
            particles.dust((prince.x, prince.y), 1 if prince.torch_up else 2)
        if particles.happens(0.22 if prince.torch_up else 0.12):
            particles.ember(self._prince.stance(world, rules, 1.0).flame, prince.vx)
        for figure in world.figures:
            near = figure.sent_home or view.sees(figure.x, FIGURE_REACH_M)
            cues = self._view_of(figure).observe(figure, world, rules.tuning, near)
            if "footstep" in cues and not figure.lane:
                particles.dust((figure.x, figure.y), 2)
        for event in events:
            self._react(event, world)

    def draw(self, brush: Brush, world: World, rules: Rules) -> None:
        """Cover the brush's viewport, back to front."""
        level = rules.levels[world.level]
        depths = scenery.depths_of(level)
        stance = self._prince.stance(world, rules, brush.between)
        seen = [figure for figure in world.figures if brush.view.sees(figure.x, FIGURE_REACH_M)]
        seen.sort(key=lambda figure: (-figure.lane, figure.state is not State.HOME))

        def draw_figures(back_lane: bool) -> None:
            for figure in seen:
                if (figure.lane > 0.5) == back_lane:
                    self._view_of(figure).draw(brush, figure, world, rules, stance.flame)

        scenery.draw_sky(brush, level)
        scenery.draw_layers(brush, depths.far, level)
        houses.draw_houses(brush, world, rules)
        houses.draw_gate_back(brush, world, rules)
        scenery.draw_layers(brush, depths.lit, level)
        light.draw_halo(brush, stance)
        light.draw_cone(brush, stance, world, rules)
        self._particles.draw_leaves(brush)
        draw_figures(back_lane=True)
        scenery.draw_layers(brush, depths.road, level)
        light.draw_pool(brush, stance, world, rules)
        self._particles.draw_dust(brush)
        draw_figures(back_lane=False)
        draw_fallen_pages(brush, world)
        self._prince.draw(brush, stance)
        self._particles.draw_sparks(brush)
        houses.draw_gate_front(brush, world, rules)
        scenery.draw_layers(brush, level.in_front, level)

    def _view_of(self, figure: Figure) -> FigureView:
        if figure.id not in self._figures:
            self._figures[figure.id] = FigureView(self._art, figure)
        return self._figures[figure.id]

    def _react(self, event: Event, world: World) -> None:
        prince, particles = world.prince, self._particles
        match event:
            case Hit(id=struck):
                figure = world.figure(struck)
                self._view_of(figure).flinch()
                at = figure.x - prince.facing * 0.15, figure.y + CUT_HEIGHT_M
                particles.sparks(at, prince.facing, 18)
            case Parry(id=keeper):
                at = (prince.x + world.figure(keeper).x) / 2, prince.y + CUT_HEIGHT_M
                particles.sparks(at, -prince.facing, 10)
            case Move(what="jump" | "land" | "roll") | Shove():
                particles.dust((prince.x, prince.y), 6, 0.3)
            case StateChange(id=mover, to=State.DOWNED | State.RISING | State.STAGGER):
                figure = world.figure(mover)
                particles.dust((figure.x, figure.y), 6, 0.5)
