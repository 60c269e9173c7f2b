"""Deals a standing wave: who is in it, and where each group waits."""

from collections.abc import Iterator
from typing import NamedTuple

from prince.content.levels.level import Spot
from prince.content.levels.mode import Group, Mode
from prince.sim.arena import crowd, warden
from prince.sim.context import TickContext
from prince.sim.events import Spawn
from prince.sim.ground.lane import ROAD
from prince.sim.states import sleeps_on_the_road
from prince.sim.trig import clamp
from prince.sim.world import BUILDS, STILL_POSES, Arena, Breed, DrainedState, Figure, Role

EDGE_M = 0.9
"""Nobody stands nearer than this to the end of a floor."""

STEP_M = 0.5
JITTER_SHARE = 0.2
HIDDEN_M = 2.6
"""Stairs hide those behind them for this far from their foot."""

BEYOND_PLINTH_M = 3.6
"""A stare at a relic lights this far past it."""


class Stand(NamedTuple):
    """The stretch of a floor that one group takes."""

    floor: int
    x: float
    y: float
    half_m: float

    def gap_m(self, other: "Stand") -> float:
        """The space between the ends of two: across, or up if that is more."""
        across_m = abs(self.x - other.x) - self.half_m - other.half_m
        return across_m if self.floor == other.floor else max(across_m, abs(self.y - other.y))


def deal(ctx: TickContext, arena: Arena, count: int, *, boss: bool) -> list[Spawn]:
    """Stand a whole wave of ``count``, or as its plan says."""
    plan, marks = ctx.mode.plan(arena.wave), {mark.name: mark for mark in ctx.level.marks}
    groups: list[tuple[Spot | None, tuple[str, ...]]]
    if plan and plan.groups:
        groups, boss = [(marks.get(group.at), group.who) for group in plan.groups], False
    else:
        groups = [
            (None, who) for who in ([(ctx.mode.boss,)] if boss else _groups(ctx, arena, count))
        ]
    stands, spawns = list[Stand](), []
    for mark, members in groups:
        half_m = ctx.tuning.vigil.apart_m * (len(members) - 1) / 2
        stand = _stand(ctx, mark.floor, mark.x, half_m) if mark else None
        stands.append(stand or _choose(ctx, arena, half_m, stands, boss=boss))
        for place, who in enumerate(members):
            figure = _figure(ctx, arena, stands[-1], place, who)
            if boss:
                figure.role, figure.lane = Role.BOSS, ROAD
                figure.health = figure.full_health = warden.full_health(ctx)
            ctx.world.figures.append(figure)
            kind = figure.role if boss else figure.kind or figure.role
            spawns.append(Spawn(figure.id, kind, figure.x, None, None))
    arena.arrived = len(spawns)
    return spawns


def lesson(ctx: TickContext) -> str:
    """The lesson of the group that he has come to, while it sleeps or waits at a fire."""
    text, left = next(iter(_groups_ahead(ctx)), ("", []))
    at_a_fire = "{torch}" not in text and any(one.fire for one in left)
    return text if at_a_fire or _has_a_sleeper(left) else ""


def teaches_later(ctx: TickContext, control: str) -> bool:
    """Whether this wave's first lesson about a control, such as ``{grenade}``, is still to come."""
    arena = ctx.world.arena
    if arena is None or not (plan := ctx.mode.plan(arena.wave)):
        return False
    about = [group.lesson for group in plan.groups if control in group.lesson]
    return bool(about) and (arena.resting or about[0] in [t for t, _ in _groups_ahead(ctx)[1:]])


def member(mode: Mode, wave: int, number: int) -> str:
    """The breed or kind of a wave's Nth figure, counting from 1."""
    due = (one for one in mode.newcomers if wave >= one.first_wave and number % one.every == 0)
    return next((one.who for one in due), Breed.PLAIN.value)


def _groups_ahead(ctx: TickContext) -> list[tuple[str, list[Figure]]]:
    """The lesson of each group not yet felled, and who is left of it, from the last he woke on."""
    groups: list[tuple[str, list[Figure]]] = []
    for group, left in _who_is_left(ctx):
        if sum(one.state is DrainedState.WANDER for one in left) < len(group.who):
            groups.clear()
        if left:
            groups.append((group.lesson, left))
    return groups


def _has_a_sleeper(group: list[Figure]) -> bool:
    return any(one.state is DrainedState.WANDER for one in group)


def _who_is_left(ctx: TickContext) -> Iterator[tuple[Group, list[Figure]]]:
    """Each of the plan's groups, and those of it who are not yet felled."""
    arena = ctx.world.arena
    if arena is None or arena.resting or not (plan := ctx.mode.plan(arena.wave)):
        return
    afoot = [figure for figure in ctx.world.figures if figure.state is not DrainedState.DOWNED]
    first_id = arena.next_id - arena.arrived
    for group in plan.groups:
        yield group, [one for one in afoot if 0 <= one.id - first_id < len(group.who)]
        first_id += len(group.who)


