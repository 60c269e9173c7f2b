"""The use button, which acts on whatever is in reach. Prompts call the same queries."""

from prince.content.levels.level import Door, Entrance
from prince.sim.context import TickContext
from prince.sim.events import Read
from prince.sim.rules import Rules
from prince.sim.story import checkpoint, houses, pages
from prince.sim.things import table
from prince.sim.things.thing import REACH_HEIGHT_M, Handle
from prince.sim.world import HANDS_FREE, Keepsake, Page, PageState, Run, World


def in_reach(world: World, rules: Rules) -> Page | Door | Keepsake | Entrance | Handle | None:
    """What the button would act on. A page comes before anything else."""
    if not _has_hands_free(world):
        return None
    return (
        page_in_reach(world, rules)
        or door_in_reach(world, rules)
        or houses.in_reach(world, rules)
        or table.in_reach(world, rules)
    )


def goes_straight_in(run: Run, rules: Rules, door: Door) -> bool:
    """Whether the button enters at once: the door has been read, and there is no page to pin."""
    has_inside = rules.levels[run.world.level].entrance(door.house) is not None
    return has_inside and door.house in run.account.houses_read and not run.world.prince.pages


def page_in_reach(world: World, rules: Rules) -> Page | None:
    """The nearest fallen page that light has touched and the prince could stoop for."""
    prince = world.prince
    near = [
        page
        for page in world.pages
        if page.place is PageState.FALLEN
        and page.seen
        and abs(page.x - prince.x) <= rules.tuning.prince.page_reach_m
        and abs(page.y - prince.y) <= REACH_HEIGHT_M
    ]
    nearest = min(near, key=lambda page: abs(page.x - prince.x), default=None)
    return nearest if _has_hands_free(world) else None


def door_in_reach(world: World, rules: Rules) -> Door | None:
    """The door the prince is standing at."""
    prince, reach_m = world.prince, rules.tuning.prince.door_reach_m
    for door in rules.levels[world.level].doors:
        if door.floor == prince.floor and abs(door.x - prince.x) <= reach_m:
            return door if _has_hands_free(world) else None
    return None


def use(ctx: TickContext, climb: int) -> bool:
    """Act on what is in reach, and return whether anything was. With up held, a door is entered."""
    match in_reach(ctx.world, ctx.rules):
        case Page() as page:
            pages.take(ctx, page)
            checkpoint.save(ctx)
        case Door() as door:
            _at_door(ctx, door, climb)
        case Keepsake() as keepsake:
            houses.examine(ctx, keepsake)
        case Entrance() as entrance:
            houses.go_out(ctx, entrance)
        case Handle() as handle if act := table.THINGS[handle.kind].use:
            act(ctx, handle.id)
        case _:
            return False
    return True


def _at_door(ctx: TickContext, door: Door, climb: int) -> None:
    ctx.prince.vx = 0.0
    entrance = ctx.level.entrance(door.house)
    if entrance and (climb > 0 or goes_straight_in(ctx.run, ctx.rules, door)):
        houses.go_in(ctx, entrance)
        return
    if door.house not in ctx.run.account.houses_read:
        ctx.run.account.houses_read.append(door.house)
    ctx.emit(Read(door.house))


def pin(ctx: TickContext, number: int) -> None:
    """Pin the Nth page the prince holds, if he holds so many and is at a door."""
    door, held = door_in_reach(ctx.world, ctx.rules), ctx.prince.pages
    if door and 1 <= number <= len(held) and pages.pin(ctx, ctx.world.page(held[number - 1]), door):
        checkpoint.save(ctx)


def _has_hands_free(world: World) -> bool:
    return world.prince.grounded and world.prince.act in HANDS_FREE
