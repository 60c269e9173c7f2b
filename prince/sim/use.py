"""The one button for whatever is in reach. Prompts ask the same questions that the button does."""

from prince.content.level import Door
from prince.sim import checkpoint, pages
from prince.sim.events import Read
from prince.sim.moment import Moment
from prince.sim.rules import Rules
from prince.sim.world import Act, Page, Place, World

REACH_HEIGHT_M = 0.8


def in_reach(world: World, rules: Rules) -> Page | Door | None:
    """What the button would act on. A page comes before a door."""
    return page_in_reach(world, rules) or door_in_reach(world, rules)


def page_in_reach(world: World, rules: Rules) -> Page | None:
    """The nearest fallen page that light has touched and he could stoop for."""
    prince = world.prince
    near = [
        page
        for page in world.pages
        if page.place is Place.FALLEN
        and page.seen
        and abs(page.x - prince.x) <= rules.tuning.prince.page_reach_m
        and abs(page.y - prince.y) <= REACH_HEIGHT_M
    ]
    if not near or not _has_hands_free(world):
        return None
    return min(near, key=lambda page: abs(page.x - prince.x))


def door_in_reach(world: World, rules: Rules) -> Door | None:
    """The door he is standing at."""
    prince, reach_m = world.prince, rules.tuning.prince.door_reach_m
    for door in rules.levels[world.level].doors:
        if door.floor == prince.floor and abs(door.x - prince.x) <= reach_m:
            return door if _has_hands_free(world) else None
    return None


def use(now: Moment) -> bool:
    """Take the page or read the house in reach. Returns whether there was one."""
    thing = in_reach(now.world, now.rules)
    if isinstance(thing, Page):
        pages.take(now, thing)
        checkpoint.save(now)
    elif thing is not None:
        now.prince.vx = 0.0
        if thing.house not in now.run.account.houses_read:
            now.run.account.houses_read.append(thing.house)
        now.tell(Read(thing.house))
    return thing is not None


def pin(now: Moment, number: int) -> None:
    """Pin the Nth page he holds, if he holds so many and is at a door."""
    door, held = door_in_reach(now.world, now.rules), now.prince.pages
    if door and 1 <= number <= len(held) and pages.pin(now, now.world.page(held[number - 1]), door):
        checkpoint.save(now)


def _has_hands_free(world: World) -> bool:
    return world.prince.grounded and world.prince.act in (Act.FREE, Act.SWING)
