"""A storm in a level: when it starts, its clock, its debris and its leaves."""

from prince.content.levels.storm import DebrisEvent, Storm
from prince.sim.context import TickContext
from prince.sim.dice import Dice
from prince.sim.events import Debris
from prince.sim.physics.objects import Leaf, Piece, Weather
from prince.sim.storm import debris, wind
from prince.sim.trig import clamp
from prince.sim.world import PrinceState
from prince.tuning import TICK_S, TICKS_PER_S, WindTuning, ticks

FADE_M = 8.0
"""The wind at the prince fades over this distance, inside the edge of its span."""


def begin(ctx: TickContext) -> None:
    """Start the level's storm, fast-forwarded to ``storm_at_s`` without hitting anyone."""
    storm = ctx.rules.storms.get(ctx.level.storm or "")
    if storm is None:
        return
    weather = ctx.world.weather = Weather(ctx.level.storm or "", Dice.keyed(storm.seed, "leaves"))
    for _ in range(ticks(ctx.level.storm_at_s)):
        _blow(ctx, weather, storm)


def update(ctx: TickContext) -> None:
    """One tick. A story storm blows while the prince is in its span; waves start an arena's."""
    if not ctx.mode.waves:
        if abs(ctx.prince.x - marker_x(ctx)) > ctx.level.storm_span_m:
            ctx.world.weather = None
        elif ctx.world.weather is None:
            begin(ctx)
    weather = ctx.world.weather
    if weather and (storm := ctx.rules.storms.get(weather.storm)):
        for event, piece in _blow(ctx, weather, storm):
            ctx.emit(Debris(piece.key, piece.kind, piece.x, piece.y, event.caption))
        for piece in weather.pieces:
            debris.hit(ctx, piece)


def marker_x(ctx: TickContext) -> float:
    """Where the level's storm is centred."""
    return (ctx.level.marker or ctx.level.start).x


def felt_mps(ctx: TickContext) -> float:
    """The smoothed wind at the prince, positive rightward. It tilts him and the flame."""
    return ctx.world.weather.smoothed_mps * _exposure(ctx) if ctx.world.weather else 0.0


def gust_mps(ctx: TickContext, ahead_s: float = 0.0) -> float:
    """The drift that the wind would give an unsheltered prince, now or so long from now."""
    weather, tuning = ctx.world.weather, ctx.tuning.wind
    if weather is None or ctx.mode.waves or (storm := ctx.rules.storms.get(weather.storm)) is None:
        return 0.0
    at_s = weather.ticks / TICKS_PER_S + ahead_s
    wind_mps = wind.speed_mps(storm, ctx.prince.x - marker_x(ctx), at_s)
    return storm.way * max(abs(wind_mps) - tuning.gust_mps, 0.0) * tuning.gust_share


def drift_mps(ctx: TickContext) -> float:
    """How fast a gust is driving the prince along, positive rightward."""
    return gust * _exposure(ctx) if (gust := gust_mps(ctx)) else 0.0


def _exposure(ctx: TickContext) -> float:
    """The share of the storm that reaches the prince: none in a shelter, and less near its edge."""
    inside_m = ctx.level.storm_span_m - abs(ctx.prince.x - marker_x(ctx))
    return 0.0 if debris.is_sheltered(ctx) else clamp(inside_m / FADE_M, 0.0, 1.0)


def headwind(ctx: TickContext, way: int) -> float:
    """How hard it is to go this way: 0 until the leaves fly, and 1 at twice that wind."""
    leaves_mps = max(ctx.tuning.wind.leaves_mps, 1.0)
    return clamp(-way * felt_mps(ctx) / leaves_mps - 1, 0.0, 1.0)


def warning(ctx: TickContext) -> int:
    """The side, -1 or 1, from which debris will reach the prince within ``wind.warn_s``, or 0."""
    weather, prince, warn_s = ctx.world.weather, ctx.prince, ctx.tuning.wind.warn_s
    storm = ctx.rules.storms.get(weather.storm) if weather else None
    if (
        weather is None
        or storm is None
        or prince.act is PrinceState.DEAD
        or debris.is_sheltered(ctx)
    ):
        return 0
    coming = [(0.0, piece) for piece in weather.pieces] + [
        (wait * TICK_S, debris.new_piece(ctx, storm, event, weather.ticks + wait))
        for event in storm.debris
        if 0 < (wait := _ticks_until(storm, event, weather.ticks)) <= ticks(warn_s)
    ]
    for wait_s, piece in coming:
        gap_m = prince.x - piece.x
        threatens = debris.is_dangerous(ctx, piece) and gap_m * piece.vx > 0
        if threatens and wait_s + gap_m / (piece.vx - prince.vx or piece.vx) <= warn_s:
            return -1 if gap_m > 0 else 1
    return 0


def leaf_count(speed_mps: float, tuning: WindTuning) -> int:
    """How many leaves a wind lifts."""
    if speed_mps < tuning.leaves_mps:
        return 0
    return min(1 + int((speed_mps - tuning.leaves_mps) / tuning.per_leaf_mps), tuning.leaves)


def _ticks_until(storm: Storm, event: DebrisEvent, tick: int) -> int:
    wait = ticks(event.at_s) - tick
    return wait % ticks(storm.wind[-1][0]) if storm.repeats else wait


def _blow(ctx: TickContext, weather: Weather, storm: Storm) -> list[tuple[DebrisEvent, Piece]]:
    """Advance the storm one tick, without hits or events. Returns the new pieces."""
    seconds, centre_x = weather.ticks / TICKS_PER_S, marker_x(ctx)
    for piece in weather.pieces:
        debris.blow(ctx, piece, wind.speed_mps(storm, piece.x - centre_x, seconds))
    fresh = [
        (event, debris.new_piece(ctx, storm, event, weather.ticks))
        for event in storm.debris
        if _ticks_until(storm, event, weather.ticks) == 0
    ]
    weather.pieces = [p for p in weather.pieces if not debris.is_gone(ctx, p, p.x - centre_x)]
    weather.pieces += [piece for _, piece in fresh]
    _carry_leaves(weather, wind.speed_mps(storm, 0.0, seconds), ctx.tuning.wind)
    weather.ticks += 1
    return fresh


def _carry_leaves(weather: Weather, wind_mps: float, tuning: WindTuning) -> None:
    weather.smoothed_mps += (wind_mps - weather.smoothed_mps) * TICK_S / tuning.smooth_s
    dice, half_m = weather.leaf_dice, tuning.leaf_span_m / 2
    count = leaf_count(abs(weather.smoothed_mps), tuning)
    del weather.leaves[count:]
    while len(weather.leaves) < count:
        offset_m = dice.between(-half_m, half_m)
        weather.leaves.append(Leaf(offset_m, dice.between(tuning.leaf_low_m, tuning.leaf_high_m)))
    for leaf in weather.leaves:
        leaf.offset_m += wind_mps * tuning.leaf_share * TICK_S
        if abs(leaf.offset_m) > half_m:
            leaf.offset_m = (leaf.offset_m + half_m) % tuning.leaf_span_m - half_m
            leaf.height_m = dice.between(tuning.leaf_low_m, tuning.leaf_high_m)
