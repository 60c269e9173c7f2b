"""Pages: dropped or snatched, picked up, and pinned on a right or a wrong door."""

from prince.content.levels.level import Door
from prince.sim import torch
from prince.sim.context import TickContext
from prince.sim.events import Drop, Pickup, Pin, Snatch
from prince.sim.ground.walking import stride
from prince.sim.states import push, send_home, wake
from prince.sim.story import gatekeeper
from prince.sim.world import AttackPhase, DrainedState, Figure, Page, PageState, Role, Walker

SNATCH_HEIGHT_M = 0.8


def drop(ctx: TickContext, writer: Figure) -> None:
    """Let a felled carrier's page fall, if it still has it, where the prince can reach."""
    if writer.carries is None:
        return
    page = ctx.world.page(writer.carries)
    if page.place is not PageState.CARRIED:
        return
    if writer.role is Role.GATEKEEPER:
        points_m, side = ctx.rules.kept_drop.gatekeeper, -writer.blow
    else:
        points_m, side = ctx.rules.kept_drop.drained, writer.blow
    dx = side * max(point_m * writer.facing * side for point_m in points_m)
    spot = Walker(floor=writer.floor, x=writer.x, y=writer.y)
    stride(ctx, spot, dx)
    prince_x = ctx.prince.x
    allowed_dx = gatekeeper.clear_dx(ctx, spot.floor, prince_x, spot.x - prince_x)
    stride(ctx, spot, allowed_dx - (spot.x - prince_x))
    _fall(ctx, page, spot, seen=False)


def update(ctx: TickContext) -> None:
    """Note which fallen pages the light has touched."""
    for page in ctx.world.pages:
        if page.place is PageState.FALLEN:
            page.ticks += 1
            page.seen = page.seen or torch.lights_ground(ctx, page.x, page.y)


def take(ctx: TickContext, page: Page) -> None:
    """Pick a page up and read it."""
    _hold(ctx, page)
    ctx.emit(Pickup(page.writer, page.house, page.x))


def snatch(ctx: TickContext) -> None:
    """Take the page of each carrier that the prince's roll has reached. It reels, then follows."""
    for page in ctx.world.pages if ctx.tuning.prince.snatch_m else ():
        if page.place is PageState.CARRIED and _can_be_robbed(
            ctx, writer := ctx.world.figure(page.writer)
        ):
            _hold(ctx, page)
            writer.robbed, writer.woken = True, writer.role is not Role.GATEKEEPER
            ctx.record("snatched", writer)
            ctx.emit(Snatch(writer.id, page.house))
            push(ctx, writer, -ctx.prince.thrown)


def pin(ctx: TickContext, page: Page, door: Door) -> bool:
    """Pin a page that the prince holds. Returns whether this was its house."""
    right = page.house == door.house
    writer = ctx.world.figure(page.writer)
    ctx.prince.pages.remove(page.house)
    ctx.emit(Pin(writer.id, page.house, door.house, right))
    ctx.record("sent_home" if right else "wronged", writer)
    if right:
        page.place = PageState.PINNED
        send_home(ctx, writer)
    elif writer.robbed:
        page.place, writer.robbed = PageState.CARRIED, False
    else:
        _fall(ctx, page, ctx.prince, seen=True)
        wake(ctx, writer)
    return right


def _can_be_robbed(ctx: TickContext, writer: Figure) -> bool:
    gap_m, reach_m = abs(writer.x - ctx.prince.x), ctx.tuning.prince.snatch_m
    if abs(writer.y - ctx.prince.y) > SNATCH_HEIGHT_M:
        return False
    if writer.role is Role.GATEKEEPER:
        recovering = writer.state is DrainedState.RUSH and writer.spear is AttackPhase.RECOVER
        return recovering and gap_m <= ctx.tuning.gatekeeper.stop_m + reach_m / 2
    return writer.state in (DrainedState.RUSH, DrainedState.STAGGER) and gap_m <= reach_m


def _hold(ctx: TickContext, page: Page) -> None:
    page.place = PageState.HELD
    ctx.prince.pages.append(page.house)
    ctx.run.account.pages_read[page.house] = ctx.world.texts[page.house]


def _fall(ctx: TickContext, page: Page, spot: Walker, *, seen: bool) -> None:
    page.place, page.seen, page.ticks = PageState.FALLEN, seen, 0
    page.floor, page.x, page.y = spot.floor, spot.x, spot.y
    ctx.emit(Drop(page.writer, page.house, page.x))
