"""The cosmetic state of one Drained: updated each tick, and interpolated for each frame."""

import math
from typing import Final

from msgspec import structs

from prince.content.levels.kind import ORDINARY
from prince.content.sprites.clip import Clip
from prince.render.canvas import Colour
from prince.sim.arena import warden
from prince.sim.context import TickContext
from prince.sim.drained import hunting, is_spent, stir
from prince.sim.ground.terrain import STEP_UP_M
from prince.sim.world import (
    BOSS,
    DEAD,
    DOWNED,
    FOLLOWER,
    HOME,
    RISING,
    RUSH,
    STAGGER,
    STEP_DOWN,
    WANDER,
    WAVE,
    AttackPhase,
    DrainedState,
    Figure,
    Prince,
    Role,
)
from prince.tuning import TICK_S, Tuning
from prince.view import palette
from prince.view.actors.drained_colour import ColourFade
from prince.view.actors.drained_drawing import KNOWN_PAPER, FigureLook
from prince.view.actors.drained_light import fire_x_m
from prince.view.actors.drained_lunge import diving, lean_deg, lunge_after
from prince.view.actors.drained_poses import (
    Posing,
    companion_of,
    has_lost_interest,
    has_weapon,
    plain_rush,
    pose_of,
)
from prince.view.actors.drained_shading import ink_of, scale_and_rise_m
from prince.view.actors.interpolation import Interpolator, slide_m, slope_deg
from prince.view.actors.stair_poses import slope_under
from prince.view.brush import Brush, Placed
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose, at_distance, at_half_rate
from prince.view.clips.transitions import Transitions
from prince.view.easing import approach, damp, ease, mix, since_s, waver

CALMING_S: Final = 0.5
IDLE_LINGER_S: Final = 0.15
FIGHT_LINGER_S: Final = 0.067
FLINCH_S: Final = 0.22
FLINCH_M: Final = 0.12
TREMOR_HZ: Final = 11.0
ARRIVAL_S: Final = 1.1
ARRIVALS_S: Final = {Role.BOSS: 0.35, Role.FOLLOWER: 0.5}
LANDED: Final = 0.6  # the share of its fall clip that one who drops from a floor has behind it
PLUNGE_RISE_M: Final = 0.5  # a `blown` clip's pivot is its middle
PLUNGE_STEPS, PLUNGE_STEP_DEG = 5, 15
FLAT_MPS: Final = 7.0  # by this speed a falling figure has toppled onto its back
STAND_BACK_S: Final = 0.35  # a guard steps into the back lane as a cart is pushed past him
STAND_BACK_M: Final = 1.3  # from its end, and from the prince before he returns
LANE_STEPS: Final = 12  # few sizes, so that a canvas can cache them
ASIDE_LAG_S: Final = 0.15
HOMECOMING_S: Final = 0.8
MAKING_WAY_M: Final = 0.32  # a figure at home leans out from behind the prince, within the doorway
GRAB_M: Final = 0.8  # a hunter holds the prince it has killed this far off, at arm's length
DIVE_BACK_M: Final = 0.45  # a diving hunter's feet trail, so its head stops short of the prince
HEEL_M: Final = 0.35  # behind a guard's middle
FULL_ROOM: Final = 8  # figures


