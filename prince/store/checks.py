"""Checks that the parts of a save or replay fit together.

Decoding has already checked each number's range. These check what the map and tuning readers
check beyond that, and that every id, floor and house that a run names exists. Each function
yields faults. Callers stop at the first, so a check may assume that earlier ones passed.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import pairwise
from pathlib import Path

from msgspec import structs

from prince.content.levels.houses import House
from prince.content.levels.level import Level, Spot
from prince.content.levels.links import broken_links
from prince.content.levels.mode import Mode, Relic, WavePlan
from prince.content.levels.storm import Storm
from prince.content.levels.ways import is_well_formed
from prince.content.problems import quoted
from prince.content.tuning_layer import TUNABLES
from prince.sim.arena import corpses
from prince.sim.physics.objects import Corpse
from prince.sim.things.table import THINGS
from prince.sim.world import DEEDS, ON_A_LIP, OUTCOMES, DrainedState, Figure, Run, World
from prince.store.disk import DamagedError


def refuse_any(path: Path, place: str, faults: Iterable[str]) -> None:
    """Refuse the file at the first fault."""
    for fault in faults:
        raise DamagedError.of(path, fault, place=place)


def tuning_faults(changes: Mapping[str, float]) -> Iterator[str]:
    """What is wrong with some changed tunables."""
    for key, value in changes.items():
        if (tunable := TUNABLES.get(key)) is None:
            yield f"there is no tunable {quoted(key)}"
        elif not tunable.low <= value <= tunable.high:
            yield f"`{key}` is {value:g}, outside {tunable.low:g} to {tunable.high:g}"
        elif tunable.whole and value != int(value):
            yield f"`{key}` is {value:g}, which is not a whole number"


def storm_faults(storms: Mapping[str, Storm]) -> Iterator[str]:
    """What is wrong with some storms."""
    for name, storm in storms.items():
        times_s = [at_s for at_s, _ in storm.wind]
        if not times_s or not _is_increasing(times_s) or (storm.repeats and times_s[-1] < 1):
            yield f"the wind of the storm {quoted(name)} is empty, out of order or too short"


def layer_faults(modes: Mapping[str, Mode], relics: Mapping[str, Relic]) -> Iterator[str]:
    """What is wrong with some modes and relics."""
    plans = [plan for mode in modes.values() for plan in mode.plans]
    parts: list[Mode | WavePlan | Relic] = [*modes.values(), *plans, *relics.values()]
    for layer in (part.layer for part in parts):
        for key in {*layer.set, *layer.times, *layer.plus} - TUNABLES.keys():
            yield f"there is no tunable {quoted(key)}"
    if any(not group.who for plan in plans for group in plan.groups):
        yield "a wave has a group with nobody in it"


def level_faults(name: str, level: Level) -> Iterator[str]:
    """What is wrong with a map in itself."""
    called = f"the level {quoted(name)}"
    if level.name != name:
        yield f"{called} holds the map of {quoted(level.name)}"
    for floor in level.floors:
        if len(floor.xs) < 2 or len(floor.xs) != len(floor.ys) or not _is_increasing(floor.xs):
            yield f"in {called}, the floor {quoted(floor.label)} does not run from left to right"
    for spot in _spots(level):
        if spot.floor >= len(level.floors):
            yield f"in {called}, {quoted(spot.label)} is on floor {spot.floor}, which is not there"
        elif not level.floors[spot.floor].xs[0] <= spot.x <= level.floors[spot.floor].xs[-1]:
            yield f"in {called}, no floor passes under {quoted(spot.label)}"
    for room in level.rooms:
        if any(not is_well_formed(goal) for goal in room.quick + room.gentle):
            yield f"in {called}, a way through {quoted(room.name)} cannot be read"
    for link in broken_links(level):
        yield f"in {called}, {link.label}: {link.cause}"
    doors = {door.house: door for door in level.doors}
    if len(doors) < len(level.doors):
        yield f"in {called}, a house has two doors"
    for house in (*(way.house for way in level.entrances), *(s.house for s in level.shelves)):
        if house not in doors:
            yield f"in {called}, the house {quoted(house)} has no door"
    kept = level.post.house if level.post else None
    if kept is not None and not (kept in doors and doors[kept].has_writer):
        yield f"in {called}, the gatekeeper's house {quoted(kept)} has no door with a writer"


def door_faults(level: Level, houses: Mapping[str, House]) -> Iterator[str]:
    """The houses and pages that a map needs and that are not there."""
    needs = [(door.house, door.has_writer) for door in level.doors]
    yield from house_faults(needs + [(s.house, True) for s in level.shelves if s.loom], houses)


def run_faults(run: Run, level: Level) -> Iterator[str]:
    """What a run refers to that its map does not have."""
    if run.outcome not in (None, *OUTCOMES):
        yield f"the outcome {quoted(run.outcome)} is unknown"
    for deed in run.account.deeds:
        if deed.what not in DEEDS:
            yield f"the deed {quoted(deed.what)} is unknown"
    for world in (run.world, run.checkpoint):
        if world.level != level.name:
            yield f"it holds a run of {quoted(world.level)} and the map of {quoted(level.name)}"
        else:
            yield from _world_faults(world, level)


def reading_faults(run: Run, houses: Mapping[str, House]) -> Iterator[str]:
    """The houses and pages that a run has shown, or may show, and that are not there."""
    account = run.account
    titled = [*account.houses_read, *(note.found_in for note in account.notes)]
    written = [*account.pages_read, *(note.house for note in account.notes)]
    needs = [(house, False) for house in titled] + [(house, True) for house in written]
    for world in (run.world, run.checkpoint):
        needs += [(keepsake.house, True) for keepsake in world.keepsakes]
    yield from house_faults(needs, houses)


def house_faults(needs: Iterable[tuple[str, bool]], houses: Mapping[str, House]) -> Iterator[str]:
    """What is missing of ``needs``: each is a house, and whether it must have pages."""
    for house, needs_pages in needs:
        if house not in houses:
            yield f"it needs the house {quoted(house)}"
        elif needs_pages and not houses[house].pages:
            yield f"it needs a page of the house {quoted(house)}"


def _world_faults(world: World, level: Level) -> Iterator[str]:
    prince, figures = world.prince, {figure.id: figure for figure in world.figures}
    floors = [thing.floor for thing in (prince, *world.figures)] + [p.floor for p in world.pages]
    for floor in floors + list(prince.came_in[:1] if prince.came_in else ()):
        if floor >= len(level.floors):
            yield f"somebody or something is on floor {floor}, which is not there"
    if prince.inside is not None and level.entrance(prince.inside) is None:
        yield f"the prince is inside {quoted(prince.inside)}, which has no inside"
    yield from _thing_faults(world, level)
    holds = len(level.lips) + 2 * len(world.carts)
    if prince.act in ON_A_LIP and (prince.lip is None or prince.lip >= holds):
        yield "the prince holds a lip that is not there"
    if len(figures) < len(world.figures):
        yield "two figures have one id"
    pages = {page.house: page for page in world.pages}
    if len(pages) < len(world.pages) or not pages.keys() >= set(prince.pages):
        yield "a page is there twice, or is held and not there"
    doors = {door.house for door in level.doors if door.has_writer}
    for house, page in pages.items():
        writer = figures.get(page.writer)
        if not (writer and writer.carries == house and house in doors and house in world.texts):
            yield f"the page of {quoted(house)} has no writer, door or text"
    for figure in world.figures:
        yield from _figure_faults(figure, level, pages.keys())
    for keepsake in world.keepsakes:
        if keepsake.shelf >= len(level.shelves):
            yield f"a keepsake is on shelf {keepsake.shelf}, which is not there"
        if keepsake.sort != "loom" and keepsake.house not in world.texts:
            yield f"a keepsake belongs to {quoted(keepsake.house)}, which was dealt no text"
    if (world.windlass is None) != (level.windlass is None):
        yield "the run and its map disagree on whether there is a windlass"
    size = corpses.RECORD.size
    looks = [*world.corpses[size - 1 :: size]]
    looks += [body.look for body in world.bodies if isinstance(body, Corpse)]
    if len(world.corpses) % size or max(looks, default=0) >= corpses.LOOKS:
        yield "a corpse is of no known kind"


def _thing_faults(world: World, level: Level) -> Iterator[str]:
    for thing in THINGS.values():
        states = getattr(world, thing.field, None)
        if isinstance(states, list) and len(states) != len(getattr(level, thing.field)):
            yield f"the run and its map disagree on how many {thing.field} there are"
    floors = [cart.floor for cart in world.carts] + [one.floor or 0 for one in world.weights]
    if max(floors, default=0) >= len(level.floors):
        yield "a cart or a weight is on a floor that is not there"
    if world.prince.on_cart is not None and world.prince.on_cart >= len(world.carts):
        yield "the prince is on a cart that is not there"
    if (arena := world.arena) and (
        any(offer.plinth >= len(level.plinths) for offer in arena.offers)
        or any(patch.floor >= len(level.floors) for patch in arena.pitch)
    ):
        yield "a relic or a fire is at a place that is not there"
    if world.room is not None and level.room(world.room) is None:
        yield f"the room {quoted(world.room)} is not there"


def _figure_faults(figure: Figure, level: Level, pages: Collection[str]) -> Iterator[str]:
    if figure.slot is not None and figure.slot >= len(level.slots):
        yield f"figure {figure.id} is in slot {figure.slot}, which is not there"
    goes_home = figure.sent_home or figure.state in (DrainedState.HOMING, DrainedState.HOME)
    if (goes_home or figure.carries is not None) and figure.carries not in pages:
        yield f"figure {figure.id} has a home or a page that is not there"


def _spots(level: Level) -> Iterator[Spot]:
    for field in structs.astuple(level):
        items = field if isinstance(field, tuple) else (field,)
        yield from (item for item in items if isinstance(item, Spot))
    yield from (room.entrance for room in level.rooms)


def _is_increasing(numbers: Iterable[float]) -> bool:
    return all(before < after for before, after in pairwise(numbers))
