"""The deal: a seed decides who stands where, who carries which page, and what each page says."""

from collections.abc import Mapping
from typing import NamedTuple

from prince.content.levels.houses import House
from prince.content.levels.level import LOOPS, SLOT_ROLES, Level, Slot
from prince.sim.dice import Dice
from prince.sim.events import DoorPlaced, Event, Spawn
from prince.sim.ground.lane import BACK, ROAD
from prince.sim.physics.objects import Crate
from prince.sim.rules import Rules
from prince.sim.states import sleeps_on_the_road
from prince.sim.story import people
from prince.sim.things import table
from prince.sim.world import (
    BUILDS,
    STILL_POSES,
    Breed,
    Figure,
    Keepsake,
    Page,
    Prince,
    Role,
    World,
)
from prince.tuning import Tuning, ticks

MIMES_PER_LOOP = 3
LOOP_OFFSET_S = 10.0
"""Loops start up to this far in, so that no two figures keep time."""


class Part(NamedTuple):
    """What the deal assigns to one figure."""

    role: Role
    loop: str | None = None
    carries: str | None = None
    kind: str = ""


def workers_houses(level: Level) -> list[str]:
    """The houses whose pages are carried by someone in a slot."""
    keepers_house = level.post.house if level.post else None
    return [door.house for door in level.doors if door.has_writer and door.house != keepers_house]


def new_world(rules: Rules, level_name: str, seed: int, room: str | None = None) -> World:
    """A level as it starts, with the prince at its start or at the entrance of a room."""
    level = rules.levels[level_name]
    dice = Dice.keyed(seed, level_name)
    builds = dice.shuffled(range(BUILDS))
    figures = [
        Figure(
            id=index,
            role=part.role,
            kind=part.kind,
            loop=part.loop,
            carries=part.carries,
            slot=index,
            floor=slot.floor,
            x=slot.x,
            y=0.0,
            build=builds[index % BUILDS],
            pose=dice.below(STILL_POSES),
            own_facing=slot.facing or dice.pick((-1, 1)),
            loop_ticks=dice.below(ticks(LOOP_OFFSET_S)),
        )
        for index, (slot, part) in enumerate(zip(level.slots, _parts(level, dice), strict=True))
    ]
    if post := level.post:
        keeper = Figure(id=len(figures), role=Role.GATEKEEPER, floor=post.floor, x=post.x, y=0.0)
        keeper.carries, keeper.own_facing = post.house, post.facing
        figures.append(keeper)
    for figure in figures:
        figure.breed = Breed(rules.kind_of(figure).breed)
        put_in_place(figure, level, rules)
    people.cast(figures, level, rules.people, seed)
    texts = texts_dealt(rules.houses, seed, rules.tuning.drained.torn_pages)
    start = first.entrance if (first := level.room(room)) else level.start
    world = World(
        level=level_name,
        prince=prince_at(start.floor, start.x, level, rules.tuning),
        figures=figures,
        pages=[Page(figure.carries, figure.id) for figure in figures if figure.carries],
        bodies=[
            Crate.at_rest(index, spot.x, level.height(spot), spot.made_of)
            for index, spot in enumerate(level.crates)
        ],
        texts=texts,
        keepsakes=_keepsakes(level, rules, texts, Dice.keyed(seed, "keepsakes")),
        room=next((one.name for one in level.rooms if one.entrance == start), None),
    )
    if first:
        entered = [one.entrance for one in level.rooms[: level.rooms.index(first) + 1]]
        world.checkpoints_passed = [
            at for at, one in enumerate(level.checkpoints) if one in entered
        ]
    table.deal(world, level)
    return world


def texts_dealt(houses: Mapping[str, House], seed: int, torn_count: int) -> dict[str, str]:
    """The id of each house's text, which is the same in every level of a night."""
    tearable = [name for name, house in houses.items() if any(page.torn for page in house.pages)]
    torn = Dice.keyed(seed, "torn pages").shuffled(tearable)[:torn_count]
    texts = {}
    for name, house in houses.items():
        if house.pages:
            fitting = [page for page in house.pages if page.torn == (name in torn)]
            texts[name] = Dice.keyed(seed, name).pick(fitting or house.pages).id
    return texts


def prince_at(floor: int, x: float, level: Level, tuning: Tuning) -> Prince:
    """The prince at rest, facing right with his torch lowered."""
    return Prince(
        floor=floor, x=x, y=level.floors[floor].height(x), pitch_deg=tuning.torch.pitch_deg
    )


def put_in_place(figure: Figure, level: Level, rules: Rules) -> None:
    """Stand a figure in its slot. The gatekeeper has none, and never leaves the post to fight."""
    if figure.slot is not None:
        slot = level.slots[figure.slot]
        figure.floor, figure.x = slot.floor, slot.x
    figure.y = level.floors[figure.floor].height(figure.x)
    figure.facing = figure.own_facing
    figure.lane = ROAD if sleeps_on_the_road(figure, rules) else BACK


def opening(world: World, level: Level) -> list[Event]:
    """The events that describe a fresh world."""
    spawns = (Spawn(f.id, f.kind or f.role, f.x, f.loop, f.carries) for f in world.figures)
    return [*spawns, *(DoorPlaced(door.house, door.x) for door in level.doors)]


def _parts(level: Level, dice: Dice) -> list[Part]:
    """One part per slot. Each house gets a loop with one carrier; open slots left over pace."""
    houses = dice.shuffled(workers_houses(level))
    carriers = [
        Part(Role.WORKER, LOOPS[index % len(LOOPS)], house) for index, house in enumerate(houses)
    ]
    decoys = [Part(Role.WORKER, carrier.loop) for carrier in carriers] * (MIMES_PER_LOOP - 1)
    open_count = sum(slot.kind is None for slot in level.slots)
    extras = [Part(Role.PACER if houses else Role.STILL)] * open_count
    dealt = dice.shuffled((carriers + decoys + extras)[:open_count])
    return [
        _named_part(slot, slot.kind, dice) if slot.kind else dealt.pop() for slot in level.slots
    ]


def _named_part(slot: Slot, kind: str, dice: Dice) -> Part:
    """A slot names a role or a kind. A kind works if it has a loop, and paces if it has room."""
    if kind in SLOT_ROLES:
        return Part(Role(kind), (slot.loop or dice.pick(LOOPS)) if kind == "worker" else None)
    role = Role.WORKER if slot.loop else Role.PACER if slot.paces else Role.STILL
    return Part(role, slot.loop, kind=kind)


def _keepsakes(level: Level, rules: Rules, texts: dict[str, str], dice: Dice) -> list[Keepsake]:
    """Each dealt text's keepsake and near miss, on any shelf, so that its place tells nothing."""
    shelves = dice.shuffled(list(enumerate(level.shelves)))
    placed = [Keepsake(index, shelf.house, "loom") for index, shelf in shelves if shelf.loom]
    free = [(index, shelf.house) for index, shelf in shelves if not shelf.loom]
    dealt = [
        (door.house, rules.houses[door.house].page(texts[door.house]))
        for door in level.doors
        if door.has_writer and door.house in texts
    ]
    wanted = [(house, Keepsake(0, house, "keepsake")) for house, text in dealt if text.keepsake]
    wanted += [(text.near_miss_in, Keepsake(0, house, "near_miss")) for house, text in dealt]
    for found_in, keepsake in wanted:
        if place := next((place for place in free if place[1] == found_in), None):
            free.remove(place)
            keepsake.shelf = place[0]
            placed.append(keepsake)
    return placed