class FigureView:
    """Follows one figure, and eases its unease, lighting and flinch."""

    def __init__(self, art: ClipLibrary, figure: Figure) -> None:
        self._art, self._kind = art, ORDINARY
        self._in_crowd = False
        self._of_many: bool | None = None  # worked out when it first hunts
        self._stood_back = 0.0
        self._looked: tuple[Brush, FigureLook] | None = None
        self._fire_x_m: float | None = None
        self._motion = Interpolator(figure, figure.lane)
        self._joins = Transitions(art, starting=hunting(figure) and figure.ticks <= 1)
        self._unease_before = self._unease = 0.0
        self._lit = self._paper = self._eye = self._flinch = self._aside_m = 0.0
        self._fallen = float(figure.state is DOWNED)
        self._colour = ColourFade(figure)
        self._lunge_before = self._lunge = 0.0
        self._presence = 1.0
        self._phase_s = 1.0
        self._inked: tuple[object, Colour] = None, palette.INK
        self._tick_pose: Pose | None = None
        self._gait: Clip | None = None  # its clip, while only the ground covered picks the frame
        self._charge: Clip | None = None  # a wave figure's clip, once nothing else is changing
        self._away: DrainedState | None = None  # off screen, updates are skipped in this state
        self._sized: tuple[object, tuple[float, float]] = None, (1.0, 0.0)

    @property
    def eye_is_open(self) -> bool:
        """Whether the figure has an eye to draw in the dark."""
        return self._eye > 0

    @property
    def coloured(self) -> float:
        """How much of the figure's colour is left, from 0 to 1."""
        return self._colour.left

    def drawn_lane(self, figure: Figure, between: float = 1.0) -> float:
        """Its lane, except that it steps back into the doorway of its home, or from a cart."""
        if figure.state is HOME:
            share = ease(0, HOMECOMING_S, since_s(figure.ticks, between))
        elif self._stood_back:
            share = ease(0, 1, self._stood_back)
        else:
            return figure.lane
        return round(LANE_STEPS * share) / LANE_STEPS

    def arrive(self) -> None:
        """Fade in a figure that has just spawned."""
        self._presence, self._charge = 0.0, None

    def flinch(self) -> None:
        """Start the flinch from a blow."""
        self._flinch, self._charge = 1.0, None

    def observe(self, figure: Figure, ctx: TickContext, set_back_m: float = 0.0) -> list[str]:
        """Move on by one tick, and return the cues that its clip passed.

        ``set_back_m`` is its offset from ``figure_spacing.py``.
        """
        self._follow(figure)
        self._away = None
        self._lunge_before, self._lunge = self._lunge, lunge_after(self._lunge, figure, ctx)
        runs = self._runs(figure, ctx)
        if self._charge and runs:
            pose = self._joins.follow(at_distance(self._charge, figure.walked_m))
            self._tick_pose = pose
            if self._aside_m != set_back_m:
                self._aside_m = damp(self._aside_m, set_back_m, ASIDE_LAG_S)
            return self._motion.show(pose, 0 if self._joins.arrived else FIGHT_LINGER_S)
        self._charge, stirred = None, 0.0
        self._fire_x_m = fire_x_m(figure, ctx, self._fire_x_m)
        if not self._is_steady(figure):
            stirred = stir(figure, ctx.tuning) if figure.state is WANDER else 0.0
            self._follow_state(figure, ctx)
            self._ease(figure, ctx, stirred)
        if self._of_many is None and figure.state is RUSH:
            self._of_many = _is_one_of_many(figure, ctx)
        self._in_crowd = figure.state is RUSH and _may_crowd(figure, ctx, bool(self._of_many))
        if figure.kind and has_weapon(figure, self._kind):
            aside_m = _from_the_brink_m(figure, ctx) if figure.state is WANDER else 0.0
        else:
            aside_m = _aside_m(figure, ctx.prince, self._lunge) + set_back_m
        if self._aside_m != aside_m:
            self._aside_m = damp(self._aside_m, aside_m, ASIDE_LAG_S)
        self._gait = plain_rush(self._art, figure) if runs else None
        asked = self._pose(figure, ctx, 1.0, figure.walked_m)
        pose, last = self._joins.follow(asked), self._motion.shown
        # A wave's figures are too small for a pose between two ticks to be told from this one.
        self._tick_pose = pose if figure.role is WAVE or pose == last else None
        if runs and figure.role is WAVE and self._is_settled(figure):
            self._charge = asked.clip
        changed = last and last.clip is not pose.clip and not self._joins.arrived
        return self._motion.show(pose, _linger_s(figure, stirred) if changed else 0)

    def observe_unseen(self, figure: Figure, ctx: TickContext) -> None:
        """Move on by one tick, for a figure that is out of sight and needs no pose."""
        self._follow(figure)
        if figure.state is self._away and self._presence == 1.0:
            return
        self._follow_state(figure, ctx)
        self._lunge_before, self._lunge = self._lunge, 0.0
        self._unease_before = self._unease = self._lit = self._flinch = self._colour.strength = 0.0
        self._eye, self._paper = float(hunting(figure)), float(figure.revealed)
        self._motion.hide()
        self._tick_pose = self._charge = self._gait = None
        self._joins.forget()
        self._away = None if figure.role is BOSS or figure.state is RISING else figure.state

    def _follow(self, figure: Figure) -> None:
        self._motion.follow(figure, figure.lane)
        self._looked = None
        if figure.fall_mps is not None:
            self._fallen = LANDED

    def _follow_state(self, figure: Figure, ctx: TickContext) -> None:
        """Note what must be right even out of sight: its arrival, its attack and its fall."""
        self._kind = ctx.rules.kind_of(figure)
        if self._presence < 1:
            self._presence = approach(self._presence, 1, ARRIVALS_S.get(figure.role, ARRIVAL_S))
        if figure.role is BOSS or self._kind.behaviour == "warden":
            self._phase_s = max(warden.phase_ticks(ctx, figure), 1) * TICK_S
        if figure.state is RISING:
            self._fallen = max(0.0, 1 - figure.ticks * TICK_S / ctx.tuning.drained.rise_s)
        elif figure.state is not DOWNED:
            self._fallen = float(_is_beaten(figure, ctx.tuning))

    def _ease(self, figure: Figure, ctx: TickContext, stirred: float) -> None:
        """Ease its unease, light, colour, paper, eye, step back and flinch."""
        tuning = ctx.tuning
        self._unease_before = self._unease
        self._unease = max(stirred, self._unease and approach(self._unease, 0, CALMING_S))
        in_light = stirred > 0 or (figure.state is STEP_DOWN and ctx.prince.torch_up)
        self._lit = approach(self._lit, in_light or bool(figure.touched_by), 0.1)
        self._colour.observe(figure, ctx, stirred > 0 or figure.held, self._fire_x_m)
        lit_s = figure.light_ticks * TICK_S
        plain = figure.revealed or (stirred and lit_s >= tuning.drained.paper_s)
        paper = 1.0 if plain else _unlit_paper(figure, ctx)
        self._paper = approach(self._paper, paper, 0.05 if plain else 0.3)
        staring = self._unease and ease(0.25, 0.9, self._unease) * tuning.stare.eye
        awake = hunting(figure) and not figure.held
        if figure.kind:
            awake &= not has_lost_interest(figure, self._kind)
            in_the_way = _is_in_the_way(figure, ctx, stood_back=self._stood_back == 1)
            self._stood_back = approach(self._stood_back, in_the_way, STAND_BACK_S)
        eye = approach(self._eye, 1.0 if awake else staring, 0.2)
        self._eye = 0.0 if _is_beaten(figure, tuning) else eye
        self._flinch = self._flinch and approach(self._flinch, 0, FLINCH_S)

    def _is_steady(self, figure: Figure) -> bool:
        """Whether it is an ordinary hunter with nothing left to ease, as most of a crowd are."""
        return (
            figure.state is RUSH
            and figure.revealed
            and self._eye == self._presence == self._paper == 1.0
            and self._lit == bool(figure.touched_by)
            and not (figure.kind or figure.held or figure.sent_home or figure.role is BOSS)
            and not (self._unease_before or self._unease or self._flinch or self._fallen)
            and not self._colour.strength
        )

    def _runs(self, figure: Figure, ctx: TickContext) -> bool:
        """Whether a figure is rushing, and neither waiting nor lunging."""
        return (
            figure.state is RUSH
            and ctx.prince.act is not DEAD
            and not (figure.watching or self._lunge or self._motion.halted)
        )

    def _is_settled(self, figure: Figure) -> bool:
        stirring = self._unease_before or self._lit or self._flinch or self._fallen
        stirring = stirring or self._colour.strength
        whole = self._eye == self._presence == 1 and self._paper == figure.revealed
        return whole and not stirring

    def _placed(self, figure: Figure, ctx: TickContext, between: float) -> Placed:
        """The figure's pose and position at a moment between the last two ticks."""
        world, tuning, footing = ctx.world, ctx.tuning, self._motion.at(between)
        x_m, lane = footing.x_m + self._aside_m, footing.lane
        if self._unease:
            turns = since_s(world.ticks, between) * TREMOR_HZ + figure.id
            x_m += tuning.stare.tremor_m * self._unease**1.5 * waver(turns)
        if self._flinch and figure.health is None and has_weapon(figure, self._kind):
            x_m += figure.blow * FLINCH_M * self._flinch**2
        lying = self._fallen
        if figure.state is DOWNED:
            lying = max(lying, ease(0, 0.5, since_s(figure.ticks, between)))
        elif figure.state is STAGGER:
            lying *= ease(0, tuning.drained.stagger_s, since_s(figure.ticks, between))
        if figure.state is HOME or self._stood_back:
            lane = self.drawn_lane(figure, between)
        tilt_deg = slope_deg(figure, world, ctx.rules) * lying if lying else 0.0
        if self._lunge and not companion_of(self._art, figure, self._kind, "lunge", "rush"):
            tilt_deg = -figure.facing * lean_deg(self._lunge)
        pose = self._tick_pose or self._joins.shown(
            self._pose(figure, ctx, between, footing.walked_m)
        )
        if (build := (lane, lying, tuning.lane)) != self._sized[0]:
            self._sized = build, scale_and_rise_m(figure, lane, lying, tuning)
        scale, rise_m = self._sized[1]
        if lying:
            across_m, up_m = slide_m(figure, ctx)
            x_m, rise_m = x_m + across_m * lying, rise_m + up_m * lying
        if figure.fall_mps is not None and pose.clip.loop:
            toppled = min(figure.fall_mps / FLAT_MPS, 1.0)
            rise_m += scale * mix(2, 1, toppled) * PLUNGE_RISE_M
            tilt_deg = figure.facing * PLUNGE_STEP_DEG * round(toppled * PLUNGE_STEPS)
        y_m, floor, slope = footing.y_m + rise_m, ctx.level.floors[figure.floor], 0.0
        if floor.stairs and not (lying or tilt_deg):
            slope = slope_under(floor, footing.x_m)
            y_m += floor.height(x_m) - floor.height(footing.x_m)
            if slope and self._in_crowd:
                pose = at_half_rate(pose)
        return Placed(pose, x_m, y_m, figure.facing, scale, tilt_deg, slope)

    def look(
        self, figure: Figure, ctx: TickContext, brush: Brush, shown: float = 1.0
    ) -> FigureLook:
        """How the figure appears in the brush's frame, at the alpha ``shown``."""
        if self._looked is None or self._looked[0] is not brush:  # each frame has a new brush
            self._looked = brush, self._look(figure, ctx, brush)
        look = self._looked[1]
        return look if shown == 1.0 else structs.replace(look, presence=look.presence * shown)

    def _look(self, figure: Figure, ctx: TickContext, brush: Brush) -> FigureLook:
        if figure.kind:
            self._kind = ctx.rules.kind_of(figure)
        body = self._placed(figure, ctx, brush.between)
        return FigureLook(
            self._motion.dissolve(body, brush.between),
            self._ink(figure, ctx.tuning),
            1.0 if self._presence == 1.0 else ease(0, 1, self._presence),
            max(self._lit, self._flinch),
            self._eye,
            self._paper,
            # A wave figure turns at once, and so does an outline, which cannot be narrowed.
            1.0 if figure.role is WAVE or brush.display_options.outlines else self._motion.width,
            self._colour.colouring(figure, ctx),
            self._fire_x_m,
            self._kind.behaviour,
            self._in_crowd,
            figure.fire is not None and figure.state is not WANDER,
        )

    def _ink(self, figure: Figure, tuning: Tuning) -> Colour:
        look = figure.lane, self._flinch, tuning.lane, self._in_crowd
        if look != self._inked[0]:
            self._inked = look, ink_of(figure, self._flinch, tuning, self._in_crowd)
        return self._inked[1]

    def _pose(self, figure: Figure, ctx: TickContext, between: float, walked_m: float) -> Pose:
        if self._gait:
            return at_distance(self._gait, walked_m)
        world = ctx.world
        moment = Posing(
            between,
            since_s(world.ticks, between),
            walked_m,
            self._motion.halted,
            (self._unease_before or self._unease)
            and mix(self._unease_before, self._unease, between),
            self._fallen,
            self._phase_s,
            since_s(world.prince.ticks, between) if _caught(figure, world.prince) else None,
            self._lunge and mix(self._lunge_before, self._lunge, between),
            self._motion.speed_mps if figure.fire else 0.0,
        )
        return pose_of(figure, self._kind, moment, self._art, ctx.tuning)


