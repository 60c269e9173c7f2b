"""When and where a bot throws the pot, and which brazier it lights to make a target."""

from typing import NamedTuple

from prince.bots import steering
from prince.bots.vigil.foes import LOOK_M, Foe, room_m
from prince.bots.vigil.hands import Hands
from prince.sim.arena import blast, grenade
from prince.sim.context import TickContext
from prince.sim.ground.lane import ROAD
from prince.sim.intent import GRENADE, IDLE, USE, Intent, aim_steps
from prince.sim.trig import sign
from prince.sim.world import Arena, Figure
from prince.tuning import TICK_S, ticks

TILTS_DEG = (-12.0, -24.0, -2.0)
CLEAR_M = 0.25
"""How far outside the blast the bot wants to be."""

WORTH_HEALTH = 230.0
"""A pot is worth throwing to take this much health."""

FARTHEST_M = 11.0
STOP_S = 0.1
FLIGHT_S = 0.7
LONGEST_RUN_S = 3.0
"""The bot runs at most this long from hunters, for room to throw."""

RETREAT_M = 1.3
"""How far beyond the blast's reach from a brazier the bot throws from."""

AT_BRAZIER_M = 0.5
RESERVE_S = 4.0
"""The oil that the bot keeps after paying for a brazier."""

BAIT_SHARE = 1.8
"""A brazier may wake this many times the bot's appetite, since they go for the fire."""

GATHER_S = 3.0
GATHERED_M = 2.0
HEALTH_A_METRE = 25.0
"""A brazier must wake this much more health for each metre that it is further off."""

POT_SOON_S = 2.0
LONGEST_WAIT_S = 4.0
PLAN_EVERY_TICKS = 15


class Bait(NamedTuple):
    """A brazier worth lighting, and the way to run once it is lit."""

    brazier: int
    way: int


class PotThrower:
    """Remembers the brazier that it has chosen, and how long it has been running for room."""

    def __init__(self, hands: Hands) -> None:
        self._hands = hands
        self._bait: Bait | None = None
        self._plan_at = 0
        self._running_since: int | None = None

    def go_to_bait(
        self, ctx: TickContext, arena: Arena, sleepers: list[Figure], appetite: float
    ) -> Intent | None:
        """With nobody awake, walk to a brazier and light it."""
        if self._lit(ctx):
            return self.stand_back(ctx, [])
        worth_it = self._has_pot(ctx, POT_SOON_S) or ctx.tuning.relic.coals_burn
        affords = arena.oil_s > ctx.tuning.vigil.brazier_cost_s + RESERVE_S or not ctx.mode.oil
        if not (sleepers and worth_it and affords and self._hands.has(USE)):
            self._bait = None
        elif not (0 < self._plan_at - ctx.run.tick <= ticks(LONGEST_WAIT_S) or ctx.prince.torch_up):
            self._plan_at = ctx.run.tick + PLAN_EVERY_TICKS
            self._bait = _choose_bait(ctx, sleepers, appetite * BAIT_SHARE)
        if self._bait is None:
            return None
        spot = ctx.level.braziers[self._bait.brazier]
        x = spot.x + self._bait.way * AT_BRAZIER_M
        walk = steering.stop_at(ctx, spot.floor, x, AT_BRAZIER_M / 2)
        if walk and walk.move and _is_guarded(ctx, sleepers, walk.move):
            self._bait, self._plan_at = None, ctx.run.tick + ticks(LONGEST_WAIT_S)
            return None
        return walk or self._hands.press(ctx, USE)

    def throw(self, ctx: TickContext, foes: list[Foe]) -> Intent | None:
        """Stop and throw, if the pot would burst among enough of them and not near the prince."""
        if not (self._has_pot(ctx) and ctx.prince.grounded and _is_worth_it(foes)):
            return None
        lag_s = self._hands.lag_s(ctx, GRENADE)
        lag_s += STOP_S if ctx.prince.vx else 0.0
        if not _is_in_range(ctx, foes, lag_s) or self._is_gathering(ctx, foes):
            return None
        throw_deg = _best_throw_deg(ctx, foes, lag_s)
        if throw_deg is None:
            return None
        return IDLE if ctx.prince.vx else self._hands.press(ctx, GRENADE, aim=aim_steps(throw_deg))

    def stand_back(self, ctx: TickContext, foes: list[Foe]) -> Intent | None:
        """Run to where the pot can be thrown from: off a lit brazier, or off a slow crowd."""
        if (bait := self._lit(ctx)) and self._has_pot(ctx, POT_SOON_S):
            gap_m = abs(ctx.prince.x - ctx.level.braziers[bait.brazier].x)
            return IDLE if gap_m > _safe_m(ctx) + RETREAT_M else Intent(move=bait.way)
        if not (self._has_pot(ctx) and _is_worth_it(foes)):
            self._running_since = None
            return None
        first, run_mps = foes[0], ctx.tuning.prince.run_mps
        dry = ctx.mode.oil and ctx.world.arena and ctx.world.arena.oil_s < RESERVE_S
        if dry or any(foe.side != first.side or foe.mps >= run_mps for foe in foes):
            return None
        need_m = _safe_m(ctx) + first.mps * (self._hands.lag_s(ctx, GRENADE) + FLIGHT_S)
        short_m = max(need_m - first.gap_m - first.idle_s * run_mps, 0.0)
        run_s = first.idle_s + short_m / (run_mps - first.mps)
        ran_s = (ctx.run.tick - (self._running_since or ctx.run.tick)) * TICK_S
        if ran_s + run_s > LONGEST_RUN_S or room_m(ctx, -first.side) < min(run_s * run_mps, LOOK_M):
            return None
        self._running_since = self._running_since or ctx.run.tick
        return Intent(move=-first.side) if first.gap_m < need_m else IDLE

    def _is_gathering(self, ctx: TickContext, foes: list[Foe]) -> bool:
        """Whether those that the bait woke are still on their way to it, with time to wait."""
        bait = self._lit(ctx)
        if bait is None or ctx.world.braziers[bait.brazier].ticks > ticks(GATHER_S):
            return False
        x = ctx.level.braziers[bait.brazier].x
        return any(foe.figure.fire and abs(foe.figure.x - x) > GATHERED_M for foe in foes)

    def _lit(self, ctx: TickContext) -> Bait | None:
        """The bait, if it was lit a moment ago. One that has burnt for long is forgotten."""
        if self._bait is None or self._bait.brazier >= len(ctx.world.braziers):
            self._bait = None
        elif (brazier := ctx.world.braziers[self._bait.brazier]).lit:
            if brazier.ticks < ticks(LONGEST_WAIT_S) and self._has_pot(ctx, POT_SOON_S):
                return self._bait
            self._bait = None
        return None

    def _has_pot(self, ctx: TickContext, within_s: float = 0.0) -> bool:
        arena = ctx.world.arena
        affords = arena is not None and arena.oil_s >= 2 * ctx.tuning.relic.throw_s
        ready = ctx.prince.grenade_ticks * TICK_S <= within_s
        return ready and affords and self._hands.has(GRENADE)


