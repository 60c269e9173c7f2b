"""Who can be known in a level, and which of its rooms each belongs to."""

from collections.abc import Iterable

from prince.content.levels.level import Level, Room
from prince.sim.rules import Rules
from prince.sim.world import Deed, DrainedState, Figure, Role, World


def knowable(world: World, rules: Rules) -> list[Figure]:
    """A level's own people. One who has followed the prince there belongs to an earlier level."""
    return [f for f in world.figures if f.person in rules.people and f.role is not Role.FOLLOWER]


def figures_in(level: Level, room: Room) -> set[int]:
    """The ids of the figures that start in a room. A figure's id is its slot's index."""
    return {
        index
        for index, slot in enumerate(level.slots)
        if room.holds(slot.x, level.floors[slot.floor].height(slot.x))
    }


def deeds_in(deeds: Iterable[Deed], level: Level, room: Room) -> list[Deed]:
    """Those of these deeds that were done to a room's own figures."""
    ids = figures_in(level, room)
    return [deed for deed in deeds if deed.level == level.name and deed.figure in ids]


def has_woken(world: World, level: Level, room: Room) -> bool:
    """Whether any of a room's own figures is no longer asleep."""
    ids = figures_in(level, room)
    return any(one.id in ids and one.state is not DrainedState.WANDER for one in world.figures)
