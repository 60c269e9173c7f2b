"""When and where a bot throws the pot, and which brazier it lights to make a target."""

from typing import NamedTuple

from prince.bots import steering
from prince.bots.vigil.foes import Foe
from prince.sim.arena import blast, grenade
from prince.sim.context import TickContext
from prince.sim.world import Figure

TILTS_DEG = (-12.0, -24.0, -2.0)
CLEAR_M = 0.25
"""How far outside the blast the bot wants to be."""

WORTH_HEALTH = 230.0
"""A pot is worth throwing to take this much health."""

FARTHEST_M = 11.0
DETOUR_M = 7.0
RETREAT_M = 1.3
"""How far beyond the blast's reach from a brazier the bot needs floor to throw from."""


class Bait(NamedTuple):
    """A brazier worth lighting, and the way to run once it is lit."""

    index: int
    way: int


def safe_m(ctx: TickContext) -> float:
    """How far from the prince a pot must burst."""
    return ctx.tuning.grenade.blast_m + CLEAR_M if ctx.tuning.relic.own_fire_share else 0.0


def is_worth_it(foes: list[Foe]) -> bool:
    """Whether these are enough for a pot."""
    return sum(foe.figure.health or 0 for foe in foes) >= WORTH_HEALTH


def is_in_range(ctx: TickContext, foes: list[Foe], lag_s: float) -> bool:
    """Whether the nearest will be far enough off, and near enough, when a pot reaches it."""
    nearest = min(foes, key=lambda foe: foe.gap_m)
    burst_s = lag_s + nearest.gap_m / (ctx.tuning.grenade.forward_mps + nearest.mps)
    soonest_m = min(foe.gap_after_m(burst_s) for foe in foes if foe.side == nearest.side)
    return safe_m(ctx) <= soonest_m <= FARTHEST_M and foes[0].harm_s > burst_s


def best_throw_deg(ctx: TickContext, foes: list[Foe], lag_s: float) -> float | None:
    """An aim that will burst among enough of them, and not near the prince."""
    nearest = min(foes, key=lambda foe: foe.gap_m)
    flight_s = nearest.gap_m / (ctx.tuning.grenade.forward_mps + nearest.mps)
    if not is_in_range(ctx, foes, lag_s):
        return None
    best, best_worth = None, WORTH_HEALTH
    for tilt_deg in TILTS_DEG:
        throw_deg = tilt_deg if nearest.side > 0 else 180 - tilt_deg
        path, bursts = grenade.forecast(ctx, throw_deg)
        x, y = path[-1]
        if bursts and abs(x - ctx.prince.x) >= safe_m(ctx):
            worth = sum(
                _harm(ctx, foe.figure, x, y) for foe in foes if foe.idle_s < lag_s + flight_s
            )
            if worth >= best_worth:
                best, best_worth = throw_deg, worth + 1
    return best


def choose_bait(ctx: TickContext, sleepers: list[Figure], most: float) -> Bait | None:
    """The nearest brazier that would wake enough, and at most ``most``, with room to throw from."""
    prince, level, baits = ctx.prince, ctx.level, []
    nearest_m = min(steering.distance_m(ctx, one.floor, one.x) for one in sleepers)
    for index, spot in enumerate(level.braziers):
        woken = [one for one in sleepers if _is_by(ctx, one, index)]
        if len(woken) > most or sum(one.health or 0 for one in woken) < WORTH_HEALTH:
            continue
        far_m, xs = steering.distance_m(ctx, spot.floor, spot.x), level.floors[spot.floor].xs
        need_m = safe_m(ctx) + RETREAT_M
        guards = [one.x for one in sleepers if one.lane == 0 and one.floor == spot.floor]
        came_from = prince.x if prince.floor == spot.floor else level.start.x
        back = 1 if came_from > spot.x else -1
        if any((x - spot.x) * back > 0 and (came_from - x) * back > 0 for x in guards):
            continue
        for way in (back, -back):
            clear = not any(0 < (x - spot.x) * way < need_m for x in guards)
            if clear and xs[0] < spot.x + way * need_m < xs[-1] and far_m < nearest_m + DETOUR_M:
                baits.append((far_m, Bait(index, way)))
                break
    return min(baits)[1] if baits else None


def _is_by(ctx: TickContext, figure: Figure, index: int) -> bool:
    spot = ctx.level.braziers[index]
    return figure.floor == spot.floor and abs(figure.x - spot.x) < ctx.tuning.fire.brazier_m


def _harm(ctx: TickContext, figure: Figure, x: float, y: float) -> float:
    effect = blast.reach_figure(ctx, x, y, figure)
    return min(ctx.tuning.grenade.damage * effect.power, figure.health or 0) if effect else 0.0
