"""Where a bot stands to wake as many as it wants, or to take a relic."""

from prince.bots import steering
from prince.bots.vigil.foes import LOOK_M, Foe, room_m
from prince.bots.vigil.hands import Hands
from prince.sim import torch
from prince.sim.arena import relics
from prince.sim.context import TickContext
from prince.sim.intent import TORCH, USE, Intent, aim_steps
from prince.sim.lights import TORCH as TORCH_LIGHT
from prince.sim.trig import sign
from prince.sim.world import Figure, Offer
from prince.tuning import TICK_S

TILT_DEG = -21.0
NEAREST_M = 1.45
"""With the torch tilted down by ``TILT_DEG``, the cone covers a figure from this near."""

SLACK_M = 0.3
RELIC_M = 1.5
SAME_LEVEL_M = 0.9
PLAN_EVERY_TICKS = 15
FIGHTING_ROOM_M = 1.5
NEAR_S = 3.0
"""A hunter this long from harming decides which way the bot can go."""

TOP_UP = 3
"""With hunters about, the bot wakes more only if it wants at least this many."""

WORTH_M = 2.7
"""With hunters about, it goes this far for each more that it wants, up to a group."""


class Waker:
    """Chooses whom to light next, and keeps to that for a while."""

    def __init__(self, hands: Hands) -> None:
        self._hands = hands
        self._target: int | None = None
        self._chosen_at = 0

    def wake_more(
        self, ctx: TickContext, foes: list[Foe], sleepers: list[Figure], appetite: float
    ) -> Intent | None:
        """Light the next group, if more are wanted.

        With hunters behind, the bot runs past the group first, to keep everyone on one side. If it
        wants more than the multiplier can count, it lights whoever it reaches instead.
        """
        wanted, stirring = appetite - len(foes), any(one.light_ticks for one in sleepers)
        by_torch = stirring and ctx.prince.torch_up
        if not sleepers or (foes and not by_torch and wanted < TOP_UP):
            return None
        greedy = wanted > ctx.tuning.vigil.most_times
        if not greedy and (any(foe.figure.fire for foe in foes) or (stirring and not by_torch)):
            return None
        near = [foe for foe in foes if foe.harm_s < NEAR_S]
        away = -near[0].side if near else 0
        if not greedy and any(
            foe.side == away or foe.mps > ctx.tuning.prince.run_mps for foe in near
        ):
            return None
        if (
            away
            and not (by_torch or greedy)
            and _can_run_past(ctx, sleepers, away, FIGHTING_ROOM_M)
        ):
            self._target = None
            return Intent(move=away)
        target = self._choose(ctx, sleepers, away, keep=by_torch)
        if not target or (
            foes
            and steering.distance_m(ctx, target.floor, target.x)
            > (wanted if greedy else TOP_UP + 1) * WORTH_M
        ):
            return None
        intent = _light(ctx, target, sleepers, max(wanted, 1))
        if not near:
            return intent
        if not intent.held:
            return None if intent.move == -away and target.floor != ctx.prince.floor else intent
        if (target.x - ctx.prince.x) * away > 0 and not (by_torch or greedy):
            return None
        left_s = ctx.tuning.drained.reveal_s - target.light_ticks * TICK_S
        spare_s = 0.0 if greedy else 2 * self._hands.lag_s(ctx, USE)
        return intent if near[0].harm_s > left_s + spare_s else None

    def _choose(
        self, ctx: TickContext, sleepers: list[Figure], away: int, *, keep: bool
    ) -> Figure | None:
        target = next((one for one in sleepers if one.id == self._target), None)
        if target is None or not (keep or 0 <= ctx.run.tick - self._chosen_at < PLAN_EVERY_TICKS):
            target, self._chosen_at = _nearest(ctx, sleepers, away), ctx.run.tick
            self._target = target.id if target else None
        return target


def take_relic(ctx: TickContext, offer: Offer) -> Intent:
    """Stand before a plinth, and stare."""
    plinth = ctx.level.plinths[offer.plinth]
    x, _ = relics.place(ctx, offer)
    side = 1 if x > ctx.level.start.x else -1
    walk = steering.stop_at(ctx, plinth.floor, x - side * RELIC_M, SLACK_M / 2)
    return walk or Intent(held=TORCH, aim=aim_at(side, TILT_DEG))


def aim_at(side: int, tilt_deg: float) -> int:
    """The aim to one side, so far above level."""
    return aim_steps(tilt_deg if side > 0 else 180 - tilt_deg)


