"""Watches a run from outside, and fails on what must never happen.

It has its own geometry, and reads none of the rules' notes of who is lit.
"""

from collections import Counter, deque
from itertools import pairwise
from math import atan2, degrees, hypot
from typing import NamedTuple

from prince.sim.events import Respawn, ThingChange
from prince.sim.intent import SWORD, TORCH, USE
from prince.sim.step import step
from prince.sim.world import ON_A_LIP, OUT_OF_PLAY, DrainedState, Role
from prince.tuning import ticks

SLACK_M = 0.01
SLACK_TICKS = 2
"""Things move after the light of a tick has fallen, so a tick at either end may be misjudged."""

HIP_M, PRESS_S = 0.9, 0.5


class Moment(NamedTuple):
    """The lights after one tick. ``torch`` is its bearer's x, y, facing and pitch."""

    torch: tuple | None
    fires: list
    carts: list
    pressed: int


def crosses(a, b, c, d):
    def side(p, q, r):
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0


def is_inside(point, corners):
    far = point[0] + 0.123, point[1] + 1000
    return sum(crosses(point, far, *edge) for edge in pairwise((*corners, corners[0]))) % 2 == 1


class Witness:
    """``seen`` counts what happened, so that a test can tell that its play did something."""

    def __init__(self, run, rules):
        self.run, self.rules, self.level = run, rules, rules.levels[run.world.level]
        self.moments = deque(maxlen=ticks(rules.tuning.drained.reveal_s))
        self.seen = Counter()

    def step(self, intent):
        world = self.run.world
        asleep = [one for one in world.figures if one.state is DrainedState.WANDER]
        unlit = [at for at, brazier in enumerate(world.braziers) if not brazier.lit]
        places = [(one, one.x, one.y) for one in (world.prince, *world.figures, *world.carts)]
        was_lost = world.prince.act in OUT_OF_PLAY
        events = step(self.run, intent, self.rules)
        self.seen.update(f"{e.kind} {e.to}" for e in events if isinstance(e, ThingChange))
        if any(isinstance(event, Respawn) for event in events):
            self.moments.clear()
            return events
        self.moments.append(self._moment(intent))
        for at in unlit:
            if world.braziers[at].lit:
                assert self._pressed(USE), self._at("a brazier lit itself")
                assert abs(self.level.braziers[at].x - world.prince.x) < 1.5
        for figure in asleep:
            if figure.state not in (DrainedState.WANDER, DrainedState.DOWNED):
                self.seen["woken"] += 1
                assert self._had_cause(figure), self._at(f"nothing woke {figure}")
        for one, x, y in places[was_lost:]:
            if (one.x, one.y) != (x, y):
                self._check_move(one, x, y)
        self._check_solids()
        return events

    def _at(self, what):
        return f"tick {self.run.tick}: {what}; {self.run.world.prince}"

    def _pressed(self, button):
        return any(one.pressed & button for one in list(self.moments)[-ticks(PRESS_S) :])

    def _moment(self, intent):
        world, level, fire = self.run.world, self.level, self.rules.tuning.fire
        prince, fires = world.prince, []
        for spot, brazier in zip(level.braziers, world.braziers, strict=True):
            if brazier.lit:
                fires.append((spot.x, level.height(spot) + fire.height_m, fire.brazier_m))
        for one in world.figures:
            awake = one.state is not DrainedState.WANDER and one.role is not Role.FOLLOWER
            if awake and self.rules.kind_of(one).behaviour == "lamplighter":
                height_m = 0.3 if one.state is DrainedState.DOWNED else 1.75
                fires.append((one.x, one.y + height_m, fire.lantern_m + 0.1))
        torch = prince.x, prince.y, prince.facing, prince.pitch_deg
        carts = [(cart.x, cart.y) for cart in world.carts if not (cart.lost or cart.falling)]
        return Moment(torch if intent.held & TORCH else None, fires, carts, intent.pressed)

    def _had_cause(self, figure):
        prince, tuning = self.run.world.prince, self.rules.tuning
        in_reach = abs(figure.x - prince.x) <= tuning.sword.reach_m + SLACK_M
        if in_reach and self._pressed(SWORD) and figure.id in prince.swing.struck:
            return True
        middle_m = tuning.drained.middle_m
        if figure.state is DrainedState.STEP_DOWN:
            middle_m = tuning.lane.back_rise_m + middle_m * tuning.lane.back_scale
        heights_m = [middle_m]
        if self.rules.kind_of(figure).behaviour == "guard" and abs(figure.x - prince.x) < 2.5:
            heights_m += middle_m + 0.4, middle_m + 0.75  # point-blank, chest and head count
        points = [(figure.x, figure.y + height_m) for height_m in heights_m]
        lit = sum(any(self._lights(one, point) for point in points) for one in self.moments)
        return lit >= self.moments.maxlen - SLACK_TICKS

    def _lights(self, moment, point):
        tuning, flames = self.rules.tuning.torch, list(moment.fires)
        if moment.torch:
            x, y, facing, pitch_deg = moment.torch
            x, y = x + facing * tuning.ahead_m, y + tuning.height_m
            off_deg = degrees(atan2(point[1] - y, (point[0] - x) * facing)) - pitch_deg
            if abs(off_deg) <= tuning.width_deg / 2 + 0.1:
                flames.append((x, y, tuning.reach_m))
        return any(
            hypot(point[0] - x, point[1] - y) <= reach_m + SLACK_M
            and not any(crosses((x, y), point, *edge) for edge in self._shades(moment))
            for x, y, reach_m in flames
        )

    def _shades(self, moment):
        level, cart = self.level, self.rules.tuning.cart
        for wall in level.walls:
            if wall.material in ("stone", "wood"):
                yield (wall.x0, wall.y0), (wall.x1, wall.y1)
        for x, y in moment.carts:
            half_m, top_y = cart.width_m / 2 - 0.05, y + cart.height_m - 0.05
            left, right = x - half_m, x + half_m
            yield from pairwise(((left, y), (left, top_y), (right, top_y), (right, y)))

    def _shut(self):
        """The x, foot and top of each portcullis and barred door that is right down."""
        world, level = self.run.world, self.level
        shut = [one.lift == 0 for one in world.portcullises]
        shut += [not one.broken for one in world.barred_doors]
        for spot, down in zip(level.portcullises + level.barred_doors, shut, strict=True):
            if down:
                yield spot.x, level.height(spot), level.height(spot) + spot.height_m

    def _check_move(self, one, x, y):
        """Nothing passes through a wall, or gets into masonry."""
        if getattr(one, "act", None) in OUT_OF_PLAY:
            return
        before, after = (x, y + HIP_M), (one.x, one.y + HIP_M)
        left, right = sorted((x, one.x))
        walls = [(w.x0, w.y0, w.y1) for w in self.level.walls if left <= w.x0 == w.x1 <= right]
        for wall_x, y0, y1 in (*walls, *self._shut()):
            through = crosses(before, after, (wall_x, y0), (wall_x, y1))
            assert not through, self._at(f"{one} went through the wall at {wall_x}")
        if self.run.tick % 10 == 0:
            inside = any(is_inside(after, mass.corners) for mass in self.level.masonry)
            assert not inside, self._at(f"{one} is in masonry")

    def _check_solids(self):
        world, tuning = self.run.world, self.rules.tuning
        prince, half_m = world.prince, tuning.cart.width_m / 2 - SLACK_M
        carts = [cart for cart in world.carts if not (cart.falling or cart.lost)]
        for cart in carts:
            if prince.act not in (*ON_A_LIP, *OUT_OF_PLAY) and abs(prince.x - cart.x) < half_m:
                within = -HIP_M < prince.y - cart.y < tuning.cart.height_m - SLACK_M
                assert not within, self._at(f"he is inside {cart}")
            for other in carts:
                apart = abs(other.x - cart.x) > 2 * half_m or abs(other.y - cart.y) > HIP_M
                assert other is cart or apart, self._at(f"{cart} is inside {other}")
        bodies = [(one, tuning.prince.half_width_m - SLACK_M) for one in (prince, *world.figures)]
        for x, foot_y, top_y in self._shut():
            for one, clear_m in (*bodies, *((cart, half_m) for cart in carts)):
                under = abs(one.x - x) < clear_m and foot_y < one.y + HIP_M < top_y
                assert not under, self._at(f"{one} is in the bars at {x}")
