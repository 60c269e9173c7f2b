"""The Drained: a tinted mask, a warm rim toward the torch, a scrap at the belt and an eye."""

import math
from typing import Final

from prince.sim.drained import hunting, stir
from prince.sim.lane import lane_look
from prince.sim.rules import Rules
from prince.sim.world import Figure, Kind, Place, State, World
from prince.tuning import TICK_S, Tuning
from prince.view import palette, shapes
from prince.view.art import Art
from prince.view.brush import Brush, Placed
from prince.view.canvas import Blend, Colour, Point
from prince.view.clip_player import Pose
from prince.view.easing import approach, ease, mix, mix_colour, since_s, waver
from prince.view.figure_poses import Moment, pose_of
from prince.view.trail import Trail, slope_deg

CALMING_S: Final = 0.5
IDLE_LINGER_S: Final = 0.15
FIGHT_LINGER_S: Final = 0.067
FLINCH_S: Final = 0.22
FLINCH_M: Final = 0.12
TREMOR_HZ: Final = 11.0
UNMARKED_EYE: Final = (0.12, 1.58)
UNMARKED_PAGE: Final = (-0.24, 1.0)
EYE_GLOW: Final[Colour] = (40, 190, 220)
STRUCK: Final[Colour] = (22, 42, 56)


class FigureView:
    """Follows one figure, and lets its fright, light and flinch die away gently."""

    def __init__(self, art: Art, figure: Figure) -> None:
        self._art = art
        self._trail = Trail(figure, figure.lane)
        self._unease_before = self._unease = 0.0
        self._lit = self._paper = self._eye = self._flinch = 0.0
        self._fallen = float(figure.state is State.DOWNED)

    def flinch(self) -> None:
        """The sword has landed."""
        self._flinch = 1.0

    def observe(self, figure: Figure, world: World, tuning: Tuning, near: bool) -> list[str]:
        """Move on by one tick, and return the cues that its clip passed."""
        self._trail.follow(figure, figure.lane)
        if figure.state is State.RISING:
            self._fallen = max(0.0, 1 - figure.ticks * TICK_S / tuning.drained.rise_s)
        elif figure.state is not State.DOWNED:
            self._fallen = 0.0
        if not near:
            self._unease_before = self._unease = self._lit = self._flinch = 0.0
            self._eye, self._paper = float(hunting(figure)), float(figure.revealed)
            self._trail.hide()
            return []
        stirred = stir(figure, tuning) if figure.state is State.WANDER else 0.0
        self._unease_before = self._unease
        self._unease = max(stirred, approach(self._unease, 0, CALMING_S))
        in_light = stirred > 0 or (figure.state is State.STEP_DOWN and world.prince.torch_up)
        self._lit = approach(self._lit, in_light, 0.1)
        plain = figure.revealed or (
            stirred and figure.light_ticks * TICK_S >= tuning.drained.paper_s
        )
        self._paper = approach(self._paper, bool(plain), 0.05 if plain else 0.3)
        staring = ease(0.25, 0.9, self._unease) * tuning.stare.eye
        self._eye = approach(self._eye, 1.0 if hunting(figure) else staring, 0.2)
        self._flinch = approach(self._flinch, 0, FLINCH_S)
        linger_s = IDLE_LINGER_S if not hunting(figure) else FIGHT_LINGER_S
        return self._trail.show(self._pose(figure, world, tuning, 1.0), figure.facing, linger_s)

    def placed(self, figure: Figure, world: World, rules: Rules, between: float) -> Placed:
        """Where and how it is drawn at a moment between the last two ticks."""
        tuning, footing = rules.tuning, self._trail.at(between)
        look = lane_look(footing.lane, tuning.lane)
        turns = since_s(world.ticks, between) * TREMOR_HZ + figure.id
        x_m = footing.x_m + tuning.stare.tremor_m * self._unease**1.5 * waver(turns)
        if figure.kind is Kind.GATEKEEPER:
            x_m += figure.blow * FLINCH_M * self._flinch**2
        lying = self._fallen
        if figure.state is State.DOWNED:
            lying = max(lying, ease(0, 0.5, since_s(figure.ticks, between)))
        tilt_deg = slope_deg(figure, world, rules) * lying if lying else 0.0
        pose = self._pose(figure, world, tuning, between)
        return Placed(pose, x_m, footing.y_m + look.rise_m, figure.facing, look.scale, tilt_deg)

    def draw(self, brush: Brush, figure: Figure, world: World, rules: Rules, flame: Point) -> None:
        """Draw it by the light of a torch that is there."""
        body = self.placed(figure, world, rules, brush.between)
        look = lane_look(figure.lane, rules.tuning.lane)
        ink = mix_colour(palette.INK, palette.LIGHTEST_INK, look.value)
        ink = mix_colour(ink, STRUCK, ease(0.5, 1, self._flinch))
        if figure.state is not State.DOWNED:
            shadow = Placed(brush.playing("contact_shadow"), body.x_m, body.y_m, scale=0.8)
            brush.put(shadow, alpha=0.6)
        # The lowered torch reveals nobody, so its glow reaches only those on the road.
        distance_m = math.dist(flame, (body.x_m, body.y_m + 1))
        glow = ease(4.5 if world.prince.torch_up else 3.0, 1.0, distance_m) * (1 - figure.lane)
        warmth = max(
            self._lit,
            self._flinch,
            glow,
            ease(0, 90, figure.ticks) * (figure.state is State.HOME) * 0.6,
        )
        poses = self._trail.dissolve(body, brush.between)
        for placed, alpha in poses:
            brush.silhouette(placed, ink, alpha)
            brush.rim(placed, flame[0], palette.RIM, warmth * alpha * 0.9)
        foremost = max(poses, key=lambda pose: pose[1])[0]
        self._draw_scrap(brush, foremost, ink, _carrying(figure, world), figure)
        self._draw_eye(brush, foremost)

    def _draw_scrap(
        self, brush: Brush, body: Placed, ink: Colour, carrying: bool, figure: Figure
    ) -> None:
        """A corner of paper on a carrier. The others have a rag, so that it is no giveaway."""
        if figure.carries and not carrying:
            return
        x_m, y_m = body.point("page", UNMARKED_PAGE)
        scrap = body._replace(x_m=x_m, y_m=y_m)
        if not (carrying and self._paper == 1):
            name = "page_corner" if carrying else "rag"
            brush.silhouette(scrap._replace(pose=brush.playing(name)), ink)
        if carrying:
            brush.put(scrap._replace(pose=brush.playing("page_lit")), alpha=self._paper)

    def _draw_eye(self, brush: Brush, body: Placed) -> None:
        if self._eye > 0:
            x_m, y_m = at = body.point("eye", UNMARKED_EYE)
            glow = 0.4 * self._eye
            brush.shape(shapes.SOFT, at, EYE_GLOW, scale=0.28, alpha=glow, blend=Blend.ADD)
            eye = Placed(brush.playing("eye"), x_m, y_m, body.facing)
            brush.put(eye, alpha=min(1.0, 2 * self._eye), stretch=mix(0.3, 1, self._eye))

    def _pose(self, figure: Figure, world: World, tuning: Tuning, between: float) -> Pose:
        moment = Moment(
            between,
            since_s(world.ticks, between),
            self._trail.at(between).walked_m,
            self._trail.halted,
            mix(self._unease_before, self._unease, between),
            self._fallen,
        )
        return pose_of(figure, moment, self._art, tuning)


def _carrying(figure: Figure, world: World) -> bool:
    return any(page.writer == figure.id and page.place is Place.CARRIED for page in world.pages)
