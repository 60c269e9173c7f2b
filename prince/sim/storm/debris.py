"""Storm debris: spawning, drag and lift, and hits on the prince and the figures."""

from math import sqrt

from prince.content.levels.storm import DebrisEvent, Storm
from prince.sim.context import TickContext
from prince.sim.dice import Dice
from prince.sim.ground.lane import BACK, ROAD
from prince.sim.physics import bodies
from prince.sim.physics.objects import DEBRIS, OTHER_DEBRIS, Piece
from prince.sim.states import knock_down, push, untouchable
from prince.sim.storm import wind
from prince.sim.trig import RADIANS_PER_DEGREE, clamp, sign, sin_rad
from prince.sim.world import DrainedState, Walker
from prince.tuning import TICK_S, TICKS_PER_S, ticks

PI = 180 * RADIANS_PER_DEGREE
MOST_LIFT_MPS2 = 60.0
"""No shipped piece comes near this. It stops a feather-light one feeding its own lift."""


def new_piece(ctx: TickContext, storm: Storm, event: DebrisEvent, tick: int) -> Piece:
    """The piece for one event, on a tick of the storm. It is independent of other events."""
    tuning, marker = ctx.tuning.wind, ctx.level.marker or ctx.level.start
    key = f"{event.kind}@{event.at_s:g}"
    dice = Dice.keyed(storm.seed, key)
    radius_m, mass_kg, drag = DEBRIS.get(event.kind, OTHER_DEBRIS)
    height_m = dice.between(tuning.start_low_m, tuning.start_high_m)
    offset_m = -storm.way * event.distance_m
    x = marker.x + offset_m
    above_m = max(height_m if event.height_m is None else event.height_m, radius_m)
    return Piece(
        id=dice.below(1 << 31) + tick,
        key=key,
        kind=event.kind,
        lane=BACK if event.lane == "back" else ROAD,
        x=x,
        y=ctx.terrain.height(marker.floor, x) + above_m + bodies.SKIN_M,
        vx=tuning.start_share * wind.speed_mps(storm, offset_m, tick / TICKS_PER_S),
        radius_m=radius_m,
        mass_kg=event.mass_kg or mass_kg,
        material="wood",
        drag=drag,
        phase=dice.between(0.0, 2 * PI),
    )


def blow(ctx: TickContext, piece: Piece, wind_mps: float) -> None:
    """One tick of drag, lift and tumbling. Pieces meet the level, and never other bodies."""
    tuning = ctx.tuning.wind
    air_x, air_y = wind_mps - piece.vx, -piece.vy
    airspeed_mps = sqrt(air_x * air_x + air_y * air_y)
    per_newton = TICK_S / piece.mass_kg
    area = PI * piece.radius_m * piece.radius_m
    # A light piece in a gale is carried along at the wind's speed, and never flung past it.
    caught = min(tuning.air_density * piece.drag * area * airspeed_mps / 2 * per_newton, 1.0)
    lift = airspeed_mps * airspeed_mps / 2 * sin_rad(tuning.hop_rate * piece.turned + piece.phase)
    most_lift_mps = MOST_LIFT_MPS2 * TICK_S
    piece.vx += air_x * caught
    piece.vy += air_y * caught + clamp(lift * per_newton, -most_lift_mps, most_lift_mps)
    turn = tuning.spin_rate * airspeed_mps * TICK_S
    piece.turned += turn
    if piece.still_ticks == 0:
        piece.angle_deg -= sign(wind_mps) * turn / RADIANS_PER_DEGREE
    bodies.move(piece, ctx.terrain.solids)


def is_gone(ctx: TickContext, piece: Piece, offset_m: float) -> bool:
    """Whether a piece has blown away or lain still for long enough."""
    tuning = ctx.tuning.wind
    return abs(offset_m) > tuning.gone_m or piece.still_ticks >= ticks(tuning.gone_s)


def is_dangerous(ctx: TickContext, piece: Piece) -> bool:
    """Whether a piece could still knock the prince down."""
    speed_mps = sqrt(piece.vx * piece.vx + piece.vy * piece.vy)
    heavy_enough = piece.mass_kg * speed_mps > ctx.tuning.wind.knock_momentum
    return piece.lane == ROAD and not piece.has_hit and heavy_enough


def is_sheltered(ctx: TickContext) -> bool:
    """Whether the prince's middle is in one of the level's shelters, out of wind and debris."""
    middle_y = ctx.prince.y + ctx.tuning.wind.middle_m
    return any(shelter.holds(ctx.prince.x, middle_y) for shelter in ctx.level.shelters)


def hit(ctx: TickContext, piece: Piece) -> None:
    """Let a piece knock the prince down, once, and stagger hunters. It never takes health."""
    if not is_dangerous(ctx, piece):
        return
    way = sign(piece.vx) or 1
    for figure in ctx.world.figures:
        if figure.state is DrainedState.RUSH and _meets(ctx, piece, figure):
            push(ctx, figure, way)
    if _meets(ctx, piece, ctx.prince) and not untouchable(ctx) and not is_sheltered(ctx):
        piece.has_hit = True
        piece.vx *= ctx.tuning.wind.knock_keeps
        piece.vy *= ctx.tuning.wind.knock_keeps
        knock_down(ctx, way)


def _meets(ctx: TickContext, piece: Piece, walker: Walker) -> bool:
    tuning = ctx.tuning.wind
    dx, dy = piece.x - walker.x, piece.y - walker.y - tuning.middle_m
    return sqrt(dx * dx + dy * dy) <= piece.radius_m + tuning.hit_m
