"""Hot reload: fits a run in progress to an edited level.

Where things only moved, everyone keeps what they were doing. Where things were added or taken
away, the level is dealt again around the prince, since the world refers to them by number.
"""

from prince.content.levels.level import Level
from prince.sim.ground.lane import BACK, ROAD
from prince.sim.ground.terrain import Terrain
from prince.sim.rules import Rules
from prince.sim.snapshot import copy_of
from prince.sim.states import sleeps_on_the_road
from prince.sim.step import new_run
from prince.sim.story import deal, people
from prince.sim.things import table
from prince.sim.things.state import Cart
from prince.sim.trig import clamp
from prince.sim.world import Breed, DrainedState, Page, PageState, Role, Run, Walker, World


def refit(run: Run, old: Rules, new: Rules) -> None:
    """Update the world and its checkpoint if their level, kinds or people have changed."""
    name = run.world.level
    was, level = old.levels[name], new.levels[name]
    if (old.kinds, old.people) != (new.kinds, new.people) and not run.world.arena:
        for world in (run.world, run.checkpoint):
            _recast(world, was, new, run.seed)
    if was == level:
        return
    if _indexed_parts(was) == _indexed_parts(level):
        for world in (run.world, run.checkpoint):
            _reposition(world, was, new)
        return
    prince, arena = run.world.prince, run.world.arena
    world = new_run(new, name, run.seed, arena.wave if arena else 1, room=run.world.room).world
    run.checkpoint = copy_of(world)
    if prince.inside is None or level.entrance(prince.inside):
        world.prince.x, world.prince.y = prince.x, prince.y
        world.prince.facing, world.prince.inside = prince.facing, prince.inside
        _snap_to_floor(world.prince, new.terrain(world))
    run.world = world


def _recast(world: World, level: Level, rules: Rules, seed: int) -> None:
    """Redo what the deal took from figures.toml and people.toml."""
    dealt = [figure for figure in world.figures if figure.role is not Role.FOLLOWER]
    people.cast(dealt, level, rules.people, seed)
    for figure in (figure for figure in world.figures if figure.kind):
        figure.breed = Breed(rules.kind_of(figure).breed)
        if figure.state is DrainedState.WANDER:
            figure.lane = ROAD if sleeps_on_the_road(figure, rules) else BACK


def _indexed_parts(level: Level) -> tuple[object, ...]:
    """Everything about a level that a world refers to by number or name."""
    return (
        len(level.floors),
        [(slot.kind, slot.loop, slot.person) for slot in level.slots],
        [(door.house, door.has_writer) for door in level.doors],
        [entrance.house for entrance in level.entrances],
        [(shelf.house, shelf.loom) for shelf in level.shelves],
        level.post and (level.post.house,),
        level.waves,
        level.crates,
        len(level.lips),
        len(level.plinths),
        [len(spots) for thing in table.things_in(level) if (spots := _listed(level, thing.field))],
        [thing.kind for thing in table.things_in(level) if thing.deal],
        [span.floor for span in (*level.bridges, *level.planks)],
        (level.carts, level.weights),  # these keep their own places, so moving one starts it afresh
        [room.name for room in level.rooms],
    )


def _listed(level: Level, field: str) -> tuple[object, ...]:
    spots = getattr(level, field)
    return spots if isinstance(spots, tuple) else ()


def _reposition(world: World, was: Level, rules: Rules) -> None:
    level, terrain = rules.levels[world.level], rules.terrain(world)
    for figure in world.figures:
        if figure.role is Role.GATEKEEPER and level.post and not figure.sent_home:
            figure.floor, figure.x = level.post.floor, level.post.x
            figure.own_facing = level.post.facing
        elif figure.state is DrainedState.WANDER and figure.slot is not None:
            slot = level.slots[figure.slot]
            if slot != was.slots[figure.slot]:
                figure.own_facing = slot.facing or figure.own_facing
                deal.put_in_place(figure, level, rules)
    if was.floors != level.floors or was.post != level.post:
        fallen = [page for page in world.pages if page.place is PageState.FALLEN]
        standing: list[Walker | Page] = [world.prince, *world.figures, *fallen]
        for thing in standing:
            _snap_to_floor(thing, terrain)
        for cart in world.carts:
            if not (cart.falling or cart.lost):
                _snap_to_floor(cart, terrain)
        world.prince.came_in = world.prince.on_cart = None


def _snap_to_floor(thing: Walker | Page | Cart, terrain: Terrain) -> None:
    """Move a walker, a page or a cart onto the nearest floor."""

    def nearest(floor: int) -> tuple[float, bool, int, float]:
        xs = terrain.floors[floor].xs
        x = clamp(thing.x, xs[0], xs[-1])
        gap_m = abs(x - thing.x) + abs(terrain.height(floor, x) - thing.y)
        return gap_m, floor != thing.floor, floor, x

    present = (floor for floor in range(len(terrain.floors)) if floor not in terrain.missing)
    *_, thing.floor, thing.x = min(map(nearest, present))
    thing.y = terrain.height(thing.floor, thing.x)
