"""Draws the prince: chooses the clip, and places the torch arm and the flame."""

import cmath
import math
from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np
from msgspec import structs

from prince.render import shapes
from prince.render.canvas import ADD, WHITE, Colour, Point
from prince.sim.events import Event, Hit
from prince.sim.rules import Rules
from prince.sim.sword import on_guard
from prince.sim.world import ON_A_LIP, Prince, PrinceState, World
from prince.tuning import GRAVITY_MPS2, Tuning
from prince.view import palette
from prince.view.actors import gaits
from prince.view.actors.gaits import STANDING_MPS
from prince.view.actors.gestures import Gestures
from prince.view.actors.interpolation import Interpolator, slope_deg
from prince.view.actors.ledge_poses import HeldLip
from prince.view.actors.move_clips import move_clip
from prince.view.actors.stair_poses import Flight, flight_at, pose_on
from prince.view.actors.sword_poses import swing_pose
from prince.view.actors.thing_poses import Hauling, TorchReach, haul_offset_m
from prince.view.actors.torch_arm import Arm, draw_arm, lengths_m, reach
from prince.view.actors.wall_clearance import OPEN, off_the_brink_m, put_within, room_of
from prince.view.brush import Brush, Placed
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose, at_distance, at_share, at_time, once
from prince.view.clips.transitions import Transitions
from prince.view.easing import approach, clamp, damp, ease, mix, mix_colour, since_s, waver
from prince.view.effects import outlines
from prince.view.level.night import multiplied
from prince.view.level.pages import SnatchedPages
from prince.view.lighting.torch_flame import STEADY, Burn
from prince.view.things.windlass import turned_deg

RAISE_S: Final = 0.1
LOWER_S: Final = 0.2
LINGER_S: Final = 0.067
DISSOLVING: Final = (PrinceState.FREE, PrinceState.HAUL, PrinceState.OFFER)
SMOULDERING: Final[Colour] = (255, 226, 150)
UNMARKED_SHOULDER: Final = (0.0, 1.4)
UNMARKED_FLAME: Final = (0.55, 0.75)
CLEAR_OF_HEAD_M: Final = 0.2
CLEAR_OF_WALL_M: Final = 0.12
RAISED_TILT_DEG: Final = 72.0
LOWERED_TILT_DEG: Final = 50.0  # from the line between the shoulder and the flame
TORCH_TRAILS: Final = 1.5  # at 2 it would start from exactly where it was, out of reach
TORCH_DIPS_M: Final = 0.55  # as it swings through, or the elbow would fold over the shoulder
REVERSING_MPS: Final = 1.5
HURT_HZ: Final = 3.0
WIND_TILT_DEG: Final = 4.0
LEANING_MPS: Final = 2.5  # any faster, and the leaning walk would scurry
DOORSTEP_LAG_S: Final = 0.07
FOOTING_LAG_S: Final = 0.025
# How far ahead the prince's weight is through one stride, from a footfall to the next.
STRIDE_SHARES: Final = (0.0, 0.15, 0.7, 1.0)
WEIGHT_AHEAD_M: Final = (0.13, 0.16, -0.08, 0.13)
LEAVING_LAG_S: Final = 0.09  # from where a lip had him drawn to where the rules have him
SCUFF_TICKS: Final = 5
STUMBLE_M: Final = 1.0  # a miss would carry the prince's head into any nearer wall
FLAME_DEG_PER_MPS: Final = 5.0
FLAME_MOST_DEG: Final = 72.0
FLARE_SCALE: Final = 4.0
STOPPING_S: Final = 0.6  # out of oil, his breathing slows to nothing in this time


class Carry(NamedTuple):
    """The values for carrying the torch that are eased from tick to tick."""

    lift: float
    pitch_deg: float
    speed_mps: float
    slack: complex  # what is left of the jump that a change of clip gave the lowered torch
    tread_m: float = 0.0  # on stairs, from the slope to the step that bears the weight
    aside_m: float = 0.0  # from the position in the rules: onto two treads, or back from a wall