def _groups(ctx: TickContext, arena: Arena, count: int) -> list[tuple[str, ...]]:
    """Shuffle a wave into groups of the least size or one more. Any left over join the others."""
    tuning, dice = ctx.tuning.vigil, arena.dice
    everyone = dice.shuffled([member(ctx.mode, arena.wave, at + 1) for at in range(count)])
    least = tuning.group + arena.wave // tuning.group_every
    most_groups = max(count // least, 1)
    fewest_groups = min(-(-count // (least + 1)), most_groups)
    groups = fewest_groups + dice.below(most_groups - fewest_groups + 1)
    return [tuple(everyone[first::groups]) for first in range(groups)]


def _choose(
    ctx: TickContext, arena: Arena, half_m: float, taken: list[Stand], *, boss: bool
) -> Stand:
    """The place that breaks the fewest wishes, each of which outranks all that follow it."""
    tuning, prince, level = ctx.tuning.vigil, ctx.prince, ctx.level
    here = _stand(ctx, prince.floor, prince.x, 0.0)
    spared = [(here, tuning.clear_m)]
    for plinth in (level.plinths[one.plinth] for one in arena.offers):
        spared.append((_stand(ctx, plinth.floor, plinth.x, 0.0), BEYOND_PLINTH_M))

    hidden = list(_behind_stairs(ctx))

    def faults(stand: Stand) -> tuple[float, ...]:
        gaps_m = [stand.gap_m(other) for other in taken]
        return (
            any(stand.floor == spot.floor and stand.gap_m(spot) < m for spot, m in spared),
            max(tuning.least_gap_m - min(gaps_m, default=tuning.least_gap_m), 0.0),
            any(stand.gap_m(stretch) <= 0 for stretch in hidden),
            min([*gaps_m, stand.gap_m(here)]) > tuning.most_gap_m,
            any(other.floor == stand.floor for other in taken),
        )

    return min(arena.dice.shuffled(_places(ctx, half_m, boss=boss)), key=faults)


def _places(ctx: TickContext, half_m: float, *, boss: bool) -> list[Stand]:
    """Every place on a level floor from which the Drained can walk to the start."""
    start, places = ctx.level.start, []
    for index, floor in enumerate(ctx.level.floors):
        if index == start.floor or not (boss or floor.stairs or index in ctx.terrain.missing):
            spare_m = floor.xs[-1] - floor.xs[0] - 2 * (EDGE_M + half_m)
            low_x = floor.xs[0] + EDGE_M + half_m
            for x in (low_x + step * STEP_M for step in range(int(spare_m // STEP_M) + 1)):
                ends = (x - half_m - EDGE_M / 2, x + half_m + EDGE_M / 2)
                if all(ctx.terrain.route(index, end, start.floor, start.x) for end in ends):
                    places.append(_stand(ctx, index, x, half_m))
    return places or [_stand(ctx, start.floor, start.x, half_m)]


def _behind_stairs(ctx: TickContext) -> Iterator[Stand]:
    """The stretch of floor behind the foot of each flight."""
    for index, flight in enumerate(ctx.level.floors):
        if flight.stairs:
            foot, way = (0, 1) if flight.ys[0] < flight.ys[-1] else (-1, -1)
            x, y = flight.xs[foot] + way * HIDDEN_M / 2, flight.ys[foot]
            below = ctx.terrain.landing(x, y + STEP_M, x, y - STEP_M, stairs=False)
            yield Stand(index if below is None else below, x, y, HIDDEN_M / 2)


def _stand(ctx: TickContext, floor: int, x: float, half_m: float) -> Stand:
    return Stand(floor, x, ctx.terrain.height(floor, x), half_m)


def _figure(ctx: TickContext, arena: Arena, stand: Stand, place: int, who: str) -> Figure:
    dice, apart_m, xs = arena.dice, ctx.tuning.vigil.apart_m, ctx.level.floors[stand.floor].xs
    x = stand.x - stand.half_m + apart_m * (place + dice.between(-JITTER_SHARE, JITTER_SHARE))
    x, facing = clamp(x, xs[0], xs[-1]), dice.pick((-1, 1))
    figure = Figure(
        id=arena.next_id,
        role=Role.WAVE,
        kind=who if who in ctx.rules.kinds else "",
        floor=stand.floor,
        x=x,
        y=ctx.terrain.height(stand.floor, x),
        facing=facing,
        own_facing=facing,
        build=dice.below(BUILDS),
        pose=dice.below(STILL_POSES),
        standing=True,
    )
    breed = who if not figure.kind and who in tuple(Breed) else ctx.rules.kind_of(figure).breed
    figure.breed = Breed(breed)
    figure.health = figure.full_health = crowd.full_health(figure.breed, ctx.tuning.breed)
    if sleeps_on_the_road(figure, ctx.rules):
        figure.lane = ROAD
    arena.next_id += 1
    return figure