def _nearest(ctx: TickContext, sleepers: list[Figure], way: int) -> Figure | None:
    """The sleeper with the shortest way to it. A ``way`` leaves out the far ones the other way."""
    far_m = {one.id: steering.distance_m(ctx, one.floor, one.x) for one in sleepers}
    for figure in sorted(sleepers, key=lambda one: far_m[one.id]):
        in_reach = figure.floor == ctx.prince.floor and far_m[figure.id] < ctx.tuning.torch.reach_m
        if not way or in_reach or steering.toward(ctx, figure.floor, figure.x).move == way:
            return figure
    return None


def _can_run_past(ctx: TickContext, sleepers: list[Figure], way: int, beyond_m: float) -> bool:
    """Whether a group is just ahead, with room beyond it to light it from."""
    prince, last_m, within_m = ctx.prince, None, ctx.tuning.torch.reach_m + 1
    for ahead_m in sorted(
        (one.x - prince.x) * way for one in sleepers if one.floor == prince.floor
    ):
        if -NEAREST_M < ahead_m < within_m:
            last_m, within_m = ahead_m, ahead_m + NEAREST_M
    if last_m is None:
        return False
    need_m = last_m + NEAREST_M + beyond_m
    on_floor = ctx.terrain.covers(prince.floor, prince.x + way * need_m)
    return on_floor and room_m(ctx, way) >= min(need_m, LOOK_M)


def _can_step_back(ctx: TickContext, sleepers: list[Figure], way: int, back_m: float) -> bool:
    """Whether there is floor for it, and no other sleeper would then be the nearest."""
    prince, clear_m = ctx.prince, back_m + ctx.tuning.torch.reach_m + 1
    others = (one for one in sleepers if one.floor == prince.floor)
    clear = not any(0 < (one.x - prince.x) * way < clear_m for one in others)
    level = not ctx.level.floors[prince.floor].stairs
    on_floor = level and ctx.terrain.covers(prince.floor, prince.x + way * (back_m + SLACK_M))
    return clear and on_floor and room_m(ctx, way) > back_m


def _light(ctx: TickContext, target: Figure, sleepers: list[Figure], wanted: float) -> Intent:
    """Light the target, and as many behind it as are wanted and fit in the cone."""
    prince, tuning = ctx.prince, ctx.tuning.torch
    side, gap_m = sign(target.x - prince.x) or prince.facing, abs(target.x - prince.x)
    if not prince.grounded or abs(target.y - prince.y) > SAME_LEVEL_M:
        return steering.toward(ctx, target.floor, target.x)
    farthest_m = tuning.ahead_m + tuning.reach_m - SLACK_M
    behind_m = sorted(
        offset_m
        for one in sleepers
        if one.floor == target.floor
        and 0 <= (offset_m := (one.x - target.x) * side) <= max(farthest_m - NEAREST_M, 0)
    )
    stand_m = farthest_m - behind_m[int(min(wanted, len(behind_m))) - 1]
    stirring = prince.torch_up and any(TORCH_LIGHT in one.touched_by for one in sleepers)
    if gap_m > stand_m + SLACK_M / 2 and not stirring:
        return steering.toward(ctx, target.floor, target.x)
    too_many = wanted < len(behind_m) and NEAREST_M <= gap_m < stand_m - SLACK_M
    if too_many and not stirring and _can_step_back(ctx, sleepers, -side, stand_m - gap_m):
        return Intent(move=-side)
    ways = (prince.facing, -prince.facing) if gap_m < NEAREST_M else ()
    way_out = next((way for way in ways if _can_run_past(ctx, sleepers, way, 0.0)), 0)
    steep = () if way_out and wanted > 1 else (2 * TILT_DEG, -tuning.aim_deg, 0.0)
    middle_y = torch.middle_y(target.y, target.lane, ctx.tuning)
    for tilt_deg in (TILT_DEG, *steep):
        cone = torch.cone_from(prince.x, prince.y, side, tilt_deg, tuning)
        cone = cone._replace(half_deg=cone.half_deg - 1)  # an aim is rounded
        if cone.covers(target.x, middle_y, torch.blockers(ctx.world, ctx.rules)):
            return Intent(held=TORCH, aim=aim_at(side, tilt_deg))
    if gap_m > NEAREST_M:
        return steering.toward(ctx, target.floor, target.x)
    return Intent(move=way_out or -side)