class PrincePose(NamedTuple):
    """The prince's body, arm and torch at one moment."""

    body: Placed
    arm: Arm
    carry: Carry
    burn: Burn = STEADY

    @property
    def flame(self) -> Point:
        """Where the torch's head is in the world."""
        body = self.body
        return body.x_m + self.arm.head.real * body.facing, body.y_m + self.arm.head.imag


class PrinceView:
    """Follows the prince. Its only state of its own is gestures and easing."""

    def __init__(self, art: ClipLibrary, prince: Prince) -> None:
        self._art = art
        self._lengths_m = lengths_m(art)
        self._motion = Interpolator(prince)
        self._joins = Transitions(art)
        self._before = self._now = Carry(float(prince.torch_up), prince.pitch_deg, prince.vx, 0j)
        self._pose: Pose | None = None
        self._gestures = Gestures(art, self._joins)
        self._wind_mps = self._tilt_deg = self._hurt = 0.0
        self._astray_m = 0.0
        self._extra_m = 0.0  # what being drawn aside has added to the distance walked
        self._flight: Flight | None = None
        self._room = OPEN
        self._reversing = False  # turning at a run, and so still for only an instant
        self._hold = HeldLip(art)
        self._hauling, self._reach = Hauling(art, prince), TorchReach()
        self._snatched = SnatchedPages()
        self._sprinting = False
        self._felled = False  # whether this swing has landed a last blow
        self._drift_mps = 0.0
        self._left_lip = 0j  # what is left of the offset that he was drawn at on a lip

    def step_through(self, prince: Prince, shift_m: Point) -> None:
        """Follow the prince's move through a door, and glide the last bit to the threshold."""
        was_m = self._motion.at(1.0).x_m + shift_m[0]
        self._motion.move_by(*shift_m)
        self._astray_m += was_m - prince.x

    def observe(
        self,
        world: World,
        rules: Rules,
        events: Sequence[Event],
        wind_mps: float,
        drift_mps: float = 0.0,
    ) -> list[str]:
        """Move on by one tick, and return the cues that the prince's clip passed."""
        prince = world.prince
        self._follow_lip(world, rules)
        self._snatched.observe(world, events)
        self._hauling.follow(prince)
        self._reach.follow(world, rules, events)
        self._astray_m = damp(self._astray_m, 0, DOORSTEP_LAG_S)
        self._extra_m += (self._now.aside_m - self._before.aside_m) * prince.facing
        x_m, walked_m = prince.x + self._astray_m, prince.walked_m + self._extra_m
        self._motion.follow(structs.replace(prince, x=x_m, walked_m=walked_m))
        self._follow_moves(prince, events, rules.tuning_in(world))
        self._wind_mps, self._drift_mps = wind_mps, drift_mps
        self._hurt = approach(self._hurt, prince.hurt_ticks > 0 and prince.health > 0, 0.1)
        floor = rules.levels[world.level].floors[prince.floor]
        self._flight = flight_at(floor, prince.x) if prince.grounded else None
        self._room = room_of(world, rules)
        self._reversing = self._now.speed_mps * prince.facing < -REVERSING_MPS
        pose = self._joins.follow(self._pose_at(world, rules.tuning_in(world), 1.0))
        braced = abs(wind_mps) >= rules.tuning.wind.leaves_mps and prince.act is PrinceState.FREE
        tilts = braced and not pose.clip.name.startswith(("prince_lean", "prince_brace"))
        goal_deg = math.copysign(WIND_TILT_DEG, wind_mps) if tilts else 0.0
        self._tilt_deg = damp(self._tilt_deg, goal_deg, 0.12)
        slack = self._now.slack * 0.72
        diving = prince.act is PrinceState.ROLL  # the head goes where a lagging flame would be
        if self._pose and self._pose.clip is not pose.clip and not diving:
            slack += _hanging(self._pose) - _hanging(pose)
        if self._motion.turned:  # the torch swings through from where it was
            slack -= TORCH_TRAILS * (_hanging(pose) + slack).real + 1j * TORCH_DIPS_M
        self._pose = pose
        aside_m, tread_m = self._offset_m(pose, world, rules)
        self._before = before = self._now
        self._now = Carry(
            approach(before.lift, prince.torch_up, RAISE_S if prince.torch_up else LOWER_S),
            prince.pitch_deg,
            damp(before.speed_mps, prince.vx, 0.12),
            slack,
            damp(before.tread_m, tread_m, FOOTING_LAG_S),
            damp(before.aside_m, aside_m, FOOTING_LAG_S),
        )
        joined = self._joins.joining or self._joins.arrived
        abrupt = self._gestures.abrupt
        crisp = prince.act not in DISSOLVING or not prince.grounded or joined or abrupt
        cues = self._motion.show(pose, 0 if crisp else LINGER_S)
        if gaits.is_driven(prince, drift_mps) and not world.ticks % SCUFF_TICKS:
            cues.append("scuff")
        return cues

    def stance(self, world: World, rules: Rules, between: float) -> PrincePose:
        """The prince's body, arm and flame at a moment between the last two ticks."""
        prince, torch = world.prince, rules.tuning_in(world).torch
        if prince.act in ON_A_LIP and not self._hold.corner:  # the scene has just cut to here
            self._hold.follow(world, rules)
        footing = self._motion.at(between)
        pose = self._joins.shown(self._pose_at(world, rules.tuning_in(world), between))
        before, now = self._before, self._now
        carry = Carry(
            ease(0, 1, mix(before.lift, now.lift, between)),
            mix(before.pitch_deg, now.pitch_deg, between),
            mix(before.speed_mps, now.speed_mps, between),
            now.slack,
            mix(before.tread_m, now.tread_m, between),
            mix(before.aside_m, now.aside_m, between),
        )
        dead = pose.clip.name == "prince_death"
        lying = ease(0.2, 0.7, since_s(prince.ticks, between)) if dead else 0
        tilt_deg = slope_deg(prince, world, rules) * lying if lying else 0.0
        braced_deg = 0 if self._hold.corner else 2 * round(self._tilt_deg / 2)
        x_m, y_m = self._hold.place(pose) or (
            footing.x_m + carry.aside_m + self._left_lip.real,
            footing.y_m + carry.tread_m + self._left_lip.imag,
        )
        body = Placed(pose, x_m, y_m, prince.facing, 1.0, tilt_deg + braced_deg)
        shoulder = complex(*(pose.point("shoulder") or UNMARKED_SHOULDER))
        shoulder *= cmath.rect(1, math.radians(braced_deg * prince.facing))
        hanging = _hanging(pose) + carry.slack
        if pose.clip.torch_arm_drawn:
            return PrincePose(body, Arm(shoulder, shoulder, _hanging(pose), _hanging(pose)), carry)
        # Only a lunge that carries the shoulder past the cone's apex takes the flame along.
        raised = complex(max(torch.ahead_m, shoulder.real + CLEAR_OF_HEAD_M), torch.height_m)
        raised -= 1j * carry.tread_m
        # The flame swings out on its way up, clear of the prince's face.
        head = hanging + (raised - hanging) * carry.lift + 0.8 * carry.lift * (1 - carry.lift)
        head = self._reach.led(head, complex(x_m, y_m), prince.facing, between)
        most_m = max(self._room.ahead_m(x_m, prince.facing) - CLEAR_OF_WALL_M, 0)
        head = complex(min(head.real, most_m), head.imag)
        drop = hanging - shoulder
        hanging_deg = math.degrees(math.atan2(drop.imag, drop.real)) + LOWERED_TILT_DEG
        if self._hold.corner:  # overhead, the torch stays upright
            hanging_deg = min(hanging_deg, RAISED_TILT_DEG)
        torch_deg = mix(hanging_deg, RAISED_TILT_DEG + carry.pitch_deg * 0.45, carry.lift)
        arm = reach(shoulder, head, torch_deg, self._lengths_m)
        return PrincePose(body, self._hold.arm_clear_of_stone(arm, (x_m, y_m)), carry)

    def draw(self, brush: Brush, stance: PrincePose, outlined: bool, shade: Colour) -> None:
        """Draw the torch arm, the body and the flame. ``outlined`` adds a rim, for a crowd."""
        body = stance.body
        if not body.pose.clip.torch_arm_drawn:
            draw_arm(brush, stance.arm, body.x_m, body.y_m, body.facing)
        edge = mix_colour(palette.FOG, palette.DANGER, self._hurt)
        width = 1.0 if brush.display_options.outlines else self._motion.width
        sore = self._hurt * brush.blink(HURT_HZ)
        room = OPEN if outlined else self._room
        for turned, alpha in self._motion.dissolve(body, brush.between):
            tint = palette.INK if turned.pose.clip.mask else shade
            narrowed = structs.replace(turned, scale=turned.scale * width)
            put_within(room, brush, narrowed, tint, alpha * (1 - 0.45 * sore), 1 / width)
            if width < 1:
                continue
            brush.outline(turned, outlines.PRINCE, alpha)
            for side in (-1, 1) if outlined else ():
                brush.rim(turned, body.x_m + side, edge, alpha * mix(0.7, 1, self._hurt))
        lean_deg = clamp(stance.carry.speed_mps * 11, -28, 28) + 4 * waver(brush.time_s * 0.9)
        gust = 1 + 0.15 * waver(brush.time_s * 4)
        lean_deg -= self._wind_mps * FLAME_DEG_PER_MPS * gust
        lean_deg = clamp(lean_deg, -FLAME_MOST_DEG * gust, FLAME_MOST_DEG * gust)
        _draw_flame(brush, stance, lean_deg)
        hand = stance.arm.hand
        self._snatched.draw(brush, (body.x_m + hand.real * body.facing, body.y_m + hand.imag))

    def _follow_lip(self, world: World, rules: Rules) -> None:
        """Note the lip that is held. On leaving one, glide back to the position in the rules."""
        drawn = self._pose and self._hold.place(self._pose)
        self._hold.follow(world, rules)
        self._left_lip *= damp(1, 0, FOOTING_LAG_S if world.prince.grounded else LEAVING_LAG_S)
        if drawn and not self._hold.corner and not world.prince.grounded:
            footing = self._motion.at(1.0)
            self._left_lip = complex(drawn[0] - footing.x_m, drawn[1] - footing.y_m)

    def _follow_moves(self, prince: Prince, events: Sequence[Event], tuning: Tuning) -> None:
        """Follow the sprint, the last blow and the gestures."""
        ending = None
        if self._sprinting and gaits.skids(prince, tuning):
            ending = "prince_skid"
        elif self._pose and self._pose.clip.name == "prince_finish":
            ending = "prince_finish_rise"
        self._gestures.follow(prince, events, ending)
        felled = any(isinstance(event, Hit) and event.last for event in events)
        self._felled = felled or (self._felled and bool(prince.swing.struck))
        sprinting = gaits.sprints(prince, self._joins.underlying, tuning)
        self._sprinting = sprinting and move_clip(self._art, "prince_sprint") is not None

    def _offset_m(self, pose: Pose, world: World, rules: Rules) -> Point:
        """The offset from the prince's position in the rules to the drawn position."""
        prince, flight = world.prince, self._flight
        if prince.act is PrinceState.HAUL:
            behind_m = self._room.ahead_m(prince.x, -prince.facing)
            aside_m = haul_offset_m(world, rules.tuning_in(world), behind_m)
            return off_the_brink_m(aside_m, world, rules), 0.0
        if flight is None:
            half_width_m = rules.tuning.prince.half_width_m
            return self._room.stand_off_m(prince.x, half_width_m), _tread_m(pose, world, rules)
        if abs(prince.vx) > STANDING_MPS:
            return 0.0, _tread_m(pose, world, rules)
        aside_m = flight.to_footing_m(prince.x)
        return aside_m, aside_m / flight.going_m * flight.rise_m

    def _pose_at(self, world: World, tuning: Tuning, between: float) -> Pose:
        prince, clip = world.prince, self._art.clip
        act_s = since_s(prince.ticks, between)
        match prince.act:
            case PrinceState.DEAD if world.arena and prince.health > 0:  # his oil is out
                return at_time(clip("prince_idle"), STOPPING_S * ease(0, STOPPING_S, act_s))
            case PrinceState.DEAD:
                return once(clip("prince_death"), act_s)
            case PrinceState.SHOVED:
                return at_share(clip("prince_shoved"), act_s / tuning.gatekeeper.shove_s)
            case PrinceState.KNOCKED:
                return at_share(clip("prince_knocked"), act_s / tuning.prince.knocked_s)
            case PrinceState.ROLL:
                return at_share(clip("prince_roll"), act_s / tuning.prince.roll_s)
            case PrinceState.GRIP if world.windlass:
                crank = clip("prince_crank")
                turns = turned_deg(world.windlass, between) / 360
                return Pose(crank, round(turns * len(crank.frames)) % len(crank.frames))
            case PrinceState.SWING:
                walled = self._room.ahead_m(prince.x, prince.facing) < STUMBLE_M
                return swing_pose(
                    self._art, world, tuning.sword, act_s, walled=walled, felled=self._felled
                )
            case PrinceState.HANG | PrinceState.CLIMB:
                return self._hold.pose(prince.act, act_s, tuning)
            case PrinceState.HAUL:
                walked_m = self._motion.at(between).walked_m
                return self._hauling.pose(walked_m, since_s(world.ticks, between))
            case PrinceState.OFFER:
                return self._reach.offer_pose(self._art, act_s, since_s(world.ticks, between))
        if gesture := self._gestures.pose(between):
            return gesture
        if not prince.grounded:
            leap_mps = math.sqrt(2 * GRAVITY_MPS2 * tuning.prince.jump_m)
            if prince.vy > 0:
                return at_share(clip("prince_jump"), 1 - prince.vy / leap_mps)
            return at_time(clip("prince_fall"), -prince.vy / GRAVITY_MPS2)
        footing, time_s = self._motion.at(between), since_s(world.ticks, between)
        if gaits.is_driven(prince, self._drift_mps):
            behind = self._drift_mps * prince.facing > 0
            brace = move_clip(self._art, "prince_brace") or clip("prince_guard")
            return at_time(brace if behind else clip("prince_lean"), time_s)
        moving = abs(prince.vx) > STANDING_MPS or self._reversing
        if moving:
            name = "prince_walk" if prince.torch_up else "prince_run"
        else:
            name = "prince_guard" if on_guard(world, tuning) else "prince_idle"
        if self._flight:
            pose = pose_on(self._flight, self._art, name, prince.facing, footing.x_m, time_s)
            if pose:
                return pose
        leans = -self._wind_mps * prince.facing >= max(tuning.wind.leaves_mps, STANDING_MPS)
        if not moving:
            return at_time(clip("prince_lean" if leans else name), time_s)
        trudges = leans and abs(prince.vx) < LEANING_MPS
        if self._sprinting and name == "prince_run":
            name = "prince_sprint"
        return at_distance(clip("prince_lean_walk" if trudges else name), footing.walked_m)