def _safe_m(ctx: TickContext) -> float:
    return ctx.tuning.grenade.blast_m + CLEAR_M if ctx.tuning.relic.own_fire_share else 0.0


def _is_worth_it(foes: list[Foe]) -> bool:
    return sum(foe.figure.health or 0 for foe in foes) >= WORTH_HEALTH


def _burst_s(ctx: TickContext, nearest: Foe, lag_s: float) -> float:
    return lag_s + nearest.gap_m / (ctx.tuning.grenade.forward_mps + nearest.mps or 1.0)


def _is_in_range(ctx: TickContext, foes: list[Foe], lag_s: float) -> bool:
    """Whether the nearest will be far enough off, and near enough, when a pot reaches it."""
    nearest = min(foes, key=lambda foe: foe.gap_m)
    burst_s = _burst_s(ctx, nearest, lag_s)
    soonest_m = min(foe.gap_after_m(burst_s) for foe in foes if foe.side == nearest.side)
    return _safe_m(ctx) <= soonest_m <= FARTHEST_M and foes[0].harm_s > burst_s


def _best_throw_deg(ctx: TickContext, foes: list[Foe], lag_s: float) -> float | None:
    nearest = min(foes, key=lambda foe: foe.gap_m)
    exposed = [foe.figure for foe in foes if foe.idle_s < _burst_s(ctx, nearest, lag_s)]
    best, best_worth = None, WORTH_HEALTH
    for tilt_deg in TILTS_DEG:
        throw_deg = tilt_deg if nearest.side > 0 else 180 - tilt_deg
        path, bursts = grenade.forecast(ctx, throw_deg)
        x, y = path[-1]
        if bursts and abs(x - ctx.prince.x) >= _safe_m(ctx):
            worth = sum(_harm(ctx, figure, x, y) for figure in exposed)
            if worth >= best_worth:
                best, best_worth = throw_deg, worth + 1
    return best


def _harm(ctx: TickContext, figure: Figure, x: float, y: float) -> float:
    effect = blast.reach_figure(ctx, x, y, figure)
    return min(ctx.tuning.grenade.damage * effect.power, figure.health or 0) if effect else 0.0


def _choose_bait(ctx: TickContext, sleepers: list[Figure], most: float) -> Bait | None:
    """The brazier that wakes most for the walk, up to ``most``, and has room to throw from."""
    prince, level, baits = ctx.prince, ctx.level, []
    nearest_m = min(steering.distance_m(ctx, one.floor, one.x) for one in sleepers)
    need_m = _safe_m(ctx) + RETREAT_M
    for index, spot in enumerate(level.braziers):
        beside = [one for one in sleepers if one.floor == spot.floor]
        woken = [one for one in beside if abs(one.x - spot.x) < ctx.tuning.fire.brazier_m]
        health = sum(one.health or 0 for one in woken)
        if len(woken) > most or health < WORTH_HEALTH or ctx.world.braziers[index].lit:
            continue
        far_m = steering.distance_m(ctx, spot.floor, spot.x)
        worth = health - max(far_m - nearest_m - ctx.tuning.fire.brazier_m, 0.0) * HEALTH_A_METRE
        back = sign((prince.x if prince.floor == spot.floor else level.start.x) - spot.x) or 1
        for way in (back, -back) if worth >= WORTH_HEALTH else ():
            barred = any(one.lane == ROAD and 0 < (one.x - spot.x) * way < need_m for one in beside)
            if not barred and ctx.terrain.covers(spot.floor, spot.x + way * need_m):
                baits.append((far_m * HEALTH_A_METRE - health, Bait(index, way)))
                break
    return min(baits)[1] if baits else None


def _is_guarded(ctx: TickContext, sleepers: list[Figure], way: int) -> bool:
    """Whether a sleeping guard bars the road just ahead."""
    near_m = ctx.tuning.torch.reach_m / 2
    ahead = any(
        one.lane == ROAD and 0 < (one.x - ctx.prince.x) * way < 2 * near_m for one in sleepers
    )
    return ahead and room_m(ctx, way) < near_m