def _linger_s(figure: Figure, stirred: float) -> float:
    """How long the pose before a change of clip takes to dissolve. A blow is a hard cut."""
    if figure.state in (DOWNED, STAGGER) or figure.spear is AttackPhase.THRUST:
        return 0.0
    return FIGHT_LINGER_S if stirred or hunting(figure) else IDLE_LINGER_S


def _is_beaten(figure: Figure, tuning: Tuning) -> bool:
    return figure.state is STAGGER and is_spent(figure, tuning)


def _unlit_paper(figure: Figure, ctx: TickContext) -> float:
    """How plain a page is out of the light: it stays pale once its carrier is known."""
    return KNOWN_PAPER if figure.carries and ctx.has_recorded("known", figure.id) else 0.0


def _may_crowd(figure: Figure, ctx: TickContext, of_many: bool) -> bool:
    """Whether a hunter of the story is likely to be one of many."""
    if figure.fire or figure.role is FOLLOWER:
        return figure.health is None and ctx.rules.behaviour_of(figure) != "warden"
    return of_many


def _is_one_of_many(figure: Figure, ctx: TickContext) -> bool:
    """Whether a figure's person is a crowd, or it is an ordinary figure in a full room."""
    person, room = ctx.rules.people.get(figure.person or ""), ctx.level.room(ctx.world.room)
    there = sum(room.left <= slot.x <= room.right for slot in ctx.level.slots) if room else 0
    return bool(person and (person.crowd or (there >= FULL_ROOM and not figure.kind)))