def _draw_flame(brush: Brush, stance: PrincePose, lean_deg: float) -> None:
    burn, lift = stance.burn, stance.carry.lift
    if size := round(mix(0.875, 1.0, lift) * burn.size * 8) / 8:
        flame = Placed(brush.playing("flame"), *stance.flame, 1, size, 4 * round(lean_deg / 4))
        brush.put(flame, tint=multiplied(mix_colour(SMOULDERING, WHITE, lift), burn.tint))
    if burn.flare and brush.display_options.flicker:
        at, alpha = (stance.flame[0], stance.flame[1] + 0.25), 0.6 * burn.flare
        brush.shape(shapes.SOFT, at, palette.RIM, scale=FLARE_SCALE, alpha=alpha, blend=ADD)


def _tread_m(pose: Pose, world: World, rules: Rules) -> float:
    """A gait is drawn for level ground. Lifting it to the planted foot's step makes it climb."""
    prince = world.prince
    if not (pose.clip.ground_speed_mps and rules.levels[world.level].floors[prince.floor].stairs):
        return 0.0
    stride = 2 * pose.step / len(pose.clip.frames) % 1
    ahead_m = float(np.interp(stride, STRIDE_SHARES, WEIGHT_AHEAD_M))
    return ahead_m * rules.terrain(world).slope(prince.floor, prince.x, prince.facing)


def _hanging(pose: Pose) -> complex:
    return complex(*(pose.point("flame") or UNMARKED_FLAME))
