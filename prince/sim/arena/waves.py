"""The waves: who comes, when and where, and the rest between them."""

from functools import partial
from itertools import islice

from prince.sim.arena import crowd, health, oil, relics, scorching, score, standing, warden
from prince.sim.context import TickContext
from prince.sim.dice import Dice
from prince.sim.events import Spawn, Wave, WaveCleared
from prince.sim.ground.lane import ROAD
from prince.sim.rules import Rules
from prince.sim.storm import weather
from prince.sim.things import brazier
from prince.sim.trig import clamp
from prince.sim.world import (
    BUILDS,
    DOWNED,
    STILL_POSES,
    Arena,
    DrainedState,
    Figure,
    PrinceState,
    Role,
    World,
)
from prince.tuning import ArenaTuning, ticks

EDGE_M = 1.0
"""Nobody arrives nearer than this to the end of the ground."""


def open_arena(world: World, rules: Rules, seed: int, wave: int) -> None:
    """Turn a new world into an arena that starts at this wave."""
    arena = world.arena = Arena(wave, Dice.keyed(seed, "waves"), 0)
    tuning = rules.tuning_in(world)
    arena.wait_ticks = ticks(tuning.arena.first_wave_s)
    arena.oil_s = tuning.vigil.oil_s if rules.mode_of(world).oil else 0.0
    world.prince.health = tuning.arena.health


def is_boss(wave: int, tuning: ArenaTuning) -> bool:
    """Whether a wave is the Warden alone."""
    return wave % tuning.boss_every == 0


def size(wave: int, tuning: ArenaTuning) -> int:
    """How many figures a wave has. There is no cap."""
    return 1 if is_boss(wave, tuning) else tuning.wave_base + tuning.wave_growth * wave


def has_gale(wave: int, tuning: ArenaTuning) -> bool:
    """Whether a wave brings the level's storm. The Warden fights in still air."""
    since = wave - tuning.gale_from
    return since >= 0 and since % tuning.gale_every == 0 and not is_boss(wave, tuning)


def left(world: World) -> int:
    """How many of this wave are standing or still to come."""
    upright = len([figure for figure in world.figures if figure.state is not DOWNED])
    return upright + (world.arena.to_come if world.arena else 0)


def update(ctx: TickContext, arena: Arena) -> None:
    """One tick of the arena's own clock, which stops when the prince dies."""
    crowd.keep_apart(ctx)
    scorching.update(ctx, arena)
    if ctx.prince.act is PrinceState.DEAD:
        return
    arena.wait_ticks = max(arena.wait_ticks - 1, 0)
    if arena.resting and arena.wait_ticks == 0:
        _begin(ctx, arena)
    if arena.to_come and arena.wait_ticks == 0:
        _spawn(ctx, arena)
    if not arena.resting and left(ctx.world) == 0:
        _clear(ctx, arena)
    if arena.offers:
        relics.update(ctx, arena)
    if ctx.mode.scoring == "hunters":
        hunters = filter(partial(score.counts, ctx), ctx.world.figures)
        enough = list(islice(hunters, ctx.tuning.vigil.most_times))  # each costs a route
        arena.multiplier = score.multiplier(ctx, len(enough))
    if ctx.mode.oil:
        oil.update(ctx, arena)


def _begin(ctx: TickContext, arena: Arena) -> None:
    tuning = ctx.tuning.arena
    arena.resting, arena.arrived, arena.to_come = False, 0, size(arena.wave, tuning)
    boss, spawns = is_boss(arena.wave, tuning), list[Spawn]()
    if ctx.mode.waves == "standing":
        spawns, arena.to_come = standing.deal(ctx, arena, arena.to_come, boss=boss), 0
        boss = spawns[0].kind == Role.BOSS
    ctx.emit(Wave(arena.wave, arena.to_come + len(spawns), boss))
    ctx.events += spawns
    if boss and not spawns:
        low_x, high_x = _bounds(ctx)
        inward = 1 if ctx.prince.x < (low_x + high_x) / 2 else -1
        arena.flare_x = clamp(ctx.prince.x + inward * ctx.tuning.warden.appear_m, low_x, high_x)
        arena.wait_ticks = ticks(ctx.tuning.warden.flare_s)
    elif has_gale(arena.wave, tuning):
        weather.begin(ctx)


def _spawn(ctx: TickContext, arena: Arena) -> None:
    tuning, dice = ctx.tuning.arena, arena.dice
    arena.to_come -= 1
    arena.arrived += 1
    x = _spawn_x(ctx, arena) if arena.flare_x is None else arena.flare_x
    floor = ctx.level.start.floor
    figure = Figure(
        id=arena.next_id,
        role=Role.WAVE,
        floor=floor,
        x=x,
        y=ctx.terrain.height(floor, x),
        facing=1 if x < ctx.prince.x else -1,
        build=dice.below(BUILDS),
        pose=dice.below(STILL_POSES),
        walked_m=dice.between(0.0, 2.0),
    )
    if arena.flare_x is None:
        figure.breed = crowd.breed_of(arena.wave, arena.arrived, ctx.tuning.breed)
        figure.full_health = crowd.full_health(figure.breed, ctx.tuning.breed)
    else:
        figure.role, figure.state = Role.BOSS, DrainedState.RUSH
        figure.lane, figure.revealed = ROAD, True
        figure.full_health = warden.full_health(ctx)
    figure.health = figure.full_health
    ctx.world.figures.append(figure)
    ctx.emit(Spawn(figure.id, figure.role, x, None, None))
    arena.next_id += 1
    arena.flare_x = None
    arena.wait_ticks = ticks(tuning.arrive_s / (1 + tuning.hurry * (arena.wave - 1)))


def _spawn_x(ctx: TickContext, arena: Arena) -> float:
    """Where a figure spawns: to one side of the prince, kept within the ends of the ground."""
    tuning = ctx.tuning.arena
    side = 1 if (arena.wave + (arena.arrived - 1) // tuning.band) % 2 else -1
    x = ctx.prince.x + side * arena.dice.between(tuning.near_m, tuning.far_m)
    return clamp(x, *_bounds(ctx))


def _bounds(ctx: TickContext) -> tuple[float, float]:
    xs = ctx.level.floors[ctx.level.start.floor].xs
    return xs[0] + EDGE_M, xs[-1] - EDGE_M


def _clear(ctx: TickContext, arena: Arena) -> None:
    tuning, prince = ctx.tuning.arena, ctx.prince
    ctx.emit(WaveCleared(arena.wave))
    score.award(ctx, ctx.tuning.score.wave * arena.wave, "wave", prince)
    health.heal(ctx, tuning.heal)
    ctx.world.weather = None
    if ctx.mode.waves == "standing":
        _reset_fires(ctx, arena)
    if arena.wave % ctx.tuning.vigil.relic_every == 0:
        relics.offer(ctx, arena)
    arena.burning = False
    arena.wave, arena.resting, arena.wait_ticks = arena.wave + 1, True, ticks(tuning.next_wave_s)


def _reset_fires(ctx: TickContext, arena: Arena) -> None:
    """No fire is left to wake the next wave, and the pot is ready, so waiting gains nothing."""
    for index in range(len(ctx.world.braziers)):
        brazier.put_out(ctx, index)
    scorching.put_out(ctx, arena, list(arena.pitch))
    ctx.prince.grenade_ticks = 0