def _is_in_the_way(figure: Figure, ctx: TickContext, *, stood_back: bool) -> bool:
    """Whether a sleeper on the road has a cart close by or, after one, the prince."""
    if figure.state is not WANDER or figure.lane:
        return False
    half_m = ctx.tuning.cart.width_m / 2
    others = [(cart.x, cart.y, half_m) for cart in ctx.world.carts]
    others += [(ctx.prince.x, ctx.prince.y, 0.0)] * stood_back
    return any(
        abs(y - figure.y) < STEP_UP_M and abs(x - figure.x) < side_m + STAND_BACK_M
        for x, y, side_m in others
    )


def _from_the_brink_m(figure: Figure, ctx: TickContext) -> float:
    """The offset that brings a guard's back foot on to his floor."""
    return figure.facing * abs(ctx.terrain.walk(figure.floor, figure.x, -figure.facing * HEEL_M)[2])


def _caught(figure: Figure, prince: Prince) -> bool:
    """Whether the prince is dead within the figure's reach."""
    return prince.act is DEAD and figure.floor == prince.floor and abs(figure.x - prince.x) < GRAB_M


def _aside_m(figure: Figure, prince: Prince, lunge: float) -> float:
    """The offset that keeps a figure's silhouette apart from the prince's."""
    ahead_m = figure.x - prince.x
    if figure.state is HOME and figure.floor == prince.floor:
        return math.copysign(MAKING_WAY_M, ahead_m or prince.facing) * ease(1.3, 0.6, abs(ahead_m))
    if prince.act is DEAD and figure.state is RUSH and figure.role is not BOSS:
        return -figure.facing * max(0.0, GRAB_M - abs(ahead_m))
    return lunge and -figure.facing * DIVE_BACK_M * diving(lunge)
